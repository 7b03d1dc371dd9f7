//! What a person can type.

use std::path::PathBuf;

use anyhow::{Result, bail};
use pachisi::Move;

use crate::common::cli::echo;

pub enum Command {
    /// An empty line: throw, or go on when no piece can move.
    Enter,
    /// The move with this number, from 1.
    Pick(usize),
    /// A move in notation, or a skip.
    Play(Move),
    Undo,
    Save(Option<PathBuf>),
    Resign,
    Help,
}

impl Command {
    /// `None` is the wish to leave.
    pub fn parse(line: &str) -> Result<Option<Self>> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let command = match (word.to_lowercase().as_str(), rest.trim()) {
            ("", _) => Self::Enter,
            ("s" | "skip", "") => Self::Play(Move::Pass),
            ("u" | "undo", "") => Self::Undo,
            ("save", "") => Self::Save(None),
            ("save", file) => Self::Save(Some(file.trim_matches(['"', '\'']).into())),
            ("resign", "") => Self::Resign,
            ("?" | "h" | "help", "") => Self::Help,
            ("q" | "quit" | "exit", "") => return Ok(None),
            _ => match (line.trim_end_matches([')', '.']).parse(), line.parse()) {
                (Ok(number), _) => Self::Pick(number),
                (_, Ok(mv)) => Self::Play(mv),
                _ => bail!("\"{}\" is no move or command", echo(line, 30)),
            },
        };
        Ok(Some(command))
    }
}
