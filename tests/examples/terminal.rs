//! `play`, in a terminal.

use std::time::Duration;
use std::{env, fs};

use pachisi::{Color, Game, HouseRule, Phase, Players, Rules, Throw};

use crate::files::{moves_in, names};
use crate::game_in;
use crate::pseudo_terminal::Session;

/// Resumes a game from `position`, in which `throw` has been made.
fn from(position: &str, throw: Throw, flags: &str, no_color: &str) -> Session {
    let setup = Game::builder(Players::Two, 42).position(position.parse().unwrap());
    let mut game = setup.build().unwrap();
    game.supply_throw(throw).unwrap();
    resume(&game, flags, no_color)
}

/// A person plays Yellow, unless `flags` has `--people`.
fn resume(game: &Game, flags: &str, no_color: &str) -> Session {
    let people = if flags.contains("--people") { "" } else { "--people yellow" };
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("g.json"), serde_json::to_string(game).unwrap()).unwrap();
    Session::run_in(folder, &format!("play --resume g.json {people} {flags}"), no_color)
}

/// What the screen shows on a square of the grid.
fn square(play: &Session, row: u16, column: u16) -> String {
    let text = play.screen().rows(4 * column, 4).nth(usize::from(row) + 1);
    text.unwrap().trim().into()
}

#[test]
fn single_keys_throw_move_skip_hint_and_undo() {
    let mut play = Session::run("play --seed 42");
    play.wait_for("Yellow, press Enter to throw");
    play.press("\r").wait_for("press Enter to move, or s to skip");
    play.press("h").wait_for("Hint: 1) 0-3 enters");
    // The computer's throw is shown before its move is made.
    let shown = play.press("\r").wait_for("Red is moving");
    assert!(shown.contains("Yellow threw 3: 0-3") && !shown.contains("Red threw 2:"));
    play.wait_for("Black, press Enter to throw");
    assert_eq!([square(&play, 9, 12), square(&play, 13, 9)], ["[R]", "Y"]);
    play.press(" S").wait_for("Black threw 4: skips");
    play.wait_for("Yellow, press Enter to throw");
    play.press("u").wait_for("taken back");
    play.press("1").wait_for("Black threw 4: 0-4 enters");
    play.wait_for("Yellow, press Enter to throw");
    play.press("r").wait_for("Resign for Yellow and Black?");
    assert!(play.press("resign\r").ends().success());
    let shown = play.wait_for("The game is saved in pachisi-save.json");
    assert!(shown.contains("Red and Green win: Yellow+Black resigned.") && !shown.contains("quit"));
}

#[test]
fn the_prompt_says_again_after_a_grace_or_a_capture() {
    let position = "0,84,84,24/0,0,0,10/0,0,0,0/0,0,0,0 y bg";
    for (throw, flags, prompt) in [
        (Throw::Six, "", "Yellow, press Enter to throw again."),
        (Throw::Three, "", "Yellow, press Enter to throw again."),
        (Throw::Three, "--auto-throw", "Yellow again, press"),
        (Throw::Two, "--people all", "Red, press Enter to throw."),
    ] {
        let mut play = from(position, throw, flags, "");
        play.wait_for("or s to skip");
        play.press("1").wait_for(prompt);
    }
}

#[test]
fn a_color_that_cannot_enter_is_told_that_it_needs_a_grace() {
    for (red, reason) in [("0,0,0,0", "needs a grace to enter"), ("82,84,84,84", "cannot move")] {
        let mut play = from(&format!("0,0,0,0/{red}/0,0,0,0/0,0,0,0 r ybg"), Throw::Four, "", "");
        play.wait_for(&format!("Red {reason}. Any key"));
        play.wait_for(&format!("Red threw 4: {reason}"));
    }
}

#[test]
fn a_stack_that_does_not_fit_its_square_still_shows_both_colors() {
    let mut play = from("0,40,40,40/0,0,0,0/0,0,0,74/0,0,0,0 y rg", Throw::Two, "", "");
    play.wait_for("or s to skip");
    assert_eq!(square(&play, 1, 10), "1)YB");
}

