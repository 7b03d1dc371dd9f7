//! The rules: where the pieces stand, which moves are legal, and what a move does.

mod builder;
mod castles;
mod diagram;
mod legal;
mod notation;
mod pieces;
mod play;
mod seats;
mod table;

pub use builder::{InvalidPosition, PositionBuilder};
pub use notation::ParsePositionError;

use crate::board::{Square, Step};
use crate::color::{Color, Team};
use crate::rules::Rules;
use castles::Castles;
use pieces::Pieces;
use seats::Seats;

/// The pieces, whose turn it is, who has entered, and the house rules.
///
/// A position has no dice, clock or history: the throw is an argument. It is a `Copy` value of 32
/// bytes that never allocates, so a search copies it where it would otherwise undo. It is always
/// valid, and positions that read the same are equal and hash alike. For a match with dice and
/// turns enforced, see [`Game`](crate::Game).
///
/// Its text is the [notation](crate::rulebook#notation) `PIECES TURN FREE [RULES]`.
///
/// ```
/// use pachisi::{Dice, Position};
///
/// let (mut position, mut dice) = (Position::new(), Dice::new(7));
/// while position.winner().is_none() {
///     let throw = dice.throw();
///     let moves = position.legal_moves(throw);
///     position.play(throw, moves[0])?;
/// }
/// assert_eq!(position.to_string().parse(), Ok(position));
/// # Ok::<(), pachisi::IllegalMove>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    // The board is kept as the mover sees it, so that no rule depends on the mover's color.
    mover: Pieces,
    /// The enemy that follows the mover.
    next: Pieces,
    partner: Pieces,
    /// The enemy that comes before the mover.
    last: Pieces,
    castles: Castles,
    seats: Seats,
    rules: Rules,
}

const _: () = assert!(size_of::<Position>() <= 32);

impl Position {
    /// The start of the standard game, with Yellow to throw.
    #[must_use]
    pub const fn new() -> Self {
        Self::with_rules(Rules::STANDARD)
    }

    /// The start of a game under house rules, with Yellow to throw.
    #[must_use]
    pub const fn with_rules(rules: Rules) -> Self {
        Self {
            mover: Pieces::WAITING,
            next: Pieces::WAITING,
            partner: Pieces::WAITING,
            last: Pieces::WAITING,
            castles: Castles::EMPTY,
            seats: Seats::START,
            rules,
        }
    }

    /// The color that throws and moves next. Once a team has won, the color that moved last.
    #[inline]
    #[must_use]
    pub const fn turn(&self) -> Color {
        self.seats.mover()
    }

    /// The same board with `color` to throw, to ask what it threatens.
    ///
    /// `None` if the turn cannot be there: the color is all home while the game goes on, or its
    /// team has lost.
    #[inline]
    #[must_use]
    pub fn with_turn(mut self, color: Color) -> Option<Self> {
        self.turn_to(color);
        self.validate_turn().ok().map(|()| self)
    }

    /// The house rules in force.
    #[inline]
    #[must_use]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The steps of a color's four pieces, in ascending order.
    #[inline]
    #[must_use]
    pub fn pieces(&self, color: Color) -> [Step; 4] {
        let seats = [self.mover, self.next, self.partner, self.last];
        seats[self.seat(color)].steps()
    }

    /// Each piece on `square`, ordered by color and then by step.
    ///
    /// The steps of one color can differ, since a piece going out may meet one coming back.
    pub fn pieces_on(&self, square: Square) -> impl Iterator<Item = (Color, Step)> + Clone + use<> {
        let position = *self;
        Color::ALL
            .into_iter()
            .flat_map(move |color| position.pieces(color).map(|step| (color, step)))
            .filter(move |&(color, step)| step.square(color) == Some(square))
    }

    /// Whether a piece of `color` has ever entered, which uses up the color's free entry.
    #[inline(always)]
    #[must_use]
    pub const fn has_entered(&self, color: Color) -> bool {
        self.seats.has_entered(self.seat(color))
    }

    /// The team that has all eight pieces home, if one has.
    #[inline(always)]
    #[must_use]
    pub fn winner(&self) -> Option<Team> {
        // The turn rests on a finished color only when its team has won.
        (self.mover == Pieces::HOME).then_some(self.turn().team())
    }

    /// How many places after the mover `color` sits.
    #[inline]
    const fn seat(&self, color: Color) -> usize {
        (4 + color.index() - self.turn().index()) % 4
    }

    /// Gives the turn to the next color, finished or not.
    #[inline(always)]
    fn turn_once(&mut self) {
        (self.mover, self.next, self.partner, self.last) =
            (self.next, self.partner, self.last, self.mover);
        self.castles = self.castles.turned();
        self.seats = self.seats.turned();
    }

    #[inline]
    fn turn_to(&mut self, color: Color) {
        while self.turn() != color {
            self.turn_once();
        }
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new()
    }
}

/// Marks the branch that calls it as unlikely. `core::hint::cold_path` is newer than Rust 1.85.
#[cold]
#[inline(always)]
const fn rarely() {}
