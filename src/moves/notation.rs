//! A move as text.

use core::fmt;
use core::str::FromStr;

use super::Move;
use crate::board::Step;
use crate::text::{self, Field, ParseError};

/// The arrows that point to the right, as keyboards and word processors make them.
const ARROWS: [char; 11] = ['→', '⟶', '⇒', '⟹', '⇨', '➔', '➜', '➝', '➞', '➡', '⭢'];

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Advance { from, to } => text::pad(f, format_args!("{from}-{to}")),
            Self::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const MOVE: Field = Field { name: "move", expected: "two steps such as 0-25, or pass" };
        let text = text::clean(text)?;
        if text::is_name(text, "pass") || text::is_name(text, "skip") {
            return Ok(Self::Pass);
        }
        let (from, to) = split(text).ok_or_else(|| MOVE.refuse(text))?;
        Ok(Self::Advance {
            from: Step::parse_in("step to move from", from)?,
            to: Step::parse_in("step to move to", to)?,
        })
    }
}

/// The texts before and after whatever joins a move's two steps: a dash, an arrow or white space.
fn split(text: &str) -> Option<(&str, &str)> {
    if let Some((from, to)) = text.split_once(text::is_dash) {
        // The dash may begin the arrow `->` or `-->`.
        let shaft = to.strip_prefix(text::is_dash).unwrap_or(to);
        Some((from, shaft.strip_prefix('>').unwrap_or(to)))
    } else if let Some((from, to)) = text.split_once(ARROWS) {
        // An arrow that was picked as an emoji is followed by this variation selector.
        Some((from, to.strip_prefix('\u{fe0f}').unwrap_or(to)))
    } else if let Some(steps) = text.split_once("=>") {
        Some(steps)
    } else if text.starts_with(|first: char| first.is_ascii_digit()) {
        text.split_once(char::is_whitespace)
    } else {
        // Words such as `pass now` are not an attempt at two steps.
        None
    }
}
