//! A position as 20 bytes.

use super::{InvalidPosition, Position};
use crate::board::Step;
use crate::color::Color;
use crate::house_rules::Rules;

/// Why some [bytes](crate::rulebook#a-position-as-bytes) are not a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PositionBytesError {
    /// One of this color's four bytes is above 84.
    #[error("a step of {0} is above 84")]
    UnknownStep(Color),
    /// Byte 16 is above 3.
    #[error("the turn (byte 16) is above 3")]
    UnknownTurn,
    /// Byte 17 has a bit set that stands for no color.
    #[error("FREE (byte 17) has a bit that is no color's")]
    UnknownFreeColor,
    /// Byte 18 or 19 has a bit set that stands for no house rule.
    #[error("the rules (bytes 18 and 19) have a bit that is no house rule's")]
    UnknownHouseRule,
    /// Each byte has a meaning, but what they describe is not valid.
    #[error(transparent)]
    Invalid(#[from] InvalidPosition),
}

impl Position {
    /// Returns the position as a stable key, for a database, an opening book or training data.
    ///
    /// Equal positions have equal bytes, in every release. The
    /// [rulebook](crate::rulebook#a-position-as-bytes) gives their layout.
    ///
    /// ```
    /// use pachisi::Position;
    ///
    /// let text = "0,8,31,84/0,0,0,12/0,0,25,77/0,0,0,0 r g must-move,no-laps";
    /// let position: Position = text.parse()?;
    /// let bytes = position.to_bytes();
    /// assert_eq!(bytes, [0, 8, 31, 84, 0, 0, 0, 12, 0, 0, 25, 77, 0, 0, 0, 0, 1, 8, 24, 0]);
    /// assert_eq!(Position::from_bytes(bytes), Ok(position));
    /// # Ok::<(), pachisi::ParsePositionError>(())
    /// ```
    #[must_use]
    pub fn to_bytes(&self) -> [u8; 20] {
        let mut bytes = [0; 20];
        for color in Color::ALL {
            bytes[4 * color.index()..][..4].copy_from_slice(&self.pieces(color).map(Step::get));
            if !self.has_entered(color) {
                bytes[17] |= 1 << color.index();
            }
        }
        bytes[16] = self.turn() as u8;
        bytes[18..].copy_from_slice(&self.rules.to_stored().to_le_bytes());
        bytes
    }

    /// Reads what [`to_bytes`](Self::to_bytes) wrote. A color's steps may come in any order.
    ///
    /// # Errors
    ///
    /// If a value or a bit has no meaning, or the position is not valid.
    pub fn from_bytes(bytes: [u8; 20]) -> Result<Self, PositionBytesError> {
        let [steps @ .., turn, free, low, high] = bytes;
        let mut builder = Self::builder();
        for color in Color::ALL {
            let step = |nth: usize| {
                Step::new(steps[4 * color.index() + nth])
                    .ok_or(PositionBytesError::UnknownStep(color))
            };
            builder = builder.pieces(color, [step(0)?, step(1)?, step(2)?, step(3)?]);
            builder = builder.entered(color, (free >> color.index()) & 1 == 0);
        }
        let turn = Color::ALL.get(usize::from(turn));
        let turn = *turn.ok_or(PositionBytesError::UnknownTurn)?;
        if free >> Color::ALL.len() != 0 {
            return Err(PositionBytesError::UnknownFreeColor);
        }
        let bits = u16::from_le_bytes([low, high]);
        let rules = Rules::from_stored(bits);
        if rules.to_stored() != bits {
            return Err(PositionBytesError::UnknownHouseRule);
        }
        Ok(builder.turn(turn).rules(rules).build()?)
    }
}
