//! `play` gives the terminal back when a signal ends or stops it, and its game is in a file by
//! then.

use std::os::unix::process::ExitStatusExt;
use std::time::{Duration, Instant};
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::tempdir;

use crate::files::moves_in;
use crate::pseudo_terminal::Session;

const DEFAULT: &str = "pachisi-save.json";
const PLAY: &str = r#""$0" --seed 42 --people all"#;
/// By single keys, and by lines.
const TERMS: [&str; 2] = ["TERM=xterm", "TERM=dumb"];

/// Runs a script in which `play` is started, and makes the first move.
fn with_a_move(script: &str) -> Session {
    let mut play = Session::script(tempdir().unwrap(), &format!("ulimit -c 0; {script}"));
    play.wait_for("Enter to throw");
    play.press("\r1\r").wait_for("Yellow threw 3: 0-3");
    play
}

fn signal(play: &Session, signal: Signal) {
    kill_process(Pid::from_child(&play.child), signal).unwrap();
}

#[track_caller]
fn wait_until(mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(60));
        thread::sleep(Duration::from_millis(10));
    }
}

/// The process whose number a script wrote to the file `pid`.
fn pid(play: &Session) -> Pid {
    let text = fs::read_to_string(play.folder.path().join("pid")).unwrap();
    Pid::from_raw(text.trim().parse().unwrap()).unwrap()
}

/// Its state as the kernel gives it: `T` is stopped, and `Z` or none at all is ended.
fn state(pid: Pid) -> char {
    let status = fs::read_to_string(format!("/proc/{}/stat", pid.as_raw_nonzero()));
    status.map_or('Z', |it| it.rsplit_once(") ").unwrap().1.chars().next().unwrap())
}

/// A command that starts `play` under a wrapper, and writes its number to `pid`.
fn wrapped(wrapper: &str, flags: &str) -> String {
    format!(r#"{wrapper} sh -c 'echo $$ >pid; exec {PLAY} {flags}' "$0""#)
}

#[test]
fn a_signal_restores_the_terminal_and_ends_the_program() {
    for term in TERMS {
        for ending in [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM] {
            let mut play = with_a_move(&format!("{term} exec {PLAY}"));
            signal(&play, ending);
            assert_eq!(play.ends().signal(), Some(ending.as_raw()));
            assert_eq!(moves_in(play.folder.path().join(DEFAULT)), 1);
        }
    }
}

#[test]
fn a_signal_that_is_not_caught_loses_no_move() {
    for ending in [Signal::KILL, Signal::USR1] {
        let mut play = with_a_move(&format!("exec {PLAY}"));
        signal(&play, ending);
        assert_eq!(play.child.wait().unwrap().signal(), Some(ending.as_raw()));
        assert_eq!(moves_in(play.folder.path().join(DEFAULT)), 1);
    }
}

#[test]
fn a_closed_terminal_ends_the_program_with_or_without_its_signal() {
    for term in TERMS {
        // The last ends in the middle of an escape sequence.
        for (wrapper, keys) in [("exec", ""), ("setsid -w", ""), ("setsid -w", "\x1b[")] {
            let mut play = with_a_move(&format!("{term} {}", wrapped(wrapper, "")));
            play.press(keys).hang_up();
            wait_until(|| state(pid(&play)) == 'Z');
            assert_eq!(moves_in(play.folder.path().join(DEFAULT)), 1);
        }
    }
}

#[test]
fn with_nobody_to_play_and_no_screen_it_reads_nothing() {
    let play = r#""$0" --people none --seed 42 >out"#;
    let in_a_script = format!("echo next line | {{ {play}; cat; }}");
    let script = format!(r#"{in_a_script}; {play} & wait $!; echo "status $?""#);
    let shown = Session::script(tempdir().unwrap(), &script).wait_for("status");
    assert!(shown.contains("next line") && shown.contains("status 0"), "{shown}");
}

#[test]
fn half_an_escape_sequence_does_not_freeze_the_countdown() {
    let mut play = Session::run("play --per-move 10m");
    play.wait_for("Enter to throw");
    play.press("\x1b[").wait_for("9:58");
}

#[test]
fn a_signal_stops_or_ends_the_program_while_nobody_reads_the_output() {
    let script = format!("yes '' | {} | sleep 100", wrapped("", ""));
    let play = Session::script(tempdir().unwrap(), &script);
    wait_until(|| fs::read(play.folder.path().join("pid")).is_ok_and(|it| !it.is_empty()));
    let written = || {
        let counts = fs::read_to_string(format!("/proc/{}/io", pid(&play).as_raw_nonzero()));
        let counts = counts.unwrap();
        counts.split_whitespace().nth(3).unwrap().parse::<u64>().unwrap()
    };
    // It is blocked once it has begun and then writes no more.
    wait_until(|| {
        let before = written();
        thread::sleep(Duration::from_millis(300));
        before > 2000 && written() == before
    });
    kill_process(pid(&play), Signal::TSTP).unwrap();
    wait_until(|| state(pid(&play)) == 'T');
    kill_process(pid(&play), Signal::TERM).unwrap();
    kill_process(pid(&play), Signal::CONT).unwrap();
    wait_until(|| state(pid(&play)) == 'Z');
    assert!(crate::game_in(play.folder.path().join(DEFAULT)).last_event().is_some());
}

#[test]
fn a_stop_gives_the_shell_its_terminal_and_charges_no_time() {
    for stop in [None, Some(Signal::TSTP), Some(Signal::STOP)] {
        // As a shell does, the script resets the modes.
        let job = wrapped("", "--per-game 10m --save g");
        let mut play = with_a_move(&format!("{job}; stty sane; echo shell; read; fg"));
        play.wait_for("Red threw");
        match stop {
            Some(stop) => kill_process(pid(&play), stop).unwrap(),
            None => _ = play.press("\x1a"),
        }
        play.wait_for("shell");
        if stop != Some(Signal::STOP) {
            play.is_restored();
        }
        play.idle();
        play.scribble();
        play.press("\r").wait_for("Red, press Enter to move");
        play.press("h").wait_for("Hint");
        assert!(play.press("q").ends().success());
        play.has_charged_no_idle_time("g");
    }
}

#[test]
fn ctrl_z_also_stops_a_script_that_started_the_game() {
    let mut play = with_a_move(&format!(r#"sh -c '{PLAY}; true' "$0"; echo shell; read; fg"#));
    play.press("\x1a").wait_for("shell");
    play.is_restored();
}

#[test]
fn the_shell_can_kill_a_stopped_job() {
    for term in TERMS {
        for stop in [Signal::TSTP, Signal::STOP] {
            let job = wrapped("", "");
            let play =
                with_a_move(&format!("{term} {job}; bg; sleep .3; kill %1; kill -CONT %1; read"));
            kill_process(pid(&play), stop).unwrap();
            wait_until(|| state(pid(&play)) == 'Z');
        }
    }
}
