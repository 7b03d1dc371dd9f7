//! The legal moves for one throw.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::iter::{FusedIterator, Take};
use core::ops::Deref;
use core::{array, slice};

use super::Move;
use crate::board::Step;

/// The legal moves for one throw: at most nine, stored inline. It is used as a slice.
///
/// The order is promised, so that a seeded program may pick by index: ascending by `from`, a
/// piece's move toward home before its lap, and the pass last. A move is forced when the list's
/// length is 1.
#[derive(Clone, Copy)]
pub struct MoveList {
    // `Position::legal_moves` writes these fields directly. With a `push(&mut self)`, the compiler
    // builds the list aside and then copies it, and that wide read waits for the narrow writes.
    pub(crate) moves: [Move; Self::CAPACITY],
    pub(crate) len: usize,
}

impl MoveList {
    /// The most moves that a list holds: four pieces with two moves each, and the pass.
    pub const CAPACITY: usize = 9;

    /// A list of no moves. The unused places hold `84-84`, not `Move::Pass`: a pass leaves its
    /// second byte undefined, so the compiler would fill them one byte at a time.
    pub(crate) const EMPTY: Self = Self {
        moves: [Move::Advance { from: Step::HOME, to: Step::HOME }; Self::CAPACITY],
        len: 0,
    };

    /// Keeps only the moves for which `keep` is true, in their order.
    ///
    /// ```
    /// use pachisi::{Move, Position, Throw};
    ///
    /// let mut moves = Position::new().legal_moves(Throw::Three);
    /// moves.retain(|&mv| mv != Move::Pass);
    /// assert_eq!(*moves, ["0-3".parse()?]);
    /// # Ok::<(), pachisi::ParseError>(())
    /// ```
    #[inline]
    pub fn retain(&mut self, mut keep: impl FnMut(&Move) -> bool) {
        let mut kept = Self::EMPTY;
        for mv in self.iter().filter(|mv| keep(mv)) {
            kept.moves[kept.len] = *mv;
            kept.len += 1;
        }
        *self = kept;
    }

    /// Validates a deserialized list: some position and throw must give these moves in this order.
    #[cfg(feature = "serde")]
    pub(crate) fn new(moves: &[Move]) -> Result<Self, &'static str> {
        use super::{Entry, Reach};

        let from = |mv: &Move| mv.steps().map(|(from, _)| from);
        let rank = |mv: &Move| (*mv == Move::Pass, from(mv), mv.is_lap());
        if !moves.is_sorted_by(|a, b| rank(a) < rank(b)) {
            return Err("the moves are out of order, or one is repeated");
        }
        let advances = moves.strip_suffix(&[Move::Pass]).unwrap_or(moves);
        if advances.chunk_by(|a, b| from(a) == from(b)).count() > 4 {
            return Err("the moves are of more than four pieces");
        }
        let could_give = |reach: Reach| {
            // A color with a free entry has no piece on the board.
            let is_possible = |(from, to): (Step, Step)| {
                reach.joins(from, to) && (from == Step::START || reach.entry != Entry::Free)
            };
            advances.iter().filter_map(|mv| mv.steps()).all(is_possible)
        };
        if !Reach::widest().any(could_give) {
            return Err("no single throw gives these moves");
        }
        let mut list = Self::EMPTY;
        list.moves[..moves.len()].copy_from_slice(moves);
        list.len = moves.len();
        Ok(list)
    }
}

impl Default for MoveList {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline(always)]
    fn deref(&self) -> &[Move] {
        &self.moves[..self.len]
    }
}

impl AsRef<[Move]> for MoveList {
    #[inline]
    fn as_ref(&self) -> &[Move] {
        self
    }
}

impl PartialEq for MoveList {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for MoveList {}

impl Hash for MoveList {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

impl fmt::Debug for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(f)
    }
}

impl IntoIterator for MoveList {
    type Item = Move;
    type IntoIter = MoveListIter;

    #[inline]
    fn into_iter(self) -> MoveListIter {
        MoveListIter(self.moves.into_iter().take(self.len))
    }
}

impl<'a> IntoIterator for &'a MoveList {
    type Item = &'a Move;
    type IntoIter = slice::Iter<'a, Move>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The moves of a [`MoveList`], by value.
#[derive(Clone, Debug)]
pub struct MoveListIter(Take<array::IntoIter<Move, { MoveList::CAPACITY }>>);

impl Iterator for MoveListIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }

    #[inline]
    fn nth(&mut self, n: usize) -> Option<Move> {
        self.0.nth(n)
    }

    #[inline]
    fn last(mut self) -> Option<Move> {
        self.next_back()
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }
}

impl DoubleEndedIterator for MoveListIter {
    #[inline]
    fn next_back(&mut self) -> Option<Move> {
        self.0.next_back()
    }

    #[inline]
    fn nth_back(&mut self, n: usize) -> Option<Move> {
        self.0.nth_back(n)
    }
}

impl ExactSizeIterator for MoveListIter {}

impl FusedIterator for MoveListIter {}
