//! The simpler players that the computer player is measured against.

use pachisi::{Color, Move, MoveList, Policy, Position, Team, Throw};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

/// Picks a move, or `None` to pass. Its generator gives the same numbers on every platform.
pub type Opponent<'a> = &'a (dyn Fn(&Position, Throw, &mut ChaCha8Rng) -> Option<Move> + Sync);

fn advances(position: &Position, throw: Throw) -> MoveList {
    let mut moves = position.legal_moves(throw);
    moves.retain(|&mv| mv != Move::Pass);
    moves
}

pub fn random(position: &Position, throw: Throw, rng: &mut ChaCha8Rng) -> Option<Move> {
    advances(position, throw).choose(rng).copied()
}

/// Plays the move that most raises its team's total steps minus the enemy's.
pub fn greedy(position: &Position, throw: Throw, _: &mut ChaCha8Rng) -> Option<Move> {
    let lead = |&mv: &Move| -> i32 {
        let next = position.after_unchecked(throw, mv);
        let steps = |color: Color| next.pieces(color).map(|step| i32::from(step.get()));
        let total = |team: Team| team.colors().into_iter().flat_map(steps).sum::<i32>();
        total(position.turn().team()) - total(position.turn().team().opponent())
    };
    advances(position, throw).into_iter().max_by_key(lead)
}

/// Plays the move after which its team wins the most of `count` rollouts.
pub fn by_rollouts(
    count: u32,
    position: &Position,
    throw: Throw,
    rng: &mut ChaCha8Rng,
) -> Option<Move> {
    let team = position.turn().team();
    let first = rng.random::<u64>() / 2;
    let wins = |&mv: &Move| {
        let next = position.after_unchecked(throw, mv);
        let games = next.rollouts(Policy::Sensible, first..first + u64::from(count));
        games.iter().filter(|game| game.winner() == team).count()
    };
    // A pass or a lap costs too little for a few rollouts to see, so neither is tried.
    let mut moves = advances(position, throw);
    moves.retain(|mv| !mv.is_lap());
    match *moves {
        [] | [_] => Policy::Sensible.choose(position, throw, rng.random()),
        _ => moves.into_iter().max_by_key(wins),
    }
}
