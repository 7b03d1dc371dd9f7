//! The library through its public API. `tests/README.md` says what each part checks.

#[path = "../invariants/mod.rs"]
mod invariants;
#[path = "../../examples/perft/count.rs"]
mod perft;
mod strategies;
mod support;

mod board;
mod bytes;
mod clock;
mod dice;
mod events;
mod exhaustive;
mod format_errors;
mod game;
#[cfg(feature = "arbitrary")]
mod generators;
mod house_rules;
mod iterators;
mod moves;
mod notation;
mod position;
mod properties;
mod refusals;
mod rollouts;
mod rules;
mod saves;
mod serde;
mod undo;
mod vectors;
