//! An example on a pseudo-terminal, whose screen a terminal emulator keeps.

use std::fmt::Write as _;
use std::io::{Read, Write};
use std::process::{Child, ExitStatus};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty, open};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::termios::{LocalModes, tcgetattr};
use tempfile::TempDir;

/// Only a program that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Session {
    /// The working folder.
    pub folder: TempDir,
    pub child: Child,
    pty: Arc<Pty>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    started: Instant,
    /// The time for which nobody is to be charged.
    pub idled: Duration,
}

impl Session {
    /// `command` is an example's name and its flags.
    pub fn run(command: &str) -> Self {
        Self::run_in(tempfile::tempdir().unwrap(), command, "")
    }

    pub fn run_in(folder: TempDir, command: &str, no_color: &str) -> Self {
        let mut words = command.split_whitespace();
        let command = Command::new(&crate::PROGRAMS[words.next().unwrap()]).args(words);
        Self::spawn(folder, command.env("NO_COLOR", no_color))
    }

    /// A script with job control, in which `$0` is the path of `play`.
    #[cfg(target_os = "linux")]
    pub fn script(folder: TempDir, script: &str) -> Self {
        let command = Command::new("bash").args(["-mc", script]);
        Self::spawn(folder, command.arg(&crate::PROGRAMS["play"]))
    }

    fn spawn(folder: TempDir, command: Command) -> Self {
        let (pty, pts) = open().unwrap();
        pty.resize(Size::new(24, 80)).unwrap();
        let command = command.env("TERM", "xterm-256color").current_dir(&folder);
        let started = Instant::now();
        let child = command.spawn(pts).unwrap();
        let pty = Arc::new(pty);
        let (sender, output) = mpsc::channel();
        let reader = Arc::downgrade(&pty);
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            // It lets go of the terminal now and then, so that a test can close it.
            while let Some(pty) = reader.upgrade() {
                let moment = Duration::from_millis(20).try_into().unwrap();
                if poll(&mut [PollFd::new(&*pty, PollFlags::IN)], Some(&moment)) != Ok(1) {
                    continue;
                }
                let Ok(count @ 1..) = (&*pty).read(&mut bytes) else {
                    break;
                };
                // Each screen ends with a code whose last byte is `J`. Splitting there lets a test
                // see every screen, even when a busy machine delivers several at once.
                for part in bytes[..count].split_inclusive(|&byte| byte == b'J') {
                    let _ = sender.send(part.to_vec());
                }
            }
        });
        let emulator = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Self { folder, child, pty, output, emulator, started, idled: Duration::ZERO }
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        (&*self.pty).write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&mut self, rows: u16, columns: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.pty.resize(Size::new(rows, columns)).unwrap();
        self
    }

    /// Closes the terminal, as closing its window does.
    #[cfg(target_os = "linux")]
    pub fn hang_up(&mut self) {
        self.pty = Arc::new(open().unwrap().0);
    }

    /// Lets a second pass, for which nobody is to be charged.
    pub fn idle(&mut self) {
        std::thread::sleep(Duration::from_secs(1));
        self.idled += Duration::from_secs(1);
    }

    /// Checks that the game in the file has used some time, but no more than has passed apart from
    /// `idled`. A slow machine cannot make this fail.
    #[track_caller]
    pub fn has_charged_no_idle_time(&self, file: &str) {
        let game = crate::game_in(self.folder.path().join(file));
        let limit = game.time_control().per_game().unwrap();
        let used = |player| limit - game.game_time_left(player).unwrap();
        let used: Duration = game.players().iter().map(used).sum();
        let passed = self.started.elapsed() - self.idled;
        assert!(!used.is_zero() && used <= passed, "{used:?} of {passed:?}");
    }

    /// Writes over the screen, as another program might.
    pub fn scribble(&mut self) {
        self.emulator.process(b"\x1b[2Jscribbles");
    }

    /// Checks that the terminal is as a shell expects it.
    #[track_caller]
    pub fn is_restored(&self) {
        let screen = self.screen();
        assert!(!(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste()));
        let modes = tcgetattr(&*self.pty).unwrap().local_modes;
        assert!(modes.contains(LocalModes::ECHO | LocalModes::ICANON | LocalModes::ISIG));
    }

    /// Waits until the screen shows `text`, and returns all that it shows.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> String {
        loop {
            let shown = self.screen().contents();
            if shown.contains(text) {
                return shown;
            }
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(error) => panic!("{error} before {text:?} was on the screen:\n{shown}"),
            }
        }
    }

    /// Waits for the program's end, and checks that it has left the terminal as it found it.
    #[track_caller]
    pub fn ends(&mut self) -> ExitStatus {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.emulator.process(&bytes);
        }
        self.is_restored();
        self.child.wait().unwrap()
    }

    /// The screen as an SVG picture, in which a character is 9 by 18 pixels.
    pub fn picture(&self) -> String {
        let mut svg = String::from(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"740\" height=\"452\" viewBox=\"-10 -10 740 452\" \
             font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"15\">\n\
             <rect x=\"-10\" y=\"-10\" width=\"740\" height=\"452\" rx=\"8\" fill=\"#1c1c1c\"/>\n",
        );
        for row in 0..24 {
            let cells: Vec<_> = (0..80)
                .map(|column| (9 * column, self.screen().cell(row, column).unwrap()))
                .collect();
            let style =
                |cell: &vt100::Cell| (cell.fgcolor(), cell.bgcolor(), cell.bold(), cell.dim());
            for run in cells.chunk_by(|a, b| style(a.1) == style(b.1)) {
                let (x, first) = run[0];
                let y = 18 * row;
                if let Some(ground) = paint(first.bgcolor()) {
                    let width = 9 * run.len();
                    writeln!(
                        svg,
                        r#"<rect x="{x}" y="{y}" width="{width}" height="18" fill="{ground}"/>"#
                    )
                    .unwrap();
                }
                let text: String = run.iter().map(|(_, cell)| cell.contents()).collect();
                let text = text.trim_end();
                let plain = if first.dim() { "#909090" } else { "#e4e4e4" };
                let ink = paint(first.fgcolor()).unwrap_or(plain.into());
                let weight = if first.bold() { " font-weight=\"bold\"" } else { "" };
                if !text.is_empty() {
                    let y = y + 14;
                    let width = 9 * text.len();
                    let text = text.replace('<', "&lt;");
                    let place =
                        format!(r#"x="{x}" y="{y}" textLength="{width}" xml:space="preserve""#);
                    writeln!(svg, r#"<text {place} fill="{ink}"{weight}>{text}</text>"#).unwrap();
                }
            }
        }
        svg + "</svg>\n"
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// One of a terminal's 256 colors: from 16 a cube of 6 by 6 by 6, and from 232 grays.
fn paint(color: vt100::Color) -> Option<String> {
    let level = |digit: u8| if digit == 0 { 0 } else { 55 + 40 * digit };
    let [red, green, blue] = match color {
        vt100::Color::Idx(gray @ 232..) => [8 + 10 * (gray - 232); 3],
        vt100::Color::Idx(index @ 16..) => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
        _ => return None,
    };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}
