//! Pieces packed into words, one byte each.
//!
//! A byte is a step's code (`Step::code`), which is below 128. So the top bit of every byte is
//! free, and one subtraction compares all the bytes of a word without a borrow between them.

use crate::board::Step;

/// How many codes there are: one for each step, and 0 for no piece.
pub(super) const CODES: usize = Step::START.code() as usize + 1;

const ONES: u32 = 0x0101_0101;
const TOPS: u32 = 0x8080_8080;

/// The four pieces of a color. From the lowest byte up, steps ascend and so codes descend.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pieces(u32);

impl Pieces {
    pub(super) const WAITING: Self = Self::all_on(Step::START.code());
    pub(super) const HOME: Self = Self::all_on(Step::HOME.code());

    #[inline(always)]
    const fn all_on(code: u8) -> Self {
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
        // 0x80 - 0x01 is 0x7f, which keeps a whole code.
        (self.0 & (differs - (differs >> 7))).to_le_bytes()
    }

    /// Whether a piece has this code.
    #[inline(always)]
    pub(super) const fn contains(self, code: u8) -> bool {
        nonzero(self.0 ^ Self::all_on(code).0) != TOPS
    }

    /// Whether each piece is waiting or home.
    #[inline(always)]
    pub(super) const fn all_in_center(self) -> bool {
        nonzero(self.0 ^ Self::WAITING.0) & nonzero(self.0 ^ Self::HOME.0) == 0
    }

    /// These pieces, sorted again, after one has moved between two codes. From 0 to 0 none moves.
    #[inline(always)]
    pub(super) const fn moved(self, from: u8, to: u8) -> Self {
        // The pieces beyond the mover shift down over it, and leave no piece in the top byte.
        let beyond = self.at_or_beyond(from);
        let rest = (self.0 & !beyond) | ((self.0 >> 8) & beyond);
        // Those beyond its new place shift up again. The mask's negation is a 1 in the gap.
        let beyond = Self(rest).at_or_beyond(to);
        Self((rest & !beyond) + ((rest & beyond) << 8) + to as u32 * beyond.wrapping_neg())
    }

    /// A mask of the bytes whose piece has come at least as far as `code`.
    #[inline(always)]
    const fn at_or_beyond(self, code: u8) -> u32 {
        let tops = (Self::all_on(code).0 + TOPS - self.0) & TOPS;
        (tops >> 7) * 0xff
    }
}

/// The top bit of each byte that is not 0.
#[inline(always)]
const fn nonzero(codes: u32) -> u32 {
    (codes + !TOPS) & TOPS
}

/// The eight pieces of a team: in the low half the color that throws sooner, then its partner.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Side(u64);

/// For each code that a mover can land on, a side whose pieces all stand on that square. Where
/// nothing can be captured it has no pieces.
static VICTIMS: [Side; 256] = {
    let mut victims = [Side(0); 256];
    let mut number = 0;
    while let Some(step) = Step::new(number) {
        if let (false, Some(next), Some(last)) =
            (step.is_safe(), step.seen_from(1), step.seen_from(3))
        {
            victims[step.code() as usize] =
                Side::new(Pieces::all_on(next.code()), Pieces::all_on(last.code()));
        }
        number += 1;
    }
    victims
};

impl Side {
    pub(super) const HOME: Self = Self::new(Pieces::HOME, Pieces::HOME);

    #[inline(always)]
    pub(super) const fn new(first: Pieces, second: Pieces) -> Self {
        Self(first.0 as u64 + ((second.0 as u64) << 32))
    }

    #[inline(always)]
    pub(super) const fn first(self) -> Pieces {
        Pieces(self.0 as u32)
    }

    #[inline(always)]
    pub(super) const fn second(self) -> Pieces {
        Pieces((self.0 >> 32) as u32)
    }

    #[inline(always)]
    pub(super) const fn swapped(self) -> Self {
        Self(self.0.rotate_left(32))
    }

    /// Whether these enemies lose a piece when the mover lands on `code`.
    #[inline(always)]
    pub(super) fn is_hit_on(self, code: u8) -> bool {
        const WIDE_TOPS: u64 = 0x8080_8080_8080_8080;
        ((self.0 ^ VICTIMS[usize::from(code)].0) + !WIDE_TOPS) & WIDE_TOPS != WIDE_TOPS
    }

    /// These enemies after the mover has landed on `code`, and how many pieces each color lost.
    #[inline(always)]
    pub(super) fn after_hit_on(self, code: u8) -> (Self, [u8; 2]) {
        let send_back = |mut pieces: Pieces, victims: Pieces| {
            let (victim, mut count) = (victims.0 as u8, 0);
            while pieces.contains(victim) {
                pieces = pieces.moved(victim, Step::START.code());
                count += 1;
            }
            (pieces, count)
        };
        let victims = VICTIMS[usize::from(code)];
        let first = send_back(self.first(), victims.first());
        let second = send_back(self.second(), victims.second());
        (Self::new(first.0, second.0), [first.1, second.1])
    }
}
