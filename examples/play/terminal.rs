//! The terminal itself: raw keys in, whole screens out, and its old state back on every way out.

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{env, panic};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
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
    Other,
}

/// Whether both keys and screens go through a terminal that can redraw.
pub fn is_available() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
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
    textwrap::wrap(text, size().0)
        .into_iter()
        .map(String::from)
        .collect()
}

/// The next key. It is `None` if none came in time, or if something else, such as a resize, did.
pub fn read(patience: Duration) -> io::Result<Option<Key>> {
    if !event::poll(patience)? {
        return Ok(None);
    }
    Ok(match event::read()? {
        Event::Paste(text) => Some(Key::Paste(text)),
        Event::Key(key) if !key.is_release() => {
            Some(match (key.code, key.modifiers == KeyModifiers::CONTROL) {
                (KeyCode::Char('c' | 'd'), true) => Key::Interrupt,
                // A line feed arrives as Ctrl-J, and some backspace keys as Ctrl-H.
                (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Key::Enter,
                (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => Key::Backspace,
                (KeyCode::Char(character), false) => Key::Char(character),
                (KeyCode::Esc, _) => Key::Escape,
                _ => Key::Other,
            })
        }
        _ => None,
    })
}

/// The terminal in raw mode and on a screen of its own, until this is dropped.
pub struct Terminal {
    /// The rows on the screen, and its size when they were drawn.
    shown: (Vec<String>, (usize, usize)),
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        // Restoring first lets a panic's message land on the screen that stays.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        #[cfg(unix)]
        restore_on_signals()?;

        let opened = Self {
            shown: Default::default(),
        };
        IS_OPEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::DisableLineWrap
        )?;
        // An old Windows console lacks this, and plays on without it.
        let _ = execute!(io::stdout(), event::EnableBracketedPaste);
        Ok(opened)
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
            queue!(
                out,
                cursor::MoveTo(0, number),
                Clear(ClearType::CurrentLine)
            )?;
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
    if IS_OPEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(io::stdout(), event::DisableBracketedPaste);
        let _ = execute!(
            io::stdout(),
            terminal::EnableLineWrap,
            cursor::Show,
            terminal::LeaveAlternateScreen
        );
        let _ = terminal::disable_raw_mode();
    }
}

/// A signal that ends the program still does, after the terminal is restored.
#[cfg(unix)]
fn restore_on_signals() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // Holding the output keeps the game from drawing again.
            let _output = io::stdout().lock();
            restore();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}
