//! Measures the computer player of `computer.rs`, which is the part to read and copy.

#[path = "../common/cli.rs"]
mod cli;
#[path = "../common/escape.rs"]
mod escape;
#[path = "../common/progress.rs"]
mod progress;
#[path = "../common/stats.rs"]
mod stats;

mod computer;
mod opponents;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, value_parser};
use pachisi::{Dice, Move, Position, Rules, Team};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

use opponents::{Opponent, by_rollouts, greedy, random};
use stats::Summary;

/// Plays the computer player against a random player and a greedy one, alternating sides, or
/// against itself.
#[derive(Parser)]
#[command(name = "bot", allow_negative_numbers = true)]
struct Flags {
    /// How many games to play against each
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// The same seed gives the same results
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// House rules joined by commas, such as must-move,no-laps
    #[arg(long, value_name = "LIST", default_value_t)]
    rules: Rules,
    /// Also play against one that tries each move in N rollouts, which are games played to their
    /// end; build with --features simd for this
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    rollouts: Option<u32>,
    /// Play only against itself, and report each team's wins and the games' length
    #[arg(long, conflicts_with = "rollouts")]
    self_play: bool,
}

/// One game, in which `bot` is the computer player's team. Returns the winner and the throws.
fn play_game(rules: Rules, opponent: Opponent, bot: Team, seed: u64) -> (Team, u64) {
    let mut dice = Dice::new(seed);
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut position = Position::with_rules(rules);
    loop {
        if let Some(winner) = position.winner() {
            return (winner, dice.thrown());
        }
        let throw = dice.throw();
        let mv = if position.turn().team() == bot {
            computer::choose(&position, throw)
        } else {
            opponent(&position, throw, &mut rng).unwrap_or(Move::Pass)
        };
        position.play(throw, mv).expect("players choose among the legal moves");
    }
}

fn play_itself(Flags { games, seed, rules, .. }: Flags) -> anyhow::Result<()> {
    let mut out = io::stdout();
    writeln!(out, "games: {games}, seed: {seed}, rules: {rules}")?;
    let progress = progress::bar(games, "games");
    let seed_of = stats::seeds(seed);
    let itself: Opponent = &|position, throw, _| Some(computer::choose(position, throw));
    let results = (0..games).into_par_iter().map(|game| {
        let (winner, throws) = play_game(rules, itself, Team::YellowBlack, seed_of(game));
        progress.inc(1);
        let mut wins = [0; 2];
        wins[winner.index()] = 1;
        Summary { wins, throws, shortest: throws, longest: throws }
    });
    let summary = results.reduce_with(|a, b| Summary {
        wins: [0, 1].map(|team| a.wins[team] + b.wins[team]),
        throws: a.throws + b.throws,
        shortest: a.shortest.min(b.shortest),
        longest: a.longest.max(b.longest),
    });
    progress.finish_and_clear();
    Ok(writeln!(out, "{}", summary.expect("there is at least one game"))?)
}

fn play_matches(flags: Flags) -> anyhow::Result<()> {
    if flags.self_play {
        return play_itself(flags);
    }
    let Flags { games, seed, rules, rollouts, .. } = flags;
    let mut out = io::stdout();
    writeln!(out, "games against each: {games}, seed: {seed}, rules: {rules}")?;
    let mut play = |name: &str, opponent: Opponent| {
        let progress = progress::bar(games, "games");
        let seed_of = stats::seeds(seed);
        let won = (0..games).into_par_iter().filter(|&game| {
            let bot = Team::ALL[(game % 2) as usize];
            let (winner, _) = play_game(rules, opponent, bot, seed_of(game));
            progress.inc(1);
            winner == bot
        });
        let wins = won.count() as u64;
        progress.finish_and_clear();
        writeln!(out, "wins against {name}: {wins}, {}", stats::win_rate(wins, games))
    };
    play("random", &random)?;
    play("greedy", &greedy)?;
    if let Some(count) = rollouts {
        play("rollouts", &|position, throw, rng| by_rollouts(count, position, throw, rng))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    cli::run(play_matches)
}
