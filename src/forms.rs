//! The serde form of each value. A `Game`'s is in `game/save/`.
//!
//! A value has one form in every format. Nothing asks `is_human_readable`, which inside an
//! internally tagged enum is true even for a binary format.

use alloc::string::{String, ToString};

use serde::de::{DeserializeSeed, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::Step;
use crate::color::{Color, Team};
use crate::dice::Dice;
use crate::game::{Ending, Outcome, Phase, Player, Players, TimeControl};
use crate::moves::{Effect, Move};
use crate::position::Position;
use crate::rules::{HouseRule, Rules};
use crate::text::ParseError;
use crate::throw::{Cowries, Throw};
use crate::wire::{self, ReadNumber, ReadText};

/// Implements both traits from a function for each direction.
macro_rules! form {
    ($(#[$doc:meta])* $type:ty, $write:expr, $read:expr) => {
        $(#[$doc])*
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
                $write(self, sink)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                $read(source).map_err(wire::tame)
            }
        }
    };
}

/// A value that is its text.
macro_rules! text_form {
    ($($type:ty: $what:literal,)*) => {$(
        form!(
            /// Its text, as `Display` writes it.
            $type,
            |value, sink: S| sink.collect_str(value),
            |source| {
                let text = ReadText { what: $what, read: str::parse::<Self> };
                text.deserialize(source)?.map_err(D::Error::custom)
            }
        );
    )*};
}

/// A value that is a small number.
macro_rules! number_form {
    ($type:ty: $what:literal, $to:expr, $from:expr) => {
        form!(
            #[doc = concat!("A number: ", $what, ".")]
            $type,
            |&value, sink: S| sink.serialize_u8($to(value) as u8),
            |source: D| source.deserialize_u8(ReadNumber {
                what: $what,
                read: |number| $from(number.try_into().ok()?),
            })
        );
    };
}

/// A value that is stored as a plainer one, and validated on the way back.
macro_rules! plain_form {
    ($(#[$doc:meta])* $type:ty as $plain:ty, $to:expr, $from:expr) => {
        form!(
            $(#[$doc])*
            $type,
            |value, sink| <$plain>::serialize(&$to(value), sink),
            |source| $from(<$plain>::deserialize(source)?).map_err(D::Error::custom)
        );
    };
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
}

number_form!(Step: "a step from 0 to 84", Step::get, Step::new);
number_form!(Player: "a player from 0 to 3", Player::index, |index| Players::Four.get(index));
number_form!(Players: "2 or 4 players", Players::count, |count: usize| {
    [Players::Two, Players::Four].into_iter().find(|players| players.count() == count)
});

#[derive(Serialize, Deserialize)]
#[serde(
    remote = "Phase",
    rename = "Phase",
    rename_all = "kebab-case",
    deny_unknown_fields
)]
enum PhaseForm {
    Throw { color: Color },
    Move { color: Color, throw: Throw },
    Over(Outcome),
}

form!(
    /// `{"throw":{"color":"yellow"}}`, `{"move":{"color":"yellow","throw":"4"}}` or
    /// `{"over":{"winner":"red-green","ending":"all-home"}}`.
    Phase,
    PhaseForm::serialize,
    PhaseForm::deserialize
);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ending", rename = "Ending", rename_all = "kebab-case")]
enum EndingForm {
    AllHome,
    Timeout(Player),
    Resignation(Player),
}

form!(
    /// `"all-home"`, `{"timeout":0}` or `{"resignation":0}`.
    Ending,
    EndingForm::serialize,
    EndingForm::deserialize
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome", expecting = "an outcome", deny_unknown_fields)]
struct OutcomeForm {
    winner: Team,
    ending: Ending,
}

plain_form!(
    /// `{"winner":"red-green","ending":{"resignation":0}}`. A winner who resigned or ran out of
    /// time is refused.
    Outcome as OutcomeForm,
    |outcome: &Outcome| OutcomeForm {
        winner: outcome.winner(),
        ending: outcome.ending(),
    },
    |OutcomeForm { winner, ending }| {
        let outcome = match ending {
            Ending::AllHome => Outcome::all_home(winner),
            Ending::Timeout(loser) => Outcome::timeout(loser),
            Ending::Resignation(loser) => Outcome::resignation(loser),
        };
        let outcome = (outcome.winner() == winner).then_some(outcome);
        outcome.ok_or("the winner cannot be the team that resigned or ran out of time")
    }
);

#[derive(Serialize, Deserialize)]
#[serde(
    rename = "Effect",
    expecting = "an effect",
    rename_all = "kebab-case",
    deny_unknown_fields
)]
struct EffectForm {
    captured: [u8; 4],
    throws_again: bool,
}

plain_form!(
    /// `{"captured":[0,2,0,1],"throws-again":true}`, with the pieces that Yellow, Red, Black and
    /// Green lost.
    Effect as EffectForm,
    |effect: &Effect| EffectForm {
        captured: effect.captured,
        throws_again: effect.throws_again,
    },
    |EffectForm { captured, throws_again }| match captured {
        [0..=4, 0, 0..=4, 0] | [0, 0..=4, 0, 0..=4] => Ok(Effect { captured, throws_again }),
        _ => Err("a move captures from one team only, and at most four pieces of a color"),
    }
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "TimeControl", expecting = "time limits")]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct TimeControlForm {
    per_move: Option<String>,
    per_game: Option<String>,
}

plain_form!(
    /// `{"per-move":"1.5","per-game":null}`, in seconds.
    TimeControl as TimeControlForm,
    |control: &TimeControl| TimeControlForm {
        per_move: control.per_move.map(wire::write_duration),
        per_game: control.per_game.map(wire::write_duration),
    },
    |form: TimeControlForm| -> Result<_, ParseError> {
        Ok(TimeControl {
            per_move: wire::read_limit("per-move", form.per_move)?,
            per_game: wire::read_limit("per-game", form.per_game)?,
        })
    }
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Dice", expecting = "dice", deny_unknown_fields)]
struct DiceForm {
    seed: String,
    thrown: String,
}

plain_form!(
    /// `{"seed":"42","thrown":"7"}`, which gives away every future throw.
    Dice as DiceForm,
    |dice: &Dice| DiceForm {
        seed: dice.seed().to_string(),
        thrown: dice.thrown().to_string(),
    },
    |form: DiceForm| -> Result<_, ParseError> {
        let seed = wire::read_u64("seed", &form.seed)?;
        Ok(Dice::resume(seed, wire::read_u64("thrown", &form.thrown)?))
    }
);
