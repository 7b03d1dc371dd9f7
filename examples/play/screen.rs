//! The game as a screen of 80 by 24, with text in the empty corners of the cross.

use std::time::Duration;

use anstyle::{AnsiColor, Style};
use pachisi::{Color, Game, Move, Phase, Square, Step, Throw};

use crate::common::words;

const WIDTH: usize = 80;
/// The board, and one more row for the ninth move.
const ROWS: usize = Square::GRID as usize + 1;
/// Where the corners to the right of and below the center begin.
const RIGHT: usize = 34;
const BELOW: usize = 11;
/// The space beyond the tip of the east arm.
const FAR_RIGHT: usize = 59;

const PLAIN: Style = Style::new();
const CASTLE: Style = AnsiColor::BrightWhite
    .on_default()
    .bg_color(Some(anstyle::Color::Ansi(AnsiColor::Red)));

const LEGEND: [&str; 7] = [
    "*   a castle: safe",
    "Y2  two yellow pieces",
    "YB  yellow with black",
    "(1) where move 1 lands",
    ">R  a move lands here",
    "undo, save [FILE],",
    "resign, help, quit",
];

fn style(color: Color) -> Style {
    match color {
        Color::Yellow => AnsiColor::Black.on(AnsiColor::BrightYellow),
        Color::Red => AnsiColor::Red.on(AnsiColor::BrightWhite),
        Color::Black => AnsiColor::Black.on(AnsiColor::White),
        Color::Green => AnsiColor::Black.on(AnsiColor::BrightGreen),
    }
}

struct Canvas([[(char, Style); WIDTH]; ROWS]);

impl Canvas {
    fn put(&mut self, row: usize, column: usize, text: &str, style: Style) {
        for (cell, character) in self.0[row][column..].iter_mut().zip(text.chars()) {
            *cell = (character, style);
        }
    }

    /// Writes on a square, which is three characters wide.
    fn put_on(&mut self, square: Square, offset: usize, text: &str, style: Style) {
        self.put(
            square.row().into(),
            3 * usize::from(square.column()) + offset,
            text,
            style,
        );
    }

    fn render(&self, has_color: bool) -> String {
        let mut screen = String::new();
        for row in &self.0 {
            let mut line = String::new();
            for run in row.chunk_by(|a, b| a.1 == b.1) {
                let style = if has_color { run[0].1 } else { PLAIN };
                let text: String = run.iter().map(|cell| cell.0).collect();
                line += &format!("{style}{text}{style:#}");
            }
            screen += line.trim_end();
            screen += "\n";
        }
        screen
    }
}

pub fn draw(game: &Game, notice: &str, has_color: bool) -> String {
    let mut canvas = Canvas([[(' ', PLAIN); WIDTH]; ROWS]);
    draw_board(&mut canvas, game);
    draw_colors(&mut canvas, game);
    for (row, line) in LEGEND.iter().enumerate() {
        canvas.put(BELOW + 1 + row, 0, line, PLAIN);
    }
    for (row, ply) in game.history().rev().take(8).rev().enumerate() {
        canvas.put(row, RIGHT, &words::ply(&ply), PLAIN);
        canvas.put(row, RIGHT, words::name(ply.color()), style(ply.color()));
    }
    let prompt = match game.phase() {
        Phase::Throw { color } => format!("{}, press Enter to throw: ", words::name(color)),
        Phase::Move { color, throw } => {
            draw_throw(&mut canvas, game, color, throw);
            draw_moves(&mut canvas, game, color, throw);
            let ask = match *game.legal_moves() {
                [Move::Pass] => "no piece can move; press Enter",
                [.., Move::Pass] => "type a move's number, or s to skip",
                _ => "type a move's number",
            };
            format!("{}, {ask}: ", words::name(color))
        }
        Phase::Over(outcome) => words::outcome(game.players(), outcome) + "\n",
    };
    let (title, board) = (first_line(game), canvas.render(has_color));
    format!("{title}\n{board}{notice}\n{prompt}")
}

