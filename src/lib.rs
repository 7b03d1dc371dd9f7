#![doc = include_str!("front_page.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

// From the bottom layer up: a module uses only those that come before it.
mod text;

mod color;

mod board;

mod throw;

mod dice;

mod house_rules;

mod moves;

mod position;

mod rollout;

mod game;

#[cfg(feature = "serde")]
mod serde_impls;

#[cfg(feature = "arbitrary")]
mod arbitrary_impls;

#[doc = include_str!("rulebook.md")]
pub mod rulebook {}

/// How to build a server or an interface on this crate, and how to test it.
pub mod guides {
    #[doc = include_str!("guides/drawing.md")]
    pub mod drawing {}

    #[doc = include_str!("guides/servers.md")]
    pub mod servers {}

    #[doc = include_str!("guides/testing.md")]
    pub mod testing {}
}

/// Compiles and runs the README's code as a doctest.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

pub use board::{Square, Step};
pub use color::{Color, Team};
pub use dice::Dice;
pub use game::{
    BuildError, Ending, Event, Game, GameBuilder, GameError, History, Outcome, Phase, Player,
    Players, Ply, TimeControl,
};
pub use house_rules::{HouseRule, Rules};
pub use moves::{Effect, IllegalMove, Move, MoveList, MoveListIter};
pub use position::{
    InvalidPosition, ParsePositionError, Position, PositionBuilder, PositionBytesError,
};
pub use rollout::{Policy, Rollout};
pub use text::{NumberError, ParseError};
pub use throw::{Cowries, Throw};
