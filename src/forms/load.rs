//! Loading a save, by replaying it through the calls that any game is played with.

use alloc::vec::Vec;
use core::time::Duration;

use serde::Deserializer;
use serde::de::Error;

use super::deserialize;
use super::read::{Key, Later, Read};
use super::save::{Save, SavedClock, SavedThrow};
use super::scalars::Seconds;
use crate::dice::Dice;
use crate::game::{BuildError, Game, GameError, TimeControl};
use crate::position::ParsePositionError;
use crate::text::ParseError;
use crate::throw::Throw;

/// Why a save is refused. Serde keeps only the message.
#[derive(Debug, thiserror::Error)]
enum LoadError {
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error("start: {0}")]
    Start(#[from] ParsePositionError),
    #[error("`seed` is missing, but the history holds a seeded throw (one without `*`)")]
    NoSeed,
    #[error("history entry {0}: {1}")]
    History(usize, ReplayError),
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
enum ReplayError {
    #[error(transparent)]
    Text(#[from] ParseError),
    #[error(transparent)]
    Refused(#[from] GameError),
    #[error("the throw is {saved}, but the seed gives {seeded}")]
    WrongThrow { saved: Throw, seeded: Throw },
    #[error("the throw has no move, which only the last one may lack")]
    NoMove,
}

deserialize!(
    /// Replays and validates a [save](Game#saving-and-loading).
    Game,
);

impl Read for Game {
    fn read<'de, D: Deserializer<'de>>(source: D, key: Key) -> Result<Self, D::Error> {
        load(Save::read(source, key)?).map_err(D::Error::custom)
    }
}

fn load(save: Save) -> Result<Game, LoadError> {
    let seed = save.seed.map(|seed| seed.0).transpose()?;
    let dice = seed.map(|seed| Dice::new(seed.0));
    let mut game = Game::begin(save.players, save.start.0?, dice);

    for (index, saved) in save.history.items().enumerate() {
        if game.thrown.is_some() {
            return Err(LoadError::History(index, ReplayError::NoMove));
        }
        replay(&mut game, saved).map_err(|error| match error {
            ReplayError::Refused(GameError::NoDice) => LoadError::NoSeed,
            error => LoadError::History(index + 1, error),
        })?;
    }

    set_clock(&mut game, save.clock)?;
    if let Some(player) = save.resigned {
        game.resign(player)?;
    }
    Ok(game)
}

fn replay(game: &mut Game, saved: Result<SavedThrow, ParseError>) -> Result<(), ReplayError> {
    let saved = saved?;
    if saved.supplied {
        game.supply_throw(saved.throw)?;
    } else {
        let seeded = game.throw()?;
        if saved.throw != seeded {
            let saved = saved.throw;
            return Err(ReplayError::WrongThrow { saved, seeded });
        }
    }
    if let Some(mv) = saved.mv {
        game.play(mv)?;
    }
    Ok(())
}

fn set_clock(game: &mut Game, saved: SavedClock) -> Result<(), LoadError> {
    let limit = |saved: Option<Later<Seconds>>| saved.map(|it| it.0.map(|it| it.0)).transpose();
    let control = TimeControl {
        per_move: limit(saved.per_move)?,
        per_game: limit(saved.per_game)?,
    };
    game.clock.control = control.validated()?;
    let game_used: Vec<Seconds> = saved.game_used.items().collect::<Result<_, _>>()?;
    if game_used.len() != game.players().count() {
        return Err(LoadError::TimesPerPlayer(game.players().count()));
    }
    let within = |key, Seconds(time), limit: Option<Duration>| {
        let is_within = time <= limit.unwrap_or_default();
        is_within.then_some(time).ok_or(LoadError::AboveLimit(key))
    };
    game.clock.move_used = within("move-used", saved.move_used.0?, control.per_move)?;
    for (used, time) in game.clock.game_used.iter_mut().zip(game_used) {
        *used = within("game-used", time, control.per_game)?;
    }
    for player in game.players().iter() {
        if game.time_left(player) == Some(Duration::ZERO) && game.player() != Some(player) {
            return Err(LoadError::IdleTimeout(player.index()));
        }
    }
    // A timeout is not stored: a time equal to its limit implies it, and this call finds that.
    game.elapse(Duration::ZERO);
    Ok(())
}
