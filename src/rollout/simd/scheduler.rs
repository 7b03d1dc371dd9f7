//! Keeping the lanes full: starting games, playing them a block at a time, and collecting results.

use alloc::vec::Vec;
use core::iter;
use core::num::NonZero;

use fearless_simd::prelude::*;

use super::chacha::{BLOCK, Keys};
use super::games::Games;
use super::vector::{Lanes, Vector};
use super::{policy, rules};
use crate::color::Team;
use crate::house_rules::Rules;
use crate::rollout::{Policy, Progress, Rollout, STREAMS, Starts, play_on};

/// The lanes of the widest vector.
const MAX_LANES: usize = 64;

/// With this few games left, the scalar code is faster than a nearly empty vector.
const fn few(policy: Policy) -> u32 {
    match policy {
        Policy::Uniform => 3,
        Policy::Sensible => 2,
    }
}

/// Runs SIMD code in a function of its own. An unoptimized build would otherwise give all of it
/// one stack frame, of over a megabyte.
macro_rules! apart {
    ($simd:expr, $code:expr) => {
        $simd.vectorize(
            #[inline(always)]
            || $code,
        )
    };
}

/// For each lane, its game's `Progress` and the place of its result. With an array for each, the
/// counts of all lanes are added in a few vector instructions.
struct Ledger {
    seeds: [u64; MAX_LANES],
    throws: [u64; MAX_LANES],
    captured: [u64; MAX_LANES],
    places: [usize; MAX_LANES],
}

impl Ledger {
    const EMPTY: Self = Self {
        seeds: [0; MAX_LANES],
        throws: [0; MAX_LANES],
        captured: [0; MAX_LANES],
        places: [0; MAX_LANES],
    };

    fn start(&mut self, lane: usize, seed: u64, place: usize) {
        (self.seeds[lane], self.places[lane]) = (seed, place);
        (self.throws[lane], self.captured[lane]) = (0, 0);
    }

    fn progress(&self, lane: usize) -> Progress {
        Progress {
            seed: self.seeds[lane],
            throws: self.throws[lane],
            captured: self.captured[lane],
        }
    }
}

/// Adds the results of `starts`, which all have these rules. It plays a block of 64 decisions at a
/// time, and between blocks refills the lanes that are over.
#[inline(always)]
pub(super) fn play_run<S: Simd>(
    simd: S,
    rules: Rules,
    policy: Policy,
    starts: Starts<'_>,
    results: &mut Vec<Rollout>,
) {
    // Sets of lanes, in which bit `n` stands for lane `n`.
    let (all, mut running) = (u64::MAX >> (MAX_LANES - Vector::<S>::LEN), 0);
    let (mut games, mut keys, mut ledger) =
        (Games::new(simd, rules), Keys::new(simd), Ledger::EMPTY);
    let mut random = [[Vector::<S>::splat(simd, 0); BLOCK]; STREAMS.len()];
    loop {
        for (lane, (start, seed)) in lanes_in(all - running).zip(&mut *starts) {
            games.set(lane, &start);
            keys.restart(lane, seed);
            ledger.start(lane, seed, results.len());
            results.push(Progress::new(seed).won_by(Team::YellowBlack)); // Overwritten when it ends.
            running += 1 << lane;
        }
        if running.count_ones() <= few(policy) {
            break;
        }

        for (block, stream) in random.iter_mut().zip(STREAMS) {
            apart!(simd, keys.fill(stream, block));
        }
        keys.next_block();
        // The standard game gets copies of the code without the branches on rules and policy.
        let (throws, captured) = match (rules, policy) {
            (Rules::STANDARD, Policy::Uniform) => {
                apart!(simd, play_block(&mut games, Rules::STANDARD, Policy::Uniform, &random))
            }
            (Rules::STANDARD, Policy::Sensible) => {
                apart!(simd, play_block(&mut games, Rules::STANDARD, Policy::Sensible, &random))
            }
            _ => apart!(simd, play_block(&mut games, rules, policy, &random)),
        };

        for lane in 0..Vector::<S>::LEN {
            ledger.throws[lane] += u64::from(throws[lane]);
            ledger.captured[lane] += u64::from(captured[lane]);
        }
        for lane in lanes_in(running & games.are_over().to_bitmask()) {
            results[ledger.places[lane]] = ledger.progress(lane).won_by(games.turn(lane).team());
            running -= 1 << lane;
        }
    }
    for lane in lanes_in(running) {
        results[ledger.places[lane]] = play_on(games.position(lane), policy, ledger.progress(lane));
    }
}

/// The lanes of a set, lowest first.
fn lanes_in(mut set: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lane = NonZero::new(set)?.trailing_zeros();
        set -= 1 << lane;
        Some(lane as usize)
    })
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
    let zero = shells[0].filled_with(0);
    let (mut throws, mut captured) = (zero, zero);
    for n in 0..BLOCK {
        games.sort_mover();
        let throw = rules::throw::<S>(shells[n]);
        let legal = games.legal_moves(throw);
        let choice = policy::choose(policy, &legal, [high[n], low[n]]);
        throws = throws.count(!games.are_over());
        captured += games.play(throw, &legal, &choice);
    }
    *stored = games;
    (throws, captured)
}
