//! The rules against the reference model, and their invariants.
#![no_main]

use checks::rules;
use pachisi::Throw;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Short games from many positions find more than long games from a few.
    let positions = rules::positions(&bytes[..bytes.len().min(100)]);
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
