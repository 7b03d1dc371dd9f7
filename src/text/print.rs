//! Writing values, and repeating a user's text in a message.

use alloc::string::ToString;
use core::fmt;

/// Writes a text made of several parts so that a width or a precision, as in `{:>8.3}`, acts on
/// the whole, as it does on a `str`.
pub(crate) fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    match (f.width(), f.precision()) {
        (None, None) => f.write_fmt(text),
        _ => f.pad(&text.to_string()),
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

/// Shows a user's text safely: as `str::escape_debug` writes it, and with `...` in place of all
/// that follows the first `limit` characters.
pub(crate) struct Echo<'a> {
    pub(crate) text: &'a str,
    pub(crate) limit: usize,
}

impl fmt::Display for Echo<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.text.char_indices().nth(self.limit) {
            Some((cut, _)) => write!(f, "{}...", self.text[..cut].escape_debug()),
            None => write!(f, "{}", self.text.escape_debug()),
        }
    }
}
