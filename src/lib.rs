// The first definition of a link wins, so here the README's link to a file leads to a page. Its
// picture is a file that rustdoc does not serve, and is hidden.
//! [rulebook]: crate::rulebook
//!
#![doc = include_str!("../README.md")]
//!
//! <style>img[src$="board.svg"] { display: none }</style>
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

// From the bottom layer up: a module uses only those that come before it.
mod text;

#[cfg(feature = "serde")]
mod wire;

mod color;

mod board;

mod throw;

mod dice;

mod rules;

mod moves;

mod position;

mod game;

#[cfg(feature = "serde")]
mod forms;

#[cfg(feature = "arbitrary")]
mod fuzzing;

#[doc = include_str!("rulebook.md")]
pub mod rulebook {}

pub use board::{Square, Step};
pub use color::{Color, Team};
pub use dice::Dice;
pub use game::{
    BuildError, Ending, Game, GameBuilder, GameError, History, Outcome, Phase, Player, Players,
    Ply, TimeControl,
};
pub use moves::{Effect, IllegalMove, Move, MoveList, MoveListIter};
pub use position::{InvalidPosition, ParsePositionError, Position, PositionBuilder};
pub use rules::{HouseRule, Rules};
pub use text::ParseError;
pub use throw::{Cowries, Throw};
