//! The files that a person names to `play`: it never loses one.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use tempfile::{TempDir, tempdir};

use crate::{PROGRAMS, data};

/// Runs a script in `folder`, which is also its home, with `play` as a function. Returns whether it
/// succeeded, and all that it printed.
pub fn sh(folder: &TempDir, script: &str) -> (bool, String) {
    let script = format!("play() {{ \"$0\" \"$@\"; }}; exec 2>&1; {script}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).arg(&PROGRAMS["play"]);
    let output = shell.current_dir(folder).env("HOME", folder.path()).output().unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

pub fn moves_in(path: impl AsRef<Path>) -> usize {
    crate::game_in(path).history().len()
}

pub fn names(folder: &TempDir) -> String {
    sh(folder, "LC_ALL=C ls -A").1.replace('\n', " ")
}

pub fn mode(path: impl AsRef<Path>) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

#[test]
fn a_file_of_someone_elses_is_renamed_and_the_person_is_told() {
    let folder = tempdir().unwrap();
    let script =
        "echo notes >notes.txt; echo older >notes.txt.1; printf 'save notes.txt\\nsave\\n' | play";
    let (_, output) = sh(&folder, script);
    assert!(
        output.contains("The file that was notes.txt is now ") && output.contains("notes.txt.2")
    );
    assert_eq!(names(&folder), "notes.txt notes.txt.1 notes.txt.2 ");
    assert_eq!(sh(&folder, "cat notes.txt.1 notes.txt.2").1, "older\nnotes\n");
    assert_eq!(moves_in(folder.path().join("notes.txt")), 0);
}

#[test]
fn save_typed_for_resume_keeps_the_long_game() {
    let folder = tempdir().unwrap();
    sh(&folder, "printf '\\n1\\n' | play --seed 42 --save g.json");
    let (_, output) = sh(&folder, "play --save g.json </dev/null");
    assert!(output.contains("g.json.1"));
    assert_eq!(["g.json", "g.json.1"].map(|name| moves_in(folder.path().join(name))), [0, 2]);
}

#[test]
fn the_file_that_was_loaded_is_overwritten_under_any_of_its_names() {
    let folder = tempdir().unwrap();
    sh(&folder, "play --seed 42 --save g.json </dev/null; ln -s g.json link");
    sh(&folder, "printf '\\n1\\nsave\\nsave ./g.json\\n' | play --resume link");
    assert_eq!(names(&folder), "g.json link pachisi-save.json ");
    assert_eq!(moves_in(folder.path().join("g.json")), 2);
    assert!(folder.path().join("link").is_symlink());
}

#[test]
fn a_path_that_cannot_be_written_is_refused_at_the_start() {
    let folder = tempdir().unwrap();
    sh(&folder, "echo kept >locked; mkdir shut; chmod a-w locked shut; ln -s loop loop");
    for (path, cause) in [
        ("no/such.json", "no such folder"),
        ("locked", "it is write-protected"),
        ("shut/g.json", "its folder is write-protected"),
        ("shut", "not a plain file"),
        ("new/", "not a plain file"),
        ("loop", "in a circle"),
    ] {
        let (succeeded, output) = sh(&folder, &format!("play --save {path} </dev/null"));
        assert!(!succeeded && output.contains(cause) && !output.contains("Pachisi"), "{output}");
        assert!(output.contains("--save FILE"), "{output}");
    }
    assert_eq!(names(&folder), "locked loop shut ");
    assert_eq!(sh(&folder, "cat locked").1, "kept\n");
}

#[test]
fn a_name_is_shown_as_it_is_apart_from_what_could_harm_a_terminal() {
    for (name, shown) in [
        ("Bob's \"game\".json", None),
        (r#"C:\games\\'\"\खेल.json"#, None),
        ("a\u{1b}\t\u{202e}b", Some(r"a\u{1b}\t\u{202e}b")),
    ] {
        let error = crate::run("play", &["--resume", name]).unwrap_err();
        assert!(error.contains(shown.unwrap_or(name)), "{error}");
    }
}

#[test]
fn a_save_keeps_the_files_mode_and_a_new_one_gets_the_usual() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("g.json");
    sh(&folder, "umask 022; play --save g.json </dev/null");
    assert_eq!(mode(&path), 0o644);
    fs::set_permissions(&path, Permissions::from_mode(0o660)).unwrap();
    sh(&folder, "umask 022; printf '\\n1\\nsave\\n' | play --resume g.json");
    assert!(mode(&path) == 0o660 && moves_in(&path) > 0);
}

#[test]
fn a_save_follows_a_dangling_link_and_understands_the_home_folder() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("sub")).unwrap();
    symlink("../target.json", folder.path().join("sub/link")).unwrap();
    sh(&folder, "cd sub; printf 'save link\\nsave ~/home.json\\n' | play");
    assert_eq!(names(&folder), "home.json sub target.json ");
    assert!(folder.path().join("sub/link").is_symlink());
    assert!(sh(&folder, "cd sub; play --resume=~/home.json </dev/null").0);
}

#[test]
fn the_resume_hint_is_a_command_that_works() {
    for name in ["खेल.json", "it's my $game", "-x", "a\\b \"c\" `d` !e; #f*", "a=b"] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("name"), name).unwrap();
        let script = r#"play --seed 42 --players 4 --people green --save="$(cat name)" </dev/null"#;
        let (_, output) = sh(&folder, script);
        let hint = output.lines().find(|line| line.contains("--resume")).unwrap();
        let (succeeded, resumed) = sh(&folder, &format!("{hint} </dev/null"));
        assert!(succeeded && resumed.contains("Green, press Enter"), "{resumed}");
    }
}

#[test]
fn the_resume_hint_escapes_a_name_that_cannot_be_shown() {
    let mut names = vec![(r"a\033b", r"a\u{1b}b")];
    // macOS refuses a name that is not UTF-8.
    if cfg!(target_os = "linux") {
        names.push((r"a\377b", r"a\xFFb"));
    }
    for (name, shown) in names {
        let script = format!("play --save \"$(printf '{name}')\" </dev/null");
        let (_, output) = sh(&tempdir().unwrap(), &script);
        assert!(output.contains(shown), "{output}");
    }
}

/// The limit on file size makes the write itself fail, as a full disk would.
#[test]
fn a_write_that_fails_halfway_leaves_the_earlier_file_and_no_other() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game.json");
    fs::write(&path, "the earlier save").unwrap();
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"trap '' XFSZ; ulimit -f 1; exec "$0" --resume "$1" --save "$2""#]);
    let won = data("saves/won.json");
    let output = limited.arg(&PROGRAMS["play"]).arg(&won).arg(&path).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot save to"));
    assert!(!output.status.success());
    assert_eq!(fs::read_to_string(path).unwrap(), "the earlier save");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
