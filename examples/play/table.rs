//! The game at hand: who acts, what they ask for, the time that it takes, and its saves.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use pachisi::{Color, Game, Move, MoveList, Phase, Ply, Rules};

use crate::command::Command;
use crate::files::{self, Files};
use crate::flags::Flags;
use crate::{computer, echo, load, output, resume, screen, words};

/// Where a save goes if no file was named, and a rescue if the named one cannot be written.
const DEFAULT_FILE: &str = "pachisi-save.json";

#[derive(Clone, Copy, PartialEq)]
pub enum Leaving {
    /// The game is over, or the people chose to leave.
    OnPurpose,
    /// By a signal, a closed terminal or a failure.
    Forced,
}

pub struct Table {
    pub game: Game,
    /// What there is to tell since the person's latest command.
    pub news: Vec<String>,
    /// Where a plain `save` writes.
    pub file: PathBuf,
    /// Whether a throw or a move is in no file.
    pub has_unsaved: bool,
    /// The files that were renamed to make room for a save. They are told of again on leaving.
    renamed: Vec<String>,
    /// Where the latest save went.
    saved_to: Option<PathBuf>,
    files: Files,
    flags: Flags,
}

impl Table {
    /// `files` knows the file that `game` came from, if any.
    pub fn new(game: Game, files: Files, flags: Flags) -> Result<Self> {
        ensure!(
            game.seed().is_some() || game.outcome().is_some(),
            "this game cannot go on: it was saved without its dice (replay can show it)"
        );
        flags.save.as_deref().map(files::check).transpose()?;
        let file = flags.save.clone().or(flags.resume.clone());
        let mut table = Self {
            game,
            news: Vec::new(),
            file: file.unwrap_or(DEFAULT_FILE.into()),
            has_unsaved: false,
            renamed: Vec::new(),
            saved_to: None,
            files,
            flags,
        };
        table.autosave();
        Ok(table)
    }

    /// The color whose arm a terminal shows at the bottom, if a person plays.
    pub fn first_person(&self) -> Option<Color> {
        self.flags.people.first().copied()
    }

    pub fn is_persons(&self, color: Color) -> bool {
        let players = self.game.players();
        (self.flags.people.iter()).any(|&held| players.of(held) == players.of(color))
    }

    /// The moves that a person may pick from now.
    pub fn choices(&self) -> MoveList {
        if self.needs_person() {
            self.game.legal_moves()
        } else {
            MoveList::default()
        }
    }

    /// Whether the game waits for a person. Otherwise `act` makes the next throw or move.
    pub fn needs_person(&self) -> bool {
        self.is_persons(self.game.position().turn())
            && (!self.flags.auto_throw || self.game.legal_moves().len() > 1)
    }

    /// Makes a throw or a move that no person chooses. Returns the move, if it was one.
    pub fn act(&mut self) -> Result<Option<Ply>> {
        let played = match self.game.phase() {
            Phase::Move { throw, .. } => {
                Some(self.play(computer::choose(self.game.position(), throw))?)
            }
            _ => self.game.throw().map(|_| None)?,
        };
        self.changed();
        Ok(played)
    }

    /// The rules, on one screen.
    pub fn help(&self) -> String {
        let help = include_str!("help.txt").trim_end();
        match self.game.position().rules() {
            Rules::STANDARD => help.into(),
            rules => {
                let names = rules.to_string().replace(',', ", ");
                let line = format!("House rules change some of that in this game: {names}.");
                format!("{help}\n{}", textwrap::fill(&line, screen::WIDTH))
            }
        }
    }

    /// Charges the time for which a person could have moved. Time is no unsaved move, even when it
    /// runs out: `leave` stores it.
    pub fn charge(&mut self, waited: Duration) {
        if self.game.elapse(waited).is_some() {
            self.news.clear();
        }
    }

    /// Carries out a person's command, or says why not.
    pub fn obey(&mut self, command: Result<Command>) {
        self.news.clear();
        if let Err(error) = command.and_then(|command| self.carry_out(command)) {
            self.news.push(format!("Not done: {error:#}."));
        }
    }

    fn carry_out(&mut self, command: Command) -> Result<()> {
        let moves = self.game.legal_moves();
        match command {
            Command::Enter if moves.is_empty() => _ = self.game.throw()?,
            Command::Enter if *moves == [Move::Pass] => _ = self.play(Move::Pass)?,
            Command::Enter => bail!("choose a move by its number"),
            Command::Pick(_) | Command::Play(_) if moves.is_empty() => bail!("throw first"),
            Command::Pick(number) => {
                let mv = number.checked_sub(1).and_then(|index| moves.get(index));
                self.play(*mv.with_context(|| format!("there is no move {number}"))?)?;
            }
            Command::Play(mv) => _ = self.play(mv)?,
            Command::Resign => {
                _ = self
                    .game
                    .resign(self.game.player().context("it is over")?)?
            }
            Command::Undo => {
                self.game = self
                    .before_latest_choice()
                    .context("you have no move to take back")?;
                self.news.push("Your last move is taken back.".into());
            }
            Command::Save(file) => return self.save(file.unwrap_or_else(|| self.file.clone())),
            Command::Hint => return self.hint(),
            Command::Help => {
                self.news.push(self.help());
                return Ok(());
            }
        }
        self.changed();
        Ok(())
    }

