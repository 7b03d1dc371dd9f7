//! The shared checks, on seeded random input.

use std::cell::RefCell;
use std::collections::HashSet;

use pachisi::{Color, Dice, IllegalMove, Policy, Position, Step, Throw};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::invariants::model::Model;
use crate::invariants::{rollouts, rules, save, text};
use crate::strategies::{for_all, positions, throws};
use crate::support::all_rules;

#[track_caller]
fn for_all_throws(cases: u32, check: fn(&Position, Throw)) {
    for_all(cases, (positions(), throws()), |(position, throw)| check(&position, throw));
}

#[test]
fn moves_effects_and_next_positions_are_the_models() {
    for_all_throws(100_000, rules::agrees_with_model);
}

#[test]
fn exactly_the_listed_moves_are_accepted() {
    for_all_throws(5000, rules::accepts_only_listed_moves);
}

#[test]
fn no_move_breaks_an_invariant() {
    for_all(10_000, positions(), |position| rules::keeps_the_invariants(&position));
}

#[test]
fn rotating_the_board_rotates_the_result() {
    for_all_throws(20_000, rules::is_symmetric);
}

#[test]
fn positions_round_trip_and_hash_alike() {
    for_all(5000, positions(), |position| rules::round_trips(&position));
}

#[test]
fn edited_bytes_are_read_or_refused_as_their_notation_is() {
    let byte = prop_oneof![0..20_u8, 0..90_u8, any::<u8>()];
    let edits = vec((0..20_usize, byte), 0..3);
    for_all(10_000, (positions(), edits), |(position, edits)| {
        let mut bytes = position.to_bytes();
        for (index, byte) in edits {
            bytes[index] = byte;
        }
        text::position_bytes(bytes);
    });
}

#[test]
fn rollouts_follow_their_definition_from_any_positions() {
    let cases = (vec(positions(), 1..6), select(Policy::ALL));
    for_all(200, cases, |(positions, policy)| {
        // First each with its own rules, then those that can take the first one's, and so share
        // lanes.
        let rules = positions[0].rules();
        let alike = positions.iter().flat_map(|it| it.to_builder().rules(rules).build());
        let starts = positions.iter().copied().chain(alike.flat_map(|it| [it; 4]));
        rollouts::follow_their_definition(policy, &Vec::from_iter(starts.zip(1..)));
    });
}

#[test]
fn whole_games_follow_the_model_under_all_rules() {
    for_all(2, any::<u64>(), |seed| {
        let mut dice = Dice::new(seed);
        let mut rng = StdRng::seed_from_u64(seed);
        for rules in all_rules() {
            let mut position = Position::with_rules(rules);
            let start = rules::model_of(&position);
            assert_eq!(start, Model::new(start.rules));
            while position.winner().is_none() {
                let throw = dice.throw();
                rules::agrees_with_model(&position, throw);
                let moves = position.legal_moves(throw);
                position.play(throw, moves[rng.random_range(..moves.len())]).unwrap();
            }
        }
    });
}

#[test]
#[cfg(feature = "arbitrary")]
fn any_calls_do_what_the_referee_says_and_leave_a_game_that_saves() {
    for_all(800, vec(any::<u8>(), 0..400), |bytes| {
        crate::invariants::calls::sequence(&bytes, |_| true).unwrap()
    });
}

/// `original` with a few stretches replaced by bits of `alphabet`.
fn damaged(original: &'static [u8], alphabet: &'static [u8]) -> impl Strategy<Value = Vec<u8>> {
    let edit = (0..original.len(), 0..3_usize, vec(select(alphabet), 0..3));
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
    for_all(4000, damaged(position, b"0123458,/- \tyRg\xc3\0"), |bytes| {
        text::notation(&String::from_utf8_lossy(&bytes));
    });
}

#[test]
#[cfg(feature = "arbitrary")]
fn an_edited_save_of_any_game_is_refused_or_valid() {
    // Few bytes make a short game, which is quick to check.
    let bytes = prop_oneof![3 => vec(any::<u8>(), 0..100), 1 => vec(any::<u8>(), 0..640)];
    let has_loaded = std::cell::Cell::new(false);
    for_all(20_000, (bytes, any::<u64>()), |(bytes, seed)| {
        let edited = crate::invariants::edits::edited_save(&bytes, seed).unwrap();
        save::edited_is_refused_or_valid(&edited);
        if !has_loaded.get() {
            has_loaded.set(serde_json::from_slice::<pachisi::Game>(&edited).is_ok());
        }
    });
    assert!(has_loaded.get(), "saves that are all refused test nothing");
}

#[test]
fn no_damage_to_a_save_gives_an_inconsistent_game() {
    let json = include_bytes!("../data/saves/sample.json");
    let postcard = include_bytes!("../data/saves/sample.postcard");
    for save in [&json[..], postcard] {
        for_all(4000, damaged(save, b"0123456*-. \",\\\x00\x01\x04\xff"), |bytes| {
            save::is_refused_or_valid(&bytes)
        });
    }
}

/// Properties are only as good as the positions that they are given.
#[track_caller]
pub fn favor_what_random_play_seldom_reaches(positions: &[Position]) {
    let percent = |has: &dyn Fn(&Position) -> bool| {
        100 * positions.iter().filter(|p| has(p)).count() / positions.len()
    };
    let any_move = |position: &Position, test: &dyn Fn(Throw, Step) -> bool| {
        let steps = position.pieces(position.turn());
        Throw::ALL.iter().any(|&throw| steps.iter().any(|&from| test(throw, from)))
    };
    let barred = percent(&|position| {
        any_move(position, &|throw, from| {
            matches!(position.homeward_move(throw, from), Err(IllegalMove::CastleHeld { .. }))
        })
    });
    let captures = percent(&|position| {
        any_move(position, &|throw, from| {
            let mv = position.homeward_move(throw, from);
            let mut next = *position;
            mv.is_ok_and(|mv| next.play_unchecked(throw, mv).is_capture())
        })
    });
    let finished = percent(&|position| {
        Color::ALL.iter().any(|&color| position.pieces(color) == [Step::HOME; 4])
    });
    let won = percent(&|position| position.winner().is_some());
    assert!(
        barred >= 25 && captures >= 25 && finished >= 25 && (1..10).contains(&won),
        "{barred} {captures} {finished} {won}"
    );

    let rules: HashSet<_> = positions.iter().map(Position::rules).collect();
    assert_eq!(rules.len(), all_rules().len());
}

#[test]
fn the_strategys_positions_favor_what_random_play_seldom_reaches() {
    let all = RefCell::new(Vec::new());
    for_all(4000, positions(), |position| all.borrow_mut().push(position));
    favor_what_random_play_seldom_reaches(&all.into_inner());
}
