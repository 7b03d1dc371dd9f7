//! `play --resume` asks at a terminal which colors people play.

use std::fs;
use std::time::Duration;

use pachisi::{Color, Game, Players, TimeControl};
use tempfile::tempdir;

use crate::files::{moves_in, names};
use crate::pseudo_terminal::Session;

const RESUME: &str = r#""$0" --resume g.json --save g.json"#;
const QUESTION: &str = "just Enter for yellow:";

/// Red's move is due, and the computer would make it at once.
fn reds_turn() -> Game {
    let limits = TimeControl::NONE.with_per_game(Duration::from_secs(600));
    let setup = Game::builder(Players::Two, 42).first(Color::Red).time_control(limits);
    let mut game = setup.build().unwrap();
    game.throw().unwrap();
    game
}

/// Unlike what `play` writes, this is pretty-printed, so any write shows.
fn text_of(game: &Game) -> String {
    serde_json::to_string_pretty(game).unwrap()
}

/// Runs a script with `game` in the file `g.json`.
fn with_save(game: &Game, script: &str) -> Session {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("g.json"), text_of(game)).unwrap();
    Session::script(folder, script)
}

#[test]
fn nothing_is_played_or_charged_before_the_answer() {
    for (term, quit) in [("xterm", "q"), ("dumb", "q\r")] {
        let mut play = with_save(&reds_turn(), &format!("TERM={term} exec {RESUME}"));
        play.wait_for(QUESTION);
        play.idle();
        play.press("red\r").wait_for("or s to skip");
        assert!(play.press(quit).ends().success());
        play.wait_for("--people red");
        assert_eq!(moves_in(play.folder.path().join("g.json")), 0);
        play.has_charged_no_idle_time("g.json");
    }
}

#[test]
fn the_answer_is_read_as_the_flag_is_and_enter_alone_is_yellow() {
    for (answer, title) in [
        ("", "Pachisi  You: Yellow and Black  "),
        (" ", "Pachisi  You: Yellow and Black  "),
        (" G , Red ", "Pachisi  You: Red and Green  "),
        ("ALL", "Pachisi  You: Yellow, Red, Black and Green  "),
        ("none", "Pachisi  Yellow+Black 10:00"),
    ] {
        let mut play = with_save(&reds_turn(), &format!("exec {RESUME}"));
        play.wait_for(QUESTION);
        let shown = play.press(&format!("{answer}\r")).wait_for("q quit");
        assert!(shown.starts_with(title), "{shown}");
    }
}

#[test]
fn a_wrong_answer_is_asked_again() {
    let mut play = with_save(&reds_turn(), &format!("exec {RESUME}"));
    play.wait_for(QUESTION);
    play.press("blue\x07\r").wait_for(r#"bad color "blue\u{7}""#);
    play.press(&format!("{}\r", " ".repeat(1100))).wait_for("too long");
    play.press("red\r").wait_for("Red, press Enter to move");
}

#[test]
fn ctrl_c_or_ctrl_d_leaves_the_file_as_it_was() {
    for keys in ["\x03", "re\x03", "\x04"] {
        let mut play = with_save(&reds_turn(), &format!("exec {RESUME}"));
        play.wait_for(QUESTION);
        assert!(!play.press(keys).ends().success());
        assert_eq!(names(&play.folder), "g.json ");
        let text = fs::read_to_string(play.folder.path().join("g.json")).unwrap();
        assert_eq!(text, text_of(&reds_turn()));
    }
}

#[test]
fn a_file_that_changes_during_the_question_is_kept() {
    let mut play = with_save(&reds_turn(), &format!("exec {RESUME}"));
    play.wait_for(QUESTION);
    fs::write(play.folder.path().join("g.json"), "notes").unwrap();
    play.press("red\r").wait_for("Red, press Enter to move");
    assert_eq!(fs::read_to_string(play.folder.path().join("g.json.1")).unwrap(), "notes");
}

#[test]
fn nothing_is_asked_with_the_flag_through_a_pipe_or_after_the_end() {
    let mut over = reds_turn();
    over.resign(Players::Two.of(Color::Red)).unwrap();
    for (game, script, text) in [
        (reds_turn(), format!("exec {RESUME} --people red"), "Red, press Enter to move"),
        (reds_turn(), format!("echo | {RESUME}"), "Black, type a move's number"),
        (reds_turn(), format!("{RESUME} | cat"), "Black, press Enter to throw"),
        (over, format!("exec {RESUME}"), "Red+Green resigned."),
    ] {
        let shown = with_save(&game, &script).wait_for(text);
        assert!(!shown.contains(QUESTION), "{shown}");
    }
}
