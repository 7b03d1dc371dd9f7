//! Every parser, and a position's bytes.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    checks::text::notation(&String::from_utf8_lossy(bytes));
    if let Some(&first) = bytes.first_chunk() {
        checks::text::position_bytes(first);
    }
});
