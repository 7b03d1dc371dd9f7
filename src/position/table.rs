//! The moves of a lone piece, computed at compile time from [`Reach`].

use super::castles::CastleSet;
use crate::board::{Code, Step};
use crate::house_rules::Rules;
use crate::moves::{Entry, Move, Reach};
use crate::throw::Throw;

/// A piece's moves on an empty board. The row of `Code::NONE` has none.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub(super) struct Row {
    /// The first `count` are real, the move toward home before the lap.
    pub(super) moves: [Move; 2],
    /// The codes that they land on. A single move is there twice; with no move, `Code::NONE`.
    pub(super) landings: [Code; 2],
    pub(super) count: Count,
}

/// How many moves a row has. As an enum, the compiler knows its range and drops the move
/// list's bounds checks.
#[derive(Clone, Copy)]
pub(super) enum Count {
    Zero,
    One,
    Two,
}

impl Row {
    const EMPTY: Self =
        Self { moves: [Move::Pass; 2], landings: [Code::NONE; 2], count: Count::Zero };

    const fn new(reach: Reach, from: Step) -> Self {
        let (first, second, count) = match (reach.homeward(from), reach.lap(from)) {
            (Ok(homeward), Ok(lap)) => (homeward, lap, Count::Two),
            (Ok(only), Err(_)) | (Err(_), Ok(only)) => (only, only, Count::One),
            (Err(_), Err(_)) => return Self::EMPTY,
        };
        Self {
            moves: [Move::Advance { from, to: first }, Move::Advance { from, to: second }],
            landings: [first.code(), second.code()],
            count,
        }
    }
}

/// Where a piece's row is on a page.
#[derive(Clone, Copy)]
pub(super) struct Key(u8);

/// A key has seven bits, so with this many rows no lookup needs a bounds check.
const KEYS: usize = 128;

impl Key {
    /// The key of a piece that is not waiting, or that enters by [`Entry::Grace`]: its code.
    #[inline(always)]
    pub(super) const fn plain(code: Code) -> Self {
        Self(code.0)
    }

    /// The key of any piece. A waiting one has row 85, 86 or 87, by its [`Entry`]: the start has
    /// the highest code, so the rows after it are free.
    #[inline(always)]
    pub(super) const fn new(code: Code, entry: Entry) -> Self {
        Self(code.0 + (code.0 == Step::START.code().0) as u8 * entry as u8)
    }

    #[inline(always)]
    const fn index(self) -> usize {
        self.0 as usize % KEYS
    }
}

/// The moves of every piece for one throw under some rules.
pub(super) struct Page {
    rows: [Row; KEYS],
    castles: [CastleSet; KEYS],
}

impl Page {
    const EMPTY: Self = Self { rows: [Row::EMPTY; KEYS], castles: [CastleSet::NONE; KEYS] };

    const fn new(rules: Rules, throw: Throw) -> Self {
        let mut page = Self::EMPTY;
        let mut nth = 0;
        while nth < Entry::ALL.len() {
            let entry = Entry::ALL[nth];
            let mut number = 0;
            while let Some(from) = Step::new(number) {
                let row = Row::new(Reach { rules, throw, entry }, from);
                let index = Key::new(from.code(), entry).index();
                page.rows[index] = row;
                page.castles[index] =
                    CastleSet::at(row.landings[0]).union(CastleSet::at(row.landings[1]));
                number += 1;
            }
            nth += 1;
        }
        page
    }

    #[inline(always)]
    pub(super) fn of(rules: Rules, throw: Throw) -> &'static Self {
        &PAGES[rules.variant()][throw.index()]
    }

    #[inline(always)]
    pub(super) const fn row(&self, key: Key) -> &Row {
        &self.rows[key.index()]
    }

    /// `Move::Pass`, copied from the empty row so that both its bytes are written at once. The
    /// constant would write one byte, and a caller's two-byte read of it would then have to wait.
    #[inline(always)]
    pub(super) const fn pass(&self) -> Move {
        self.rows[0].moves[0]
    }

    /// The castles that the moves of a row land on.
    #[inline(always)]
    pub(super) const fn castles(&self, key: Key) -> CastleSet {
        self.castles[key.index()]
    }
}

const THROWS: usize = Throw::ALL.len();

static PAGES: [[Page; THROWS]; Rules::VARIANTS] = {
    let mut pages = [const { [Page::EMPTY; THROWS] }; Rules::VARIANTS];
    let mut nth = 0;
    while nth < Rules::VARIANTS * THROWS {
        let (variant, throw) = (nth / THROWS, nth % THROWS);
        pages[variant][throw] = Page::new(Rules::of_variant(variant), Throw::ALL[throw]);
        nth += 1;
    }
    pages
};

// The crate's tables stay within 128 KB: those in other files take under 11.
const _: () = assert!(size_of_val(&PAGES) <= 120_000);
