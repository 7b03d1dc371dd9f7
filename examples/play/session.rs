//! One run of the program: the game, who acts in it, and what each command does.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use pachisi::{Color, Game, Move, MoveList, Phase, Player, Ply, Rules};

use crate::command::Command;
use crate::files::Files;
use crate::flags::{Flags, People};
use crate::saves::Saves;
use crate::{computer, describe, escape, people, resume, screen};

pub struct Session {
    pub game: Game,
    pub saves: Saves,
    /// What there is to tell of the game since the person's latest command.
    news: Vec<String>,
    has_quit: bool,
    people: People,
    auto_throw: bool,
}

impl Session {
    pub fn new(flags: Flags) -> Result<Self> {
        let mut files = Files::default();
        let game = match &flags.resume {
            Some(path) => files.load(path)?,
            None => flags.new_game()?,
        };
        ensure!(
            game.seed().is_some() || game.outcome().is_some(),
            "this game cannot go on: it was saved without its dice (replay can show it)"
        );
        // This may ask a question, so it comes before the first write.
        let people = people::choose(&flags, &game)?;
        let saves = Saves::new(&game, files, &flags)?;
        let auto_throw = flags.auto_throw;
        Ok(Self { game, saves, news: Vec::new(), has_quit: false, people, auto_throw })
    }

    pub fn goes_on(&self) -> bool {
        !self.has_quit && self.game.outcome().is_none()
    }

    /// All that there is to tell. A failed save comes last, since a full screen drops the first
    /// lines.
    pub fn news(&self) -> String {
        let mut lines = [&self.saves.notices[..], &self.news].concat();
        if let Some(failure) = &self.saves.failure {
            lines.push(format!("Not saved: {failure:#}."));
            if self.goes_on() {
                lines.push("Save to another folder, and the game will go on there.".into());
            }
        }
        lines.join("\n")
    }

    /// Drops what has been told. A failed save stays, since it still holds.
    pub fn clear_news(&mut self) {
        self.news.clear();
        self.saves.notices.clear();
    }

    /// The color whose arm a terminal shows at the bottom, if a person plays.
    pub fn first_person(&self) -> Option<Color> {
        self.people.first().copied()
    }

    pub fn is_persons(&self, color: Color) -> bool {
        let players = self.game.players();
        self.people.iter().any(|&held| players.of(held) == players.of(color))
    }

    /// The moves that a person may pick from now.
    pub fn choices(&self) -> MoveList {
        if self.needs_person() { self.game.legal_moves() } else { MoveList::default() }
    }

    /// Whether the game waits for a person. Otherwise `act` makes the next throw or move.
    pub fn needs_person(&self) -> bool {
        self.is_persons(self.game.position().turn())
            && (!self.auto_throw || self.game.legal_moves().len() > 1)
    }

    /// Who would resign now: the person on turn, or else the first of the people's one team.
    pub fn resigner(&self) -> Result<Player> {
        let turn = self.game.position().turn();
        if self.is_persons(turn) {
            return Ok(self.game.players().of(turn));
        }
        let first = self.first_person().context("no person is playing")?;
        let is_one_team = self.people.iter().all(|color| color.team() == first.team());
        ensure!(is_one_team, "only a person on turn can resign");
        Ok(self.game.players().of(first))
    }

