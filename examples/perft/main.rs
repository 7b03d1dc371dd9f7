//! Counts the game tree, to check another engine against this one.

#[path = "../common/cli.rs"]
mod cli;
#[path = "../common/escape.rs"]
mod escape;
#[path = "../common/progress.rs"]
mod progress;

mod count;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, value_parser};
use indicatif::ProgressBar;
use pachisi::{Move, Position, Throw};

use count::perft;

/// The depth of the branches that progress counts. One takes about a hundredth of a second.
const BRANCH: u8 = 5;

/// Counts the sequences of throws and moves from a position, split by the first throw and move.
///
/// Each of the seven throws counts once, a pass is a move, and a finished game has no continuation.
#[derive(Parser)]
#[command(name = "perft", allow_negative_numbers = true)]
struct Flags {
    /// How many throws deep to count, up to 10; each takes about 20 times as long as the last
    // Seven throws have at most 63 moves together, and 63 to the power of 10 fits 64 bits.
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u8).range(..=10))]
    depth: u8,
    /// The position in notation, in quotes
    #[arg(long, default_value_t)]
    position: Position,
}

/// The count of `perft`, with a report of progress after each branch.
fn by_branches(position: &Position, depth: u8, progress: &ProgressBar) -> u64 {
    if depth <= BRANCH {
        progress.inc(1);
        return perft(position, depth);
    }
    let with = |throw: Throw| -> u64 {
        let below =
            |mv: Move| by_branches(&position.after_unchecked(throw, mv), depth - 1, progress);
        position.legal_moves(throw).into_iter().map(below).sum()
    };
    Throw::ALL.into_iter().map(with).sum()
}

fn print_counts(Flags { depth, position }: Flags) -> anyhow::Result<()> {
    let mut out = io::stdout();
    let Some(rest) = depth.checked_sub(1) else {
        return Ok(writeln!(out, "total: {}", perft(&position, 0))?);
    };
    let branches = perft(&position, 1 + rest.saturating_sub(BRANCH));
    let mut total = 0;
    let progress = progress::bar(branches, "branches");
    for throw in Throw::ALL {
        for mv in position.legal_moves(throw) {
            let count = by_branches(&position.after(throw, mv)?, rest, &progress);
            progress.suspend(|| writeln!(out, "{throw} {mv}: {count}"))?;
            total += count;
        }
    }
    progress.finish_and_clear();
    Ok(writeln!(out, "total: {total}")?)
}

fn main() -> ExitCode {
    cli::run(print_counts)
}
