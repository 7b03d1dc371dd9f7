//! A move as text.

use core::fmt;
use core::str::FromStr;

use super::Move;
use crate::board::Step;
use crate::text::{self, Buffer, Field, ParseError, Scanner};

/// The arrows that point to the right, as keyboards and word processors make them.
const ARROWS: [char; 11] = ['→', '⟶', '⇒', '⟹', '⇨', '➔', '➜', '➝', '➞', '➡', '⭢'];

const MOVE: Field = Field { name: "move", expected: "two steps such as 0-25, or pass" };

impl Move {
    #[inline]
    pub(crate) fn write_to(self, text: &mut Buffer) {
        match self {
            Self::Advance { from, to } => {
                text::push_number(text, from.get());
                text.push('-');
                text::push_number(text, to.get());
            }
            Self::Pass => text.push_str("pass"),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Buffer::new();
        self.write_to(&mut text);
        f.pad(&text)
    }
}

impl FromStr for Move {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text::clean(text)?;
        let mut scanner = Scanner::new(text);
        let Some(from) = scanner.number().and_then(Step::new) else {
            let is_pass = text.eq_ignore_ascii_case("pass") || text.eq_ignore_ascii_case("skip");
            return if is_pass { Ok(Self::Pass) } else { Err(refuse(text)) };
        };
        let has_space = scanner.skip_space();
        let to = match strip_joiner(scanner.rest()) {
            Some(to) => to,
            None if has_space => scanner.rest(),
            None => return Err(refuse(text)),
        };
        Ok(Self::Advance { from, to: Step::parse_in("step to move to", to)? })
    }
}

/// The text after the dash or the arrow that `text` begins with.
#[inline]
fn strip_joiner(text: &str) -> Option<&str> {
    if let Some(to) = text.strip_prefix(text::is_dash) {
        // The dash may begin the arrow `->` or `-->`.
        let shaft = to.strip_prefix(text::is_dash).unwrap_or(to);
        Some(shaft.strip_prefix('>').unwrap_or(to))
    } else if let Some(to) = text.strip_prefix(ARROWS) {
        // An arrow that was picked as an emoji is followed by this variation selector.
        Some(to.strip_prefix('\u{fe0f}').unwrap_or(to))
    } else {
        text.strip_prefix("=>")
    }
}

/// The error for a text that does not begin with a step and then a joiner or white space.
#[cold]
fn refuse(text: &str) -> ParseError {
    let mut places = text.char_indices().map(|(place, _)| place);
    let joiner = places.find(|&place| strip_joiner(&text[place..]).is_some());
    let has_number = text.starts_with(|first: char| first.is_ascii_digit());
    let end = match (joiner, text.find(char::is_whitespace)) {
        (Some(joiner), _) => joiner,
        (None, Some(space)) if has_number => space,
        // Words such as `pass now` are not an attempt at two steps.
        (None, _) => return MOVE.refuse(text),
    };
    Step::field("step to move from").refuse(text[..end].trim_end())
}
