//! Reading text and numbers, and the errors that refuse them.

use alloc::format;
use alloc::string::{String, ToString};

use super::Scanner;

/// The longest text that any parser looks at, in bytes.
const MAX_LENGTH: usize = 1024;

/// The error of `FromStr`: why a string is not valid [notation](crate::rulebook#notation).
///
/// ```
/// use pachisi::{ParseError, Throw};
///
/// let error = "7".parse::<Throw>().unwrap_err();
/// println!("{error}"); // bad throw "7": expected 2, 3, 4, 5, 6, 10 or 25
/// assert!(matches!(error, ParseError::Unexpected { found, .. } if found == "7"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// The text is longer than 1 KiB, and was not read.
    #[error("the text is too long: {length} bytes, and the limit is {MAX_LENGTH}")]
    #[non_exhaustive]
    TooLong {
        /// Its length in bytes.
        length: usize,
    },
    /// A field is empty or absent.
    #[error("missing {field}: expected {expected}")]
    #[non_exhaustive]
    Missing {
        /// The field's name, for people to read.
        field: &'static str,
        /// What the field may hold.
        expected: &'static str,
    },
    /// A field holds something that it may not.
    #[error("bad {field} \"{found}\": expected {expected}")]
    #[non_exhaustive]
    Unexpected {
        /// The field's name, for people to read.
        field: &'static str,
        /// What it holds, cut short and escaped by `str::escape_debug`.
        found: String,
        /// What the field may hold.
        expected: &'static str,
    },
}

/// Why a number is not a [`Step`](crate::Step) or a [`Throw`](crate::Throw).
///
/// ```
/// use pachisi::Step;
///
/// let error = Step::try_from(85).unwrap_err();
/// assert!(error.to_string().contains("85")); // bad step 85: expected a number from 0 to 84
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("bad {} {found}: expected {}", field.name, field.expected)]
pub struct NumberError {
    field: Field,
    found: u8,
}

/// A part of the notation, as errors describe it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Field {
    pub(crate) name: &'static str,
    pub(crate) expected: &'static str,
}

impl Field {
    /// The error for `text` standing in this field.
    #[cold]
    pub(crate) fn refuse(self, text: &str) -> ParseError {
        let Self { name: field, expected } = self;
        if text.is_empty() {
            return ParseError::Missing { field, expected };
        }
        ParseError::Unexpected { field, found: excerpt(text), expected }
    }

    /// The error for the number `found` standing in this field.
    pub(crate) const fn refuse_number(self, found: u8) -> NumberError {
        NumberError { field: self, found }
    }

    /// Cleans `text` and reads it with `read`. If that gives `None`, the text is refused.
    #[inline]
    pub(crate) fn parse<T>(
        self,
        text: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, ParseError> {
        let text = clean(text)?;
        read(text).ok_or_else(|| self.refuse(text))
    }
}

/// A user's text for an error: its first 32 characters, escaped, and `...` if there are more.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(32) {
        Some((cut, _)) => format!("{}...", text[..cut].escape_debug()),
        None => text.escape_debug().to_string(),
    }
}

/// Applies the length cap, and drops a byte-order mark and surrounding white space.
#[inline]
pub(crate) fn clean(text: &str) -> Result<&str, ParseError> {
    if text.len() > MAX_LENGTH {
        return Err(ParseError::TooLong { length: text.len() });
    }
    // Trimming decodes characters, so it is slow even to find that there is nothing to drop.
    let is_kept = |byte: Option<&u8>| byte.is_none_or(u8::is_ascii_graphic);
    if is_kept(text.as_bytes().first()) && is_kept(text.as_bytes().last()) {
        return Ok(text);
    }
    Ok(text.trim_start().trim_start_matches('\u{feff}').trim())
}

/// Reads a text of digits alone. The standard parser would also take a sign.
#[inline]
pub(crate) fn number<T: TryFrom<u64>>(text: &str) -> Option<T> {
    let mut scanner = Scanner::new(text);
    let number = scanner.number()?;
    if scanner.peek().is_none() { Some(number) } else { None }
}

/// Whether `character` is the hyphen, or a dash or minus that a word processor puts in its place.
#[inline]
pub(crate) fn is_dash(character: char) -> bool {
    // Fast path, since the list below is long.
    if character.is_ascii() {
        return character == '-';
    }
    matches!(
        character,
        // The rest of Unicode's property Dash.
        '\u{58a}' | '\u{5be}' | '\u{1400}' | '\u{1806}' | '\u{2010}'
            ..='\u{2015}' | '\u{2053}'
        | '\u{207b}' | '\u{208b}' | '\u{2212}' | '\u{2e17}' | '\u{2e1a}' | '\u{2e3a}' | '\u{2e3b}'
        | '\u{2e40}' | '\u{2e5d}' | '\u{301c}' | '\u{3030}' | '\u{30a0}' | '\u{fe31}' | '\u{fe32}'
        | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}' | '\u{10d6e}' | '\u{10ead}'
        // The hyphen bullet, and the minus signs that lack that property.
        | '\u{2043}' | '\u{2d7}' | '\u{2052}' | '\u{2796}'
    )
}

/// Whether `character` may stand for the hyphen between the words of a name.
#[inline]
pub(crate) fn is_joiner(character: char) -> bool {
    character == '_' || is_dash(character)
}

/// Whether `text` is `name`, in any letter case and with any dash or `_` for each hyphen.
pub(crate) fn is_name(text: &str, name: &str) -> bool {
    let plain = |character: char| {
        if is_joiner(character) { '-' } else { character.to_ascii_lowercase() }
    };
    // The plain comparison is much faster, and is enough for most texts.
    text == name || text.chars().map(plain).eq(name.chars())
}

/// The values that a field may hold, as a list for the parser and in words for its error.
pub(crate) struct Choices<T, const N: usize> {
    pub(crate) all: [T; N],
    pub(crate) in_words: &'static str,
}

impl<const N: usize> Choices<&str, N> {
    /// Reads one of the names, as [`is_name`] judges it, and returns its index. An error calls the
    /// field by `name`.
    pub(crate) fn parse(&self, name: &'static str, text: &str) -> Result<usize, ParseError> {
        let expected = self.in_words;
        let index = |text: &str| self.all.iter().position(|choice| is_name(text, choice));
        Field { name, expected }.parse(text, index)
    }
}

/// `choices!(2, 3 or 4)` is the [`Choices`] of the array `[2, 3, 4]` and the text `"2, 3 or 4"`.
macro_rules! choices {
    ($first:literal $(, $more:literal)* or $last:literal) => {
        $crate::text::Choices {
            all: [$first, $($more,)* $last],
            in_words: concat!($first, $(", ", $more,)* " or ", $last),
        }
    };
}

pub(crate) use choices;
