//! A throw as a game records it.

use core::num::NonZeroU8;

use crate::throw::{Cowries, Throw};

/// A throw and where it came from, in one byte. Several bytes that are written singly and read
/// as one word would stall store forwarding on every move.
///
/// The low six bits are the shells. A supplied throw has none, so it is stored with the first
/// shells up: `0b000111` for a 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Thrown(NonZeroU8);

impl Thrown {
    const SEEDED: NonZeroU8 = NonZeroU8::new(0x40).unwrap();
    const SUPPLIED: NonZeroU8 = NonZeroU8::new(0x80).unwrap();

    #[inline(always)]
    pub(crate) fn seeded(cowries: Cowries) -> Self {
        Self(Self::SEEDED | cowries.bits())
    }

    #[inline]
    pub(crate) fn supplied(throw: Throw) -> Self {
        Self(Self::SUPPLIED | ((1 << throw.mouths_up()) - 1))
    }

    #[inline(always)]
    pub(crate) const fn throw(self) -> Throw {
        Cowries::from_bits(self.0.get()).throw()
    }

    /// `None` if the throw was supplied.
    pub(crate) fn cowries(self) -> Option<Cowries> {
        if self.0 < Self::SUPPLIED { Some(Cowries::from_bits(self.0.get())) } else { None }
    }
}
