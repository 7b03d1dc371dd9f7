//! How well a player does that chooses each move by rollouts, against the plain sensible policy.

#[path = "common/args.rs"]
mod args;

use std::iter::repeat_n;

use pachisi::{Dice, Move, Policy, Position, Rollout, Team, Throw};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rayon::prelude::*;

/// How the player values its moves.
#[derive(Clone, Copy, Debug)]
struct Method {
    /// The rollouts for each move.
    each: usize,
    /// Whether it tries a pass or a lap even when a piece can head for home.
    tries_all: bool,
}

/// The move that wins the most rollouts, by the recipe in the API docs of `Policy::rollouts`.
fn best(position: &Position, throw: Throw, method: Method, first_seed: u64) -> Option<Move> {
    let Method { each, tries_all } = method;
    let mut moves = position.legal_moves(throw);
    let team = position.turn().team();
    if !tries_all {
        moves.retain(|&mv| mv != Move::Pass && !mv.is_lap());
    }
    match *moves {
        [] => return Policy::Sensible.choose(position, throw, first_seed as u16),
        [only] => return Some(only),
        _ => {}
    }
    let next = moves.iter().map(|&mv| position.after_unchecked(throw, mv));
    let starts = next.flat_map(|next| repeat_n(next, each));
    let games = Policy::Sensible.rollouts(starts.zip(first_seed..));
    let wins = |games: &[Rollout]| games.iter().filter(|game| game.winner() == team).count();
    let valued = games.chunks(each).map(wins).zip(moves);
    valued.rev().max_by_key(|&(wins, _)| wins).map(|(_, mv)| mv)
}

/// Whether the player wins the game of this seed. It changes teams from one seed to the next.
fn wins(method: Method, seed: u64) -> bool {
    let mut dice = Dice::new(seed);
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut position = Position::new();
    let team = Team::ALL[(seed % 2) as usize];
    while position.winner().is_none() {
        let throw = dice.throw();
        let mv = if position.turn().team() == team {
            best(&position, throw, method, rng.random::<u64>() / 2)
        } else {
            Policy::Sensible.choose(&position, throw, rng.random())
        };
        position.play_unchecked(throw, mv.expect("the game goes on"));
    }
    position.winner() == Some(team)
}

fn main() {
    let (games, counts): (u64, &[usize]) =
        if args::is_measuring() { (1000, &[32, 256, 1024]) } else { (1, &[32]) };
    for tries_all in [false, true] {
        for &each in counts {
            let method = Method { each, tries_all };
            let won = (0..games).into_par_iter().filter(|&seed| wins(method, seed));
            println!("{method:?} wins {} of {games} games", won.count());
        }
    }
}
