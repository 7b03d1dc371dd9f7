//! The rules: where the pieces stand, which moves are legal, and what a move does.
//!
//! `legal.rs` and `play.rs` state the rules, on top of `moves/reach.rs`, which says where a throw
//! takes a lone piece. `movegen.rs`, `table.rs`, `pieces.rs`, `castles.rs` and `seats.rs` make them
//! fast. This comment follows one position through all of them, in which Red has thrown a 5:
//!
//! ```text
//! 0,0,0,29/0,0,5,75/0,0,0,0/0,0,0,0 r bg
//! ```
//!
//! **The board as the mover sees it.** The colors are stored by *seat*, their place after the one
//! whose turn it is. So no rule depends on the mover's color, and a turn ends by shifting the
//! seats.
//!
//! **Step codes.** A color's `Pieces` are one word with a byte for each piece, sorted by step. The
//! byte is the step's `Code`: 85 minus its number, with 0 for no piece.
//!
//! | Seat | Color | Steps | Codes |
//! |---|---|---|---|
//! | `mover` | Red | 0, 0, 5, 75 | 85, 85, 80, 10 |
//! | `next` | Black | 0, 0, 0, 0 | 85, 85, 85, 85 |
//! | `partner` | Green | 0, 0, 0, 0 | 85, 85, 85, 85 |
//! | `previous` | Yellow | 0, 0, 0, 29 | 85, 85, 85, 56 |
//!
//! Yellow's step 29 is a castle, and Red's step 12. `Castles` records that an enemy holds it.
//!
//! **Table pages.** Each throw has a `Page`, whose `Row` for a code lists the moves of such a piece
//! on an empty board. `legal_moves` blanks the repeated 85, and reads four rows of the page for 5:
//!
//! | Code | Row |
//! |---|---|
//! | 85 | nothing, since entering needs a grace (6, 10 or 25) |
//! | 0 | nothing, since 0 stands for no piece |
//! | 80 | `5-10` |
//! | 10 | `75-80`, and the lap `75-12` |
//!
//! One test shows whether any of these lands on a held castle. Here `75-12` does, so the moves are
//! tested singly, which leaves `5-10`, `75-80` and the pass.
//!
//! **The fast check.** `check` accepts a move at once if the mover has that piece, its row has that
//! landing, and no enemy holds a castle there. Any other move goes to `judge`, which applies the
//! rules one by one and so finds the reason: for `75-12`, `CastleHeld`.

// Rustdoc lists a type's methods in the order of these modules, so the main ones come first.
mod start;

mod movegen;
mod play;
mod view;

mod legal;

mod builder;
mod bytes;
mod castles;
mod diagram;
mod notation;
mod pieces;
mod seats;
mod table;

use core::cmp::Ordering;

pub use builder::{InvalidPosition, PositionBuilder};
pub use bytes::PositionBytesError;
pub use notation::ParsePositionError;

use crate::color::Color;
use crate::house_rules::Rules;
use castles::Castles;
use pieces::Pieces;
use seats::Seats;

/// The pieces, whose turn it is, who has entered, and the house rules.
///
/// A position has no dice, clock or history: the throw is an argument. It is a `Copy` value of 32
/// bytes that never allocates, so a search copies it where it would otherwise undo. It is always
/// valid, as long as [`play_unchecked`](Self::play_unchecked) gets only legal moves. Positions with
/// the same notation are equal and hash alike. For a match with dice and turns enforced, see
/// [`Game`](crate::Game).
///
/// `Display`, `FromStr` and `Serialize` use the [notation](crate::rulebook#notation)
/// `PIECES TURN FREE [RULES]`. To store many, see [`to_bytes`](Self::to_bytes).
///
/// ```
/// use pachisi::{Dice, Position};
///
/// let mut position = Position::new();
/// let mut dice = Dice::new(7);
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
    // Each color has a word of its own, so that one color's move need not wait for another's.
    mover: Pieces,
    /// The enemy that follows the mover.
    next: Pieces,
    partner: Pieces,
    /// The enemy that comes before the mover.
    previous: Pieces,
    castles: Castles,
    seats: Seats,
    rules: Rules,
}

const _: () = assert!(size_of::<Position>() <= 32);

impl Position {
    /// Gives the turn to the next color, finished or not.
    #[inline(always)]
    fn advance_turn(&mut self) {
        (self.mover, self.next, self.partner, self.previous) =
            (self.next, self.partner, self.previous, self.mover);
        self.castles = self.castles.seen_by_next();
        self.seats = self.seats.seen_by_next();
    }

    #[inline]
    fn give_turn_to(&mut self, color: Color) {
        while self.turn() != color {
            self.advance_turn();
        }
    }
}

/// An order that lets positions key a `BTreeMap`. It means nothing in the game, and may change
/// between releases.
impl Ord for Position {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        // The castles follow from the pieces.
        let key =
            |it: &Self| ([it.mover, it.next, it.partner, it.previous], it.seats, it.rules.bits());
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Position {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Marks the branch that calls it as unlikely. `core::hint::cold_path` is newer than Rust 1.85.
#[cold]
#[inline(always)]
const fn rarely() {}
