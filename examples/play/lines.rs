//! Playing by whole lines, through a pipe or on a terminal that cannot redraw.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{mem, thread};

use anyhow::{Result, anyhow};
use pachisi::{Game, Move, Phase};

use crate::command::{Command, MAX_LINE};
use crate::screen::{self, Controls};
use crate::table::Table;
use crate::words;

/// A line that was read, or why not. `None` is the end of the input.
type Input = Option<Result<String>>;

/// Plays until the game is over or the people leave.
pub fn play(table: &mut Table) -> Result<()> {
    // Reading blocks, so a thread does it while the clock runs here.
    let (sender, lines) = mpsc::sync_channel::<Input>(0);
    thread::spawn(move || while sender.send(read_line().unwrap_or(None)).is_ok() {});
    let mut was_warned = false;
    while let Some(player) = table.game.player() {
        if !table.needs_person() {
            if let (Some(ply), None) = (table.act()?, table.first_person()) {
                print(&(words::ply(&ply) + "\n"))?;
            }
            continue;
        }
        show(table)?;
        let asked = Instant::now();
        let input = lines.recv_timeout(table.game.time_left(player).unwrap_or(Duration::MAX));
        table.charge(asked.elapsed());
        let command = match input {
            _ if table.game.outcome().is_some() => break,
            Err(RecvTimeoutError::Timeout) => continue,
            Ok(Some(line)) => line.and_then(|line| Command::parse(&line)).transpose(),
            Ok(None) | Err(RecvTimeoutError::Disconnected) => None,
        };
        let should_ask =
            !mem::take(&mut was_warned) && table.has_unsaved && io::stdin().is_terminal();
        match command {
            Some(command) => table.obey(command),
            None if should_ask => {
                table.news = vec!["Your moves are not saved. Type save, or quit again.".into()];
                was_warned = true;
            }
            None => return Ok(print("\n")?),
        }
    }
    Ok(show(table)?)
}

fn show(table: &Table) -> io::Result<()> {
    let rows = screen::draw(&table.game, &table.choices(), Controls::Lines)
        .lines(None)
        .join("\n");
    print(&format!(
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

fn print(text: &str) -> io::Result<()> {
    let mut out = io::stdout();
    out.write_all(text.as_bytes())?;
    out.flush()
}

fn read_line() -> io::Result<Input> {
    let mut stdin = io::stdin().lock();
    let mut line = Vec::new();
    stdin
        .by_ref()
        .take(MAX_LINE as u64 + 1)
        .read_until(b'\n', &mut line)?;
    Ok(match line.last() {
        None => None,
        Some(&last) if last != b'\n' && line.len() > MAX_LINE => {
            stdin.skip_until(b'\n')?;
            Some(Err(anyhow!("that line is too long")))
        }
        Some(_) => Some(Ok(String::from_utf8_lossy(&line).into())),
    })
}
