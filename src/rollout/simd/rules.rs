//! The rulebook once more, for every lane at once.
//!
//! A mask holds a condition for each game, and "where" in a comment means "in the games where".
//! House rules are ordinary `if`s, since all games
//! share them. `board.rs` says how steps and squares are counted.

use fearless_simd::prelude::*;

use super::board::{DOORSTEP, HOME, LAST_TIP, START, enemy_square, is_castle, square};
use super::games::Games;
use super::policy::Choice;
use super::vector::{Lanes, Mask, Vector, any};
use crate::board::{LOOP, QUARTER};
use crate::house_rules::HouseRule;
use crate::throw::Throw;

/// What each game has thrown.
#[derive(Clone, Copy)]
pub(super) struct Thrown<S: Simd> {
    steps: Vector<S>,
    is_grace: Mask<S>,
}

/// What a throw offers one of the mover's pieces.
#[derive(Clone, Copy)]
pub(super) struct Offer<S: Simd> {
    pub(super) from: Vector<S>,
    /// Where it lands toward home. A lap lands `LOOP` steps lower.
    pub(super) to: Vector<S>,
    /// Where it may turn in past step 76, or move on within its own column toward home.
    pub(super) inward: Mask<S>,
    /// Where it may go on outward or round the loop. If `to` is past step 76, this is the lap.
    pub(super) onward: Mask<S>,
    /// This and the next tell what the onward move finds, if it lands on the loop.
    pub(super) meets_enemy: Mask<S>,
    pub(super) meets_castle: Mask<S>,
}

/// The legal moves of each game.
pub(super) struct Legal<S: Simd> {
    /// By ascending step.
    pub(super) pieces: [Offer<S>; 4],
    pub(super) pass: Mask<S>,
    can_move: Mask<S>,
    /// The `enemy_square` of each enemy piece.
    enemies: [[Vector<S>; 4]; 2],
}

/// The throw that the low six bits of `shells` are worth.
#[inline(always)]
pub(super) fn throw<S: Simd>(shells: Vector<S>) -> Thrown<S> {
    const BY_MOUTHS_UP: [u8; 16] = {
        let (mut table, mut mouths_up) = ([0; 16], 0);
        while let Some(throw) = Throw::from_mouths_up(mouths_up) {
            table[mouths_up as usize] = throw.steps();
            mouths_up += 1;
        }
        table
    };
    let mouths_up = (shells & 0b11_1111).count_ones();
    let mut steps = mouths_up;
    if shells.is_sse2() {
        for throw in [Throw::Ten, Throw::TwentyFive] {
            let extra = shells.filled_with(throw.steps() - throw.mouths_up());
            steps += extra.only(mouths_up.simd_eq(throw.mouths_up()));
        }
    } else {
        steps = mouths_up.look_up(BY_MOUTHS_UP);
    }
    let is_grace = steps.above(Throw::Five.steps());
    Thrown { steps, is_grace }
}

impl<S: Simd> Games<S> {
    /// The mover's steps must be sorted. A game that is over has no move of a piece.
    #[inline(always)]
    pub(super) fn legal_moves(&self, throw: Thrown<S>) -> Legal<S> {
        let steps = self.mover.steps;
        let (near, far) = (throw.steps.filled_with(QUARTER), throw.steps.filled_with(3 * QUARTER));
        let is_next = self.enemies[0].follows(&self.mover);
        let tips = [is_next.select(near, far), is_next.select(far, near)];
        let enemies = [
            each!(i => enemy_square::<S>(self.enemies[0].steps[i], tips[0])),
            each!(i => enemy_square::<S>(self.enemies[1].steps[i], tips[1])),
        ];

        // Only the first piece can be a waiting one, since pieces on one step are listed once.
        let (entry_steps, may_enter) = self.entry(throw);
        let is_waiting = steps[0].simd_eq(START);
        let pieces = each!(i => if i == 0 {
            let distance = is_waiting.select(entry_steps, throw.steps);
            self.offer(steps[0], distance, may_enter | !is_waiting, throw, &enemies)
        } else {
            let is_new = steps[i].above(steps[i.saturating_sub(1)]);
            self.offer(steps[i], throw.steps, is_new, throw, &enemies)
        });

        // A color may always pass, unless it must move.
        let can_move = any(each!(i => pieces[i].inward | pieces[i].onward));
        let pass = !can_move | self.when(!self.rules.has(HouseRule::MustMove));
        Legal { pieces, pass, can_move, enemies }
    }

