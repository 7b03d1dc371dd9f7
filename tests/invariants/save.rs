//! What must hold for any bytes that are loaded as a save.

use std::time::Duration;

use pachisi::{Dice, Event, Game, Move, MoveList, Players, Ply, Position, Throw};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::text::{BINCODE, is_safe_to_show, survives_serde};

/// A save as it was written, with no validation but that of its keys.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    version: u32,
    players: Players,
    start: Position,
    seed: Option<String>,
    history: Vec<String>,
    clock: Clock,
    resigned: Option<u8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Clock {
    per_move: Option<String>,
    per_game: Option<String>,
    move_used: String,
    game_used: Vec<String>,
}

/// In each format, the bytes are refused, or are a valid save whose game can be saved again and
/// undone. As JSON, they are also tried as the values that a server sends.
pub fn is_refused_or_valid(bytes: &[u8]) {
    check(bytes, usize::MAX);
}

/// The same for the many long saves of `edits.rs`. The check after an undo replays the whole game,
/// so here only the first four undos and the last get one.
#[cfg(feature = "arbitrary")]
pub fn edited_is_refused_or_valid(bytes: &[u8]) {
    check(bytes, 4);
}

fn check(bytes: &[u8], checked_undos: usize) {
    for (format, game) in from_each_format::<Game>(bytes).into_iter().enumerate() {
        let Some(mut game) = game else { continue };
        let save = from_each_format::<Save>(bytes)[format].take();
        meets_no_condition_for_refusal(&save.expect("its keys are known"));
        survives_serde(&game);
        super::game::is_consistent(&game);
        let mut undos = 0;
        while game.undo().is_ok() {
            undos += 1;
            if undos <= checked_undos || game.last_event().is_none() {
                super::game::is_consistent(&game);
            }
        }
    }
    if let Some(event) = from_json::<Event>(bytes) {
        survives_serde(&event);
    }
    if let Some(moves) = from_json::<MoveList>(bytes) {
        survives_serde(&moves);
    }
    if let Some(ply) = from_json::<Ply>(bytes) {
        assert_eq!(ply.before().after(ply.throw(), ply.played()), Ok(ply.after()));
    }
}

fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    serde_json::from_slice(bytes).inspect_err(|error| is_safe_to_show(error)).ok()
}

fn from_each_format<T: DeserializeOwned>(bytes: &[u8]) -> [Option<T>; 6] {
    [
        from_json(bytes),
        postcard::from_bytes(bytes).ok(),
        rmp_serde::from_slice(bytes).ok(),
        ciborium::from_reader(bytes).ok(),
        toml::from_slice(bytes).ok(),
        bincode::serde::decode_from_slice(bytes, BINCODE).ok().map(|(value, _)| value),
    ]
}

/// The list in `format.md`, in its order. It judges the save and not the loaded game, so it also
/// finds a loader that quietly repairs a value.
fn meets_no_condition_for_refusal(save: &Save) {
    assert_eq!(save.version, 1);
    let position = replay(save);
    assert!(save.history.len() <= Game::MAX_THROWS);

    let clock = &save.clock;
    assert_eq!(clock.game_used.len(), save.players.count());
    let on_turn = save.players.of(position.turn());
    let mut times = vec![(on_turn, &clock.move_used, &clock.per_move)];
    for (player, used) in save.players.iter().zip(&clock.game_used) {
        times.push((player, used, &clock.per_game));
    }
    for (player, used, limit) in times {
        let used = time(used);
        let limit = limit.as_deref().map(time);
        assert_ne!(limit, Some(Duration::ZERO));
        assert!(used <= limit.unwrap_or(Duration::ZERO));
        if limit == Some(used) {
            assert_eq!((player, position.winner(), save.resigned), (on_turn, None, None));
        }
    }

    if let Some(index) = save.resigned {
        assert!(usize::from(index) < save.players.count());
        assert_eq!(position.winner(), None);
    }
}

/// Checks each throw and move of the history, and returns the position after them.
fn replay(save: &Save) -> Position {
    let mut dice = save.seed.as_deref().map(|seed| Dice::new(trimmed(seed).parse().unwrap()));
    let mut position = save.start;
    for (number, entry) in (1..).zip(&save.history) {
        assert_eq!(position.winner(), None);
        let entry = trimmed(entry);
        let unmarked = entry.trim_start_matches('*').trim_start();
        let mut parts = unmarked.splitn(2, char::is_whitespace);
        let throw: Throw = parts.next().unwrap().parse().unwrap();
        if !entry.starts_with('*') {
            assert_eq!(dice.as_mut().map(Dice::throw), Some(throw));
        }
        match parts.next() {
            Some(mv) => _ = position.play(throw, mv.parse::<Move>().unwrap()).unwrap(),
            None => assert_eq!(number, save.history.len()),
        }
    }
    position
}

fn time(text: &str) -> Duration {
    let text = trimmed(text);
    let (seconds, fraction) = text.split_once('.').unwrap_or((text, ""));
    Duration::new(seconds.parse().unwrap(), format!("{fraction:0<9}").parse().unwrap())
}

/// Without the white space and the byte-order mark that any string may have round it.
fn trimmed(text: &str) -> &str {
    text.trim_matches(|character: char| character.is_whitespace() || character == '\u{feff}')
}
