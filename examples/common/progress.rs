//! Showing how far a long run has come.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crossterm::terminal::{Clear, ClearType};

/// Reports on standard error about once a second, so a short run shows nothing. On a terminal each
/// report overwrites the one before.
pub struct Progress {
    total: u64,
    unit: &'static str,
    /// How many are done, and when that was last reported.
    state: Mutex<(u64, Instant)>,
}

impl Progress {
    pub fn new(total: u64, unit: &'static str) -> Self {
        let state = Mutex::new((0, Instant::now()));
        Self { total, unit, state }
    }

    pub fn add(&self, count: u64) {
        let (done, reported) = &mut *self.state.lock().expect("no report panics");
        *done += count;
        if reported.elapsed() >= Duration::from_secs(1) {
            *reported = Instant::now();
            let ending = if io::stderr().is_terminal() {
                '\r'
            } else {
                '\n'
            };
            // A report that cannot be written is no reason to stop the run.
            let _ = write!(
                io::stderr(),
                "{done} of {} {}{ending}",
                self.total,
                self.unit
            );
        }
    }

    /// Clears the report from a terminal, so that a result can take its line.
    pub fn erase(&self) {
        if io::stderr().is_terminal() {
            let _ = crossterm::execute!(io::stderr(), Clear(ClearType::UntilNewLine));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.erase();
    }
}
