//! A client: a copy of the game that follows the server's updates.

use std::sync::mpsc::Receiver;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use pachisi::{Cowries, Event, Game, Player};

use super::messages::{Request, Update, Wish};

/// Each `now` is by the client's own clock.
pub struct Client {
    pub inbox: Receiver<String>,
    pub game: Game,
    /// The shells to show with the latest throw, if they are known.
    pub cowries: Option<Cowries>,
    /// The number of the latest update, and when it came.
    seen: u64,
    seen_at: Duration,
    /// How long the clock had run by then without being charged.
    uncharged: Duration,
}

impl Client {
    /// Starts from the snapshot that a new connection begins with.
    pub fn new(now: Duration, inbox: Receiver<String>) -> Result<Self> {
        let Update::Snapshot {
            number,
            game,
            cowries,
            uncharged,
        } = serde_json::from_str(&inbox.recv()?)?
        else {
            bail!("a connection begins with a snapshot");
        };
        Ok(Self {
            inbox,
            game: *game,
            cowries,
            seen: number,
            seen_at: now,
            uncharged,
        })
    }

    pub fn request(&self, wish: Wish) -> Result<String> {
        let seen = self.seen;
        Ok(serde_json::to_string(&Request { seen, wish })?)
    }

    /// Follows the updates that have come, and returns the codes of any refusals. After an error,
    /// connect again.
    pub fn catch_up(&mut self, now: Duration) -> Result<Vec<String>> {
        let mut refusals = Vec::new();
        while let Ok(json) = self.inbox.try_recv() {
            match serde_json::from_str(&json)? {
                Update::Events { number, events } => {
                    ensure!(number == self.seen + 1, "an update was missed");
                    events.into_iter().try_for_each(|event| self.apply(event))?;
                    (self.seen, self.seen_at, self.uncharged) = (number, now, Duration::ZERO);
                }
                Update::Refused(code) => refusals.push(code),
                Update::Snapshot { .. } => bail!("a snapshot came twice"),
            }
        }
        Ok(refusals)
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

    /// The time to show. The game itself is charged only by the server's events.
    pub fn time_left(&self, now: Duration, player: Player) -> Option<Duration> {
        let is_running = self.game.player() == Some(player);
        let run = self.uncharged + now.saturating_sub(self.seen_at);
        let left = self.game.time_left(player)?;
        Some(if is_running {
            left.saturating_sub(run)
        } else {
            left
        })
    }
}
