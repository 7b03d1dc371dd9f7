//! Measures the computer player of `computer.rs`, which is the part to read and copy.

#[path = "../common/cli.rs"]
mod cli;
#[path = "../common/echo.rs"]
mod echo;
#[path = "../common/progress.rs"]
mod progress;
#[path = "../common/stats.rs"]
mod stats;

mod computer;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, value_parser};
use pachisi::{Color, Dice, Move, MoveList, Policy, Position, Rules, Team, Throw};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

/// Plays the computer player against a random player and a greedy one, alternating sides.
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
    /// Also play against one that tries each move in N rollouts; build with --features simd for
    /// this
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    rollouts: Option<u32>,
}

/// Picks a move, or `None` to pass. Its generator gives the same numbers on every platform.
type Opponent<'a> = &'a (dyn Fn(&Position, Throw, &mut ChaCha8Rng) -> Option<Move> + Sync);

fn advances(position: &Position, throw: Throw) -> MoveList {
    let mut moves = position.legal_moves(throw);
    moves.retain(|&mv| mv != Move::Pass);
    moves
}

fn random(position: &Position, throw: Throw, rng: &mut ChaCha8Rng) -> Option<Move> {
    advances(position, throw).choose(rng).copied()
}

/// Plays the move that most raises its team's total steps minus the enemy's.
fn greedy(position: &Position, throw: Throw, _: &mut ChaCha8Rng) -> Option<Move> {
    let lead = |&mv: &Move| -> i32 {
        let next = position.after_unchecked(throw, mv);
        let steps = |color: Color| next.pieces(color).map(|step| i32::from(step.get()));
        let total = |team: Team| team.colors().into_iter().flat_map(steps).sum::<i32>();
        total(position.turn().team()) - total(position.turn().team().opponent())
    };
    advances(position, throw).into_iter().max_by_key(lead)
}

/// Plays the move after which its team wins the most of `count` rollouts.
fn by_rollouts(
    count: u32,
    position: &Position,
    throw: Throw,
    rng: &mut ChaCha8Rng,
) -> Option<Move> {
    // Every move gets the same seeds, so that luck favors none of them.
    let (team, first) = (position.turn().team(), rng.random::<u64>() / 2);
    let wins = |&mv: &Move| {
        let next = position.after_unchecked(throw, mv);
        let games = next.rollouts(Policy::Sensible, first..first + u64::from(count));
        games.iter().filter(|game| game.winner() == team).count()
    };
    // A pass or a lap costs too little for a few rollouts to see, so neither is tried.
    let mut moves = advances(position, throw);
    moves.retain(|mv| !mv.is_lap());
    match *moves {
        [] | [_] => Policy::Sensible.choose(position, throw, 0),
        _ => moves.into_iter().max_by_key(wins),
    }
}

fn bot_wins(rules: Rules, opponent: Opponent, bot: Team, seed: u64) -> bool {
    let (mut dice, mut rng) = (Dice::new(seed), ChaCha8Rng::seed_from_u64(seed));
    let mut position = Position::with_rules(rules);
    while position.winner().is_none() {
        let throw = dice.throw();
        let mv = if position.turn().team() == bot {
            computer::choose(&position, throw)
        } else {
            opponent(&position, throw, &mut rng).unwrap_or(Move::Pass)
        };
        position
            .play(throw, mv)
            .expect("players choose among the legal moves");
    }
    position.winner() == Some(bot)
}

fn play_matches(flags: Flags) -> anyhow::Result<()> {
    let Flags {
        games,
        seed,
        rules,
        rollouts,
    } = flags;
    let mut out = io::stdout();
    writeln!(
        out,
        "games against each: {games}, seed: {seed}, rules: {rules}"
    )?;
    let mut play = |name: &str, opponent: Opponent| {
        let (progress, seed_of) = (progress::bar(games, "games"), stats::seeds(seed));
        let results = (0..games).into_par_iter().map(|game| {
            let has_won = bot_wins(
                rules,
                opponent,
                Team::ALL[(game % 2) as usize],
                seed_of(game),
            );
            progress.inc(1);
            u64::from(has_won)
        });
        let wins: u64 = results.sum();
        progress.finish_and_clear();
        writeln!(
            out,
            "wins against {name}: {wins}, {}",
            stats::win_rate(wins, games)
        )
    };
    play("random", &random)?;
    play("greedy", &greedy)?;
    if let Some(count) = rollouts {
        play("rollouts", &|position, throw, rng| {
            by_rollouts(count, position, throw, rng)
        })?;
    }
    Ok(())
}

fn main() -> ExitCode {
    cli::run(play_matches)
}
