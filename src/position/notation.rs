//! A position as one line of text.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::{InvalidPosition, Position};
use crate::board::Step;
use crate::color::Color;
use crate::house_rules::Rules;
use crate::text::{self, Buffer, Field, ParseError, Scanner};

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

/// What joins the steps of a color, and what joins the colors. White space may surround either.
const JOINERS: [char; 2] = [',', '/'];

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Buffer::new();
        for color in Color::ALL {
            for (nth, step) in self.pieces(color).into_iter().enumerate() {
                text::push_number(&mut text, step.get());
                text.push(after_step(color, nth).into());
            }
        }
        text.push(self.turn().initial());
        text.push(' ');
        for color in Color::ALL {
            if !self.has_entered(color) {
                text.push(color.initial());
            }
        }
        if Color::ALL.into_iter().all(|color| self.has_entered(color)) {
            text.push('-');
        }
        if self.rules != Rules::STANDARD {
            text.push(' ');
            self.rules.write_to(&mut text);
        }
        f.pad(&text)
    }
}

/// The character that follows step number `nth` of `color`, counting from 0.
const fn after_step(color: Color, nth: usize) -> u8 {
    match (color, nth) {
        (_, 0..3) => b',',
        (Color::Green, _) => b' ',
        _ => b'/',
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
        let text = text::clean(text)?;
        let mut builder = Self::builder();
        let mut scanner = Scanner::new(text);
        for color in Color::ALL {
            let mut steps = [Step::START; 4];
            for (nth, step) in steps.iter_mut().enumerate() {
                *step = read_step(&mut scanner, after_step(color, nth))
                    .ok_or_else(|| refuse_pieces(text, color, nth))?;
            }
            builder = builder.pieces(color, steps);
        }
        builder = builder.turn(TURN.parse(scanner.word(&[]), Color::from_word)?);
        for (color, entered) in Color::ALL.into_iter().zip(FREE.parse(scanner.word(&[]), entered)?)
        {
            builder = builder.entered(color, entered);
        }
        Ok(builder.rules(scanner.rest().parse()?).build()?)
    }
}

/// Reads a step and the `separator` after it, with any white space round that.
#[inline]
fn read_step(scanner: &mut Scanner<'_>, separator: u8) -> Option<Step> {
    let step = Step::new(scanner.number()?)?;
    let has_space = scanner.skip_space();
    if separator == b' ' {
        let ends_field = has_space || scanner.peek().is_none();
        return (ends_field && !scanner.rest().starts_with(JOINERS)).then_some(step);
    }
    if !scanner.skip(separator) {
        return None;
    }
    scanner.skip_space();
    Some(step)
}

/// The error for a position that could not be read past step number `nth` of `color`. A wrong
/// number of colors or of steps is the cause, if there is one, and otherwise that step is.
#[cold]
fn refuse_pieces(text: &str, color: Color, nth: usize) -> ParseError {
    let (all, one) = match color {
        Color::Yellow => ("steps of yellow in PIECES", "step of yellow in PIECES"),
        Color::Red => ("steps of red in PIECES", "step of red in PIECES"),
        Color::Black => ("steps of black in PIECES", "step of black in PIECES"),
        Color::Green => ("steps of green in PIECES", "step of green in PIECES"),
    };
    let pieces = first_field(text);
    let colors: Vec<&str> = pieces.split('/').collect();
    if colors.len() != 4 {
        return PIECES.refuse(&pieces);
    }
    let steps: Vec<&str> = colors[color.index()].split(',').collect();
    if steps.len() != 4 {
        let field = Field { name: all, expected: "four steps, joined by commas" };
        return field.refuse(colors[color.index()]);
    }
    Step::field(one).refuse(steps[nth])
}

/// The first field of `text`, without the white space round its joiners.
fn first_field(text: &str) -> String {
    let mut field = String::new();
    for word in text.split_whitespace() {
        if !(field.is_empty() || field.ends_with(JOINERS) || word.starts_with(JOINERS)) {
            break;
        }
        field.push_str(word);
    }
    field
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
