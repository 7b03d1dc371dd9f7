//! A position as a picture in plain text.

use alloc::string::String;
use core::fmt::{self, Write};
use core::str;

use arrayvec::ArrayVec;

use super::Position;
use crate::board::{Square, Step};
use crate::color::Color;

impl Position {
    /// Draws the board in plain text, at most 57 columns by 24 lines, for logs and test failures.
    ///
    /// `.` is an empty square and `*` marks a castle. `Y` is a yellow piece, `Y2` two of them, and
    /// `YB` a stack of Yellow and Black. Under the board a line for each color gives its steps.
    /// The layout may change between releases; store the notation instead.
    ///
    /// ```
    /// let diagram = pachisi::Position::new().diagram().to_string();
    /// assert!(diagram.contains("yellow  4 waiting  0 home"));
    /// ```
    #[must_use]
    pub fn diagram(&self) -> impl fmt::Display + use<> {
        Diagram(*self)
    }
}

struct Diagram(Position);

/// The three ASCII characters that show a square.
type Cell = [u8; 3];

const GRID: usize = Square::GRID as usize;

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(1024);
        for row in self.cells() {
            let row = row.as_flattened().trim_ascii_end();
            text.push_str(str::from_utf8(row).expect("cells are ASCII"));
            text.push('\n');
        }
        for color in Color::ALL {
            self.write_steps(color, &mut text)?;
        }
        match self.0.winner() {
            Some(team) => write!(text, "{team} has won")?,
            None => write!(text, "{} to play", self.0.turn())?,
        }
        f.pad(&text)
    }
}

impl Diagram {
    /// The board, by row and column.
    fn cells(&self) -> [[Cell; GRID]; GRID] {
        let mut cells = [[*b"   "; GRID]; GRID];
        let mut draw = |square: Square, cell: Cell| {
            cells[usize::from(square.row())][usize::from(square.column())] = cell;
        };
        for square in Square::all() {
            draw(square, empty_cell(square));
        }
        // Looking for pieces on every square would take several times as long.
        for color in Color::ALL {
            for square in self.0.pieces(color).into_iter().filter_map(|step| step.square(color)) {
                draw(square, self.cell(square));
            }
        }
        cells
    }

    fn cell(&self, square: Square) -> Cell {
        let letter = |color: Color| color.initial().to_ascii_uppercase() as u8;
        let mark = if square.is_castle() { b'*' } else { b' ' };
        let colors: ArrayVec<Color, 16> =
            self.0.pieces_on(square).map(|(color, _)| color).collect();
        match colors[..] {
            [] => empty_cell(square),
            [only] => [mark, letter(only), b' '],
            [first, .., last] if first != last => [mark, letter(first), letter(last)],
            [first, ..] => [mark, letter(first), b'0' + colors.len() as u8],
        }
    }

    /// Writes a line such as `red     1 waiting  0 home  on 3, 3, 8`.
    fn write_steps(&self, color: Color, text: &mut String) -> fmt::Result {
        let steps = self.0.pieces(color);
        let count = |place: Step| steps.iter().filter(|&&step| step == place).count();
        write!(text, "{color:6}  {} waiting  {} home", count(Step::START), count(Step::HOME))?;
        let mut separator = "  on ";
        for step in steps.iter().filter(|step| step.square(color).is_some()) {
            write!(text, "{separator}{step}")?;
            separator = ", ";
        }
        writeln!(text)
    }
}

const fn empty_cell(square: Square) -> Cell {
    if square.is_castle() { *b" * " } else { *b" . " }
}
