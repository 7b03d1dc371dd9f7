//! A piece's progress along its path.

use core::cmp::Ordering;
use core::fmt;
use core::num::NonZeroU8;
use core::str::FromStr;

use super::{CASTLES, Code, FIRST_TIP, HOME, LAST_TIP, LOOP, QUARTER};
use crate::color::Color;
use crate::text::{self, Field, NumberError, ParseError};

const STEP: Field = Field { name: "step", expected: "a number from 0 to 84" };

/// How far a piece has come along its own color's path, from 0 to 84.
///
/// | Step | Where |
/// |---|---|
/// | 0 | waiting in the center |
/// | 1-7 | going out along its own middle column |
/// | 8-76 | on the loop, from its own tip round to the same tip |
/// | 77-83 | coming back along its own middle column |
/// | 84 | home in the center |
///
/// `Display`, `FromStr` and `Serialize` all use that number.
///
/// ```
/// use pachisi::{Color, Step};
///
/// // Yellow's step 25 is the tip of Red's arm.
/// let step = Step::new(25).unwrap();
/// assert_eq!(step.square(Color::Yellow), Step::new(8).unwrap().square(Color::Red));
/// assert!(step.is_safe());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Step(
    /// Its [`Code`].
    NonZeroU8,
);

/// Whether each step is safe, by its code.
static IS_SAFE: [bool; Code::TABLE] = {
    let mut table = [true; Code::TABLE];
    let mut number = 0;
    while let Some(step) = Step::new(number) {
        table[step.code().index()] = step.loop_square().is_none() || step.castle().is_some();
        number += 1;
    }
    table
};

impl Step {
    /// Step 0, where a piece waits to enter.
    pub const START: Self = Self::new(0).unwrap();
    /// Step 84, where a piece has finished.
    pub const HOME: Self = Self::new(HOME).unwrap();
    /// Step 83, from which no throw reaches home exactly.
    pub(crate) const DOORSTEP: Self = Self::new(HOME - 1).unwrap();

    /// Every step, from the start to home.
    pub const ALL: [Self; 85] = {
        let mut all = [Self::START; HOME as usize + 1];
        let mut number = 0;
        while let Some(step) = Self::new(number) {
            all[number as usize] = step;
            number += 1;
        }
        all
    };

    /// Returns the step with this number, or `None` above 84.
    #[inline]
    #[must_use]
    pub const fn new(step: u8) -> Option<Self> {
        Self::from_code(Code((HOME + 1).saturating_sub(step)))
    }

    /// Returns its number, from 0 to 84.
    #[inline]
    #[must_use]
    pub const fn get(self) -> u8 {
        HOME + 1 - self.code().0
    }

    /// Tells whether a piece here cannot be captured: it is on a castle, or not on the loop at all.
    #[inline]
    #[must_use]
    pub const fn is_safe(self) -> bool {
        IS_SAFE[self.code().index()]
    }

    /// Converts a step of `owner` into the step at which `other` is on the same square.
    ///
    /// The result is from 8 to 75, since step 76 is the square of step 8. It is `None` off the
    /// loop, where colors never meet.
    ///
    /// To find threats, use [`legal_moves`](crate::Position::legal_moves): subtracting steps misses
    /// a capture by a piece that starts another lap, such as `75-11` with a 4.
    ///
    /// ```
    /// use pachisi::{Color, Step};
    ///
    /// // Red's piece on its step 10 stands three squares ahead of Yellow's on 24.
    /// let red = Step::try_from(10)?;
    /// assert_eq!(red.seen_by(Color::Red, Color::Yellow), Step::new(27));
    /// assert_eq!(Step::HOME.seen_by(Color::Red, Color::Yellow), None);
    /// # Ok::<(), pachisi::NumberError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn seen_by(self, owner: Color, other: Color) -> Option<Self> {
        let Some(square) = self.loop_square() else {
            return None;
        };
        Self::new(FIRST_TIP + wrapped(square + QUARTER * owner.seats_after(other)))
    }

    #[inline(always)]
    pub(crate) const fn code(self) -> Code {
        Code(self.0.get())
    }

    /// The step with this code, or `None` for [`Code::NONE`].
    #[inline(always)]
    pub(crate) const fn from_code(code: Code) -> Option<Self> {
        match NonZeroU8::new(code.0) {
            Some(code) => Some(Self(code)),
            None => None,
        }
    }

    /// Its square of the loop, counted from 0 at the color's own tip.
    #[inline]
    pub(crate) const fn loop_square(self) -> Option<u8> {
        match self.get() {
            step @ FIRST_TIP..=LAST_TIP => Some(wrapped(step - FIRST_TIP)),
            _ => None,
        }
    }

    /// The castle on this step, as the quarter of the loop that it lies in and its index in
    /// [`CASTLES`]. Step 29 is four squares past the second tip, so it gives `(1, 1)`.
    pub(crate) const fn castle(self) -> Option<(u8, u8)> {
        let Some(square) = self.loop_square() else {
            return None;
        };
        let mut nth = 0;
        while nth < CASTLES.len() {
            if square % QUARTER == CASTLES[nth] {
                return Some((square / QUARTER, nth as u8));
            }
            nth += 1;
        }
        None
    }

    /// The field of a step that an error calls by `name`.
    pub(crate) const fn field(name: &'static str) -> Field {
        Field { name, ..STEP }
    }

    /// Reads a step. An error calls it by `name`.
    #[inline]
    pub(crate) fn parse_in(name: &'static str, text: &str) -> Result<Self, ParseError> {
        Self::field(name).parse(text, |text| Self::new(text::number(text)?))
    }
}

/// `square % LOOP`, without a division, for a square below twice that.
#[inline]
const fn wrapped(square: u8) -> u8 {
    if square < LOOP { square } else { square - LOOP }
}

/// The step's number.
impl From<Step> for u8 {
    #[inline]
    fn from(step: Step) -> Self {
        step.get()
    }
}

/// The step with this number, from 0 to 84.
impl TryFrom<u8> for Step {
    type Error = NumberError;

    #[inline]
    fn try_from(number: u8) -> Result<Self, NumberError> {
        Self::new(number).ok_or(STEP.refuse_number(number))
    }
}

impl Ord for Step {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.cmp(&self.0) // Codes count down.
    }
}

impl PartialOrd for Step {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Step({})", self.get())
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl FromStr for Step {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::parse_in(STEP.name, text)
    }
}
