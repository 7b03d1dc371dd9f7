//! What the examples share.
#![allow(dead_code, reason = "each example uses only a part")]

pub mod cli;
pub mod computer;
pub mod perft;
#[cfg(feature = "serde")]
pub mod save_file;
pub mod stats;
pub mod words;
