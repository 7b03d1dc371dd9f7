//! The library through its public API. `tests/README.md` says what each part checks.

#[path = "../checks/mod.rs"]
mod checks;
#[path = "../../examples/common/perft.rs"]
mod perft;
mod support;

mod board;
mod clock;
mod dice;
mod exhaustive;
mod forms;
mod game;
mod house_rules;
mod moves;
mod notation;
mod position;
mod properties;
mod refusals;
mod rules;
mod saves;
mod server;
mod undo;
mod vectors;
