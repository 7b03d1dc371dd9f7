//! Playing by whole lines, through a pipe or on a terminal that cannot redraw.

use std::io::{self, BufRead, Read, Write};
use std::mem;

use anyhow::{Result, anyhow};
use pachisi::{Game, Move, Phase};

use crate::command::{Command, MAX_LINE};
use crate::course::{Frontend, Wait};
use crate::screen::{self, Controls};
use crate::table::Table;
use crate::words;

#[derive(Default)]
pub struct Lines {
    /// Whether the screen and the prompt for the next line have been printed.
    has_asked: bool,
}

impl Frontend for Lines {
    type Input = Result<Command>;

    /// The end of the input is `Quit`.
    fn read() -> io::Result<Self::Input> {
        let mut stdin = io::stdin().lock();
        let mut line = Vec::new();
        let mut limited = stdin.by_ref().take(MAX_LINE as u64 + 1);
        limited.read_until(b'\n', &mut line)?;
        Ok(match line.last() {
            None => Ok(Command::Quit),
            Some(&last) if last != b'\n' && line.len() > MAX_LINE => {
                stdin.skip_until(b'\n')?;
                Err(anyhow!("that line is too long"))
            }
            Some(_) => Command::parse(&String::from_utf8_lossy(&line)),
        })
    }

    fn advance(&mut self, table: &mut Table) -> Result<Wait> {
        if !table.needs_person() {
            if let (Some(ply), None) = (table.act()?, table.first_person()) {
                writeln!(io::stdout(), "{}", words::ply(&ply))?;
            }
            return Ok(Wait::No);
        }
        if !mem::replace(&mut self.has_asked, true) {
            show(table)?;
        }
        Ok(Wait::Charged)
    }

    fn interpret(&mut self, _: &Table, command: Self::Input) -> Option<Result<Command>> {
        self.has_asked = false;
        Some(command)
    }

    fn finish(self, table: &Table) -> io::Result<()> {
        match table.game.outcome() {
            Some(_) => show(table),
            None => writeln!(io::stdout()),
        }
    }
}

fn show(table: &Table) -> io::Result<()> {
    let rows = screen::draw(table, Controls::Lines).lines(None).join("\n");
    let mut out = io::stdout();
    write!(out, "\n{rows}\n{}\n{}", table.news(), prompt(&table.game))?;
    out.flush()
}

fn prompt(game: &Game) -> String {
    if let Some(stuck) = screen::stuck(game) {
        return format!("{stuck} Press Enter: ");
    }
    let instruction = match (game.phase(), &*game.legal_moves()) {
        (Phase::Over(outcome), _) => return words::outcome(game.players(), outcome) + "\n",
        (_, []) => "press Enter to throw",
        (_, [.., Move::Pass]) => "type a move's number, or s to skip",
        _ => "type a move's number",
    };
    screen::prompt(game, instruction) + ": "
}
