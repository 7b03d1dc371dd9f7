//! `play` keeps the game however it is ended or stopped.

use std::os::unix::process::ExitStatusExt;
use std::time::{Duration, Instant};
use std::{fs, thread};

use pachisi::Game;
use rustix::process::{Pid, Signal, kill_process};
use tempfile::tempdir;

use crate::files::{moves_in, names};
use crate::pseudo_terminal::Session;

const DEFAULT: &str = "pachisi-save.json";
const PLAY: &str = r#""$0" --seed 42 --people all"#;
/// By single keys, and by lines.
const TERMS: [&str; 2] = ["TERM=xterm", "TERM=dumb"];

/// Runs a script in which `play` is started, and makes the first move.
fn with_a_move(script: &str) -> Session {
    let mut play = Session::script(tempdir().unwrap(), &format!("ulimit -c 0; {script}"));
    play.wait_for("Enter to throw");
    play.press("\r1\r").wait_for("Yellow 3: 0-3");
    play
}

fn signal(play: &Session, signal: Signal) {
    kill_process(Pid::from_child(&play.child), signal).unwrap();
}

fn saved(play: &Session, name: &str) -> Game {
    crate::game_in(play.folder.path().join(name))
}

fn has_used_time(game: &Game) -> bool {
    game.players()
        .iter()
        .any(|it| game.game_time_left(it) < game.time_control().per_game())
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
    status.map_or('Z', |it| {
        it.rsplit_once(") ").unwrap().1.chars().next().unwrap()
    })
}

