//! A client: a copy of the game that follows the server's updates.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use pachisi::Event;

use super::messages::{Action, Request, Snapshot, Status, Update};

/// Each `now` is by the client's own clock.
pub struct Client {
    pub inbox: Receiver<String>,
    /// The latest snapshot, with every change since then applied.
    pub view: Snapshot,
    /// When the view's status came.
    updated_at: Duration,
}

impl Client {
    /// Starts from the snapshot that a new connection begins with.
    pub fn new(now: Duration, inbox: Receiver<String>) -> Result<Self> {
        let Update::Snapshot(snapshot) = serde_json::from_str(&inbox.recv()?)? else {
            bail!("a connection begins with a snapshot");
        };
        Ok(Self { inbox, view: *snapshot, updated_at: now })
    }

    pub fn request(&self, action: Action) -> Result<String> {
        let seen = self.view.status.number;
        Ok(serde_json::to_string(&Request { seen, action })?)
    }

    /// Follows the updates that have come, and returns the codes of any refusals. After an error,
    /// such as a closed connection, connect again.
    pub fn catch_up(&mut self, now: Duration) -> Result<Vec<String>> {
        let mut refusals = Vec::new();
        loop {
            let json = match self.inbox.try_recv() {
                Ok(json) => json,
                Err(TryRecvError::Empty) => return Ok(refusals),
                Err(closed) => return Err(closed.into()),
            };
            match serde_json::from_str(&json)? {
                Update::Snapshot(snapshot) => {
                    self.view = *snapshot;
                    self.updated_at = now;
                }
                Update::Change { events, status } => {
                    self.apply(events, status)?;
                    self.updated_at = now;
                }
                Update::Refused(code) => refusals.push(code),
            }
        }
    }

    fn apply(&mut self, events: Vec<Event>, status: Status) -> Result<()> {
        ensure!(status.number == self.view.status.number + 1, "an update was missed");
        for event in events {
            self.view.game.apply(event)?;
            if let Event::Throw(cowries) = event {
                self.view.cowries = Some(cowries);
            }
        }
        self.view.status = status;
        Ok(())
    }

    /// The time until the player on turn loses. Only the server's events charge the game itself.
    pub fn countdown(&self, now: Duration) -> Option<Duration> {
        let passed = now.saturating_sub(self.updated_at);
        Some(self.view.status.time_left?.saturating_sub(passed))
    }
}
