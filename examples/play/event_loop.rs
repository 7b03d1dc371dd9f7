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
    /// Shows the last screen, which stays: the final board if the game is over. If a line is open,
    /// this reads and discards the rest of it, which the shell would otherwise run.
    fn finish(self, session: &mut Session, receive: Receive<Self::Input>) -> Result<()>;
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

/// Returns the next input, or `None` if a tick passes without one.
pub type Receive<'a, I> = &'a dyn Fn() -> io::Result<Option<I>>;

/// Plays until the game is over or the people quit.
pub fn run<F: Frontend>(session: &mut Session, mut frontend: F) -> Result<()> {
    // Reading begins at the first wait, so a game that never waits leaves a script's input alone.
    let inputs = LazyCell::new(|| {
        let (sender, inputs) = mpsc::sync_channel(0);
        thread::spawn(move || while sender.send(F::read()).is_ok() {});
        inputs
    });
    let receive = || inputs.recv_timeout(TICK).ok().transpose();
    // A failure to save a timeout is returned only after `finish`, since a line may be open.
    let mut timeout_saved = Ok(());
    while session.goes_on() {
        let wait = frontend.advance(session)?;
        if wait == Wait::No {
            continue;
        }
        let started = Instant::now();
        let input = receive()?;
        let waited = started.elapsed();
        // A wait far longer than a tick means that the program was stopped or the machine asleep.
        if wait == Wait::Charged && waited < 4 * TICK {
            timeout_saved = session.charge(waited);
        }
        // Input that comes with the timeout is not obeyed, but it may open or close a line.
        match input.and_then(|input| frontend.interpret(session, input)) {
            Some(command) if session.goes_on() => session.obey(command)?,
            _ => {}
        }
    }
    let finished = frontend.finish(session, &receive);
    timeout_saved.and(finished)
}
