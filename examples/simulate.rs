//! Plays many random games on all cores, and reports what happened.

mod common;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Parser, value_parser};
use pachisi::{Color, Position, Rules, Team};
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use common::stats;

/// Plays games of Pachisi in which every legal move, the pass included, is equally likely.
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
}

/// Whole numbers only, so that the order in which threads add them up cannot matter.
#[derive(Clone, Copy)]
struct Tally {
    wins: [u64; 2],
    throws: u64,
    shortest: u64,
    longest: u64,
    captured: u64,
}

impl Tally {
    const NONE: Self = Self {
        wins: [0; 2],
        throws: 0,
        shortest: u64::MAX,
        longest: 0,
        captured: 0,
    };

    fn plus(self, other: Self) -> Self {
        Self {
            wins: [0, 1].map(|team| self.wins[team] + other.wins[team]),
            throws: self.throws + other.throws,
            shortest: self.shortest.min(other.shortest),
            longest: self.longest.max(other.longest),
            captured: self.captured + other.captured,
        }
    }
}

fn play(flags: &Flags, game: u64) -> Tally {
    let (mut dice, mut rng) = stats::chance(flags.seed, game);
    let mut position = Position::with_rules(flags.rules);
    let mut captured = 0;
    while position.winner().is_none() {
        let throw = dice.throw();
        let moves = position.legal_moves(throw);
        let &mv = moves
            .choose(&mut rng)
            .expect("an unfinished game has a move");
        let effect = position.play_unchecked(throw, mv);
        if effect.is_capture() {
            captured += Color::ALL
                .map(|color| u64::from(effect.captured(color)))
                .iter()
                .sum::<u64>();
        }
    }
    let throws = dice.thrown();
    let wins = Team::ALL.map(|team| u64::from(position.winner() == Some(team)));
    Tally {
        wins,
        throws,
        shortest: throws,
        longest: throws,
        captured,
    }
}

/// Plays in batches, and between them shows progress on standard error about once a second.
fn play_all(flags: &Flags) -> Tally {
    let batch = 10_000 * rayon::current_num_threads() as u64;
    // On a terminal, each report overwrites the last and the results overwrite that.
    let (ending, erase) = if io::stderr().is_terminal() {
        ("\r", "\x1b[K")
    } else {
        ("\n", "")
    };
    let (mut tally, mut done, mut shown) = (Tally::NONE, 0, Instant::now());
    while done < flags.games {
        if shown.elapsed() >= Duration::from_secs(1) {
            let _ = write!(io::stderr(), "{done} of {} games{ending}", flags.games);
            shown = Instant::now();
        }
        let games = done..done + batch.min(flags.games - done);
        done = games.end;
        let tallies = games.into_par_iter().map(|game| play(flags, game));
        tally = tally.plus(tallies.reduce(|| Tally::NONE, Tally::plus));
    }
    let _ = write!(io::stderr(), "{erase}");
    tally
}

fn simulate(flags: Flags) -> anyhow::Result<()> {
    let threads = flags.threads.map_or(0, usize::from);
    rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build_global()?;
    let Flags {
        games, seed, rules, ..
    } = flags;
    let mut out = io::stdout();
    writeln!(out, "games: {games}, seed: {seed}, rules: {rules}")?;

    let started = Instant::now();
    let tally = play_all(&flags);
    let speed = games as f64 / started.elapsed().as_secs_f64();

    for team in Team::ALL {
        let wins = tally.wins[team.index()];
        writeln!(out, "{team} wins: {wins}, {}", stats::win_rate(wins, games))?;
    }
    let Tally {
        shortest, longest, ..
    } = tally;
    let [throws, captured] = [tally.throws, tally.captured].map(|sum| sum as f64 / games as f64);
    writeln!(
        out,
        "game length: {throws:.1} throws on average, from {shortest} to {longest}"
    )?;
    writeln!(out, "captures: {captured:.2} pieces a game")?;
    writeln!(
        out,
        "speed: {speed:.0} games per second, threads: {}",
        rayon::current_num_threads()
    )?;
    Ok(())
}

fn main() -> ExitCode {
    common::cli::run(simulate)
}
