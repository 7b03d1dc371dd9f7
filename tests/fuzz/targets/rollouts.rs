//! SIMD rollouts against the rulebook's definition, from lists of arbitrary positions.
#![no_main]

use pachisi::{Policy, Position};

libfuzzer_sys::fuzz_target!(|input: (Policy, u64, Vec<(Position, bool, u8)>)| {
    let (policy, first, runs) = input;
    let mut starts: Vec<Position> = Vec::new();
    for (position, follows, count) in runs.into_iter().take(8) {
        // Only neighbors with equal rules share a vector, so some take the rules of the one before.
        let rules = match starts.last() {
            Some(previous) if follows => previous.rules(),
            _ => position.rules(),
        };
        let position = position.to_builder().rules(rules).build().unwrap_or(position);
        // Up to three games never enter the lanes, and more than 64 make every vector refill.
        starts.extend(vec![position; 1 + usize::from(count % 24)]);
    }
    let games = Vec::from_iter(starts.into_iter().zip((0..).map(|nth| first ^ nth)));
    invariants::rollouts::follow_their_definition(policy, &games);
});
