//! The types that serialize as a string.

use core::fmt::{self, Write};
use core::time::Duration;

use serde::de::{Error, Unexpected, Visitor};
use serde::{Deserializer, Serializer};

use crate::color::{Color, Team};
use crate::house_rules::{HouseRule, Rules};
use crate::moves::Move;
use crate::position::Position;
use crate::rollout::Policy;
use crate::text::{self, Buffer, Field, ParseError};
use crate::throw::{Cowries, Throw};

/// Serializes the text of `value`. With `collect_str`, postcard would format it twice.
fn write<S: Serializer>(value: &impl fmt::Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&buffered(format_args!("{value}")))
}

/// `format!` without an allocation.
fn buffered(arguments: fmt::Arguments<'_>) -> Buffer {
    let mut text = Buffer::new();
    text.write_fmt(arguments).expect("the buffer has room for any value");
    text
}

/// Hands a string to `parse`, without keeping it. An error calls it by `name`.
pub(super) fn read<'de, D: Deserializer<'de>, T, E: fmt::Display>(
    deserializer: D,
    name: &'static str,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    deserializer.deserialize_str(Parse(name, parse))
}

struct Parse<F>(&'static str, F);

impl<T, R: fmt::Display, F: FnOnce(&str) -> Result<T, R>> Visitor<'_> for Parse<F> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} as a string", self.0)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        (self.1)(text).map_err(E::custom)
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<T, E> {
        match core::str::from_utf8(bytes) {
            Ok(text) => self.visit_str(text),
            Err(_) => Err(E::invalid_type(Unexpected::Bytes(bytes), &self)),
        }
    }
}

/// Types that serialize through `Display` and deserialize through `FromStr`.
macro_rules! notation {
    ($($type:ty: $name:literal,)*) => {$(
        impl_serde!(
            /// A string, as `Display` writes it.
            $type,
            write,
            |deserializer| read(deserializer, $name, str::parse),
        );
    )*};
}

notation! {
    Color: "a color",
    Team: "a team",
    Throw: "a throw",
    Cowries: "cowries",
    HouseRule: "a house rule",
    Rules: "house rules",
    Move: "a move",
    Position: "a position",
    Policy: "a policy",
}

/// A type for each key that holds a number or a time as a string, so that an error names the key.
macro_rules! keyed {
    ($($type:ident($inner:ty): $key:literal, $write:ident, $parse:ident;)*) => {$(
        pub(super) struct $type(pub(super) $inner);

        impl_serde!(
            $type,
            |value, serializer| $write(&value.0, serializer),
            |deserializer| read(deserializer, $key, |text| $parse($key, text).map($type)),
        );
    )*};
}

keyed! {
    Seed(u64): "seed", write, parse_long;
    ThrowCount(u64): "thrown", write, parse_long;
    PerMove(Duration): "per-move", write_time, parse_time;
    PerGame(Duration): "per-game", write_time, parse_time;
    MoveUsed(Duration): "move-used", write_time, parse_time;
    GameUsed(Duration): "game-used", write_time, parse_time;
}

/// A `u64` is a string, since JavaScript rounds whole numbers above 2<sup>53</sup>.
fn parse_long(name: &'static str, text: &str) -> Result<u64, ParseError> {
    let expected = "a whole number from 0 to 18446744073709551615";
    Field { name, expected }.parse(text, text::number)
}

/// Whole seconds, then any fraction without its trailing zeros.
pub(super) fn write_time<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
    let text = buffered(format_args!("{}.{:09}", time.as_secs(), time.subsec_nanos()));
    serializer.serialize_str(text.trim_end_matches('0').trim_end_matches('.'))
}

pub(super) fn read_time<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
    read(deserializer, "time", |text| parse_time("time", text))
}

fn parse_time(name: &'static str, text: &str) -> Result<Duration, ParseError> {
    let expected = "seconds such as 30 or 1.25, with at most nine decimals";
    Field { name, expected }.parse(text, |text| {
        let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
        let missing_digits = 9_usize.checked_sub(fraction.len())?;
        let nanos = text::number::<u32>(fraction)? * 10_u32.pow(missing_digits as u32);
        Some(Duration::new(text::number(whole)?, nanos))
    })
}
