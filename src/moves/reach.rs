//! Where a throw takes a piece that is alone on the board.
//!
//! These rules are stated here and nowhere else: the move tables are computed from them.

use super::IllegalMove;
use crate::board::{LAST_TIP, LOOP, Step};
use crate::rules::{HouseRule, Rules};
use crate::throw::Throw;

/// All that decides where a piece lands, apart from its step.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    pub(crate) rules: Rules,
    pub(crate) throw: Throw,
    pub(crate) free_entry: bool,
}

impl Reach {
    /// Where a piece on `from` lands if it heads for home.
    pub(crate) const fn homeward(self, from: Step) -> Result<Step, IllegalMove> {
        let steps = match from {
            Step::HOME => return Err(IllegalMove::AlreadyHome),
            Step::START if self.free_entry => self.throw.steps(),
            Step::START | Step::DOORSTEP if !self.throw.is_grace() => {
                return Err(IllegalMove::NeedsGrace);
            }
            Step::START if self.rules.has(HouseRule::EnterOnFirstSquare) => 1,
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
        // Between them, with and without a free entry, these rules allow all that any allow.
        let rules = Rules::STANDARD
            .with(HouseRule::EnterOnFirstSquare)
            .with(HouseRule::GraceFinishes);
        Throw::ALL.into_iter().any(|throw| {
            [false, true].into_iter().any(|free_entry| {
                let reach = Self {
                    rules,
                    throw,
                    free_entry,
                };
                reach.homeward(from) == Ok(to) || reach.lap(from) == Ok(to)
            })
        })
    }
}
