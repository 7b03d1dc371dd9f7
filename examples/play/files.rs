//! Writing a game to a file without ever losing another.
//!
//! Each write is atomic: a temporary file is written and synced, and then renamed.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use pachisi::Game;
use tempfile::NamedTempFile;

use crate::earlier::is_earlier_state;
use crate::{escape, load};

/// The files that this run has loaded or written, with what they held then. Such a file may be
/// overwritten for as long as it still holds that.
#[derive(Default)]
pub struct Files(HashMap<PathBuf, Vec<u8>>);

pub enum Update {
    Written,
    /// A file with other contents has the name, and was left as it is.
    NameTaken,
}

impl Files {
    pub fn load(&mut self, path: &Path) -> Result<Game> {
        let (game, bytes) = load::load(path)?;
        // What cannot be resolved, such as a pipe, cannot be saved to either.
        if let Ok(target) = resolve(path) {
            self.0.insert(target, bytes);
        }
        Ok(game)
    }

    /// Saves to the first free name of `pachisi-save.json`, `pachisi-save-2.json` and so on.
    pub fn create_default(&mut self, game: &Game) -> Result<PathBuf> {
        let mut number: u64 = 0;
        loop {
            number += 1;
            let path = PathBuf::from(match number {
                1 => "pachisi-save.json".into(),
                _ => format!("pachisi-save-{number}.json"),
            });
            let is_free = path.symlink_metadata().is_err();
            // Another run may take the name after that look, which `update` notices.
            if is_free && matches!(self.update(game, &path)?, Update::Written) {
                return Ok(path);
            }
        }
    }

    /// Saves to `path`, unless a file with other contents is there.
    pub fn update(&mut self, game: &Game, path: &Path) -> Result<Update> {
        self.try_update(game, path).with_context(|| cannot_save(path))
    }

    fn try_update(&mut self, game: &Game, path: &Path) -> Result<Update> {
        let target = resolve(path)?;
        let (draft, json) = write_draft(game, &target)?;
        if self.is_own(&target) {
            draft.persist(&target).map_err(io::Error::from)?;
        } else if claim(&target)? {
            let persisted = draft.persist(&target).map_err(io::Error::from);
            persisted.inspect_err(|_| _ = fs::remove_file(&target))?;
        } else {
            return Ok(Update::NameTaken);
        }
        self.finish_write(target, json);
        Ok(Update::Written)
    }

    /// Saves to `path`. It replaces this run's own file or an earlier state of `game`. Any other
    /// file is renamed first, and its new name returned. There are several if other runs take the
    /// name meanwhile.
    pub fn store(&mut self, game: &Game, path: &Path) -> Result<Vec<PathBuf>> {
        self.try_store(game, path).with_context(|| cannot_save(path))
    }

    fn try_store(&mut self, game: &Game, path: &Path) -> Result<Vec<PathBuf>> {
        let target = resolve(path)?;
        let (draft, json) = write_draft(game, &target)?;
        let mut renamed = Vec::new();
        if self.is_own(&target) || holds_earlier_state(&target, game) {
            draft.persist(&target).map_err(io::Error::from)?;
        } else if let Err(error) = take_name(draft, &target, &mut renamed) {
            return Err(match renamed.first() {
                Some(earlier) => anyhow!("{error}; the earlier file is {}", escape::path(earlier)),
                None => error.into(),
            });
        }
        self.finish_write(target, json);
        Ok(renamed)
    }

    /// Whether `target` still holds what this run last read or wrote there.
    fn is_own(&self, target: &Path) -> bool {
        let Some(own) = self.0.get(target) else {
            return false;
        };
        // The length comes first, so that a huge file is not read.
        fs::metadata(target).is_ok_and(|found| found.len() == own.len() as u64)
            && fs::read(target).is_ok_and(|found| found == *own)
    }

    fn finish_write(&mut self, target: PathBuf, json: Vec<u8>) {
        // Syncing the folder puts the new name on disk. Not every system can do that.
        let _ = target.parent().map(|folder| File::open(folder)?.sync_all());
        self.0.insert(target, json);
    }
}

