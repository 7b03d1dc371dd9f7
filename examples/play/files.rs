//! Saving a game without ever losing a file.

use std::collections::HashMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use pachisi::Game;
use tempfile::NamedTempFile;

use crate::echo;
use crate::load;

/// The files that this run has loaded or written, with what they held then. Only those are
/// overwritten, and only while they still hold it.
#[derive(Default)]
pub struct Files(HashMap<PathBuf, (Game, Vec<u8>)>);

impl Files {
    pub fn load(&mut self, path: &Path) -> Result<Game> {
        let (game, bytes) = load::load(path)?;
        // What cannot be resolved, such as a pipe, cannot be saved to either.
        self.0.extend(
            resolve(path)
                .ok()
                .map(|target| (target, (game.clone(), bytes))),
        );
        Ok(game)
    }

    /// Saves atomically: whatever fails, both the earlier file and the game are still there. It
    /// returns where the other files that had the name are now.
    pub fn store(&mut self, game: &Game, path: &Path) -> Result<Vec<PathBuf>> {
        self.write(game, path).with_context(|| cannot_save(path))
    }

    fn write(&mut self, game: &Game, path: &Path) -> Result<Vec<PathBuf>> {
        let target = resolve(path)?;
        let mut file = draft(&target)?;
        let json = (serde_json::to_string_pretty(game)? + "\n").into_bytes();
        file.as_file_mut().write_all(&json)?;
        file.as_file().sync_all()?;

        let mut kept = Vec::new();
        if self.own_game(&target).is_some() {
            file.persist(&target).map_err(io::Error::from)?;
        } else if let Err(error) = take_name(file, &target, &mut kept) {
            return Err(match kept.first() {
                Some(kept) => anyhow!("{error}; the earlier file is {}", echo::path(kept)),
                None => error.into(),
            });
        }
        // This hastens the new name to the disk. Where a folder cannot be opened or synced, the
        // save is complete all the same.
        let _ = target.parent().map(|folder| File::open(folder)?.sync_all());
        self.0.insert(target, (game.clone(), json));
        Ok(kept)
    }

    /// Whether `path` still holds what this run last read or wrote there, and that is not `game`.
    pub fn is_own_but_outdated(&self, path: &Path, game: &Game) -> bool {
        let own = resolve(path).ok().and_then(|target| self.own_game(&target));
        own.is_some_and(|own| own != game)
    }

    /// The game in `target`, if the file still holds what this run last read or wrote there.
    fn own_game(&self, target: &Path) -> Option<&Game> {
        let (game, bytes) = self.0.get(target)?;
        let is_as_long = fs::metadata(target).ok()?.len() == bytes.len() as u64;
        (is_as_long && fs::read(target).ok()? == *bytes).then_some(game)
    }
}

/// Checks that a game could be saved to `path`, and changes nothing.
pub fn check(path: &Path) -> Result<()> {
    let drafted = resolve(path).and_then(|target| draft(&target));
    drafted.map(drop).with_context(|| cannot_save(path))
}

fn cannot_save(path: &Path) -> String {
    format!("cannot save to {}", echo::path(path))
}

/// A temporary file beside `target`, with the mode that the save will have.
fn draft(target: &Path) -> Result<NamedTempFile> {
    let folder = target.parent().context("it is not a plain file")?;
    let earlier = match fs::metadata(target) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        found => Some(found?),
    };
    // The mode bits are asked directly, since a rename ignores a file's and root ignores both.
    if let Some(earlier) = &earlier {
        ensure!(earlier.is_file(), "it is not a plain file");
        ensure!(!earlier.permissions().readonly(), "it is write-protected");
    }
    let is_protected = cfg!(unix) && fs::metadata(folder)?.permissions().readonly();
    ensure!(!is_protected, "its folder is write-protected");

    // Created like any new file, it gets the usual mode. Only the kind of an error is kept, since
    // its message repeats the folder unescaped.
    let file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path));
    let file = file.map_err(|error| anyhow!(error.kind()))?;
    if let Some(earlier) = earlier {
        // Some file systems have no modes to set, and a save is good without.
        let _ = file.as_file().set_permissions(earlier.permissions());
    }
    Ok(file)
}

/// Renames `file` to `target`. Each file that has that name, or takes it meanwhile, is moved aside
/// and added to `kept`.
fn take_name(mut file: NamedTempFile, target: &Path, kept: &mut Vec<PathBuf>) -> io::Result<File> {
    loop {
        let refused = match file.persist_noclobber(target) {
            Ok(saved) => return Ok(saved),
            Err(refused) => refused,
        };
        file = refused.file;
        match move_aside(target) {
            Err(error) if error.kind() == ErrorKind::NotFound => {} // Another run was quicker.
            moved => kept.push(moved?),
        }
        // Some file systems have only the rename that replaces.
        if refused.error.kind() != ErrorKind::AlreadyExists {
            return Ok(file.persist(target)?);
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
        let (folder, name) = path
            .parent()
            .zip(path.file_name())
            .context("it is not a plain file")?;
        ensure!(folder.is_dir(), "there is no such folder");
        path = match fs::read_link(&path) {
            Ok(linked) => folder.join(linked),
            Err(_) => return Ok(fs::canonicalize(folder)?.join(name)),
        };
    }
    bail!("its links go round in a circle")
}

/// Renames `notes.txt` to `notes.txt.1`, or to the next number that is free.
fn move_aside(file: &Path) -> io::Result<PathBuf> {
    let mut number: u64 = 0;
    loop {
        number += 1;
        let mut free = OsString::from(file);
        free.push(format!(".{number}"));
        // Creating the name claims it, so that the rename replaces nothing but this empty file.
        match File::create_new(&free) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            claimed => drop(claimed?),
        }
        let renamed = fs::rename(file, &free).inspect_err(|_| _ = fs::remove_file(&free));
        return renamed.map(|()| free.into());
    }
}
