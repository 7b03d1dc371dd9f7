//! Loading a save, by replaying it through the calls that any game is played with.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::{Save, SavedClock, SavedEntry, VERSION};
use crate::dice::Dice;
use crate::game::{BuildError, Game, GameError, Players, TimeControl};
use crate::position::ParsePositionError;
use crate::text::ParseError;
use crate::throw::Throw;
use crate::wire::{self, ReadNumber, ReadTexts};

/// Why a save is refused. Serde keeps only the message.
#[derive(Debug, thiserror::Error)]
enum LoadError {
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error("start: {0}")]
    Start(#[from] ParsePositionError),
    #[error("history entry {0}: {1}")]
    Entry(usize, EntryError),
    #[error("clock: {0}")]
    Limit(#[from] BuildError),
    #[error("clock: game-used must have one time for each of the {0} players")]
    TimesPerPlayer(usize),
    #[error("clock: {0} is above its limit, or is not zero where no limit is set")]
    AboveLimit(&'static str),
    #[error("clock: player {0} has used up a time limit, but is not the one to act")]
    IdleTimeout(usize),
    #[error("resigned: {0}")]
    Resigned(#[from] GameError),
}

#[derive(Debug, thiserror::Error)]
enum EntryError {
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error(transparent)]
    Refused(#[from] GameError),
    #[error("the throw is {saved}, but the seed gives {seeded}")]
    WrongThrow { saved: Throw, seeded: Throw },
    #[error("the throw has no move, which only the last one may lack")]
    NoMove,
}

/// The entries of a history, up to the first that is not notation.
#[derive(Default)]
struct Entries {
    read: Vec<SavedEntry>,
    unreadable: Option<ParseError>,
}

impl<'de> Deserialize<'de> for Entries {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let mut entries = Self::default();
        source.deserialize_seq(ReadTexts {
            key: "history",
            limit: Game::MAX_THROWS,
            read: |text: &str| {
                if entries.unreadable.is_none() {
                    match text.parse() {
                        Ok(entry) => entries.read.push(entry),
                        Err(error) => entries.unreadable = Some(error),
                    }
                }
            },
        })?;
        Ok(entries)
    }
}

pub(super) fn game_used<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<String>, D::Error> {
    let mut times = Vec::new();
    source.deserialize_seq(ReadTexts {
        key: "game-used",
        limit: Players::Four.count(),
        read: |text: &str| times.push(text.into()),
    })?;
    Ok(times)
}

pub(super) fn version<'de, D: Deserializer<'de>>(source: D) -> Result<u32, D::Error> {
    let number = ReadNumber {
        what: "a version number",
        read: Some,
    };
    match source.deserialize_u32(number)? {
        known if known == u64::from(VERSION) => Ok(VERSION),
        other => Err(D::Error::custom(format_args!(
            "unknown save version {other}: this release reads version {VERSION}"
        ))),
    }
}

/// Replays and validates a [save](Game#saving-and-loading).
impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let save = Save::deserialize(source).map_err(|error| wire::tame(hint_at_version(error)))?;
        load(save).map_err(D::Error::custom)
    }
}

/// Adds the likely cause to serde's error for an unknown key, which only its wording tells apart.
fn hint_at_version<E: Error>(error: E) -> E {
    let message = error.to_string();
    if message.starts_with("unknown field") {
        E::custom(format_args!(
            "the save may be of a newer version: {message}"
        ))
    } else {
        error
    }
}

fn load(save: Save<Entries>) -> Result<Game, LoadError> {
    let seed = save.seed.map(|seed| wire::read_u64("seed", &seed));
    let dice = seed.transpose()?.map(Dice::new);
    let mut game = Game::begin(save.players, save.start.parse()?, dice);

    let Entries { read, unreadable } = save.history;
    let entries = read.into_iter().map(Ok).chain(unreadable.map(Err));
    for (index, entry) in entries.enumerate() {
        if game.thrown.is_some() {
            return Err(LoadError::Entry(index, EntryError::NoMove));
        }
        replay(&mut game, entry).map_err(|error| LoadError::Entry(index + 1, error))?;
    }

    set_clock(&mut game, save.clock)?;
    if let Some(player) = save.resigned {
        game.resign(player)?;
    }
    Ok(game)
}

fn replay(game: &mut Game, entry: Result<SavedEntry, ParseError>) -> Result<(), EntryError> {
    let entry = entry?;
    if entry.supplied {
        game.supply_throw(entry.throw)?;
    } else {
        let (saved, seeded) = (entry.throw, game.throw()?);
        if saved != seeded {
            return Err(EntryError::WrongThrow { saved, seeded });
        }
    }
    if let Some(mv) = entry.mv {
        game.play(mv)?;
    }
    Ok(())
}

fn set_clock(game: &mut Game, saved: SavedClock) -> Result<(), LoadError> {
    let control = TimeControl {
        per_move: wire::read_limit("per-move", saved.per_move)?,
        per_game: wire::read_limit("per-game", saved.per_game)?,
    };
    game.clock.control = control.validated()?;
    if saved.game_used.len() != game.players.count() {
        return Err(LoadError::TimesPerPlayer(game.players.count()));
    }
    let used = |key, text: &str, limit: Option<Duration>| match wire::read_duration(key, text)? {
        time if time > limit.unwrap_or_default() => Err(LoadError::AboveLimit(key)),
        time => Ok(time),
    };
    game.clock.move_used = used("move-used", &saved.move_used, control.per_move)?;
    for (time, text) in game.clock.game_used.iter_mut().zip(&saved.game_used) {
        *time = used("game-used", text, control.per_game)?;
    }
    for player in game.players.iter() {
        if game.time_left(player) == Some(Duration::ZERO) && game.player() != Some(player) {
            return Err(LoadError::IdleTimeout(player.index()));
        }
    }
    // A limit that is used up is the timeout.
    game.elapse(Duration::ZERO);
    Ok(())
}
