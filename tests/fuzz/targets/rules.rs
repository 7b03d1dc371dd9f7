//! The rules against the reference model, and their invariants.
#![no_main]

use invariants::rules;
use pachisi::{Position, Throw};

fn agrees_on_every_throw(position: &Position) {
    for throw in Throw::ALL {
        rules::agrees_with_model(position, throw);
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // An arbitrary position, then those that the rest of the bytes play on to.
    let mut bytes = arbitrary::Unstructured::new(input);
    let mut position: Position = bytes.arbitrary().unwrap();
    agrees_on_every_throw(&position);
    while !bytes.is_empty() && position.winner().is_none() {
        let throw = bytes.arbitrary().unwrap();
        rules::agrees_with_model(&position, throw);
        let mv = *bytes.choose(&position.legal_moves(throw)).unwrap();
        position.play(throw, mv).unwrap();
    }
    agrees_on_every_throw(&position);

    // Each costly check looks at the last position of some inputs. Were it chosen by one byte, the
    // fuzzer would learn to choose it always; nearly every mutation changes the sum.
    let sum: usize = input.iter().copied().map(usize::from).sum();
    let throw = Throw::ALL[sum % Throw::ALL.len()];
    match sum % 32 {
        0 => rules::accepts_only_listed_moves(&position, throw),
        1..8 => rules::round_trips(&position),
        8..20 => rules::keeps_the_invariants(&position),
        _ => rules::is_symmetric(&position, throw),
    }
});
