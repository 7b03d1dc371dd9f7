//! A client: a copy of the game that follows the server's updates.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use pachisi::{Cowries, Event, Game};

use super::messages::{Request, Status, Update, Wish};

/// Each `now` is by the client's own clock.
pub struct Client {
    pub inbox: Receiver<String>,
    pub game: Game,
    /// The shells to show with the latest throw, if they are known.
    pub cowries: Option<Cowries>,
    /// The latest status, and when it came.
    pub status: Status,
    status_at: Duration,
}

impl Client {
    /// Starts from the snapshot that a new connection begins with.
    pub fn new(now: Duration, inbox: Receiver<String>) -> Result<Self> {
        let Update::Snapshot {
            game,
            cowries,
            status,
        } = serde_json::from_str(&inbox.recv()?)?
        else {
            bail!("a connection begins with a snapshot");
        };
        Ok(Self {
            inbox,
            game: *game,
            cowries,
            status,
            status_at: now,
        })
    }

    pub fn request(&self, wish: Wish) -> Result<String> {
        Ok(serde_json::to_string(&Request {
            seen: self.status.number,
            takeback: self.status.takeback,
            wish,
        })?)
    }

    /// Follows the updates that have come, and returns the codes of any refusals. After an error,
    /// such as a closed connection, connect again.
    pub fn catch_up(&mut self, now: Duration) -> Result<Vec<String>> {
        let mut refusals = Vec::new();
        loop {
            let json = match self.inbox.try_recv() {
                Err(TryRecvError::Empty) => return Ok(refusals),
                received => received?,
            };
            match serde_json::from_str(&json)? {
                Update::Change { events, status } => {
                    let next = self.status.number + u64::from(!events.is_empty());
                    ensure!(status.number == next, "an update was missed");
                    events.into_iter().try_for_each(|event| self.apply(event))?;
                    (self.status, self.status_at) = (status, now);
                }
                Update::Refused(code) => refusals.push(code),
                Update::Snapshot { .. } => bail!("a snapshot came twice"),
            }
        }
    }

    fn apply(&mut self, event: Event) -> Result<()> {
        self.game.apply(event)?;
        match event {
            Event::Throw(cowries) => self.cowries = Some(cowries),
            Event::Supply(_) | Event::Undo => self.cowries = None,
            _ => {}
        }
        Ok(())
    }

    /// The time until the computer moves. The game itself is charged only by the server's events.
    pub fn countdown(&self, now: Duration) -> Option<Duration> {
        let passed = now.saturating_sub(self.status_at);
        Some(self.status.to_deadline?.saturating_sub(passed))
    }
}
