//! `play` writes a game to a file of its own before it shows an action.

use std::fs::{self, Permissions};
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Child;

use pachisi::{Ending, Event, Game};
use tempfile::{TempDir, tempdir};

use crate::files::{moves_in, names, sh};
use crate::{game_in, start_in};

const FIRST: &str = "pachisi-save.json";
const SECOND: &str = "pachisi-save-2.json";

/// A `play` through pipes, in which people hold every color.
struct Run(Child);

impl Run {
    fn spawn(folder: impl AsRef<Path>, flags: &str) -> Self {
        let flags: Vec<&str> = flags.split_whitespace().chain(["--people", "all"]).collect();
        Self(start_in(folder, "play", &flags))
    }

    fn start(folder: impl AsRef<Path>, flags: &str) -> Self {
        let mut run = Self::spawn(folder, flags);
        run.screen();
        run
    }

    /// Reads the next screen, up to its prompt or the program's end.
    fn screen(&mut self) -> String {
        let mut screen = String::new();
        let mut byte = [0];
        let is_prompt = |screen: &str| {
            ["throw: ", "again: ", "skip: ", "Enter: "].iter().any(|end| screen.ends_with(end))
        };
        while !is_prompt(&screen) && self.0.stdout.as_mut().unwrap().read(&mut byte).unwrap() == 1 {
            screen.push(byte[0].into());
        }
        screen
    }

