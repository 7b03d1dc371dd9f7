//! Where a throw takes a piece that is alone on the board.
//!
//! The move tables are computed from these rules at compile time.

use super::IllegalMove;
use crate::board::{LAST_TIP, LOOP, Step};
use crate::house_rules::{HouseRule, Rules};
use crate::throw::Throw;

/// How a color's waiting pieces come onto the board.
#[derive(Clone, Copy, PartialEq, Eq)]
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

    /// The house rules that can change the entry of a color that has entered before. They are
    /// found by trying each in [`of`](Self::of).
    pub(crate) const HOUSE_RULES: Rules = {
        let mut found = Rules::STANDARD;
        let mut nth = 0;
        while nth < HouseRule::ALL.len() {
            let rule = HouseRule::ALL[nth];
            if !matches!(Self::of(Rules::STANDARD.with(rule), true, true), Self::Grace) {
                found = found.with(rule);
            }
            nth += 1;
        }
        found
    };

    /// How a color enters. `all_in_center` is whether each of its pieces is waiting or home.
    #[inline(always)]
    pub(crate) const fn of(rules: Rules, has_entered: bool, all_in_center: bool) -> Self {
        if !has_entered | (rules.has(HouseRule::FreeReentry) & all_in_center) {
            Self::Free
        } else if rules.has(HouseRule::EnterOnFirstSquare) {
            Self::FirstSquare
        } else {
            Self::Grace
        }
    }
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
            // Only `GraceFinishes` lets a piece stand on step 83, and a grace takes it home.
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

    /// Whether a piece on `from` can land on `to`, toward home or on another lap.
    pub(crate) fn joins(self, from: Step, to: Step) -> bool {
        self.homeward(from) == Ok(to) || self.lap(from) == Ok(to)
    }

    /// Every throw with every entry, under the rules that allow a piece the most moves.
    pub(crate) fn widest() -> impl Iterator<Item = Self> {
        // No other house rule gives a piece on the board a move that it lacks without it.
        let rules = Rules::STANDARD.with(HouseRule::GraceFinishes);
        let entries = move |throw| Entry::ALL.map(|entry| Self { rules, throw, entry });
        Throw::ALL.into_iter().flat_map(entries)
    }
}
