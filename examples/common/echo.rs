//! Repeating a user's text in a message.

// The library's own list, which is no part of its API.
#[path = "../../src/text/escape.rs"]
mod escape;

use std::path::Path;

pub(crate) use escape::is_hidden;

/// A user's text, made safe to show: hidden characters are escaped, and only the last `limit`
/// characters stay, which in a path are the ones that matter.
pub fn text(text: &str, limit: usize) -> String {
    let mut shown: Vec<char> = Vec::new();
    for character in text.chars() {
        if is_hidden(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    let cut = shown.len().saturating_sub(limit);
    let dots = if cut > 0 { "..." } else { "" };
    dots.chars().chain(shown.drain(cut..)).collect()
}

pub fn path(path: &Path) -> String {
    text(&path.to_string_lossy(), 120)
}
