//! Rollouts against their definition in the rulebook, restated here word for word.

use pachisi::{Dice, Move, Policy, Position, Team, Throw};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The moves that a policy keeps.
pub fn kept(policy: Policy, position: &Position, throw: Throw) -> Vec<Move> {
    let mut moves = position.legal_moves(throw).to_vec();
    let tests: [&dyn Fn(Move) -> bool; 6] = [
        &|mv| mv != Move::Pass && !mv.is_lap(),
        &|mv| mv == Move::Pass,
        &|mv| {
            let mut next = *position;
            next.play_unchecked(throw, mv).is_capture()
        },
        &Move::is_entry,
        &|mv| mv.steps().is_some_and(|(_, to)| to.is_safe()),
        &|mv| mv.steps().is_some_and(|(from, _)| !from.is_safe()),
    ];
    if policy == Policy::Sensible {
        for test in tests {
            if moves.iter().any(|&mv| test(mv)) {
                moves.retain(|&mv| test(mv));
            }
        }
    }
    moves
}

fn stream(seed: u64, number: u64) -> impl Iterator<Item = u8> {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut generator = ChaCha8Rng::from_seed(key);
    generator.set_stream(number);
    std::iter::repeat_with(move || generator.next_u32().to_le_bytes()).flatten()
}

/// The winner, the throws and the pieces captured.
fn defined(mut position: Position, policy: Policy, seed: u64) -> (Team, u64, u64) {
    let mut dice = Dice::new(seed);
    let mut captured = 0;
    let mut picks = stream(seed, 1).zip(stream(seed, 2));
    loop {
        if let Some(winner) = position.winner() {
            return (winner, dice.thrown(), captured);
        }
        let throw = dice.throw();
        let (high, low) = picks.next().unwrap();
        let pick = 256 * u16::from(high) + u16::from(low);
        let moves = kept(policy, &position, throw);
        let mv = moves[usize::from(pick) * moves.len() / 65536];
        assert_eq!(policy.choose(&position, throw, pick), Some(mv));
        captured += u64::from(position.play(throw, mv).unwrap().total_captured());
    }
}

pub fn follow_their_definition(policy: Policy, games: &[(Position, u64)]) {
    let found = policy.rollouts(games.iter().copied());
    assert_eq!(found.len(), games.len());
    for (game, &(position, seed)) in found.iter().zip(games) {
        assert_eq!(
            (game.winner(), game.throws(), game.captured()),
            defined(position, policy, seed),
            "{position}, {policy}, seed {seed}"
        );
    }
}
