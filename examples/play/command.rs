//! What a person can type.

use std::path::PathBuf;

use anyhow::{Result, bail};
use pachisi::Move;

use crate::escape;

/// The longest line that is read, in bytes.
pub const MAX_LINE: usize = 1024;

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
    Hint,
    Help,
    Quit,
}

impl Command {
    pub fn parse(line: &str) -> Result<Self> {
        let line = line.trim_start_matches('\u{feff}').trim();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let command = match (word.to_lowercase().as_str(), rest.trim()) {
            ("", _) => Self::Enter,
            ("s", "") => Self::Play(Move::Pass),
            ("u" | "undo", "") => Self::Undo,
            ("save", "") => Self::Save(None),
            ("save", file) => Self::Save(Some(unquoted(file).into())),
            ("hint", "") => Self::Hint,
            ("resign", "") => Self::Resign,
            ("?" | "h" | "help", "") => Self::Help,
            ("q" | "quit" | "exit", "") => Self::Quit,
            _ => match (line.trim_end_matches([')', '.']).parse(), line.parse()) {
                (Ok(number), _) => Self::Pick(number),
                (_, Ok(mv)) => Self::Play(mv),
                _ => bail!("\"{}\" is no move or command", escape::text(line, 30)),
            },
        };
        Ok(command)
    }
}

/// A name without the quotes that a shell would have needed.
fn unquoted(name: &str) -> &str {
    let inside = |quote: char| name.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).unwrap_or(name)
}
