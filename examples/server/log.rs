//! The file from which a game is rebuilt after a restart. It holds the seed, so it is secret.
#![allow(clippy::incompatible_msrv, reason = "examples may use Rust 1.89")]

use std::fs::File;
use std::io::{Read, Seek, SeekFrom, Write};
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
    /// log, or that another server has open, is refused and left as it is.
    pub fn open(path: &Path, new_game: Game) -> Result<(Self, Game)> {
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        // Not to append, since Windows would then refuse to cut off a torn line.
        let file = options.read(true).write(true).create(true).open(path)?;
        file.try_lock().context("cannot lock the log")?;
        let (mut log, mut bytes) = (Self { file, len: 0 }, Vec::new());
        log.file.read_to_end(&mut bytes)?;

        let (mut game, mut whole) = (None, 0);
        // A line without its end was torn by a crash, so no client was told of it.
        let lines = bytes.split_inclusive(|&byte| byte == b'\n');
        for line in lines.filter(|line| line.ends_with(b"\n")) {
            (log.len, whole) = (log.len + 1, whole + line.len() as u64);
            replay(&mut game, line).with_context(|| format!("line {} of the log", log.len))?;
        }
        ensure!(
            game.is_some() || bytes.is_empty(),
            "the file is no log: it has no whole line"
        );
        log.file.set_len(whole)?;
        log.file.seek(SeekFrom::Start(whole))?;
        // A file that was there already may be readable by others.
        #[cfg(unix)]
        (log.file).set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))?;

        if game.is_none() {
            log.append(&Entry::Snapshot(new_game.clone().into()))?;
            // A new file's name is on disk once its folder is. Not every system can sync a folder.
            let _ = File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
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

impl Drop for Log {
    /// Closing would not end the lock while a child process that is just starting shares the file.
    fn drop(&mut self) {
        let _ = self.file.unlock();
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
