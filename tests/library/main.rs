//! The library through its public API. `tests/README.md` says what each part checks.

#[path = "../checks/mod.rs"]
#[cfg_attr(
    not(feature = "arbitrary"),
    allow(dead_code, reason = "the properties use the rest")
)]
mod checks;
#[path = "../../examples/perft/count.rs"]
mod perft;
mod support;

mod board;
mod clock;
mod dice;
mod events;
mod exhaustive;
mod format_errors;
mod forms;
mod game;
mod house_rules;
mod moves;
mod notation;
mod position;
#[cfg(feature = "arbitrary")]
mod properties;
mod refusals;
mod rollouts;
mod rules;
mod saves;
mod undo;
mod vectors;

/// Stands in for the properties, so that a plain `cargo test` says what it leaves out.
#[cfg(not(feature = "arbitrary"))]
#[test]
#[ignore = "the property tests need --all-features"]
fn properties() {
    panic!("run with --all-features");
}
