//! The seven house rules.

use pachisi::Color::{Red, Yellow};
use pachisi::{HouseRule, Rules};

use crate::support::{after, all_rules, moves, turn_after};

#[test]
fn enter_on_first_square_sends_a_grace_entry_to_step_1() {
    assert_eq!(moves("3/// y - enter-on-first-square", 25), "0-1 3-28 pass");
    assert_eq!(moves("3/// y - enter-on-first-square", 5), "3-8 pass");
}

#[test]
fn enter_on_first_square_leaves_a_free_entry_alone() {
    assert_eq!(moves("/// y y enter-on-first-square", 25), "0-25 pass");
    assert_eq!(moves("/// y - enter-on-first-square,free-reentry", 25), "0-25 pass");
    assert_eq!(moves("/8// y y enter-on-first-square", 25), "pass");
}

#[test]
fn free_reentry_needs_every_piece_waiting_or_home() {
    assert_eq!(moves("84,84/// y - free-reentry", 2), "0-2 pass");
    assert_eq!(moves("82,84/// y - free-reentry", 3), "pass");
    assert_eq!(moves("83/// y - free-reentry,grace-finishes", 3), "pass");
}

#[test]
fn free_reentry_does_not_put_a_color_back_in_the_free_field() {
    assert!(after("24/10// y - free-reentry", 3, "24-27").has_entered(Red));
}

#[test]
fn grace_finishes_lets_a_piece_stop_on_83_and_leave_on_any_grace() {
    assert_eq!(moves("81/// y - grace-finishes", 2), "81-83 pass");
    for (throw, expected) in [(2, "pass"), (6, "83-84 pass"), (25, "83-84 pass")] {
        assert_eq!(moves("83,84,84,84/// y - grace-finishes", throw), expected);
    }
}

#[test]
fn must_move_allows_a_pass_only_when_no_piece_can_move() {
    assert_eq!(moves("30/// y - must-move", 2), "30-32");
    assert_eq!(moves("22/8// y - must-move", 3), "pass");
}

#[test]
fn must_move_counts_a_lap_as_a_move() {
    assert_eq!(moves("75,84,84,84/// y - must-move", 10), "75-17");
}

#[test]
fn no_laps_leaves_only_the_way_home() {
    assert_eq!(moves("75/// y - no-laps", 5), "75-80 pass");
}

#[test]
fn no_capture_bonus_drops_the_extra_throw_of_a_capture_but_not_of_a_grace() {
    assert_eq!(turn_after("24/10// y - no-capture-bonus", 3, "24-27"), Red);
    assert_eq!(turn_after("21/10// y - no-capture-bonus", 6, "21-27"), Yellow);
}

#[test]
fn pass_keeps_grace_keeps_the_extra_throw_after_a_chosen_pass() {
    assert_eq!(turn_after("30/// y - pass-keeps-grace", 6, "pass"), Yellow);
    assert_eq!(turn_after("30/// y - pass-keeps-grace", 5, "pass"), Red);
}

#[test]
fn rules_are_a_set_of_independent_switches() {
    assert_eq!(Rules::default(), Rules::STANDARD);
    assert_eq!(Rules::STANDARD.iter().count(), 0);
    for rules in all_rules() {
        assert_eq!(rules.iter().collect::<Rules>(), rules);
        for &rule in HouseRule::ALL {
            for &other in HouseRule::ALL {
                assert_eq!(rules.with(rule).has(other), rules.has(other) || other == rule);
                assert_eq!(rules.without(rule).has(other), rules.has(other) && other != rule);
            }
        }
    }
}

#[test]
fn extending_rules_keeps_those_that_were_on() {
    use pachisi::{HouseRule, Rules};
    let mut rules = Rules::STANDARD.with(HouseRule::MustMove);
    rules.extend([HouseRule::NoLaps, HouseRule::NoLaps]);
    assert_eq!(rules.to_string(), "must-move,no-laps");
}
