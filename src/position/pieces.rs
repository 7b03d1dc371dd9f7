//! Pieces packed into words, one byte each.
//!
//! A byte is a step's `Code`, which is below 128. So the top bit of every byte is
//! free, and one subtraction compares all the bytes of a word without a borrow between them.

use crate::board::{Code, Step};

const ONES: u32 = 0x0101_0101;
const TOPS: u32 = 0x8080_8080;

/// The four pieces of a color. From the lowest byte up, steps ascend and so codes descend.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Pieces(u32);

impl Pieces {
    pub(super) const WAITING: Self = Self::all_on(Step::START.code());
    pub(super) const HOME: Self = Self::all_on(Step::HOME.code());

    #[inline(always)]
    pub(super) const fn all_on(code: Code) -> Self {
        Self(code.0 as u32 * ONES)
    }

    #[inline]
    pub(super) fn new(mut steps: [Step; 4]) -> Self {
        steps.sort_unstable();
        Self(u32::from_le_bytes(steps.map(|step| step.code().0)))
    }

    #[inline]
    pub(super) fn steps(self) -> [Step; 4] {
        let step = |code: Code| Step::from_code(code).expect("a color has four pieces");
        let [a, b, c, d] = codes(self.0);
        [step(a), step(b), step(c), step(d)]
    }

    /// The codes in order, with each repeat blanked: `[85, 85, 80, 10]` gives `[85, 0, 80, 10]`.
    #[inline(always)]
    pub(super) const fn distinct(self) -> [Code; 4] {
        let differs = nonzero(self.0 ^ (self.0 << 8));
        codes(self.0 & below(differs))
    }

    /// Whether a piece has this code.
    #[inline(always)]
    pub(super) const fn contains(self, code: Code) -> bool {
        self.apart_from(Self::all_on(code)) != TOPS
    }

    /// Whether each piece is waiting or home.
    #[inline(always)]
    pub(super) const fn all_in_center(self) -> bool {
        self.apart_from(Self::WAITING) & self.apart_from(Self::HOME) == 0
    }

    /// These pieces, sorted again without a branch, after one has gone from `from` to `to`. With
    /// `Code::NONE` for both, nothing changes.
    ///
    /// The comments follow `[85, 80, 65, 55]` as the piece on 80 goes to 60.
    #[inline(always)]
    pub(super) const fn moved(self, from: Code, to: Code) -> Self {
        // Remove it, by shifting the pieces ahead of it down one byte: [85, 65, 55, 0].
        let beyond = below(self.leads(from) & TOPS);
        let rest = self.0 ^ ((self.0 ^ (self.0 >> 8)) & beyond);
        // Find how far each byte is ahead of `to`, or 0 if it is not: [0, 0, 5, 60].
        let leads = Self(rest).leads(to);
        let leads = leads & below(leads & TOPS);
        // Adding the leads gives [85, 65, 60, 60]. Taking each lead from the byte above it then
        // restores the overwritten code there: [85, 65, 60, 55].
        Self(rest + leads - (leads << 8))
    }

    /// These pieces after each one on the code that `victims` repeats has gone back to the start,
    /// and how many went.
    #[inline(always)]
    pub(super) const fn captured(mut self, victims: Self) -> (Self, u8) {
        let (code, mut count) = (Code(victims.0 as u8), 0);
        while self.contains(code) {
            self = self.moved(code, Step::START.code());
            count += 1;
        }
        (self, count)
    }

    /// Whether any byte of `these` equals the same byte of `those`, in one test for all eight.
    #[inline(always)]
    pub(super) const fn any_match(these: [Self; 2], those: [Self; 2]) -> bool {
        #[inline(always)]
        const fn wide([low, high]: [Pieces; 2]) -> u64 {
            low.0 as u64 + ((high.0 as u64) << 32)
        }
        // Equal bytes give 128 - 0, which keeps its top bit. Any others give less than 128.
        let tops = wide([Self(TOPS); 2]);
        (tops - (wide(these) ^ wide(those))) & tops != 0
    }

    /// In each byte, 128 plus the steps by which that piece is ahead of `code`. So the top bit is
    /// set unless the piece is behind.
    #[inline(always)]
    const fn leads(self, code: Code) -> u32 {
        Self::all_on(code).0 + TOPS - self.0
    }

    /// The top bit of each byte that differs from the other's.
    #[inline(always)]
    const fn apart_from(self, other: Self) -> u32 {
        nonzero(self.0 ^ other.0)
    }
}

#[inline(always)]
const fn codes(word: u32) -> [Code; 4] {
    let [a, b, c, d] = word.to_le_bytes();
    [Code(a), Code(b), Code(c), Code(d)]
}

/// The top bit of each byte that is not 0: adding 127 to such a byte carries into it.
#[inline(always)]
const fn nonzero(word: u32) -> u32 {
    (word + !TOPS) & TOPS
}

/// Makes each top bit a mask of the seven bits that hold a code: `0x80` becomes `0x7f`.
#[inline(always)]
const fn below(tops: u32) -> u32 {
    tops - (tops >> 7)
}
