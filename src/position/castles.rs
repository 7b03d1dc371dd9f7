//! Who holds each castle, kept up to date in one word.

use crate::board::Step;

/// The twelve castles as the mover sees them.
///
/// Each has five bits holding 15 + enemies - friends. Teams never share a square, so that is at
/// least 16, and its top bit is set, exactly when an enemy holds the castle. The three castles from
/// one tip to the next fill 16 bits, so a quarter turn of the board is a rotation of the word.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Castles(u64);

/// Some castles, as the top bits of their counts.
#[derive(Clone, Copy)]
pub(super) struct CastleSet(u64);

/// A count of one for every castle.
const EACH: u64 = 0x0421_0421_0421_0421;

/// For each step's code, a count of one for its castle, or 0 where there is none.
static UNITS: [u64; 256] = {
    let mut units = [0; 256];
    let mut number = 0;
    while let Some(step) = Step::new(number) {
        if let Some((tip, nth)) = step.castle() {
            units[step.code() as usize] = 1 << (16 * tip + 5 * nth);
        }
        number += 1;
    }
    units
};

impl Castles {
    pub(super) const EMPTY: Self = Self(15 * EACH);

    /// After one of the mover's pieces has gone from one code to another.
    #[inline(always)]
    pub(super) fn moved(self, from: u8, to: u8) -> Self {
        Self(self.0 + UNITS[usize::from(from)] - UNITS[usize::from(to)])
    }

    /// As the next color sees them: a quarter turn on, with friends and enemies changing places.
    #[inline(always)]
    pub(super) const fn turned(self) -> Self {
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
    pub(super) const fn at(code: u8) -> Self {
        Self(16 * UNITS[code as usize])
    }

    #[inline(always)]
    pub(super) const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
