//! A throw as a game records it.

use core::num::NonZeroU8;

use crate::throw::{Cowries, Throw};

/// A throw and where it came from, in one byte so that it is written and read back whole.
///
/// The low six bits are the shells: for a supplied throw, any fall that is worth it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Thrown(NonZeroU8);

impl Thrown {
    const SEEDED: NonZeroU8 = NonZeroU8::new(0x40).unwrap();
    const SUPPLIED: NonZeroU8 = NonZeroU8::new(0x80).unwrap();

    #[inline(always)]
    pub(super) fn seeded(cowries: Cowries) -> Self {
        Self(Self::SEEDED | cowries.bits())
    }

    #[inline]
    pub(super) fn supplied(throw: Throw) -> Self {
        Self(Self::SUPPLIED | ((1 << throw.mouths_up()) - 1))
    }

    #[inline(always)]
    pub(super) const fn throw(self) -> Throw {
        Cowries::from_bits(self.0.get()).throw()
    }

    /// `None` if the throw was supplied.
    pub(super) fn cowries(self) -> Option<Cowries> {
        (self.0 < Self::SUPPLIED).then_some(Cowries::from_bits(self.0.get()))
    }
}
