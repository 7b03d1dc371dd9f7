//! The games of all lanes, and their conversion to and from a `Position`.

use fearless_simd::prelude::*;

use super::board::{HOME, from_lane, to_lane};
use super::vector::{Lanes, Mask, Vector};
use crate::board::Step;
use crate::color::Color;
use crate::house_rules::Rules;
use crate::position::Position;

/// The bits of a tag that hold the color's index.
const COLOR: u8 = 3;
/// The bit of a tag that is set once the color has entered.
const ENTERED: u8 = 4;
/// The bit of a tag that is set once the color is all home.
const FINISHED: u8 = 8;

/// One color of each game.
#[derive(Clone, Copy)]
pub(super) struct Side<S: Simd> {
    /// In any order.
    pub(super) steps: [Vector<S>; 4],
    tag: Vector<S>,
}

impl<S: Simd> Side<S> {
    #[inline(always)]
    fn set(&mut self, lane: usize, position: &Position, color: Color) {
        let steps = position.pieces(color);
        each!(i => self.steps[i][lane] = to_lane(steps[i]));
        self.tag[lane] = color as u8
            + ENTERED * u8::from(position.has_entered(color))
            + FINISHED * u8::from(steps == [Step::HOME; 4]);
    }

    /// A color that is all home has entered, so any bit above the color's means that.
    #[inline(always)]
    pub(super) fn has_entered(&self) -> Mask<S> {
        self.tag.above(COLOR)
    }

    /// Brings the tag up to date after a move.
    #[inline(always)]
    pub(super) fn note_move(&mut self, moved: Mask<S>) {
        let [a, b, c, d] = self.steps;
        let (lowest, _) = a.ordered(b).0.ordered(c.ordered(d).0);
        let is_home = lowest.simd_eq(HOME);
        self.tag |= self.tag.filled_with(ENTERED).only(moved)
            | self.tag.filled_with(FINISHED).only(is_home);
    }

    #[inline(always)]
    pub(super) fn is_home(&self) -> Mask<S> {
        self.tag.above(FINISHED - 1)
    }

    /// Where this color comes straight after `other` in turn order.
    #[inline(always)]
    pub(super) fn follows(&self, other: &Self) -> Mask<S> {
        ((self.tag - other.tag) & COLOR).simd_eq(1)
    }

    #[inline(always)]
    pub(super) fn swap_where(&mut self, other: &mut Self, mask: Mask<S>) {
        each!(i => self.steps[i].swap_where(&mut other.steps[i], mask));
        self.tag.swap_where(&mut other.tag, mask);
    }

    #[inline(always)]
    fn color(&self, lane: usize) -> Color {
        Color::ALL[usize::from(self.tag[lane] & COLOR)]
    }
}

/// A game in each lane, all under the same rules.
#[derive(Clone, Copy)]
pub(super) struct Games<S: Simd> {
    pub(super) mover: Side<S>,
    pub(super) partner: Side<S>,
    /// The enemy that throws first, then the other. An enemy that is all home is the second.
    pub(super) enemies: [Side<S>; 2],
    pub(super) rules: Rules,
}

impl<S: Simd> Games<S> {
    /// Games that are all over.
    #[inline(always)]
    pub(super) fn new(simd: S, rules: Rules) -> Self {
        let home = Vector::<S>::splat(simd, HOME);
        let side = Side { steps: [home; 4], tag: home.filled_with(FINISHED) };
        Self { mover: side, partner: side, enemies: [side; 2], rules }
    }

    /// Puts a position with these games' rules into one lane.
    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, position: &Position) {
        let mover = position.turn();
        let mut enemy = mover.next();
        if position.pieces(enemy) == [Step::HOME; 4] {
            enemy = enemy.partner();
        }
        self.mover.set(lane, position, mover);
        self.partner.set(lane, position, mover.partner());
        self.enemies[0].set(lane, position, enemy);
        self.enemies[1].set(lane, position, enemy.partner());
    }

    /// The turn rests on a color that is all home only when its team has won.
    #[inline(always)]
    pub(super) fn are_over(&self) -> Mask<S> {
        self.mover.is_home()
    }

    #[inline(always)]
    pub(super) fn turn(&self, lane: usize) -> Color {
        self.mover.color(lane)
    }

    #[inline(always)]
    pub(super) fn position(&self, lane: usize) -> Position {
        let mut setup = Position::builder().rules(self.rules).turn(self.turn(lane));
        for side in [&self.mover, &self.partner, &self.enemies[0], &self.enemies[1]] {
            let steps = each!(i => from_lane(side.steps[i][lane]));
            setup = setup.pieces(side.color(lane), steps);
            setup = setup.entered(side.color(lane), side.has_entered().test(lane));
        }
        setup.build().expect("legal moves keep a position valid")
    }

    /// Puts the mover's steps in ascending order, which is the order of its legal moves.
    #[inline(always)]
    pub(super) fn sort_mover(&mut self) {
        let [a, b, c, d] = self.mover.steps;
        let ((a, b), (c, d)) = (a.ordered(b), c.ordered(d));
        let ((a, c), (b, d)) = (a.ordered(c), b.ordered(d));
        let (b, c) = b.ordered(c);
        self.mover.steps = [a, b, c, d];
    }
}
