//! What each type serializes as.

use std::fmt::Debug;
use std::time::Duration;

use pachisi::{
    Color, Cowries, Dice, Effect, Ending, Event, Game, HouseRule, Move, MoveList, Outcome, Phase,
    Player, Players, Ply, Policy, Position, Rules, Square, Step, Team, Throw, TimeControl,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::invariants::text::{BINCODE, survives_serde};
use crate::support::{START, mv, play_one, player, position, secs, step};

/// A value in a named field. TOML needs one, since it has only tables at its top.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Table<T> {
    value: T,
}

#[track_caller]
fn survives_every_format<T: Serialize + DeserializeOwned + Clone + PartialEq + Debug>(value: &T) {
    survives_serde(value);
    let toml = toml::to_string(&Table { value }).unwrap();
    assert_eq!(toml::from_str::<Table<T>>(&toml).unwrap().value, *value);
    let mut cbor = Vec::new();
    ciborium::into_writer(value, &mut cbor).unwrap();
    assert_eq!(ciborium::from_reader::<T, _>(&cbor[..]).unwrap(), *value);
    let bytes = bincode::serde::encode_to_vec(value, BINCODE).unwrap();
    let decoded: (T, usize) = bincode::serde::decode_from_slice(&bytes, BINCODE).unwrap();
    assert_eq!(decoded, (value.clone(), bytes.len()));
}

/// Users have stored these texts and bytes, so **they never change**. The postcard bytes pin the
/// order of fields and variants, which JSON does not show.
#[track_caller]
fn serializes_as<T>(value: T, json: &str, postcard: &[u8])
where
    T: Serialize + DeserializeOwned + Clone + PartialEq + Debug,
{
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), postcard);
    survives_every_format(&value);
}

#[track_caller]
pub fn refuses<T: DeserializeOwned + Debug>(json: &str, cause: &str) -> String {
    let message = serde_json::from_str::<T>(json).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
    message
}

