//! A game in the terminal.
//!
//! `table.rs` runs the game. `keys.rs` takes single keys for it in a terminal, and `lines.rs` takes
//! whole lines through a pipe. Both show what `screen.rs` draws.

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
mod files;
mod flags;
mod keys;
mod lines;
mod resume;
mod screen;
mod table;
mod terminal;

use std::process::ExitCode;

use anyhow::Result;

use flags::Flags;
use table::Table;

fn play(flags: Flags) -> Result<()> {
    let mut table = Table::new(flags)?;
    let played = if terminal::is_available() {
        keys::play(&mut table)
    } else {
        lines::play(&mut table)
    };
    table.leave().and(played)
}

fn main() -> ExitCode {
    cli::run(play)
}
