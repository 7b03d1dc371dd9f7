//! The invariants, as functions that panic when one is broken. The property tests and the fuzz
//! targets feed them the same kind of input.

#[path = "../model/mod.rs"]
pub mod model;

pub mod calls;
pub mod rules;
pub mod text;
