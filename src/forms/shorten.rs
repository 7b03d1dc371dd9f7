//! Keeping a format's error short and harmless. Formats repeat a wrong value raw and whole.

use alloc::string::{String, ToString};
use core::fmt::{self, Write};

use serde::de::Error;

use crate::text::{Echo, is_hidden};

/// The longest message that passes untouched, in bytes, and its longest line, in characters.
const MAX_MESSAGE: usize = 1024;
const MAX_LINE: usize = 300;

/// How many characters a shortened message keeps of its beginning, and of its end, where formats
/// put what they expected and the line number.
const HEAD: usize = 100;
const TAIL: usize = 140;

/// Returns `error` itself, with its place and its kind, unless its message is too long or holds
/// hidden characters. Then it returns a new one, with those escaped and the middle cut out.
pub(super) fn safe_to_show<E: Error>(error: E) -> E {
    let mut excerpt = Excerpt::default();
    // An excerpt takes anything. If the error's own `Display` fails, what it wrote is enough.
    let _ = write!(excerpt, "{error}");
    if excerpt.rest.is_empty() && excerpt.first.lines().all(is_harmless) {
        return error;
    }
    drop(error);
    let text = excerpt.first + &excerpt.rest;
    let text = text.trim_end().replace('\n', " ");
    let limit = usize::MAX;
    let text = Echo { text: &text, limit }.to_string();
    let mut boundaries = text.char_indices().map(|(index, _)| index);
    match (boundaries.nth(HEAD), boundaries.nth_back(TAIL - 1)) {
        (Some(cut), Some(resume)) => {
            E::custom(format_args!("{}...{}", &text[..cut], &text[resume..]))
        }
        _ => E::custom(text),
    }
}

/// Some formats lay out their messages in lines, and quote a line of the input with its tabs.
fn is_harmless(line: &str) -> bool {
    line.chars().count() <= MAX_LINE && !line.contains(|it| it != '\t' && is_hidden(it))
}

/// The beginning and the end of a message, which is never copied whole.
#[derive(Default)]
struct Excerpt {
    /// Up to `MAX_MESSAGE` bytes.
    first: String,
    /// The end of whatever did not fit there.
    rest: String,
}

impl Write for Excerpt {
    fn write_str(&mut self, mut text: &str) -> fmt::Result {
        if self.rest.is_empty() {
            let fits = boundary_before(text, MAX_MESSAGE - self.first.len());
            self.first.push_str(&text[..fits]);
            text = &text[fits..];
        }
        let end = |text: &str| boundary_before(text, text.len().saturating_sub(MAX_MESSAGE));
        self.rest.push_str(&text[end(text)..]);
        // Trimming only now and then keeps a message of many small parts cheap.
        if self.rest.len() > 2 * MAX_MESSAGE {
            self.rest.drain(..end(&self.rest));
        }
        Ok(())
    }
}

/// The greatest index, up to `index`, at which `text` can be split.
fn boundary_before(text: &str, index: usize) -> usize {
    let mut indices = 0..=index.min(text.len());
    indices.rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
}
