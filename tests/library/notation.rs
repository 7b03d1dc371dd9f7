//! Text, as the crate writes it and as people type it.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use pachisi::{
    Color, Cowries, HouseRule, Move, ParseError, ParsePositionError, Players, Policy, Position,
    Rules, Step, Team, Throw,
};

use crate::support::{START, all_rules, mv, position, step};

/// `clean` is what the value prints, and each other spelling reads the same.
#[track_caller]
fn reads_as<T>(value: T, clean: &str, spellings: &[&str])
where
    T: FromStr<Err: Debug + Display> + Display + PartialEq + Debug,
{
    assert_eq!(value.to_string(), clean);
    assert_eq!(format!("{value:>90}"), format!("{clean:>90}"));
    assert_eq!(format!("{value:*^9.3}"), format!("{clean:*^9.3}"));
    assert_eq!(format!("{value:.3}"), format!("{clean:.3}"));
    for text in spellings.iter().chain([&clean]) {
        for typed in [
            text.to_string(),
            text.replace('-', "\u{2013}"),
            format!("\u{feff}\t {} \r\n", text.to_uppercase()),
        ] {
            assert_eq!(typed.parse::<T>().unwrap(), value, "{typed:?}");
        }
    }
    assert_eq!(format!("{clean:1024}").parse::<T>().unwrap(), value);
    assert!(error::<T>(&format!("{clean:1025}")).contains("1025 bytes"));
}

#[track_caller]
fn error<T: FromStr<Err: Display> + Debug>(text: &str) -> String {
    match text.parse::<T>() {
        Ok(value) => panic!("{text:?} was read as {value:?}"),
        Err(error) => error.to_string(),
    }
}

/// The field that an error names, and the text that it quotes.
#[track_caller]
fn fault(error: ParseError) -> (&'static str, Option<String>) {
    match error {
        ParseError::Unexpected { field, found, .. } => (field, Some(found)),
        ParseError::Missing { field, .. } => (field, None),
        other => panic!("{other:?}"),
    }
}

#[track_caller]
fn position_fault(text: &str) -> (&'static str, Option<String>) {
    match text.parse::<Position>() {
        Err(ParsePositionError::Syntax(error)) => fault(error),
        other => panic!("{text:?} gave {other:?}"),
    }
}

#[test]
fn each_value_reads_its_text_however_it_is_typed() {
    for (color, name) in Color::ALL.into_iter().zip(["yellow", "red", "black", "green"]) {
        reads_as(color, name, &[&name[..1]]);
    }
    reads_as(Team::YellowBlack, "yellow-black", &["yellow - black", "black-yellow"]);
    reads_as(Team::RedGreen, "red-green", &["r-g", "red_green"]);
    reads_as(step(7), "7", &["07"]);
    reads_as(Throw::TwentyFive, "25", &[]);
    reads_as(Cowries::from_bits(0b000011), "110000", &[]);
    reads_as(Move::Pass, "pass", &["Pass", "skip"]);
    reads_as(
        Move::Advance { from: step(70), to: step(12) },
        "70-12",
        &[
            "70 - 12",
            "70\t-12",
            "70 12",
            "70\u{a0}\t12",
            "70->12",
            "70 --> 12",
            "70=>12",
            "70→12",
            "70 ⟶ 12",
            "70➡\u{fe0f}12",
        ],
    );
    reads_as(HouseRule::NoLaps, "no-laps", &["no_laps"]);
    reads_as(Policy::Uniform, "uniform", &[]);
    reads_as(Policy::Sensible, "sensible", &[]);
    reads_as(Rules::STANDARD, "standard", &["", "none", "none ;"]);
    let rules = Rules::STANDARD.with(HouseRule::NoLaps).with(HouseRule::MustMove);
    reads_as(
        rules,
        "must-move,no-laps",
        &[
            "no_laps;must_move",
            "no-laps\tmust-move",
            "no-laps; must-move,",
            "no-laps , must-move",
            "no-laps,must-move,no-laps",
        ],
    );
}

#[test]
fn a_position_reads_the_same_however_it_is_typed() {
    reads_as(Position::new(), START, &[&format!("{START} standard")]);
    reads_as(
        position("3,40//84/ b rg must-move,no-laps"),
        "0,0,3,40/0,0,0,0/0,0,0,84/0,0,0,0 b rg must-move,no-laps",
        &[
            "40,0,3,0/0,0,0,0/84,0,0,0/0,0,0,0 black gr no-laps,must-move",
            "0,0,3,40/0,0,0,0/0,0,0,84/0,0,0,0 b rg no_laps must-move ;",
            "0, 0 ,3 , 40 /\t0,0,0,0/ 0,0,0,84 / 0,0,0,0 \t b   rg\tmust-move ,  no-laps",
        ],
    );
}