#[test]
fn a_whole_game_is_played_with_one_key() {
    let mut play = Session::run("play --seed 42 --auto-throw --save g.json");
    play.wait_for("press Enter to move");
    assert!(play.press(&"1".repeat(1000)).ends().success());
    play.wait_for("win: all eight pieces are home.");
    assert!(moves_in(play.folder.path().join("g.json")) > 200);
}

#[test]
fn each_choice_is_marked_on_its_piece_and_its_landing_with_or_without_color() {
    for no_color in ["", "1"] {
        let mut play = from("8,8,23,76/0,0,0,10/0,0,0,0/0,0,0,0 y bg", Throw::Four, "", no_color);
        play.wait_for("press a move's number");
        // The tip, the castle that two moves reach, step 23, the red piece, and step 80.
        let places = [(18, 9), (15, 10), (10, 17), (8, 17), (14, 9)];
        let shown = places.map(|(row, column)| square(&play, row, column));
        assert_eq!(shown, ["1+YY", "(1+)", "2)Y", "R(2)", "(3)"]);
        let cells = (0..24).flat_map(|row| (0..80).map(move |column| (row, column)));
        let mut grounds =
            cells.map(|(row, column)| play.screen().cell(row, column).unwrap().bgcolor());
        assert_eq!(grounds.any(|ground| ground != vt100::Color::Default), no_color.is_empty());
        play.press("\r").wait_for("choose a move by its number");
    }
}

#[test]
fn the_persons_arm_is_at_the_bottom() {
    let mut play = from("0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,5 g yrb", Throw::Two, "--people green", "");
    play.wait_for("Green, press");
    assert_eq!(
        [(15, 9), (17, 9), (10, 9), (9, 10)].map(|(row, column)| square(&play, row, column)),
        ["1)G", "(1)", "GGG", "YYYY"]
    );
    assert_eq!([square(&play, 17, 10), square(&play, 17, 8)], ["^", "v"]);
}

#[test]
fn a_capture_of_the_persons_pieces_is_announced() {
    let mut play = from("0,0,44,44/0,0,0,24/0,0,0,0/0,0,0,0 r bg", Throw::Three, "", "");
    play.wait_for("Red captured your 2 yellow pieces on step 44!");
}

#[test]
fn the_pauses_are_charged_to_nobody() {
    let mut play = Session::run("play --seed 42 --players 4 --people green --per-game 10m");
    play.wait_for("Green, press Enter to throw");
    play.idled = 3 * Duration::from_millis(550); // Three computers have moved first.
    play.press("q").ends();
    play.has_charged_no_idle_time("pachisi-save.json");
}

#[test]
fn leaving_asks_nothing_and_names_the_games_file() {
    for leave in ["q", "\u{3}", "\u{4}", ":quit\r"] {
        let mut play = Session::run("play --seed 42 --people all");
        play.wait_for("Enter to throw");
        play.press("\r").wait_for("Saving every move to pachisi-save.json");
        play.press("\r").wait_for("Red, press Enter to throw");
        assert!(play.press(leave).ends().success());
        play.wait_for("--save pachisi-save.json");
        assert_eq!(moves_in(play.folder.path().join("pachisi-save.json")), 1);
    }
}

#[test]
fn the_save_key_offers_the_games_file_and_then_the_name_given_last() {
    let mut play = Session::run("play --seed 42 --people all");
    play.wait_for("Enter to throw");
    play.press("w").wait_for("press Enter for a new file");
    play.press("\r").wait_for("Saved to pachisi-save.json");
    play.press("w").wait_for("press Enter for pachisi-save.json");
    play.press("my gamex\u{7f}\r\r\rw").wait_for("press Enter for my game");
    assert!(play.press("\rq").ends().success());
    assert_eq!(names(&play.folder), "my game pachisi-save.json ");
    assert_eq!(moves_in(play.folder.path().join("my game")), 1);
}

/// A test that types during a pause writes its keys at once, so they are queued before it begins.
#[test]
fn a_name_typed_during_the_computers_move_is_not_taken_for_keys() {
    for (keys, name) in [("w", "game 2"), ("W", "january"), (":save ", "quiz 1")] {
        let mut play = Session::run("play --seed 42");
        play.wait_for("Enter to throw");
        play.press(&format!("\r1{keys}{name}\r")).wait_for(&format!("Saved to {name}"));
        let shown = play.wait_for("Black, press Enter to throw");
        assert!(shown.contains("Red threw 2: 0-2") && shown.contains("Saved to"), "{shown}");
        // No line opens a second time, which would take this key.
        assert!(play.press("q").ends().success());
        let [copy, own] =
            [name, "pachisi-save.json"].map(|file| game_in(play.folder.path().join(file)));
        assert_eq!(copy.phase(), Phase::Move { color: Color::Red, throw: Throw::Two });
        assert_eq!(own.phase(), Phase::Throw { color: Color::Black });
        assert_eq!([copy, own].map(|game| game.history().len()), [1, 2]);
    }
}

