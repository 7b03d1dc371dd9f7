//! The rules and rulings of the standard game, one test each, in the rulebook's order.
//!
//! Red's step 10 and Green's step 44 are the square of Yellow's step 27. Red's step 8 is the castle
//! on Yellow's step 25.

use pachisi::Color::{Black, Green, Red, Yellow};
use pachisi::{Game, Players, Position, Step, Team, Throw};

use crate::support::{START, after, moves, mv, position, throw, turn_after};

#[test]
fn colors_take_turns_anticlockwise() {
    let turns = ["y", "r", "b", "g"].map(|turn| turn_after(&format!("/// {turn} -"), 2, "pass"));
    assert_eq!(turns, [Red, Black, Green, Yellow]);
}

#[test]
fn opposite_colors_are_a_team() {
    assert_eq!(Team::ALL.map(Team::colors), [[Yellow, Black], [Red, Green]]);
    for team in Team::ALL {
        let [one, other] = team.colors();
        assert_eq!((one.partner(), other.partner()), (other, one));
        assert_eq!([one.team(), other.team()], [team; 2]);
        assert_eq!(team.opponent(), one.next().team());
    }
}

#[test]
fn a_team_wins_with_its_eighth_piece_home() {
    assert_eq!(position("home//82,84,84,84/ b -").winner(), None);
    assert_eq!(after("home//82,84,84,84/ b -", 2, "82-84").winner(), Some(Team::YellowBlack));
    assert_eq!(after("/82,84,84,84//home r -", 2, "82-84").winner(), Some(Team::RedGreen));
}

#[test]
fn ruling_a_throw_moves_only_the_color_on_turn_also_with_two_players() {
    let mut game = crate::support::game_from("5//9/ y rg");
    game.supply_throw(Throw::Two).unwrap();
    assert_eq!(*game.legal_moves(), [mv("5-7"), mv("pass")]);
}

#[test]
fn ruling_each_color_has_its_own_free_entry() {
    assert_eq!(moves("5/// b rbg", 2), "0-2 pass");
}

#[test]
fn ruling_yellow_starts_unless_another_color_is_named() {
    assert_eq!(Position::new(), position(START));
    let game = Game::builder(Players::Two, 0).first(Black).build().unwrap();
    assert_eq!(game.position().turn(), Black);
}

#[test]
fn ruling_castles_are_the_tips_and_the_fourth_squares_of_the_side_columns() {
    let castles = (0..=84).filter(|&number| {
        let square = Step::new(number).unwrap().square(Red);
        square.is_some_and(|square| square.is_castle())
    });
    assert!(castles.eq([8, 12, 21, 25, 29, 38, 42, 46, 55, 59, 63, 72, 76]));
}

#[test]
fn a_piece_moves_the_whole_throw_and_jumps_over_anything() {
    assert_eq!(moves("24/8,9,9,10//  y -", 4), "24-28 pass");
}

#[test]
fn the_first_piece_enters_on_any_throw() {
    for throw in Throw::ALL {
        assert_eq!(moves(START, throw.steps()), format!("0-{throw} pass"));
    }
}

#[test]
fn a_later_piece_needs_a_grace_to_enter() {
    for throw in Throw::ALL {
        let can_enter = position("40/// y rbg").legal_moves(throw)[0].is_entry();
        assert_eq!(can_enter, throw.is_grace());
    }
}

#[test]
fn ruling_an_entering_piece_moves_the_whole_throw() {
    assert_eq!(moves("/// y -", 10), "0-10 pass");
}

#[test]
fn ruling_the_first_entry_uses_up_the_free_entry_even_on_a_grace() {
    assert_eq!(after(START, 6, "0-6"), position("6/// y rbg"));
}

#[test]
fn ruling_a_capture_does_not_give_the_free_entry_back() {
    let next = after("24/10// y bg", 3, "24-27").with_turn(Red).unwrap();
    assert_eq!(*next.legal_moves(Throw::Two), [mv("pass")]);
}

#[test]
fn ruling_a_pass_does_not_use_up_the_free_entry() {
    assert_eq!(after(START, 3, "pass"), position("/// r yrbg"));
}

#[test]
fn a_team_shares_squares() {
    assert_eq!(after("40,44//10/ y -", 4, "40-44"), position("44,44//10/ r -"));
}

#[test]
fn a_stack_forms_no_blockade() {
    assert_eq!(moves("24/10,10,10,10// y -", 3), "24-27 pass");
    assert_eq!(moves("24/10,10,10,10// y -", 4), "24-28 pass");
}

#[test]
fn landing_on_an_enemy_sends_it_back_to_the_start() {
    assert_eq!(after("24/9,10,11// y -", 3, "24-27"), position("27/9,11// y -"));
}

#[test]
fn ruling_a_capture_takes_every_piece_of_both_enemy_colors() {
    let mut next = position("24/10,10,10//44,50 y -");
    let effect = next.play(throw(3), mv("24-27")).unwrap();
    assert_eq!(next, position("27///50 y -"));
    assert!(effect.is_capture() && !next.play(throw(2), mv("27-29")).unwrap().is_capture());
    assert_eq!([Yellow, Red, Black, Green].map(|color| effect.captured(color)), [0, 3, 0, 1]);
}

#[test]
fn middle_columns_are_not_shared() {
    assert_eq!(after("2/5,79// y -", 3, "2-5"), position("5/5,79// r -"));
}

#[test]
fn a_piece_cannot_land_on_a_castle_held_by_an_enemy() {
    assert_eq!(moves("22/8// y -", 3), "pass");
    assert_eq!(moves("22/76// y -", 3), "pass");
}

