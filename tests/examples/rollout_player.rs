//! The player of `bot --rollouts`, in positions where 2,000 rollouts leave no doubt.

#[path = "../../examples/bot/opponents.rs"]
#[allow(dead_code, reason = "`programs.rs` tests the other players through `bot`")]
mod opponents;

use std::collections::BTreeSet;

use pachisi::Throw;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// The player's moves with each of ten seeds.
fn choices(position: &str, throw: Throw) -> BTreeSet<String> {
    let position = position.parse().unwrap();
    let choose = |seed| {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        opponents::by_rollouts(2000, &position, throw, &mut rng).unwrap().to_string()
    };
    (0..10).map(choose).collect()
}

#[test]
fn it_picks_the_move_with_the_most_wins() {
    // Each is the second of three moves, wins about 20 points more than the others, and is not
    // the choice of the sensible policy.
    let black = "84,84,84,84/84,84,84,84/12,63,67,84/54,59,82,84 b -";
    assert_eq!(choices(black, Throw::Six), ["63-69".into()].into());
    let red = "12,62,84,84/46,67,72,84/84,84,84,84/84,84,84,84 r -";
    assert_eq!(choices(red, Throw::Four), ["67-71".into()].into());
}

#[test]
fn it_tries_no_pass() {
    // The pass wins about 45% of its rollouts, and each of the two other moves about 30%.
    let position = "55,84,84,84/84,84,84,84/61,84,84,84/46,73,84,84 g -";
    assert!(!choices(position, Throw::Two).contains("pass"));
}

#[test]
fn it_tries_no_lap() {
    // The lap captures. It wins about 45% of its rollouts, and each other move about 15%.
    let position = "84,84,84,84/82,84,84,84/46,74,84,84/60,84,84,84 b -";
    assert!(!choices(position, Throw::Three).contains("74-9"));
}
