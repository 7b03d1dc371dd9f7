//! Shows a saved game.

#[path = "../common/mod.rs"]
mod common;
mod svg;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use clap::Parser;
use pachisi::{Game, Phase, Position};

use common::{save_file, words};

/// Prints the moves of a saved game of Pachisi, and its board at any point.
#[derive(Parser)]
#[command(name = "replay", allow_negative_numbers = true)]
struct Flags {
    /// A save in JSON, such as the play example writes
    file: PathBuf,
    /// Stop after this many moves; 0 is the start [default: all]
    #[arg(long, value_name = "N")]
    at: Option<usize>,
    /// Print only the board, as an SVG picture
    #[arg(long)]
    svg: bool,
}

fn replay(flags: Flags) -> anyhow::Result<()> {
    let game = save_file::load(&flags.file)?;
    let length = game.history().len();
    let at = flags.at.unwrap_or(length);
    let file = save_file::shown(&flags.file);
    ensure!(
        at <= length,
        "--at {at} is past the end: {file} has {length} moves"
    );
    let position = game
        .history()
        .nth(at)
        .map_or(*game.position(), |ply| ply.before());

    let mut out = BufWriter::new(io::stdout());
    if flags.svg {
        svg::draw(&mut out, &position)?;
    } else {
        print(&mut out, &game, at, &position)?;
    }
    Ok(out.flush()?)
}

fn print(out: &mut impl Write, game: &Game, at: usize, position: &Position) -> io::Result<()> {
    let length = game.history().len();
    writeln!(out, "Start: {}", game.start())?;
    for (index, ply) in game.history().take(at).enumerate() {
        writeln!(out, "{:4}. {}", index + 1, words::ply(&ply))?;
    }
    writeln!(
        out,
        "\nAfter {at} of {length} moves: {position}\n{}",
        position.diagram()
    )?;
    match game.phase() {
        Phase::Over(outcome) if at == length => {
            writeln!(out, "{}", words::outcome(game.players(), outcome))
        }
        Phase::Move { color, throw } if at == length => {
            writeln!(out, "{} has thrown {throw}.", words::name(color))
        }
        _ => Ok(()),
    }
}

fn main() -> ExitCode {
    common::cli::run(replay)
}
