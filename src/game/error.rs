//! Why a game refuses a call.

use super::{Game, Outcome, Player};
use crate::moves::IllegalMove;

/// Why a [`Game`] refused a call. The game is then as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The game has ended, in this way.
    #[error("the game is over: {} has won", .0.winner())]
    Over(Outcome),
    /// A move came before its throw.
    #[error("a throw is due, not a move")]
    ThrowIsDue,
    /// A throw came while the last one still waits for its move.
    #[error("a move is due, not a throw")]
    MoveIsDue,
    /// The move breaks a rule.
    #[error(transparent)]
    IllegalMove(#[from] IllegalMove),
    /// The game is [without dice](Game::without_dice).
    #[error("this game has no dice, so its throws must be supplied")]
    NoDice,
    /// The game holds [`Game::MAX_THROWS`] throws.
    #[error("the game has reached its limit of {} throws", Game::MAX_THROWS)]
    TooManyThrows,
    /// The game is at its start.
    #[error("there is no throw or move to undo")]
    NothingToUndo,
    /// This player belongs to a game of four, and two are playing.
    #[error("there is no player {} in a game of two", .0.index())]
    NoSuchPlayer(Player),
}
