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
    /// A throw came while the previous one still waits for its move.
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
    #[error("there is no player {0} in a game of two")]
    NoSuchPlayer(Player),
    /// An [`Event::Throw`](crate::Event::Throw) names other shells than the game's dice would give.
    /// It does not tell the right ones, which are a future throw.
    #[error("the shells are not those that this game's dice would throw")]
    WrongCowries,
}

impl GameError {
    /// Returns a short name for the reason, for a server to send or an interface to translate.
    ///
    /// A message's wording may change between releases, but a code never does. It is the variant's
    /// name in lower case with hyphens, such as `throw-is-due`, with two exceptions: `Over` is
    /// `game-over`, and an illegal move has [its own code](IllegalMove::code).
    ///
    /// ```
    /// use pachisi::{Game, Move, Players};
    ///
    /// let error = Game::new(Players::Two, 42).play(Move::Pass).unwrap_err();
    /// assert_eq!(error.code(), "throw-is-due");
    /// ```
    #[must_use]
    pub const fn code(self) -> &'static str {
        match self {
            Self::Over(_) => IllegalMove::GameOver.code(),
            Self::ThrowIsDue => "throw-is-due",
            Self::MoveIsDue => "move-is-due",
            Self::IllegalMove(reason) => reason.code(),
            Self::NoDice => "no-dice",
            Self::TooManyThrows => "too-many-throws",
            Self::NothingToUndo => "nothing-to-undo",
            Self::NoSuchPlayer(_) => "no-such-player",
            Self::WrongCowries => "wrong-cowries",
        }
    }
}
