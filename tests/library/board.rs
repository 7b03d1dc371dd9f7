//! Steps and squares, against the model's drawn paths.

use pachisi::{Color, Square, Step};

use crate::invariants::model::{self, PATHS};
use crate::support::step;

fn cell(square: Square) -> (u8, u8) {
    (square.row(), square.column())
}

#[test]
fn steps_are_the_numbers_0_to_84_in_order() {
    for number in 0..=u8::MAX {
        assert_eq!(
            Step::new(number).map(Step::get),
            if number <= 84 { Some(number) } else { None }
        );
    }
    assert_eq!([Step::START, Step::HOME], [step(0), step(84)]);
    assert!(Step::ALL.into_iter().is_sorted_by(|a, b| a < b && a.cmp(b).is_lt()));
}

#[test]
fn yellows_path_passes_the_rulebooks_landmarks() {
    let cells = [1, 8, 9, 16, 17, 24, 25].map(|at| cell(step(at).square(Color::Yellow).unwrap()));
    assert_eq!(cells, [(11, 9), (18, 9), (18, 10), (11, 10), (10, 11), (10, 18), (9, 18)]);
}

#[test]
fn every_step_lies_where_the_model_draws_it() {
    for color in Color::ALL {
        assert_eq!(PATHS[color.index()].len(), 85);
        for (step, &drawn) in Step::ALL.into_iter().zip(&PATHS[color.index()]) {
            assert_eq!(step.square(color).map_or((9, 9), cell), drawn);
            let is_shared = drawn != (9, 9) && PATHS[color.next().index()].contains(&drawn);
            assert_eq!(step.is_safe(), !is_shared || model::is_castle(drawn));
            if let Some(square) = step.square(color) {
                assert_eq!(Square::at(drawn.0, drawn.1), Some(square));
                assert_eq!(square.is_castle(), model::is_castle(drawn));
                assert_eq!(square.owner(), if is_shared { None } else { Some(color) });
            }
        }
    }
}

#[test]
fn the_board_is_a_cross_of_96_squares_with_12_castles() {
    let mut found = Vec::new();
    for row in 0..=u8::MAX {
        for column in 0..=u8::MAX {
            let on_cross = (8..=10).contains(&row) != (8..=10).contains(&column);
            let square = Square::at(row, column);
            assert_eq!(square.is_some(), on_cross && row.max(column) < Square::GRID);
            found.extend(square);
        }
    }
    assert!(Square::all().eq(found));
    assert!(Square::all().is_sorted());
    assert_eq!(Square::all().count(), 96);
    assert_eq!(Square::all().filter(|square| square.is_castle()).count(), 12);
}

#[test]
fn a_step_is_seen_by_another_color_as_its_own_step_on_that_square() {
    for (owner, other) in Color::ALL.into_iter().flat_map(|a| Color::ALL.map(|b| (a, b))) {
        for at in Step::ALL {
            let on_loop = at.square(owner).filter(|square| square.owner().is_none());
            let same = |step: &Step| on_loop.is_some() && step.square(other) == on_loop;
            assert_eq!(at.seen_by(owner, other), Step::ALL.into_iter().find(same));
        }
    }
}

#[test]
fn a_step_converts_to_and_from_its_number() {
    assert!(Step::ALL.map(u8::from).into_iter().eq(0..=84));
    for number in 0..=u8::MAX {
        assert_eq!(Step::try_from(number).ok(), Step::ALL.get(usize::from(number)).copied());
    }
}
