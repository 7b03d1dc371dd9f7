//! The log after a crash, and files that the server must not take for its log.

use std::path::Path;

use super::log::LogError;
use super::*;

/// Checks that the error names the file, and that the file is left as it is.
fn refusal(path: &Path, read: impl Fn() -> String) -> LogError {
    let state = || (read(), fs::metadata(path).unwrap().permissions());
    let before = state();
    let error = Server::open(path, other_game(), INCREMENT, now).err().unwrap();
    assert!(error.to_string().contains(path.file_name().unwrap().to_str().unwrap()), "{error}");
    assert_eq!(state(), before);
    error.downcast().unwrap()
}

#[test]
fn a_log_that_is_cut_at_any_byte_reopens_with_its_whole_lines_and_takes_the_next() {
    let mut room = Room::full(timed(Players::Four));
    let mut games = vec![other_game(), room.server.game().clone()];
    for (seconds, index, action) in [(3, 0, Action::Throw), (7, 0, PASS), (8, 1, Action::Throw)] {
        room.at(seconds).accepts(index, &[action]);
        games.push(room.server.game().clone());
    }
    let log = room.log();
    for length in 0..=log.len() {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, &log[..length]).unwrap();
        let server = Server::open(file.path(), other_game(), INCREMENT, now).unwrap();
        assert_eq!(*server.game(), games[log[..length].matches('\n').count()]);

        let mut reopened = Room { file, server, clients: Vec::new() };
        reopened.connect(0);
        reopened.accepts(0, &[Action::Resign]);
        reopened.restart("");
    }
}

#[test]
fn a_second_server_is_refused_until_the_first_has_gone() {
    let mut room = Room::full(timed(Players::Two));
    assert_eq!(refusal(room.file.path(), || room.whole_file()), LogError::Held);
    room.accepts(0, &[Action::Throw, PASS]);
    assert_eq!(room.restart("").server.game().history().len(), 1);
}

#[test]
fn a_file_that_is_no_log_or_has_a_damaged_line_is_left_as_it_is() {
    let log = Room::full(timed(Players::Two)).log();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes.txt");
    for (text, expected) in [
        ("notes with no newline".into(), LogError::NotALog),
        ("\n".into(), LogError::NotALog),
        (serde_json::to_string(&other_game()).unwrap(), LogError::NotALog),
        (log.replace("seed", "weed"), LogError::Damaged(1)),
        (log.clone() + "[\n[]\n", LogError::Damaged(2)),
        (log + "[]\n[\"undo\"]\n", LogError::Damaged(3)),
    ] {
        fs::write(&path, text).unwrap();
        assert_eq!(refusal(&path, || fs::read_to_string(&path).unwrap()), expected);
    }
}

#[test]
#[cfg(unix)]
fn only_its_owner_can_read_a_log() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = ["old", "new"].map(|name| folder.path().join(name));
    fs::write(&old, "").unwrap();
    for path in [old, new] {
        Server::open(&path, other_game(), INCREMENT, now).unwrap();
        assert_eq!(crate::files::mode(path), 0o600);
    }
}
