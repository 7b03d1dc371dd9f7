//! The one loop of the program, and its one way out.
//!
//! Keys or lines, ticks, signals and a terminal that has gone all arrive here as an `Input`.

use std::cell::LazyCell;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use crate::signals;
use crate::table::{Leaving, Table};

/// The longest wait between two looks at the clock, the signals and the terminal.
const TICK: Duration = Duration::from_millis(50);

/// A way to play: by single keys, or by whole lines.
pub trait Front {
    type Typed: Send + 'static;

    /// Blocks until something is typed. It runs on a thread of its own.
    fn read() -> io::Result<Self::Typed>;
    /// Makes one throw or move that needs no person, or else shows the game and asks to wait.
    fn advance(&mut self, table: &mut Table) -> Result<Wait>;
    /// Acts on what was typed. `Break` is the wish to leave.
    fn take(&mut self, table: &mut Table, typed: Self::Typed) -> ControlFlow<()>;
    /// Gives the terminal back as it was found. The next `advance` takes it again, and redraws.
    fn release(&mut self);
    /// Shows the last screen, which stays: the final board if the game is over.
    fn finish(&mut self, table: &Table) -> io::Result<()>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Wait {
    /// Go straight on, and leave what has been typed for later.
    No,
    /// Wait, at nobody's cost.
    Free,
    /// Wait for a person who can move, and whose clock runs.
    Charged,
}

enum Input<T> {
    Typed(T),
    Tick,
    Stop,
    /// A signal asks for the end, or the terminal has gone.
    End,
}

struct Inputs<F: Front> {
    /// Reading begins at the first wait, so a game that never waits leaves a script's input alone.
    typed: LazyCell<Receiver<io::Result<F::Typed>>>,
    terminals: [bool; 2],
}

/// Whether the input and the output are terminals. One that has closed no longer is.
fn terminals() -> [bool; 2] {
    [io::stdin().is_terminal(), io::stdout().is_terminal()]
}

impl<F: Front> Inputs<F> {
    fn new() -> Self {
        let typed: LazyCell<_> = LazyCell::new(|| {
            let (sender, typed) = mpsc::sync_channel(0);
            thread::spawn(move || while sender.send(F::read()).is_ok() {});
            typed
        });
        let terminals = terminals();
        Self { typed, terminals }
    }

    /// Crossterm does not report a terminal that has gone, so each tick asks.
    fn is_terminal_gone(&self) -> bool {
        terminals() != self.terminals
    }

    fn next(&self, wait: Wait) -> io::Result<Input<F::Typed>> {
        Ok(if signals::is_ending() || self.is_terminal_gone() {
            Input::End
        } else if signals::is_stopping() {
            Input::Stop
        } else if wait == Wait::No {
            Input::Tick
        } else {
            let typed = self.typed.recv_timeout(TICK).ok().transpose()?;
            typed.map_or(Input::Tick, Input::Typed)
        })
    }
}

/// Plays until the game is over, the people leave, or something ends it. Then it leaves the table.
pub fn run<F: Front>(mut table: Table, mut front: F) -> Result<()> {
    let inputs = Inputs::new();
    let played = panic::catch_unwind(AssertUnwindSafe(|| play(&mut table, &mut front, &inputs)));
    let played = played.unwrap_or_else(|_| Err(anyhow!("the program has a fault")));

    // A closed terminal can look like the end of the input, or like a failure to draw.
    let is_gone = inputs.is_terminal_gone();
    let is_cut_off = is_gone || signals::is_ending();
    // With nobody playing, a pipe that closes, as after `| head`, loses nobody's moves.
    let has_failed = played.is_err() && table.first_person().is_some();
    let stored = table.leave(if is_cut_off || has_failed {
        Leaving::Forced
    } else {
        Leaving::OnPurpose
    });

    front.release();
    let played = played.and_then(|()| Ok(front.finish(&table)?));
    let told = table.say_goodbye(stored);
    if is_gone {
        thread::sleep(TICK); // Its SIGHUP may still be on the way.
    }
    if is_cut_off { told } else { told.and(played) }
}

fn play<F: Front>(table: &mut Table, front: &mut F, inputs: &Inputs<F>) -> Result<()> {
    while table.game.outcome().is_none() {
        let wait = front.advance(table)?;
        let asked = Instant::now();
        let input = inputs.next(wait)?;
        if signals::was_continued() {
            front.release(); // The shell may have reset the terminal meanwhile.
        } else if wait == Wait::Charged {
            // A far longer wait than a tick means that the program or the machine was asleep.
            table.charge(asked.elapsed().min(4 * TICK));
        }
        match input {
            Input::Typed(typed) if table.game.outcome().is_none() => {
                if front.take(table, typed).is_break() {
                    break;
                }
            }
            Input::Typed(_) | Input::Tick => {}
            Input::Stop => {
                front.release();
                signals::stop();
            }
            Input::End => break,
        }
    }
    Ok(())
}