#[test]
fn all_rules_round_trip_in_the_rulebooks_order() {
    for rules in all_rules() {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
    assert_eq!(
        HouseRule::ALL.iter().copied().collect::<Rules>().to_string(),
        "enter-on-first-square,free-reentry,grace-finishes,must-move,no-laps,no-capture-bonus,\
         pass-keeps-grace"
    );
}

#[test]
fn near_misses_are_refused() {
    for text in ["", "1", "7", "+2", "2.0", "258", "2 5", "٢"] {
        assert!(error::<Throw>(text).contains("throw"));
    }
    for text in ["85", "256", "-1", "+1"] {
        assert!(error::<Step>(text).starts_with("bad step"));
    }
    for text in ["01101", "0110101", "011012", "011 01", "ééé"] {
        assert!(error::<Cowries>(text).starts_with("bad cowries"));
    }
    for text in ["yellow", "yellow-red", "yellow-yellow", "yellow-black-red"] {
        assert!(error::<Team>(text).starts_with("bad team"));
    }
    for text in [
        ",",
        ",no-laps",
        "no-laps,,",
        "no-laps,;must-move",
        "none no-laps",
        "no laps",
        "standard,no-laps",
        "nolaps",
    ] {
        assert!(error::<Rules>(text).contains("house rule"));
    }
    for text in [
        "24--27", "24<-27", "24←27", "24>27", "24 27 30", "24-27-30", "24 25-27", "2 4 -", "→27",
        "skip 3",
    ] {
        assert!(error::<Move>(text).contains("move"));
    }
    assert!(error::<Policy>("wise").ends_with("expected uniform or sensible"));
    assert!(error::<Color>("ye").starts_with("bad color"));
}

#[test]
fn a_moves_error_names_the_part_at_fault() {
    let fault = |text: &str| fault(text.parse::<Move>().unwrap_err());
    assert_eq!(fault("25"), ("move", Some("25".into())));
    assert_eq!(fault("pass now"), ("move", Some("pass now".into())));
    assert_eq!(fault("-3"), ("step to move from", None));
    assert_eq!(fault("3 - 85"), ("step to move to", Some("85".into())));
    assert_eq!(fault("85 3"), ("step to move from", Some("85".into())));
    assert_eq!(fault("3x => 4"), ("step to move from", Some("3x".into())));
    assert_eq!(fault("3=4"), ("move", Some("3=4".into())));
    assert_eq!(fault("\u{feff} \u{feff}3-4"), ("step to move from", Some(r"\u{feff}3".into())));
    // Of several joiners, the first counts.
    assert_eq!(fault("p→-"), ("step to move from", Some("p".into())));
    assert_eq!(fault("→-"), ("step to move from", None));
    assert_eq!(fault("3=>-"), ("step to move to", Some("-".into())));
    assert_eq!(fault("3 4-5"), ("step to move to", Some("4-5".into())));
    assert_eq!(fault("3--4"), ("step to move to", Some("-4".into())));
}

#[test]
fn a_positions_error_names_the_field_and_the_cause() {
    let four = "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0";
    for (text, expected) in [
        ("", "missing PIECES field: expected the steps of four colors"),
        ("0,0,0,0/0,0,0,0 y -", "bad PIECES field \"0,0,0,0/0,0,0,0\""),
        (
            "0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 y -",
            "bad steps of yellow in PIECES \"0,0,0\": expected four",
        ),
        ("0,0,0,0/0,0,0,0/0,0,0,0,0/0,0,0,0 y -", "bad steps of black in PIECES"),
        ("0,0,0,0/0,0,0,0/0,0,0,0/0,,0,0 y -", "missing step of green in PIECES"),
        (four, "missing TURN field"),
        (&format!("{four} x -"), "bad TURN field \"x\": expected y, r, b or g"),
        (&format!("{four} y"), "missing FREE field"),
        (&format!("{four} y yy"), "bad FREE field \"yy\""),
        (&format!("{four} y y-"), "bad FREE field \"y-\""),
        (&format!("{four} y - blockades"), "bad house rule \"blockades\""),
        (&format!("{four} y - no-laps a b"), "bad house rule \"a\""),
    ] {
        let message = error::<Position>(text);
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn an_error_in_a_positions_pieces_quotes_the_text_at_fault() {
    for (pieces, field, found) in [
        // The turn must not follow the last step without a space.
        ("0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2b -", "step of green in PIECES", "2b"),
        ("0,0,0,0/0,3x,0,0/0,0,0,0/0,0,0,0 y -", "step of red in PIECES", "3x"),
        ("0,0,0,0/0,0,0,0/0,0,0 , 256 /0,0,0,0 y -", "step of black in PIECES", "256"),
        ("0,+1,0,0/0,0,0,0/0,0,0,0/0,0,0,0 y -", "step of yellow in PIECES", "+1"),
        ("0,0,0,0/0,\u{feff}0,0,0/0,0,0,0/0,0,0,0 y -", "step of red in PIECES", r"\u{feff}0"),
        ("0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 , 1 y -", "steps of green in PIECES", "0,0,0,0,1"),
        (
            "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 / y -",
            "PIECES field",
            "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0/...",
        ),
        ("0,0,1 2,0/0,0,0,0/0,0,0,0/0,0,0,0 y -", "PIECES field", "0,0,1"),
        ("start", "PIECES field", "start"),
    ] {
        assert_eq!(position_fault(pieces), (field, Some(found.into())), "{pieces}");
    }
}

#[test]
fn a_comma_or_slash_after_the_pieces_belongs_to_the_word_that_it_touches() {
    for (rest, field, found) in [
        ("y/ -", "TURN field", Some("y/")),
        ("r /", "FREE field", Some("/")),
        ("y -y /", "FREE field", Some("-y")),
        ("y - /", "house rule", Some("/")),
        ("y - ,", "house rule", None),
        ("y - ,no-laps", "house rule", None),
        ("y - must /move", "house rule", Some("must")),
    ] {
        let text = START.replace("y yrbg", rest);
        assert_eq!(position_fault(&text), (field, found.map(String::from)), "{rest}");
    }
}

#[test]
fn a_number_may_have_any_leading_zeros_but_never_wraps() {
    assert_eq!(format!("{0:030}-{0:030}", 7).parse(), Ok(mv("7-7")));
    for wraps_to_7 in [(1_u128 << 8) + 7, (1 << 32) + 7, (1 << 64) + 7, (10 << 64) + 7] {
        assert!(wraps_to_7.to_string().parse::<Step>().is_err());
    }
}

#[test]
fn the_longest_texts_are_printed_whole() {
    let rules = Rules::from_iter(HouseRule::ALL.iter().copied());
    // A color that is FREE has no step of two digits, so `-` goes with the longest pieces.
    let text = format!("{} y - {rules}", ["80,80,80,80"; 4].join("/"));
    let position: Position = text.parse().unwrap();
    assert_eq!(position.to_string(), text);
    assert_eq!(serde_json::to_value(position).unwrap(), text);
}

#[test]
fn an_echo_is_escaped_and_cut_short() {
    let found = |text: &str| match text.parse::<Color>() {
        Err(ParseError::Unexpected { found, .. }) => found,
        other => panic!("{other:?}"),
    };
    assert_eq!(found("a\u{1b}[2J\nb\u{202e}"), r"a\u{1b}[2J\nb\u{202e}");
    for readable in ["खेल", "e\u{301}", "لعبة", "🎲"] {
        assert_eq!(found(readable), readable);
    }
    assert_eq!(found(r#"it's "a" \"#), r#"it\'s \"a\" \\"#);
    for hidden in "\u{7f}\u{9b}\u{ad}\u{61c}\u{200b}\u{200d}\u{2028}\u{2067}\u{e0041}".chars() {
        assert_eq!(found(&format!("a{hidden}b")), format!("a{}b", hidden.escape_unicode()));
    }
    assert_eq!(found(&"é".repeat(32)), "é".repeat(32));
    assert_eq!(found(&"é".repeat(33)), "é".repeat(32) + "...");
}

#[test]
fn debug_output_uses_the_notation() {
    assert_eq!(format!("{:?}", Position::new()), format!("Position({START})"));
    assert_eq!(format!("{:?}", mv("0-3")), "Advance { from: Step(0), to: Step(3) }");
    assert_eq!(format!("{:?}", Rules::STANDARD), "Rules(standard)");
    assert_eq!(format!("{:?}", Cowries::from_bits(1)), "Cowries(100000)");
}

#[test]
fn any_dash_or_minus_reads_as_a_hyphen() {
    for dash in "‐‑‒–—―−﹘﹣－⁃⁻˗➖֊־⸺〜".chars() {
        let typed = |text: &str| text.replace('-', &dash.to_string());
        assert_eq!(typed("24-27").parse(), Ok(mv("24-27")));
        assert_eq!(typed("red-green").parse(), Ok(Team::RedGreen));
        let position = position("3/// y - no-laps");
        assert_eq!(typed(&position.to_string()).parse(), Ok(position));
    }
}

#[test]
fn the_players_are_their_number_and_a_player_their_index() {
    for (players, text) in [(Players::Two, "2"), (Players::Four, "4")] {
        assert_eq!(players.to_string(), text);
        assert_eq!(format!("\u{feff} {text}\r\n").parse(), Ok(players));
    }
    for text in ["3", "0", "+2", "two", "258"] {
        assert!(matches!(text.parse::<Players>(), Err(ParseError::Unexpected { .. })));
    }
    let last = Players::Four.of(Color::Green);
    assert_eq!(format!("{last}|{last:3}|{:03}", Players::Two), "3|  3|002");
}

#[test]
fn steps_and_throws_format_as_numbers_and_a_diagram_as_text() {
    assert_eq!(format!("{:03}|{:4.1}", step(7), Throw::TwentyFive), "007|  25");
    let diagram = Position::new().diagram();
    assert_eq!(format!("{diagram:.30}"), diagram.to_string()[..30]);
}
