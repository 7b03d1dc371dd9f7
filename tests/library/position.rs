//! Building a position, and asking it questions.

use pachisi::Color::{self, Black, Green, Red, Yellow};
use pachisi::{
    HouseRule, InvalidPosition, ParsePositionError, Position, PositionBuilder, Rules, Square,
};

use crate::support::{START, after, position, step};

fn invalid(text: &str) -> InvalidPosition {
    match text.parse::<Position>() {
        Err(ParsePositionError::Invalid(error)) => error,
        other => panic!("{text} gave {other:?}"),
    }
}

#[test]
fn every_way_to_the_start_gives_the_same_position() {
    for start in [Position::new(), Position::default(), PositionBuilder::default().build().unwrap()]
    {
        assert_eq!(start.to_string(), START);
    }
    let rules = Rules::STANDARD.with(HouseRule::NoLaps);
    assert_eq!(Position::with_rules(rules), position("/// y yrbg no-laps"));
}

#[test]
fn each_invalid_position_is_refused_for_its_own_reason() {
    use InvalidPosition::*;
    assert_eq!(invalid("0,0,0,0/0,0,0,83/0,0,0,0/0,0,0,0 y -"), PieceOn83(Red));
    assert_eq!(invalid("0,0,0,0/0,0,0,0/0,0,0,84/0,0,0,0 y b"), FreeAfterEntering(Black));
    assert_eq!(invalid("84,84,84,84/84,84,84,84/84,84,84,84/84,84,84,84 y -"), BothTeamsHome);
    assert_eq!(invalid("0,0,0,0/84,84,84,84/0,0,0,0/0,0,0,0 r -"), TurnOnFinishedColor(Red));
    assert_eq!(invalid("84,84,84,84/0,0,0,0/84,84,84,84/0,0,0,0 g -"), TurnOnLoser(Green));
    let shared = invalid("0,0,0,76/0,0,0,0/0,0,0,0/0,0,0,25 y -");
    assert_eq!(shared, SharedSquare((Green, step(25)), (Yellow, step(76))));
    // Of several faults, that of the first color is named.
    for red in ["0,0,8,83/0,0,0,0/0,0,0,0 y -", "0,0,0,8/0,0,0,0/0,0,0,0 y y"] {
        let shared = invalid(&format!("0,0,0,25/{red}"));
        assert_eq!(shared, SharedSquare((Yellow, step(25)), (Red, step(8))));
    }
}

#[test]
fn the_builder_takes_a_color_as_entered_when_a_piece_has_left_or_when_told() {
    let built = Position::builder()
        .entered(Green, true)
        .pieces(Red, [9, 0, 84, 3].map(step))
        .rules(Rules::STANDARD.with(HouseRule::MustMove))
        .turn(Black);
    assert_eq!(built.build(), Ok(position("/3,9,84// b yb must-move")));
    assert_eq!(built.entered(Red, false).build(), Err(InvalidPosition::FreeAfterEntering(Red)));
}

#[test]
fn a_position_can_be_edited_through_the_builder() {
    let edited = position("5/// r rbg").to_builder();
    let edited = edited.pieces(Yellow, [step(0); 4]).pieces(Red, [step(7); 4]);
    assert_eq!(edited.build(), Ok(position("/7,7,7,7// r bg")));
}

#[test]
fn the_turn_can_be_handed_to_any_color_that_could_have_it() {
    let turns = |text| Color::ALL.map(|color| position(text).with_turn(color).map(|p| p.turn()));
    assert_eq!(turns("5/home// y -"), [Some(Yellow), None, Some(Black), Some(Green)]);
    assert_eq!(turns("home//home/ y -"), [Some(Yellow), None, Some(Black), None]);
}

#[test]
fn a_square_lists_pieces_going_out_and_coming_back() {
    let tip = Square::at(18, 9).unwrap();
    let pieces = position("8,8,9,76//42/ r -").pieces_on(tip);
    let expected = [(Yellow, 8), (Yellow, 8), (Yellow, 76), (Black, 42)];
    assert!(pieces.eq(expected.map(|(color, at)| (color, step(at)))));
}

#[test]
fn two_move_orders_that_reach_the_same_steps_give_equal_positions() {
    let one = after(&after("20,24/// y -", 10, "20-30").to_string(), 6, "30-36");
    let other = after(&after("20,24/// y -", 6, "20-26").to_string(), 10, "26-36");
    assert_eq!(one, other);
    assert_eq!(std::collections::HashSet::from([one, other]).len(), 1);
}

#[test]
fn the_diagram_shows_pieces_stacks_castles_and_the_center() {
    let diagram = position("8,8,30,84/3,3,3,8/64/ r g").diagram().to_string();
    assert_eq!(diagram, include_str!("../data/diagram.txt").trim_end());
    let won = position("home//home/ y -").diagram().to_string();
    assert!(won.ends_with("\nyellow-black has won"));
}

#[test]
fn positions_that_differ_in_anything_are_distinct_keys_of_an_ordered_set() {
    let texts = [
        "/// y -",
        "/// r -",
        "/// y g",
        "/// y - no-laps",
        "/// y - must-move",
        "1/// y -",
        "/1// y -",
        "//1/ y -",
        "///1 y -",
    ];
    let set: std::collections::BTreeSet<_> = texts.repeat(2).into_iter().map(position).collect();
    assert_eq!(set.len(), texts.len());
    assert!(set.iter().is_sorted_by(|a, b| a < b));
}

#[test]
fn rotating_a_position_takes_each_colors_pieces_and_free_entry_along() {
    let rotated = position("3/5,75//0 r b no-laps").rotated_to(Green);
    assert_eq!(rotated, position("//3/5,75 g y no-laps"));
}