/// The title, with the countdowns if there are any.
pub fn first_line(game: &Game) -> String {
    let mut parts = vec!["Pachisi".to_string()];
    if let Some(left) = game.player().and_then(|player| game.move_time_left(player)) {
        parts.push(format!("move {}", countdown(left)));
    }
    for player in game.players().iter() {
        if let Some(left) = game.game_time_left(player) {
            parts.push(format!(
                "{} {}",
                words::holder(game.players(), player),
                countdown(left)
            ));
        }
    }
    parts.join("  ").chars().take(WIDTH - 1).collect()
}

/// Rounded up, so that it shows zero only when the time is gone.
fn countdown(left: Duration) -> String {
    let seconds = left.as_nanos().div_ceil(1_000_000_000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn draw_board(canvas: &mut Canvas, game: &Game) {
    for square in Square::all() {
        match square.is_castle() {
            true => canvas.put_on(square, 0, " * ", CASTLE),
            false => canvas.put_on(square, 0, " . ", PLAIN),
        }
        let colors: Vec<Color> = game
            .position()
            .pieces_on(square)
            .map(|piece| piece.0)
            .collect();
        let (Some(&first), Some(&last)) = (colors.first(), colors.last()) else {
            continue;
        };
        if square.is_castle() {
            canvas.put_on(square, 0, "*", CASTLE);
        }
        let second = match colors.len() {
            _ if first != last => words::name(last)[..1].into(),
            1 => " ".into(),
            count => count.to_string(),
        };
        canvas.put_on(square, 1, &words::name(first)[..1], style(first));
        canvas.put_on(square, 2, &second, style(last));
    }
    // Each color's initial, in the center beside its own arm.
    for (color, (row, column)) in Color::ALL
        .into_iter()
        .zip([(10, 28), (9, 31), (8, 28), (9, 25)])
    {
        canvas.put(row, column, &color.to_string()[..1], PLAIN.dimmed());
    }
}

fn draw_colors(canvas: &mut Canvas, game: &Game) {
    for color in Color::ALL {
        let (row, steps) = (2 * color.index(), game.position().pieces(color));
        let count = |place| steps.iter().filter(|&&step| step == place).count();
        let out = steps.iter().filter(|step| step.square(color).is_some());
        canvas.put(row, 0, words::name(color), style(color));
        canvas.put(
            row,
            7,
            &out.map(|step| format!("{step} ")).collect::<String>(),
            PLAIN,
        );
        canvas.put(
            row + 1,
            1,
            &format!("{} waiting, {} home", count(Step::START), count(Step::HOME)),
            PLAIN,
        );
    }
}

fn draw_throw(canvas: &mut Canvas, game: &Game, color: Color, throw: Throw) {
    let grace = if throw.is_grace() { ", a grace" } else { "" };
    canvas.put(
        8,
        FAR_RIGHT,
        &format!("{} threw {throw}", words::name(color)),
        PLAIN.bold(),
    );
    if let Some(cowries) = game.cowries() {
        let shells = cowries
            .shells()
            .map(|is_up| if is_up { "(|)" } else { "( )" });
        canvas.put(9, FAR_RIGHT, &shells.concat(), PLAIN);
    }
    canvas.put(
        10,
        FAR_RIGHT,
        &format!("mouths up: {}{grace}", throw.mouths_up()),
        PLAIN,
    );
}

fn draw_moves(canvas: &mut Canvas, game: &Game, color: Color, throw: Throw) {
    let position = game.position();
    for (index, mv) in game.legal_moves().into_iter().enumerate() {
        let number = index + 1;
        let Move::Advance { to, .. } = mv else {
            canvas.put(
                BELOW + index,
                RIGHT,
                &format!("{number}) skip the throw"),
                PLAIN,
            );
            continue;
        };
        let line = format!("{number}) {}", words::describe(position, throw, mv));
        canvas.put(BELOW + index, RIGHT, &line, PLAIN);
        if let Some(square) = to.square(color) {
            let is_empty = position.pieces_on(square).next().is_none();
            let mark = if is_empty {
                format!("({number})")
            } else {
                ">".into()
            };
            canvas.put_on(
                square,
                0,
                &mark,
                if square.is_castle() {
                    CASTLE
                } else {
                    PLAIN.bold()
                },
            );
        }
    }
}
