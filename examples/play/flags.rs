//! The command line, and the new game that it asks for.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use pachisi::{Color, Game, Players, Rules, TimeControl};

/// Plays Pachisi in the terminal. With no flags you are Yellow and Black, against the computer.
///
/// Enter throws, a digit picks a move and s skips; the screen lists the other keys. Set NO_COLOR
/// for a board without color.
///
/// Your game is saved after every throw and move: to the file of --save, or else to the first free
/// name of pachisi-save.json, pachisi-save-2.json and so on in the current folder. Quitting prints
/// the command that goes on with it.
///
/// If your time runs out while a line is open, play waits until Enter, Esc or Ctrl-C closes the
/// line, and discards it.
///
/// Through a pipe it reads whole lines: an empty one to throw, a move's number or its steps, skip,
/// hint, undo, save, save FILE, resign, help or quit.
#[derive(Parser)]
#[command(name = "play", allow_negative_numbers = true)]
pub struct Flags {
    /// Two players hold a team each, four a color each
    #[arg(long, value_name = "2|4", default_value_t = Players::Two)]
    players: Players,
    /// The colors that people play, joined by commas, or all, or none; the computer plays the rest
    /// [default: yellow, but --resume asks at a terminal]
    #[arg(long, value_name = "COLORS", value_parser = people)]
    pub people: Option<People>,
    /// Throw and make forced moves without asking, so that you press a key only to choose
    #[arg(long)]
    pub auto_throw: bool,
    /// The same seed gives the same throws [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// House rules joined by commas, such as must-move,no-laps
    #[arg(long, value_name = "LIST", default_value_t)]
    rules: Rules,
    /// The time limit on each move, such as 90, 1:30 or 5m
    #[arg(long, value_name = "TIME", value_parser = limit)]
    per_move: Option<Duration>,
    /// The time limit on each player's whole game
    #[arg(long, value_name = "TIME", value_parser = limit)]
    per_game: Option<Duration>,
    /// Go on with a saved game, in a new file unless --save names one; a save does not record
    /// --people, so give it again, or answer the question that a terminal asks
    #[arg(long, value_name = "FILE", conflicts_with_all = ["players", "seed", "rules", "per_move", "per_game"])]
    pub resume: Option<PathBuf>,
    /// Keep the game in this file; a file of that name is renamed first, unless it is an earlier
    /// save of this game
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

/// An alias, so that clap takes the list as one value.
pub type People = Vec<Color>;

impl Flags {
    pub fn new_game(&self) -> Result<Game> {
        let mut limits = TimeControl::NONE;
        if let Some(limit) = self.per_move {
            limits = limits.with_per_move(limit);
        }
        if let Some(limit) = self.per_game {
            limits = limits.with_per_game(limit);
        }
        let setup = Game::builder(self.players, self.seed.unwrap_or_else(rand::random));
        Ok(setup.rules(self.rules).time_control(limits).build()?)
    }
}

pub fn people(text: &str) -> Result<People> {
    Ok(match text.trim().to_lowercase().as_str() {
        "all" => Color::ALL.into(),
        "none" => Vec::new(),
        _ => text.split(',').map(str::parse).collect::<Result<_, _>>()?,
    })
}

fn limit(text: &str) -> Result<Duration> {
    // In lower case, since `5M` would be five months.
    let text = text.trim().to_lowercase();
    let time = match text.parse().ok().or_else(|| clock_seconds(&text)) {
        Some(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        None => humantime::parse_duration(&text).ok(),
    };
    time.filter(|time| !time.is_zero())
        .context("expected a number of seconds above 0, or a time such as 1:30 or 5m")
}

/// The seconds of `1:30` or `1:00:00`. Each part after the first is two digits below 60.
fn clock_seconds(text: &str) -> Option<f64> {
    let (first, rest) = text.split_once(':')?;
    let mut seconds = f64::from(first.parse::<u32>().ok()?);
    for part in rest.splitn(2, ':') {
        let [b'0'..=b'5', b'0'..=b'9'] = part.as_bytes() else {
            return None;
        };
        seconds = 60.0 * seconds + part.parse::<f64>().ok()?;
    }
    Some(seconds)
}
