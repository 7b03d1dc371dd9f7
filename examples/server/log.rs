//! The file from which a game is rebuilt after a restart. It holds the seed, so it is secret.
//!
//! Its first line is `MARK` and the `State` at the start. Each later line is the events of a
//! change.
#![allow(clippy::incompatible_msrv, reason = "examples may use Rust 1.89")]

use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use pachisi::{Event, Game};
use serde::{Deserialize, Serialize};

/// How every log begins. A log without a whole line is overwritten, and this text keeps any other
/// file from being taken for one.
const MARK: &[u8] = b"pachisi log: ";

/// All that outlives a restart.
#[derive(Serialize, Deserialize)]
pub struct State {
    /// The game, which knows its players and its time control.
    pub game: Game,
    /// The game time that a player gets back for each move.
    pub increment: Duration,
}

/// Why a file is refused, other than an I/O error.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum LogError {
    #[error("another server holds it")]
    Held,
    #[error("it is not a log")]
    NotALog,
    #[error("line {0} is damaged")]
    Damaged(u64),
}

pub struct Log {
    path: PathBuf,
    /// While it is locked, Windows lets no other handle read the log.
    pub(super) file: File,
    /// `File::sync_data`, unless a test has put a failure in its place.
    pub(super) sync: fn(&File) -> io::Result<()>,
    /// The size of its whole lines. No client has been told of anything beyond them.
    size: u64,
    changes: u64,
}

impl Log {
    /// Opens a log with the state that it holds, or starts one with `new`. A file that is no log,
    /// or that another server holds, is refused and left as it is.
    pub fn open(path: &Path, new: State) -> Result<(Self, State)> {
        Self::try_open(path, new).with_context(|| format!("cannot open the log {path:?}"))
    }

    fn try_open(path: &Path, new: State) -> Result<(Self, State)> {
        let file = open_locked(path)?;
        let mut log = Self { path: path.into(), file, sync: File::sync_data, size: 0, changes: 0 };
        let found = log.replay()?;

        // A file that was there already may be readable by others.
        #[cfg(unix)]
        log.file
            .set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600))
            .context("cannot make it private")?;

        if let Some(state) = found {
            return Ok((log, state));
        }
        log.write_line([MARK, &serde_json::to_vec(&new)?].concat())?;
        // A new file's name is on disk once its folder is. Not every system can sync a folder.
        let _ = File::open(path.with_file_name(".")).and_then(|folder| folder.sync_all());
        Ok((log, new))
    }

    /// Returns the state that the whole lines lead to, or `None` if there are none.
    fn replay(&mut self) -> Result<Option<State>> {
        let mut bytes = Vec::new();
        (&self.file).take(MARK.len() as u64).read_to_end(&mut bytes)?;
        ensure!(MARK.starts_with(&bytes), LogError::NotALog);
        self.file.read_to_end(&mut bytes)?;

        let Some(last_newline) = bytes.iter().rposition(|&byte| byte == b'\n') else {
            return Ok(None);
        };
        self.size = last_newline as u64 + 1;
        let mut lines = bytes[MARK.len()..last_newline].split(|&byte| byte == b'\n');
        let first = lines.next().unwrap_or_default();
        let mut state: State = serde_json::from_slice(first).context(LogError::Damaged(1))?;
        for line in lines {
            self.changes += 1;
            apply_line(&mut state.game, line).context(LogError::Damaged(self.changes + 1))?;
        }
        Ok(Some(state))
    }

    /// How many changes it holds.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// Returns once the change is on disk. As one line, it survives a crash whole or not at all.
    /// After an error, as after a crash, a restart may still find the change.
    pub fn append(&mut self, events: &[Event]) -> Result<()> {
        let written = self.write_line(serde_json::to_vec(events)?);
        written.with_context(|| format!("cannot write the log {:?}", self.path))?;
        self.changes += 1;
        Ok(())
    }

    /// Writes after the last whole line. It first cuts off anything that a crash or a failed write
    /// left there, since a log with that in its middle would no longer load.
    fn write_line(&mut self, mut line: Vec<u8>) -> io::Result<()> {
        line.push(b'\n');
        self.file.set_len(self.size)?;
        self.file.seek(SeekFrom::Start(self.size))?;
        self.file.write_all(&line)?;
        if let Err(error) = (self.sync)(&self.file) {
            // The line is whole, so a restart would apply it. Cut it off if the disk allows.
            let _ = self.file.set_len(self.size);
            return Err(error);
        }
        self.size += line.len() as u64;
        Ok(())
    }
}

impl Drop for Log {
    /// Closing would not end the lock while a child process that is just starting shares the file.
    fn drop(&mut self) {
        let _ = self.file.unlock();
    }
}

/// Opens the file and locks it, since two servers that write at once would ruin the log.
fn open_locked(path: &Path) -> Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Not in append mode, since Windows would then refuse to cut off half a line.
    let file = options.read(true).write(true).create(true).open(path)?;
    ensure!(file.metadata()?.is_file(), LogError::NotALog);
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!(LogError::Held),
        Err(TryLockError::Error(error)) => Err(error).context("cannot lock it"),
    }
}

fn apply_line(game: &mut Game, line: &[u8]) -> Result<()> {
    let events: Vec<Event> = serde_json::from_slice(line)?;
    for event in events {
        game.apply(event)?;
    }
    Ok(())
}
