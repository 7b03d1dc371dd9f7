//! What a move did.

use crate::color::Color;

/// What a move did besides moving its piece.
///
/// ```
/// use pachisi::{Color, Position, Throw};
///
/// let mut position: Position = "0,0,0,24/0,0,10,10/0,0,0,0/0,0,0,0 y bg".parse()?;
/// let effect = position.play(Throw::Three, "24-27".parse()?)?;
/// assert_eq!(effect.captured(Color::Red), 2);
/// assert!(effect.throws_again());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Effect {
    pub(crate) captured: [u8; 4],
    pub(crate) throws_again: bool,
}

impl Effect {
    /// Counts the pieces of `color` that went back to the start.
    #[inline]
    #[must_use]
    pub const fn captured(self, color: Color) -> u8 {
        self.captured[color.index()]
    }

    /// Counts the pieces of all colors that went back to the start.
    #[inline]
    #[must_use]
    pub const fn total_captured(self) -> u8 {
        let [yellow, red, black, green] = self.captured;
        yellow + red + black + green
    }

    /// Tells whether any piece went back to the start.
    #[inline]
    #[must_use]
    pub const fn is_capture(self) -> bool {
        !matches!(self.captured, [0, 0, 0, 0])
    }

    /// Tells whether the game goes on with another throw by the same color.
    #[inline]
    #[must_use]
    pub const fn throws_again(self) -> bool {
        self.throws_again
    }

    /// Validates a deserialized effect. `captured` is by `Color::index`.
    #[cfg(feature = "serde")]
    pub(crate) fn new(captured: [u8; 4], throws_again: bool) -> Result<Self, &'static str> {
        match captured {
            [0..=4, 0, 0..=4, 0] | [0, 0..=4, 0, 0..=4] => Ok(Self { captured, throws_again }),
            _ => Err("a move captures from one team only, and at most four pieces of a color"),
        }
    }
}
