//! Why a move is refused.

use crate::board::Step;
use crate::house_rules::HouseRule;

/// Why a move is not legal, or why a piece has no move.
///
/// ```
/// use pachisi::{IllegalMove, Position, Step, Throw};
///
/// let position: Position = "0,0,0,3/0,0,0,0/0,0,0,0/0,0,0,0 y rbg".parse()?;
/// assert_eq!(position.homeward_move(Throw::Four, Step::START), Err(IllegalMove::NeedsGrace));
/// # Ok::<(), pachisi::ParsePositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// A team has already won.
    #[error("the game is over")]
    GameOver,
    /// The color whose turn it is has no piece on the step to move from.
    #[error("the color to move has no piece on that step")]
    NoPiece,
    /// The piece has finished.
    #[error("the piece is home and never moves again")]
    AlreadyHome,
    /// The piece needs a grace (6, 10 or 25): it is waiting with no free entry, or is on step 83.
    #[error("the piece needs a grace (6, 10 or 25) to move")]
    NeedsGrace,
    /// The throw is more than the piece needs to get home.
    #[error("the throw overshoots home, which must be reached exactly")]
    Overshoots,
    /// The piece would stop on step 83.
    #[error("the piece would stop on step 83, which no throw could take it from")]
    StopsOn83,
    /// The throw does not carry the piece past step 76, or the piece has already turned for home.
    #[error("a lap needs a throw that carries the piece from the loop past step 76")]
    NoLapFromHere,
    /// The house rule [`NoLaps`](HouseRule::NoLaps) is on.
    #[error("the house rule {} forbids another lap", HouseRule::NoLaps)]
    LapsForbidden,
    /// The throw takes the piece to another step than the move names.
    #[error("the throw takes the piece to step {lands_on}")]
    WrongDistance {
        /// Where the throw does take it.
        lands_on: Step,
    },
    /// An enemy piece stands on the castle that the piece would land on.
    #[error("an enemy holds the castle on step {castle}")]
    CastleHeld {
        /// The castle, in the mover's steps.
        castle: Step,
    },
    /// The house rule [`MustMove`](HouseRule::MustMove) is on, and a piece can move.
    #[error("a piece can move, so the house rule {} forbids a pass", HouseRule::MustMove)]
    MustMove,
}

impl IllegalMove {
    /// Returns a short name for the reason, for a server to send or an interface to translate.
    ///
    /// A message's wording may change between releases, but a code never does. It is the variant's
    /// name in lower case with hyphens, such as `needs-grace` or `stops-on-83`.
    #[must_use]
    pub const fn code(self) -> &'static str {
        match self {
            Self::GameOver => "game-over",
            Self::NoPiece => "no-piece",
            Self::AlreadyHome => "already-home",
            Self::NeedsGrace => "needs-grace",
            Self::Overshoots => "overshoots",
            Self::StopsOn83 => "stops-on-83",
            Self::NoLapFromHere => "no-lap-from-here",
            Self::LapsForbidden => "laps-forbidden",
            Self::WrongDistance { .. } => "wrong-distance",
            Self::CastleHeld { .. } => "castle-held",
            Self::MustMove => "must-move",
        }
    }
}
