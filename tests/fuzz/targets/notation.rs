//! Every parser, and a position's bytes.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    invariants::text::notation(&String::from_utf8_lossy(bytes));
    if let Some(&first) = bytes.first_chunk() {
        invariants::text::position_bytes(first);
    }
});
