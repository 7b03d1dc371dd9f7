//! Writing that cannot keep a signal from ending or stopping the program.

use std::io::{self, ErrorKind, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::signals;

/// How long a write is waited for once the program has been asked to end.
const PATIENCE: Duration = Duration::from_millis(500);

/// A full pipe or a stalled terminal blocks a write for good, so a thread makes it.
pub fn write(mut out: impl Write + Send + 'static, text: impl Into<Vec<u8>>) -> io::Result<()> {
    let (bytes, (sender, result)) = (text.into(), mpsc::channel());
    thread::spawn(move || sender.send(out.write_all(&bytes).and_then(|()| out.flush())));
    loop {
        let is_last_wait = signals::is_ending();
        match result.recv_timeout(PATIENCE) {
            Ok(written) => return written,
            Err(RecvTimeoutError::Disconnected) => return Err(ErrorKind::Other.into()),
            Err(_) if is_last_wait => return Err(ErrorKind::TimedOut.into()),
            Err(_) if signals::is_stopping() && !signals::is_ending() => signals::stop(),
            Err(_) => {}
        }
    }
}
