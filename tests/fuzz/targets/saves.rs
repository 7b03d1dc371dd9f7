//! Loading saves from JSON, postcard and MessagePack.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| checks::text::save(bytes));
