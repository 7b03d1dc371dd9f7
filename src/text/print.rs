//! Helpers for `Display`.

use arrayvec::ArrayString;

/// A text on the stack, with room for the longest notation: a position with every house rule.
///
/// Pushing to it is several times as fast as `write!`. Passing the whole of it to `Formatter::pad`
/// lets a width or a precision, as in `{:>8.3}`, act as it does on a `str`.
pub(crate) type Buffer = ArrayString<160>;

/// Appends a number below 100.
#[inline]
pub(crate) fn push_number(text: &mut Buffer, number: u8) {
    if number >= 10 {
        text.push(char::from(b'0' + number / 10));
    }
    text.push(char::from(b'0' + number % 10));
}
