//! Steps and squares as the lanes hold them.
//!
//! A lane counts a step from its color's own tip, in a signed byte. A *square* is a square of the
//! loop, counted from 0 at the mover's tip. So on the loop, a mover's step is also its square.
//!
//! | In the rulebook | 0 | 1 to 7 | 8 to 75 | 76 | 77 to 83 | 84 |
//! |---|---|---|---|---|---|---|
//! | In a lane | -8 | -7 to -1 | 0 to 67 | 68 | 69 to 75 | 76 |
//!
//! Comments name steps as the rulebook does.

use fearless_simd::prelude::*;

use super::vector::{Lanes, Mask, Vector};
use crate::board::{self, CASTLES, FIRST_TIP, LOOP, QUARTER, Step};

pub(super) const START: u8 = to_lane(Step::START);
pub(super) const LAST_TIP: u8 = to_lane(Step::ALL[board::LAST_TIP as usize]);
pub(super) const DOORSTEP: u8 = to_lane(Step::DOORSTEP);
pub(super) const HOME: u8 = to_lane(Step::HOME);

#[inline(always)]
pub(super) const fn to_lane(step: Step) -> u8 {
    step.get().wrapping_sub(FIRST_TIP)
}

#[inline(always)]
pub(super) const fn from_lane(byte: u8) -> Step {
    Step::ALL[byte.wrapping_add(FIRST_TIP) as usize]
}

#[inline(always)]
pub(super) fn is_off_loop<S: Simd>(step: Vector<S>) -> Mask<S> {
    step.outside_zero_to(LAST_TIP)
}

/// The square of a mover's step. Past step 76 it is the square of the lap. Steps 1 to 7 give 181 to
/// 187, which are no squares.
#[inline(always)]
pub(super) fn square<S: Simd>(step: Vector<S>) -> Vector<S> {
    step.wrap(LOOP)
}

/// The square of an enemy's step, where the enemy's own tip is the square `tip`.
///
/// Past the loop it is 255. Before the loop it is 187: read as unsigned, such a step is 248 or
/// more, so the sum stops at 255. Neither is a square or counts as a castle.
#[inline(always)]
pub(super) fn enemy_square<S: Simd>(step: Vector<S>, tip: Vector<S>) -> Vector<S> {
    step.saturating_add(tip).wrap(LOOP) | Vector::<S>::ones(step.above(LAST_TIP))
}

/// Where a square is a castle. For most bytes that are no square, the answer means nothing.
#[inline(always)]
pub(super) fn is_castle<S: Simd>(square: Vector<S>) -> Mask<S> {
    // A square's low four bits tell which castle it could be: those of 21 and 37 are 5, where the
    // table has 21. Only the castles 0 and 64 share an entry, so both are compared as 0.
    const BY_LOW_BITS: [u8; 16] = {
        let (mut table, mut nth) = ([u8::MAX; 16], 0);
        while nth < 4 * CASTLES.len() {
            let castle = QUARTER * (nth / CASTLES.len()) as u8 + CASTLES[nth % CASTLES.len()];
            table[castle as usize % 16] = castle % 64;
            nth += 1;
        }
        table
    };
    if !square.is_sse2() {
        return (square & 15).look_up(BY_LOW_BITS).simd_eq(square & 63);
    }
    let past_tip = square.wrap(2 * QUARTER).wrap(QUARTER);
    let [first, second, third] = CASTLES;
    past_tip.simd_eq(first) | past_tip.simd_eq(second) | past_tip.simd_eq(third)
}
