//! The game as a screen, with text in the empty corners of the cross.

use std::time::Duration;

use pachisi::{Color, Game, Move, MoveList, Phase, Ply, Position, Step, Throw};

use crate::board::{self, CELL};
use crate::canvas::{Canvas, Ink};
use crate::describe;
use crate::session::Session;

/// The whole screen. The three rows under what is drawn here are for the news and the prompt.
pub const WIDTH: usize = 80;
pub const HEIGHT: usize = 24;

/// The board's first row, under the title.
const TOP: usize = 1;
/// Where the corners to the right of and below the center begin.
const RIGHT: usize = 11 * CELL + 1;
const BELOW: usize = TOP + 11;

/// The rows for the latest moves, in the top right corner.
const HISTORY_ROWS: usize = 7;

const LEGEND: [&str; 5] = [
    "*    castle   YY  a stack",
    "[R]  moved last, from [ ]",
    "1)Y  the piece of move 1",
    "(1)  where move 1 lands",
    "1+   move 1 and others",
];

/// How the game is played, which decides what the screen explains and which way the board lies.
#[derive(Clone, Copy)]
pub enum Controls {
    Lines,
    Keys { bottom: Color },
}

pub fn draw(session: &Session, controls: Controls) -> Canvas {
    let game = &session.game;
    let choices = &session.choices();
    // The longest list of moves ends one row below the board.
    let mut canvas = Canvas::new(WIDTH, BELOW + MoveList::CAPACITY);
    let (bottom, commands) = match controls {
        Controls::Lines => (Color::Yellow, ["hint, undo, save [FILE],", "resign, help, quit"]),
        Controls::Keys { bottom } => {
            (bottom, ["h hint    u undo   w save", "r resign  ? help   q quit"])
        }
    };
    canvas.put(0, 0, &title(session), Ink::Plain);
    board::draw(&mut canvas, TOP, game, choices, bottom);
    draw_colors(&mut canvas, game);
    // The last screen stays after the program has ended, so it offers no commands.
    let commands: &[&str] = if game.outcome().is_none() { &commands } else { &[] };
    for (row, line) in (BELOW + 2..).zip(LEGEND.iter().chain(commands)) {
        canvas.put(row, 0, line, Ink::Faint);
    }
    draw_history(&mut canvas, game);
    if let Phase::Move { color, throw } = game.phase() {
        draw_throw(&mut canvas, game, color, throw);
        for (index, &mv) in choices.iter().enumerate() {
            let number = index + 1;
            let what = choice(game.position(), throw, mv);
            canvas.put(BELOW + index, RIGHT, &fitted(format!("{number}) {what}")), Ink::Plain);
            canvas.put(BELOW + index, RIGHT, &number.to_string(), Ink::Choice);
        }
    }
    canvas
}

/// A prompt such as `Yellow, press Enter to throw`, which says so if the throw is an extra one.
pub fn prompt(game: &Game, instruction: &str) -> String {
    let name = describe::color(game.position().turn());
    let is_extra = game.history().last().is_some_and(|ply| ply.effect().throws_again());
    match (is_extra, game.phase()) {
        (false, _) => format!("{name}, {instruction}"),
        (true, Phase::Throw { .. }) => format!("{name}, {instruction} again"),
        (true, _) => format!("{name} again, {instruction}"),
    }
}

/// A sentence such as `Red needs a grace to enter.`, if the color on turn has no move but the pass.
pub fn stuck(game: &Game) -> Option<String> {
    match game.phase() {
        Phase::Move { color, throw } if *game.legal_moves() == [Move::Pass] => Some(format!(
            "{} {}.",
            describe::color(color),
            describe::why_stuck(game.position(), throw)
        )),
        _ => None,
    }
}

/// A legal move as something to choose.
pub fn choice(position: &Position, throw: Throw, mv: Move) -> String {
    match mv {
        Move::Pass => "skip the throw".into(),
        _ => describe::legal_move(position, throw, mv),
    }
}

/// A move's line, in shorter words if it would not fit its corner.
fn fitted(line: String) -> String {
    if line.len() <= WIDTH - RIGHT {
        return line;
    }
    line.replace("another lap", "lap")
        .replace("reaches a castle", "castle")
        .replace("a grace to enter", "a grace")
}

