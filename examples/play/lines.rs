//! Playing by whole lines, through a pipe or on a terminal that cannot redraw.

use std::io::{self, BufRead, IsTerminal, Read};
use std::mem;
use std::ops::ControlFlow;

use anyhow::{Result, anyhow};
use pachisi::{Game, Move, Phase};

use crate::command::{Command, MAX_LINE};
use crate::course::{Front, Wait};
use crate::screen::{self, Controls};
use crate::table::Table;
use crate::{output, words};

#[derive(Default)]
pub struct Lines {
    /// Whether the screen and the prompt for the next line have been printed.
    has_asked: bool,
    /// Whether the person has just been warned against leaving.
    was_warned: bool,
}

impl Front for Lines {
    /// A line, or why it is refused. `None` is the end of the input.
    type Typed = Option<Result<String>>;

    fn read() -> io::Result<Self::Typed> {
        let mut stdin = io::stdin().lock();
        let mut line = Vec::new();
        let mut limited = stdin.by_ref().take(MAX_LINE as u64 + 1);
        limited.read_until(b'\n', &mut line)?;
        Ok(match line.last() {
            None => None,
            Some(&last) if last != b'\n' && line.len() > MAX_LINE => {
                stdin.skip_until(b'\n')?;
                Some(Err(anyhow!("that line is too long")))
            }
            Some(_) => Some(Ok(String::from_utf8_lossy(&line).into())),
        })
    }

    fn advance(&mut self, table: &mut Table) -> Result<Wait> {
        if !table.needs_person() {
            if let (Some(ply), None) = (table.act()?, table.first_person()) {
                print(words::ply(&ply) + "\n")?;
            }
            return Ok(Wait::No);
        }
        if !mem::replace(&mut self.has_asked, true) {
            show(table)?;
        }
        Ok(if self.was_warned {
            Wait::Free
        } else {
            Wait::Charged
        })
    }

    fn take(&mut self, table: &mut Table, line: Self::Typed) -> ControlFlow<()> {
        self.has_asked = false;
        let command = line.and_then(|line| line.and_then(|it| Command::parse(&it)).transpose());
        let should_ask =
            !mem::take(&mut self.was_warned) && table.has_unsaved && io::stdin().is_terminal();
        match command {
            Some(command) => table.obey(command),
            None if should_ask => {
                table.news = vec!["Your moves are not saved. Type save, or quit again.".into()];
                self.was_warned = true;
            }
            None => return ControlFlow::Break(()),
        }
        ControlFlow::Continue(())
    }

    fn release(&mut self) {
        self.has_asked = false;
    }

    fn finish(&mut self, table: &Table) -> io::Result<()> {
        match table.game.outcome() {
            Some(_) => show(table),
            None => print("\n".into()),
        }
    }
}

fn show(table: &Table) -> io::Result<()> {
    let rows = screen::draw(table, Controls::Lines).lines(None).join("\n");
    print(format!(
        "\n{rows}\n{}\n{}",
        table.news.join("\n"),
        prompt(&table.game)
    ))
}

fn prompt(game: &Game) -> String {
    let ask = match (game.phase(), &*game.legal_moves()) {
        (Phase::Over(outcome), _) => return words::outcome(game.players(), outcome) + "\n",
        (_, []) => "press Enter to throw",
        (_, [Move::Pass]) => "no piece can move; press Enter",
        (_, [.., Move::Pass]) => "type a move's number, or s to skip",
        _ => "type a move's number",
    };
    format!("{}, {ask}: ", words::name(game.position().turn()))
}

fn print(text: String) -> io::Result<()> {
    output::write(io::stdout(), text)
}
