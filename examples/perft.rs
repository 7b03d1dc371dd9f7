//! Counts the game tree, to check another engine against this one.

mod common;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, value_parser};
use pachisi::{Position, Throw};

use common::perft::perft;

/// Counts the sequences of throws and moves from a position, split by the first throw and move.
///
/// Each of the seven throws counts once, a pass is a move, and a finished game has no continuation.
#[derive(Parser)]
#[command(name = "perft", allow_negative_numbers = true)]
struct Flags {
    /// How many throws deep to count, up to 10; each takes about 20 times as long as the last
    // With at most 63 ways to go on, a count for ten throws fits 64 bits.
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(..=10))]
    depth: u8,
    /// The position in notation, in quotes
    #[arg(long, default_value_t)]
    position: Position,
}

fn count(Flags { depth, position }: Flags) -> anyhow::Result<()> {
    let mut out = io::stdout();
    let Some(rest) = depth.checked_sub(1) else {
        return Ok(writeln!(out, "total: {}", perft(&position, 0))?);
    };
    let mut total = 0;
    for throw in Throw::ALL {
        for mv in position.legal_moves(throw) {
            let mut next = position;
            next.play(throw, mv)?;
            let count = perft(&next, rest);
            writeln!(out, "{throw} {mv}: {count}")?;
            total += count;
        }
    }
    Ok(writeln!(out, "total: {total}")?)
}

fn main() -> ExitCode {
    common::cli::run(count)
}