#[test]
fn a_piece_can_land_on_a_castle_held_by_its_partner() {
    assert_eq!(moves("40//8/ y -", 2), "40-42 pass");
}

#[test]
fn a_castle_opens_when_its_last_holder_leaves() {
    let one_left = after("22/8,8// r -", 2, "8-10").with_turn(Yellow).unwrap();
    assert_eq!(*one_left.legal_moves(Throw::Three), [mv("pass")]);
    let none_left = after("22/8// r -", 2, "8-10").with_turn(Yellow).unwrap();
    assert_eq!(none_left.legal_moves(Throw::Three)[0], mv("22-25"));
}

#[test]
fn an_entering_piece_cannot_land_on_a_held_castle() {
    assert_eq!(moves("/8// y y", 25), "pass");
}

#[test]
fn an_enemy_can_hold_a_colors_own_tip() {
    assert_eq!(moves("5,73/59// y -", 3), "pass");
}

#[test]
fn home_must_be_reached_exactly() {
    assert_eq!(moves("80/// y -", 4), "80-84 pass");
    assert_eq!(moves("80/// y -", 5), "pass");
}

#[test]
fn a_piece_that_is_home_never_moves_again() {
    for throw in Throw::ALL {
        assert!(!moves("30,84,84,84/// y -", throw.steps()).contains("84-"));
    }
}

#[test]
fn ruling_no_piece_stops_on_step_83() {
    assert_eq!(moves("80/// y -", 3), "pass");
    assert_eq!(moves("58,84,84,84/// y -", 25), "58-15 pass");
}

#[test]
fn a_piece_that_passes_its_tip_may_take_another_lap() {
    assert_eq!(moves("75/// y -", 5), "75-80 75-12 pass");
    assert_eq!(moves("76/// y -", 2), "76-78 76-10 pass");
}

#[test]
fn there_is_no_lap_onto_the_tip_or_from_the_middle_column() {
    assert_eq!(moves("74,77/// y -", 2), "74-76 77-79 pass");
}

#[test]
fn a_color_may_pass_after_any_throw() {
    for throw in Throw::ALL {
        assert!(moves("30/// y -", throw.steps()).ends_with(" pass"));
    }
}

#[test]
fn with_no_piece_able_to_move_the_pass_is_the_only_move() {
    assert_eq!(moves("/// y -", 5), "pass");
}

#[test]
fn a_move_on_a_grace_earns_another_throw() {
    assert_eq!(turn_after("30/// y -", 6, "30-36"), Yellow);
    assert_eq!(turn_after("30/// y -", 5, "30-35"), Red);
}

#[test]
fn a_capture_earns_another_throw() {
    assert_eq!(turn_after("24/10// y -", 3, "24-27"), Yellow);
}

#[test]
fn ruling_a_capture_on_a_grace_earns_one_extra_throw_not_two() {
    let mut next = after("21/10// y -", 6, "21-27");
    assert_eq!(next.turn(), Yellow);
    assert!(!next.play(Throw::Three, mv("27-30")).unwrap().throws_again());
}

#[test]
fn ruling_bringing_a_piece_home_earns_no_extra_throw() {
    assert_eq!(turn_after("82/// y -", 2, "82-84"), Red);
}

#[test]
fn ruling_graces_in_a_row_have_no_limit() {
    let mut position = Position::new();
    for _ in 0..12 {
        let first = position.legal_moves(Throw::Six)[0];
        assert!(position.play(Throw::Six, first).unwrap().throws_again());
    }
}

#[test]
fn ruling_a_chosen_pass_ends_the_turn_even_on_a_grace() {
    assert_eq!(turn_after(START, 25, "pass"), Red);
    assert_eq!(turn_after("30/8// y -", 25, "pass"), Red);
}

#[test]
fn ruling_declining_a_lap_is_a_chosen_pass() {
    assert_eq!(turn_after("75,84,84,84/// y -", 10, "pass"), Red);
    // The piece on 75 would overshoot home, and the waiting ones would land on a held castle.
    assert_eq!(turn_after("0,75/8// y -", 25, "pass"), Red);
}

#[test]
fn ruling_a_forced_pass_keeps_the_extra_throw_of_a_grace() {
    assert_eq!(turn_after("80,84,84,84/// y -", 10, "pass"), Yellow);
    assert_eq!(turn_after("/8// y -", 25, "pass"), Yellow);
}

#[test]
fn ruling_a_finished_color_is_left_out() {
    assert_eq!(turn_after("/home// y -", 2, "pass"), Black);
}

#[test]
fn ruling_a_color_that_finishes_loses_its_extra_throw() {
    assert_eq!(turn_after("78,84,84,84/// y -", 6, "78-84"), Red);
}

#[test]
fn ruling_two_colors_in_a_row_can_be_left_out() {
    assert_eq!(turn_after("/home/home/ y -", 2, "pass"), Green);
}

#[test]
fn after_a_win_there_are_no_moves_and_the_turn_stays() {
    let mut won = position("home//78,84,84,84/ b -");
    assert!(!won.play(Throw::Six, mv("78-84")).unwrap().throws_again());
    assert_eq!(won.turn(), Black);
    assert!(Throw::ALL.iter().all(|&throw| won.legal_moves(throw).is_empty()));
}

#[test]
fn moves_ascend_with_home_before_lap_and_the_pass_last() {
    assert_eq!(
        moves("73,74,75,76/// y -", 5),
        "73-78 73-10 74-79 74-11 75-80 75-12 76-81 76-13 pass"
    );
}

#[test]
fn pieces_on_one_step_give_one_move() {
    assert_eq!(moves("0,0,30,30/// y -", 6), "0-6 30-36 pass");
}
