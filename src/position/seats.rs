//! Which color sits where, and which have entered.

use crate::color::Color;

/// A byte for each color, the mover's lowest: its index, and a flag until it has entered.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Seats(u32);

/// The mover's own seat.
pub(super) const MOVER: usize = 0;

const NOT_ENTERED: u8 = 4;

impl Seats {
    /// Yellow is to move, and no color has entered.
    pub(super) const START: Self = Self(u32::from_le_bytes([
        NOT_ENTERED + Color::Yellow as u8,
        NOT_ENTERED + Color::Red as u8,
        NOT_ENTERED + Color::Black as u8,
        NOT_ENTERED + Color::Green as u8,
    ]));

    #[inline(always)]
    pub(super) const fn mover(self) -> Color {
        Color::ALL[self.0 as usize % 4]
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
    pub(super) const fn turned(self) -> Self {
        Self(self.0.rotate_right(8))
    }
}
