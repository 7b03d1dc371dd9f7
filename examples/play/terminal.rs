//! Lines in and screens out, for a terminal or a pipe.
//!
//! The terminal stays in its normal mode, so there is nothing to restore after Ctrl-C.

use std::env;
use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// The longest line that is read, in bytes.
const MAX_LINE: usize = 1024;

pub enum Input {
    Line(String),
    TooLong,
    End,
}

pub struct Terminal {
    lines: Receiver<Input>,
    /// Whether the output takes cursor movements.
    can_redraw: bool,
    pub has_color: bool,
}

impl Terminal {
    pub fn open() -> Self {
        // Reading blocks, so a thread does it while the clock runs here.
        let (sender, lines) = mpsc::sync_channel(0);
        thread::spawn(move || while sender.send(read_line().unwrap_or(Input::End)).is_ok() {});
        let can_redraw =
            io::stdout().is_terminal() && env::var_os("TERM").is_none_or(|term| term != "dumb");
        let has_color = can_redraw && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        Self {
            lines,
            can_redraw,
            has_color,
        }
    }

    /// `None` if nothing came in time.
    pub fn read(&self, patience: Duration) -> Option<Input> {
        match self.lines.recv_timeout(patience) {
            Ok(input) => Some(input),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Input::End),
        }
    }

    /// Shows a new screen, and leaves the cursor at its end.
    pub fn show(&self, screen: &str) -> io::Result<()> {
        let clear = if self.can_redraw {
            "\x1b[H\x1b[2J"
        } else {
            "\n"
        };
        print(&format!("{clear}{screen}"))
    }

    /// Rewrites the screen's first line, without disturbing what the person is typing.
    pub fn update_first_line(&self, line: &str) -> io::Result<()> {
        if self.can_redraw {
            print(&format!("\x1b7\x1b[H{line}\x1b[K\x1b8"))?;
        }
        Ok(())
    }
}

pub fn print(text: &str) -> io::Result<()> {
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
        None => Input::End,
        Some(&last) if last != b'\n' && line.len() > MAX_LINE => {
            stdin.skip_until(b'\n')?;
            Input::TooLong
        }
        Some(_) => Input::Line(String::from_utf8_lossy(&line).into()),
    })
}
