//! Pieces packed into words, one byte each.
//!
//! A byte is a step's code (`Step::code`), which is below 128. So the top bit of every byte is
//! free, and one subtraction compares all the bytes of a word without a borrow between them.

use crate::board::Step;

const ONES: u32 = 0x0101_0101;
const TOPS: u32 = 0x8080_8080;

/// The four pieces of a color. From the lowest byte up, steps ascend and so codes descend.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Pieces(u32);

impl Pieces {
    pub(super) const WAITING: Self = Self::all_on(Step::START.code());
    pub(super) const HOME: Self = Self::all_on(Step::HOME.code());

    #[inline(always)]
    pub(super) const fn all_on(code: u8) -> Self {
        Self(code as u32 * ONES)
    }

    pub(super) fn new(mut steps: [Step; 4]) -> Self {
        steps.sort_unstable();
        Self(u32::from_le_bytes(steps.map(Step::code)))
    }

    #[inline]
    pub(super) fn steps(self) -> [Step; 4] {
        let step = |code| Step::from_code(code).expect("a color has four pieces");
        self.0.to_le_bytes().map(step)
    }

    /// The codes in order, with 0 in place of each one that repeats the one before.
    #[inline(always)]
    pub(super) const fn distinct(self) -> [u8; 4] {
        let differs = nonzero(self.0 ^ (self.0 << 8));
        (self.0 & below(differs)).to_le_bytes()
    }

    /// Whether a piece has this code.
    #[inline(always)]
    pub(super) const fn contains(self, code: u8) -> bool {
        self.apart_from(Self::all_on(code)) != TOPS
    }

    /// Whether each piece is waiting or home.
    #[inline(always)]
    pub(super) const fn all_in_center(self) -> bool {
        self.apart_from(Self::WAITING) & self.apart_from(Self::HOME) == 0
    }

    /// These pieces, sorted again, after one has moved between two codes. From 0 to 0 none moves.
    #[inline(always)]
    pub(super) const fn moved(self, from: u8, to: u8) -> Self {
        // The pieces beyond the mover shift down over it, and leave no piece in the top byte.
        let beyond = below(self.leads(from) & TOPS);
        let rest = self.0 ^ ((self.0 ^ (self.0 >> 8)) & beyond);
        // Adding its lead over `to` sets each byte beyond the new place to `to`. Taking that lead
        // from the byte above then leaves the old value there, and `to` only in the lowest.
        let leads = Self(rest).leads(to);
        let leads = leads & below(leads & TOPS);
        Self(rest + leads - (leads << 8))
    }

    /// These pieces with those that `victims` matches sent back to the start, and their number.
    #[inline(always)]
    pub(super) const fn captured(mut self, victims: Self) -> (Self, u8) {
        let (code, mut count) = (victims.0 as u8, 0);
        while self.contains(code) {
            self = self.moved(code, Step::START.code());
            count += 1;
        }
        (self, count)
    }

    /// Whether any of eight pieces has the same code as its counterpart, in one test.
    #[inline(always)]
    pub(super) const fn any_match(these: [Self; 2], those: [Self; 2]) -> bool {
        #[inline(always)]
        const fn wide([low, high]: [Pieces; 2]) -> u64 {
            low.0 as u64 + ((high.0 as u64) << 32)
        }
        // A top bit survives the subtraction only where the difference is 0.
        let tops = wide([Self(TOPS); 2]);
        (tops - (wide(these) ^ wide(those))) & tops != 0
    }

    /// In each byte, 128 plus the steps by which that piece is ahead of `code`.
    #[inline(always)]
    const fn leads(self, code: u8) -> u32 {
        Self::all_on(code).0 + TOPS - self.0
    }

    /// The top bit of each byte that differs from the other's.
    #[inline(always)]
    const fn apart_from(self, other: Self) -> u32 {
        nonzero(self.0 ^ other.0)
    }
}

/// The top bit of each byte that is not 0.
#[inline(always)]
const fn nonzero(codes: u32) -> u32 {
    (codes + !TOPS) & TOPS
}

/// Turns each top bit into a mask of the seven bits below it, which hold a code.
#[inline(always)]
const fn below(tops: u32) -> u32 {
    tops - (tops >> 7)
}
