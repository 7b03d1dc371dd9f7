//! What each key does, which depends on the question that is open.

use std::ops::ControlFlow::{self, Break, Continue};

use anyhow::anyhow;
use pachisi::{Game, Move};

use crate::command::{Command, MAX_LINE};
use crate::table::Table;
use crate::terminal::{self, Key};

/// What the bottom line is for.
#[derive(Default, PartialEq)]
pub enum Mode {
    #[default]
    Playing,
    /// The rules cover the board.
    Help,
    AskingToLeave,
    Typing(Purpose, String),
}

/// Why a line is being typed.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Command,
    /// A save from the question on leaving, after which the person leaves.
    SaveAndLeave,
    /// Only the whole word resigns, so that stray keys or pasted text cannot.
    Resign,
}

/// The next mode, or `Break` to leave.
type Next = ControlFlow<(), Mode>;

impl Mode {
    /// Whether a move can be made from here. Otherwise the clock stands still.
    pub fn allows_moves(&self) -> bool {
        matches!(self, Self::Playing | Self::Typing(Purpose::Command, _)) && !self.is_saving()
    }

    pub fn is_saving(&self) -> bool {
        matches!(self, Self::Typing(_, line) if line.trim_start().to_lowercase().starts_with("save"))
    }

    pub fn respond(self, table: &mut Table, key: Key) -> Next {
        let key = match key {
            Key::Char(letter) if !matches!(self, Self::Typing(..)) => {
                Key::Char(letter.to_ascii_lowercase())
            }
            key => key,
        };
        Continue(match (self, key) {
            (Self::Playing, Key::Interrupt | Key::Char('q')) => return leaving(table),
            // No move is made on a board that cannot be seen.
            (Self::Playing, _) if !terminal::fits() => Self::Playing,
            (Self::Playing, Key::Char('?')) => Self::Help,
            (Self::Playing, Key::Char('w')) => Self::Typing(Purpose::Command, "save ".into()),
            (Self::Playing, Key::Char(':')) => Self::Typing(Purpose::Command, String::new()),
            (Self::Playing, Key::Char('r')) => Self::Typing(Purpose::Resign, "r".into()),
            (Self::Playing, key) => {
                if let Some(command) = command(&table.game, key) {
                    table.obey(Ok(command));
                }
                Self::Playing
            }
            (Self::AskingToLeave, Key::Interrupt | Key::Char('y')) => return Break(()),
            (Self::AskingToLeave, Key::Char('w' | 's')) => {
                Self::Typing(Purpose::SaveAndLeave, "save ".into())
            }
            (Self::Typing(purpose, line), Key::Enter) => return enter(table, purpose, &line),
            (Self::Typing(purpose, line), key) => edit(purpose, line, key),
            (Self::Help | Self::AskingToLeave, _) => Self::Playing,
        })
    }
}

fn command(game: &Game, key: Key) -> Option<Command> {
    Some(match key {
        Key::Enter | Key::Char(' ') => only_advance(game).map_or(Command::Enter, Command::Play),
        Key::Char('s') => Command::Play(Move::Pass),
        Key::Char('h') => Command::Hint,
        Key::Char('u') => Command::Undo,
        Key::Char(digit) => Command::Pick(digit.to_digit(10)? as usize),
        _ => return None,
    })
}

/// The one move that is not a skip, if there is exactly one.
pub fn only_advance(game: &Game) -> Option<Move> {
    let mut moves = game.legal_moves();
    moves.retain(|&mv| mv != Move::Pass);
    moves.first().copied().filter(|_| moves.len() == 1)
}

fn leaving(table: &Table) -> Next {
    if table.has_unsaved {
        Continue(Mode::AskingToLeave)
    } else {
        Break(())
    }
}

fn edit(purpose: Purpose, mut line: String, key: Key) -> Mode {
    match key {
        // The key that opened this question has typed the word's first letter already.
        Key::Char('r' | 'R') if purpose == Purpose::Resign && line == "r" => {}
        Key::Char(character) => line.push(character),
        Key::Paste(text) => line.push_str(text.trim_end()),
        Key::Backspace => _ = line.pop(),
        Key::Escape | Key::Interrupt => return Mode::Playing,
        _ => {}
    }
    while line.len() > MAX_LINE {
        line.pop();
    }
    Mode::Typing(purpose, line)
}

fn enter(table: &mut Table, purpose: Purpose, line: &str) -> Next {
    match (purpose, Command::parse(line).transpose()) {
        (Purpose::Resign, Some(Ok(Command::Resign))) => table.obey(Ok(Command::Resign)),
        (Purpose::Resign, _) => table.obey(Err(anyhow!("only the whole word resigns"))),
        (_, None) => return leaving(table),
        (_, Some(Ok(Command::Help))) => return Continue(Mode::Help),
        (_, Some(command @ (Ok(Command::Save(_)) | Err(_)))) => table.obey(command),
        // The question on leaving can come in the computer's turn, which is not the person's to play.
        (_, Some(_)) if !table.needs_person() || !terminal::fits() => {}
        (_, Some(command)) => table.obey(command),
    }
    if purpose == Purpose::SaveAndLeave && !table.has_unsaved {
        Break(())
    } else {
        Continue(Mode::Playing)
    }
}
