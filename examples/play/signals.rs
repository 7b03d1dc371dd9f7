//! Giving the terminal back before a signal ends or stops the program. The game is saved already.

use std::time::Duration;
use std::{io, thread};

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGTTIN};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use crate::terminal::{Terminal, is_in_background};

/// Makes the signals wait for `handle`.
pub fn catch() -> io::Result<Signals> {
    // Reading in the background raises SIGTTIN. It is ignored, so that only `handle` stops the job.
    flag::register(SIGTTIN, Default::default())?;
    // After SIGCONT the terminal is set up again, since the shell may have reset it.
    Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])
}

/// For each signal that has come, restores the terminal and then takes the default action. In the
/// background, it stops the program until the shell hands over the terminal.
pub fn handle(signals: &mut Signals, terminal: &mut Option<Terminal>) -> io::Result<()> {
    loop {
        if is_in_background() {
            // The shell may have woken the job to kill it. Let that signal arrive before stopping.
            thread::sleep(Duration::from_millis(100));
        }
        let signal = match signals.pending().next() {
            Some(signal) => signal,
            None if is_in_background() => SIGTSTP,
            None => return Ok(()),
        };
        *terminal = None;
        low_level::emulate_default_handler(signal)?;
    }
}

/// Does what Ctrl-Z does outside raw mode: it also stops a script that started the game.
pub fn suspend(terminal: &mut Option<Terminal>) {
    *terminal = None;
    let _ = kill_current_process_group(Signal::TSTP);
}