#[test]
fn a_copy_can_be_saved_before_the_computers_winning_move() {
    // Red throws a 3.
    let mut play = from("5,84,84,84/81,84,84,84/0,0,0,0/84,84,84,84 y b", Throw::Two, "", "");
    play.wait_for("or s to skip");
    assert!(play.press("1wlast\r").ends().success());
    play.wait_for("Red and Green win");
    let copy = game_in(play.folder.path().join("last"));
    assert_eq!(copy.phase(), Phase::Move { color: Color::Red, throw: Throw::Three });
}

#[test]
fn a_person_whose_pieces_are_all_home_can_save_and_resign() {
    let position = "84,84,84,84/0,10,30,84/0,20,40,84/0,5,50,84 r -".parse().unwrap();
    let game = Game::builder(Players::Four, 42).position(position).build().unwrap();
    let mut play = resume(&game, "--people yellow", "");
    play.wait_for("is moving");
    play.press("wcopy\r").wait_for("Saved to copy");
    assert_eq!(game_in(play.folder.path().join("copy")).outcome(), None);
    play.press("r").wait_for("Resign for Yellow and Black?");
    play.press("esign\r").wait_for("Red and Green win: Yellow resigned.");
}

#[test]
fn a_key_skips_only_12_pauses_if_no_choice_is_left_and_only_one_between_computers() {
    for (yellow, rules, flags, before, skips) in [
        // Yellow throws a 3 and takes its last piece home.
        (81, "", "--people yellow", "\r\r", 12),
        (1, "must-move", "--people yellow --auto-throw", "", 12),
        (81, "", "--people none", "", 1),
    ] {
        let position = format!("{yellow},84,84,84/0,10,30,60/0,0,5,20/0,0,3,70 y - {rules}");
        let setup = Game::builder(Players::Four, 42).position(position.parse().unwrap());
        let mut play = resume(&setup.build().unwrap(), flags, "");
        play.wait_for("q quit");
        // An Enter skips pauses between the two copies, and another before Ctrl-C.
        assert!(play.press(&format!("{before}wfirst\r\rwmine\r\r\x03")).ends().success());
        let [first, mine] = ["first", "mine"].map(|file| moves_in(play.folder.path().join(file)));
        assert_eq!(mine - first, skips, "{flags}");
        assert!(!play.screen().contents().contains(" win"), "{flags}");
    }
}

#[test]
fn a_game_between_computers_can_be_saved_but_not_resigned() {
    let mut play = Session::run("play --seed 42 --people none");
    play.wait_for("is moving");
    play.press("wcopy\r").wait_for("Saved to copy");
    play.press("r").wait_for("Refused: no person is playing");
    play.press("esign\r").wait_for("Not done: no person is playing");
    assert!(play.press("q").ends().success());
    assert_eq!(names(&play.folder), "copy ");
    assert_eq!(game_in(play.folder.path().join("copy")).outcome(), None);
}

#[test]
fn a_resignation_typed_during_the_computers_move_is_that_of_the_peoples_team() {
    for (flags, before, resigned) in [
        ("", "\r1", "Yellow+Black resigned."),
        ("--auto-throw", "1", "Yellow+Black resigned."),
        ("--players 4", "\r1", "Yellow resigned."),
        ("--players 4 --people yellow,black", "\r1", "Yellow resigned."),
        ("--players 4 --people red", "\r1", "Red resigned."),
    ] {
        for line in ["resign", "RESIGN", ":resign"] {
            let mut play = Session::run(&format!("play --seed 42 {flags}"));
            play.wait_for(", press Enter");
            play.press(&format!("{before}{line}\r")).wait_for(resigned);
        }
    }
}

