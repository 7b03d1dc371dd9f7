//! Moves, their lists and effects, and where a throw takes a lone piece.

mod effect;
mod illegal;
mod list;
mod reach;

use core::fmt;
use core::str::FromStr;

pub use effect::Effect;
pub use illegal::IllegalMove;
pub use list::{MoveList, MoveListIter};
pub(crate) use reach::{Entry, Reach};

use crate::board::{LAST_TIP, LOOP, Step};
use crate::text::{self, Field, ParseError};

/// What a color does with a throw.
///
/// Any two steps make a `Move`; [`Position::check`](crate::Position::check) judges whether it is
/// legal. Its text is `from-to` in the mover's own steps, or `pass`.
///
/// ```
/// use pachisi::{Move, Step};
///
/// let lap: Move = "75-10".parse()?;
/// assert!(lap.is_lap());
/// assert!(lap.path().map(Step::get).eq([76, 9, 10]));
/// # Ok::<(), pachisi::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(2))] // One load or store moves it whole.
pub enum Move {
    /// Move one piece.
    Advance {
        /// The step that it leaves.
        from: Step,
        /// The step that it lands on.
        to: Step,
    },
    /// Move nothing: skip the throw.
    Pass,
}

const _: () = assert!(size_of::<Move>() == 2);

impl Move {
    /// Whether it brings a waiting piece onto the board.
    #[inline]
    #[must_use]
    pub const fn is_entry(self) -> bool {
        matches!(self, Self::Advance { from, .. } if from.get() == Step::START.get())
    }

    /// Whether it starts another lap, and so lands on a lower step than it leaves.
    #[inline]
    #[must_use]
    pub const fn is_lap(self) -> bool {
        matches!(self, Self::Advance { from, to } if to.get() < from.get())
    }

    /// Whether it brings a piece home.
    #[inline]
    #[must_use]
    pub const fn is_finish(self) -> bool {
        matches!(self, Self::Advance { to, .. } if to.get() == Step::HOME.get())
    }

    /// The steps that the piece visits after `from`, up to and including `to`, to animate it.
    ///
    /// A lap goes from step 76 to step 9. The path is empty for a pass, and for two steps that no
    /// throw joins under any rules.
    pub fn path(self) -> impl Iterator<Item = Step> + Clone {
        let lap = self.is_lap();
        let (from, end) = match self {
            Self::Advance { from, to } if Reach::ever_joins(from, to) => {
                (from.get(), to.get() + if lap { LOOP } else { 0 })
            }
            _ => (0, 0),
        };
        let wrap = move |step| step - if lap && step > LAST_TIP { LOOP } else { 0 };
        (from + 1..=end).map(wrap).filter_map(Step::new)
    }

    /// The codes of `from` and `to`. A pass moves no piece, whose code is 0, to where it is.
    #[inline(always)]
    pub(crate) const fn codes(self) -> (u8, u8) {
        match self {
            Self::Advance { from, to } => (from.code(), to.code()),
            Self::Pass => (0, 0),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Advance { from, to } => text::pad(f, format_args!("{from}-{to}")),
            Self::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const MOVE: Field = Field {
            name: "move",
            expected: "two steps such as 0-25, or pass",
        };
        let text = text::clean(text)?;
        if text.eq_ignore_ascii_case("pass") {
            return Ok(Self::Pass);
        }
        let (from, to) = text.split_once('-').ok_or_else(|| MOVE.refuse(text))?;
        Ok(Self::Advance {
            from: Step::parse_in("step to move from", from)?,
            to: Step::parse_in("step to move to", to)?,
        })
    }
}
