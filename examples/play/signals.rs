//! Signals as flags, which the loop of `course.rs` reads. None ends or stops the program by itself.
//!
//! Only Unix has these signals. Elsewhere the flags stay unset.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

#[cfg(unix)]
use signal_hook::{consts::*, flag, low_level};

/// The number of a signal that asks the program to end, or 0.
static ENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static STOPPING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static CONTINUED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

pub fn catch() -> io::Result<()> {
    #[cfg(unix)]
    {
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            flag::register_usize(signal, ENDING.clone(), signal as usize)?;
        }
        // SIGTTIN comes from reading in the background. Uncaught, it would stop a job that the
        // shell has woken to kill, before the game is saved.
        for signal in [SIGTSTP, SIGTTIN] {
            flag::register(signal, STOPPING.clone())?;
        }
        flag::register(SIGCONT, CONTINUED.clone())?;
    }
    Ok(())
}

pub fn is_ending() -> bool {
    ENDING.load(SeqCst) != 0
}

/// Dies by the signal that asked for the end, if one did.
pub fn die_if_ending() {
    #[cfg(unix)]
    if is_ending() {
        let _ = low_level::emulate_default_handler(ENDING.load(SeqCst) as i32);
    }
}

pub fn is_stopping() -> bool {
    STOPPING.load(SeqCst)
}

pub fn ask_to_stop() {
    STOPPING.store(cfg!(unix), SeqCst);
}

/// Stops the program, and returns when it is continued.
pub fn stop() {
    #[cfg(unix)]
    {
        // The shell takes the terminal back only if a script that started this one stops too.
        if is_in_foreground() == Some(true) {
            let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
        }
        let _ = low_level::emulate_default_handler(SIGTSTP);
    }
    STOPPING.store(false, SeqCst);
    CONTINUED.store(false, SeqCst);
}

/// Whether the program has been continued since the last call, after a stop that it did not make.
pub fn was_continued() -> bool {
    CONTINUED.swap(false, SeqCst)
}

/// Whether this is the job that has the terminal, or `None` if there are no jobs on it.
pub fn is_in_foreground() -> Option<bool> {
    #[cfg(unix)]
    if let Ok(group) = rustix::termios::tcgetpgrp(io::stdin()) {
        return Some(group == rustix::process::getpgrp());
    }
    None
}
