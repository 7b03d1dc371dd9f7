//! What a game waits for, and how it ends.

use core::fmt::{self, Write};

use super::Player;
use crate::color::{Color, Team};
use crate::text::Buffer;
use crate::throw::Throw;

/// What a [`Game`](crate::Game) waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// A throw is due.
    Throw {
        /// The color that throws.
        color: Color,
    },
    /// A move is due.
    Move {
        /// The color that moves.
        color: Color,
        /// What it has thrown.
        throw: Throw,
    },
    /// Nothing: the game has ended.
    Over(Outcome),
}

/// Who won a game, and how. There are no draws.
///
/// Its `Display` output, such as `red-green won: player 0 resigned`, is for people and may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    winner: Team,
    ending: Ending,
}

impl Outcome {
    /// Returns the team that won.
    #[must_use]
    pub const fn winner(self) -> Team {
        self.winner
    }

    /// Returns what ended the game.
    #[must_use]
    pub const fn ending(self) -> Ending {
        self.ending
    }

    /// Validates a deserialized outcome.
    #[cfg(feature = "serde")]
    pub(crate) fn new(winner: Team, ending: Ending) -> Result<Self, &'static str> {
        match ending {
            Ending::Timeout(loser) | Ending::Resignation(loser) if loser.team() == winner => {
                Err("the winner cannot be the team that resigned or ran out of time")
            }
            _ => Ok(Self { winner, ending }),
        }
    }

    #[inline]
    pub(crate) const fn all_home(winner: Team) -> Self {
        Self { winner, ending: Ending::AllHome }
    }

    pub(crate) const fn timeout(loser: Player) -> Self {
        Self { winner: loser.team().opponent(), ending: Ending::Timeout(loser) }
    }

    pub(crate) const fn resignation(loser: Player) -> Self {
        Self { winner: loser.team().opponent(), ending: Ending::Resignation(loser) }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Buffer::new();
        write!(text, "{} won: ", self.winner)?;
        match self.ending {
            Ending::AllHome => text.push_str("all its pieces are home"),
            Ending::Timeout(loser) => write!(text, "player {loser} ran out of time")?,
            Ending::Resignation(loser) => write!(text, "player {loser} resigned")?,
        }
        f.pad(&text)
    }
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The winners brought all eight pieces home.
    AllHome,
    /// This player ran out of time.
    Timeout(Player),
    /// This player resigned.
    Resignation(Player),
}
