//! `play`, through a pipe.

use std::fs;

use pachisi::{Color, Ending, Game, Phase, Throw};

use crate::{data, finish, finish_with_input, run, start_in};

/// Plays with this input. Returns the output, and the game as it was left.
fn play(flags: &[&str], input: impl AsRef<[u8]>) -> (String, Game) {
    let folder = tempfile::tempdir().unwrap();
    // The name is shown, and a full path could make that line of any length.
    let child = start_in(&folder, "play", &[flags, &["--save", "game.json"]].concat());
    let output = finish_with_input(child, input.as_ref()).unwrap();
    (output, crate::game_in(folder.path().join("game.json")))
}

/// Yellow throws 3, then Red 2 and Black 4.
const SEEDED: [&str; 2] = ["--seed", "42"];

#[test]
fn a_scripted_game_runs_to_its_end_on_screens_of_80_by_24() {
    let (output, game) = play(&["--seed", "42", "--people", "all"], "\n1\n".repeat(3000));
    assert_eq!(game.outcome().unwrap().ending(), Ending::AllHome);
    assert!(output.ends_with(" win: all eight pieces are home.\n"));
    for remark in [
        "enters",
        "captures",
        "reaches a castle",
        "another lap",
        "finishes",
        "skip the",
        "to throw again: ",
        "needs a grace to enter. Press Enter: ",
    ] {
        assert!(output.contains(remark), "{remark}");
    }
    assert!(output.lines().all(|line| line.len() <= 80 && !line.contains(char::is_control)));
    assert!(output.split("\nPachisi").all(|screen| screen.lines().count() <= 23));
}

#[test]
fn a_person_sees_the_shells_the_moves_and_the_computers_reply() {
    let (output, game) = play(&SEEDED, "\n1\n");
    for shown in
        ["\nYellow threw 3 ", "(|)(|)(|)( )( )( )", "1) 0-3 enters", "2) skip", "Red threw 2: 0-2"]
    {
        assert!(output.contains(shown), "{shown}");
    }
    assert_eq!(game.phase(), Phase::Throw { color: Color::Black });
}

#[test]
fn input_reads_the_same_however_it_is_typed() {
    let clean = play(&SEEDED, "\n1\n\ns\n").1;
    assert_eq!(clean.history().len(), 4);
    for typed in ["\u{feff}\r\n 1) \r\n\t\r\nSKIP", "\n0 - 3\n\nPass\nQuit\n\n1\n"] {
        assert_eq!(play(&SEEDED, typed).1, clean);
    }
}

