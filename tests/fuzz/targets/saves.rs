//! Loading saves from JSON, TOML, CBOR, MessagePack, postcard and bincode.
#![no_main]

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use invariants::{edits, save};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    save::is_refused_or_valid(bytes);
    // The same bytes also make a game. A missing check adds no coverage for the fuzzer to follow,
    // so the edits come from a hash, which every mutation changes.
    let seed = BuildHasherDefault::<DefaultHasher>::default().hash_one(bytes);
    save::edited_is_refused_or_valid(&edits::edited_save(bytes, seed).unwrap());
});
