//! Sequences of legal and illegal calls on a game.
#![no_main]

use checks::calls::{Costly, sequence};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    sequence(bytes, Costly::AtTheEnd).expect("any bytes make calls");
});
