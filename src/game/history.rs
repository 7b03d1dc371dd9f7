//! What has been played, and taking it back.

use core::iter::FusedIterator;
use core::slice;

use super::{Ending, Game, GameError, Ply, Record};
use crate::position::Position;
use crate::throw::Cowries;

/// The moves of a game's [`history`](Game::history). Counting them, and skipping any number from
/// either end, take constant time.
// With `impl Iterator` instead, the compiler would assume a destructor, and keep the game borrowed
// to the end of the statement.
#[derive(Clone, Debug)]
#[must_use]
pub struct History<'a>(slice::Iter<'a, Record>);

// The default methods would call `next` for each move that they count or skip, so these forward to
// the slice's.
impl Iterator for History<'_> {
    type Item = Ply;

    #[inline]
    fn next(&mut self) -> Option<Ply> {
        self.0.next().copied().map(Ply)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Ply> {
        self.0.nth(n).copied().map(Ply)
    }

    #[inline]
    fn last(mut self) -> Option<Ply> {
        self.next_back()
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }

    #[inline]
    fn fold<B, F: FnMut(B, Ply) -> B>(self, init: B, f: F) -> B {
        self.0.copied().map(Ply).fold(init, f)
    }
}

impl DoubleEndedIterator for History<'_> {
    #[inline]
    fn next_back(&mut self) -> Option<Ply> {
        self.0.next_back().copied().map(Ply)
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<Ply> {
        self.0.nth_back(n).copied().map(Ply)
    }

    #[inline]
    fn rfold<B, F: FnMut(B, Ply) -> B>(self, init: B, f: F) -> B {
        self.0.copied().map(Ply).rfold(init, f)
    }
}

impl ExactSizeIterator for History<'_> {}

impl FusedIterator for History<'_> {}

impl Game {
    /// Returns the position that the game began with.
    #[must_use]
    pub fn start(&self) -> &Position {
        let first = self.history.first();
        first.map_or(&self.position, |record| &record.before)
    }

    /// Lists the moves played, oldest first. A throw whose move is still due is in the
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

    /// Returns the shells of the latest throw, whether or not its move has been played.
    ///
    /// `None` before the first throw, or if the latest one was supplied.
    #[must_use]
    pub fn cowries(&self) -> Option<Cowries> {
        let played = || self.history.last().map(|record| record.thrown);
        self.thrown.or_else(played)?.cowries()
    }

    /// Takes back the latest throw or move, in constant time.
    ///
    /// Taking back a throw rewinds the dice, so the same throw comes again. Taking back a move,
    /// even the winning one, keeps its throw and restarts the move's time. No game
    /// time is given back. To redo, see [`last_event`](Self::last_event).
    ///
    /// A server should allow a [takeback](crate::guides::servers#a-takeback) only when the other
    /// team agrees. If it undoes a throw, which the players have seen, it should then call
    /// [`with_dice`](Self::with_dice).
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
        self.check_undo()?;
        if let Some(thrown) = self.thrown.take() {
            if let (Some(_), Some(dice)) = (thrown.cowries(), &mut self.dice) {
                dice.rewind();
            }
        } else if let Some(record) = self.history.pop() {
            self.position = record.before;
            self.thrown = Some(record.thrown);
            self.outcome = None;
            self.clock.start_move();
        }
        Ok(())
    }

    pub(crate) fn check_undo(&self) -> Result<(), GameError> {
        if let Some(outcome) = self.outcome.filter(|end| end.ending() != Ending::AllHome) {
            Err(GameError::Over(outcome))
        } else if self.thrown.is_none() && self.history.is_empty() {
            Err(GameError::NothingToUndo)
        } else {
            Ok(())
        }
    }
}
