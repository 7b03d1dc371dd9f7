//! Moves, their lists and effects, and where a throw takes a lone piece.

mod effect;
mod illegal;
mod list;
mod notation;
mod reach;

pub use effect::Effect;
pub use illegal::IllegalMove;
pub use list::{MoveList, MoveListIter};
pub(crate) use reach::{Entry, Reach};

use crate::board::{Code, FIRST_TIP, LAST_TIP, Step};

/// What a color does with a throw.
///
/// Any two steps make a `Move`; [`Position::check`](crate::Position::check) judges whether it is
/// legal. `Display` and `FromStr` use `from-to` in the mover's own steps, or `pass`.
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
#[repr(align(2))] // So that the processor copies both bytes at once.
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
    /// Returns the step that the piece leaves and the one that it lands on, or `None` for a pass.
    ///
    /// ```
    /// use pachisi::{Move, Step};
    ///
    /// assert_eq!("82-84".parse::<Move>()?.steps().map(|(_, to)| to), Some(Step::HOME));
    /// assert_eq!(Move::Pass.steps(), None);
    /// # Ok::<(), pachisi::ParseError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn steps(self) -> Option<(Step, Step)> {
        match self {
            Self::Advance { from, to } => Some((from, to)),
            Self::Pass => None,
        }
    }

    /// Tells whether it brings a waiting piece onto the board.
    #[inline]
    #[must_use]
    pub const fn is_entry(self) -> bool {
        matches!(self, Self::Advance { from, .. } if from.get() == Step::START.get())
    }

    /// Tells whether it starts another lap, and so lands on a lower step than it leaves.
    #[inline]
    #[must_use]
    pub const fn is_lap(self) -> bool {
        matches!(self, Self::Advance { from, to } if to.get() < from.get())
    }

    /// Tells whether it brings a piece home.
    #[inline]
    #[must_use]
    pub const fn is_finish(self) -> bool {
        matches!(self, Self::Advance { to, .. } if to.get() == Step::HOME.get())
    }

    /// Lists the steps that the piece visits after `from`, up to and including `to`, to animate it.
    ///
    /// A lap goes from step 76 to step 9. The path is empty for a pass, and for two steps that no
    /// throw joins under any rules.
    pub fn path(self) -> impl Iterator<Item = Step> + Clone {
        static STEPS: [Step; 85] = Step::ALL;
        // The steps after `from`, up to and including `to`.
        let after = |from: u8, to: u8| &STEPS[usize::from(from) + 1..=usize::from(to)];
        let (first, second): (&[Step], &[Step]) = match self {
            Self::Advance { from, to } if Reach::widest().any(|reach| reach.joins(from, to)) => {
                if self.is_lap() {
                    (after(from.get(), LAST_TIP), after(FIRST_TIP, to.get()))
                } else {
                    (after(from.get(), to.get()), &[])
                }
            }
            _ => (&[], &[]),
        };
        first.iter().chain(second).copied()
    }

    /// The codes of `from` and `to`. A pass gives `Code::NONE` twice. No piece has that code, so
    /// applying it changes nothing.
    #[inline(always)]
    pub(crate) const fn codes(self) -> (Code, Code) {
        // With bare bytes in the arms this compiles to no branch. With `Code`s it gets one, which
        // is often mispredicted and makes a decision a third slower.
        let (from, to) = match self {
            Self::Advance { from, to } => (from.code().0, to.code().0),
            Self::Pass => (Code::NONE.0, Code::NONE.0),
        };
        (Code(from), Code(to))
    }
}
