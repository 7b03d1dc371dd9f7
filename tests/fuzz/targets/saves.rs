//! Loading saves from JSON, TOML, CBOR, MessagePack, postcard and bincode.
#![no_main]

use invariants::{edits, save};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    save::is_refused_or_valid(bytes);
    // The same bytes also choose a game, and some edits to its save.
    save::is_refused_or_valid(&edits::edited_save(bytes).unwrap());
});