#[test]
fn a_mistyped_entry_is_explained_and_asked_again() {
    let input = [b"1\nundo\n\n\n0\n3\n0-4\n\x1b[2J\xff\n", &[b'1'; 5000][..], b"\nhelp\n"].concat();
    let (output, game) = play(&SEEDED, input);
    assert_eq!(game.phase(), Phase::Move { color: Color::Yellow, throw: Throw::Three });
    for answer in [
        "throw first",
        "no move to take back",
        "choose a move",
        "no move 0",
        "no move 3",
        "takes the piece to step 3",
        "\"\\u{1b}[2J\u{fffd}\" is no move or command",
        "too long",
        "except on a castle",
    ] {
        assert!(output.contains(answer), "{answer}");
    }
    assert!(output.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn undo_goes_back_to_the_persons_last_choice() {
    assert_eq!(play(&SEEDED, "\n1\n\nundo\n").1, play(&SEEDED, "\n").1);
}

#[test]
fn the_number_of_players_may_have_spaces_or_a_leading_zero() {
    for count in ["4", " 4 ", "04"] {
        let (_, game) = play(&["--players", count], "");
        assert_eq!(game.players(), pachisi::Players::Four, "{count}");
    }
}

#[test]
fn any_mix_of_people_and_computers_can_play() {
    let (_, game) = play(&["--seed", "42", "--players", "4", "--people", "green, Black"], "");
    assert_eq!(game.phase(), Phase::Throw { color: Color::Black });
    let (output, game) = play(&["--seed", "42", "--people", "all"], "\ns\nresign\n");
    assert_eq!(game.history().len(), 1);
    assert!(output.ends_with("Yellow and Black win: Red+Green resigned.\n"));
    assert!(!output.rsplit("\nPachisi").next().unwrap().contains("quit"));
    let (_, game) = play(&["--seed", "1", "--people", "none", "--rules", "must-move"], "");
    assert_eq!(game.outcome().unwrap().ending(), Ending::AllHome);
    assert_eq!(game.position().rules().to_string(), "must-move");
}

#[test]
fn a_saved_game_resumes_with_the_same_throws() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my game.json").display().to_string();
    let (output, _) = play(&SEEDED, format!("\n1\n\nsave {path}\n"));
    assert!(output.contains("Saved to "));
    assert_eq!(play(&["--resume", &path], "1\n\n").1, play(&SEEDED, "\n1\n\n1\n\n").1);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert!(
        run("play", &["--resume", &path, "--seed", "1"]).unwrap_err().contains("cannot be used")
    );
}

#[test]
fn a_failed_save_is_reported_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().display();
    let (output, game) = play(&SEEDED, format!("\nsave {folder}/no/such.json\nsave {folder}\n1\n"));
    assert!(output.contains("such.json: there is no such folder"));
    assert!(output.contains("it is not a plain file"));
    assert_eq!(game.history().len(), 2);
}

#[test]
fn the_game_is_lost_at_zero_without_waiting_for_input() {
    for (limit, shown) in [("--per-move", "move 0:01"), ("--per-game", "Yellow+Black 0:01")] {
        let folder = tempfile::tempdir().unwrap();
        let mut child = start_in(&folder, "play", &[limit, "0.3"]);
        let _held_open = child.stdin.take();
        let output = finish(child).unwrap();
        assert!(output.contains(shown));
        assert!(output.ends_with("Red and Green win: Yellow+Black ran out of time.\n"));
    }
}

#[test]
fn a_limit_reads_as_people_type_it() {
    for (texts, seconds) in [
        (&["90", "1:30", " 1m30s ", "1.5m", "90 s"][..], 90),
        (&["5m", "5M", "5 min", "5:00"], 300),
        (&["1h", "1:00:00"], 3600),
    ] {
        for text in texts {
            let limit = play(&["--per-game", text], "").1.time_control().per_game();
            assert_eq!(limit.map(|limit| limit.as_secs()), Some(seconds), "{text}");
        }
    }
}

#[test]
fn a_hint_names_a_move_and_plays_nothing() {
    let (output, game) = play(&SEEDED, "hint\n\nHINT\n");
    assert!(output.contains("throw first") && output.contains("Hint: 1) 0-3 enters"));
    assert_eq!(game, play(&SEEDED, "\n").1);
}

#[test]
fn with_auto_throw_each_line_is_a_choice() {
    let (output, game) = play(&["--seed", "42", "--auto-throw"], "1\n".repeat(3000));
    assert_eq!(game, play(&SEEDED, "\n1\n".repeat(3000)).1);
    assert!(!output.contains("press Enter"));
    assert!(output.contains("captured your"));
}

#[test]
fn only_a_finished_game_opens_without_dice() {
    let unfinished = data("saves/without-dice.json");
    assert!(run("play", &["--resume", &unfinished]).unwrap_err().contains("without its dice"));
    assert!(run("replay", &[&unfinished]).unwrap().contains("captures 2 red"));

    let won: Game = serde_json::from_str(include_str!("../data/saves/won.json")).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    serde_json::to_writer(&file, &won.without_dice()).unwrap();
    let output = run("play", &["--resume", file.path().to_str().unwrap()]).unwrap();
    assert!(output.ends_with("all eight pieces are home.\n"));
}
