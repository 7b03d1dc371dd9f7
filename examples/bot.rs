//! Measures the computer player of `common/computer.rs`, which is the part to read and copy.

mod common;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, value_parser};
use pachisi::{Move, Position, Rules, Team, Throw};
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rayon::prelude::*;

use common::{computer, stats};

/// Plays an expectimax bot against a random player and a greedy one, alternating sides.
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
}

/// Picks a move for a piece, or `None` if no piece can move.
type Opponent = fn(&Position, Throw, &mut SmallRng) -> Option<Move>;

fn advances(position: &Position, throw: Throw) -> impl Iterator<Item = Move> {
    position
        .legal_moves(throw)
        .into_iter()
        .filter(|&mv| mv != Move::Pass)
}

fn random(position: &Position, throw: Throw, rng: &mut SmallRng) -> Option<Move> {
    advances(position, throw).choose(rng)
}

/// Plays the move that most raises its team's total steps minus the enemy's.
fn greedy(position: &Position, throw: Throw, _: &mut SmallRng) -> Option<Move> {
    let lead = |mv: Move| {
        let next = computer::after(position, throw, mv);
        computer::lead(&next, position.turn().team(), |step| step.get().into())
    };
    let valued = advances(position, throw).map(|mv| (lead(mv), mv));
    valued.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, mv)| mv)
}

fn bot_wins(flags: &Flags, opponent: Opponent, game: u64) -> bool {
    let bot = Team::ALL[(game % 2) as usize];
    let (mut dice, mut rng) = stats::chance(flags.seed, game);
    let mut position = Position::with_rules(flags.rules);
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
    let Flags { games, seed, rules } = flags;
    let mut out = io::stdout();
    writeln!(
        out,
        "games against each: {games}, seed: {seed}, rules: {rules}"
    )?;
    for (name, opponent) in [("random", random as Opponent), ("greedy", greedy)] {
        let results = (0..games)
            .into_par_iter()
            .map(|game| bot_wins(&flags, opponent, game));
        let wins: u64 = results.map(u64::from).sum();
        writeln!(
            out,
            "wins against {name}: {wins}, {}",
            stats::win_rate(wins, games)
        )?;
    }
    Ok(())
}

fn main() -> ExitCode {
    common::cli::run(play_matches)
}
