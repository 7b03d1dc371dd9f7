//! Which colors people play. A save does not record that, so a resumed game may have to ask.

use std::io::{self, Write};

use anyhow::{Result, bail};
use pachisi::{Color, Game};

use crate::flags::{self, Flags, People};
use crate::{lines, terminal};

const DEFAULT: Color = Color::Yellow;

/// The colors of `--people`. Without that flag, a person at a terminal is asked before a saved game
/// goes on, since after a wrong guess the computer would move for them.
pub fn choose(flags: &Flags, game: &Game) -> Result<People> {
    let goes_on_from_save = flags.resume.is_some() && game.outcome().is_none();
    match &flags.people {
        Some(people) => Ok(people.clone()),
        None if goes_on_from_save && terminal::is_attached() => ask(),
        None => Ok(vec![DEFAULT]),
    }
}

/// The terminal is still as the shell left it, so Ctrl-C ends the program here.
fn ask() -> Result<People> {
    let mut out = io::stdout();
    writeln!(out, "Which colors do people play? The computer plays the rest.")?;
    loop {
        write!(out, "Type colors joined by commas, all or none, or just Enter for {DEFAULT}: ")?;
        out.flush()?;
        let Some(line) = lines::read_line()? else {
            writeln!(out)?;
            bail!("no colors were given, so nothing was played or written");
        };
        match line.and_then(|line| parse_answer(&line)) {
            Ok(people) => return Ok(people),
            Err(error) => writeln!(out, "Not understood: {error:#}.")?,
        }
    }
}

fn parse_answer(line: &str) -> Result<People> {
    if line.trim().is_empty() { Ok(vec![DEFAULT]) } else { flags::people(line) }
}
