//! The file from which a game is rebuilt after a restart. It holds the seed, so it is secret.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use pachisi::{Event, Game};
use serde::{Deserialize, Serialize};

/// A line of the log. The first is a snapshot.
#[derive(Serialize, Deserialize)]
pub enum Entry {
    Snapshot(Box<Game>),
    Event(Event),
}

pub struct Log {
    file: File,
    /// The number of its entries, which is also the number of the latest update.
    pub len: u64,
}

impl Log {
    /// Opens a log with the game that it holds, or starts one with `new_game`. A file that is no
    /// log is refused and left as it is.
    pub fn open(path: &Path, new_game: Game) -> Result<(Self, Game)> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.read(true).append(true).create(true).open(path)?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;

        let (mut game, mut len, mut whole) = (None, 0, 0);
        // A line without its end was torn by a crash, so no client was told of it.
        let lines = bytes.split_inclusive(|&byte| byte == b'\n');
        for line in lines.filter(|line| line.ends_with(b"\n")) {
            (len, whole) = (len + 1, whole + line.len() as u64);
            replay(&mut game, line).with_context(|| format!("line {len} of the log"))?;
        }
        ensure!(
            game.is_some() || bytes.is_empty(),
            "the file is no log: it has no whole line"
        );
        file.set_len(whole)?;
        // A file that was there already may be readable by others.
        #[cfg(unix)]
        file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;

        let mut log = Self { file, len };
        if game.is_none() {
            log.append(&Entry::Snapshot(new_game.clone().into()))?;
        }
        Ok((log, game.unwrap_or(new_game)))
    }

    /// Returns once the entry is on disk.
    pub fn append(&mut self, entry: &Entry) -> Result<()> {
        let line = serde_json::to_string(entry)? + "\n";
        self.file.write_all(line.as_bytes())?;
        self.file.sync_data()?;
        self.len += 1;
        Ok(())
    }
}

fn replay(game: &mut Option<Game>, line: &[u8]) -> Result<()> {
    match serde_json::from_slice(line)? {
        Entry::Snapshot(snapshot) => *game = Some(*snapshot),
        Entry::Event(event) => game
            .as_mut()
            .context("no snapshot comes first")?
            .apply(event)?,
    }
    Ok(())
}