#[test]
fn with_people_on_both_teams_only_the_person_on_turn_can_resign() {
    for (key, rest, prompt) in [("r", "esign", "Refused: only a person"), (":", "resign", "\n:")] {
        let mut play = Session::run("play --seed 42 --players 4 --people yellow,red");
        play.wait_for("Yellow, press Enter to throw");
        // Yellow and Red move, and then Black is moving.
        play.press(&format!("\r1\r1{key}")).wait_for(prompt);
        play.press(&format!("{rest}\r")).wait_for("Not done: only a person on turn");
        play.wait_for("Yellow, press Enter to throw");
        play.press("\r1r").wait_for("Resign for Red and Green?");
        play.press("esign\r").wait_for("Yellow and Black win: Red resigned.");
    }
}

#[test]
fn the_longest_question_to_resign_fits_with_the_whole_word() {
    let mut play = Session::run("play --seed 42");
    play.wait_for("Enter to throw");
    play.press("resign").wait_for("play on: resign");
    play.press("ation!").wait_for("play on: ...ation!");
}

#[test]
fn a_resignation_typed_while_a_person_cannot_move_is_not_the_next_persons() {
    for (flags, keys) in [("", "1\rresign\r"), ("", "1\r:resign\r"), ("--auto-throw", "1resign\r")]
    {
        // Red has no free entry, and throws a 3.
        let position = "5,84,84,84/0,0,0,0/0,0,0,0/0,0,0,0 y bg";
        let mut play = from(position, Throw::Two, &format!("--people all {flags}"), "");
        play.wait_for("or s to skip");
        let shown = play.press(keys).wait_for("resigned.");
        assert!(shown.contains("Red+Green resigned."), "{shown}");
    }
}

#[test]
fn no_typed_command_acts_for_the_computer() {
    for (flags, before) in [("", "\r1"), ("--auto-throw", "1")] {
        // Red has thrown a 2, so it could enter or skip.
        for line in ["", "1", "0-2", "s", "hint"] {
            let mut play = Session::run(&format!("play --seed 42 {flags}"));
            play.wait_for("Yellow, press Enter");
            let shown = play.press(&format!("{before}:{line}\r")).wait_for("Not done: ");
            assert!(shown.contains("not your turn") && !shown.contains("Red threw 2:"), "{shown}");
        }
    }
}

#[test]
fn with_auto_throw_a_move_can_be_typed_once_the_person_is_asked() {
    let mut play = Session::run("play --seed 42 --auto-throw");
    play.wait_for("Enter to move");
    // The space skips Red's pause, and Black throws a 4.
    play.press("1 :0-5\r").wait_for("takes the piece to step 4");
}

#[test]
fn old_news_does_not_come_back_after_a_question() {
    let mut play = Session::run("play --seed 42");
    play.wait_for("Enter to throw");
    for (cause, news) in [("1", "throw first"), ("wcopy\r", "Saved to copy")] {
        for (key, question) in [("w", "Type a file"), ("r", "Resign for"), ("?", "Any key goes")] {
            play.press(cause).wait_for(news);
            play.press(key).wait_for(question);
            let shown = play.press("\x1b").wait_for("Enter to throw");
            assert!(!shown.contains(news), "{shown}");
        }
    }
}

#[test]
fn a_move_that_is_too_long_for_its_corner_takes_two_rows() {
    let position = "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,27 y rb";
    let mut play = from(position, Throw::Ten, "--people all", "");
    play.wait_for("or s to skip");
    let shown = play.press("1").wait_for("Yellow threw 10: 0-10");
    assert!(
        shown.lines().nth(2).unwrap().trim_end().ends_with(" enters, captures 1 green"),
        "{shown}"
    );
}

#[test]
fn a_square_can_be_the_start_of_one_move_and_the_landing_of_another() {
    let mut play = from("17,19,19,20/0,0,0,0/0,0,0,0/0,0,0,0 y rbg", Throw::Two, "", "");
    play.wait_for("press a move's number");
    let shown = [11, 13, 14].map(|column| square(&play, 10, column));
    assert_eq!(shown, ["1)Y", "2(1)", "3)Y"]);
}