/// A command that starts `play` under a wrapper, and writes its number to `pid`.
fn wrapped(wrapper: &str, flags: &str) -> String {
    format!(r#"{wrapper} sh -c 'echo $$ >pid; exec {PLAY} {flags}' "$0""#)
}

#[test]
fn a_signal_saves_the_game_with_its_clocks_and_still_ends_the_program() {
    for term in TERMS {
        for ending in [Signal::HUP, Signal::INT, Signal::QUIT, Signal::TERM] {
            let script = format!("echo notes >{DEFAULT}; {term} exec {PLAY} --per-game 10m");
            let mut play = with_a_move(&script);
            signal(&play, ending);
            assert_eq!(play.ends().signal(), Some(ending.as_raw()));
            play.wait_for("Go on later with:");
            let game = saved(&play, DEFAULT);
            assert!(game.history().len() == 1 && has_used_time(&game));
            assert_eq!(names(&play.folder), format!("{DEFAULT} {DEFAULT}.1 "));
        }
    }
}

#[test]
fn a_signal_saves_where_a_plain_save_would_and_only_what_is_unsaved() {
    let mut play = Session::run("play --seed 42 --people all");
    play.wait_for("Enter to throw");
    play.press("wmine\r\r1q").wait_for("Leave anyway?");
    signal(&play, Signal::TERM);
    play.ends();
    assert_eq!(names(&play.folder), "mine ");
    assert_eq!(moves_in(play.folder.path().join("mine")), 1);

    let mut play = with_a_move(&format!("exec {PLAY} --save g"));
    signal(&play, Signal::TERM);
    play.ends();
    assert_eq!(names(&play.folder), "g ");
    assert_eq!(moves_in(play.folder.path().join("g")), 1);

    let mut play = Session::run("play --per-game 10m");
    play.wait_for("Enter to throw");
    signal(&play, Signal::TERM);
    play.ends();
    assert_eq!(names(&play.folder), "");
}

#[test]
fn leaving_on_purpose_saves_nothing_unasked() {
    for (term, keys) in [
        (0, "qy"),
        (0, "\x03\x03"),
        (1, "quit\rquit\r"),
        (1, "\x04\x04"),
    ] {
        let mut play = with_a_move(&format!("{} exec {PLAY}", TERMS[term]));
        assert!(play.press(keys).ends().success());
        assert_eq!(names(&play.folder), "");
    }
}

#[test]
fn a_closed_terminal_saves_the_game_with_or_without_its_signal() {
    for term in TERMS {
        // The last ends in the middle of an escape sequence.
        for (wrapper, keys) in [("exec", ""), ("setsid -w", ""), ("setsid -w", "\x1b[")] {
            let mut play = with_a_move(&format!("{term} {}", wrapped(wrapper, "")));
            play.press(keys).hang_up();
            wait_until(|| state(pid(&play)) == 'Z');
            assert_eq!(moves_in(play.folder.path().join(DEFAULT)), 1);
            if wrapper == "exec" {
                assert_eq!(
                    play.child.wait().unwrap().signal(),
                    Some(Signal::HUP.as_raw())
                );
            }
        }
    }
}

#[test]
fn a_closed_terminal_saves_to_the_default_file_if_the_named_ones_folder_has_gone() {
    for (keys, shown, moves) in [("", "Red threw", 1), ("1", "Not saved", 2)] {
        let mut play = with_a_move(&format!("mkdir sub; exec {PLAY} --save sub/g"));
        play.wait_for("Red threw");
        fs::remove_dir_all(play.folder.path().join("sub")).unwrap();
        play.press(keys).wait_for(shown);
        play.hang_up();
        play.child.wait().unwrap();
        assert_eq!(moves_in(play.folder.path().join(DEFAULT)), moves);
    }
}

#[test]
fn with_nobody_to_play_and_no_screen_it_reads_nothing() {
    let play = r#""$0" --people none --seed 42 >out"#;
    let in_a_script = format!("echo next line | {{ {play}; cat; }}");
    let script = format!(r#"{in_a_script}; {play} & wait $!; echo "status $?""#);
    let shown = Session::script(tempdir().unwrap(), &script).wait_for("status");
    assert!(
        shown.contains("next line") && shown.contains("status 0"),
        "{shown}"
    );
}

#[test]
fn half_an_escape_sequence_does_not_freeze_the_countdown() {
    let mut play = Session::run("play --per-move 10m");
    play.wait_for("Enter to throw");
    play.press("\x1b[").wait_for("9:58");
}

#[test]
fn a_signal_stops_or_saves_the_game_while_nobody_reads_the_output() {
    let script = format!("yes '' | {} | sleep 100", wrapped("", ""));
    let play = Session::script(tempdir().unwrap(), &script);
    wait_until(|| fs::read(play.folder.path().join("pid")).is_ok_and(|it| !it.is_empty()));
    let written = || {
        let counts = fs::read_to_string(format!("/proc/{}/io", pid(&play).as_raw_nonzero()));
        let counts = counts.unwrap();
        counts
            .split_whitespace()
            .nth(3)
            .unwrap()
            .parse::<u64>()
            .unwrap()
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
    assert!(saved(&play, DEFAULT).last_event().is_some());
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
    let mut play = with_a_move(&format!(
        r#"sh -c '{PLAY}; true' "$0"; echo shell; read; fg"#
    ));
    play.press("\x1a").wait_for("shell");
    play.is_restored();
}

#[test]
fn a_stopped_job_that_the_shell_kills_is_saved() {
    for term in TERMS {
        let job = wrapped("", "");
        let mut play = with_a_move(&format!(
            "{term} {job}; bg; sleep .3; kill %1; kill -CONT %1; read"
        ));
        play.press("\x1a");
        wait_until(|| state(pid(&play)) == 'Z');
        assert_eq!(moves_in(play.folder.path().join(DEFAULT)), 1);
    }
}

#[test]
fn an_idle_game_stores_its_time_only_in_a_file_that_is_still_its_own() {
    for (limit, keys, end) in [("10m", "q", "Go on later"), ("0.2", "", "ran out of time")] {
        for is_taken in [false, true] {
            // The clock stands still until the terminal is large enough.
            let script = format!("stty rows 20; exec {PLAY} --save g --per-game {limit}");
            let mut play = Session::script(tempdir().unwrap(), &script);
            play.wait_for("too small");
            let path = play.folder.path().join("g");
            if is_taken {
                fs::write(&path, "another game").unwrap();
            }
            play.resize(24, 80).wait_for("Enter to throw");
            assert!(play.press(keys).ends().success());
            play.wait_for(end);
            assert_eq!(names(&play.folder), "g ");
            if is_taken {
                assert_eq!(fs::read_to_string(&path).unwrap(), "another game");
            } else {
                assert!(has_used_time(&saved(&play, "g")));
            }
        }
    }
}

/// A script's beginning that makes the command after it meet a fault of `faults.c`.
fn with_fault(fault: &str) -> String {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/examples/faults.c");
    format!("cc -shared -fPIC -o faults.so '{source}'; FAULT={fault} LD_PRELOAD=$PWD/faults.so")
}

#[test]
fn a_folder_that_cannot_be_synced_or_a_mode_that_cannot_be_set_is_no_failure() {
    for fault in ["folder", "mode"] {
        let mut play = with_a_move(&format!("{} exec {PLAY} --save g", with_fault(fault)));
        assert!(!play.wait_for("Red threw").contains("Not saved"));
        assert!(play.press("q").ends().success());
        assert_eq!(moves_in(play.folder.path().join("g")), 1);
    }
}

#[test]
fn a_file_system_with_only_the_plain_rename_keeps_the_game_and_the_other_file() {
    let script = format!(
        "echo notes >g; {} exec {PLAY} --save g",
        with_fault("rename")
    );
    let mut play = with_a_move(&script);
    assert!(play.press("wnew\rq").ends().success());
    assert_eq!(names(&play.folder), "faults.so g g.1 new ");
    assert_eq!(saved(&play, "g"), saved(&play, "new"));
    assert_eq!(
        fs::read(play.folder.path().join("g.1")).unwrap(),
        b"notes\n"
    );
}

#[test]
fn games_that_are_ended_at_once_in_one_folder_are_all_kept() {
    let folder = tempdir().unwrap();
    let mut games = [1, 2, 3, 4].map(|seed| {
        let (fault, folder) = (with_fault("slow"), folder.path().display());
        let script = format!(r#"{fault} exec env -C '{folder}' "$0" --seed {seed} --people all"#);
        let mut play = Session::script(tempdir().unwrap(), &script);
        play.wait_for("Enter to throw");
        play.press("\r").wait_for("Yellow threw");
        play
    });
    games.iter().for_each(|play| signal(play, Signal::TERM));
    games.iter_mut().for_each(|play| _ = play.ends());
    let files = fs::read_dir(&folder).unwrap();
    let mut seeds = Vec::from_iter(files.map(|it| crate::game_in(it.unwrap().path()).seed()));
    seeds.sort();
    assert_eq!(seeds, [1, 2, 3, 4].map(Some));
}

#[test]
fn a_signal_during_a_save_leaves_no_temporary_file() {
    let script = format!("{} exec {PLAY} --save g", with_fault("signal"));
    let mut play = Session::script(tempdir().unwrap(), &script);
    assert_eq!(play.ends().signal(), Some(Signal::TERM.as_raw()));
    assert_eq!(names(&play.folder), "faults.so g ");
}