#[test]
fn a_value_with_a_notation_is_its_text() {
    serializes_as(Color::Yellow, r#""yellow""#, b"\x06yellow");
    serializes_as(Team::RedGreen, r#""red-green""#, b"\x09red-green");
    serializes_as(Throw::Ten, r#""10""#, b"\x0210");
    serializes_as(Cowries::from_bits(0b010110), r#""011010""#, b"\x06011010");
    serializes_as(HouseRule::NoLaps, r#""no-laps""#, b"\x07no-laps");
    serializes_as(Rules::STANDARD, r#""standard""#, b"\x08standard");
    serializes_as(mv("70-12"), r#""70-12""#, b"\x0570-12");
    serializes_as(Move::Pass, r#""pass""#, b"\x04pass");
    serializes_as(Policy::Sensible, r#""sensible""#, b"\x08sensible");
    serializes_as(Position::new(), &format!("\"{START}\""), format!("\x26{START}").as_bytes());
}

#[test]
fn steps_and_players_are_numbers() {
    serializes_as(step(84), "84", &[84]);
    serializes_as(player(3), "3", &[3]);
    serializes_as(Players::Two, "2", &[2]);
    serializes_as(Players::Four, "4", &[4]);
}

#[test]
fn phases_and_endings_are_tagged_by_name() {
    let color = Color::Red;
    let throw = Throw::Four;
    serializes_as(Phase::Throw { color }, r#"{"throw":{"color":"red"}}"#, b"\x00\x03red");
    serializes_as(
        Phase::Move { color, throw },
        r#"{"move":{"color":"red","throw":"4"}}"#,
        b"\x01\x03red\x014",
    );
    let outcome = Game::new(Players::Two, 1).resign(player(0)).unwrap();
    let json = r#"{"winner":"red-green","ending":{"resignation":0}}"#;
    serializes_as(outcome, json, b"\x09red-green\x02\x00");
    serializes_as(
        Phase::Over(outcome),
        &format!(r#"{{"over":{json}}}"#),
        b"\x02\x09red-green\x02\x00",
    );
    serializes_as(Ending::AllHome, r#""all-home""#, &[0]);
    serializes_as(Ending::Timeout(player(3)), r#"{"timeout":3}"#, &[1, 3]);
    serializes_as(Ending::Resignation(player(3)), r#"{"resignation":3}"#, &[2, 3]);
}

#[test]
fn events_are_tagged_by_name() {
    let cowries = Cowries::from_bits(0b010110);
    let time = Duration::from_millis(1250);
    serializes_as(Event::Throw(cowries), r#"{"throw":"011010"}"#, b"\x00\x06011010");
    serializes_as(Event::Supply(Throw::TwentyFive), r#"{"supply":"25"}"#, b"\x01\x0225");
    serializes_as(Event::Play(mv("0-3")), r#"{"play":"0-3"}"#, b"\x02\x030-3");
    serializes_as(Event::Elapse(time), r#"{"elapse":"1.25"}"#, b"\x03\x041.25");
    serializes_as(Event::Undo, r#""undo""#, &[4]);
    serializes_as(Event::Resign(player(1)), r#"{"resign":1}"#, &[5, 1]);
    let player = player(0);
    let time = secs(5);
    serializes_as(
        Event::Refund { player, time },
        r#"{"refund":{"player":0,"time":"5"}}"#,
        b"\x06\x00\x015",
    );
}

#[test]
fn effects_limits_dice_and_squares_are_objects() {
    let effect = position("24/10,10//44 y -").play(Throw::Three, mv("24-27"));
    serializes_as(
        effect.unwrap(),
        r#"{"captured":[0,2,0,1],"throws-again":true}"#,
        &[0, 2, 0, 1, 1],
    );
    let effect = Position::new().play(Throw::Three, Move::Pass).unwrap();
    serializes_as(effect, r#"{"captured":[0,0,0,0],"throws-again":false}"#, &[0; 5]);
    let limits = TimeControl::NONE.with_per_game(secs(600));
    serializes_as(limits, r#"{"per-move":null,"per-game":"600"}"#, b"\x00\x01\x03600");
    serializes_as(
        Dice::resume(u64::MAX, 7),
        r#"{"seed":"18446744073709551615","thrown":"7"}"#,
        b"\x1418446744073709551615\x017",
    );
    serializes_as(Square::at(18, 9).unwrap(), r#"{"row":18,"column":9}"#, &[18, 9]);
}

#[test]
fn a_list_of_moves_is_a_list_of_texts() {
    let mut moves = position("5,75/// y -").legal_moves(Throw::Five);
    serializes_as(
        moves,
        r#"["5-10","75-80","75-12","pass"]"#,
        b"\x04\x045-10\x0575-80\x0575-12\x04pass",
    );
    moves.retain(|mv| mv.is_lap());
    serializes_as(moves, r#"["75-12"]"#, b"\x01\x0575-12");
    survives_every_format(&Position::new().legal_moves(Throw::Three));
    serializes_as(MoveList::default(), "[]", &[0]);
    survives_every_format(&position("73,74,75,76/// y -").legal_moves(Throw::Six));
}

#[test]
fn a_ply_keeps_its_shells() {
    let mut game = Game::new(Players::Two, 42);
    play_one(&mut game);
    for (game, json, postcard) in
        [(game.without_dice(), "null", "\x00"), (game, r#""111000""#, "\x01\x06111000")]
    {
        let ply = game.history().next().unwrap();
        let json = format!(r#"{{"before":"{START}","throw":"3","cowries":{json},"played":"0-3"}}"#);
        serializes_as(ply, &json, format!("\x26{START}\x013{postcard}\x030-3").as_bytes());
        assert_eq!(serde_json::from_str::<Ply>(&json).unwrap().cowries(), ply.cowries());
    }
}

#[test]
fn every_frozen_save_survives_every_format() {
    for (_, game) in crate::saves::frozen() {
        survives_every_format(&game);
    }
}

#[test]
fn a_game_in_a_named_field_refuses_the_misspelled_key_that_flatten_hides() {
    #[derive(Deserialize)]
    struct Flattened {
        #[serde(flatten)]
        game: Game,
    }
    let save = include_str!("../data/saves/resigned.json");
    let outcome = |json: &str| serde_json::from_str::<Flattened>(json).unwrap().game.outcome();
    let misspelled = save.replace("resigned", "resignd");
    assert!(outcome(save).is_some());
    assert_eq!(outcome(&misspelled), None);

    refuses::<Table<Game>>(&format!(r#"{{"value":{misspelled}}}"#), "unknown field `resignd`");
}

#[test]
fn an_undo_in_a_named_field_survives_every_format() {
    survives_every_format(&Table { value: Event::Undo });
}

#[test]
fn fields_read_as_a_sequence_by_index_and_as_bytes() {
    use ciborium::Value;
    let read = |value: Value| value.deserialized::<Dice>().map_err(|error| error.to_string());
    let bytes = |text: &str| Value::Bytes(text.into());
    let keyed =
        |seed: Value, thrown: Value| Value::Map(vec![(thrown, "7".into()), (seed, "42".into())]);
    let dice = Ok(Dice::resume(42, 7));
    assert_eq!(serde_json::from_str(r#"["42","7"]"#).map_err(|error| error.to_string()), dice);
    let packed = |value: Value| {
        // MessagePack writes the same tree, and hands its keys over as they are.
        rmp_serde::from_slice::<Dice>(&rmp_serde::to_vec(&value).unwrap())
            .map_err(|error| error.to_string())
    };
    assert_eq!(read(keyed("seed".into(), "thrown".into())), dice);
    assert_eq!(packed(keyed(0.into(), 1.into())), dice);
    assert_eq!(packed(keyed(bytes("seed"), bytes("thrown"))), dice);
    assert_eq!(packed(Value::Array(vec![bytes("42"), bytes("7")])), dice);
    assert!(packed(keyed(0.into(), 2.into())).unwrap_err().contains("field index"));
    assert!(packed(keyed(bytes("Seed"), 1.into())).unwrap_err().contains("unknown field `Seed`"));
}

#[test]
fn a_list_or_a_ply_that_no_game_could_give_is_refused() {
    for (json, cause) in [
        (r#"["pass","0-3"]"#, "out of order"),
        (r#"["9-12","5-8"]"#, "out of order"),
        (r#"["75-12","75-80"]"#, "out of order"),
        (r#"["5-8","5-8"]"#, "repeated"),
        (r#"["1-3","2-4","3-5","4-6","5-7"]"#, "more than four pieces"),
        (r#"["5-8","6-8"]"#, "no single throw"),
        (r#"["0-3","5-8"]"#, "no single throw"),
        (r#"["5-50"]"#, "no single throw"),
        (r#"["5-8","soon"]"#, "bad move"),
        (&format!("{:?}", ["pass"; 10]), "entry 10 is past the limit of 9"),
    ] {
        refuses::<MoveList>(json, cause);
    }
    let ply = |cowries, played| {
        json!({"before": START, "throw": "3", "cowries": cowries, "played": played}).to_string()
    };
    refuses::<Ply>(&ply("110000", "0-3"), "the cowries are worth 2, not 3");
    refuses::<Ply>(&ply("111000", "0-4"), "played 0-4: the throw takes the piece to step 3");
    refuses::<Square>(r#"{"row":9,"column":9}"#, "no square is at row 9, column 9");
    refuses::<Square>(r#"{"row":274,"column":9}"#, "integer `274`");
}

#[test]
fn a_duration_is_seconds_without_trailing_zeros() {
    for (time, text) in [
        (Duration::ZERO, "0"),
        (secs(100), "100"),
        (Duration::from_millis(10_250), "10.25"),
        (Duration::from_nanos(1), "0.000000001"),
        (Duration::MAX, "18446744073709551615.999999999"),
    ] {
        let json = format!(r#"{{"per-move":"{text}","per-game":null}}"#);
        let postcard = [&[1, text.len() as u8], text.as_bytes(), &[0]].concat();
        serializes_as(TimeControl::NONE.with_per_move(time), &json, &postcard);
    }
    let padded: TimeControl = serde_json::from_value(json!({"per-move": "1.500"})).unwrap();
    assert_eq!(padded.per_move(), Some(Duration::from_millis(1500)));
    for text in ["", "1.", ".5", "-1", "1.+5", "1e3", "1,5", "0.0000000001", "18446744073709551616"]
    {
        refuses::<TimeControl>(&json!({"per-game": text}).to_string(), "per-game");
    }
}

#[test]
fn a_value_that_cannot_be_built_cannot_be_loaded() {
    refuses::<Step>("85", "0 to 84");
    refuses::<Step>("256", "integer `256`");
    refuses::<Step>("-1", "integer `-1`");
    refuses::<Player>("4", "0 to 3");
    refuses::<Players>("3", "2 or 4");
    refuses::<Throw>(r#""7""#, "bad throw");
    refuses::<Throw>("4", "expected a throw as a string");
    refuses::<Position>(r#""0,0,0,83/0,0,0,0/0,0,0,0/0,0,0,0 y -""#, "step 83");
    refuses::<Outcome>(r#"{"winner":"red-green","ending":{"timeout":3}}"#, "the winner cannot");
    refuses::<Phase>(
        r#"{"over":{"winner":"red-green","ending":{"resignation":1}}}"#,
        "the winner cannot",
    );
    refuses::<Effect>(r#"{"captured":[1,1,0,0],"throws-again":true}"#, "one team only");
    refuses::<Effect>(r#"{"captured":[5,0,0,0],"throws-again":true}"#, "at most four");
    refuses::<Dice>(r#"{"seed":"1","thrown":"-1"}"#, "bad thrown");
}
