//! The server: the one game that has dice, its clock, and the answer to each request.
//!
//! `judge` turns a request into events and changes nothing. `commit` alone changes the game.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use anyhow::Result;
use pachisi::{Event, Game, GameError, Player};

use super::log::{Log, State};
use super::messages::{Action, MAX_REQUEST, Refusal, Request, Snapshot, Status, Update};

/// If the log cannot be written, the call fails and the server acts as after a crash: the game is
/// as it was, every connection has ended, and the clock is stopped until `start_clock`.
pub struct Server {
    game: Game,
    increment: Duration,
    /// The tests read the log through this field, and make it fail.
    pub(super) log: Log,
    clients: BTreeMap<Player, Sender<String>>,
    read_time: Box<dyn Fn() -> Duration + Send + Sync>,
    /// Where the next charge starts: when the clock started or the latest change was sent. It is
    /// `None` while the clock is stopped.
    charged: Option<Duration>,
}

impl Server {
    /// Starts `game`, in which each move earns `increment`. If the log holds a game already, that
    /// goes on instead, with its own players, time control and increment.
    ///
    /// `read_time` returns the time since some fixed moment. With an `Instant` named `start`, pass
    /// `move || start.elapsed()`.
    pub fn open(
        path: &Path,
        game: Game,
        increment: Duration,
        read_time: impl Fn() -> Duration + Send + Sync + 'static,
    ) -> Result<Self> {
        let (log, State { game, increment }) = Log::open(path, State { game, increment })?;
        let read_time = Box::new(read_time);
        Ok(Self { game, increment, log, clients: BTreeMap::new(), read_time, charged: None })
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns the seat's updates, in JSON. This ends any earlier connection to that seat.
    pub fn connect(&mut self, seat: Player) -> Result<Receiver<String>, Refusal> {
        self.check_seat(seat)?;
        let (sender, inbox) = channel();
        self.clients.insert(seat, sender);
        self.send(seat, &self.snapshot((self.read_time)()));
        Ok(inbox)
    }

    /// Starts the clock unless it runs already. Call this when all players are connected at once,
    /// or when you will wait no longer: in a new game, after a restart and after an error.
    pub fn start_clock(&mut self) {
        if self.charged.is_none() {
            let now = (self.read_time)();
            self.charged = Some(now);
            self.send_to_all(&self.snapshot(now));
        }
    }

    /// When the player on turn runs out of time, by `read_time`. Set a timer to call `wake` then.
    pub fn deadline(&self) -> Option<Duration> {
        let time_left = self.game.time_left(self.game.player()?)?;
        self.charged?.checked_add(time_left)
    }

    /// Ends the game if the deadline has passed.
    pub fn wake(&mut self) -> Result<()> {
        self.end_if_late((self.read_time)())
    }

    /// Carries out a request, or else returns the refusal and sends its code to the seat.
    ///
    /// Any time that the request has spent in a queue is charged to the player on turn.
    pub fn receive(&mut self, seat: Player, json: &str) -> Result<Option<Refusal>> {
        // One reading serves the deadline and the charge. A second could be past the deadline, and
        // the game would then refuse an action that was judged to be in time.
        let now = (self.read_time)();
        self.end_if_late(now)?; // The timer may be late.
        match self.judge(seat, json) {
            Ok(events) => {
                self.commit(now, events)?;
                Ok(None)
            }
            Err(refusal) => {
                self.send(seat, &Update::Refused(refusal.code().into()));
                Ok(Some(refusal))
            }
        }
    }

    fn end_if_late(&mut self, now: Duration) -> Result<()> {
        if self.deadline().is_some_and(|deadline| now >= deadline) {
            self.commit(now, Vec::new())?;
        }
        Ok(())
    }

    /// Returns the events that a request leads to, having tried it on a copy of the game.
    fn judge(&self, seat: Player, json: &str) -> Result<Vec<Event>, Refusal> {
        self.check_seat(seat)?;
        if json.len() > MAX_REQUEST {
            return Err(Refusal::TooLong);
        }
        let request: Request = serde_json::from_str(json).map_err(|_| Refusal::Malformed)?;
        let mut trial = self.game.clone();
        match request.action {
            Action::Throw => {
                self.check_turn(seat, request.seen)?;
                trial.throw()?;
                Ok(Vec::from_iter(trial.cowries().map(Event::Throw)))
            }
            Action::Play(mv) => {
                self.check_turn(seat, request.seen)?;
                trial.play(mv)?;
                let mut events = vec![Event::Play(mv)];
                // A game that is over refuses a refund.
                if trial.outcome().is_none() {
                    events.push(Event::Refund { player: seat, time: self.increment });
                }
                Ok(events)
            }
            // Anyone may resign, whatever they have seen.
            Action::Resign => {
                trial.resign(seat)?;
                Ok(vec![Event::Resign(seat)])
            }
        }
    }

    fn check_seat(&self, seat: Player) -> Result<(), Refusal> {
        if seat.index() < self.game.players().count() { Ok(()) } else { Err(Refusal::NoSuchSeat) }
    }

    fn check_turn(&self, seat: Player, seen: u64) -> Result<(), Refusal> {
        if let Some(outcome) = self.game.outcome() {
            Err(Refusal::Game(GameError::Over(outcome)))
        } else if seen != self.log.changes() {
            Err(Refusal::Stale)
        } else if self.game.player() != Some(seat) {
            Err(Refusal::NotYourTurn)
        } else {
            Ok(())
        }
    }

    /// Makes one change: the time that has passed up to `until`, then `events`. The log has it
    /// before the game does, and the game before any client.
    ///
    /// The tests call this to follow the guide's recipes.
    pub(super) fn commit(&mut self, until: Duration, mut events: Vec<Event>) -> Result<()> {
        if let Some(charged) = self.charged {
            events.insert(0, Event::Elapse(until.saturating_sub(charged)));
        }
        // Applying them to a copy keeps an event that the game refuses out of the log.
        let mut next = self.game.clone();
        for &event in &events {
            next.apply(event)?;
        }
        if let Err(error) = self.log.append(&events) {
            // Nobody can move while the log fails, so nobody may lose time.
            self.clients.clear();
            self.charged = None;
            return Err(error);
        }
        self.game = next;
        // Nobody can answer a change before it is sent, so the time since `until` is free.
        let now = (self.read_time)();
        self.charged = self.charged.and(Some(now));
        self.send_to_all(&Update::Change { events, status: self.status(now) });
        Ok(())
    }

    fn snapshot(&self, now: Duration) -> Update {
        Update::Snapshot(Box::new(Snapshot {
            game: self.game.without_dice(),
            cowries: self.game.cowries(),
            status: self.status(now),
        }))
    }

    fn status(&self, now: Duration) -> Status {
        Status {
            number: self.log.changes(),
            time_left: self.deadline().map(|deadline| deadline.saturating_sub(now)),
        }
    }

    fn send(&self, seat: Player, update: &Update) {
        if let Some(client) = self.clients.get(&seat) {
            let json = serde_json::to_string(update).expect("an update always serializes");
            // A client that has gone gets a snapshot when it comes back.
            let _ = client.send(json);
        }
    }

    fn send_to_all(&self, update: &Update) {
        for &seat in self.clients.keys() {
            self.send(seat, update);
        }
    }
}
