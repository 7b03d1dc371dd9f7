//! The rules against the reference model, and their invariants.
#![no_main]

use checks::rules;
use pachisi::{Position, Throw};

/// An arbitrary position, then those that the rest of the bytes play on to.
fn positions(bytes: &[u8]) -> Vec<Position> {
    let mut bytes = arbitrary::Unstructured::new(bytes);
    let mut position: Position = bytes.arbitrary().unwrap();
    let mut positions = vec![position];
    while !bytes.is_empty() && position.winner().is_none() {
        let throw = bytes.arbitrary().unwrap();
        let mv = *bytes.choose(&position.legal_moves(throw)).unwrap();
        position.play(throw, mv).unwrap();
        positions.push(position);
    }
    positions
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let positions = positions(bytes);
    for position in &positions {
        for throw in Throw::ALL {
            rules::agrees_with_model(position, throw);
        }
    }
    // Each costly check looks at the last position of some inputs. Were it chosen by one byte, the
    // fuzzer would learn to choose it always; nearly every mutation changes the sum.
    let last = positions.last().expect("there is always the first");
    let sum: usize = bytes.iter().copied().map(usize::from).sum();
    let throw = Throw::ALL[sum % Throw::ALL.len()];
    match sum % 32 {
        0 => rules::accepts_only_listed_moves(last, throw),
        1..8 => rules::round_trips(last),
        8..20 => rules::keeps_the_invariants(last),
        _ => rules::is_symmetric(last, throw),
    }
});
