//! Rollouts in vector lanes: one game in each byte of a vector, 16 to 64 games at a time.
//!
//! - `rules.rs` states the rules a second time, for all lanes, and `choice.rs` the policies.
//! - `games.rs` holds the games, and `chacha.rs` makes their random bytes.
//! - This file starts a game in each free lane and collects the results.
//!
//! `tests.rs` holds every instruction level equal to the plain loop.
//!
//! Every function that touches a vector must be `#[inline(always)]`. Only code that is inlined into
//! `dispatch!` or `apart!` is compiled with the wider instructions. That is also why `each!` stands where a
//! closure would.

#[macro_use]
mod vector;

mod chacha;
mod choice;
mod games;
mod rules;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

use fearless_simd::{Level, dispatch, prelude::*};

use super::{Policy, Progress, Rollout, STREAMS, play_on};
use crate::color::Team;
use crate::house_rules::Rules;
use crate::position::Position;
use chacha::{BLOCK, Keys};
use games::Games;
use vector::{Lanes, Vector};

/// The lanes of the widest vector.
const MAX_LANES: usize = 64;

/// With this few games left, the plain loop is faster than a nearly empty vector.
const FEW: usize = 4;

/// The best vector instructions here, or `None` if there are none.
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

/// The rollouts of a position that no team has won.
pub(super) fn play_all(
    level: Level,
    start: &Position,
    policy: Policy,
    seeds: &mut dyn Iterator<Item = u64>,
) -> Vec<Rollout> {
    dispatch!(level, simd => drive(simd, start, policy, seeds))
}

/// Runs vector code in a function of its own. An unoptimized build would otherwise give all of it
/// one stack frame, of over a megabyte.
macro_rules! apart {
    ($simd:expr, $code:expr) => {
        $simd.vectorize(
            #[inline(always)]
            || $code,
        )
    };
}

/// The game in a lane, and where its result goes.
#[derive(Clone, Copy)]
struct Running {
    progress: Progress,
    result: usize,
}

/// Plays a block of 64 decisions at a time, and between blocks refills the lanes that are over.
#[inline(always)]
fn drive<S: Simd>(
    simd: S,
    start: &Position,
    policy: Policy,
    seeds: &mut dyn Iterator<Item = u64>,
) -> Vec<Rollout> {
    let mut results = Vec::with_capacity(seeds.size_hint().0.min(1 << 20));
    let mut lanes: [Option<Running>; MAX_LANES] = [None; MAX_LANES];
    let lanes = &mut lanes[..Vector::<S>::LEN];
    let fresh = Games::all_at(simd, start);
    let (mut games, mut keys) = (fresh, Keys::new(simd));
    let mut random = [[Vector::<S>::splat(simd, 0); BLOCK]; STREAMS.len()];
    loop {
        let mut refilled = 0;
        for (index, lane) in lanes.iter_mut().enumerate() {
            if let Some(seed) = lane.is_none().then(|| seeds.next()).flatten() {
                let (progress, result) = (Progress::new(seed), results.len());
                results.push(progress.won_by(Team::YellowBlack)); // Overwritten when it ends.
                *lane = Some(Running { progress, result });
                keys.restart(index, seed);
                refilled |= 1 << index;
            }
        }
        games.replace(SimdMask::from_bitmask(simd, refilled), &fresh);
        if lanes.iter().flatten().count() <= FEW {
            break;
        }

        for (block, stream) in random.iter_mut().zip(STREAMS) {
            apart!(simd, keys.fill(stream, block));
        }
        keys.next_block();
        // The standard game gets copies of the code without the branches on rules and policy.
        let (throws, captured) = match (games.rules, policy) {
            (Rules::STANDARD, Policy::Uniform) => {
                apart!(
                    simd,
                    play_block(&mut games, Rules::STANDARD, Policy::Uniform, &random)
                )
            }
            (Rules::STANDARD, Policy::Sensible) => {
                apart!(
                    simd,
                    play_block(&mut games, Rules::STANDARD, Policy::Sensible, &random)
                )
            }
            (rules, _) => apart!(simd, play_block(&mut games, rules, policy, &random)),
        };

        let over = games.are_over().to_bitmask();
        for (index, lane) in lanes.iter_mut().enumerate() {
            let Some(game) = lane else { continue };
            game.progress.throws += u64::from(throws[index]);
            game.progress.captured += u64::from(captured[index]);
            if (over >> index) & 1 == 1 {
                results[game.result] = game.progress.won_by(games.turn(index).team());
                *lane = None;
            }
        }
    }
    for (index, lane) in lanes.iter().enumerate() {
        if let Some(game) = lane {
            results[game.result] = play_on(games.position(index), policy, game.progress);
        }
    }
    results
}

/// Returns each lane's throws and captured pieces. Both fit a byte: a block can capture only the 16
/// pieces on the board and the 64 that enter.
#[inline(always)]
fn play_block<S: Simd>(
    stored: &mut Games<S>,
    rules: Rules,
    policy: Policy,
    [shells, high, low]: &[[Vector<S>; BLOCK]; 3],
) -> (Vector<S>, Vector<S>) {
    let mut games = Games { rules, ..*stored };
    let zero = Vector::<S>::splat(shells[0].token(), 0);
    let (mut throws, mut captured) = (zero, zero);
    for n in 0..BLOCK {
        games.sort_mover();
        let throw = rules::throw::<S>(shells[n]);
        let legal = games.legal_moves(throw);
        let choice = choice::choose(policy, &legal, [high[n], low[n]]);
        throws = throws.count(!games.are_over());
        captured += games.play(throw, &legal, &choice);
    }
    *stored = games;
    (throws, captured)
}
