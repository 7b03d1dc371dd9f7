//! The board: its measures, the steps of a path, and the squares that they lie on.

mod code;

mod step;

mod square;

pub(crate) use code::Code;
pub use square::Square;
pub use step::Step;

/// The step at which a piece joins the loop: the tip of its own arm.
pub(crate) const FIRST_TIP: u8 = 8;
/// The squares of the loop from one tip to the next.
pub(crate) const QUARTER: u8 = 17;
/// The squares of the whole loop.
pub(crate) const LOOP: u8 = 4 * QUARTER;
/// The step at which a piece is back on its own tip.
pub(crate) const LAST_TIP: u8 = FIRST_TIP + LOOP;
/// The step at which a piece has finished.
pub(crate) const HOME: u8 = LAST_TIP + FIRST_TIP;
/// How many squares past each tip the castles lie.
pub(crate) const CASTLES: [u8; 3] = [0, 4, 13];
