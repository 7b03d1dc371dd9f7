//! The shared checks, on seeded random input.

use std::collections::HashSet;
use std::ops::Range;

use arbitrary::{Arbitrary, Unstructured};
use pachisi::{Color, Dice, IllegalMove, Move, Policy, Position, Step, Throw};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::checks::model::Model;
use crate::checks::{calls, rollouts, rules, text};
use crate::support::all_rules;

/// Runs the same cases every time, unless `PROPTEST_RNG_SEED` asks for others.
fn for_all<S: Strategy>(cases: u32, strategy: S, check: impl Fn(S::Value)) {
    let mut config = Config {
        cases,
        failure_persistence: None,
        ..Config::default()
    };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(25);
    }
    let result = TestRunner::new(config).run(&strategy, |value| {
        check(value);
        Ok(())
    });
    result.unwrap();
}

/// Checks arbitrary positions and those played on from them. Each case is tried under all 128
/// combinations of house rules, which the generator's first byte chooses.
fn for_all_positions(cases: u32, length: Range<usize>, check: impl Fn(&Position)) {
    let all = all_rules();
    for_all(cases, vec(vec(any::<u8>(), length), all.len()), |inputs| {
        for (index, mut bytes) in inputs.into_iter().enumerate() {
            bytes[0] = index as u8;
            let positions = rules::positions(&bytes);
            assert_eq!(positions[0].rules(), all[index]);
            positions.iter().for_each(&check);
        }
    });
}

fn each_throw(check: fn(&Position, Throw)) -> impl Fn(&Position) {
    move |position| Throw::ALL.iter().for_each(|&throw| check(position, throw))
}

#[test]
fn moves_effects_and_next_positions_are_the_models() {
    for_all_positions(40, 60..120, each_throw(rules::agrees_with_model));
}

#[test]
fn exactly_the_listed_moves_are_accepted() {
    for_all_positions(2, 40..60, each_throw(rules::accepts_only_listed_moves));
}

#[test]
fn no_move_breaks_an_invariant() {
    for_all_positions(10, 60..120, rules::keeps_the_invariants);
}

#[test]
fn rotating_the_board_rotates_the_result() {
    for_all_positions(10, 60..120, each_throw(rules::is_symmetric));
}

#[test]
fn positions_round_trip_and_hash_alike() {
    for_all_positions(5, 60..120, rules::round_trips);
}

#[test]
fn whole_games_follow_the_model_under_all_rules() {
    for_all(2, any::<u64>(), |seed| {
        let (mut dice, mut rng) = (Dice::new(seed), StdRng::seed_from_u64(seed));
        for rules in all_rules() {
            let mut position = Position::with_rules(rules);
            let start = rules::model_of(&position);
            assert_eq!(start, Model::new(start.rules));
            while position.winner().is_none() {
                let throw = dice.throw();
                rules::agrees_with_model(&position, throw);
                let moves = position.legal_moves(throw);
                position
                    .play(throw, moves[rng.random_range(..moves.len())])
                    .unwrap();
            }
        }
    });
}

#[test]
fn any_calls_leave_a_game_that_saves_and_a_refused_one_changes_nothing() {
    for_all(500, vec(any::<u8>(), 0..400), |bytes| {
        calls::sequence(&bytes).unwrap()
    });
}

/// `original` with a few stretches replaced by bits of `alphabet`.
fn damaged(original: &'static [u8], alphabet: &'static [u8]) -> impl Strategy<Value = Vec<u8>> {
    let edit = (
        0..original.len(),
        0..3_usize,
        vec(prop::sample::select(alphabet), 0..3),
    );
    vec(edit, 0..3).prop_map(move |edits| {
        let mut bytes = original.to_vec();
        for (at, length, insert) in edits {
            bytes.splice(at.min(bytes.len())..(at + length).min(bytes.len()), insert);
        }
        bytes
    })
}

#[test]
fn no_text_upsets_a_parser() {
    for_all(2000, any::<String>(), |input| text::notation(&input));
    let position = b"0,8,25,84/0,0,10,76/84,84,84,84/0,0,0,0 y g must-move,no-laps";
    for_all(
        4000,
        damaged(position, b"0123458,/- \tyRg\xc3\0"),
        |bytes| {
            text::notation(&String::from_utf8_lossy(&bytes));
        },
    );
}

#[test]
fn no_damage_to_a_save_gives_an_inconsistent_game() {
    let json = include_bytes!("../data/saves/sample.json");
    let postcard = include_bytes!("../data/saves/sample.postcard");
    for save in [&json[..], postcard] {
        for_all(
            4000,
            damaged(save, b"0123456*-. \",\\\x00\x01\x04\xff"),
            |bytes| text::save(&bytes),
        );
    }
}

