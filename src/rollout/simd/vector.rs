//! The few operations on vectors of bytes that the rules are written in.

use fearless_simd::prelude::*;

/// A byte for each game. Sums and differences wrap.
pub(super) type Vector<S> = <S as Simd>::u8s;

/// A truth value for each game.
pub(super) type Mask<S> = <S as Simd>::mask8s;

/// `each!(i => value)` is the array of `value` for `i` from 0 to 3, such as a color's four pieces.
macro_rules! each {
    ($i:ident => $value:expr) => {
        [
            {
                let $i = 0;
                $value
            },
            {
                let $i = 1;
                $value
            },
            {
                let $i = 2;
                $value
            },
            {
                let $i = 3;
                $value
            },
        ]
    };
}

/// The lanes in which any of four masks is true.
#[inline(always)]
pub(super) fn any<M: core::ops::BitOr<Output = M>>([a, b, c, d]: [M; 4]) -> M {
    (a | b) | (c | d)
}

pub(super) trait Lanes<S: Simd>: SimdInt<S, Element = u8> {
    /// A vector like `self`, with `number` in every lane.
    #[inline(always)]
    fn filled_with(self, number: u8) -> Self {
        Self::splat(self.token(), number)
    }

    /// Where `self > other`, for signed bytes. SSE2 and AVX2 compare only signed bytes in one
    /// instruction.
    #[inline(always)]
    fn above(self, other: impl SimdInto<Self, S>) -> Self::Mask {
        let other: Self = other.simd_into(self.token());
        self.cast_signed().simd_gt(other.cast_signed())
    }

    /// Where `self < number`, for signed bytes.
    #[inline(always)]
    fn below(self, number: u8) -> Self::Mask {
        self.filled_with(number).above(self)
    }

    /// Where `self` is negative or above `high`. Adding 128 takes the bytes from 0 to `high` to the
    /// lowest signed ones, so one comparison tests both ends.
    #[inline(always)]
    fn outside_zero_to(self, high: u8) -> Self::Mask {
        (self + 128).above(high + 128)
    }

    /// Where `self` is from `low` to `high`. Adding `127 - high` takes that range to the highest
    /// signed bytes.
    #[inline(always)]
    fn within(self, low: u8, high: u8) -> Self::Mask {
        (self + (127 - high)).above(126 - (high - low))
    }

    /// The lower and the higher of two signed bytes.
    #[inline(always)]
    fn ordered(self, other: Self) -> (Self, Self) {
        if self.is_sse2() {
            // Flipping the top bit gives unsigned bytes in the same order: -8 is 120, and 0 is 128.
            let (a, b) = (self ^ 128, other ^ 128);
            return (a.min(b) ^ 128, a.max(b) ^ 128);
        }
        let (a, b) = (self.cast_signed(), other.cast_signed());
        (a.min(b).bitcast(), a.max(b).bitcast())
    }

    /// `self % modulus`, for bytes below twice the modulus. With 68, the byte 70 gives
    /// `min(70, 2)`, and the byte 5 gives `min(5, 193)` since the difference wraps.
    #[inline(always)]
    fn wrap(self, modulus: u8) -> Self {
        self.min(self - modulus)
    }

    /// `self` where `mask` is true, and 0 elsewhere.
    #[inline(always)]
    fn only(self, mask: Self::Mask) -> Self {
        self & Self::ones(mask)
    }

    /// `self`, plus 1 where `mask` is true.
    #[inline(always)]
    fn count(self, mask: Self::Mask) -> Self {
        self - Self::ones(mask)
    }

    /// 255, which is also -1, where `mask` is true, and 0 elsewhere.
    #[inline(always)]
    fn ones(mask: Self::Mask) -> Self {
        mask.select(Self::splat(mask.token(), u8::MAX), Self::splat(mask.token(), 0))
    }

    /// SSE2 alone has no instruction for `look_up`, and none that orders signed bytes.
    #[inline(always)]
    fn is_sse2(self) -> bool {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let fearless_simd::Level::Sse2(_) = self.token().level() {
            return true;
        }
        false
    }

    /// `table[self]`, for bytes below 16.
    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        Self::block_splat(Self::Block::from_slice(self.token(), &table))
            .swizzle_dyn_within_blocks(self.to_bytes())
    }

    /// Exchanges the two where `mask` is true.
    #[inline(always)]
    fn swap_where(&mut self, other: &mut Self, mask: Self::Mask) {
        let difference = (*self ^ *other).only(mask);
        *self ^= difference;
        *other ^= difference;
    }
}

impl<S: Simd, V: SimdInt<S, Element = u8>> Lanes<S> for V {}
