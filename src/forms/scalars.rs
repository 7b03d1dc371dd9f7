//! The values whose form is one string or one number.

use alloc::format;
use core::str::FromStr;
use core::time::Duration;

use serde::{Deserializer, Serialize, Serializer};

use super::deserialize;
use super::read::{Key, NumberVisitor, Read, Text};
use crate::board::Step;
use crate::color::{Color, Team};
use crate::game::{Player, Players};
use crate::house_rules::{HouseRule, Rules};
use crate::moves::Move;
use crate::position::Position;
use crate::rollout::Policy;
use crate::text::{self, Field, ParseError};
use crate::throw::{Cowries, Throw};

/// A value that is its notation.
macro_rules! text_form {
    ($($type:ty: $what:literal,)*) => {$(
        /// Its text, as `Display` writes it.
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
                sink.collect_str(self)
            }
        }

        impl Text for $type {
            const WHAT: &'static str = $what;
            type Error = <Self as FromStr>::Err;

            fn parse(_: &'static str, text: &str) -> Result<Self, Self::Error> {
                text.parse()
            }
        }

        deserialize!($type,);
    )*};
}

text_form! {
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

/// A value that is a small number, with a function for each direction.
macro_rules! number_form {
    ($type:ty: $what:literal, $to:expr, $from:expr) => {
        #[doc = concat!("A number: ", $what, ".")]
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
                sink.serialize_u8($to(*self) as u8)
            }
        }

        impl Read for $type {
            fn read<'de, D: Deserializer<'de>>(source: D, key: Key) -> Result<Self, D::Error> {
                source.deserialize_u8(NumberVisitor {
                    key,
                    what: $what,
                    accept: |number| $from(number.try_into().ok()?),
                })
            }
        }

        deserialize!($type,);
    };
}

number_form!(Step: "a step from 0 to 84", Step::get, Step::new);
number_form!(Player: "a player from 0 to 3", Player::index, |index| Players::Four.get(index));
number_form!(Players: "2 or 4 players", Players::count, Players::from_count);

impl Read for u8 {
    fn read<'de, D: Deserializer<'de>>(source: D, key: Key) -> Result<Self, D::Error> {
        source.deserialize_u8(NumberVisitor {
            key,
            what: "a small whole number",
            accept: |number| number.try_into().ok(),
        })
    }
}

/// A `u64` as a string, since JavaScript rounds whole numbers above 2<sup>53</sup>.
pub(super) struct Long(pub(super) u64);

impl Serialize for Long {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        sink.collect_str(&self.0)
    }
}

impl Text for Long {
    const WHAT: &'static str = "a number";
    type Error = ParseError;

    fn parse(name: &'static str, text: &str) -> Result<Self, ParseError> {
        let expected = "a whole number from 0 to 18446744073709551615";
        Field { name, expected }.parse(text, text::number).map(Self)
    }
}

/// A duration as a string: whole seconds, then any fraction without its trailing zeros.
pub(super) struct Seconds(pub(super) Duration);

impl Serialize for Seconds {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        let text = format!("{}.{:09}", self.0.as_secs(), self.0.subsec_nanos());
        sink.serialize_str(text.trim_end_matches('0').trim_end_matches('.'))
    }
}

impl Text for Seconds {
    const WHAT: &'static str = "a time";
    type Error = ParseError;

    fn parse(name: &'static str, text: &str) -> Result<Self, ParseError> {
        let expected = "seconds such as 30 or 1.25, with at most nine decimals";
        Field { name, expected }.parse(text, |text| {
            let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
            let missing_digits = 9_usize.checked_sub(fraction.len())?;
            let nanos = text::number::<u32>(fraction)? * 10_u32.pow(missing_digits as u32);
            Some(Self(Duration::new(text::number(whole)?, nanos)))
        })
    }
}
