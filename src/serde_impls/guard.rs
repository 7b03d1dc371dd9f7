//! Keeping an error short and safe to print. Serde and its formats quote bad input raw and in full.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::{self, Write};

use serde::de::Error;

/// The longest message that passes untouched, in bytes.
const MAX_MESSAGE: usize = 1024;

/// The bytes that stay of the start and the end of any other message, once it is escaped. The end
/// gets more, because the cause comes after the input that is quoted.
const HEAD: usize = 60;
const TAIL: usize = 230;

/// Returns `error` itself, with its place and its kind, unless its message is too long or holds a
/// control or invisible character. Then it returns a new one with that message escaped and
/// shortened.
pub(super) fn safe_to_show<E: Error>(error: E) -> E {
    let mut message = Bounded(String::new());
    let _ = write!(message, "{error}");
    let Bounded(text) = message;
    if text.len() <= MAX_MESSAGE && !has_control(&text) && !has_invisible(&text) {
        return error;
    }
    let mut escaped = text.escape_debug().to_string();
    remove_middle(&mut escaped, HEAD, TAIL);
    E::custom(escaped)
}

fn has_control(text: &str) -> bool {
    // TOML ends each line of a message, even the last, and quotes a line of the input with its
    // tabs.
    if text.ends_with('\n') {
        text.lines().flat_map(str::chars).any(|it| it.is_control() && it != '\t')
    } else {
        text.contains(char::is_control)
    }
}

/// Whether `str::escape_debug` writes any character as `\u{..}`, as it does U+202E, which reverses
/// the text after it.
fn has_invisible(text: &str) -> bool {
    // A vowel sign is escaped only as the first character, so a space goes before it.
    let escaped = format!(" {text}").escape_debug().to_string();
    // The text's own backslashes come out in pairs, and begin no escape.
    escaped.replace(r"\\", "").contains(r"\u{")
}

/// Puts `...` in place of all but the first `head` and the last `tail` bytes, in whole characters.
fn remove_middle(text: &mut String, head: usize, tail: usize) {
    let mut middle = head..text.len().saturating_sub(tail);
    if middle.is_empty() {
        return;
    }
    while !text.is_char_boundary(middle.start) {
        middle.start -= 1;
    }
    while !text.is_char_boundary(middle.end) {
        middle.end += 1;
    }
    text.replace_range(middle, "...");
}

/// A message that loses its middle whenever it grows far too long, so a huge one is never copied.
struct Bounded(String);

impl Write for Bounded {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            self.0.push(character);
            if self.0.len() > 2 * MAX_MESSAGE {
                remove_middle(&mut self.0, MAX_MESSAGE, TAIL);
            }
        }
        Ok(())
    }
}
