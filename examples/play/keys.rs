//! Playing by single keys, in a terminal.

use std::io;
use std::mem;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Result;
use pachisi::{Color, Move, Phase};

use crate::course::{Front, Wait};
use crate::mode::{Mode, Purpose, only_advance};
use crate::screen::{self, Controls, HEIGHT, WIDTH};
use crate::table::Table;
use crate::terminal::{self, Key, Terminal};
use crate::{echo, output, signals, words};

/// How long a throw stays on the screen before a move that no person chooses.
const PAUSE: Duration = Duration::from_millis(550);

#[derive(Default)]
pub struct Keys {
    /// `None` while the shell has it.
    terminal: Option<Terminal>,
    mode: Mode,
    /// When the present pause ends, if there is one.
    pause_end: Option<Instant>,
    /// Whether a key has skipped the pauses until the person's next turn.
    is_hurried: bool,
}

impl Front for Keys {
    type Typed = Key;

    fn read() -> io::Result<Key> {
        terminal::read()
    }

    fn advance(&mut self, table: &mut Table) -> Result<Wait> {
        if signals::is_in_foreground() == Some(false) {
            signals::ask_to_stop(); // Until the shell hands over the terminal.
            return Ok(Wait::No);
        }
        let is_stuck = *table.game.legal_moves() == [Move::Pass];
        let has_choice = table.needs_person() && !is_stuck;
        let is_open = self.mode.allows_moves() && terminal::fits();
        if has_choice || !is_open {
            (self.is_hurried, self.pause_end) = (false, None);
        } else {
            let end = *self.pause_end.get_or_insert(Instant::now() + PAUSE);
            let has_thrown = matches!(table.game.phase(), Phase::Move { .. });
            if !has_thrown || self.is_hurried || Instant::now() >= end {
                self.pause_end = None;
                return table.act().map(|_| Wait::No);
            }
        }
        let rows = self.rows(table);
        let terminal = match &mut self.terminal {
            Some(terminal) => terminal,
            closed => closed.insert(Terminal::open()?),
        };
        terminal.show(rows, matches!(self.mode, Mode::Typing(..)))?;
        Ok(if has_choice && is_open {
            Wait::Charged
        } else {
            Wait::Free
        })
    }

    fn take(&mut self, table: &mut Table, key: Key) -> ControlFlow<()> {
        let works_in_a_pause = matches!(key, Key::Interrupt | Key::Char('q' | 'Q' | '?'));
        match key {
            Key::Suspend => signals::ask_to_stop(),
            Key::Redraw => self.terminal.iter_mut().for_each(Terminal::forget),
            _ if self.pause_end.is_some() && !works_in_a_pause => {
                self.pause_end = Some(Instant::now());
                self.is_hurried = table.first_person().is_some();
            }
            _ => self.mode = mem::take(&mut self.mode).respond(table, key)?,
        }
        ControlFlow::Continue(())
    }

    fn release(&mut self) {
        self.terminal = None;
    }

    fn finish(&mut self, table: &Table) -> io::Result<()> {
        if table.game.outcome().is_none() {
            return Ok(());
        }
        self.mode = Mode::Playing;
        let mut rows = self.rows(table);
        rows.retain(|row| !row.is_empty()); // To leave room for the shell's prompt.
        output::write(io::stdout(), rows.join("\n") + "\n")
    }
}

impl Keys {
    /// The whole screen. The news ends above the bottom line, and covers the board if it is long.
    fn rows(&self, table: &Table) -> Vec<String> {
        if !terminal::fits() && table.game.outcome().is_none() {
            let question = match self.mode {
                Mode::Playing => "q quits.",
                _ => &self.prompt(table),
            };
            return terminal::wrap(&format!(
                "The terminal is too small: enlarge it to {WIDTH} by {HEIGHT}.\n{question}"
            ));
        }
        let bottom = table.first_person().unwrap_or(Color::Yellow);
        let board =
            || screen::draw(table, Controls::Keys { bottom }).lines(Some(terminal::styling()));
        let (mut rows, news) = match self.mode {
            Mode::Help => (terminal::wrap(&table.help()), String::new()),
            _ if self.mode.is_saving() => {
                let file = echo::path(&table.file);
                (
                    board(),
                    format!("Type a file's name, or just press Enter for {file}"),
                )
            }
            _ => (board(), table.news.join("\n")),
        };
        let mut news = terminal::wrap(&news);
        news.drain(..news.len().saturating_sub(HEIGHT - 1));
        rows.resize(HEIGHT - 1 - news.len(), String::new());
        rows.extend(news);
        rows.push(self.prompt(table));
        rows
    }

    fn prompt(&self, table: &Table) -> String {
        let game = &table.game;
        let name = words::name(game.position().turn());
        let moves = game.legal_moves();
        let skip = if moves.contains(&Move::Pass) {
            ", or s to skip"
        } else {
            ""
        };
        match (&self.mode, game.phase()) {
            (_, Phase::Over(outcome)) => words::outcome(game.players(), outcome),
            (Mode::Help, _) => "Any key goes back to the game.".into(),
            (Mode::Typing(Purpose::Resign, line), _) => {
                let typed = echo::text(line, 12);
                format!("Resign for your team? Type resign and Enter, or Esc to play on: {typed}")
            }
            (Mode::Typing(_, line), _) => format!(":{}", echo::text(line, WIDTH - 6)),
            (Mode::AskingToLeave, _) => {
                "Your moves are not saved. Leave anyway? (y/n, or w to save first)".into()
            }
            _ if *moves == [Move::Pass] => format!("{name} cannot move. Any key skips the wait."),
            _ if !table.needs_person() => format!("{name} is moving. Any key skips the wait."),
            (_, Phase::Throw { .. }) => format!("{name}, press Enter to throw."),
            _ if only_advance(game).is_some() => format!("{name}, press Enter to move{skip}."),
            _ => format!("{name}, press a move's number{skip}."),
        }
    }
}
