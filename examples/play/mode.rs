//! What each key does, which depends on the question that is open.

use anyhow::{Result, anyhow};
use pachisi::{Game, Move};

use crate::command::{Command, MAX_LINE};
use crate::terminal::{self, Key};

/// What the bottom line is for.
#[derive(Default, PartialEq)]
pub enum Mode {
    #[default]
    Playing,
    /// The rules cover the board.
    Help,
    Typing(Purpose, String),
}

/// Why a line is being typed.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Command,
    /// Only the whole word resigns, so that stray keys or pasted text cannot.
    Resign,
}

/// What a key leads to.
pub enum Response {
    Switch(Mode),
    /// Go back to playing, and carry out this command or show why it is invalid.
    Obey(Result<Command>),
}

impl Response {
    /// Whether it opens the rules or a line, or quits. In a pause, any other key only skips pauses.
    pub fn works_in_a_pause(&self) -> bool {
        matches!(self, Self::Switch(Mode::Help | Mode::Typing(..)) | Self::Obey(Ok(Command::Quit)))
    }
}

impl Mode {
    /// Whether a move can be made from here. Otherwise the clock stands still.
    pub fn allows_moves(&self) -> bool {
        matches!(self, Self::Playing | Self::Typing(Purpose::Command, _)) && !self.is_saving()
    }

    /// Whether a line is open.
    pub fn is_typing(&self) -> bool {
        matches!(self, Self::Typing(..))
    }

    pub fn is_saving(&self) -> bool {
        matches!(self, Self::Typing(_, line) if line.trim_start().to_lowercase().starts_with("save"))
    }

    pub fn respond(self, game: &Game, key: Key) -> Response {
        let key = match key {
            Key::Char(letter) if !self.is_typing() => Key::Char(letter.to_ascii_lowercase()),
            key => key,
        };
        let next = match (self, key) {
            (Self::Playing, Key::Interrupt | Key::Char('q')) => {
                return Response::Obey(Ok(Command::Quit));
            }
            // No move is made on a board that cannot be seen.
            (Self::Playing, _) if !terminal::fits() => Self::Playing,
            (Self::Playing, Key::Char('?')) => Self::Help,
            (Self::Playing, Key::Char('w')) => Self::Typing(Purpose::Command, "save ".into()),
            (Self::Playing, Key::Char(':')) => Self::Typing(Purpose::Command, String::new()),
            (Self::Playing, Key::Char('r')) => Self::Typing(Purpose::Resign, "r".into()),
            (Self::Playing, key) => match command(game, key) {
                Some(command) => return Response::Obey(Ok(command)),
                None => Self::Playing,
            },
            (Self::Typing(purpose, line), Key::Enter) => return enter(purpose, &line),
            (Self::Typing(purpose, line), key) => edit(purpose, line, key),
            (Self::Help, _) => Self::Playing,
        };
        Response::Switch(next)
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
    match *moves {
        [only] => Some(only),
        _ => None,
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

fn enter(purpose: Purpose, line: &str) -> Response {
    match (purpose, Command::parse(line)) {
        (Purpose::Resign, Ok(Command::Resign)) => Response::Obey(Ok(Command::Resign)),
        (Purpose::Resign, _) => Response::Obey(Err(anyhow!("only the whole word resigns"))),
        (_, Ok(Command::Help)) => Response::Switch(Mode::Help),
        (_, command @ (Ok(Command::Save(_) | Command::Quit) | Err(_))) => Response::Obey(command),
        _ if !terminal::fits() => Response::Switch(Mode::Playing),
        (_, command) => Response::Obey(command),
    }
}
