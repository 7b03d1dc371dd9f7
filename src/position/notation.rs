//! A position as one line of text.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use super::{InvalidPosition, Position};
use crate::board::Step;
use crate::color::Color;
use crate::house_rules::Rules;
use crate::text::{self, Field, Joined, ParseError};

/// Why a string is not a [`Position`].
///
/// ```
/// use pachisi::{ParsePositionError, Position};
///
/// let error = "0,0,0,0/0,0,0,85/0,0,0,0/0,0,0,0 y ybg".parse::<Position>().unwrap_err();
/// println!("{error}"); // bad step of red in PIECES "85": expected a number from 0 to 84
/// assert!(matches!(error, ParsePositionError::Syntax(_)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// The text does not follow the notation.
    #[error(transparent)]
    Syntax(#[from] ParseError),
    /// It does, but what it describes is not valid.
    #[error(transparent)]
    Invalid(#[from] InvalidPosition),
}

const PIECES: Field =
    Field { name: "PIECES field", expected: "the steps of four colors, joined by /" };
const TURN: Field = Field { name: "TURN field", expected: "y, r, b or g" };
const FREE: Field =
    Field { name: "FREE field", expected: "some of the letters yrbg, each once, or - for none" };

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colors = Color::ALL.into_iter();
        let steps = |color| Joined(self.pieces(color).into_iter(), ",");
        let pieces = Joined(colors.clone().map(steps), "/");
        let turn = self.turn().initial();
        let free = colors.filter(|&color| !self.has_entered(color));
        let free = Joined(free.map(Color::initial), "");
        let none = if free.0.clone().count() == 0 { "-" } else { "" };
        match self.rules {
            Rules::STANDARD => text::pad(f, format_args!("{pieces} {turn} {free}{none}")),
            rules => text::pad(f, format_args!("{pieces} {turn} {free}{none} {rules}")),
        }
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        let text = close_up(text::clean(text)?);
        let mut fields = text.splitn(4, ' ');
        let mut next = || fields.next().unwrap_or_default();

        let mut builder = Self::builder();
        let pieces = next();
        let colors = split_in_four(pieces, '/').ok_or_else(|| PIECES.refuse(pieces))?;
        for (color, steps) in Color::ALL.into_iter().zip(colors) {
            builder = builder.pieces(color, parse_steps(color, steps)?);
        }
        builder = builder.turn(TURN.parse(next(), Color::from_word)?);
        for (color, entered) in Color::ALL.into_iter().zip(FREE.parse(next(), entered)?) {
            builder = builder.entered(color, entered);
        }
        Ok(builder.rules(next().parse()?).build()?)
    }
}

/// Leaves one space between fields, and none round the `,` and `/` inside them.
fn close_up(text: &str) -> String {
    const JOINERS: [char; 2] = [',', '/'];
    let mut closed = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !(closed.is_empty() || closed.ends_with(JOINERS) || word.starts_with(JOINERS)) {
            closed.push(' ');
        }
        closed.push_str(word);
    }
    closed
}

fn split_in_four(text: &str, separator: char) -> Option<[&str; 4]> {
    let mut parts = text.split(separator);
    let four = [parts.next()?, parts.next()?, parts.next()?, parts.next()?];
    if parts.next().is_none() { Some(four) } else { None }
}

fn parse_steps(color: Color, text: &str) -> Result<[Step; 4], ParseError> {
    let (all, one) = match color {
        Color::Yellow => ("steps of yellow in PIECES", "step of yellow in PIECES"),
        Color::Red => ("steps of red in PIECES", "step of red in PIECES"),
        Color::Black => ("steps of black in PIECES", "step of black in PIECES"),
        Color::Green => ("steps of green in PIECES", "step of green in PIECES"),
    };
    let field = Field { name: all, expected: "four steps, joined by commas" };
    let steps = split_in_four(text, ',').ok_or_else(|| field.refuse(text))?;
    let [a, b, c, d] = steps.map(|step| Step::parse_in(one, step));
    Ok([a?, b?, c?, d?])
}

/// For each color, whether the FREE field leaves it out.
fn entered(free: &str) -> Option<[bool; 4]> {
    if free.is_empty() {
        return None;
    }
    let mut entered = [true; 4];
    if free.strip_prefix(text::is_dash) == Some("") {
        return Some(entered);
    }
    for letter in free.chars() {
        let mut unlisted = Color::ALL.into_iter().filter(|color| entered[color.index()]);
        let color = unlisted.find(|color| letter.eq_ignore_ascii_case(&color.initial()))?;
        entered[color.index()] = false;
    }
    Some(entered)
}
