//! Time limits.

use std::time::Duration;

use pachisi::{BuildError, Ending, Game, Players, Team, TimeControl};

use crate::support::{act, player, position, secs, timed};

const PER_MOVE: TimeControl = TimeControl::NONE.with_per_move(Duration::from_secs(30));
const PER_GAME: TimeControl = TimeControl::NONE.with_per_game(Duration::from_secs(50));
const BOTH: TimeControl = PER_MOVE.with_per_game(Duration::from_secs(50));

/// A player's move time, game time and time, in seconds.
fn left(game: &Game, index: usize) -> [Option<u64>; 3] {
    let times = [Game::move_time_left, Game::game_time_left, Game::time_left];
    times.map(|time| time(game, player(index)).map(|time| time.as_secs()))
}

#[test]
fn a_game_reports_its_limits() {
    let limits = timed(Players::Two, BOTH).time_control();
    assert_eq!((limits.per_move(), limits.per_game()), (Some(secs(30)), Some(secs(50))));
    assert_eq!(Game::new(Players::Two, 1).time_control(), TimeControl::NONE);
    assert_eq!(TimeControl::default(), TimeControl::NONE);
}

#[test]
fn the_builder_refuses_a_zero_limit() {
    for limits in [BOTH.with_per_move(secs(0)), BOTH.with_per_game(secs(0))] {
        let built = Game::builder(Players::Two, 1).time_control(limits).build();
        assert_eq!(built, Err(BuildError::ZeroTimeLimit));
    }
}

#[test]
fn with_no_limit_time_changes_nothing() {
    let mut game = Game::new(Players::Two, 1);
    assert_eq!(game.elapse(Duration::MAX), None);
    assert_eq!(game, Game::new(Players::Two, 1));
    assert_eq!(left(&game, 0), [None; 3]);
}

#[test]
fn a_move_is_timed_from_when_its_throw_is_due_until_it_is_played() {
    let mut game = timed(Players::Two, PER_MOVE);
    game.elapse(secs(10));
    game.throw().unwrap();
    game.elapse(secs(15));
    assert_eq!(left(&game, 0), [Some(5), None, Some(5)]);
    assert_eq!(left(&game, 1), [Some(30), None, Some(30)]);
}

#[test]
fn an_extra_throw_starts_a_new_moves_time() {
    let mut game = timed(Players::Two, BOTH);
    game.elapse(secs(25));
    act(&mut game, 25, "0-25");
    assert_eq!(left(&game, 0), [Some(30), Some(25), Some(25)]);
}

#[test]
fn ruling_a_player_with_two_colors_has_one_clock() {
    for (players, expected) in [(Players::Two, 10), (Players::Four, 30)] {
        let mut game = timed(players, PER_GAME);
        for _ in 0..3 {
            game.elapse(secs(20));
            act(&mut game, 2, "pass");
        }
        assert_eq!(left(&game, 0), [None, Some(expected), Some(expected)]);
    }
}

#[test]
fn ruling_a_player_whose_time_reaches_zero_loses_for_their_team() {
    for (limits, time) in [(PER_MOVE, secs(30)), (PER_GAME, secs(50))] {
        let mut game = timed(Players::Four, limits);
        act(&mut game, 2, "pass");
        act(&mut game, 2, "pass");
        assert_eq!(game.elapse(time - Duration::from_nanos(1)), None);
        let outcome = game.elapse(Duration::from_nanos(1)).unwrap();
        assert_eq!(
            (outcome.winner(), outcome.ending()),
            (Team::RedGreen, Ending::Timeout(player(2)))
        );
        assert_eq!(game.outcome(), Some(outcome));
    }
}

#[test]
fn no_more_is_charged_than_was_left_and_the_times_then_stand_still() {
    let mut game = timed(Players::Two, BOTH);
    let outcome = game.elapse(Duration::MAX);
    assert_eq!(left(&game, 0), [Some(0), Some(20), Some(0)]);
    assert_eq!(left(&game, 1), [Some(30), Some(50), Some(30)]);
    let ended = game.clone();
    assert_eq!((game.elapse(secs(5)), game), (outcome, ended));
}

#[test]
fn times_stand_still_after_a_resignation_or_a_win() {
    let mut game = timed(Players::Two, BOTH);
    game.elapse(secs(10));
    let outcome = game.resign(player(1)).ok();
    assert_eq!(game.elapse(Duration::MAX), outcome);
    assert_eq!(left(&game, 0), [Some(20), Some(40), Some(20)]);

    let setup = Game::builder(Players::Two, 1).position(position("82,84,84,84//home/ y -"));
    let mut game = setup.time_control(BOTH).build().unwrap();
    game.elapse(secs(10));
    act(&mut game, 2, "82-84");
    assert_eq!(game.elapse(Duration::MAX).unwrap().ending(), Ending::AllHome);
    assert_eq!(left(&game, 0), [Some(30), Some(40), Some(30)]);
}

#[test]
fn the_longest_and_the_shortest_durations_do_not_overflow() {
    let mut game =
        timed(Players::Two, BOTH.with_per_move(Duration::MAX).with_per_game(Duration::MAX));
    assert_eq!([game.elapse(Duration::ZERO), game.elapse(secs(1))], [None; 2]);
    assert!(game.elapse(Duration::MAX).is_some());
    crate::invariants::text::survives_serde(&game);
}

#[test]
fn undoing_a_move_renews_the_moves_time_and_gives_no_game_time_back() {
    let mut game = timed(Players::Two, BOTH);
    game.elapse(secs(10));
    act(&mut game, 2, "pass");
    game.elapse(secs(25));
    game.undo().unwrap();
    assert_eq!(left(&game, 0), [Some(30), Some(40), Some(30)]);
    assert_eq!(left(&game, 1), [Some(30), Some(25), Some(25)]);
}

#[test]
fn undoing_a_throw_leaves_the_clock_running() {
    let mut game = timed(Players::Two, BOTH);
    game.throw().unwrap();
    game.elapse(secs(10));
    game.undo().unwrap();
    assert_eq!(left(&game, 0), [Some(20), Some(40), Some(20)]);
}
