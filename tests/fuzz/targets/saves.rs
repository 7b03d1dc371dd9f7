//! Loading saves from JSON, TOML, CBOR, MessagePack, postcard and bincode.
#![no_main]

use invariants::save;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    save::is_refused_or_valid(bytes);
    // An input that is far too short for a save also serves as a list of edits to a valid one.
    if bytes.len() <= 16 {
        save::is_refused_or_valid(&save::edited(bytes));
    }
});
