//! A position as a picture in plain text.

use alloc::format;
use alloc::string::String;
use core::fmt;

use super::Position;
use crate::board::{Square, Step};
use crate::color::Color;
use crate::text::{self, Joined};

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
        Padded(Diagram(*self))
    }
}

struct Diagram(Position);

/// Lets a width or a precision act on the whole diagram.
struct Padded(Diagram);

impl fmt::Display for Padded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        text::pad(f, format_args!("{}", self.0))
    }
}

impl Diagram {
    /// The three characters that show a square.
    fn cell(&self, square: Square) -> String {
        let letter = |color: Color| color.initial().to_ascii_uppercase();
        let colors = self.0.pieces_on(square).map(|(color, _)| color);
        let mark = if square.is_castle() { '*' } else { ' ' };
        match (colors.clone().min(), colors.clone().max(), colors.count()) {
            (Some(one), Some(other), _) if one != other => {
                format!("{mark}{}{}", letter(one), letter(other))
            }
            (Some(color), _, 1) => format!("{mark}{} ", letter(color)),
            (Some(color), _, count) => format!("{mark}{}{count}", letter(color)),
            (None, ..) if square.is_castle() => " * ".into(),
            (None, ..) => " . ".into(),
        }
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let position = &self.0;
        for row in 0..Square::GRID {
            let cells = (0..Square::GRID).map(|column| match Square::at(row, column) {
                Some(square) => self.cell(square),
                None => "   ".into(),
            });
            writeln!(f, "{}", cells.collect::<String>().trim_end())?;
        }
        for color in Color::ALL {
            let steps = position.pieces(color).into_iter();
            let count = |place| steps.clone().filter(|&step| step == place).count();
            let waiting = count(Step::START);
            let home = count(Step::HOME);
            write!(f, "{color:6}  {waiting} waiting  {home} home")?;
            if waiting + home < steps.len() {
                let out = steps.filter(|step| step.square(color).is_some());
                write!(f, "  on {}", Joined(out, ", "))?;
            }
            writeln!(f)?;
        }
        match position.winner() {
            Some(team) => write!(f, "{team} has won"),
            None => write!(f, "{} to play", position.turn()),
        }
    }
}
