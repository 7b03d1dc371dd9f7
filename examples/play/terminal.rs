//! The terminal itself: raw keys in, whole screens out, and its old state back afterwards.

use std::io::{self, IsTerminal, Write};
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, panic};

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use crate::canvas::Styling;
use crate::screen::{HEIGHT, WIDTH};

/// Whether the terminal is in the game's state, and so needs restoring.
static IS_OPEN: AtomicBool = AtomicBool::new(false);

pub enum Key {
    Char(char),
    /// Pasted text, which must not be taken for a run of keys.
    Paste(String),
    Enter,
    Backspace,
    Escape,
    /// Ctrl-C or Ctrl-D.
    Interrupt,
    /// Ctrl-Z.
    Suspend,
    /// Ctrl-L.
    Redraw,
    Other,
}

/// Whether both the input and the output are a terminal, and not a pipe or a file.
pub fn is_attached() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether both keys and screens go through a terminal that can redraw.
pub fn is_available() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    is_attached() && !is_dumb
}

pub fn styling() -> Styling {
    match env::var_os("NO_COLOR") {
        Some(value) if !value.is_empty() => Styling::NoColor,
        _ => Styling::Color,
    }
}

/// The columns and rows. A terminal that does not tell is taken to be large enough.
fn size() -> (usize, usize) {
    match terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => (columns.into(), rows.into()),
        _ => (WIDTH, HEIGHT),
    }
}

pub fn fits() -> bool {
    let (columns, rows) = size();
    columns >= WIDTH && rows >= HEIGHT
}

/// `text` as rows that fit the terminal.
pub fn wrap(text: &str) -> Vec<String> {
    textwrap::wrap(text, size().0).into_iter().map(String::from).collect()
}

/// Waits for the next key.
pub fn read() -> io::Result<Key> {
    loop {
        match event::read()? {
            Event::Paste(text) => return Ok(Key::Paste(text)),
            Event::Key(key) if !key.is_release() => return Ok(meaning(key)),
            _ => {}
        }
    }
}

fn meaning(key: KeyEvent) -> Key {
    const CONTROL: KeyModifiers = KeyModifiers::CONTROL;
    const NONE: KeyModifiers = KeyModifiers::NONE;
    let held = key.modifiers - KeyModifiers::SHIFT;
    // This is how Windows reports AltGr, with which many keyboards type a backslash.
    let is_alt_gr = cfg!(windows) && held == CONTROL | KeyModifiers::ALT;
    match (key.code, if is_alt_gr { NONE } else { held }) {
        (KeyCode::Char('c' | 'd'), CONTROL) => Key::Interrupt,
        (KeyCode::Char('z'), CONTROL) => Key::Suspend,
        (KeyCode::Char('l'), CONTROL) => Key::Redraw,
        // A line feed arrives as Ctrl-J, and some backspace keys as Ctrl-H.
        (KeyCode::Enter, NONE) | (KeyCode::Char('j'), CONTROL) => Key::Enter,
        (KeyCode::Backspace, NONE) | (KeyCode::Char('h'), CONTROL) => Key::Backspace,
        (KeyCode::Char(character), NONE) => Key::Char(character),
        (KeyCode::Esc, _) => Key::Escape,
        _ => Key::Other,
    }
}

/// The terminal in raw mode and on a screen of its own, until this is dropped.
pub struct Terminal {
    /// The rows on the screen, and its size when they were drawn.
    shown: (Vec<String>, (usize, usize)),
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        // Restoring first lets a panic's message land on the screen that stays.
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                restore();
                report(panic);
            }));
        });

        // It is made first, so that dropping it restores the terminal if a step below fails.
        let opened = Self { shown: Default::default() };
        IS_OPEN.store(true, Ordering::SeqCst);
        // After a restore in the background, crossterm takes raw mode to be on already.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), terminal::EnterAlternateScreen, terminal::DisableLineWrap)?;
        // An old Windows console lacks this, and plays on without it.
        let _ = execute!(io::stdout(), event::EnableBracketedPaste);
        Ok(opened)
    }

    /// Has the next `show` draw everything, whatever is on the screen.
    pub fn forget(&mut self) {
        self.shown = Default::default();
    }

    /// Draws `rows` unless they are on the screen already. The cursor ends after the last.
    pub fn show(&mut self, rows: Vec<String>, has_cursor: bool) -> io::Result<()> {
        let next = (rows, size());
        if next == self.shown {
            return Ok(());
        }
        // One write for the whole screen keeps it from flickering.
        let mut out: Vec<u8> = Vec::new();
        queue!(out, cursor::Hide)?;
        for (number, row) in (0..).zip(&next.0) {
            queue!(out, cursor::MoveTo(0, number), Clear(ClearType::CurrentLine))?;
            out.extend(row.as_bytes());
        }
        queue!(out, Clear(ClearType::FromCursorDown))?;
        if has_cursor {
            queue!(out, cursor::Show)?;
        }
        self.shown = next;
        io::stdout().write_all(&out)?;
        io::stdout().flush()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored, since the terminal may be gone.
fn restore() {
    if !IS_OPEN.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut out = io::stdout();
    let _ = execute!(out, event::DisableBracketedPaste);
    let _ = execute!(out, terminal::EnableLineWrap, cursor::Show, terminal::LeaveAlternateScreen);
    // In the background the modes are the shell's, and setting them would stop the program.
    if !is_in_background() {
        let _ = terminal::disable_raw_mode();
    }
}

pub fn is_in_background() -> bool {
    #[cfg(unix)]
    if let Ok(foreground) = rustix::termios::tcgetpgrp(io::stdin()) {
        return foreground != rustix::process::getpgrp();
    }
    false
}
