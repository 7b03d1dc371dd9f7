//! Every parser.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    checks::text::notation(&String::from_utf8_lossy(bytes));
});
