//! When the game ends while a line is open in `play`, the rest of the line never reaches the shell.

use std::thread;
use std::time::Duration;

use pachisi::Ending;
use tempfile::tempdir;

use crate::files::names;
use crate::game_in;
use crate::pseudo_terminal::Session;

const PLAY: &str = r#""$0" --seed 42 --per-move 2"#;
const TIMEOUT: &str = "Red and Green win: Yellow+Black ran out of time.";

/// Runs `command`, and then reads a line as a shell would. The keys are typed once it asks.
fn times_out(command: &str, keys: &str) -> Session {
    let script = format!(r#"{command}; echo "status $?"; read line; echo "shell got <$line>""#);
    let mut play = Session::script(tempdir().unwrap(), &script);
    play.wait_for("Enter to throw");
    play.press(keys).wait_for(TIMEOUT);
    play
}

/// Types `rest`, and checks that the next line is the first that the shell gets.
#[track_caller]
fn keeps_from_the_shell(play: &mut Session, rest: &str) -> String {
    // A program that does not wait for the line has gone by then.
    thread::sleep(Duration::from_millis(300));
    play.press(rest).wait_for("status");
    play.press("next\r").ends();
    play.wait_for("shell got <next>")
}

#[test]
fn a_timeout_is_saved_and_shown_at_once_and_the_line_is_discarded() {
    for (keys, rest) in [
        ("\r:0-", ">3\r"),
        ("\r:0-", ">3\x1b"),
        ("\r:0-", ">3\x03"),
        (":", "save copy\r"),
        (":", "help\r"),
        (":un", "do\r"),
        // The clock runs once the line no longer begins with `save`.
        ("w\x7f\x7f", "e copy\r"),
    ] {
        let mut play = times_out(PLAY, keys);
        let file = play.folder.path().join("pachisi-save.json");
        let saved = game_in(&file);
        assert!(matches!(saved.outcome().unwrap().ending(), Ending::Timeout(_)));

        let shown = keeps_from_the_shell(&mut play, rest);
        assert!(shown.contains(TIMEOUT) && shown.contains("status 0"), "{shown}");
        assert_eq!(game_in(&file), saved);
        assert_eq!(names(&play.folder), "pachisi-save.json ");
    }
}

#[test]
fn so_is_the_line_when_the_timeout_cannot_be_saved() {
    let mut play = times_out(&format!("mkdir gone; cd gone; rmdir ../gone; {PLAY}"), ":0-");
    let shown = keeps_from_the_shell(&mut play, ">3\r");
    assert!(shown.contains("--save FILE") && shown.contains("status 1"), "{shown}");
}

#[test]
fn so_is_the_line_at_a_terminal_that_takes_whole_lines() {
    for command in [format!("TERM=dumb {PLAY}"), format!("{PLAY} | cat")] {
        let mut play = times_out(&command, "\r0-");
        keeps_from_the_shell(&mut play, ">3\r");
    }
}

#[test]
fn a_timeout_with_no_line_open_exits_by_itself() {
    for keys in ["", ":0-\x03"] {
        times_out(PLAY, keys).wait_for("status 0");
    }
}

#[test]
fn the_computer_does_not_end_the_game_while_a_line_is_open() {
    let mut play = Session::run("play --seed 42 --people none --per-move 0.1 --save g");
    play.wait_for("is moving");
    play.press(":0-").wait_for("\n:0-");
    let before = game_in(play.folder.path().join("g"));
    play.idle();
    play.press(">3").wait_for("\n:0->3");
    assert_eq!(game_in(play.folder.path().join("g")), before);
}
