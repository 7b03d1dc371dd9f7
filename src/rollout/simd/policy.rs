//! The policies once more, for every lane at once.

use fearless_simd::prelude::*;

use super::board::{LAST_TIP, START, is_castle, is_off_loop};
use super::rules::{Legal, Offer};
use super::vector::{Lanes, Mask, Vector, any};
use crate::board::LOOP;
use crate::rollout::Policy;

/// The move of each game.
pub(super) struct Choice<S: Simd> {
    /// Where each piece is the one that moves. Where none is, the color passes.
    pub(super) piece: [Mask<S>; 4],
    /// Where any piece moves.
    pub(super) moved: Mask<S>,
    /// The step that it lands on.
    pub(super) to: Vector<S>,
}

impl<S: Simd> Choice<S> {
    /// The same pieces, which take another lap where `is_lap` is true.
    #[inline(always)]
    fn lapping(mut self, is_lap: Mask<S>) -> Self {
        self.to -= self.to.filled_with(LOOP).only(is_lap);
        self
    }
}

/// `Policy::choose`, with the high and the low byte of each pick.
#[inline(always)]
pub(super) fn choose<S: Simd>(policy: Policy, legal: &Legal<S>, pick: [Vector<S>; 2]) -> Choice<S> {
    match policy {
        Policy::Uniform => uniform(legal, pick),
        Policy::Sensible => sensible(legal, pick),
    }
}

#[inline(always)]
fn uniform<S: Simd>(legal: &Legal<S>, pick: [Vector<S>; 2]) -> Choice<S> {
    // A piece that has both moves lists the inward one first, and its onward one is the lap.
    let inward = each!(i => legal.pieces[i].inward);
    let onward = each!(i => legal.pieces[i].onward);
    let (choice, is_inward) = select(legal, inward, onward, legal.pass, pick);
    let passes_tip = choice.to.above(LAST_TIP);
    choice.lapping(passes_tip & !is_inward)
}

#[inline(always)]
fn sensible<S: Simd>(legal: &Legal<S>, pick: [Vector<S>; 2]) -> Choice<S> {
    let pieces = &legal.pieces;

    // Tests 1 and 2: toward home if any piece can, else the pass, else laps. That leaves each piece
    // at most one move.
    let passes_tip = each!(i => pieces[i].to.above(LAST_TIP));
    let homeward = each!(i => pieces[i].inward | (pieces[i].onward & !passes_tip[i]));
    let is_lap = !any(homeward) & !legal.pass;

    // Tests 3 to 6 give each move a rank: 16 for a capture, 8 for an entry, 4 for a safe landing,
    // and 2 for leaving an unsafe step or else 1. A test outweighs all later ones together, so the
    // moves of the best rank are those that the tests keep. A piece with no move has rank 0.
    let ranks = each!(i => {
        let Offer { from, to, meets_enemy, meets_castle, onward, .. } = pieces[i];
        let lands_off_loop = is_off_loop::<S>(to) & !is_lap;
        // Step 76 is a castle, so it may count as off the loop.
        let was_safe = from.outside_zero_to(LAST_TIP - 1) | is_castle::<S>(from);
        let lands_safe = lands_off_loop | meets_castle;
        let mut rank = lands_safe.select(from.filled_with(4), from.filled_with(16).only(meets_enemy));
        if i == 0 {
            rank += from.filled_with(8).only(from.simd_eq(START));
        }
        rank += from.filled_with(2) + Vector::<S>::ones(was_safe);
        rank.only(homeward[i] | (onward & is_lap))
    });
    let best = ranks[0].max(ranks[1]).max(ranks[2].max(ranks[3])).max(1);
    let kept = each!(i => ranks[i].simd_eq(best));
    // Where no move is kept, the list is empty, and that selects the pass.
    let never = SimdMask::splat(best.token(), false);
    let (choice, _) = select(legal, kept, [never; 4], never, pick);
    choice.lapping(is_lap)
}

/// The move that the pick selects from a list that has, piece by piece, its `first` and its
/// `second` move, and then the pass. Also tells where it is a first move.
#[inline(always)]
fn select<S: Simd>(
    legal: &Legal<S>,
    first: [Mask<S>; 4],
    second: [Mask<S>; 4],
    pass: Mask<S>,
    pick: [Vector<S>; 2],
) -> (Choice<S>, Mask<S>) {
    // The length of the list after each piece's first move, and after its second.
    let mut len = Vector::<S>::splat(pass.token(), 0);
    let lens = each!(i => {
        let middle = len.count(first[i]);
        len = middle.count(second[i]);
        (middle, len)
    });
    let index = scale::<S>(pick, len.count(pass));

    // The piece that moves is the first to bring the list beyond the index. With the lengths
    // 1, 3, 3 and 4 after each piece, the indices 1 and 2 are the second piece's, and 4 is the
    // pass.
    let beyond = each!(i => lens[i].1.above(index));
    let to = first_where::<S>(beyond, each!(i => legal.pieces[i].to));
    let is_first = first_where::<S>(beyond, each!(i => lens[i].0)).above(index);
    let piece =
        each!(i => if i == 0 { beyond[0] } else { beyond[i] & !beyond[i.saturating_sub(1)] });
    let moved = beyond[3];
    (Choice { piece, moved, to }, is_first)
}

/// The first value whose mask is true, or else the last.
#[inline(always)]
fn first_where<S: Simd>(masks: [Mask<S>; 4], [a, b, c, d]: [Vector<S>; 4]) -> Vector<S> {
    masks[1].select(masks[0].select(a, b), masks[2].select(c, d))
}

/// `pick * len >> 16`. Processors multiply no bytes, so the even and the odd lanes each do it in
/// 16 bits, as `(high * len + (low * len >> 8)) >> 8`.
#[inline(always)]
fn scale<S: Simd>([high, low]: [Vector<S>; 2], len: Vector<S>) -> Vector<S> {
    let [high, low, len]: [S::u16s; 3] = [high.bitcast(), low.bitcast(), len.bitcast()];
    let even = (high & 0xff) * (len & 0xff) + (((low & 0xff) * (len & 0xff)) >> 8);
    let odd = (high >> 8) * (len >> 8) + (((low >> 8) * (len >> 8)) >> 8);
    ((even >> 8) + (odd & 0xff00)).bitcast()
}
