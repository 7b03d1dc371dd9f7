//! Sequences of legal and illegal calls on a game.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The game is saved after every call, so the work grows with the square of the length.
    let bytes = &bytes[..bytes.len().min(400)];
    checks::calls::sequence(bytes).expect("any bytes make calls");
});
