//! Helpers for `Display`.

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
