//! The outcomes of six shells, and what each is worth.

use core::fmt;
use core::str::FromStr;

use crate::text::{self, Buffer, Choices, Field, NumberError, ParseError, choices};

/// The steps that each throw is worth, by `Throw::index`. With `Throw::mouths_up`, this is the
/// rulebook's table of throws; the other tables here are computed from the two.
const STEPS: Choices<u8, 7> = choices!(2, 3, 4, 5, 6, 10 or 25);

const THROW: Field = Field { name: "throw", expected: STEPS.in_words };

/// What a throw of the six cowries is worth.
///
/// A throw of 6, 10 or 25 is a *grace*: it lets a waiting piece enter, and earns another throw.
///
/// `Display` and `FromStr` use its number of steps, such as `25`. With the `rand` feature,
/// `rng.random::<Throw>()` draws each throw as often as its [`weight`](Self::weight) says.
///
/// ```
/// use pachisi::Throw;
///
/// let graces = Throw::ALL.into_iter().filter(|throw| throw.is_grace());
/// assert_eq!(graces.map(Throw::weight).sum::<u8>(), 8); // chances in 64
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Throw {
    /// Two mouths up.
    Two,
    /// Three mouths up.
    Three,
    /// Four mouths up.
    Four,
    /// Five mouths up.
    Five,
    /// Six mouths up: a grace.
    Six,
    /// One mouth up: a grace.
    Ten,
    /// No mouth up: a grace, and the throw that the game is named for.
    TwentyFive,
}

impl Throw {
    /// Every throw, from the lowest to the highest.
    pub const ALL: [Self; 7] =
        [Self::Two, Self::Three, Self::Four, Self::Five, Self::Six, Self::Ten, Self::TwentyFive];

    /// Returns the throw that is worth this many steps, if there is one.
    #[inline]
    #[must_use]
    pub const fn from_steps(steps: u8) -> Option<Self> {
        static BY_STEPS: [Option<Throw>; 256] = {
            let mut table = [None; 256];
            let mut index = 0;
            while index < Throw::ALL.len() {
                table[STEPS.all[index] as usize] = Some(Throw::ALL[index]);
                index += 1;
            }
            table
        };
        BY_STEPS[steps as usize]
    }

    /// Returns the throw with this many shells mouth up, or `None` above six.
    #[must_use]
    pub const fn from_mouths_up(mouths_up: u8) -> Option<Self> {
        let mut index = 0;
        while index < Self::ALL.len() {
            if Self::ALL[index].mouths_up() == mouths_up {
                return Some(Self::ALL[index]);
            }
            index += 1;
        }
        None
    }

    /// Returns the place of this throw in [`ALL`](Self::ALL), from 0 to 6.
    #[inline(always)]
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Returns how many steps it moves a piece.
    #[inline]
    #[must_use]
    pub const fn steps(self) -> u8 {
        STEPS.all[self.index()]
    }

    /// Tells whether it is a grace (6, 10 or 25), which lets a piece enter and earns another throw.
    #[inline(always)]
    #[must_use]
    pub const fn is_grace(self) -> bool {
        matches!(self, Self::Six | Self::Ten | Self::TwentyFive)
    }

    /// Returns how many of the six shells lie mouth up.
    #[inline]
    #[must_use]
    pub const fn mouths_up(self) -> u8 {
        match self {
            Self::TwentyFive => 0,
            Self::Ten => 1,
            _ => self.steps(),
        }
    }

    /// Returns its chances in 64: the number of ways in which six shells can show it.
    #[inline]
    #[must_use]
    pub const fn weight(self) -> u8 {
        const WEIGHTS: [u8; 7] = {
            let mut weights = [0; 7];
            let mut bits = 0;
            while bits < THROWS.len() {
                weights[THROWS[bits].index()] += 1;
                bits += 1;
            }
            weights
        };
        WEIGHTS[self.index()]
    }
}