    fn play(&mut self, mv: Move) -> Result<Ply> {
        self.game.play(mv)?;
        let ply = self
            .game
            .history()
            .last()
            .context("a move was just played")?;
        let lost: Vec<_> = ply
            .captured()
            .filter(|&(color, _)| self.is_persons(color))
            .collect();
        for stack in lost.chunk_by(|a, b| a == b) {
            let (captor, (color, step)) = (words::name(ply.color()), stack[0]);
            let pieces = match stack.len() {
                1 => format!("{color} piece"),
                count => format!("{count} {color} pieces"),
            };
            self.news
                .push(format!("{captor} captured your {pieces} on step {step}!"));
        }
        Ok(ply)
    }

    fn hint(&mut self) -> Result<()> {
        let Phase::Move { throw, .. } = self.game.phase() else {
            bail!("throw first");
        };
        let mv = computer::choose(self.game.position(), throw);
        let number = 1 + self
            .game
            .legal_moves()
            .iter()
            .take_while(|&&other| other != mv)
            .count();
        let what = screen::choice(self.game.position(), throw, mv);
        self.news.push(format!("Hint: {number}) {what}"));
        Ok(())
    }

    /// The game when a person last had a choice of moves, before the computer's replies.
    fn before_latest_choice(&self) -> Option<Game> {
        let mut game = self.game.clone();
        loop {
            game.undo().ok()?;
            if game.legal_moves().len() > 1 && self.is_persons(game.position().turn()) {
                return Some(game);
            }
        }
    }

    fn changed(&mut self) {
        self.has_unsaved = true;
        self.autosave();
    }

    fn autosave(&mut self) {
        if let Some(Err(error)) = self.flags.save.clone().map(|path| self.store(&path)) {
            self.has_unsaved = true;
            let warning = format!("Not saved: {error:#}.");
            self.news.retain(|line| *line != warning);
            self.news.push(warning);
        }
    }

    fn save(&mut self, file: PathBuf) -> Result<()> {
        self.store(&file)?;
        self.news.push(format!(
            "Saved. Go on later with:\n{}",
            resume::command(&file, &self.flags)
        ));
        self.file = file;
        Ok(())
    }

    fn store(&mut self, path: &Path) -> Result<()> {
        for kept in self.files.store(&self.game, path)? {
            let told = format!(
                "The file that was {} is now {}",
                echo::path(path),
                echo::path(&kept)
            );
            self.news.push(told.clone());
            self.renamed.push(told);
        }
        (self.has_unsaved, self.saved_to) = (false, Some(path.into()));
        Ok(())
    }

    /// Makes the last save: with `--save`, and also without it if the people did not choose to leave.
    pub fn leave(&mut self, leaving: Leaving) -> Result<()> {
        let path = match (&self.flags.save, leaving) {
            (None, Leaving::OnPurpose) => return Ok(()),
            (Some(path), _) if leaving == Leaving::OnPurpose || !self.has_unsaved => path.clone(),
            _ => self.file.clone(),
        };
        let is_forced = leaving == Leaving::Forced;
        let is_gone = |file: &PathBuf| !load::expand_home(file).exists();
        self.has_unsaved |= is_forced && self.saved_to.as_ref().is_some_and(is_gone);
        // Time alone is not worth taking the name from a game that someone else has put there.
        if !self.has_unsaved && !self.files.is_own_but_outdated(&path, &self.game) {
            return Ok(());
        }
        match self.store(&path) {
            Err(error) if is_forced => self.store(DEFAULT_FILE.as_ref()).or(Err(error)),
            stored => stored,
        }
    }

    /// Repeats what must not be lost with the screen. If the last save failed, that is the game.
    pub fn say_goodbye(&self, stored: Result<()>) -> Result<()> {
        let mut words: String = self
            .renamed
            .iter()
            .map(|line| line.clone() + "\n")
            .collect();
        if let (Some(file), None) = (&self.saved_to, self.game.outcome()) {
            words += &format!(
                "Go on later with:\n{}\n",
                resume::command(file, &self.flags)
            );
        }
        // The terminal or the pipe may be gone, and then there is nobody to tell.
        let _ = output::write(io::stderr(), words);
        if let Err(error) = stored {
            let _ = output::write(io::stdout(), serde_json::to_string(&self.game)? + "\n");
            bail!("{error:#}; the save is printed above instead");
        }
        Ok(())
    }
}
