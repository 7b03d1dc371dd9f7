//! Playing by whole lines, through a pipe or on a terminal that cannot redraw.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::mem;

use anyhow::{Result, anyhow};
use pachisi::{Game, Move, Phase};

use crate::command::{Command, MAX_LINE};
use crate::describe;
use crate::event_loop::{Frontend, Receive, Wait};
use crate::screen::{self, Controls};
use crate::session::Session;

#[derive(Default)]
pub struct Lines {
    /// Whether the screen and the prompt for the next line have been printed.
    has_asked: bool,
}

impl Frontend for Lines {
    type Input = Result<Command>;

    /// The end of the input is `Quit`.
    fn read() -> io::Result<Self::Input> {
        Ok(match read_line()? {
            Some(line) => line.and_then(|line| Command::parse(&line)),
            None => Ok(Command::Quit),
        })
    }

    fn advance(&mut self, session: &mut Session) -> Result<Wait> {
        if !session.needs_person() {
            let played = session.act()?;
            // With nobody to show the board to, each move is printed instead.
            if let (Some(ply), None) = (played, session.first_person()) {
                writeln!(io::stdout(), "{}", describe::ply(&ply))?;
            }
            return Ok(Wait::No);
        }
        if !mem::replace(&mut self.has_asked, true) {
            show(session)?;
        }
        Ok(Wait::Charged)
    }

    fn interpret(&mut self, _: &mut Session, command: Self::Input) -> Option<Result<Command>> {
        self.has_asked = false;
        Some(command)
    }

    fn finish(self, session: &mut Session, receive: Receive<Self::Input>) -> Result<()> {
        let mut out = io::stdout();
        if session.game.outcome().is_none() {
            return Ok(writeln!(out)?);
        }
        show(session)?;
        // A terminal hands over nothing before Enter, so any unanswered prompt may be half typed.
        if self.has_asked && io::stdin().is_terminal() {
            write!(out, "Press Enter to leave: ")?;
            out.flush()?;
            while receive()?.is_none() {}
        }
        Ok(())
    }
}

/// Returns the next line or why it is refused, or `None` at the end of the input.
pub fn read_line() -> io::Result<Option<Result<String>>> {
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
        Some(_) => Some(Ok(String::from_utf8_lossy(&line).into_owned())),
    })
}

fn show(session: &Session) -> io::Result<()> {
    let rows = screen::draw(session, Controls::Lines).lines(None).join("\n");
    let mut out = io::stdout();
    write!(out, "\n{rows}\n{}\n{}", session.news(), prompt(&session.game))?;
    out.flush()
}

fn prompt(game: &Game) -> String {
    if let Some(stuck) = screen::stuck(game) {
        return format!("{stuck} Press Enter: ");
    }
    let instruction = match (game.phase(), &*game.legal_moves()) {
        (Phase::Over(outcome), _) => return describe::outcome(game.players(), outcome) + "\n",
        (_, []) => "press Enter to throw",
        (_, [.., Move::Pass]) => "type a move's number, or s to skip",
        _ => "type a move's number",
    };
    screen::prompt(game, instruction) + ": "
}
