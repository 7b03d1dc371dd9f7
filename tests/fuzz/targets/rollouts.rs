//! The vector path against the plain loop, from arbitrary positions.
#![no_main]

use pachisi::{Policy, Position};

libfuzzer_sys::fuzz_target!(|input: (Position, Policy, u64, u8)| {
    let (position, policy, first, count) = input;
    // Up to four games never enter the lanes, and more than 64 make every vector refill.
    let seeds: Vec<u64> = (0..5 + count % 70)
        .map(|nth| first ^ u64::from(nth))
        .collect();
    checks::rollouts::follow_their_definition(&position, policy, &seeds);
});