/// The steps that the throw is worth.
impl From<Throw> for u8 {
    #[inline]
    fn from(throw: Throw) -> Self {
        throw.steps()
    }
}

/// The throw that is worth this many steps.
impl TryFrom<u8> for Throw {
    type Error = NumberError;

    #[inline]
    fn try_from(steps: u8) -> Result<Self, NumberError> {
        Self::from_steps(steps).ok_or(THROW.refuse_number(steps))
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.steps().fmt(f)
    }
}

impl FromStr for Throw {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        THROW.parse(text, |text| Self::from_steps(text::number(text)?))
    }
}

/// Which of the six shells lie mouth up.
///
/// `Display` and `FromStr` use six digits, shell 0 first, with `1` for mouth up. With the `rand`
/// feature, `rng.random::<Cowries>()` draws each of the 64 outcomes equally often.
///
/// ```
/// use pachisi::{Cowries, Throw};
///
/// let cowries = Cowries::from_bits(0b010110);
/// assert_eq!(cowries.to_string(), "011010");
/// assert_eq!((cowries.throw(), cowries.bits()), (Throw::Three, 0b010110));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cowries(u8);

/// The throw of each outcome. Without the `popcnt` target feature, a table beats counting bits.
const THROWS: [Throw; 64] = {
    let mut throws = [Throw::Two; 64];
    let mut bits = 0;
    while bits < throws.len() {
        throws[bits] = Throw::from_mouths_up(Cowries(bits as u8).mouths_up()).unwrap();
        bits += 1;
    }
    throws
};

impl Cowries {
    /// Returns the outcome in which shell `i` is mouth up if bit `i` is set. The top two bits are
    /// ignored.
    #[inline(always)]
    #[must_use]
    pub const fn from_bits(bits: u8) -> Self {
        Self(bits % 64)
    }

    /// Returns a number below 64 in which bit `i` is set if shell `i` is mouth up.
    #[inline(always)]
    #[must_use]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Tells for each shell whether it lies mouth up.
    #[must_use]
    pub fn shells(self) -> [bool; 6] {
        core::array::from_fn(|shell| self.0 >> shell & 1 == 1)
    }

    /// Counts the shells that lie mouth up.
    #[inline]
    #[must_use]
    pub const fn mouths_up(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// Returns what these shells are worth.
    #[inline(always)]
    #[must_use]
    pub const fn throw(self) -> Throw {
        THROWS[self.0 as usize]
    }
}

impl fmt::Debug for Cowries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cowries({self})")
    }
}

impl fmt::Display for Cowries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Buffer::new();
        for is_up in self.shells() {
            text::push_number(&mut text, is_up.into());
        }
        f.pad(&text)
    }
}

impl FromStr for Cowries {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const COWRIES: Field = Field { name: "cowries", expected: "six digits, each 0 or 1" };
        COWRIES.parse(text, |text| {
            let digits: [u8; 6] = text.as_bytes().try_into().ok()?;
            let bits = digits.iter().try_rfold(0, |bits, &digit| match digit {
                b'0' | b'1' => Some(2 * bits + (digit - b'0')),
                _ => None,
            });
            bits.map(Self)
        })
    }
}

#[cfg(feature = "rand")]
impl rand::distr::Distribution<Cowries> for rand::distr::StandardUniform {
    #[inline]
    fn sample<R: rand::Rng + ?Sized>(&self, rng: &mut R) -> Cowries {
        // The high bits, which are the better ones in simple generators.
        Cowries::from_bits((rng.next_u32() >> 26) as u8)
    }
}

#[cfg(feature = "rand")]
impl rand::distr::Distribution<Throw> for rand::distr::StandardUniform {
    #[inline]
    fn sample<R: rand::Rng + ?Sized>(&self, rng: &mut R) -> Throw {
        let cowries: Cowries = self.sample(rng);
        cowries.throw()
    }
}
