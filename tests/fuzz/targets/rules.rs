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
    // Short games from many positions find more than long games from a few.
    let positions = positions(&bytes[..bytes.len().min(100)]);
    for position in &positions {
        for throw in Throw::ALL {
            rules::agrees_with_model(position, throw);
        }
    }
    // The slower checks look only at the last position.
    let last = positions.last().expect("there is always the first");
    let throw = Throw::ALL[bytes.len() % Throw::ALL.len()];
    rules::keeps_the_invariants(last);
    rules::is_symmetric(last, throw);
    rules::accepts_only_listed_moves(last, throw);
    rules::round_trips(last);
});
