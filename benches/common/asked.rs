//! What `cargo bench` asks of a benchmark that does not use criterion.

use std::env;

pub fn has_flag(flag: &str) -> bool {
    env::args().any(|argument| argument == flag)
}

/// Whether to measure. As with criterion, `cargo bench -- --test` and `cargo test` just try it once.
pub fn is_measuring() -> bool {
    has_flag("--bench") && !has_flag("--test")
}

/// Whether to run at all: not if there is a filter that is no part of the benchmark's name, nor for
/// `--list`, which this answers.
pub fn should_run() -> bool {
    let name = env!("CARGO_CRATE_NAME");
    let filter = env::args().skip(1).find(|word| !word.starts_with('-'));
    let is_chosen = filter.is_none_or(|filter| name.contains(&filter));
    if is_chosen && has_flag("--list") {
        println!("{name}: benchmark");
    }
    is_chosen && !has_flag("--list")
}
