//! Who holds each castle, kept up to date in one word.

use crate::board::{Code, Step};

/// The twelve castles as the mover sees them.
///
/// Each castle has a five-bit count: 15, plus its enemies, minus its friends. So it is 15 when
/// empty, 13 with two friends and 16 with one enemy. Teams never share a square, so the top bit
/// (16) is set exactly when an enemy holds the castle. The three castles of each quarter of the
/// loop take 16 bits, so rotating the word by 16 rotates the board by a quarter.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Castles(u64);

/// Some castles, as the top bits of their counts.
#[derive(Clone, Copy)]
pub(super) struct CastleSet(u64);

/// A count of one for every castle.
const EACH: u64 = 0x0421_0421_0421_0421;

/// For each step's code, a count of one for its castle, or 0 where there is none.
static UNITS: [u64; Code::TABLE] = {
    let mut units = [0; Code::TABLE];
    let mut number = 0;
    while let Some(step) = Step::new(number) {
        if let Some((quarter, nth)) = step.castle() {
            units[step.code().index()] = 1 << (16 * quarter + 5 * nth);
        }
        number += 1;
    }
    units
};

impl Castles {
    pub(super) const EMPTY: Self = Self(15 * EACH);

    /// The counts after one of the mover's pieces has gone from `from` to `to`.
    #[inline(always)]
    pub(super) fn moved(self, from: Code, to: Code) -> Self {
        Self(self.0 + UNITS[from.index()] - UNITS[to.index()])
    }

    /// As the next color sees them: rotated by a quarter, with friends and enemies changing places.
    /// Taking each count from 30 does that: two friends (13) become two enemies (17).
    #[inline(always)]
    pub(super) const fn seen_by_next(self) -> Self {
        Self(30 * EACH - self.0.rotate_right(16))
    }

    /// Whether an enemy holds any of `castles`.
    #[inline(always)]
    pub(super) const fn enemy_holds(self, castles: CastleSet) -> bool {
        self.0 & castles.0 != 0
    }
}

impl CastleSet {
    pub(super) const NONE: Self = Self(0);

    /// The castle on the mover's step with this code, if there is one.
    #[inline(always)]
    pub(super) const fn at(code: Code) -> Self {
        Self(16 * UNITS[code.index()])
    }

    #[inline(always)]
    pub(super) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
