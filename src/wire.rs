//! What the serde forms share: texts, long numbers, durations and safe error messages.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt;
use core::time::Duration;

use serde::de::{self, DeserializeSeed, Deserializer, SeqAccess, Unexpected, Visitor};

use crate::text::{self, Field, ParseError};

/// Reads one text without keeping it.
pub(crate) struct ReadText<D, F> {
    /// What the text is, for the error when something else stands in its place.
    pub(crate) what: D,
    pub(crate) read: F,
}

impl<T, D: fmt::Display, F: FnOnce(&str) -> T> Visitor<'_> for ReadText<D, F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} as a string", self.what)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        Ok((self.read)(text))
    }
}

impl<'de, T, D: fmt::Display, F: FnOnce(&str) -> T> DeserializeSeed<'de> for ReadText<D, F> {
    type Value = T;

    fn deserialize<S: Deserializer<'de>>(self, source: S) -> Result<T, S::Error> {
        source.deserialize_str(self)
    }
}

/// Reads one small number. Serde alone would say only that it expected a `u8`.
pub(crate) struct ReadNumber<T> {
    pub(crate) what: &'static str,
    pub(crate) read: fn(u64) -> Option<T>,
}

impl<T> Visitor<'_> for ReadNumber<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.what)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
        (self.read)(number).ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    // Some formats, such as TOML, have only signed numbers.
    fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
        match u64::try_from(number) {
            Ok(number) => self.visit_u64(number),
            Err(_) => Err(E::invalid_value(Unexpected::Signed(number), &self)),
        }
    }
}

/// Hands over each text of a list, and stops at the first one past a limit. It ignores the length
/// that a list claims to have.
pub(crate) struct ReadTexts<F> {
    pub(crate) key: &'static str,
    pub(crate) limit: usize,
    pub(crate) read: F,
}

impl<'de, F: FnMut(&str)> Visitor<'de> for ReadTexts<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} as a list of strings", self.key)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<(), A::Error> {
        let (key, limit) = (self.key, self.limit);
        for number in 1..=limit + 1 {
            let text = list.next_element_seed(ReadText {
                what: format_args!("{key} entry {number}"),
                read: &mut self.read,
            })?;
            if text.is_none() {
                return Ok(());
            }
        }
        Err(de::Error::custom(format_args!(
            "{key} entry {} is past the limit of {limit}",
            limit + 1
        )))
    }
}

/// Reads the `u64` that stands under `key`.
pub(crate) fn read_u64(key: &'static str, text: &str) -> Result<u64, ParseError> {
    let field = Field {
        name: key,
        expected: "a whole number from 0 to 18446744073709551615",
    };
    field.parse(text, text::number)
}

/// Whole seconds, then any fraction without its trailing zeros.
pub(crate) fn write_duration(time: Duration) -> String {
    let text = format!("{}.{:09}", time.as_secs(), time.subsec_nanos());
    text.trim_end_matches('0').trim_end_matches('.').into()
}

/// Reads the duration that stands under `key`.
pub(crate) fn read_duration(key: &'static str, text: &str) -> Result<Duration, ParseError> {
    let field = Field {
        name: key,
        expected: "seconds such as 30 or 1.25, with at most nine decimals",
    };
    field.parse(text, |text| {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
        let missing_digits = 9_usize.checked_sub(fraction.len())?;
        let nanos = text::number::<u32>(fraction)? * 10_u32.pow(missing_digits as u32);
        Some(Duration::new(text::number(whole)?, nanos))
    })
}

/// Reads the time limit that stands under `key`, if one is set.
pub(crate) fn read_limit(
    key: &'static str,
    text: Option<String>,
) -> Result<Option<Duration>, ParseError> {
    text.map(|text| read_duration(key, &text)).transpose()
}

/// Makes an error safe to show. Serde repeats a wrong key or value raw and whole, so this escapes
/// control characters and cuts out the middle of a long message. Other errors pass unchanged.
pub(crate) fn tame<E: de::Error>(error: E) -> E {
    const HEAD: usize = 100;
    const TAIL: usize = 140;
    let message = error.to_string();
    let cut = HEAD..message.chars().count().saturating_sub(TAIL);
    let mut tamed = String::new();
    for (index, character) in message.chars().enumerate() {
        match character {
            _ if cut.contains(&index) => tamed.push_str(if index == HEAD { "..." } else { "" }),
            '"' | '\'' | '\\' => tamed.push(character),
            _ => tamed.extend(character.escape_debug()),
        }
    }
    if tamed == message {
        error
    } else {
        E::custom(tamed)
    }
}
