//! Playing by single keys, in a terminal.

use std::io::{self, Write};
use std::mem;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use pachisi::{Color, Move, Phase};

use crate::command::Command;
use crate::event_loop::{Frontend, Receive, Wait};
use crate::mode::{Mode, Purpose, Response, only_advance};
use crate::screen::{self, Controls, HEIGHT, WIDTH};
use crate::session::Session;
#[cfg(unix)]
use crate::signals;
use crate::terminal::{self, Key, Terminal};
use crate::{describe, escape};

/// How long a throw stays on the screen before a move that no person chooses.
const PAUSE: Duration = Duration::from_millis(550);
/// The most pauses that one key skips on the way to a person's next choice. That choice may never
/// come, as when their pieces are all home, and no key is read while pauses are being skipped.
const MAX_SKIPS: u8 = 12;

pub struct Keys {
    /// `None` while the shell has it.
    terminal: Option<Terminal>,
    #[cfg(unix)]
    signals: signal_hook::iterator::Signals,
    mode: Mode,
    /// When the present pause ends, if there is one.
    pause_end: Option<Instant>,
    /// How many more pauses the latest key skips, counting the present one.
    skips_left: u8,
}

impl Frontend for Keys {
    type Input = Key;

    fn read() -> io::Result<Key> {
        terminal::read()
    }

    fn advance(&mut self, session: &mut Session) -> Result<Wait> {
        #[cfg(unix)]
        signals::handle(&mut self.signals, &mut self.terminal)?;
        // Crossterm does not report a terminal that has closed, and SIGHUP does not always come.
        ensure!(terminal::is_available(), "the terminal has closed");

        let is_stuck = *session.game.legal_moves() == [Move::Pass];
        let has_choice = session.needs_person() && !is_stuck;
        if has_choice || self.mode != Mode::Playing || !terminal::fits() {
            self.skips_left = 0;
            self.pause_end = None;
        } else if matches!(session.game.phase(), Phase::Throw { .. }) {
            return session.act().map(|_| Wait::No);
        } else {
            let end = *self.pause_end.get_or_insert(Instant::now() + PAUSE);
            if self.skips_left > 0 || Instant::now() >= end {
                self.skips_left = self.skips_left.saturating_sub(1);
                self.pause_end = None;
                return session.act().map(|_| Wait::No);
            }
        }
        let rows = self.rows(session);
        let terminal = match &mut self.terminal {
            Some(terminal) => terminal,
            closed => closed.insert(Terminal::open()?),
        };
        terminal.show(rows, self.mode.is_typing())?;
        let can_move = has_choice && self.mode.allows_moves() && terminal::fits();
        Ok(if can_move { Wait::Charged } else { Wait::Free })
    }

    fn interpret(&mut self, session: &mut Session, key: Key) -> Option<Result<Command>> {
        let was_playing = self.mode == Mode::Playing;
        match key {
            #[cfg(unix)]
            Key::Suspend => signals::suspend(&mut self.terminal),
            Key::Redraw => self.terminal.iter_mut().for_each(Terminal::forget),
            _ => match mem::take(&mut self.mode).respond(&session.game, key) {
                response if self.pause_end.is_some() && !response.works_in_a_pause() => {
                    self.skips_left = if session.first_person().is_some() { MAX_SKIPS } else { 1 };
                }
                Response::Switch(mode) => self.mode = mode,
                Response::Obey(command) => return Some(command),
            },
        }
        // News from before a question would read as the answer to it.
        if !was_playing && self.mode == Mode::Playing {
            session.clear_news();
        }
        None
    }

    fn finish(mut self, session: &mut Session, receive: Receive<Key>) -> Result<()> {
        while self.mode.is_typing() {
            self.advance(session)?;
            if let Some(key) = receive()? {
                let _discarded = self.interpret(session, key);
            }
        }
        self.terminal = None;
        if session.game.outcome().is_none() {
            return Ok(());
        }
        self.mode = Mode::Playing;
        let mut rows = self.rows(session);
        rows.retain(|row| !row.is_empty()); // To leave room for the shell's prompt.
        Ok(writeln!(io::stdout(), "{}", rows.join("\n"))?)
    }
}

