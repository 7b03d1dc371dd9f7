//! Shows a saved game.

#[path = "../common/cli.rs"]
mod cli;
#[path = "../common/describe.rs"]
mod describe;
#[path = "../common/escape.rs"]
mod escape;
#[path = "../common/load.rs"]
mod load;
#[path = "../common/progress.rs"]
mod progress;

mod curve;
mod svg;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use clap::Parser;
use pachisi::{Game, Phase, Position, Team};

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
    /// Give each team's chance of winning after each move; with --svg, draw that as a curve
    ///
    /// The chances come from 1,000 sensible games from each position. Build with --features simd to
    /// play them several times as fast.
    #[arg(long)]
    chances: bool,
}

fn replay(flags: Flags) -> anyhow::Result<()> {
    let (game, _) = load::load(&flags.file)?;
    let length = game.history().len();
    let at = flags.at.unwrap_or(length);
    let file = escape::path(&flags.file);
    ensure!(at <= length, "--at {at} is past the end: {file} has {length} moves");
    let position_after = |moves: usize| {
        let next = game.history().nth(moves);
        next.map_or(*game.position(), |ply| ply.before())
    };
    let position = position_after(at);
    let chances = if flags.chances {
        let positions: Vec<Position> = (0..=at).map(position_after).collect();
        Some(curve::chances(&positions))
    } else {
        None
    };

    let mut out = BufWriter::new(io::stdout());
    match (flags.svg, chances.as_deref()) {
        (true, Some(chances)) => curve::draw(&mut out, chances)?,
        (true, None) => svg::draw(&mut out, &position)?,
        (false, chances) => print(&mut out, &game, at, &position, chances)?,
    }
    Ok(out.flush()?)
}

fn print(
    out: &mut impl Write,
    game: &Game,
    at: usize,
    position: &Position,
    chances: Option<&[f64]>,
) -> io::Result<()> {
    let length = game.history().len();
    writeln!(out, "Start: {}", game.start())?;
    let with_chances = |line: String, number: usize| match chances {
        Some(chances) => {
            let [first, second] = Team::ALL;
            let chance = chances[number].round();
            format!("{line:52} {first} {chance:3}%  {second} {:3}%", 100.0 - chance)
        }
        None => line,
    };
    if chances.is_some() {
        writeln!(out, "{}", with_chances("      At the start".into(), 0))?;
    }
    for (number, ply) in (1..).zip(game.history().take(at)) {
        let line = format!("{number:4}. {}", describe::ply(&ply));
        writeln!(out, "{}", with_chances(line, number))?;
    }
    writeln!(out, "\nAfter {at} of {length} moves: {position}\n{}", position.diagram())?;
    match game.phase() {
        Phase::Over(outcome) if at == length => {
            writeln!(out, "{}", describe::outcome(game.players(), outcome))
        }
        Phase::Move { color, throw } if at == length => {
            writeln!(out, "{} has thrown {throw}.", describe::color(color))
        }
        _ => Ok(()),
    }
}

fn main() -> ExitCode {
    cli::run(replay)
}
