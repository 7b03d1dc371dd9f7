//! Playing by single keys, in a terminal.

use std::io::{self, Write};
use std::mem;
use std::time::{Duration, Instant};

use anyhow::Result;
use pachisi::{Color, Move, Phase};

use crate::command::{Command, MAX_LINE};
use crate::echo;
use crate::screen::{self, Controls, HEIGHT, WIDTH};
use crate::table::Table;
use crate::terminal::{self, Key, Terminal};
use crate::words;

/// How long a move stays on the screen before the computer makes the next.
const PAUSE: Duration = Duration::from_millis(550);
/// How often the countdown is looked at.
const TICK: Duration = Duration::from_millis(100);

/// What the bottom line is for.
enum Mode {
    Playing,
    /// A command is being typed. After a save from the question on leaving, the person leaves.
    Typing {
        line: String,
        then_leave: bool,
    },
    AskingToResign,
    AskingToLeave,
    Left,
}

struct Keys<'a> {
    table: &'a mut Table,
    terminal: Terminal,
    mode: Mode,
    /// Whether a key has skipped the pauses until the person's next turn.
    is_hurried: bool,
}

/// Plays until the game is over or the people leave. The final board stays on the terminal.
pub fn play(table: &mut Table) -> Result<()> {
    let mut keys = Keys {
        table,
        terminal: Terminal::open()?,
        mode: Mode::Playing,
        is_hurried: false,
    };
    while keys.table.game.outcome().is_none() {
        match keys.mode {
            Mode::Left => return Ok(()),
            Mode::Playing if !keys.is_waiting_for_key() => keys.go_on()?,
            _ => keys.wait_for_key()?,
        }
    }
    keys.mode = Mode::Playing;
    let mut rows = keys.rows();
    rows.retain(|row| !row.is_empty()); // To leave room for the shell's prompt.
    drop(keys);
    Ok(writeln!(io::stdout(), "{}", rows.join("\n"))?)
}

