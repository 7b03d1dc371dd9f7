//! A piece's progress along its path, and the squares that the paths cross.

use core::cmp::Ordering;
use core::fmt;
use core::num::NonZeroU8;
use core::str::FromStr;

use crate::color::Color;
use crate::text::{self, Field, ParseError};

/// The step at which a piece joins the loop: the tip of its own arm.
pub(crate) const FIRST_TIP: u8 = 8;
/// The squares of the loop from one tip to the next.
pub(crate) const QUARTER: u8 = 17;
/// The squares of the whole loop.
pub(crate) const LOOP: u8 = 4 * QUARTER;
/// The step at which a piece is back on its own tip.
pub(crate) const LAST_TIP: u8 = FIRST_TIP + LOOP;
const HOME: u8 = LAST_TIP + FIRST_TIP;
/// How many squares past each tip the castles lie.
pub(crate) const CASTLES: [u8; 3] = [0, 4, 13];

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
/// Its text and its serde form are that number.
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
pub struct Step(NonZeroU8);

impl Step {
    /// Step 0, where a piece waits to enter.
    pub const START: Self = Self::new(0).unwrap();
    /// Step 84, where a piece has finished.
    pub const HOME: Self = Self::new(HOME).unwrap();
    /// Step 83, from which no throw reaches home exactly.
    pub(crate) const DOORSTEP: Self = Self::new(HOME - 1).unwrap();

    /// The step with this number, or `None` above 84.
    #[inline]
    #[must_use]
    pub const fn new(step: u8) -> Option<Self> {
        Self::from_code((HOME + 1).saturating_sub(step))
    }

    /// Its number, from 0 to 84.
    #[inline]
    #[must_use]
    pub const fn get(self) -> u8 {
        HOME + 1 - self.code()
    }

    /// The stored byte, which counts down from 85 at the start to 1 at home.
    ///
    /// That leaves 0 for "no piece", beyond every real step. It keeps a `Move` at two bytes, and
    /// lets the packed pieces shift in zeros without leaving their order.
    #[inline(always)]
    pub(crate) const fn code(self) -> u8 {
        self.0.get()
    }

    /// The reverse of [`code`](Self::code), for a byte of at most 85.
    #[inline(always)]
    pub(crate) const fn from_code(code: u8) -> Option<Self> {
        match NonZeroU8::new(code) {
            Some(code) => Some(Self(code)),
            None => None,
        }
    }

    /// The square of a piece of `color` on this step, or `None` in the center.
    #[must_use]
    pub const fn square(self, color: Color) -> Option<Square> {
        // Find the square as if it lay between Yellow's tip and Red's, then turn it into place.
        let (mut row, mut column, mut quarters, kind) = match (self.loop_square(), self.get()) {
            (None, 0 | HOME) => return None,
            (None, out @ ..FIRST_TIP) => (10 + out, 9, 0, Kind::Column(color)),
            (None, back) => (10 + HOME - back, 9, 0, Kind::Column(color)),
            (Some(square), _) => {
                let (row, column) = match square % QUARTER {
                    0 => (18, 9),
                    inward @ 1..=8 => (19 - inward, 10),
                    outward => (10, outward + 2),
                };
                let castle = self.castle().is_some();
                (row, column, square / QUARTER, Kind::Loop { castle })
            }
        };
        quarters += color as u8;
        while quarters > 0 {
            (row, column, quarters) = (Square::GRID - 1 - column, row, quarters - 1);
        }
        Some(Square { row, column, kind })
    }

    /// Whether a piece here cannot be captured: it is on a castle, or not on the loop at all.
    #[inline]
    #[must_use]
    pub const fn is_safe(self) -> bool {
        self.loop_square().is_none() || self.castle().is_some()
    }

    /// Its square of the loop, counted from 0 at the color's own tip.
    #[inline]
    pub(crate) const fn loop_square(self) -> Option<u8> {
        match self.get() {
            step @ FIRST_TIP..=LAST_TIP => Some((step - FIRST_TIP) % LOOP),
            _ => None,
        }
    }

    /// The castle on this step: how many tips on from the color's own, and which of the three
    /// castles from that tip to the next.
    #[inline]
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

    /// The same square of the loop, as the color that sits `seats` places later counts it.
    pub(crate) const fn seen_from(self, seats: u8) -> Option<Self> {
        match self.loop_square() {
            Some(square) => Self::new(FIRST_TIP + (square + LOOP - seats * QUARTER) % LOOP),
            None => None,
        }
    }

    /// Reads a step that stands in `field`.
    pub(crate) fn parse_in(field: &'static str, text: &str) -> Result<Self, ParseError> {
        let field = Field {
            name: field,
            expected: "a number from 0 to 84",
        };
        field.parse(text, |text| Self::new(text::number(text)?))
    }
}

impl Ord for Step {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        other.code().cmp(&self.code())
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
        Self::parse_in("step", text)
    }
}

/// One of the 96 squares of the cross, placed on a 19 by 19 grid for drawing.
///
/// Row 0 is at the north and column 0 at the west. The center, rows and columns 8 to 10, has no
/// squares. Squares are ordered by row, then by column.
///
/// ```
/// use pachisi::{Color, Square};
///
/// assert!(Square::at(18, 9).unwrap().is_castle());
/// assert_eq!(Square::at(17, 9).unwrap().owner(), Some(Color::Yellow));
/// assert_eq!(Square::at(0, 0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    column: u8,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Kind {
    Loop { castle: bool },
    Column(Color),
}

/// The grid, filled in by walking every color's path.
static SQUARES: [[Option<Square>; Square::GRID as usize]; Square::GRID as usize] = {
    let mut grid = [[None; Square::GRID as usize]; Square::GRID as usize];
    let mut color = 0;
    while color < Color::ALL.len() {
        let mut number = 0;
        while let Some(step) = Step::new(number) {
            if let Some(square) = step.square(Color::ALL[color]) {
                grid[square.row as usize][square.column as usize] = Some(square);
            }
            number += 1;
        }
        color += 1;
    }
    grid
};

impl Square {
    /// The number of rows, and of columns, in the grid.
    pub const GRID: u8 = 19;

    /// Every square, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        SQUARES.iter().flatten().flatten().copied()
    }

    /// The square at this place, or `None` in the center, in a corner or off the grid.
    #[must_use]
    pub const fn at(row: u8, column: u8) -> Option<Self> {
        if row < Self::GRID && column < Self::GRID {
            SQUARES[row as usize][column as usize]
        } else {
            None
        }
    }

    /// Its row, from 0 at the north.
    #[must_use]
    pub const fn row(self) -> u8 {
        self.row
    }

    /// Its column, from 0 at the west.
    #[must_use]
    pub const fn column(self) -> u8 {
        self.column
    }

    /// Whether it is one of the twelve castles, where no piece is captured.
    #[must_use]
    pub const fn is_castle(self) -> bool {
        matches!(self.kind, Kind::Loop { castle: true })
    }

    /// The color whose middle column it lies in, or `None` on the loop, which all colors share.
    #[must_use]
    pub const fn owner(self) -> Option<Color> {
        match self.kind {
            Kind::Column(color) => Some(color),
            Kind::Loop { .. } => None,
        }
    }
}
