//! One throw and its move, as the history keeps and shows them.

use core::fmt;
use core::hash::{Hash, Hasher};
use core::iter;

use super::Thrown;
use crate::board::Step;
use crate::color::Color;
use crate::moves::{Effect, Move};
use crate::position::Position;
use crate::throw::{Cowries, Throw};

/// A move played, with the position before it. Unlike `Ply`, it compares the shells too, because
/// `Game`'s `==` depends on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Record {
    pub(super) before: Position,
    pub(super) thrown: Thrown,
    pub(super) mv: Move,
}

const _: () = assert!(size_of::<Record>() <= 40);

/// Leaving out the position makes a game's hash much faster. Its moves tell games apart.
impl Hash for Record {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let (from, to) = self.mv.codes();
        state.write(&[self.thrown.throw().steps(), from.0, to.0]);
    }
}

/// A throw and the move that was played with it, from a game's [`history`](crate::Game::history).
///
/// `==` and `Hash` ignore the [`cowries`](Self::cowries), so the history of a client, which has
/// none, equals its server's.
#[derive(Clone, Copy)]
pub struct Ply(pub(super) Record);

impl Ply {
    /// Returns the color that threw and moved.
    #[inline]
    #[must_use]
    pub const fn color(&self) -> Color {
        self.0.before.turn()
    }

    /// Returns what it threw.
    #[inline]
    #[must_use]
    pub const fn throw(&self) -> Throw {
        self.0.thrown.throw()
    }

    /// Returns the move that it played.
    #[inline]
    #[must_use]
    pub const fn played(&self) -> Move {
        self.0.mv
    }

    /// Returns the position before the move.
    #[inline]
    #[must_use]
    pub const fn before(&self) -> Position {
        self.0.before
    }

    /// Returns the position after the move.
    #[must_use]
    pub fn after(&self) -> Position {
        self.before().after_unchecked(self.throw(), self.played())
    }

    /// Tells what the move did.
    #[must_use]
    pub fn effect(&self) -> Effect {
        self.before().play_unchecked(self.throw(), self.played())
    }

    /// Returns the shells that the game's seeded dice threw, or `None` if the throw was supplied.
    #[must_use]
    pub fn cowries(&self) -> Option<Cowries> {
        self.0.thrown.cowries()
    }

    /// Lists each piece that the move captured, by color, with the step that it stood on.
    ///
    /// ```
    /// use pachisi::{Color, Game, Players, Step, Throw};
    ///
    /// let start = "0,0,0,24/0,0,0,10/0,0,0,0/0,0,0,44 y b".parse()?;
    /// let mut game = Game::builder(Players::Two, 42).position(start).build()?;
    /// game.supply_throw(Throw::Three)?;
    /// game.play("24-27".parse()?)?;
    /// let captured: Vec<_> = game.history().last().unwrap().captured().collect();
    /// let red = Step::try_from(10)?;
    /// let green = Step::try_from(44)?;
    /// assert_eq!(captured, [(Color::Red, red), (Color::Green, green)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn captured(&self) -> impl Iterator<Item = (Color, Step)> + Clone + use<> {
        let mover = self.color();
        let effect = self.effect();
        let landing = self.played().steps().map(|(_, to)| to);
        Color::ALL.into_iter().flat_map(move |color| {
            // `seen_by` never gives step 76, but that is a castle, where no piece is captured.
            let piece = landing.and_then(|to| Some((color, to.seen_by(mover, color)?)));
            iter::repeat_n(piece, effect.captured(color).into()).flatten()
        })
    }

    /// Creates a ply outside any game, or says why its move is illegal.
    #[cfg(any(feature = "serde", feature = "arbitrary"))]
    pub(crate) fn new(
        before: Position,
        thrown: Thrown,
        mv: Move,
    ) -> Result<Self, crate::IllegalMove> {
        before.check(thrown.throw(), mv)?;
        Ok(Self(Record { before, thrown, mv }))
    }

    /// What `==` and `Hash` look at.
    fn key(&self) -> (Position, Throw, Move) {
        (self.before(), self.throw(), self.played())
    }
}

impl PartialEq for Ply {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Ply {}

impl Hash for Ply {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl fmt::Debug for Ply {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Ply")
            .field("before", &self.before())
            .field("throw", &self.throw())
            .field("cowries", &self.cowries())
            .field("played", &self.played())
            .finish()
    }
}
