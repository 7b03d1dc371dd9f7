//! What has been played, and taking it back.

use core::num::NonZeroU8;

use super::{Ending, Game, GameError};
use crate::color::Color;
use crate::moves::{Effect, Move};
use crate::position::Position;
use crate::throw::{Cowries, Throw};

/// A throw and where it came from, in one byte so that it is written and read back whole.
///
/// The low six bits are the shells: for a supplied throw, any fall that is worth it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Thrown(NonZeroU8);

impl Thrown {
    const SEEDED: NonZeroU8 = NonZeroU8::new(0x40).unwrap();
    const SUPPLIED: NonZeroU8 = NonZeroU8::new(0x80).unwrap();

    #[inline(always)]
    pub(super) fn seeded(cowries: Cowries) -> Self {
        Self(Self::SEEDED | cowries.bits())
    }

    #[inline]
    pub(super) fn supplied(throw: Throw) -> Self {
        Self(Self::SUPPLIED | ((1 << throw.mouths_up()) - 1))
    }

    #[inline(always)]
    pub(super) const fn throw(self) -> Throw {
        Cowries::from_bits(self.0.get()).throw()
    }

    /// `None` if the throw was supplied.
    pub(super) fn cowries(self) -> Option<Cowries> {
        (self.0 < Self::SUPPLIED).then_some(Cowries::from_bits(self.0.get()))
    }
}

/// A move played, with the snapshot that undoes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Entry {
    pub(super) before: Position,
    pub(super) thrown: Thrown,
    pub(super) mv: Move,
}

const _: () = assert!(size_of::<Entry>() <= 40);

/// A throw and the move that was played with it, from a game's [`history`](Game::history).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ply {
    before: Position,
    throw: Throw,
    played: Move,
}

impl Ply {
    /// The position before the move.
    #[must_use]
    pub const fn before(&self) -> Position {
        self.before
    }

    /// The position after the move.
    #[must_use]
    pub fn after(&self) -> Position {
        let mut position = self.before;
        position.play_unchecked(self.throw, self.played);
        position
    }

    /// The color that threw and moved.
    #[must_use]
    pub const fn color(&self) -> Color {
        self.before.turn()
    }

    /// What it threw.
    #[must_use]
    pub const fn throw(&self) -> Throw {
        self.throw
    }

    /// The move that it played.
    #[must_use]
    pub const fn played(&self) -> Move {
        self.played
    }

    /// What the move did.
    #[must_use]
    pub fn effect(&self) -> Effect {
        self.before().play_unchecked(self.throw, self.played)
    }
}

impl Game {
    /// The position that the game began with.
    #[must_use]
    pub fn start(&self) -> &Position {
        let first = self.history.first();
        first.map_or(&self.position, |entry| &entry.before)
    }

    /// The moves played, oldest first. A throw whose move is still due is in the
    /// [`phase`](Self::phase) instead.
    ///
    /// ```
    /// use pachisi::{Game, Players};
    ///
    /// let mut game = Game::new(Players::Two, 42);
    /// game.throw()?;
    /// game.play("0-3".parse()?)?;
    /// let ply = game.history().next_back().unwrap();
    /// assert_eq!(format!("{} {} {}", ply.color(), ply.throw(), ply.played()), "yellow 3 0-3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn history(&self) -> impl ExactSizeIterator<Item = Ply> + DoubleEndedIterator + Clone {
        self.history.iter().map(|entry| Ply {
            before: entry.before,
            throw: entry.thrown.throw(),
            played: entry.mv,
        })
    }

    /// How the shells of the last throw fell, whether or not its move has been played.
    ///
    /// `None` before the first throw, or if the last one was supplied.
    #[must_use]
    pub fn cowries(&self) -> Option<Cowries> {
        let last = || self.history.last().map(|entry| entry.thrown);
        self.thrown.or_else(last)?.cowries()
    }

    /// Takes back the last throw or move, in constant time.
    ///
    /// Taking back a throw rewinds the dice, so the same throw comes again. Taking back a move,
    /// even the winning one, leaves its throw standing and starts the move's time afresh. No game
    /// time is given back. Since an undo shows the next throw and renews the move's time, a server
    /// should allow it only when the other team agrees.
    ///
    /// ```
    /// use pachisi::{Game, Move, Players};
    ///
    /// let mut game = Game::new(Players::Two, 42);
    /// game.throw()?;
    /// game.play(Move::Pass)?;
    /// game.undo()?; // the move
    /// game.undo()?; // the throw
    /// assert_eq!(game, Game::new(Players::Two, 42));
    /// # Ok::<(), pachisi::GameError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// At the start of the game, and after a timeout or a resignation.
    pub fn undo(&mut self) -> Result<(), GameError> {
        if let Some(outcome) = self.outcome.filter(|end| end.ending() != Ending::AllHome) {
            return Err(GameError::Over(outcome));
        }
        if let Some(thrown) = self.thrown.take() {
            if let (Some(_), Some(dice)) = (thrown.cowries(), &mut self.dice) {
                dice.rewind();
            }
        } else {
            let entry = self.history.pop().ok_or(GameError::NothingToUndo)?;
            self.position = entry.before;
            self.thrown = Some(entry.thrown);
            self.outcome = None;
            self.clock.start_move();
        }
        Ok(())
    }
}
