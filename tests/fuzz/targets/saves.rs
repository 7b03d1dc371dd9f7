//! Loading saves from JSON, TOML, CBOR, MessagePack, postcard and bincode.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| invariants::save::is_refused_or_valid(bytes));