    /// How far a waiting piece goes, and where it may: on a grace, or with a free entry.
    #[inline(always)]
    fn entry(&self, throw: Thrown<S>) -> (Vector<S>, Mask<S>) {
        let mut is_free = !self.mover.has_entered();
        if self.rules.has(HouseRule::FreeReentry) {
            let steps = self.mover.steps;
            is_free |= !any(each!(i => steps[i].above(START) & steps[i].below(HOME)));
        }
        let mut distance = throw.steps;
        if self.rules.has(HouseRule::EnterOnFirstSquare) {
            distance = is_free.select(distance, distance.filled_with(1));
        }
        (distance, is_free | throw.is_grace)
    }

    #[inline(always)]
    fn offer(
        &self,
        from: Vector<S>,
        distance: Vector<S>,
        may_go: Mask<S>,
        throw: Thrown<S>,
        enemies: &[[Vector<S>; 4]; 2],
    ) -> Offer<S> {
        let mut to = from + distance;

        // A piece needs the exact throw to get home, and may not stop on step 83. Under the house
        // rule it may, and any grace takes it home from there.
        let turns_in = if self.rules.has(HouseRule::GraceFinishes) {
            to = (from.simd_eq(DOORSTEP) & throw.is_grace).select(to.filled_with(HOME), to);
            to.within(LAST_TIP + 1, HOME)
        } else {
            to.within(LAST_TIP + 1, DOORSTEP - 1) | to.simd_eq(HOME)
        };

        // No piece may land on a castle where an enemy stands.
        let square = square::<S>(to);
        let meets_enemy =
            any(each!(i => square.simd_eq(enemies[0][i]) | square.simd_eq(enemies[1][i])));
        let meets_castle = is_castle::<S>(square);
        let is_barred = meets_enemy & meets_castle;

        // A throw that carries a piece from the loop past step 76 may take it round again.
        let stays_out = if self.rules.has(HouseRule::NoLaps) {
            to.below(LAST_TIP + 1)
        } else {
            from.below(LAST_TIP + 1)
        };
        Offer {
            from,
            to,
            inward: may_go & turns_in,
            onward: may_go & stays_out & !is_barred,
            meets_enemy,
            meets_castle,
        }
    }

    /// Plays the chosen moves, and returns how many pieces each captured. A game that is over stays
    /// as it is.
    #[inline(always)]
    pub(super) fn play(
        &mut self,
        throw: Thrown<S>,
        legal: &Legal<S>,
        choice: &Choice<S>,
    ) -> Vector<S> {
        let Choice { to, moved, .. } = *choice;
        each!(i => self.mover.steps[i] = choice.piece[i].select(to, self.mover.steps[i]));
        self.mover.note_move(moved);

        // A piece that lands among enemies on the loop sends them back to step 0.
        // `LOOP` is no piece's square. It stands for a pass, for a landing off the loop, and for
        // one on step 76, which is a castle.
        let square = moved.select(to.min(LOOP), to.filled_with(LOOP));
        let mut captured = to.filled_with(0);
        for (enemy, squares) in self.enemies.iter_mut().zip(&legal.enemies) {
            each!(i => {
                let is_hit = square.simd_eq(squares[i]);
                enemy.steps[i] = is_hit.select(to.filled_with(START), enemy.steps[i]);
                captured = captured.count(is_hit);
            });
        }

        // A color throws again after a capture, and after a grace unless it chose to pass.
        let bonus = captured.above(0) & self.when(!self.rules.has(HouseRule::NoCaptureBonus));
        let keeps_grace =
            moved | !legal.can_move | self.when(self.rules.has(HouseRule::PassKeepsGrace));
        self.end_turn(bonus | (throw.is_grace & keeps_grace));
        captured
    }

    /// Gives the turn to the next color that is not all home, except where the mover throws again
    /// or its team has won.
    #[inline(always)]
    fn end_turn(&mut self, throws_again: Mask<S>) {
        let partner_plays = !self.partner.is_home();
        let ends = self.mover.is_home().select(partner_plays, !throws_again);

        // The partner is the team's next color to throw. It throws at once if the enemy between the
        // two is all home. Otherwise the teams change places.
        let [first, second] = &mut self.enemies;
        let team_goes_on = partner_plays & second.is_home() & !first.follows(&self.mover);
        self.mover.swap_where(&mut self.partner, ends & partner_plays);
        self.mover.swap_where(first, ends & !team_goes_on);
        self.partner.swap_where(second, ends & !team_goes_on);
    }

    /// A mask that is `is_so` in every game.
    #[inline(always)]
    fn when(&self, is_so: bool) -> Mask<S> {
        SimdMask::splat(self.mover.steps[0].token(), is_so)
    }
}
