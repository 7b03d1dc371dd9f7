//! Reading a game from a JSON file.

use std::env;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use pachisi::Game;

use crate::escape;

/// Room for the longest game, pretty-printed.
const MAX_MEBIBYTES: u64 = 64;

/// `path`, with the home folder in place of a leading `~` that no shell has replaced.
pub fn expand_home(path: &Path) -> PathBuf {
    let home = env::var_os("HOME").or_else(|| env::var_os("USERPROFILE"));
    match (path.strip_prefix("~"), home) {
        (Ok(rest), Some(home)) => Path::new(&home).join(rest),
        _ => path.into(),
    }
}

/// The game in a file, and the file's bytes.
pub fn load(path: &Path) -> Result<(Game, Vec<u8>)> {
    read(&expand_home(path)).with_context(|| format!("cannot load {}", escape::path(path)))
}

fn read(path: &Path) -> Result<(Game, Vec<u8>)> {
    let limit = MAX_MEBIBYTES << 20;
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "it is larger than {MAX_MEBIBYTES} MiB");
    // This follows a byte-order mark, also to the UTF-16 that some Windows tools write.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_malformed, "it is not text, and a save is JSON");
    let game = serde_json::from_str(&text)?;
    Ok((game, bytes))
}
