//! The event loop: show the game, wait for input, charge the clock, and carry out the command.

use std::cell::LazyCell;
use std::io;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::command::Command;
use crate::session::Session;

/// The longest wait for input before the screen and the clock are brought up to date.
const TICK: Duration = Duration::from_millis(50);

/// A way to play: by single keys, or by whole lines.
pub trait Frontend {
    type Input: Send + 'static;

    /// Blocks until something is typed. It runs on a thread of its own.
    fn read() -> io::Result<Self::Input>;
    /// Makes one throw or move that needs no person, or else shows the game and asks to wait.
    fn advance(&mut self, session: &mut Session) -> Result<Wait>;
    /// Returns the command that the input completes, or why it is invalid. It is `None` for input
    /// that only concerns the screen.
    fn interpret(&mut self, session: &mut Session, input: Self::Input) -> Option<Result<Command>>;
    /// Shows the last screen, which stays: the final board if the game is over.
    fn finish(self, session: &Session) -> io::Result<()>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    /// Go straight on, and leave what has been typed for later.
    No,
    /// Wait with the clock stopped.
    Free,
    /// Wait for a person who can move, and whose clock runs.
    Charged,
}

/// Plays until the game is over or the people quit.
pub fn run<F: Frontend>(session: &mut Session, mut frontend: F) -> Result<()> {
    // Reading begins at the first wait, so a game that never waits leaves a script's input alone.
    let inputs = LazyCell::new(|| {
        let (sender, inputs) = mpsc::sync_channel(0);
        thread::spawn(move || while sender.send(F::read()).is_ok() {});
        inputs
    });
    while session.goes_on() {
        let wait = frontend.advance(session)?;
        if wait == Wait::No {
            continue;
        }
        let started = Instant::now();
        let input = inputs.recv_timeout(TICK).ok().transpose()?;
        let waited = started.elapsed();
        // A wait far longer than a tick means that the program was stopped or the machine asleep.
        if wait == Wait::Charged && waited < 4 * TICK {
            session.charge(waited)?;
        }
        if !session.goes_on() {
            break;
        }
        if let Some(command) = input.and_then(|input| frontend.interpret(session, input)) {
            session.obey(command)?;
        }
    }
    Ok(frontend.finish(session)?)
}
