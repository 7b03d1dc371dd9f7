//! A game in the terminal.
//!
//! `session.rs` holds the game, and `event_loop.rs` is the loop that drives it. `keys.rs` takes
//! single keys for it in a terminal, and `lines.rs` takes whole lines through a pipe. Both show
//! what `screen.rs` draws. `saves.rs` writes every action to a file before it is shown.

#[path = "../common/cli.rs"]
mod cli;
#[path = "../bot/computer.rs"]
mod computer;
#[path = "../common/describe.rs"]
mod describe;
#[path = "../common/escape.rs"]
mod escape;
#[path = "../common/load.rs"]
mod load;

mod board;
mod canvas;
mod command;
mod earlier;
mod event_loop;
mod files;
mod flags;
mod keys;
mod lines;
mod mode;
mod people;
mod quote;
mod resume;
mod saves;
mod screen;
mod session;
#[cfg(unix)]
mod signals;
mod terminal;

use std::process::ExitCode;

use anyhow::Result;

use flags::Flags;
use session::Session;

fn play(flags: Flags) -> Result<()> {
    let mut session = Session::new(flags)?;
    let played = if terminal::is_available() {
        event_loop::run(&mut session, keys::Keys::new()?)
    } else {
        event_loop::run(&mut session, lines::Lines::default())
    };
    session.leave().and(played)
}

fn main() -> ExitCode {
    cli::run(play)
}
