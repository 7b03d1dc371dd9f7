// Each Markdown page ends with its links' targets on the web, which are files. Rustdoc needs items
// instead, so it reads `rustdoc_links.txt` before the page: a label's first definition wins.
// Doctests leave that file out, so that a failure names the page and its line.
#![cfg_attr(not(doctest), doc = include_str!("rustdoc_links.txt"))]
#![doc = include_str!("front_page.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

// A map of the source, from the bottom layer up. Each module uses only those before it.

// What the `FromStr` and `Display` implementations share.
mod text;

// Colors and teams.
mod color;

// Steps, squares and castles.
mod board;

// Throws and shells.
mod throw;

// The seeded stream of throws.
mod dice;

// The switches that vary the game.
mod house_rules;

// Moves and their effects. `reach.rs` says where a throw takes a lone piece.
mod moves;

// The other rules, in `legal.rs` and `play.rs`. `mod.rs` begins with a tour of the fast code.
mod position;

// Playing games to their end by a policy. `simd/` plays many at once.
mod rollout;

// The state machine, with its clock, history and events.
mod game;

// `Serialize` and `Deserialize`, and the save format.
#[cfg(feature = "serde")]
mod serde_impls;

// `Arbitrary`, for fuzzers and property tests.
#[cfg(feature = "arbitrary")]
mod arbitrary_impls;

#[doc = include_str!("rulebook.md")]
pub mod rulebook {}

/// How to build a server or an interface on this crate, and how to test it.
pub mod guides {
    #[cfg_attr(not(doctest), doc = include_str!("rustdoc_links.txt"))]
    #[doc = include_str!("guides/drawing.md")]
    pub mod drawing {}

    #[cfg_attr(not(doctest), doc = include_str!("rustdoc_links.txt"))]
    #[doc = include_str!("guides/servers.md")]
    pub mod servers {}

    #[cfg_attr(not(doctest), doc = include_str!("rustdoc_links.txt"))]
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
