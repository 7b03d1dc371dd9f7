//! Plays many games on all cores, and reports what happened.

#[path = "../common/cli.rs"]
mod cli;
#[path = "../common/escape.rs"]
mod escape;
#[path = "../common/progress.rs"]
mod progress;
#[path = "../common/stats.rs"]
mod stats;

mod tally;

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Instant;

use clap::{Parser, value_parser};
use pachisi::{Policy, Position, Rollout, Rules};
use rayon::prelude::*;

use tally::Tally;

/// The games of one call to `rollouts`: enough to keep the SIMD lanes full, and few enough that
/// the threads finish together.
const BATCH: u64 = 2048;

/// Plays games of Pachisi by a fixed policy, to tell who wins and how long it takes.
///
/// Good players choose when to wait or lap, and neither policy weighs that. To see what a house
/// rule does to their games, run the bot example with --self-play.
///
/// Build with --features simd to play them several times as fast. The results are the same.
#[derive(Parser)]
#[command(name = "simulate", allow_negative_numbers = true)]
struct Flags {
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 200_000, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// The same seed gives the same results, on any number of threads
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "T", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// House rules joined by commas, such as must-move,no-laps
    #[arg(long, value_name = "LIST", default_value_t)]
    rules: Rules,
    /// How moves are chosen: uniform (any legal move, the pass too) or sensible (a careful
    /// beginner)
    #[arg(long, default_value_t = Policy::Uniform)]
    policy: Policy,
    /// Play from this position, in notation and in quotes; it names its own house rules
    #[arg(long, conflicts_with = "rules")]
    position: Option<Position>,
}

fn play_all(flags: &Flags, start: &Position) -> Tally {
    let progress = progress::bar(flags.games, "games");
    let seed_of = stats::seeds(flags.seed);
    let play_batch = |tally: Tally, batch: u64| {
        let numbers = batch * BATCH..(batch * BATCH).saturating_add(BATCH).min(flags.games);
        let games = start.rollouts(flags.policy, numbers.map(seed_of));
        progress.inc(games.len() as u64);
        tally.with(&games)
    };
    // Each thread takes the next batch when it is free, and keeps one tally.
    let batches = (0..flags.games.div_ceil(BATCH)).par_bridge();
    batches.fold(Tally::default, play_batch).reduce(Tally::default, Tally::plus)
}

fn simulate(flags: Flags) -> anyhow::Result<()> {
    let threads = flags.threads.map_or(0, usize::from);
    rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()?;
    let start = flags.position.unwrap_or(Position::with_rules(flags.rules));
    let Flags { games, seed, .. } = flags;
    let rules = start.rules();
    let mut out = io::stdout();
    writeln!(out, "games: {games}, seed: {seed}, rules: {rules}")?;

    let started = Instant::now();
    let tally = play_all(&flags, &start);
    let speed = games as f64 / started.elapsed().as_secs_f64();

    writeln!(out, "{}", tally.summary())?;
    let captured = tally.captured as f64 / games as f64;
    writeln!(out, "captures: {captured:.2} pieces a game")?;
    writeln!(out, "speed: {speed:.0} games per second, threads: {}", rayon::current_num_threads())?;
    writeln!(out, "instructions: {}", Rollout::instructions())?;
    writeln!(out, "position: {start}")?;
    writeln!(out, "policy: {}", flags.policy)?;
    let habit = match flags.policy {
        Policy::Uniform => "It passes and laps at random, unlike --policy sensible.",
        _ => "It passes only to avoid a lap. Good players also wait, and take laps.",
    };
    writeln!(out, "  {habit}\n  To judge a house rule, run the bot example with --self-play.")?;
    writeln!(out, "throws in a game:")?;
    Ok(tally.draw_histogram(&mut out)?)
}

fn main() -> ExitCode {
    cli::run(simulate)
}
