//! Loading a save, by replaying it through the calls that any game is played with.

use alloc::vec::Vec;
use core::time::Duration;

use super::save::{Save, SavedThrow};
use crate::dice::Dice;
use crate::game::{Game, GameError, InvalidClock, TimeControl};
use crate::throw::Throw;

/// Why a save is refused. Serde keeps only the message. Entries count from 1.
#[derive(Debug, thiserror::Error)]
pub(super) enum LoadError {
    #[error("`seed` is missing, but the history holds a seeded throw (one without `*`)")]
    NoSeed,
    #[error("history entry {0}: {1}")]
    Refused(usize, GameError),
    #[error("history entry {0}: the throw is {1}, but the seed gives {2}")]
    WrongThrow(usize, Throw, Throw),
    #[error("history entry {0}: the throw has no move, which only the last one may lack")]
    NoMove(usize),
    #[error("clock: {0}")]
    Clock(#[from] InvalidClock),
    #[error("resigned: {0}")]
    Resigned(GameError),
}

pub(super) fn load(save: Save) -> Result<Game, LoadError> {
    let dice = save.seed.map(|seed| Dice::new(seed.0));
    let mut game = Game::begin(save.players, save.start, dice);
    for (number, saved) in (1..).zip(save.history.0) {
        replay(&mut game, number, saved)?;
    }

    let control = TimeControl {
        per_move: save.clock.per_move.map(|limit| limit.0),
        per_game: save.clock.per_game.map(|limit| limit.0),
    };
    let game_used: Vec<Duration> = save.clock.game_used.0.iter().map(|time| time.0).collect();
    let mut game = game.with_clock(control, save.clock.move_used.0, &game_used)?;
    if let Some(player) = save.resigned {
        game.resign(player).map_err(LoadError::Resigned)?;
    }
    Ok(game)
}

fn replay(game: &mut Game, number: usize, saved: SavedThrow) -> Result<(), LoadError> {
    let refused = |error: GameError| match error {
        GameError::NoDice => LoadError::NoSeed,
        GameError::MoveIsDue => LoadError::NoMove(number - 1),
        error => LoadError::Refused(number, error),
    };
    if saved.supplied {
        game.supply_throw(saved.throw).map_err(refused)?;
    } else {
        let seeded = game.throw().map_err(refused)?;
        if saved.throw != seeded {
            return Err(LoadError::WrongThrow(number, saved.throw, seeded));
        }
    }
    if let Some(mv) = saved.mv {
        game.play(mv).map_err(refused)?;
    }
    Ok(())
}
