//! A match in progress.

// Rustdoc lists a type's methods in the order of these modules, so the main ones come first.
mod play;

mod builder;
mod history;

mod clock;
mod error;
mod event;
mod phase;
mod players;
mod ply;
mod seed;
mod thrown;

use alloc::vec::Vec;

pub use builder::{BuildError, GameBuilder};
#[cfg(feature = "serde")]
pub(crate) use clock::InvalidClock;
pub use clock::TimeControl;
pub use error::GameError;
pub use event::Event;
pub use history::History;
pub use phase::{Ending, Outcome, Phase};
pub use players::{Player, Players};
pub use ply::Ply;
pub(crate) use thrown::Thrown;

use crate::dice::Dice;
use crate::position::Position;
use clock::Clock;
use ply::Record;

/// A match: a position with its dice, players, clock and history.
///
/// A game goes from [`Phase::Throw`] to [`Phase::Move`] and back until it is [`Phase::Over`]. It
/// refuses anything out of order with a [`GameError`], and a refused call changes nothing. It
/// reads no clock and no entropy: time comes in through [`elapse`](Self::elapse), and chance
/// through the seed or [`supply_throw`](Self::supply_throw).
///
/// ```
/// use pachisi::{Color, Game, GameError, Phase, Players, Throw};
///
/// let mut game = Game::new(Players::Two, 42);
/// assert_eq!(game.throw()?, Throw::Three);
/// assert_eq!(game.throw(), Err(GameError::MoveIsDue));
/// game.play(game.legal_moves()[0])?;
/// assert_eq!(game.phase(), Phase::Throw { color: Color::Red });
/// # Ok::<(), GameError>(())
/// ```
///
/// # The seed is a secret
///
/// Whoever has a `Game` or its save knows every future throw, and a few dozen throws give away a
/// seed that is small or taken from the time. Where cheating matters, draw all 64 bits from the
/// operating system, and send players only [`without_dice`](Self::without_dice). `Debug` never
/// prints the seed. The guide to [servers and clients](crate::guides::servers) shows the rest.
///
#[cfg_attr(not(doctest), doc = include_str!("../rustdoc_links.txt"))]
#[cfg_attr(feature = "serde", doc = include_str!("../serde_impls/format.md"))]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    players: Players,
    position: Position,
    /// The throw whose move has not been played. It stays if the game ends before that move.
    thrown: Option<Thrown>,
    outcome: Option<Outcome>,
    history: Vec<Record>,
    clock: Clock,
    dice: Option<Dice>,
}
