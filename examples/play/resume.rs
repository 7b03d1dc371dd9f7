//! The shell command that goes on with a saved game.

use std::env;
use std::ffi::OsStr;
use std::path::Path;

use pachisi::Color;

use crate::cli::echo;
use crate::flags::Flags;
use crate::load;

/// It names this program as it was started, and repeats the flags that a save does not record.
pub fn command(file: &Path, flags: &Flags) -> String {
    let program = quoted(&env::args_os().next().unwrap_or("play".into()));
    let path = load::expand_home(file);
    // A name such as `-x` would be taken for a flag.
    let is_flag_like = path.to_string_lossy().starts_with('-');
    let path = if is_flag_like {
        Path::new(".").join(path)
    } else {
        path
    };
    let path = quoted(path.as_os_str());

    let people: Vec<String> = flags.people.iter().map(Color::to_string).collect();
    let people = if people.is_empty() {
        "none".into()
    } else {
        people.join(",")
    };
    let mut command = format!("{program} --resume {path} --people {people}");
    if flags.save.as_deref() == Some(file) {
        command += &format!(" --save {path}");
    }
    if flags.auto_throw {
        command += " --auto-throw";
    }
    command
}

/// `word` as a POSIX shell reads it back. It stays readable unless it has something to hide.
fn quoted(word: &OsStr) -> String {
    let is_plain =
        |character: char| character.is_ascii_alphanumeric() || "/._-".contains(character);
    match word.to_str().filter(|word| !word.contains(echo::is_hidden)) {
        Some(word) if word.chars().all(is_plain) => word.into(),
        Some(word) => format!("'{}'", word.replace('\'', r"'\''")),
        None => {
            let octal = |&byte: &u8| match char::from(byte) {
                character if is_plain(character) => character.to_string(),
                _ => format!("\\{byte:03o}"),
            };
            let escaped: String = word.as_encoded_bytes().iter().map(octal).collect();
            format!("\"$(printf '{escaped}')\"")
        }
    }
}
