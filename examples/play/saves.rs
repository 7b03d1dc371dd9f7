//! Which file the game goes to. It is written after every action, so no exit has to rescue it.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result, anyhow};
use pachisi::Game;

use crate::escape;
use crate::files::{Files, Update};
use crate::flags::Flags;

pub struct Saves {
    files: Files,
    /// The game's own file, which gets every action: that of `--save`, or else a default one.
    own: Option<PathBuf>,
    /// The name that the person gave last.
    named: Option<PathBuf>,
    /// Why the latest action is in no file, until a write succeeds.
    pub failure: Option<Error>,
    /// What to tell the person about the files.
    pub notices: Vec<String>,
    /// The notices of renamed files, which are repeated on leaving.
    pub rename_notices: Vec<String>,
}

impl Saves {
    /// Writes the file of `--save` at once, so that a bad name is refused before the game begins.
    pub fn new(game: &Game, files: Files, flags: &Flags) -> Result<Self> {
        let mut saves = Self {
            files,
            own: None,
            named: flags.save.clone().or(flags.resume.clone()),
            failure: None,
            notices: Vec::new(),
            rename_notices: Vec::new(),
        };
        if let Some(file) = &flags.save {
            saves.write_named(game, file).map_err(suggest_save_flag)?;
            saves.make_own(file);
        }
        Ok(saves)
    }

    pub fn own_file(&self) -> Option<&Path> {
        self.own.as_deref()
    }

    /// Where `save` writes when it is given no name.
    pub fn plain_save_file(&self) -> Option<&Path> {
        self.named.as_deref().or(self.own_file())
    }

    /// Writes the game after an action. Only a failure of the game's first write is returned, since
    /// stopping then loses nothing. A later one is kept in `failure`.
    pub fn autosave(&mut self, game: &Game) -> Result<()> {
        match self.write_own(game) {
            Err(error) if self.own.is_none() => return Err(suggest_save_flag(error)),
            written => self.failure = written.err(),
        }
        Ok(())
    }

    /// Carries out the `save` command, and returns the file that it wrote.
    pub fn save(&mut self, game: &Game, name: Option<PathBuf>) -> Result<PathBuf> {
        let Some(file) = name.or(self.named.clone()) else {
            let file = self.write_own(game)?;
            self.failure = None;
            return Ok(file);
        };
        self.write_named(game, &file)?;
        self.named = Some(file.clone());
        // It is only a copy, unless the game has no other file that can be written.
        if self.failure.take().is_some() {
            self.make_own(&file);
        }
        Ok(file)
    }

    /// Writes the game's own file, or else a new default one, and returns which.
    fn write_own(&mut self, game: &Game) -> Result<PathBuf> {
        let Some(own) = self.own.clone() else {
            let file = self.files.create_default(game)?;
            self.make_own(&file);
            return Ok(file);
        };
        let cause = match self.files.update(game, &own) {
            Ok(Update::Written) => return Ok(own),
            Ok(Update::NameTaken) => {
                anyhow!("cannot save to {}: something else has changed it", escape::path(&own))
            }
            Err(error) => error,
        };
        let Ok(file) = self.files.create_default(game) else {
            return Err(cause);
        };
        self.notices.push(format!("Warning: {cause:#}."));
        self.make_own(&file);
        Ok(file)
    }

    fn write_named(&mut self, game: &Game, file: &Path) -> Result<()> {
        for renamed in self.files.store(game, file)? {
            let notice = format!(
                "The file that was {} is now {}",
                escape::path(file),
                escape::path(&renamed)
            );
            self.notices.push(notice.clone());
            self.rename_notices.push(notice);
        }
        Ok(())
    }

    /// Makes `file` the game's own, and tells the person.
    fn make_own(&mut self, file: &Path) {
        self.own = Some(file.into());
        self.notices.push(format!("Saving every move to {}", escape::path(file)));
    }
}

fn suggest_save_flag(error: Error) -> Error {
    anyhow!("{error:#}; name a file that can be written with --save FILE")
}
