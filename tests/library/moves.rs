//! What a move and a list of moves say about themselves.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use pachisi::{Color, Move, MoveList, Step, Throw};

use crate::invariants::model::{self, Model};
use crate::invariants::rules::cell;
use crate::support::{mv, position};

fn path(text: &str) -> Vec<u8> {
    mv(text).path().map(Step::get).collect()
}

#[test]
fn a_move_knows_its_kind() {
    let kind = |text| (mv(text).is_entry(), mv(text).is_lap(), mv(text).is_finish());
    assert_eq!(kind("0-25"), (true, false, false));
    assert_eq!(kind("70-12"), (false, true, false));
    assert_eq!(kind("59-84"), (false, false, true));
    for text in ["pass", "5-5", "1-83"] {
        assert_eq!(kind(text), (false, false, false));
    }
}

#[test]
fn a_path_lists_the_steps_passed_over() {
    assert_eq!(path("0-3"), [1, 2, 3]);
    assert_eq!(path("75-78"), [76, 77, 78]);
    assert_eq!(path("74-10"), [75, 76, 9, 10]);
    assert_eq!(path("0-1"), [1]);
    assert_eq!(path("83-84"), [84]);
    assert!(path("pass").is_empty());
}

#[test]
fn exactly_the_moves_that_the_model_allows_under_some_rules_have_a_path() {
    let mut possible = HashSet::new();
    for (from, entered, on) in
        (0..=84).flat_map(|from| [(from, true, true), (from, true, false), (from, false, true)])
    {
        let mut model = Model::new(model::Rules {
            enter_on_first_square: on,
            grace_finishes: on,
            ..Default::default()
        });
        model.pieces[0] = vec![from; 4];
        model.entered[0] = entered;
        for throw in Throw::ALL {
            possible.extend(model.legal_moves(throw.steps()).into_iter().flatten());
        }
    }
    for from in Step::ALL {
        for to in Step::ALL {
            let path: Vec<_> = Move::Advance { from, to }.path().collect();
            let is_possible = possible.contains(&(from.get(), to.get()));
            assert_eq!(path.last(), if is_possible { Some(&to) } else { None }, "{from}-{to}");
            // Each step of the path is a neighbor of the one before, on the drawn board.
            let cells: Vec<_> =
                [from].iter().chain(&path).map(|&step| cell(Color::Yellow, step)).collect();
            for pair in cells.windows(2).filter(|pair| !pair.contains(&(9, 9))) {
                assert_eq!(pair[0].0.abs_diff(pair[1].0).max(pair[0].1.abs_diff(pair[1].1)), 1);
            }
        }
    }
}

#[test]
fn a_list_iterates_like_its_slice() {
    let list = position("5,75/// y -").legal_moves(Throw::Five);
    let expected = ["5-10", "75-80", "75-12", "pass"].map(mv);
    assert_eq!(list.as_ref(), expected);
    assert!((&list).into_iter().eq(&expected));
    assert!(list.into_iter().rev().eq(expected.into_iter().rev()));
    assert_eq!(list.into_iter().len(), 4);
    assert_eq!(format!("{list:?}"), format!("{expected:?}"));
    assert!(MoveList::default().is_empty());
}

#[test]
fn lists_compare_by_their_moves_alone() {
    let [barred, stuck, free] = ["22/8// y -", "82/// y -", "22/// y -"]
        .map(|text| position(text).legal_moves(Throw::Three));
    let hasher = RandomState::new();
    assert_eq!((barred, hasher.hash_one(barred)), (stuck, hasher.hash_one(stuck)));
    assert_ne!(barred, free);
    assert_ne!(hasher.hash_one(barred), hasher.hash_one(free));
}

#[test]
fn a_full_list_can_be_narrowed_in_order() {
    let mut moves = position("73,74,75,76/// y -").legal_moves(Throw::Six);
    assert_eq!(moves.len(), MoveList::CAPACITY);
    moves.retain(|mv| mv.steps().is_none_or(|(from, to)| from.get() > 74 && to < from));
    assert_eq!(*moves, ["75-13", "76-14", "pass"].map(mv));
    moves.retain(|_| false);
    assert_eq!(moves, MoveList::default());
}
