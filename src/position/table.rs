//! The moves of a lone piece, computed at compile time from [`Reach`].

use super::castles::CastleSet;
use super::pieces::CODES;
use crate::board::Step;
use crate::moves::{Move, Reach};
use crate::rules::Rules;
use crate::throw::Throw;

/// A piece's moves on an empty board. The row of code 0, which is no piece, has none.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub(super) struct Row {
    /// The first `count` are real, the move toward home before the lap.
    pub(super) moves: [Move; 2],
    /// The codes that they land on, or 0.
    pub(super) landings: [u8; 2],
    pub(super) count: Count,
}

/// An enum, so that the compiler knows its range and drops the move list's bounds checks.
#[derive(Clone, Copy)]
pub(super) enum Count {
    Zero,
    One,
    Two,
}

impl Row {
    const EMPTY: Self = Self {
        moves: [Move::Pass; 2],
        landings: [0; 2],
        count: Count::Zero,
    };

    const fn new(reach: Reach, from: Step) -> Self {
        let (first, second, count) = match (reach.homeward(from), reach.lap(from)) {
            (Ok(homeward), Ok(lap)) => (homeward, lap, Count::Two),
            (Ok(only), Err(_)) | (Err(_), Ok(only)) => (only, only, Count::One),
            (Err(_), Err(_)) => return Self::EMPTY,
        };
        Self {
            moves: [
                Move::Advance { from, to: first },
                Move::Advance { from, to: second },
            ],
            landings: [first.code(), second.code()],
            count,
        }
    }
}

const THROWS: usize = Throw::ALL.len();
const PAGES: usize = Rules::VARIANTS * 2 * THROWS;

/// Room after the last page, so that no byte can index past the end and none needs checking.
const SLACK: usize = 256 - CODES;

struct Tables {
    /// A page of rows for each [`Reach`].
    rows: [Row; PAGES * CODES + SLACK],
    /// For each throw, the castles that a piece could land on under any rules.
    castles: [CastleSet; THROWS * CODES + SLACK],
}

static TABLES: Tables = {
    let mut rows = [Row::EMPTY; PAGES * CODES + SLACK];
    let mut castles = [CastleSet::NONE; THROWS * CODES + SLACK];
    let mut page = 0;
    while page < PAGES {
        let reach = Reach {
            rules: Rules::of_variant(page / THROWS / 2),
            free_entry: page / THROWS % 2 == 1,
            throw: Throw::ALL[page % THROWS],
        };
        let mut number = 0;
        while let Some(from) = Step::new(number) {
            let row = Row::new(reach, from);
            let code = from.code() as usize;
            rows[page * CODES + code] = row;
            let set = &mut castles[reach.throw as usize * CODES + code];
            *set = set.union(CastleSet::at(row.landings[0]));
            *set = set.union(CastleSet::at(row.landings[1]));
            number += 1;
        }
        page += 1;
    }
    Tables { rows, castles }
};

// The crate's tables stay within 128 KB: the others together take under 8.
const _: () = assert!(size_of::<Tables>() <= 120_000);

/// The moves of a piece with this code.
#[inline(always)]
pub(super) fn row(reach: Reach, code: u8) -> &'static Row {
    let variant = reach.rules.variant() * 2 + usize::from(reach.free_entry);
    let page = variant * THROWS + reach.throw as usize;
    &TABLES.rows[page * CODES + usize::from(code)]
}

/// The castles that `throw` could land a piece with this code on, under any rules.
#[inline(always)]
pub(super) fn castles_in_reach(throw: Throw, code: u8) -> CastleSet {
    TABLES.castles[throw as usize * CODES + usize::from(code)]
}
