//! The save format, which `format.md` describes to users, and writing it.

use alloc::format;
use alloc::string::ToString;
use core::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::list::List;
use super::load::load;
use super::strings::{self, GameUsed, MoveUsed, PerGame, PerMove, Seed};
use crate::game::{Ending, Event, Game, Player, Players};
use crate::moves::Move;
use crate::position::Position;
use crate::text::{self, Buffer, ParseError, Scanner};
use crate::throw::Throw;

impl_serde!(
    /// The [save](Game#saving-and-loading), which gives away every future throw. Loading replays
    /// and validates it.
    Game as Save,
    save,
    |save| load(save).map_err(|error| error.to_string()),
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", expecting = "a saved game", deny_unknown_fields)]
pub(super) struct Save {
    version: Version,
    pub(super) players: Players,
    #[serde(deserialize_with = "read_start")]
    pub(super) start: Position,
    pub(super) seed: Option<Seed>,
    pub(super) history: List<SavedThrow, { Game::MAX_THROWS }>,
    pub(super) clock: SavedClock,
    pub(super) resigned: Option<Player>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Clock", expecting = "a clock")]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct SavedClock {
    pub(super) per_move: Option<PerMove>,
    pub(super) per_game: Option<PerGame>,
    pub(super) move_used: MoveUsed,
    pub(super) game_used: List<GameUsed, { Players::Four.count() }>,
}

fn read_start<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
    strings::read(deserializer, "start", |text| {
        text.parse().map_err(|error| format!("start: {error}"))
    })
}

/// The version of the format. Any other is refused as soon as it is read.
struct Version;

impl_serde!(Version as u32, |_| 1, |number| match number {
    1 => Ok(Version),
    _ => Err(format!("unknown save version {number}: this release reads version 1")),
});

/// A throw of the history with its move, such as `3 0-3`, `*25 pass` or `4`.
pub(super) struct SavedThrow {
    pub(super) supplied: bool,
    pub(super) throw: Throw,
    pub(super) mv: Option<Move>,
}

impl SavedThrow {
    fn write<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut text = Buffer::new();
        if self.supplied {
            text.push('*');
        }
        text::push_number(&mut text, self.throw.steps());
        if let Some(mv) = self.mv {
            text.push(' ');
            mv.write_to(&mut text);
        }
        serializer.serialize_str(&text)
    }
}

impl FromStr for SavedThrow {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut scanner = Scanner::new(text::clean(text)?);
        let supplied = scanner.skip(b'*');
        scanner.skip_space();
        let throw = scanner.word(&[]).parse()?;
        let mv = match scanner.rest() {
            "" => None,
            mv => Some(mv.parse()?),
        };
        Ok(Self { supplied, throw, mv })
    }
}

impl_serde!(SavedThrow, SavedThrow::write, |deserializer| {
    strings::read(deserializer, "a history entry", str::parse)
});

fn save(game: &Game) -> Save {
    let entry = |supplied: bool, throw: Throw, mv: Option<Move>| SavedThrow { supplied, throw, mv };
    let played = game.history();
    let played = played.map(|ply| entry(ply.cowries().is_none(), ply.throw(), Some(ply.played())));
    let unplayed = match game.last_event() {
        Some(Event::Throw(cowries)) => Some(entry(false, cowries.throw(), None)),
        Some(Event::Supply(throw)) => Some(entry(true, throw, None)),
        _ => None,
    };
    let (move_used, game_used) = game.time_used();
    Save {
        version: Version,
        players: game.players(),
        start: *game.start(),
        seed: game.seed().map(Seed),
        history: List(played.chain(unplayed).collect()),
        clock: SavedClock {
            per_move: game.time_control().per_move().map(PerMove),
            per_game: game.time_control().per_game().map(PerGame),
            move_used: MoveUsed(move_used),
            game_used: List(game_used.iter().copied().map(GameUsed).collect()),
        },
        resigned: game.outcome().and_then(|outcome| match outcome.ending() {
            Ending::Resignation(player) => Some(player),
            Ending::AllHome | Ending::Timeout(_) => None,
        }),
    }
}
