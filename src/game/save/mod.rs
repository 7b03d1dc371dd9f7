//! The save format, which `format.md` describes to users, and writing it.

mod load;

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

use super::thrown::Thrown;
use super::{Ending, Game, Player, Players};
use crate::moves::Move;
use crate::text::{self, ParseError};
use crate::throw::Throw;
use crate::wire;

const VERSION: u32 = 1;

/// The keys of a save. Reading keeps texts as they are, to judge them once the version is known.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a saved game", deny_unknown_fields)]
struct Save<H> {
    #[serde(deserialize_with = "load::version")]
    version: u32,
    players: Players,
    start: String,
    seed: Option<String>,
    history: H,
    clock: SavedClock,
    resigned: Option<Player>,
}

#[derive(Serialize, Deserialize)]
#[serde(
    rename = "Clock",
    expecting = "a clock",
    rename_all = "kebab-case",
    deny_unknown_fields
)]
struct SavedClock {
    per_move: Option<String>,
    per_game: Option<String>,
    move_used: String,
    #[serde(deserialize_with = "load::game_used")]
    game_used: Vec<String>,
}

/// An entry of the history, such as `3 0-3`, `*25 pass` or `4`.
struct SavedEntry {
    supplied: bool,
    throw: Throw,
    mv: Option<Move>,
}

impl SavedEntry {
    fn new(thrown: Thrown, mv: Option<Move>) -> Self {
        Self {
            supplied: thrown.cowries().is_none(),
            throw: thrown.throw(),
            mv,
        }
    }
}

impl fmt::Display for SavedEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.supplied { "*" } else { "" }, self.throw)?;
        self.mv.map_or(Ok(()), |mv| write!(f, " {mv}"))
    }
}

impl FromStr for SavedEntry {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text::clean(text)?;
        let unmarked = text.strip_prefix('*');
        let mut parts = unmarked
            .unwrap_or(text)
            .trim_start()
            .splitn(2, char::is_whitespace);
        Ok(Self {
            supplied: unmarked.is_some(),
            throw: parts.next().unwrap_or_default().parse()?,
            mv: parts.next().map(str::parse).transpose()?,
        })
    }
}

impl Serialize for SavedEntry {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        sink.collect_str(self)
    }
}

/// The [save](Game#saving-and-loading), which gives away every future throw.
impl Serialize for Game {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        let played = self.history.iter();
        let played = played.map(|entry| SavedEntry::new(entry.thrown, Some(entry.mv)));
        let due = self.thrown.map(|thrown| SavedEntry::new(thrown, None));
        let clock = &self.clock;
        let game_used = clock.game_used[..self.players.count()].iter().copied();
        let save = Save {
            version: VERSION,
            players: self.players,
            start: self.start().to_string(),
            seed: self.seed().map(|seed| seed.to_string()),
            history: played.chain(due).collect::<Vec<_>>(),
            clock: SavedClock {
                per_move: clock.control.per_move.map(wire::write_duration),
                per_game: clock.control.per_game.map(wire::write_duration),
                move_used: wire::write_duration(clock.move_used),
                game_used: game_used.map(wire::write_duration).collect(),
            },
            resigned: self.outcome.and_then(|outcome| match outcome.ending() {
                Ending::Resignation(player) => Some(player),
                Ending::AllHome | Ending::Timeout(_) => None,
            }),
        };
        save.serialize(sink)
    }
}
