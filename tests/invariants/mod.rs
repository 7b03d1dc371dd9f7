//! The invariants, as functions that panic when one is broken. The property tests and the fuzz
//! targets feed them the same kind of input.

#[path = "../model/mod.rs"]
pub mod model;

#[cfg(feature = "arbitrary")]
pub mod calls;
#[cfg(feature = "arbitrary")]
pub mod edits;
pub mod game;
#[cfg(feature = "arbitrary")]
mod referee;
pub mod rollouts;
pub mod rules;
pub mod save;
pub mod text;
