//! Saves that are valid but for a few edits. They come to the edge of each condition for refusal,
//! which changing a save's bytes at random seldom does.

use arbitrary::{Result, Unstructured};
use pachisi::Game;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

/// The JSON save of the arbitrary game that `bytes` make, after one edit or, less often, two or
/// three. The edits follow from `seed`.
pub fn edited_save(bytes: &[u8], seed: u64) -> Result<Vec<u8>> {
    let game: Game = Unstructured::new(bytes).arbitrary()?;
    let mut save = json!(game);
    let mut random = [0; 32];
    ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut random);
    let mut choices = Unstructured::new(&random);
    for _ in 0..*choices.choose(&[1, 1, 2, 3])? {
        edit(&mut save, &mut choices)?;
    }
    Ok(save.to_string().into_bytes())
}

/// Changes one value to a plain one, or to another from the same part of the save. Copying a limit
/// onto a used time, for one, puts that player exactly at the limit.
fn edit(save: &mut Value, choices: &mut Unstructured) -> Result<()> {
    let (places, mut values) = match choices.int_in_range(0..=3)? {
        0 => (top_level_places(), vec![json!(null), json!("0")]),
        1 => (history_places(save, choices.arbitrary()?), vec![json!("3"), json!("*3")]),
        _ => (clock_places(save), vec![json!(null), json!("0"), json!("0.000000001")]),
    };
    let Ok(place) = choices.choose(&places) else {
        return Ok(()); // The history is empty.
    };
    values.extend(places.iter().filter_map(|place| save.pointer(place)).cloned());
    values.retain(|value| Some(value) != save.pointer(place));
    let value = choices.choose(&values)?.clone();

    // Some edits instead do what no changed value can: add a key, or change a list's length.
    let (parent, _) = place.rsplit_once('/').unwrap();
    match (save.pointer_mut(parent).unwrap(), choices.int_in_range(0..=7)?) {
        (Value::Object(object), 7) => _ = object.insert("unknown".into(), value),
        (Value::Array(list), 7) => _ = list.pop(),
        (Value::Array(list), 5 | 6) => list.push(value),
        _ => *save.pointer_mut(place).unwrap() = value,
    }
    Ok(())
}

/// A place is a JSON pointer, such as `/seed` or `/clock/game-used/1`.
fn top_level_places() -> Vec<String> {
    Vec::from(["/version", "/players", "/start", "/seed", "/resigned"].map(String::from))
}

/// The last two entries and any one other. An edit before those mostly makes a later move illegal,
/// which would hide a check that is missing.
fn history_places(save: &Value, byte: u8) -> Vec<String> {
    let Some(last) = length(&save["history"]).checked_sub(1) else {
        return Vec::new();
    };
    let any = last * usize::from(byte) / 255;
    Vec::from([last, last.saturating_sub(1), any].map(|entry| format!("/history/{entry}")))
}

fn clock_places(save: &Value) -> Vec<String> {
    let mut places =
        Vec::from(["per-move", "per-game", "move-used"].map(|key| format!("/clock/{key}")));
    for player in 0..length(&save["clock"]["game-used"]) {
        places.push(format!("/clock/game-used/{player}"));
    }
    places
}

fn length(list: &Value) -> usize {
    list.as_array().unwrap().len()
}
