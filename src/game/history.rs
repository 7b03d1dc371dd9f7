//! What has been played, and taking it back.

use core::iter::FusedIterator;
use core::slice;

use super::thrown::Thrown;
use super::{Ending, Game, GameError};
use crate::color::Color;
use crate::moves::{Effect, Move};
use crate::position::Position;
use crate::throw::{Cowries, Throw};

/// A move played, with the snapshot that undoes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Entry {
    pub(super) before: Position,
    pub(super) thrown: Thrown,
    pub(super) mv: Move,
}

const _: () = assert!(size_of::<Entry>() <= 40);

impl Entry {
    #[inline]
    const fn ply(&self) -> Ply {
        Ply {
            before: self.before,
            throw: self.thrown.throw(),
            played: self.mv,
        }
    }
}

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

/// The moves of a game's [`history`](Game::history). Its `len` and `nth` take constant time.
// A named type: an opaque one would keep the game borrowed to the end of the statement.
#[derive(Clone, Debug)]
#[must_use]
pub struct History<'a>(slice::Iter<'a, Entry>);

impl Iterator for History<'_> {
    type Item = Ply;

    #[inline]
    fn next(&mut self) -> Option<Ply> {
        self.0.next().map(Entry::ply)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Ply> {
        self.0.nth(n).map(Entry::ply)
    }

    #[inline]
    fn last(mut self) -> Option<Ply> {
        self.next_back()
    }
}

impl DoubleEndedIterator for History<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<Ply> {
        self.0.next_back().map(Entry::ply)
    }
}

impl ExactSizeIterator for History<'_> {}

impl FusedIterator for History<'_> {}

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
    #[inline]
    pub fn history(&self) -> History<'_> {
        History(self.history.iter())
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