fn holds_earlier_state(target: &Path, game: &Game) -> bool {
    load::load(target).is_ok_and(|(found, _)| is_earlier_state(&found, game))
}

fn cannot_save(path: &Path) -> String {
    format!("cannot save to {}", escape::path(path))
}

/// Writes the game to a temporary file beside `target`, with the mode that the save will have.
/// Returns that file and its contents.
fn write_draft(game: &Game, target: &Path) -> Result<(NamedTempFile, Vec<u8>)> {
    let folder = target.parent().context("it is not a plain file")?;
    let earlier = match fs::metadata(target) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        found => Some(found?),
    };
    // The mode bits are checked here, since a rename ignores a file's and root ignores both.
    if let Some(earlier) = &earlier {
        ensure!(earlier.is_file(), "it is not a plain file");
        ensure!(!earlier.permissions().readonly(), "it is write-protected");
    }
    let is_protected = cfg!(unix) && fs::metadata(folder)?.permissions().readonly();
    ensure!(!is_protected, "its folder is write-protected");

    // Created like any new file, it gets the usual mode. Only the kind of an error is kept, since
    // its message repeats the folder unescaped.
    let mut builder = tempfile::Builder::new();
    let draft = builder.prefix(".pachisi-draft-").make_in(folder, |path| File::create_new(path));
    let draft = draft.map_err(|error| anyhow!(error.kind()))?;
    if let Some(earlier) = earlier {
        // Some file systems have no modes to set, and a save is good without.
        let _ = draft.as_file().set_permissions(earlier.permissions());
    }
    let json = (serde_json::to_string_pretty(game)? + "\n").into_bytes();
    draft.as_file().write_all(&json)?;
    draft.as_file().sync_all()?;
    Ok((draft, json))
}

/// Creates an empty file, so that no other run can take its name. Returns whether the name was
/// free.
fn claim(path: &Path) -> io::Result<bool> {
    match File::create_new(path) {
        Ok(_) => Ok(true),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        Err(error) => Err(error),
    }
}

/// Renames `draft` to `target`. Each file that has that name, or takes it meanwhile, is moved aside
/// and added to `renamed`.
fn take_name(
    mut draft: NamedTempFile,
    target: &Path,
    renamed: &mut Vec<PathBuf>,
) -> io::Result<File> {
    loop {
        let refused = match draft.persist_noclobber(target) {
            Ok(saved) => return Ok(saved),
            Err(refused) => refused,
        };
        draft = refused.file;
        match move_aside(target) {
            Err(error) if error.kind() == ErrorKind::NotFound => {} // Another run was quicker.
            moved => renamed.push(moved?),
        }
        // Some file systems have only the rename that replaces.
        if refused.error.kind() != ErrorKind::AlreadyExists {
            return Ok(draft.persist(target)?);
        }
    }
}

/// Renames `notes.txt` to `notes.txt.1`, or to the next number that is free.
fn move_aside(file: &Path) -> io::Result<PathBuf> {
    let mut number: u64 = 0;
    loop {
        number += 1;
        let mut free = OsString::from(file);
        free.push(format!(".{number}"));
        if claim(free.as_ref())? {
            fs::rename(file, &free).inspect_err(|_| _ = fs::remove_file(&free))?;
            return Ok(free.into());
        }
    }
}

/// The file that `path` stands for, which need not exist. Renaming onto a link would replace the
/// link, so each is followed here, even one that leads nowhere yet.
fn resolve(path: &Path) -> Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let names_a_folder = path.to_string_lossy().ends_with(path::is_separator);
    ensure!(!names_a_folder, "it is not a plain file");
    let mut path = path::absolute(load::expand_home(path))?;
    for _ in 0..MAX_LINKS {
        let (folder, name) =
            path.parent().zip(path.file_name()).context("it is not a plain file")?;
        ensure!(folder.is_dir(), "there is no such folder");
        path = match fs::read_link(&path) {
            Ok(linked) => folder.join(linked),
            Err(_) => return Ok(fs::canonicalize(folder)?.join(name)),
        };
    }
    bail!("its links go round in a circle")
}
