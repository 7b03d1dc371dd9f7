//! Taking throws and moves back.

use pachisi::{Game, GameError, Phase, Players, TimeControl};

use crate::support::{act, game_from, play_one, play_out, player, secs, timed};

#[test]
fn a_whole_game_unwinds_through_every_earlier_state() {
    let mut game = Game::new(Players::Four, 241);
    let mut earlier = Vec::new();
    while game.outcome().is_none() {
        earlier.push(game.clone());
        play_one(&mut game);
    }
    let finished = game.clone();
    assert!(game.history().any(|ply| ply.effect().is_capture()));
    while let Some(expected) = earlier.pop() {
        game.undo().unwrap();
        let phase = game.phase();
        let shells = game.cowries();
        assert!(matches!(phase, Phase::Move { .. }));
        game.undo().unwrap();
        assert_eq!(game, expected);
        // The dice give the same shells again.
        let mut again = game.clone();
        again.throw().unwrap();
        assert_eq!((again.phase(), again.cowries()), (phase, shells));
    }
    assert_eq!(game.undo(), Err(GameError::NothingToUndo));
    assert_eq!(play_out(game), finished);
}

#[test]
fn undo_restores_captures_free_entries_finished_colors_and_wins() {
    for (start, throw, played) in [
        ("24/10,10//44 y b", 3, "24-27"),
        ("/// y yrbg", 25, "0-25"),
        ("78,84,84,84/home// y -", 6, "78-84"),
        ("82,84,84,84//home/ y -", 2, "82-84"),
    ] {
        let mut game = game_from(start);
        act(&mut game, throw, played);
        assert_eq!([game.undo(), game.undo()], [Ok(()); 2]);
        assert_eq!(game, game_from(start));
    }
}

#[test]
fn undoing_a_supplied_throw_does_not_rewind_the_dice() {
    let mut game = Game::new(Players::Two, 42);
    play_one(&mut game);
    let expected = game.clone();
    act(&mut game, 25, "pass");
    assert_eq!([game.undo(), game.undo()], [Ok(()); 2]);
    assert_eq!(game, expected);
}

#[test]
fn a_timeout_or_a_resignation_cannot_be_undone() {
    let limits = TimeControl::NONE.with_per_move(secs(1));
    let mut late = timed(Players::Two, limits);
    play_one(&mut late);
    let mut resigned = late.clone();
    let outcomes = [late.elapse(secs(1)).unwrap(), resigned.resign(player(0)).unwrap()];
    assert_eq!([late.undo(), resigned.undo()], outcomes.map(|end| Err(GameError::Over(end))));
}