    /// Makes a throw or a move that no person chooses. Returns the move, if it was one.
    pub fn act(&mut self) -> Result<Option<Ply>> {
        let played = match self.game.phase() {
            Phase::Move { throw, .. } => {
                Some(self.play(computer::choose(self.game.position(), throw))?)
            }
            _ => self.game.throw().map(|_| None)?,
        };
        self.autosave()?;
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

    /// Charges the time for which a person could have moved. It fails only in saving a timeout.
    pub fn charge(&mut self, waited: Duration) -> Result<()> {
        if self.game.elapse(waited).is_some() {
            self.news.clear();
            self.autosave()?;
        }
        Ok(())
    }

    /// Carries out a person's command, or says why not. It fails only if `autosave` does.
    pub fn obey(&mut self, command: Result<Command>) -> Result<()> {
        self.clear_news();
        let before = self.game.clone();
        if let Err(error) = command.and_then(|command| self.carry_out(command)) {
            self.news.push(format!("Not done: {error:#}."));
        }
        if self.game != before {
            self.autosave()?;
        }
        Ok(())
    }

    fn carry_out(&mut self, command: Command) -> Result<()> {
        let moves = self.game.legal_moves();
        match command {
            Command::Enter | Command::Pick(_) | Command::Play(_) | Command::Hint
                if !self.needs_person() =>
            {
                bail!("it is not your turn to choose")
            }
            Command::Enter if moves.is_empty() => _ = self.game.throw()?,
            Command::Enter if *moves == [Move::Pass] => _ = self.play(Move::Pass)?,
            Command::Enter => bail!("choose a move by its number"),
            Command::Pick(_) | Command::Play(_) if moves.is_empty() => bail!("throw first"),
            Command::Pick(number) => {
                let mv = number.checked_sub(1).and_then(|index| moves.get(index));
                self.play(*mv.with_context(|| format!("there is no move {number}"))?)?;
            }
            Command::Play(mv) => _ = self.play(mv)?,
            Command::Resign => _ = self.game.resign(self.resigner()?)?,
            Command::Undo => {
                self.game = self.before_latest_choice().context("you have no move to take back")?;
                self.news.push("Your last move is taken back.".into());
            }
            Command::Save(name) => {
                let file = self.saves.save(&self.game, name)?;
                self.news.push(format!("Saved to {}", escape::path(&file)));
            }
            Command::Hint => self.hint()?,
            Command::Help => self.news.push(self.help()),
            Command::Quit => self.has_quit = true,
        }
        Ok(())
    }

    fn play(&mut self, mv: Move) -> Result<Ply> {
        self.game.play(mv)?;
        let ply = self.game.history().last().context("a move was just played")?;
        let lost: Vec<_> = ply.captured().filter(|&(color, _)| self.is_persons(color)).collect();
        for stack in lost.chunk_by(|a, b| a == b) {
            let captor = describe::color(ply.color());
            let (color, step) = stack[0];
            let pieces = match stack.len() {
                1 => format!("{color} piece"),
                count => format!("{count} {color} pieces"),
            };
            self.news.push(format!("{captor} captured your {pieces} on step {step}!"));
        }
        Ok(ply)
    }

    fn hint(&mut self) -> Result<()> {
        let Phase::Move { throw, .. } = self.game.phase() else {
            bail!("throw first");
        };
        let mv = computer::choose(self.game.position(), throw);
        let number = 1 + self.game.legal_moves().iter().take_while(|&&other| other != mv).count();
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

    /// A game between computers is saved only if it was given a file.
    fn autosave(&mut self) -> Result<()> {
        if self.first_person().is_some() || self.saves.own_file().is_some() {
            self.saves.autosave(&self.game)?;
        }
        Ok(())
    }

    /// Saves once more, for the clocks, and says where the game is. If no file can be written, it
    /// prints the save instead.
    pub fn leave(mut self) -> Result<()> {
        self.saves.notices = self.saves.rename_notices.clone();
        if self.saves.own_file().is_some() {
            self.saves.autosave(&self.game)?;
        }
        // The terminal or the pipe may be gone, and then there is nobody to tell.
        let tell = |line: &str| _ = writeln!(io::stderr(), "{line}");
        for notice in &self.saves.notices {
            tell(notice);
        }
        if let Some(failure) = &self.saves.failure {
            let _ = writeln!(io::stdout(), "{}", serde_json::to_string(&self.game)?);
            bail!("{failure:#}; the save is printed above instead");
        }
        match (self.saves.own_file(), self.game.outcome()) {
            (Some(file), None) => tell(&resume::hint(file, &self.people, self.auto_throw)),
            (Some(file), Some(_)) => tell(&format!("The game is saved in {}", escape::path(file))),
            (None, _) => {}
        }
        Ok(())
    }
}
