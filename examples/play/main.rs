//! A game in the terminal.
//!
//! `table.rs` holds the game, and `course.rs` is the loop that drives it. `keys.rs` takes single keys
//! for it in a terminal, and `lines.rs` takes whole lines through a pipe. Both show what `screen.rs`
//! draws.

#[path = "../common/cli.rs"]
mod cli;
#[path = "../bot/computer.rs"]
mod computer;
#[path = "../common/echo.rs"]
mod echo;
#[path = "../common/load.rs"]
mod load;
#[path = "../common/words.rs"]
mod words;

mod board;
mod canvas;
mod command;
mod course;
mod files;
mod flags;
mod keys;
mod lines;
mod mode;
mod output;
mod resume;
mod screen;
mod signals;
mod table;
mod terminal;

use std::process::ExitCode;

use anyhow::Result;

use files::Files;
use flags::Flags;
use table::Table;

fn play(flags: Flags) -> Result<()> {
    let mut files = Files::default();
    let game = match &flags.resume {
        Some(path) => files.load(path)?,
        None => flags.new_game()?,
    };
    // From here on there are files to write, which no signal may cut short.
    signals::catch()?;
    let table = Table::new(game, files, flags)?;
    if terminal::is_available() {
        course::run(table, keys::Keys::default())
    } else {
        course::run(table, lines::Lines::default())
    }
}

fn main() -> ExitCode {
    let code = cli::run(play);
    signals::die_if_ending();
    code
}
