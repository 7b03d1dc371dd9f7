//! Giving the terminal back before a signal ends or stops the program. The game is saved already.

use std::io;

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;
use signal_hook::{flag, low_level};

use crate::terminal::{self, Terminal};

/// Makes the signals wait for `handle`.
pub fn catch() -> io::Result<Signals> {
    // While there is no terminal to restore, these act at once. So a stopped job can be killed.
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        flag::register_conditional_default(signal, terminal::IS_RESTORED.clone())?;
    }
    // After SIGCONT the terminal is set up again, since the shell may have reset it.
    Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])
}

/// For each signal that has come, restores the terminal and then takes the default action.
pub fn handle(signals: &mut Signals, terminal: &mut Option<Terminal>) -> io::Result<()> {
    while let Some(signal) = signals.pending().next() {
        *terminal = None;
        low_level::emulate_default_handler(signal)?;
    }
    Ok(())
}

/// Does what Ctrl-Z does outside raw mode: it also stops a script that started the game.
pub fn suspend(terminal: &mut Option<Terminal>) {
    *terminal = None;
    let _ = kill_current_process_group(Signal::TSTP);
}