/// The title, with the people's colors and any countdowns. If that is too long, the names in the
/// countdowns become initials, and then the people's do.
fn title(session: &Session) -> String {
    let game = &session.game;
    let held = Vec::from_iter(
        Color::ALL.into_iter().filter(|&it| session.is_persons(it)).map(describe::color),
    );
    let you = match &held[..] {
        [] => String::new(),
        [only] => format!("  You: {only}"),
        [others @ .., last] => format!("  You: {} and {last}", others.join(", ")),
    };
    let mut clocks = String::new();
    if let Some(left) = game.player().and_then(|player| game.move_time_left(player)) {
        clocks += &format!("  move {}", countdown(left));
    }
    for player in game.players().iter() {
        if let Some(left) = game.game_time_left(player) {
            clocks +=
                &format!("  {} {}", describe::player(game.players(), player), countdown(left));
        }
    }
    let initials = |text: &str| {
        let names = Color::ALL.map(describe::color).into_iter();
        names.fold(text.to_string(), |text, name| text.replace(name, &name[..1]))
    };
    let mut title = format!("Pachisi{you}{clocks}");
    if title.len() > WIDTH {
        title = format!("Pachisi{you}{}", initials(&clocks));
    }
    if title.len() > WIDTH {
        title = initials(&title);
    }
    title
}

/// Rounded up, so that it shows zero only when the time is gone.
fn countdown(left: Duration) -> String {
    let seconds = left.as_nanos().div_ceil(1_000_000_000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

fn draw_colors(canvas: &mut Canvas, game: &Game) {
    for color in Color::ALL {
        let row = TOP + 2 * color.index();
        let steps = game.position().pieces(color);
        let count = |place: Step| steps.iter().filter(|&&step| step == place).count();
        let center = format!("{} waiting, {} home", count(Step::START), count(Step::HOME));
        let out = steps.iter().filter(|step| step.square(color).is_some());
        let out: String = out.map(|step| format!(" {step}")).collect();
        canvas.put(row, 0, describe::color(color), Ink::Piece(color));
        canvas.put(row, 7, &center, Ink::Plain);
        if !out.is_empty() {
            canvas.put(row + 1, 7, &format!("own steps{out}"), Ink::Faint);
        }
    }
}

/// Draws as many of the latest moves as fit.
fn draw_history(canvas: &mut Canvas, game: &Game) {
    let mut latest: Vec<(Color, Vec<String>)> = Vec::new();
    let mut height = 0;
    for ply in game.history().rev() {
        let lines = history_lines(&ply);
        height += lines.len();
        if height > HISTORY_ROWS {
            break;
        }
        latest.push((ply.color(), lines));
    }
    let mut top = TOP;
    for (color, lines) in latest.into_iter().rev() {
        for (row, line) in (top..).zip(&lines) {
            canvas.put(row, RIGHT, line, Ink::Plain);
        }
        canvas.put(top, RIGHT, describe::color(color), Ink::Piece(color));
        top += lines.len();
    }
}

/// A move that is too long for one row breaks after four words, such as `Red threw 2: 13-15`.
fn history_lines(ply: &Ply) -> Vec<String> {
    let line = fitted(describe::ply(ply));
    if line.len() <= WIDTH - RIGHT {
        return vec![line];
    }
    let words: Vec<&str> = line.split(' ').collect();
    vec![words[..4].join(" "), format!("  {}", words[4..].join(" "))]
}

fn draw_throw(canvas: &mut Canvas, game: &Game, color: Color, throw: Throw) {
    let grace = if throw.is_grace() { ", a grace" } else { "" };
    canvas.put(BELOW, 0, &format!("{} threw {throw}{grace}", describe::color(color)), Ink::Strong);
    canvas.put(BELOW, 0, describe::color(color), Ink::Piece(color));
    if let Some(cowries) = game.cowries() {
        let shells = cowries.shells().map(|is_up| if is_up { "(|)" } else { "( )" });
        canvas.put(
            BELOW + 1,
            0,
            &format!("{}  {} up", shells.concat(), throw.mouths_up()),
            Ink::Plain,
        );
    }
}
