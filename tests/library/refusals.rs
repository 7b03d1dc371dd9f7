//! The reason given for each illegal move.

use pachisi::IllegalMove::{self, *};

use crate::support::{mv, position, step, throw};

#[track_caller]
fn refusal(text: &str, steps: u8, played: &str) -> IllegalMove {
    let mut next = position(text);
    let error = next.play(throw(steps), mv(played)).unwrap_err();
    assert_eq!(next, position(text));
    error
}

#[test]
fn each_illegal_move_is_refused_for_its_own_reason() {
    assert_eq!(refusal("home//home/ y -", 2, "pass"), GameOver);
    assert_eq!(refusal("home//home/ y -", 2, "0-2"), GameOver);
    assert_eq!(refusal("5//9/ y -", 2, "9-11"), NoPiece);
    assert_eq!(refusal("84/// y -", 2, "84-84"), AlreadyHome);
    assert_eq!(refusal("84/// y -", 2, "84-18"), AlreadyHome);
    assert_eq!(refusal("5/// y -", 2, "0-2"), NeedsGrace);
    assert_eq!(refusal("83/// y - grace-finishes", 2, "83-84"), NeedsGrace);
    assert_eq!(refusal("82/// y -", 3, "82-84"), Overshoots);
    assert_eq!(refusal("80/// y -", 3, "80-83"), StopsOn83);
    assert_eq!(refusal("74/// y -", 2, "74-8"), NoLapFromHere);
    assert_eq!(refusal("77/// y -", 2, "77-11"), NoLapFromHere);
    assert_eq!(refusal("75/// y - no-laps", 5, "75-12"), LapsForbidden);
    assert_eq!(refusal("30/// y - must-move", 5, "pass"), MustMove);
    assert_eq!(refusal("22/8// y -", 3, "22-25"), CastleHeld { castle: step(25) });
    assert_eq!(refusal("75///29 y -", 5, "75-12"), CastleHeld { castle: step(12) });
}

#[test]
fn a_wrong_distance_names_the_right_step() {
    let lands_on = |number| WrongDistance { lands_on: step(number) };
    assert_eq!(refusal("30/// y -", 5, "30-30"), lands_on(35));
    assert_eq!(refusal("75/// y -", 5, "75-13"), lands_on(12));
    assert_eq!(refusal("22/8// y -", 3, "22-26"), lands_on(25));
    assert_eq!(refusal("5/// y - enter-on-first-square", 6, "0-6"), lands_on(1));
}

#[test]
fn a_piece_says_why_it_lacks_each_of_its_moves() {
    let ask = |text, steps, from| {
        let position = position(text);
        let throw = throw(steps);
        let from = step(from);
        (position.homeward_move(throw, from), position.lap_move(throw, from))
    };
    assert_eq!(ask("75/// y -", 5, 75), (Ok(mv("75-80")), Ok(mv("75-12"))));
    assert_eq!(ask("75/// y -", 10, 75), (Err(Overshoots), Ok(mv("75-17"))));
    let held = CastleHeld { castle: step(12) };
    assert_eq!(ask("74/63// y bg", 6, 74), (Ok(mv("74-80")), Err(held)));
    assert_eq!(ask("75/// y -", 5, 0), (Err(NeedsGrace), Err(NoLapFromHere)));
    assert_eq!(ask("75/// y -", 5, 74), (Err(NoPiece), Err(NoPiece)));
}

#[test]
#[cfg(debug_assertions)]
#[should_panic = "NeedsGrace"]
fn a_debug_build_catches_an_illegal_unchecked_move() {
    position("5/// y -").play_unchecked(throw(2), mv("0-2"));
}