impl Keys<'_> {
    fn is_waiting_for_key(&self) -> bool {
        let is_stuck = *self.table.game.legal_moves() == [Move::Pass];
        (self.table.needs_person() && !is_stuck) || !terminal::fits()
    }

    /// Makes a throw or a move that no person chooses. Before each move it shows the throw, and the
    /// move before, for a moment that is charged to nobody.
    fn go_on(&mut self) -> Result<()> {
        if let (Phase::Move { .. }, false) = (self.table.game.phase(), self.is_hurried) {
            let end = Instant::now() + PAUSE;
            while let Some(left) = end.checked_duration_since(Instant::now()) {
                self.terminal.show(self.rows(), false)?;
                match terminal::read(left)? {
                    Some(Key::Interrupt | Key::Char('q' | 'Q')) => {
                        self.mode = self.leaving();
                        return Ok(());
                    }
                    Some(_) => {
                        self.is_hurried = self.table.first_person().is_some();
                        break;
                    }
                    None => {}
                }
            }
        }
        self.table.act().map(drop)
    }

    fn wait_for_key(&mut self) -> Result<()> {
        self.is_hurried = false;
        let asked = Instant::now();
        self.terminal
            .show(self.rows(), matches!(self.mode, Mode::Typing { .. }))?;
        let key = terminal::read(TICK)?;
        if self.table.needs_person() {
            self.table.charge(asked.elapsed());
        }
        if let (Some(key), None) = (key, self.table.game.outcome()) {
            let mode = mem::replace(&mut self.mode, Mode::Playing);
            self.mode = self.respond(mode, key);
        }
        Ok(())
    }

    /// Acts on a key, and returns the next mode.
    fn respond(&mut self, mode: Mode, key: Key) -> Mode {
        let key = match (&mode, key) {
            (Mode::Typing { .. }, key) => key,
            (_, Key::Char(letter)) => Key::Char(letter.to_ascii_lowercase()),
            (_, key) => key,
        };
        match (mode, key) {
            (Mode::Playing, Key::Interrupt | Key::Char('q')) => self.leaving(),
            // No move is made on a board that cannot be seen.
            (Mode::Playing, _) if !terminal::fits() => Mode::Playing,
            (Mode::Playing, Key::Char('w')) => self.saving(false),
            (Mode::Playing, Key::Char(':')) => Mode::Typing {
                line: String::new(),
                then_leave: false,
            },
            (Mode::Playing, Key::Char('r')) => Mode::AskingToResign,
            (Mode::Playing, key) => {
                if let Some(command) = self.command(key) {
                    self.table.obey(Ok(command));
                }
                Mode::Playing
            }
            (Mode::Typing { line, then_leave }, key) => self.edit(line, then_leave, key),
            (Mode::AskingToResign, Key::Char('y')) => {
                self.table.obey(Ok(Command::Resign));
                Mode::Playing
            }
            (Mode::AskingToLeave, Key::Interrupt | Key::Char('y')) => Mode::Left,
            (Mode::AskingToLeave, Key::Char('w' | 's')) => self.saving(true),
            _ => Mode::Playing,
        }
    }

    fn command(&self, key: Key) -> Option<Command> {
        Some(match key {
            Key::Enter | Key::Char(' ') => {
                self.only_advance().map_or(Command::Enter, Command::Play)
            }
            Key::Char('s') => Command::Play(Move::Pass),
            Key::Char('h') => Command::Hint,
            Key::Char('u') => Command::Undo,
            Key::Char('?') => Command::Help,
            Key::Char(digit) => Command::Pick(digit.to_digit(10)? as usize),
            _ => return None,
        })
    }

    /// The one move that is not a skip, if there is exactly one.
    fn only_advance(&self) -> Option<Move> {
        let mut moves = self.table.game.legal_moves();
        moves.retain(|&mv| mv != Move::Pass);
        moves.first().copied().filter(|_| moves.len() == 1)
    }

    fn leaving(&self) -> Mode {
        if self.table.has_unsaved {
            Mode::AskingToLeave
        } else {
            Mode::Left
        }
    }

    fn saving(&self, then_leave: bool) -> Mode {
        Mode::Typing {
            line: "save ".into(),
            then_leave,
        }
    }

    fn edit(&mut self, mut line: String, then_leave: bool, key: Key) -> Mode {
        match key {
            Key::Char(character) => line.push(character),
            Key::Paste(text) => line.push_str(text.trim_end()),
            Key::Backspace => _ = line.pop(),
            Key::Escape | Key::Interrupt => return Mode::Playing,
            Key::Enter => {
                let Some(command) = Command::parse(&line).transpose() else {
                    return self.leaving();
                };
                // The question on leaving can come in the computer's turn, which is not the
                // person's to play.
                if self.table.needs_person() || matches!(command, Ok(Command::Save(_)) | Err(_)) {
                    self.table.obey(command);
                }
                let is_done = then_leave && !self.table.has_unsaved;
                return if is_done { Mode::Left } else { Mode::Playing };
            }
            Key::Other => {}
        }
        while line.len() > MAX_LINE {
            line.pop();
        }
        Mode::Typing { line, then_leave }
    }

    /// The whole screen. The news ends above the bottom line, and covers the board if it is long.
    fn rows(&self) -> Vec<String> {
        let table = &self.table;
        if !terminal::fits() && table.game.outcome().is_none() {
            let question = if let Mode::Playing = self.mode {
                "q quits."
            } else {
                &self.prompt()
            };
            return terminal::wrap(&format!(
                "The terminal is too small: enlarge it to {WIDTH} by {HEIGHT}.\n{question}"
            ));
        }
        let controls = Controls::Keys {
            bottom: table.first_person().unwrap_or(Color::Yellow),
        };
        let mut rows =
            screen::draw(&table.game, &table.choices(), controls).lines(Some(terminal::styling()));
        let mut news = match &self.mode {
            Mode::Typing { line, .. } if line.starts_with("save") => terminal::wrap(&format!(
                "Type a file's name, or just press Enter for {}",
                echo::path(&table.file)
            )),
            _ => terminal::wrap(&table.news.join("\n")),
        };
        news.drain(..news.len().saturating_sub(HEIGHT - 1));
        rows.resize(HEIGHT - 1 - news.len(), String::new());
        rows.extend(news);
        rows.push(self.prompt());
        rows
    }

    fn prompt(&self) -> String {
        let game = &self.table.game;
        let name = words::name(game.position().turn());
        let moves = game.legal_moves();
        let skip = if moves.contains(&Move::Pass) {
            ", or s to skip"
        } else {
            ""
        };
        match (&self.mode, game.phase()) {
            (_, Phase::Over(outcome)) => words::outcome(game.players(), outcome),
            (Mode::Typing { line, .. }, _) => format!(":{}", echo::text(line, WIDTH - 6)),
            (Mode::AskingToResign, _) => "Resign for your team? (y/n)".into(),
            (Mode::AskingToLeave, _) => {
                "Your moves are not saved. Leave anyway? (y/n, or w to save first)".into()
            }
            _ if *moves == [Move::Pass] => format!("{name} cannot move. Any key skips the wait."),
            _ if !self.table.needs_person() => format!("{name} is moving. Any key skips the wait."),
            (_, Phase::Throw { .. }) => format!("{name}, press Enter to throw."),
            _ if self.only_advance().is_some() => format!("{name}, press Enter to move{skip}."),
            _ => format!("{name}, press a move's number{skip}."),
        }
    }
}
