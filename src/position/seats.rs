//! Which color sits where, and which have entered.

use crate::color::Color;

/// A byte for each seat, the mover's lowest. It holds the index of the color that sits there, plus
/// `NOT_ENTERED` until that color has entered.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Seats(u32);

/// The mover's own seat.
pub(super) const MOVER: usize = 0;

const NOT_ENTERED: u8 = 4;
const NONE_ENTERED: u32 = u32::from_le_bytes([NOT_ENTERED; 4]);

impl Seats {
    /// Yellow is to move, and no color has entered.
    pub(super) const START: Self = Self(NONE_ENTERED).with_mover(Color::Yellow);

    /// With `mover` in the first seat and the other colors after it. The flags stay in their seats.
    #[inline]
    pub(super) const fn with_mover(self, mover: Color) -> Self {
        let colors = u32::from_le_bytes([0, 1, 2, 3]).rotate_right(8 * mover as u32);
        Self((self.0 & NONE_ENTERED) + colors)
    }

    #[inline(always)]
    pub(super) const fn mover(self) -> Color {
        // This compiles to the remainder alone, where `Color::ALL[..]` would be a load.
        match self.0 % 4 {
            0 => Color::Yellow,
            1 => Color::Red,
            2 => Color::Black,
            _ => Color::Green,
        }
    }

    /// Whether the color that sits this many places after the mover has entered.
    #[inline(always)]
    pub(super) const fn has_entered(self, seat: usize) -> bool {
        self.0.to_le_bytes()[seat] & NOT_ENTERED == 0
    }

    /// After the mover has entered.
    #[inline(always)]
    pub(super) const fn entered(self) -> Self {
        Self(self.0 & !(NOT_ENTERED as u32))
    }

    /// With the next color as the mover.
    #[inline(always)]
    pub(super) const fn seen_by_next(self) -> Self {
        Self(self.0.rotate_right(8))
    }
}
