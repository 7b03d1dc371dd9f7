//! The command line of the benchmarks that do not use criterion.

use std::env;

pub fn has_flag(flag: &str) -> bool {
    env::args().any(|argument| argument == flag)
}

/// Whether to measure. `cargo bench -- --test` and `cargo test` only try the benchmark once.
pub fn is_measuring() -> bool {
    has_flag("--bench") && !has_flag("--test")
}