    fn send(&mut self, line: &str) {
        writeln!(self.0.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    fn enter(&mut self, line: &str) -> String {
        self.send(line);
        self.screen()
    }

    /// Throws and makes the first move on the list. Returns both screens.
    fn make_move(&mut self) -> String {
        self.enter("") + &self.enter("1")
    }

    /// Ends it as `kill -9` does.
    fn kill(mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }

    /// Returns whether it succeeded, the rest of its output, and its parting words.
    fn quit(mut self) -> (bool, String, String) {
        self.send("quit");
        let output = self.0.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.success(), text(output.stdout), text(output.stderr))
    }

    /// Quits, and returns the file that the resume hint names.
    fn quit_for_hint(self) -> String {
        let (succeeded, _, parting) = self.quit();
        let file = parting.split_once("--resume ").unwrap().1.split(' ').next().unwrap();
        assert!(succeeded && parting.ends_with(&format!(" --save {file}\n")), "{parting}");
        file.into()
    }
}

/// The seed and the number of moves of every file in the folder, sorted.
fn games_in(folder: &TempDir) -> Vec<(u64, usize)> {
    let files = fs::read_dir(folder).unwrap();
    let games = files.map(|file| game_in(file.unwrap().path()));
    let mut games = Vec::from_iter(games.map(|game| (game.seed().unwrap(), game.history().len())));
    games.sort();
    games
}

fn set_mode(path: impl AsRef<Path>, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

#[test]
fn a_kill_loses_no_throw_move_undo_or_resignation() {
    let after = |lines: &[&str]| {
        let folder = tempdir().unwrap();
        let mut run = Run::start(&folder, "--seed 42");
        for line in lines {
            run.enter(line);
        }
        run.kill();
        game_in(folder.path().join(FIRST))
    };
    assert!(matches!(after(&[""]).last_event(), Some(Event::Throw(_))));
    assert_eq!(after(&["", "1"]).history().len(), 1);
    assert_eq!(after(&["", "1", "undo"]), after(&[""]));
    assert!(matches!(after(&["resign"]).outcome().unwrap().ending(), Ending::Resignation(_)));
}

/// The output is closed, so showing anything ends the program.
#[test]
fn the_computers_move_is_written_before_it_is_shown() {
    let folder = tempdir().unwrap();
    let mut child = start_in(&folder, "play", &["--people", "none", "--save", "g"]);
    drop(child.stdout.take());
    child.wait().unwrap();
    assert!(moves_in(folder.path().join("g")) > 0);

    let mut run = Run(start_in(&folder, "play", &["--seed", "42"]));
    run.screen();
    assert!(run.make_move().contains("Red threw 2: 0-2"));
    run.kill();
    assert_eq!(moves_in(folder.path().join(FIRST)), 2);
}

#[test]
fn a_timeout_is_saved_and_leaving_saves_the_clocks() {
    let folder = tempdir().unwrap();
    let mut run = Run::start(&folder, "--per-move 0.1");
    assert!(run.screen().contains("ran out of time"));
    run.kill();
    let outcome = game_in(folder.path().join(FIRST)).outcome().unwrap();
    assert!(matches!(outcome.ending(), Ending::Timeout(_)));

    let mut run = Run::start(&folder, "--per-game 10m");
    run.enter("");
    let time_left = || {
        let game = game_in(folder.path().join(SECOND));
        game.time_left(game.player().unwrap())
    };
    let at_the_throw = time_left();
    run.enter("hint");
    run.quit();
    assert!(time_left() < at_the_throw);
}

#[test]
fn there_is_no_file_if_nothing_was_played_or_only_computers_played() {
    let folder = tempdir().unwrap();
    let script = "printf 'help\\nhint\\n1\\n' | play --per-game 10m && play --people none";
    let (succeeded, output) = sh(&folder, script);
    assert!(succeeded && !output.contains("--resume"));
    assert_eq!(names(&folder), "");
}

#[test]
fn the_first_free_name_is_taken_and_announced_once() {
    let folder = tempdir().unwrap();
    let taken = format!(
        "echo notes >{FIRST}; chmod a-w {FIRST}; mkdir {SECOND}; ln -s nowhere pachisi-save-3.json"
    );
    let (_, output) = sh(&folder, &format!("{taken}; printf '\\n1\\n\\n1\\n' | play --seed 42"));
    assert_eq!(output.matches("Saving every move to pachisi-save-4.json").count(), 1);
    assert_eq!(moves_in(folder.path().join("pachisi-save-4.json")), 4);
    assert_eq!(sh(&folder, &format!("cat {FIRST}; ls -A | wc -l | tr -d ' '")).1, "notes\n4\n");
}

#[test]
fn resume_alone_leaves_its_file_and_the_hint_keeps_the_game_in_one() {
    let folder = tempdir().unwrap();
    sh(&folder, "printf '\\n1\\n' | play --seed 42");
    let before = fs::read(folder.path().join(FIRST)).unwrap();
    let (_, output) = sh(&folder, &format!("printf '\\n1\\n' | play --resume {FIRST}"));
    sh(&folder, &format!("printf '\\n1\\n' | {}", output.lines().last().unwrap()));
    assert_eq!(fs::read(folder.path().join(FIRST)).unwrap(), before);
    assert_eq!(games_in(&folder), [(42, 2), (42, 6)]);
}

#[test]
fn save_writes_a_copy_and_the_game_stays_in_its_own_file() {
    let folder = tempdir().unwrap();
    let mut run = Run::start(&folder, "--seed 42");
    for (command, file) in [("save one", "one"), ("save two", "two"), ("save", "two")] {
        run.make_move();
        let screen = run.enter(command);
        assert!(screen.contains(&format!("Saved to {file}\n")) && !screen.contains("--resume"));
    }
    run.make_move();
    assert_eq!(run.quit_for_hint(), FIRST);
    assert_eq!(["one", "two", FIRST].map(|name| moves_in(folder.path().join(name))), [1, 3, 4]);
}

#[test]
fn runs_that_play_at_once_in_one_folder_each_keep_their_game() {
    for _ in 0..10 {
        let folder = tempdir().unwrap();
        let mut runs = [1, 2, 3, 4].map(|seed| Run::start(&folder, &format!("--seed {seed}")));
        for line in ["", "1"] {
            runs.iter_mut().for_each(|run| run.send(line));
            runs.iter_mut().for_each(|run| _ = run.screen());
        }
        for (run, seed) in runs.into_iter().zip(1..) {
            assert_eq!(game_in(folder.path().join(run.quit_for_hint())).seed(), Some(seed));
        }
        assert_eq!(games_in(&folder), [(1, 1), (2, 1), (3, 1), (4, 1)]);
    }
}

#[test]
fn runs_that_start_at_once_on_one_named_file_each_keep_their_game() {
    for _ in 0..20 {
        let folder = tempdir().unwrap();
        let spawn = |seed| Run::spawn(&folder, &format!("--seed {seed} --save g"));
        let mut runs: Vec<Run> = (0..16).map(spawn).collect();
        for run in &mut runs {
            assert!(run.screen().contains("press Enter"));
        }
        for mut run in runs {
            run.make_move();
            run.kill();
        }
        let mut played = games_in(&folder);
        played.retain(|&(_, moves)| moves > 0);
        assert_eq!(played, Vec::from_iter((0..16).map(|seed| (seed, 1))));
    }
}

#[test]
fn two_runs_that_resume_one_file_do_not_overwrite_each_other() {
    let folder = tempdir().unwrap();
    sh(&folder, "printf '\\n' | play --seed 42 --save g");
    let [mut mover, mut skipper] = [(); 2].map(|()| Run::start(&folder, "--resume g --save g"));
    mover.enter("1");
    let screen = skipper.enter("skip");
    assert!(screen.contains("changed it") && screen.contains(FIRST), "{screen}");
    assert_eq!([mover.quit_for_hint(), skipper.quit_for_hint()], ["g", FIRST]);
    let played = |name| game_in(folder.path().join(name)).history().last().unwrap().played();
    assert_eq!(["g", FIRST].map(|name| played(name).to_string()), ["0-3", "pass"]);
}

#[test]
fn a_file_that_was_changed_protected_or_lost_its_folder_is_left_for_a_new_one() {
    for (script, cause) in [
        ("echo notes >sub/g", "changed it"),
        ("sed s/42/43/ sub/g >sub/h; mv sub/h sub/g", "changed it"),
        ("chmod a-w sub/g", "write-protected"),
        ("rm -r sub", "no such folder"),
    ] {
        let folder = tempdir().unwrap();
        fs::create_dir(folder.path().join("sub")).unwrap();
        let mut run = Run::start(&folder, "--seed 42 --save sub/g");
        run.make_move();
        sh(&folder, script);
        let left = fs::read(folder.path().join("sub/g")).ok();
        let screens = run.make_move();
        assert!(screens.contains(cause) && screens.contains(FIRST), "{screens}");
        run.kill();
        assert_eq!(moves_in(folder.path().join(FIRST)), 2);
        assert_eq!(fs::read(folder.path().join("sub/g")).ok(), left);
    }
}

#[test]
fn leaving_writes_a_removed_file_again() {
    let folder = tempdir().unwrap();
    let mut run = Run::start(&folder, "--seed 42");
    run.make_move();
    fs::remove_file(folder.path().join(FIRST)).unwrap();
    assert_eq!(run.quit_for_hint(), FIRST);
    assert_eq!(games_in(&folder), [(42, 1)]);
}

#[test]
fn a_first_write_that_fails_stops_the_game_and_leaves_no_file() {
    // The limit on a file's size makes the write itself fail, as a full disk would.
    for (fault, cause) in [("chmod a-w .", "write-protected"), ("ulimit -f 0", "too large")] {
        let folder = tempdir().unwrap();
        let script = format!("trap '' XFSZ; {fault}; printf '\\n1\\n' | play --seed 42");
        let (succeeded, output) = sh(&folder, &script);
        assert!(!succeeded && !output.contains("threw"), "{output}");
        assert!(output.contains(cause) && output.contains("--save"), "{output}");
        assert_eq!(names(&folder), "");
    }
}

#[test]
fn on_a_full_disk_the_game_goes_on_and_leaving_prints_the_save() {
    let folder = tempdir().unwrap();
    let script = "trap '' XFSZ; ulimit -f 1; yes '\n1' | head -n 200 | play --seed 42 --people all";
    let (succeeded, output) = sh(&folder, script);
    assert!(!succeeded && output.matches("Not saved: ").count() > 10, "{output}");
    let printed = output.lines().find(|line| line.starts_with('{')).unwrap();
    assert_eq!(serde_json::from_str::<Game>(printed).unwrap().history().len(), 100);
    assert_eq!(names(&folder), format!("{FIRST} "));
    assert!(moves_in(folder.path().join(FIRST)) > 0);
}

#[test]
fn the_cause_is_shown_until_a_write_succeeds() {
    let folder = tempdir().unwrap();
    let mut run = Run::start(&folder, "--seed 42");
    run.make_move();
    set_mode(&folder, 0o500);
    for line in ["", "hint", "1"] {
        assert!(run.enter(line).contains("write-protected"));
    }
    set_mode(&folder, 0o700);
    assert!(!run.make_move().contains("Not saved"));
    run.kill();
    assert_eq!(games_in(&folder), [(42, 3)]);
}

#[test]
fn a_named_save_takes_over_when_the_working_folder_has_gone() {
    let [working, other] = [(); 2].map(|()| tempdir().unwrap());
    let mut run = Run::start(&working, "--seed 42");
    run.make_move();
    working.close().unwrap();
    assert!(run.make_move().contains("Not saved"));
    let screen = run.enter(&format!("save {}/g", other.path().display()));
    assert!(!screen.contains("Not saved"), "{screen}");
    run.make_move();
    run.kill();
    assert_eq!(games_in(&other), [(42, 3)]);
}
