//! What the parsers and printers share.

use alloc::string::{String, ToString};
use core::fmt;
use core::str::FromStr;

/// The longest text that any parser looks at, in bytes.
const MAX_LENGTH: usize = 1024;

/// How many characters of a refused text an error repeats.
const MAX_ECHO: usize = 32;

/// Why a text is not valid [notation](crate::rulebook#notation).
///
/// ```
/// use pachisi::Throw;
///
/// let error = "7".parse::<Throw>().unwrap_err();
/// assert_eq!(error.to_string(), "bad throw \"7\": expected 2, 3, 4, 5, 6, 10 or 25");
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
        /// What it holds, cut short and with control characters escaped.
        found: String,
        /// What the field may hold.
        expected: &'static str,
    },
}

/// A part of the notation, as errors describe it.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub(crate) name: &'static str,
    pub(crate) expected: &'static str,
}

impl Field {
    /// The error for `text` standing in this field.
    pub(crate) fn refuse(self, text: &str) -> ParseError {
        let (field, expected) = (self.name, self.expected);
        if text.is_empty() {
            return ParseError::Missing { field, expected };
        }
        let mut chars = text.chars();
        let shown = chars.by_ref().take(MAX_ECHO);
        let mut found: String = shown.flat_map(char::escape_debug).collect();
        if chars.next().is_some() {
            found.push_str("...");
        }
        ParseError::Unexpected {
            field,
            found,
            expected,
        }
    }

    /// Cleans `text` and hands it to `read`, whose `None` refuses it.
    pub(crate) fn parse<T>(
        self,
        text: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, ParseError> {
        let text = clean(text)?;
        read(text).ok_or_else(|| self.refuse(text))
    }
}

/// Applies the length cap, and drops a byte-order mark and surrounding white space.
pub(crate) fn clean(text: &str) -> Result<&str, ParseError> {
    if text.len() > MAX_LENGTH {
        return Err(ParseError::TooLong { length: text.len() });
    }
    Ok(text.trim_start().trim_start_matches('\u{feff}').trim())
}

/// Reads plain digits. The standard parser alone would also take a sign.
pub(crate) fn number<T: FromStr>(text: &str) -> Option<T> {
    let digits = text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| digits)
}

/// Writes a text made of several parts so that a width such as `{:>8}` applies to the whole.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    match f.width() {
        Some(_) => f.pad(&text.to_string()),
        None => f.write_fmt(text),
    }
}

/// Shows the items of a cloneable iterator with a separator between them.
pub(crate) struct Joined<I>(pub(crate) I, pub(crate) &'static str);

impl<I: Iterator<Item: fmt::Display> + Clone> fmt::Display for Joined<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for item in self.0.clone() {
            f.write_str(separator)?;
            write!(f, "{item}")?;
            separator = self.1;
        }
        Ok(())
    }
}
