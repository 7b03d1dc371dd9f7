//! SIMD rollouts: one game in each byte of a vector, 16 to 64 games at a time.
//!
//! - `rules.rs` states the rules a second time, for all lanes, and `policy.rs` the policies.
//! - `board.rs` says how a lane holds a step, `games.rs` holds the games, and `chacha.rs` makes
//!   their random bytes.
//! - `scheduler.rs` starts a game in each free lane and collects the results.
//!
//! `tests.rs` checks each SIMD level against the scalar code.
//!
//! Every function that touches a vector must be `#[inline(always)]`. Only code that is inlined into
//! `dispatch!` or `apart!` is compiled with the wider instructions. That is also why the code uses
//! the macro `each!` in place of closures.

#[macro_use]
mod vector;

mod board;
mod chacha;
mod games;
mod policy;
mod rules;
mod scheduler;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;
use core::iter;

use fearless_simd::{Level, dispatch, prelude::*};

use super::{Policy, Rollout, Starts};

/// The best SIMD level of this machine, or `None` if it has none.
pub(super) fn best_level() -> Option<Level> {
    let level = Level::try_detect().unwrap_or(Level::baseline());
    // A build can turn levels off, so ask which one really runs.
    Some(dispatch!(level, simd => simd.level())).filter(|level| !level.is_fallback())
}

pub(super) fn name(level: Level) -> &'static str {
    match level {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(_) => "avx512",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(_) => "avx2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse4_2(_) => "sse4.2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse2(_) => "sse2",
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => "neon",
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        Level::WasmSimd128(_) => "simd128",
        _ => "simd",
    }
}

/// All lanes have the same rules, so each run of positions with equal rules is played by itself.
pub(super) fn play_all(level: Level, policy: Policy, starts: Starts<'_>) -> Vec<Rollout> {
    // A size hint may be wrong, so it is trusted only so far.
    let mut results = Vec::with_capacity(starts.size_hint().0.min(1 << 20));
    let mut starts = starts.peekable();
    while let Some(rules) = starts.peek().map(|(start, _)| start.rules()) {
        let mut run = iter::from_fn(|| starts.next_if(|(start, _)| start.rules() == rules));
        let (run, results): (Starts<'_>, _) = (&mut run, &mut results);
        dispatch!(level, simd => scheduler::play_run(simd, rules, policy, run, results));
    }
    results
}
