//! Games as JSON files.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use pachisi::Game;
use tempfile::NamedTempFile;

use super::cli::echo;

/// Room for the longest game, pretty-printed.
const MAX_MEBIBYTES: u64 = 64;

/// A path as a message shows it.
pub fn shown(path: &Path) -> String {
    echo(&path.to_string_lossy(), 120)
}

pub fn load(path: &Path) -> Result<Game> {
    read(path).with_context(|| format!("cannot load {}", shown(path)))
}

fn read(path: &Path) -> Result<Game> {
    let limit = MAX_MEBIBYTES << 20;
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= limit,
        "it is larger than {MAX_MEBIBYTES} MiB"
    );
    // This follows a byte-order mark, also to the UTF-16 that some Windows tools write.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_malformed, "it is not text, and a save is JSON");
    Ok(serde_json::from_str(&text)?)
}

/// Saves atomically: whatever fails, the file holds either the earlier save or this one.
pub fn store(game: &Game, path: &Path) -> Result<()> {
    write(game, path).with_context(|| format!("cannot save to {}", shown(path)))
}

fn write(game: &Game, path: &Path) -> Result<()> {
    // Renaming would replace a link or a device instead of writing to it.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    ensure!(path.is_file() || !path.exists(), "it is not a plain file");
    let folder = path.parent().context("it is not a plain file")?;
    ensure!(folder.is_dir(), "there is no such folder");
    // Only the kind of error is kept, since its message repeats the folder unescaped.
    let mut file = NamedTempFile::new_in(folder).map_err(|error| anyhow!(error.kind()))?;
    let json = serde_json::to_string_pretty(game)? + "\n";
    file.as_file_mut().write_all(json.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}
