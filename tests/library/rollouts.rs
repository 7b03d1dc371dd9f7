//! Policies and rollouts. `src/rollout/simd/tests.rs` tries each SIMD level.

use pachisi::{Policy, Position, Rollout, Team};

use crate::invariants::rollouts::follow_their_definition;
use crate::support::{all_rules, mv, position, throw};

/// The moves that the sensible policy can choose, joined by spaces.
fn sensible(text: &str, steps: u8) -> String {
    let choose = |pick| Policy::Sensible.choose(&position(text), throw(steps), pick);
    let mut moves: Vec<_> = (0..=u16::MAX).step_by(999).flat_map(choose).collect();
    moves.dedup();
    let moves: Vec<_> = moves.iter().map(ToString::to_string).collect();
    moves.join(" ")
}

#[test]
fn the_sensible_policy_applies_its_six_tests_in_order() {
    assert_eq!(sensible("75/// y -", 5), "75-80");
    assert_eq!(sensible("75,84,84,84/// y -", 10), "pass");
    assert_eq!(sensible("75,84,84,84/// y - must-move", 10), "75-17");
    assert_eq!(sensible("17,19/10// y -", 10), "17-27");
    assert_eq!(sensible("17,19/// y -", 10), "0-10");
    assert_eq!(sensible("12,17,26/// y -", 3), "26-29");
    assert_eq!(sensible("12,17,30/// y -", 3), "17-20 30-33");
}

#[test]
fn a_pick_is_scaled_to_the_moves_that_are_kept() {
    let choose = |pick| Policy::Uniform.choose(&position("5,9/// y -"), throw(2), pick);
    let picks = [0, 21_845, 21_846, 43_690, 43_691, u16::MAX];
    let moves = ["5-7", "5-7", "9-11", "9-11", "pass", "pass"];
    assert_eq!(picks.map(choose), moves.map(|text| Some(mv(text))));
}

#[test]
fn no_seeds_give_no_results_and_a_won_position_takes_no_throws() {
    for &policy in Policy::ALL {
        assert_eq!(Position::new().rollouts(policy, []), []);
        assert_eq!(policy.rollouts([]), []);
        let won = position("/home/5/home g -");
        assert_eq!(policy.choose(&won, throw(2), 0), None);
        let games = won.rollouts(policy, 0..100);
        let is_over = |game: &Rollout| {
            (game.winner(), game.throws(), game.captured()) == (Team::RedGreen, 0, 0)
        };
        assert!(games.len() == 100 && games.iter().all(is_over));
    }
}

#[test]
fn rollouts_follow_their_definition_under_all_rules() {
    for (nth, rules) in (0..).zip(all_rules()) {
        let game = |game| (Position::with_rules(rules), u64::MAX - 6 * nth - game);
        let games: Vec<_> = (0..6).map(game).collect();
        for &policy in Policy::ALL {
            follow_their_definition(policy, &games);
        }
    }
}

#[test]
fn a_result_does_not_depend_on_its_batch() {
    let start = position("60,70,84,84/50,84,84,84/home/0,84,84,84 y -");
    let all = start.rollouts(Policy::Sensible, 0..2000);
    for range in [0..1, 3..20, 100..165, 1000..2000] {
        let seeds = range.clone().rev().map(|seed| seed as u64);
        assert!(start.rollouts(Policy::Sensible, seeds).iter().rev().eq(&all[range]));
    }
}

#[test]
fn the_seeds_end_at_their_first_none() {
    let mut calls = 0;
    let seeds = std::iter::from_fn(|| {
        calls += 1;
        if calls == 10 { None } else { Some(calls) }
    });
    assert_eq!(Position::new().rollouts(Policy::Sensible, seeds).len(), 9);
}

#[test]
fn the_instructions_are_scalar_without_the_feature() {
    let has_vectors = cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));
    assert_eq!(Rollout::instructions() != "scalar", cfg!(feature = "simd") && has_vectors);
}
