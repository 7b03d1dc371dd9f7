//! Seeded throws.

use core::fmt;
use core::hash::{Hash, Hasher};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::throw::{Cowries, Throw};

/// The bytes of the stream that are kept at a time: as many as the generator makes in one go.
pub(crate) const BATCH: usize = 256;

/// The number of the ChaCha8 stream that gives a seed's throws.
pub(crate) const THROWS: u8 = 0;

/// An endless series of throws that a seed determines.
///
/// A seed gives the same throws on every platform and in every release; the
/// [rulebook](crate::rulebook#seeded-dice) says how. Whoever knows it knows every future throw, so
/// `Debug` leaves it out. Two dice are equal when their seeds and counts are.
///
/// ```
/// use pachisi::{Dice, Throw};
///
/// let mut dice = Dice::new(42);
/// assert_eq!([dice.throw(), dice.throw()], [Throw::Three, Throw::Two]);
/// assert_eq!(dice, Dice::resume(42, 2));
/// ```
#[derive(Clone)]
pub struct Dice {
    seed: u64,
    thrown: u64,
    /// The batch of the stream that holds byte number `thrown`.
    batch: [u8; BATCH],
}

impl Dice {
    /// Creates the dice of this seed, before their first throw.
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self::resume(seed, 0)
    }

    /// Creates the dice of this seed after `thrown` throws, in constant time.
    #[must_use]
    pub fn resume(seed: u64, thrown: u64) -> Self {
        Self { seed, thrown, batch: batch(seed, THROWS, thrown) }
    }

    /// Returns the seed that these dice began with.
    #[must_use]
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// Counts the throws made. At 2<sup>64</sup> the count and the throws start over.
    #[must_use]
    pub const fn thrown(&self) -> u64 {
        self.thrown
    }

    /// Makes the next throw.
    #[inline(always)]
    pub fn throw(&mut self) -> Throw {
        self.throw_cowries().throw()
    }

    /// Makes the next throw, and returns its shells.
    #[inline(always)]
    pub fn throw_cowries(&mut self) -> Cowries {
        let cowries = self.peek();
        self.thrown = self.thrown.wrapping_add(1);
        if self.offset() == 0 {
            self.batch = batch(self.seed, THROWS, self.thrown);
        }
        cowries
    }

    /// The shells of the next throw.
    #[inline(always)]
    pub(crate) const fn peek(&self) -> Cowries {
        Cowries::from_bits(self.batch[self.offset()])
    }

    /// Takes back the latest throw.
    pub(crate) fn rewind(&mut self) {
        let leaves_batch = self.offset() == 0;
        self.thrown = self.thrown.wrapping_sub(1);
        if leaves_batch {
            self.batch = batch(self.seed, THROWS, self.thrown);
        }
    }

    #[inline(always)]
    const fn offset(&self) -> usize {
        (self.thrown % BATCH as u64) as usize
    }
}

/// The batch that holds byte number `index` of one of the seed's streams.
#[cold]
pub(crate) fn batch(seed: u64, stream: u8, index: u64) -> [u8; BATCH] {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut generator = ChaCha8Rng::from_seed(key);
    generator.set_stream(stream.into());
    let first_byte = index - index % BATCH as u64;
    generator.set_word_pos(u128::from(first_byte / 4));
    let mut bytes = [0; BATCH];
    generator.fill_bytes(&mut bytes);
    bytes
}

impl PartialEq for Dice {
    fn eq(&self, other: &Self) -> bool {
        (self.seed, self.thrown) == (other.seed, other.thrown)
    }
}

impl Eq for Dice {}

impl Hash for Dice {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.seed, self.thrown).hash(state);
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dice").field("thrown", &self.thrown).finish_non_exhaustive()
    }
}
