//! The cross, with its pieces and the marks of the moves.

use std::collections::BTreeMap;

use pachisi::{Color, Game, Move, Square, Step};

use crate::canvas::{Canvas, Ink};
use crate::describe;

/// The characters of a square's width.
pub const CELL: usize = 4;

/// A row and a column of the grid.
type Place = (u8, u8);

/// All that is shown in one place.
#[derive(Default)]
struct Cell {
    is_castle: bool,
    /// Which way pieces travel here.
    arrow: Option<char>,
    pieces: Vec<Color>,
    /// The numbers of the moves that start here, and of those that land here.
    starts: Vec<char>,
    landings: Vec<char>,
    /// Whether the latest move started or landed here.
    was_moved: bool,
}

/// A board that is rotated so that the arm of `bottom` is nearest.
struct Board {
    bottom: Color,
    cells: BTreeMap<Place, Cell>,
}

impl Board {
    /// A waiting piece is in the center beside its arm, and home is the very middle.
    fn place(&self, color: Color, step: Step) -> Place {
        let seat = (4 + color.index() - self.bottom.index()) % 4;
        match step.square(Color::ALL[seat]) {
            Some(square) => (square.row(), square.column()),
            None if step == Step::START => [(10, 9), (9, 10), (8, 9), (9, 8)][seat],
            None => (9, 9),
        }
    }

    fn cell(&mut self, color: Color, step: Step) -> &mut Cell {
        self.cells.entry(self.place(color, step)).or_default()
    }

    /// Two arrows in each side column.
    fn add_arrows(&mut self, color: Color) {
        for number in [10, 14, 19, 23] {
            let [here, next] = [number, number + 1].map(|at| self.place(color, Step::ALL[at]));
            self.cell(color, Step::ALL[number]).arrow = Some(match next {
                (row, _) if row < here.0 => '^',
                (row, _) if row > here.0 => 'v',
                (_, column) if column < here.1 => '<',
                _ => '>',
            });
        }
    }
}

/// Draws the board from row `top` down, with the marks of `choices`.
pub fn draw(canvas: &mut Canvas, top: usize, game: &Game, choices: &[Move], bottom: Color) {
    let mut board = Board { bottom, cells: BTreeMap::new() };
    for square in Square::all() {
        let cell = board.cells.entry((square.row(), square.column())).or_default();
        cell.is_castle = square.is_castle();
    }
    let position = game.position();
    for color in Color::ALL {
        board.add_arrows(color);
        for step in position.pieces(color).into_iter().filter(|&step| step != Step::HOME) {
            board.cell(color, step).pieces.push(color);
        }
    }
    for (number, mv) in ('1'..).zip(choices) {
        if let Some((from, to)) = mv.steps() {
            board.cell(position.turn(), from).starts.push(number);
            board.cell(position.turn(), to).landings.push(number);
        }
    }
    let mut advances =
        game.history().rev().filter_map(|ply| Some((ply.color(), ply.played().steps()?)));
    if let Some((color, (from, to))) = advances.next() {
        board.cell(color, from).was_moved = from != Step::START;
        let landing = board.cell(color, to);
        landing.was_moved = true;
        // Home shows no piece but the one that has just arrived, and not beside a move's number.
        if to == Step::HOME && landing.landings.is_empty() {
            landing.pieces.push(color);
        }
    }
    for (&(row, column), cell) in &board.cells {
        let (row, column) = (top + usize::from(row), CELL * usize::from(column));
        if cell.is_castle {
            canvas.put(row, column, "   ", Ink::Castle);
        }
        for (offset, (character, ink)) in cell.text().into_iter().enumerate() {
            if character != ' ' {
                canvas.put(row, column + offset, &character.to_string(), ink);
            }
        }
    }
}

/// Characters, each with its ink.
type Text = Vec<(char, Ink)>;

fn inked(text: &str, ink: Ink) -> Text {
    text.chars().map(|character| (character, ink)).collect()
}

impl Cell {
    /// A letter is always a piece, and a digit always a move's number.
    fn text(&self) -> Text {
        // Several moves show as the first one's number and a `+`, since `12` would read as twelve.
        let (before, after) = match (&self.starts[..], &self.landings[..]) {
            ([], []) if self.was_moved => return self.bracketed(),
            ([], []) if self.pieces.is_empty() => return self.empty(),
            ([], []) => (String::new(), String::new()),
            ([start], []) => (format!("{start})"), String::new()),
            ([start, ..], []) => (format!("{start}+"), String::new()),
            ([], [landing]) => (String::new(), format!("({landing})")),
            ([], [landing, ..]) => (String::new(), format!("({landing}+)")),
            ([start, ..], [landing, ..]) => (start.to_string(), format!("({landing})")),
        };
        let stack = self.stack(CELL - before.len() - after.len());
        let text = [inked(&before, Ink::Choice), stack, inked(&after, Ink::Choice)].concat();
        // A castle's star, or a space that centers the pieces, goes in front if there is room.
        if self.is_castle && text.len() < CELL {
            [self.star(), text].concat()
        } else if text.len() < CELL - 1 {
            [inked(" ", Ink::Plain), text].concat()
        } else {
            text
        }
    }

    /// A letter for each piece, but at most `room` of them. Letters are dropped from the middle, so
    /// that both colors of a team stay: `YYBB` in two letters is `YB`.
    fn stack(&self, room: usize) -> Text {
        let mut pieces = self.pieces.clone();
        while pieces.len() > room {
            pieces.remove(pieces.len() / 2);
        }
        let initial = |color: Color| inked(&describe::color(color)[..1], Ink::Piece(color));
        pieces.into_iter().flat_map(initial).collect()
    }

    fn bracketed(&self) -> Text {
        let inside = if self.pieces.is_empty() { self.star() } else { self.stack(CELL - 2) };
        [inked("[", Ink::Strong), inside, inked("]", Ink::Strong)].concat()
    }

    fn empty(&self) -> Text {
        match self.arrow {
            _ if self.is_castle => inked(" *", Ink::Castle),
            Some(arrow) => inked(&format!(" {arrow}"), Ink::Plain),
            None => inked(" .", Ink::Faint),
        }
    }

    /// A star on a castle, and a space elsewhere.
    fn star(&self) -> Text {
        if self.is_castle { inked("*", Ink::Castle) } else { inked(" ", Ink::Plain) }
    }
}