#[test]
fn only_the_whole_word_resigns_and_a_key_with_alt_is_not_that_key() {
    let mut play = Session::run("play --seed 42 --people all");
    play.wait_for("Enter to throw");
    play.press("very\r").wait_for("only the whole word resigns");
    play.press("\x1b[200~resign\r\x1b[201~\r").wait_for("Yellow threw 3");
    let shown = play.press("\x1bs\x1b1\x1b\r\x1bq\x1brh").wait_for("Hint");
    assert!(shown.contains("\nYellow threw 3 "), "{shown}");
    assert!(play.press("RESIGN\r").ends().success());
    play.wait_for("Yellow+Black resigned.");
}

#[test]
fn ctrl_l_redraws_and_leaves_a_question_open() {
    let mut play = Session::run("play --seed 42");
    play.wait_for("Enter to throw");
    let shown = play.press("\rr").wait_for("play on: r");
    play.scribble();
    assert_eq!(play.press("\x0c").wait_for("play on: r"), shown);
}

#[test]
fn the_title_names_the_peoples_colors_and_has_room_for_every_clock() {
    for (flags, title) in [
        ("", "Pachisi  You: Yellow and Black"),
        ("--people green", "Pachisi  You: Red and Green"),
        ("--players 4 --people green", "Pachisi  You: Green"),
        ("--people all", "Pachisi  You: Yellow, Red, Black and Green"),
        ("--people none", "Pachisi"),
    ] {
        let shown = Session::run(&format!("play {flags}")).wait_for("q quit");
        assert_eq!(shown.lines().next().unwrap().trim(), title);
    }
    let flags = "play --players 4 --people all --per-move 10m --per-game 100m";
    let shown = Session::run(flags).wait_for("q quit");
    let title = shown.lines().next().unwrap();
    assert!(title.contains("You: ") && title.ends_with("G 100:00"), "{title}");
}

#[test]
fn the_rules_fit_one_screen_with_every_house_rule() {
    let rules = Rules::from_iter(HouseRule::ALL.iter().copied());
    let mut play = Session::run(&format!("play --people none --rules {rules}"));
    play.wait_for("is moving");
    let shown = play.press("?").wait_for("Any key goes back");
    for topic in
        "TEAMS,its own start,25   10,GRACE,free entry,CASTLES,exact,LAPS,SKIPPING,--auto-throw,grace.".split(',')
    {
        assert!(shown.contains(topic), "{topic}: {shown}");
    }
    assert!(shown.contains("House rules") && shown.contains("keeps-grace"), "{shown}");
    play.press("x").wait_for("is moving");
}

#[test]
fn the_clock_stands_still_while_the_person_cannot_move() {
    let mut play = Session::run("play --seed 42 --per-game 10m");
    play.wait_for("Enter to throw");
    play.press("\r");
    for (keys, question, back) in [
        ("w", "Type a file's name", "\x03"),
        ("r", "Resign for", "\x03"),
        ("?", "Any key goes back", "x"),
    ] {
        play.press(keys).wait_for(question);
        play.idle();
        play.press(back);
    }
    play.wait_for("Enter to move");
    play.resize(20, 60).wait_for("too small");
    play.idle();
    play.resize(24, 80).wait_for("Enter to move");
    play.press("q").ends();
    play.has_charged_no_idle_time("pachisi-save.json");
}

#[test]
fn a_terminal_that_is_too_small_gets_a_message_until_it_grows() {
    let mut play = Session::run("play --seed 42");
    play.wait_for("Enter to throw");
    play.resize(20, 60).wait_for("too small: enlarge it to 80 by 24");
    let shown = play.resize(30, 100).wait_for("Enter to throw");
    assert!(!shown.contains("too small"));
}

/// After a change to the screen, run this with `REDRAW=1` and look at the new picture.
#[test]
fn the_readmes_picture_is_the_screen() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/play/screen.svg");
    let mut game: Game =
        serde_json::from_str(include_str!("../../examples/replay/game.json")).unwrap();
    let is_rich =
        |game: &Game| game.legal_moves().len() >= 4 && game.player() == Players::Two.get(0);
    while game.history().len() > 200 || !is_rich(&game) {
        game.undo().unwrap();
    }
    let mut play = resume(&game, "", "");
    play.wait_for("or s to skip.");
    if env::var_os("REDRAW").is_some() {
        fs::write(path, play.picture()).unwrap();
    }
    assert!(play.picture() == fs::read_to_string(path).unwrap());
}
