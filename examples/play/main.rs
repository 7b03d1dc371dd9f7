//! A game in the terminal.
//!
//! `table.rs` holds the game, and `course.rs` is the loop that drives it. `keys.rs` takes single keys
//! for it in a terminal, and `lines.rs` takes whole lines through a pipe. Both show what `screen.rs`
//! draws. `saves.rs` writes every action to a file before it is shown.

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
mod resume;
mod saves;
mod screen;
#[cfg(unix)]
mod signals;
mod table;
mod terminal;

use std::process::ExitCode;

use anyhow::Result;

use flags::Flags;
use table::Table;

fn play(flags: Flags) -> Result<()> {
    let mut table = Table::new(flags)?;
    let played = if terminal::is_available() {
        course::run(&mut table, keys::Keys::new()?)
    } else {
        course::run(&mut table, lines::Lines::default())
    };
    table.leave().and(played)
}

fn main() -> ExitCode {
    cli::run(play)
}
