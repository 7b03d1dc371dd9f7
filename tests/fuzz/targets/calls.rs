//! Sequences of legal and illegal calls on a game.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // One input in eight is saved, at its end. Nearly every mutation changes the sum.
    let sum: usize = bytes.iter().copied().map(usize::from).sum();
    let should_save = |bytes_left| bytes_left == 0 && sum.is_multiple_of(8);
    invariants::calls::sequence(bytes, should_save).expect("any bytes make calls");
});
