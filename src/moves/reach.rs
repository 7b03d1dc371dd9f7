//! Where a throw takes a piece that is alone on the board.
//!
//! These rules are stated here and nowhere else: the move tables are computed from them.

use super::IllegalMove;
use crate::board::{LAST_TIP, LOOP, Step};
use crate::rules::{HouseRule, Rules};
use crate::throw::Throw;

/// How a color's waiting pieces come onto the board.
#[derive(Clone, Copy)]
pub(crate) enum Entry {
    /// On a grace, by the whole throw.
    Grace,
    /// On a grace, onto step 1.
    FirstSquare,
    /// On any throw, by the whole throw.
    Free,
}

impl Entry {
    pub(crate) const ALL: [Self; 3] = [Self::Grace, Self::FirstSquare, Self::Free];
}

/// All that decides where a piece lands, apart from its step.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub(crate) rules: Rules,
    pub(crate) throw: Throw,
    pub(crate) entry: Entry,
}

impl Reach {
    /// Where a piece on `from` lands if it heads for home.
    pub(crate) const fn homeward(self, from: Step) -> Result<Step, IllegalMove> {
        let steps = match from {
            Step::HOME => return Err(IllegalMove::AlreadyHome),
            Step::START if matches!(self.entry, Entry::Free) => self.throw.steps(),
            Step::START | Step::DOORSTEP if !self.throw.is_grace() => {
                return Err(IllegalMove::NeedsGrace);
            }
            Step::START if matches!(self.entry, Entry::FirstSquare) => 1,
            // A piece gets there only under `GraceFinishes`.
            Step::DOORSTEP => 1,
            _ => self.throw.steps(),
        };
        match Step::new(from.get() + steps) {
            None => Err(IllegalMove::Overshoots),
            Some(Step::DOORSTEP) if !self.rules.has(HouseRule::GraceFinishes) => {
                Err(IllegalMove::StopsOn83)
            }
            Some(to) => Ok(to),
        }
    }

    /// Where a piece on `from` lands if it stays on the loop for another lap.
    pub(crate) const fn lap(self, from: Step) -> Result<Step, IllegalMove> {
        let beyond = from.get() + self.throw.steps();
        if matches!(from, Step::HOME) {
            Err(IllegalMove::AlreadyHome)
        } else if self.rules.has(HouseRule::NoLaps) {
            Err(IllegalMove::LapsForbidden)
        } else if from.get() > LAST_TIP || beyond <= LAST_TIP {
            Err(IllegalMove::NoLapFromHere)
        } else {
            Ok(Step::new(beyond - LOOP).expect("a lap lands on step 33 at most"))
        }
    }

    /// Whether some throw, under some rules, takes a piece from `from` to `to`.
    pub(crate) fn ever_joins(from: Step, to: Step) -> bool {
        // No other house rule gives a piece on the board a move that it lacks without it.
        let rules = Rules::STANDARD.with(HouseRule::GraceFinishes);
        Throw::ALL.into_iter().any(|throw| {
            Entry::ALL.into_iter().any(|entry| {
                let reach = Self {
                    rules,
                    throw,
                    entry,
                };
                reach.homeward(from) == Ok(to) || reach.lap(from) == Ok(to)
            })
        })
    }
}
