//! The values whose form is tagged with the name of a variant.
//!
//! Serde's derived code writes each one. Formats without names store a variant's index, so a new
//! variant goes at the end, both of the enum here and of its `VARIANTS`.

use core::time::Duration;

use serde::de::VariantAccess;
use serde::{Deserializer, Serialize, Serializer};

use super::deserialize;
use super::read::{Key, Read};
use super::scalars::Seconds;
use super::shapes::{Object, Tagged, object, only_value, read_tagged};
use crate::color::Color;
use crate::game::{Ending, Event, Outcome, Phase, Player};
use crate::moves::Move;
use crate::throw::{Cowries, Throw};

/// A `Tagged` value that the enum `$form` writes.
macro_rules! form {
    ($(#[$doc:meta])* $type:ty as $form:ty) => {
        $(#[$doc])*
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
                <$form>::serialize(self, sink)
            }
        }

        impl Read for $type {
            fn read<'de, D: Deserializer<'de>>(source: D, key: Key) -> Result<Self, D::Error> {
                read_tagged(source, key)
            }
        }

        deserialize!($type,);
    };
}

form!(
    /// `{"throw":{"color":"yellow"}}`, `{"move":{"color":"yellow","throw":"4"}}` or
    /// `{"over":{"winner":"red-green","ending":"all-home"}}`.
    Phase as PhaseForm
);

#[derive(Serialize)]
#[serde(remote = "Phase", rename = "Phase", rename_all = "kebab-case")]
enum PhaseForm {
    Throw { color: Color },
    Move { color: Color, throw: Throw },
    Over(Outcome),
}

object! {
    ThrowIsDue("Throw", "an object with a color", None) {
        "color" => color: Color,
    }
}

object! {
    MoveIsDue("Move", "an object with a color and a throw", None) {
        "color" => color: Color,
        "throw" => throw: Throw,
    }
}

impl Tagged for Phase {
    const NAME: &'static str = "Phase";
    const WHAT: &'static str = "a phase";
    const VARIANTS: &'static [&'static str] = &["throw", "move", "over"];

    fn from_variant<'de, A: VariantAccess<'de>>(
        content: A,
        name: &'static str,
    ) -> Result<Self, A::Error> {
        Ok(match name {
            "throw" => {
                let ThrowIsDue { color } = Object::from_variant(content, name)?;
                Self::Throw { color }
            }
            "move" => {
                let MoveIsDue { color, throw } = Object::from_variant(content, name)?;
                Self::Move { color, throw }
            }
            _ => Self::Over(only_value(content, name)?),
        })
    }
}

form!(
    /// `"all-home"`, `{"timeout":0}` or `{"resignation":0}`.
    Ending as EndingForm
);

#[derive(Serialize)]
#[serde(remote = "Ending", rename = "Ending", rename_all = "kebab-case")]
enum EndingForm {
    AllHome,
    Timeout(Player),
    Resignation(Player),
}

impl Tagged for Ending {
    const NAME: &'static str = "Ending";
    const WHAT: &'static str = "an ending";
    const VARIANTS: &'static [&'static str] = &["all-home", "timeout", "resignation"];

    fn from_variant<'de, A: VariantAccess<'de>>(
        content: A,
        name: &'static str,
    ) -> Result<Self, A::Error> {
        match name {
            "all-home" => content.unit_variant().map(|()| Self::AllHome),
            "timeout" => only_value(content, name).map(Self::Timeout),
            _ => only_value(content, name).map(Self::Resignation),
        }
    }
}

form!(
    /// `{"throw":"011010"}`, `{"supply":"25"}`, `{"play":"0-3"}`, `{"elapse":"1.25"}`, `"undo"`,
    /// `{"resign":1}` or `{"refund":{"player":0,"time":"5"}}`, with times in seconds.
    Event as EventForm
);

#[derive(Serialize)]
#[serde(remote = "Event", rename = "Event", rename_all = "kebab-case")]
enum EventForm {
    Throw(Cowries),
    Supply(Throw),
    Play(Move),
    Elapse(#[serde(serialize_with = "seconds")] Duration),
    Undo,
    Resign(Player),
    Refund {
        player: Player,
        #[serde(serialize_with = "seconds")]
        time: Duration,
    },
}

fn seconds<S: Serializer>(time: &Duration, sink: S) -> Result<S::Ok, S::Error> {
    Seconds(*time).serialize(sink)
}

object! {
    Refund("Refund", "an object with a player and a time", None) {
        "player" => player: Player,
        "time" => time: Seconds,
    }
}

impl Tagged for Event {
    const NAME: &'static str = "Event";
    const WHAT: &'static str = "an event";
    const VARIANTS: &'static [&'static str] = &[
        "throw", "supply", "play", "elapse", "undo", "resign", "refund",
    ];

    fn from_variant<'de, A: VariantAccess<'de>>(
        content: A,
        name: &'static str,
    ) -> Result<Self, A::Error> {
        match name {
            "throw" => only_value(content, name).map(Self::Throw),
            "supply" => only_value(content, name).map(Self::Supply),
            "play" => only_value(content, name).map(Self::Play),
            "elapse" => only_value(content, name).map(|Seconds(time)| Self::Elapse(time)),
            "undo" => content.unit_variant().map(|()| Self::Undo),
            "resign" => only_value(content, name).map(Self::Resign),
            _ => {
                let Refund {
                    player,
                    time: Seconds(time),
                } = Object::from_variant(content, name)?;
                Ok(Self::Refund { player, time })
            }
        }
    }
}