impl Keys {
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            terminal: None,
            #[cfg(unix)]
            signals: signals::catch()?,
            mode: Mode::Playing,
            pause_end: None,
            skips_left: 0,
        })
    }

    /// The whole screen. The news ends above the bottom line, and covers the board if it is long.
    fn rows(&self, session: &Session) -> Vec<String> {
        if !terminal::fits() && session.game.outcome().is_none() {
            let question = match self.mode {
                Mode::Playing => "q quits.",
                _ => &self.prompt(session),
            };
            return terminal::wrap(&format!(
                "The terminal is too small: enlarge it to {WIDTH} by {HEIGHT}.\n{question}"
            ));
        }
        let bottom = session.first_person().unwrap_or(Color::Yellow);
        let board =
            || screen::draw(session, Controls::Keys { bottom }).lines(Some(terminal::styling()));
        let (mut rows, news) = match (&self.mode, session.game.outcome()) {
            (Mode::Help, _) => (terminal::wrap(&session.help()), String::new()),
            // The open line has the bottom row, so the outcome goes above it.
            (Mode::Typing(..), Some(outcome)) => {
                let outcome = describe::outcome(session.game.players(), outcome);
                (board(), format!("{}\n{outcome}", session.news()))
            }
            _ if self.mode.is_saving() => {
                let file =
                    session.saves.plain_save_file().map_or("a new file".into(), escape::path);
                (board(), format!("Type a file's name, or just press Enter for {file}"))
            }
            _ => (board(), session.news()),
        };
        let mut news = terminal::wrap(&news);
        news.drain(..news.len().saturating_sub(HEIGHT - 1));
        rows.resize(HEIGHT - 1 - news.len(), String::new());
        rows.extend(news);
        rows.push(self.prompt(session));
        rows
    }

    fn prompt(&self, session: &Session) -> String {
        let game = &session.game;
        match (&self.mode, game.phase()) {
            (Mode::Typing(_, line), Phase::Over(_)) => {
                format!("Enter or Esc discards this line and quits: {}", escape::text(line, 30))
            }
            (_, Phase::Over(outcome)) => describe::outcome(game.players(), outcome),
            (Mode::Help, _) => "Any key goes back to the game.".into(),
            (Mode::Typing(Purpose::Resign, line), _) => resign_prompt(session, line),
            (Mode::Typing(_, line), _) => format!(":{}", escape::text(line, WIDTH - 6)),
            (Mode::Playing, _) => turn_prompt(session),
        }
    }
}

/// The line opens even if nobody may resign, so that the rest of the word is not taken for keys.
fn resign_prompt(session: &Session, line: &str) -> String {
    let typed = escape::text(line, "resign".len());
    match session.resigner() {
        Ok(player) => {
            let team = describe::team(player.team());
            format!("Resign for {team}? Type resign and Enter, or Esc to play on: {typed}")
        }
        Err(reason) => format!("Refused: {reason}. Esc to play on: {typed}"),
    }
}

fn turn_prompt(session: &Session) -> String {
    let game = &session.game;
    if let Some(stuck) = screen::stuck(game) {
        return format!("{stuck} Any key skips the wait.");
    }
    if !session.needs_person() {
        let name = describe::color(game.position().turn());
        return format!("{name} is moving. Any key skips the wait.");
    }
    let instruction = match game.phase() {
        Phase::Throw { .. } => "press Enter to throw",
        _ if only_advance(game).is_some() => "press Enter to move",
        _ => "press a move's number",
    };
    let may_skip = game.legal_moves().contains(&Move::Pass);
    let ending = if may_skip { ", or s to skip." } else { "." };
    screen::prompt(game, instruction) + ending
}
