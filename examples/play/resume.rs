//! The shell command that goes on with a saved game.

use std::env;
use std::ffi::OsStr;
use std::path::Path;

use pachisi::Color;

use crate::{load, quote};

/// The command names this program as it was started, and repeats the flags that a save does not
/// record. It has `--save`, so that the game stays in one file.
pub fn hint(file: &Path, people: &[Color], auto_throw: bool) -> String {
    let program = quoted(&env::args_os().next().unwrap_or("play".into()));
    let path = load::expand_home(file);
    // A name such as `-x` would be taken for a flag.
    let is_flag_like = path.to_string_lossy().starts_with('-');
    let path = if is_flag_like { Path::new(".").join(path) } else { path };
    let path = quoted(path.as_os_str());

    let people: Vec<String> = people.iter().map(Color::to_string).collect();
    let people = if people.is_empty() { "none".into() } else { people.join(",") };
    let mut command = format!("{program} --resume {path} --people {people} --save {path}");
    if auto_throw {
        command += " --auto-throw";
    }
    format!("Go on later with:\n{command}")
}

/// `word` as this system's shell reads it back. One that cannot be shown as it is gets escaped
/// instead, which is for a person to read.
fn quoted(word: &OsStr) -> String {
    let quoted = match word.to_str() {
        Some(text) if text.contains(char::is_control) => None,
        Some(text) if cfg!(windows) => Some(quote::for_windows(text)),
        Some(text) => shlex::try_quote(text).ok().map(String::from),
        None => None,
    };
    quoted.unwrap_or_else(|| format!("{word:?}"))
}