/// The properties above are only as good as the positions that they are given.
#[test]
fn the_generator_favors_what_random_play_seldom_reaches() {
    let mut rng = StdRng::seed_from_u64(1);
    let inputs: Vec<[u8; 100]> = (0..2000).map(|_| rng.random()).collect();
    let positions: Vec<Position> = inputs
        .iter()
        .map(|bytes| Unstructured::new(bytes).arbitrary().unwrap())
        .collect();
    let percent =
        |has: &dyn Fn(&Position) -> bool| positions.iter().filter(|p| has(p)).count() / 20;
    let any_move = |position: &Position, test: &dyn Fn(Throw, Step) -> bool| {
        let steps = position.pieces(position.turn());
        Throw::ALL
            .iter()
            .any(|&throw| steps.iter().any(|&from| test(throw, from)))
    };
    let barred = percent(&|position| {
        any_move(position, &|throw, from| {
            matches!(
                position.homeward_move(throw, from),
                Err(IllegalMove::CastleHeld { .. })
            )
        })
    });
    let captures = percent(&|position| {
        any_move(position, &|throw, from| {
            let mv = position.homeward_move(throw, from);
            mv.is_ok_and(|mv| { *position }.play_unchecked(throw, mv).is_capture())
        })
    });
    let finished = percent(&|position| {
        Color::ALL
            .iter()
            .any(|&color| position.pieces(color) == [Step::HOME; 4])
    });
    let won = percent(&|position| position.winner().is_some());
    assert!(
        barred >= 25 && captures >= 25 && finished >= 25 && (1..10).contains(&won),
        "{barred} {captures} {finished} {won}"
    );

    let moves: HashSet<Move> = inputs
        .iter()
        .map(|bytes| Unstructured::new(bytes).arbitrary().unwrap())
        .collect();
    assert!(moves.contains(&Move::Pass));
    assert!(moves.iter().any(|mv| mv.is_lap() && mv.path().count() > 0));
    assert!(moves.iter().filter(|mv| mv.path().count() > 0).count() > moves.len() / 2);
}

#[test]
fn the_generator_takes_any_bytes() {
    for byte in 0..=u8::MAX {
        for length in [0, 1, 3, 200] {
            let bytes = vec![byte; length];
            let (position, throw, mv): (Position, Throw, Move) =
                Unstructured::new(&bytes).arbitrary().unwrap();
            assert_eq!(
                position.check(throw, mv).is_ok(),
                position.legal_moves(throw).contains(&mv)
            );
        }
    }
}

#[test]
fn rollouts_follow_their_definition_from_any_position() {
    for_all_positions(1, 60..61, |position| {
        // Every position that is played on would take minutes.
        if position.turn() == Color::Red {
            for &policy in Policy::ALL {
                rollouts::follow_their_definition(position, policy, &[1, 2, 3, 4, 5, 6]);
            }
        }
    });
}

/// Any bytes give a value, from as many of them as its size hint says. Returns the distinct ones.
fn values<T: for<'a> Arbitrary<'a> + Eq + std::hash::Hash>() -> HashSet<T> {
    let mut rng = StdRng::seed_from_u64(2);
    let (least, most) = T::size_hint(0);
    let value = |_| {
        let input: Vec<u8> = (0..500).map(|_| rng.random()).collect();
        let mut bytes = Unstructured::new(&input);
        let value = bytes.arbitrary().unwrap();
        assert!((least..=most.unwrap()).contains(&(input.len() - bytes.len())));
        value
    };
    let empty = Unstructured::new(&[]).arbitrary().unwrap();
    (0..1500).map(value).chain([empty]).collect()
}

#[test]
fn every_value_comes_from_any_bytes_and_is_valid() {
    use pachisi::*;
    macro_rules! check {
        ($($type:ty: $at_least:literal),*) => {$(
            let found = values::<$type>();
            assert!(found.len() >= $at_least, "{}: {}", stringify!($type), found.len());
            found.iter().for_each(text::survives_json);
        )*};
    }
    check!(Color: 4, Team: 2, Step: 85, Square: 96, Throw: 7, Cowries: 64, Dice: 1000);
    check!(HouseRule: 7, Rules: 128, Policy: 2, Move: 500, MoveList: 500, Position: 1000);
    check!(Ply: 1000, Effect: 5, Players: 2, Player: 4, TimeControl: 500, Outcome: 10);
    check!(Ending: 9, Phase: 42, Event: 500, Game: 1000);
    assert!(values::<Rollout>().len() > 500);
}
