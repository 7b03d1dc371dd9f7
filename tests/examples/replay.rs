//! `replay`.

use std::fs;

use crate::{data, run};

#[test]
fn it_lists_the_moves_and_draws_the_board_at_any_point() {
    let save = data("saves/sample.json");
    let whole = run("replay", &[&save]).unwrap();
    assert!(whole.contains(
        "   2. Red threw 2: skips\n   3. Black threw 25: 0-25 enters, reaches a castle\n"
    ));
    assert!(whole.ends_with("green to play\nGreen has thrown 3.\n"));
    let first = run("replay", &[&save, "--at", "1"]).unwrap();
    assert!(
        first.contains("enters\n\nAfter 1 of 4 moves: 0,0,0,3/0,0,0,0/0,0,0,0/0,0,0,0 r rbg\n")
    );
    assert!(run("replay", &[&save, "--at", "5"]).unwrap_err().contains("has 4 moves"));
}

#[test]
fn it_tells_of_captures_and_of_how_the_game_ended() {
    let output = run("replay", &[&data("saves/timeout.json")]).unwrap();
    assert!(output.contains("Yellow threw 3: 24-27 captures 2 red\n"));
    assert!(output.ends_with("Yellow and Black win: Red ran out of time.\n"));
}

#[test]
fn the_readmes_picture_is_what_it_draws() {
    let save = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/replay/game.json");
    let picture = run("replay", &[save, "--at", "145", "--svg"]).unwrap();
    assert_eq!(picture, include_str!("../../examples/replay/board.svg"));
}

#[test]
fn each_colors_pieces_have_a_shape_of_their_own() {
    let picture = run("replay", &[&data("saves/sample.json"), "--at", "0", "--svg"]).unwrap();
    // The number of corners, and whether the first side is level.
    let shapes = ["#f5c518", "#c1121f", "#222", "#23863f"].map(|fill| {
        let piece = picture.lines().find(|line| line.contains(fill)).unwrap();
        let heights: Vec<_> = piece.split(',').skip(1).map(|it| &it[..4]).collect();
        (heights.len(), heights.first() == heights.get(1))
    });
    assert_eq!(shapes, [(0, true), (3, false), (4, false), (4, true)]);
}

#[test]
fn a_file_with_a_byte_order_mark_loads() {
    let save = data("saves/sample.json");
    let marked = format!("\u{feff}{}", fs::read_to_string(&save).unwrap().replace('\n', "\r\n"));
    let wide: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [marked.as_bytes(), &wide] {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        assert_eq!(run("replay", &[file.path().to_str().unwrap()]), run("replay", &[&save]));
    }
}

#[test]
fn a_bad_file_is_named_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bad.json");
    let error = || run("replay", &[path.to_str().unwrap()]).unwrap_err();
    assert!(error().contains("bad.json: ") && error().contains("os error 2"));
    let sample = fs::read_to_string(data("saves/sample.json")).unwrap();
    for (bytes, cause) in [
        (sample.replace("25-29", "25-30").into_bytes(), "bad.json: history entry 4: "),
        (fs::read(data("saves/won.postcard")).unwrap(), "bad.json: it is not text"),
        (Vec::new(), "bad.json: EOF"),
    ] {
        fs::write(&path, bytes).unwrap();
        assert!(error().contains(cause), "{}", error());
    }
    fs::File::create(&path).unwrap().set_len((64 << 20) + 1).unwrap();
    assert!(error().contains("bad.json: it is larger than 64 MiB"));
}

#[test]
fn it_gives_each_teams_chance_after_each_move() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ending.json").display().to_string();
    let start = "82,84,84,84/82,84,84,84/84,84,84,84/84,84,84,84 y -";
    let save = serde_json::json!({
        "version": 1, "players": 2, "start": start, "history": ["*3 pass", "*2 82-84"],
        "clock": {"move-used": "0", "game-used": ["0", "0"]},
    });
    fs::write(&path, save.to_string()).unwrap();

    let output = run("replay", &[&path, "--chances"]).unwrap();
    let percent =
        |line: &str| line.split_once("yellow-black")?.1.split_once('%')?.0.trim().parse().ok();
    let chances: Vec<u8> = output.lines().flat_map(percent).collect();
    // Whoever is on turn wins 15 of 56 rounds at once, and so 56 of 97 games: 58%.
    assert!(matches!(chances[..], [54..=62, 38..=46, 0]), "{output}");
    assert!(output.contains("yellow-black   0%  red-green 100%"));

    for (at, last_point) in [("2", " 640.0,240.0\""), ("0", " 640.0,")] {
        let picture = run("replay", &[&path, "--chances", "--svg", "--at", at]).unwrap();
        let curve = picture.lines().find(|line| line.starts_with("<polyline"));
        assert!(curve.unwrap().contains(last_point), "{picture}");
    }
}
