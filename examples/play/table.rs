//! The course of a game: whose turn it is, what they typed, and the time that it took.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail};
use pachisi::{Color, Game, Move, Phase, Player};

use crate::command::Command;
use crate::common::{computer, save_file, words};
use crate::screen;
use crate::terminal::{self, Input, Terminal};

/// How often the countdown is looked at.
const TICK: Duration = Duration::from_millis(100);

const HELP: &str = "\
Race your team's eight pieces round the cross and home. A 6, 10 or 25 brings a
piece in and throws again. Land on an enemy to capture it, except on a castle.";

pub struct Table {
    game: Game,
    people: Vec<Player>,
    /// Where a plain `save` writes.
    file: PathBuf,
    terminal: Terminal,
    /// When the game's clock was last charged.
    charged: Instant,
    /// The answer to the last thing typed.
    notice: String,
}

impl Table {
    pub fn new(game: Game, people: &[Color], file: PathBuf) -> Self {
        Self {
            people: people
                .iter()
                .map(|&color| game.players().of(color))
                .collect(),
            game,
            file,
            terminal: Terminal::open(),
            charged: Instant::now(),
            notice: String::new(),
        }
    }

    /// Plays until the game is over or the people leave.
    pub fn play(&mut self) -> Result<()> {
        while let Some(player) = self.game.player() {
            if !self.people.contains(&player) {
                self.let_computer_act()?;
                continue;
            }
            self.show()?;
            let Some(input) = self.wait(player)? else {
                self.notice.clear();
                break;
            };
            let command = match input {
                Input::Line(line) => Command::parse(&line),
                Input::TooLong => Err(anyhow!("that line is too long")),
                Input::End => Ok(None),
            };
            let Some(command) = command.transpose() else {
                return Ok(terminal::print("\n")?);
            };
            let answer = command.and_then(|command| self.obey(player, command));
            self.notice = answer.unwrap_or_else(|error| format!("Not done: {error:#}."));
        }
        self.show()
    }

    /// Saves for the last time. If that fails the game is printed, so that it is not lost.
    pub fn save_on_leaving(&self, path: &Path) -> Result<()> {
        if let Err(error) = save_file::store(&self.game, path) {
            let _ = terminal::print(&(serde_json::to_string(&self.game)? + "\n"));
            bail!("{error:#}; the save is printed above instead");
        }
        Ok(())
    }

    fn show(&self) -> Result<()> {
        let screen = screen::draw(&self.game, &self.notice, self.terminal.has_color);
        Ok(self.terminal.show(&screen)?)
    }

    fn charge_time(&mut self) {
        let now = Instant::now();
        self.game.elapse(now - self.charged);
        self.charged = now;
    }

    /// Waits for input while the clock runs. Gives `None` if the time ran out first.
    fn wait(&mut self, player: Player) -> Result<Option<Input>> {
        let mut shown = screen::first_line(&self.game);
        loop {
            let patience = self
                .game
                .time_left(player)
                .map_or(Duration::MAX, |left| left.min(TICK));
            let input = self.terminal.read(patience);
            self.charge_time();
            if self.game.outcome().is_some() {
                return Ok(None);
            }
            if input.is_some() {
                return Ok(input);
            }
            let line = screen::first_line(&self.game);
            if line != shown {
                self.terminal.update_first_line(&line)?;
                shown = line;
            }
        }
    }

    fn let_computer_act(&mut self) -> Result<()> {
        let Phase::Move { throw, .. } = self.game.phase() else {
            self.game.throw()?;
            return Ok(());
        };
        let mv = computer::choose(self.game.position(), throw);
        self.charge_time();
        if self.game.outcome().is_none() {
            self.game.play(mv)?;
            if let (true, Some(ply)) = (self.people.is_empty(), self.game.history().last()) {
                terminal::print(&(words::ply(&ply) + "\n"))?;
            }
        }
        Ok(())
    }

    /// Carries out a command, and returns what there is to say about it.
    fn obey(&mut self, player: Player, command: Command) -> Result<String> {
        let moves = self.game.legal_moves();
        match command {
            Command::Enter if moves.is_empty() => _ = self.game.throw()?,
            Command::Enter if *moves == [Move::Pass] => _ = self.game.play(Move::Pass)?,
            Command::Enter => bail!("choose a move by its number"),
            Command::Pick(_) | Command::Play(_) if moves.is_empty() => bail!("throw first"),
            Command::Pick(number) => {
                let mv = number.checked_sub(1).and_then(|index| moves.get(index));
                self.game
                    .play(*mv.with_context(|| format!("there is no move {number}"))?)?;
            }
            Command::Play(mv) => _ = self.game.play(mv)?,
            Command::Resign => _ = self.game.resign(player)?,
            Command::Undo => {
                self.game = self
                    .before_last_choice()
                    .context("you have no move to take back")?;
                return Ok("Your last move is taken back.".into());
            }
            Command::Save(file) => {
                let file = file.unwrap_or_else(|| self.file.clone());
                save_file::store(&self.game, &file)?;
                self.file = file;
                return Ok(format!(
                    "Saved. Go on later with --resume {}",
                    save_file::shown(&self.file)
                ));
            }
            Command::Help => return Ok(HELP.into()),
        }
        Ok(String::new())
    }

    /// The game when a person last had a choice of moves, before the computer's replies.
    fn before_last_choice(&self) -> Option<Game> {
        let mut game = self.game.clone();
        loop {
            game.undo().ok()?;
            if game.legal_moves().len() > 1 && self.people.contains(&game.player()?) {
                return Some(game);
            }
        }
    }
}
