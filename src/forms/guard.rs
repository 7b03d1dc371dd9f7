//! Keeping an error short and harmless. Serde and its formats repeat a wrong text raw and whole.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::{self, Write};

use serde::de::Error;

use crate::text::Echo;

/// The longest message that passes untouched, in bytes.
const MAX_MESSAGE: usize = 1024;

/// The most characters that stay of any other, once it is escaped. At four bytes each, they leave
/// room for what the format adds.
const KEPT: usize = 200;

/// Returns `error` itself, with its place and its kind, unless its message is too long or holds a
/// control or invisible character. Then it returns a new one with the beginning of that message,
/// escaped.
pub(super) fn safe_to_show<E: Error>(error: E) -> E {
    let mut head = Head(String::new());
    let is_whole = write!(head, "{error}").is_ok();
    let text = head.0.as_str();
    // TOML ends each line of a message, even the last, and quotes a line of the input with its tabs.
    let has_control = if text.ends_with('\n') {
        let mut characters = text.lines().flat_map(str::chars);
        characters.any(|it| it.is_control() && it != '\t')
    } else {
        text.contains(char::is_control)
    };
    if is_whole && !has_control && !has_invisible(text) {
        return error;
    }
    let lengths = text.chars().scan(0, |length, character| {
        *length += character.escape_debug().len();
        Some(*length)
    });
    let limit = lengths.take_while(|&length| length <= KEPT).count();
    E::custom(Echo { text, limit })
}

/// Whether `str::escape_debug` writes any character as `\u{..}`, as it does U+202E, which reverses
/// the text after it.
fn has_invisible(text: &str) -> bool {
    // A vowel sign is escaped only as the first character, so a space goes before it.
    let escaped = format!(" {text}").escape_debug().to_string();
    // The text's own backslashes come out in pairs, and begin no escape.
    escaped.replace(r"\\", "").contains(r"\u{")
}

/// The beginning of a message. Writing fails once it is full, so a huge one is never copied.
struct Head(String);

impl Write for Head {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.chars() {
            self.0.push(character);
            if self.0.len() > MAX_MESSAGE {
                return Err(fmt::Error);
            }
        }
        Ok(())
    }
}
