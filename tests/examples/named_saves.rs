//! When `play` replaces a file that a person names, and when it renames that file first.

use std::fs;
use std::time::Duration;

use pachisi::{Game, GameBuilder, Move, Players, TimeControl};
use tempfile::{TempDir, tempdir};

use crate::{finish_with_input, game_in, start_in};

fn play(folder: &TempDir, flags: &str, input: &str) {
    let flags = Vec::from_iter(flags.split_whitespace());
    finish_with_input(start_in(folder, "play", &flags), input.as_bytes()).unwrap();
}

fn setup() -> GameBuilder {
    Game::builder(Players::Two, 42)
}

/// The game after so many actions, which are by turns a throw and a pass.
fn after(actions: usize, setup: GameBuilder) -> Game {
    let mut game = setup.build().unwrap();
    for _ in 0..actions {
        if game.throw().is_err() {
            game.play(Move::Pass).unwrap();
        }
    }
    game
}

/// Saves the game of four actions over `old`, by the command and by the flag. Returns whether
/// `old` was kept under another name.
fn is_kept(old: &Game) -> bool {
    let game = after(4, setup());
    let [by_command, by_flag] = [("", "save mine\n"), ("--save mine", "")].map(|(flag, input)| {
        let folder = tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::write(path("mine"), serde_json::to_string(old).unwrap()).unwrap();
        fs::write(path("game"), serde_json::to_string(&game).unwrap()).unwrap();
        play(&folder, &format!("--resume game --people all {flag}"), input);
        assert_eq!(game_in(path("mine")), game);
        let is_kept = path("mine.1").exists();
        if is_kept {
            assert_eq!(game_in(path("mine.1")), *old);
        }
        is_kept
    });
    assert_eq!(by_command, by_flag);
    by_command
}

#[test]
fn three_sittings_that_save_under_one_name_leave_one_copy() {
    let folder = tempdir().unwrap();
    let resumed = "--resume pachisi-save.json --save pachisi-save.json";
    for flags in ["--seed 42 --per-game 10m", resumed, resumed] {
        play(&folder, flags, "\n1\nsave mine.json\n");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!(game_in(folder.path().join("mine.json")).history().len(), 6);
}

#[test]
fn an_earlier_state_of_the_game_is_replaced_and_a_later_one_is_kept() {
    for actions in 0..=6 {
        assert_eq!(is_kept(&after(actions, setup())), actions > 4, "{actions}");
    }
}

#[test]
fn another_line_of_play_or_a_game_that_has_ended_is_kept() {
    let mut moved = after(1, setup());
    moved.play("0-3".parse().unwrap()).unwrap();
    let mut supplied = after(0, setup());
    supplied.supply_throw("25".parse().unwrap()).unwrap();
    let mut resigned = after(2, setup());
    resigned.resign(resigned.player().unwrap()).unwrap();
    for old in [moved, supplied, resigned] {
        assert!(is_kept(&old), "{old:?}");
    }
}

#[test]
fn a_game_that_was_set_up_otherwise_is_kept() {
    for other in [
        Game::builder(Players::Four, 42),
        Game::builder(Players::Two, 43),
        setup().rules("no-laps".parse().unwrap()),
        setup().time_control(TimeControl::NONE.with_per_move(Duration::from_secs(30))),
    ] {
        let old = after(0, other);
        assert!(is_kept(&old), "{old:?}");
    }
}
