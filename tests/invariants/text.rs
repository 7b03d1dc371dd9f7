//! What must hold for any text or bytes that come in.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use bincode::config::{Configuration, Limit, LittleEndian, Varint};
use pachisi::{
    Color, Cowries, HouseRule, Move, Players, Policy, Position, Rules, Step, Team, Throw,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize, Debug, PartialEq)]
#[serde(tag = "type")]
enum Message<T> {
    Carries { value: T },
}

/// Without a limit, bincode itself reserves whatever length a string claims to have.
pub const BINCODE: Configuration<LittleEndian, Varint, Limit<{ 1 << 24 }>> =
    bincode::config::standard().with_limit();

pub fn survives_json<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let json = serde_json::to_string(value).unwrap();
    assert_eq!(serde_json::from_str::<T>(&json).unwrap(), *value);
}

/// The value comes back equal from JSON, postcard and MessagePack, alone and inside an internally
/// tagged enum.
pub fn survives_serde<T: Serialize + DeserializeOwned + Clone + PartialEq + Debug>(value: &T) {
    survives_json(value);
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), *value);

    let message = Message::Carries { value: value.clone() };
    survives_json(&message);
    for bytes in [rmp_serde::to_vec(&message), rmp_serde::to_vec_named(&message)] {
        assert_eq!(rmp_serde::from_slice::<Message<T>>(&bytes.unwrap()).unwrap(), message);
    }
}

/// An error is one short line, whatever it was given.
pub fn is_safe_to_show(error: &dyn Display) {
    let message = error.to_string();
    assert!(message.len() <= 1024, "{message}");
    assert!(!message.contains(char::is_control), "{message:?}");
    let is_invisible = |it: char| format!("a{it}").escape_debug().nth(2) == Some('u');
    assert!(!message.contains(is_invisible), "{message:?}");
}

fn parses_or_explains<T>(text: &str)
where
    T: FromStr<Err: Display + Debug> + Display + PartialEq + Debug,
{
    match text.parse::<T>() {
        Ok(value) => {
            let clean = value.to_string();
            assert_eq!(clean.parse::<T>().unwrap(), value);
            let typed = format!("\u{feff} {}\t\r\n", clean.to_uppercase());
            assert_eq!(typed.parse::<T>().unwrap(), value);
            assert_eq!(typed.replace('-', "\u{2013}").parse::<T>().unwrap(), value);
        }
        Err(error) => is_safe_to_show(&error),
    }
}

/// Each parser gives a value that round-trips, or an error.
pub fn notation(text: &str) {
    parses_or_explains::<Color>(text);
    parses_or_explains::<Team>(text);
    parses_or_explains::<Step>(text);
    parses_or_explains::<Throw>(text);
    parses_or_explains::<Cowries>(text);
    parses_or_explains::<Move>(text);
    parses_or_explains::<HouseRule>(text);
    parses_or_explains::<Rules>(text);
    parses_or_explains::<Players>(text);
    parses_or_explains::<Policy>(text);
    parses_or_explains::<Position>(text);
    if let Ok(position) = text.parse::<Position>() {
        super::rules::keeps_the_invariants(&position);
    }
}

/// The bytes are refused, or are the position that their fields give as notation.
pub fn position_bytes(mut bytes: [u8; 20]) {
    let pieces: Vec<String> = (bytes[..16].chunks(4))
        .map(|steps| format!("{},{},{},{}", steps[0], steps[1], steps[2], steps[3]))
        .collect();
    // A value or a bit with no meaning is spelt `?`, which the notation refuses.
    let spelt = |bits: u16, names: &[String], between: &str| {
        let set = (0..16).filter(|bit| (bits >> bit) & 1 == 1);
        let names = set.map(|bit: usize| names.get(bit).map_or("?", String::as_str));
        names.collect::<Vec<_>>().join(between)
    };
    let colors = ["y", "r", "b", "g"].map(String::from);
    let rules: Vec<String> = HouseRule::ALL.iter().map(HouseRule::to_string).collect();
    let text = format!(
        "{} {} {:-<1} {}",
        pieces.join("/"),
        colors.get(usize::from(bytes[16])).map_or("?", String::as_str),
        spelt(bytes[17].into(), &colors, ""),
        spelt(u16::from_le_bytes([bytes[18], bytes[19]]), &rules, ","),
    );
    let read = Position::from_bytes(bytes).inspect_err(|error| is_safe_to_show(error));
    assert_eq!(read.ok(), text.parse().ok(), "{text}");
    if let Ok(position) = read {
        bytes[..16].chunks_mut(4).for_each(<[u8]>::sort);
        assert_eq!(position.to_bytes(), bytes);
        super::rules::keeps_the_invariants(&position);
    }
}
