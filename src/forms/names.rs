//! Judging the key of a struct or the variant of an enum, and naming the likely slip.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, Unexpected, Visitor};

use crate::text::Echo;

/// More bytes than any name has, and than an error repeats of an unknown one.
const MAX_NAME: usize = 256;

/// Reads one of `all`, given as a string, as bytes or by its index.
#[derive(Clone, Copy)]
pub(super) struct Names {
    /// In the order that formats without keys rely on. It never changes.
    pub(super) all: &'static [&'static str],
    /// `field` or `variant`.
    pub(super) kind: &'static str,
    /// Gives the likely cause of an unknown name that is no slip for one of `all`.
    pub(super) cause: Option<fn(&str) -> &'static str>,
}

impl Names {
    fn refuse<E: Error>(self, name: &str) -> E {
        let (kind, found) = (self.kind, Echo::of(name).to_string());
        if let Some(meant) = likely_meant(name, self.all) {
            E::custom(format_args!(
                "unknown {kind} `{found}`, did you mean `{meant}`?"
            ))
        } else if let Some(cause) = self.cause {
            E::custom(format_args!("{}: unknown {kind} `{found}`", cause(name)))
        } else if kind == "field" {
            E::unknown_field(&found, self.all)
        } else {
            E::unknown_variant(&found, self.all)
        }
    }
}

impl<'de> DeserializeSeed<'de> for Names {
    type Value = &'static str;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<&'static str, D::Error> {
        source.deserialize_identifier(self)
    }
}

impl Visitor<'_> for Names {
    type Value = &'static str;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "a {}'s name, or its index below {}",
            self.kind,
            self.all.len()
        )
    }

    fn visit_u64<E: Error>(self, index: u64) -> Result<&'static str, E> {
        let name = usize::try_from(index).ok().and_then(|at| self.all.get(at));
        (name.copied()).ok_or_else(|| E::invalid_value(Unexpected::Unsigned(index), &self))
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<&'static str, E> {
        self.visit_bytes(name.as_bytes())
    }

    fn visit_bytes<E: Error>(self, name: &[u8]) -> Result<&'static str, E> {
        let known = self.all.iter().find(|known| known.as_bytes() == name);
        let short = &name[..name.len().min(MAX_NAME)];
        (known.copied()).ok_or_else(|| self.refuse(&String::from_utf8_lossy(short)))
    }
}

/// The one of `names` that `typed` differs from only in case, in punctuation and by one slip.
/// `Per_Move`, `permove` and `per-mvoe` all give `per-move`.
pub(super) fn likely_meant(typed: &str, names: &[&'static str]) -> Option<&'static str> {
    let letters = |text: &str| -> Vec<char> {
        let letters = text.chars().filter(|letter| letter.is_alphanumeric());
        letters.map(|letter| letter.to_ascii_lowercase()).collect()
    };
    let typed = letters(typed);
    (names.iter().copied()).find(|name| is_within_one_slip(&typed, &letters(name)))
}

/// A slip is a letter that is added, left out, replaced, or swapped with the next one.
fn is_within_one_slip(typed: &[char], name: &[char]) -> bool {
    // Drop what the two have in common at either end, and see what is left.
    match (typed, name) {
        ([a, typed @ ..], [b, name @ ..]) | ([typed @ .., a], [name @ .., b]) if a == b => {
            is_within_one_slip(typed, name)
        }
        ([] | [_], [] | [_]) => true,
        ([a, b], [c, d]) => (a, b) == (d, c),
        _ => false,
    }
}
