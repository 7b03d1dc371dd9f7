//! Events, redo, new dice and refunds.

use std::hash::{BuildHasher, RandomState};

use pachisi::{
    Color, Cowries, Dice, Event, Game, GameError, IllegalMove as Illegal, Players, Throw,
    TimeControl,
};

use crate::support::{act, game_from, mv, play_one, player, secs, step, timed};

fn after_moves(count: usize) -> Game {
    let mut game = Game::new(Players::Two, 42);
    (0..count).for_each(|_| play_one(&mut game));
    game
}

#[test]
fn a_redo_takes_the_dice_along() {
    let mut game = after_moves(20);
    let undo = |_| {
        let event = game.last_event().unwrap();
        game.undo().unwrap();
        event
    };
    let undone: Vec<Event> = (0..16).map(undo).collect();
    assert_eq!(game, after_moves(12));
    undone.into_iter().rev().for_each(|event| game.apply(event).unwrap());
    assert_eq!(game, after_moves(20));
    assert_eq!(game.throw(), Ok(Dice::resume(42, 20).throw()));
}

#[test]
fn the_last_event_is_the_throw_or_move_that_stands() {
    let mut game = Game::new(Players::Two, 42);
    assert_eq!(game.last_event(), None);
    game.throw().unwrap();
    assert_eq!(game.last_event(), Some(Event::Throw(Dice::new(42).throw_cowries())));
    assert_eq!(game.without_dice().last_event(), Some(Event::Supply(Throw::Three)));
    game.play(mv("0-3")).unwrap();
    game.resign(player(0)).unwrap();
    assert_eq!(game.last_event(), Some(Event::Play(mv("0-3"))));
}

#[test]
fn wrong_shells_are_refused_alike_whatever_the_right_ones_are() {
    for seed in 0..20 {
        let start = Game::new(Players::Two, seed);
        let right = Dice::new(seed).throw_cowries();
        for cowries in (0..64).map(Cowries::from_bits).filter(|&it| it != right) {
            let mut game = start.clone();
            assert_eq!(game.apply(Event::Throw(cowries)), Err(GameError::WrongCowries));
            assert_eq!(game, start);
        }
    }
    // Out of order, right and wrong shells get the same answer, so it cannot be used to guess.
    let mut game = Game::new(Players::Two, 42);
    game.throw().unwrap();
    for cowries in (0..64).map(Cowries::from_bits) {
        assert_eq!(game.apply(Event::Throw(cowries)), Err(GameError::MoveIsDue));
    }
}

#[test]
fn a_client_takes_any_shells_as_supplied() {
    let mut client = Game::new(Players::Two, 42).without_dice();
    client.apply(Event::Throw(Cowries::from_bits(0))).unwrap();
    assert_eq!(client.last_event(), Some(Event::Supply(Throw::TwentyFive)));
}

#[test]
fn new_dice_keep_the_game_and_start_from_their_first_throw() {
    let old = after_moves(5);
    let mut game = old.with_dice(7);
    assert_eq!((game.seed(), game.without_dice()), (Some(7), old.without_dice()));
    // The earlier throws are not the new dice's, so undoing them does not rewind those.
    (0..4).for_each(|_| game.undo().unwrap());
    game.throw().unwrap();
    assert_eq!(game.cowries(), Some(Dice::new(7).throw_cowries()));
}

#[test]
fn a_refund_gives_back_at_most_the_game_time_that_was_used() {
    let limits = TimeControl::NONE.with_per_game(secs(60)).with_per_move(secs(59));
    let mut game = timed(Players::Two, limits);
    game.elapse(secs(54));
    for (refund, left) in [(0, 6), (4, 10), (u64::MAX, 60)] {
        game.refund(player(0), secs(refund)).unwrap();
        assert_eq!(game.game_time_left(player(0)), Some(secs(left)));
        assert_eq!(game.move_time_left(player(0)), Some(secs(5)));
    }
}

#[test]
fn a_refund_needs_a_running_game_and_one_of_its_players() {
    let mut game = Game::new(Players::Two, 42);
    assert_eq!(game.refund(player(1), secs(5)), Ok(()));
    assert_eq!(game.refund(player(2), secs(5)), Err(GameError::NoSuchPlayer(player(2))));
    assert_eq!(game, Game::new(Players::Two, 42));
    let outcome = game.resign(player(0)).unwrap();
    assert_eq!(game.refund(player(0), secs(5)), Err(GameError::Over(outcome)));
}

#[test]
fn a_ply_tells_its_shells_but_is_equal_without_them() {
    let game = after_moves(2);
    let [first, second] = [0, 1].map(|nth| game.history().nth(nth).unwrap());
    let supplied = game.without_dice().history().next().unwrap();
    assert_eq!(first.cowries(), Some(Dice::new(42).throw_cowries()));
    assert_eq!(supplied.cowries(), None);
    assert!(first == supplied && first != second);
    let hasher = RandomState::new();
    assert_eq!(hasher.hash_one(first), hasher.hash_one(supplied));
    assert_ne!(hasher.hash_one(first), hasher.hash_one(second));
    assert!(format!("{first:?}").contains("cowries: Some(Cowries(111000))"));
}

#[test]
fn a_ply_lists_each_captured_piece_with_its_own_step() {
    let mut game = game_from("24/10,10,30//44 y -");
    act(&mut game, 3, "24-27");
    act(&mut game, 2, "pass");
    let captured = |nth| game.history().nth(nth).unwrap().captured().collect::<Vec<_>>();
    let red = (Color::Red, step(10));
    let green = (Color::Green, step(44));
    assert_eq!([captured(0), captured(1)], [vec![red, red, green], vec![]]);
}

/// Clients match on these, so they never change.
#[test]
fn each_reason_has_its_code() {
    use GameError::*;
    let outcome = Game::new(Players::Two, 1).resign(player(0)).unwrap();
    for (error, code) in [
        (Over(outcome), "game-over"),
        (ThrowIsDue, "throw-is-due"),
        (MoveIsDue, "move-is-due"),
        (NoDice, "no-dice"),
        (TooManyThrows, "too-many-throws"),
        (NothingToUndo, "nothing-to-undo"),
        (NoSuchPlayer(player(3)), "no-such-player"),
        (WrongCowries, "wrong-cowries"),
        (Illegal::GameOver.into(), "game-over"),
        (Illegal::NoPiece.into(), "no-piece"),
        (Illegal::AlreadyHome.into(), "already-home"),
        (Illegal::NeedsGrace.into(), "needs-grace"),
        (Illegal::Overshoots.into(), "overshoots"),
        (Illegal::StopsOn83.into(), "stops-on-83"),
        (Illegal::NoLapFromHere.into(), "no-lap-from-here"),
        (Illegal::LapsForbidden.into(), "laps-forbidden"),
        (Illegal::WrongDistance { lands_on: step(1) }.into(), "wrong-distance"),
        (Illegal::CastleHeld { castle: step(8) }.into(), "castle-held"),
        (Illegal::MustMove.into(), "must-move"),
    ] {
        assert_eq!(error.code(), code);
    }
}
