//! A game in the terminal.

mod command;
#[path = "../common/mod.rs"]
mod common;
mod screen;
mod table;
mod terminal;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;
use pachisi::{Color, Game, Players, Rules, TimeControl};

use common::save_file;
use table::Table;

/// Plays Pachisi in the terminal. With no flags you are Yellow and Black, against the computer.
///
/// Press Enter to throw, then type a move's number, or s to skip the throw. You can also type undo,
/// save, save FILE, resign or quit. Set NO_COLOR for a board without color.
#[derive(Parser)]
#[command(name = "play", allow_negative_numbers = true)]
struct Flags {
    /// Two players hold a team each, four a color each
    #[arg(long, value_name = "2|4", default_value = "2", value_parser = players)]
    players: Players,
    /// The colors that people play, joined by commas, or all, or none; the computer plays the rest
    #[arg(long, value_name = "COLORS", default_value = "yellow", value_parser = people)]
    people: People,
    /// The same seed gives the same throws [default: a random one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// House rules joined by commas, such as must-move,no-laps
    #[arg(long, value_name = "LIST", default_value_t)]
    rules: Rules,
    /// The time limit on each move
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    per_move: Option<Duration>,
    /// The time limit on each player's whole game
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    per_game: Option<Duration>,
    /// Go on with a saved game; give --people again, since a save does not record it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["players", "seed", "rules", "per_move", "per_game"])]
    resume: Option<PathBuf>,
    /// Save here when the game ends or you leave it
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

/// An alias, so that clap takes the list as one value.
type People = Vec<Color>;

fn players(text: &str) -> Result<Players> {
    let mut choices = [Players::Two, Players::Four].into_iter();
    choices
        .find(|players| text.trim().parse() == Ok(players.count()))
        .context("expected 2 or 4")
}

fn people(text: &str) -> Result<People> {
    Ok(match text.trim().to_lowercase().as_str() {
        "all" => Color::ALL.into(),
        "none" => Vec::new(),
        _ => text.split(',').map(str::parse).collect::<Result<_, _>>()?,
    })
}

fn seconds(text: &str) -> Result<Duration> {
    let time = text
        .trim()
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .context("expected a number of seconds above 0")
}

fn new_game(flags: &Flags) -> Result<Game> {
    let mut limits = TimeControl::NONE;
    if let Some(limit) = flags.per_move {
        limits = limits.with_per_move(limit);
    }
    if let Some(limit) = flags.per_game {
        limits = limits.with_per_game(limit);
    }
    let setup = Game::builder(flags.players, flags.seed.unwrap_or_else(rand::random));
    Ok(setup.rules(flags.rules).time_control(limits).build()?)
}

fn play(flags: Flags) -> Result<()> {
    let game = match &flags.resume {
        Some(path) => save_file::load(path)?,
        None => new_game(&flags)?,
    };
    let file = flags.save.clone().or(flags.resume);
    let mut table = Table::new(
        game,
        &flags.people,
        file.unwrap_or("pachisi-save.json".into()),
    );
    let played = table.play();
    if let Some(path) = &flags.save {
        table.save_on_leaving(path)?;
    }
    played
}

fn main() -> ExitCode {
    common::cli::run(play)
}
