//! The server: the one game that has dice, its clock, and the answer to each request.

use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use anyhow::{Context, Result};
use pachisi::{Event, Game, GameError, Phase, Player, Players, Ply, Policy, TimeControl};

use super::log::{Entry, Log};
use super::messages::{Request, Status, Takeback, Update, Wish};

/// How long a move may take, whatever the limits, before the computer makes it.
const PATIENCE: Duration = Duration::from_secs(25);
/// The part of a player's time that is never charged, since using up the last of it loses the game.
const RESERVE: Duration = Duration::from_millis(1);

/// Each `now` is the time since some fixed moment. It may be a little older than the one before, as
/// when several threads stamp requests. A call fails only if the log does; then restart.
pub struct Server {
    pub game: Game,
    log: Log,
    clients: Vec<(Player, Sender<String>)>,
    /// When the clock was last charged, and when the present move began.
    charged: Duration,
    move_began: Duration,
    /// The latest ask, and when it came.
    takeback: Takeback,
    asked_at: Duration,
}

impl Server {
    /// Goes on with the game in the log, or starts one. The time that it was down is not charged.
    pub fn open(now: Duration, path: &Path, limits: TimeControl) -> Result<Self> {
        let setup = Game::builder(Players::Two, rand::random()).time_control(limits);
        let (log, game) = Log::open(path, setup.build()?)?;
        Ok(Self {
            game,
            log,
            clients: Vec::new(),
            charged: now,
            move_began: now,
            takeback: Takeback::NotAsked,
            asked_at: now,
        })
    }

    /// Returns the player's messages, in JSON. This ends any earlier connection of theirs.
    pub fn connect(&mut self, now: Duration, player: Player) -> Result<Receiver<String>> {
        self.wake(now)?;
        let (sender, inbox) = channel();
        self.clients.retain(|client| client.0 != player);
        self.clients.push((player, sender));
        let snapshot = Update::Snapshot {
            game: self.game.without_dice().into(),
            cowries: self.game.cowries(),
            status: self.status(now),
        };
        self.send(Some(player), &snapshot).map(|()| inbox)
    }

    /// When to call `wake`: as the server's patience ends, or just before the player's time does.
    pub fn deadline(&self) -> Option<Duration> {
        let left = self.game.time_left(self.game.player()?);
        let allowed = left.unwrap_or(Duration::MAX).saturating_sub(RESERVE);
        Some((self.move_began + PATIENCE).min(self.charged.saturating_add(allowed)))
    }

    /// Lets the computer make the move if the deadline has passed.
    pub fn wake(&mut self, now: Duration) -> Result<()> {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return Ok(());
        }
        if let Phase::Throw { .. } = self.game.phase() {
            self.throw(now)?;
        }
        if let Phase::Move { throw, .. } = self.game.phase() {
            let mv = Policy::Sensible.choose(self.game.position(), throw, rand::random());
            self.commit(now, Event::Play(mv.context("a move is due")?))?;
        }
        Ok(())
    }

    /// Carries out a request, or tells its sender why not. A refusal writes nothing to the log.
    pub fn receive(&mut self, now: Duration, sender: Player, json: &str) -> Result<()> {
        self.wake(now)?;
        let refuse =
            |this: &Self, code: &str| this.send(Some(sender), &Update::Refused(code.into()));
        let Ok(request @ Request { wish, .. }) = serde_json::from_str(json) else {
            return refuse(self, "bad-request");
        };
        if let Some(outcome) = self.game.outcome() {
            return refuse(self, GameError::Over(outcome).code());
        }
        let done = match (wish, self.takeback) {
            (Wish::Resign, _) => self.commit(now, Event::Resign(sender)),
            (Wish::GrantTakeback | Wish::DeclineTakeback, open) => match open {
                Takeback::Asked { by, .. } if by.team() != sender.team() => {
                    if request.takeback != open {
                        return refuse(self, "stale-request");
                    }
                    self.answer(now, by, matches!(wish, Wish::GrantTakeback))
                }
                _ => refuse(self, "no-takeback-asked"),
            },
            _ if request.seen != self.log.len => refuse(self, "stale-request"),
            (Wish::AskTakeback, Takeback::Asked { .. }) => refuse(self, "takeback-already-asked"),
            (Wish::AskTakeback, _) => self.ask(now, sender),
            _ if self.game.player() != Some(sender) => refuse(self, "not-your-turn"),
            (Wish::Throw, _) => self.throw(now),
            (Wish::Play(mv), _) => self.commit(now, Event::Play(mv)),
        };
        done.or_else(|error| refuse(self, error.downcast::<GameError>()?.code()))
    }

    fn throw(&mut self, now: Duration) -> Result<()> {
        let mut trial = self.game.clone();
        trial.throw()?;
        self.commit(now, trial.last_event().context("a throw was made")?)
    }

    /// Charges the time up to `now` and applies `event`, unless the game would refuse that.
    fn commit(&mut self, now: Duration, event: Event) -> Result<()> {
        self.game.clone().apply(event)?;
        self.charge(now)?;
        self.game.apply(event)?;
        if let Event::Play(_) | Event::Resign(_) = event {
            (self.move_began, self.takeback) = (self.charged, Takeback::NotAsked);
        }
        self.publish(&Entry::Event(event), vec![event])
    }

    /// Charges the time up to `now`, or up to the deadline: a late timer is not the player's fault.
    fn charge(&mut self, now: Duration) -> Result<()> {
        let end = self.deadline().map_or(self.charged, |it| it.min(now));
        let time = end.saturating_sub(self.charged);
        self.charged = self.charged.max(now);
        if time.is_zero() || self.game.time_control() == TimeControl::NONE {
            return Ok(());
        }
        let event = Event::Elapse(time);
        self.game.apply(event)?;
        self.publish(&Entry::Event(event), vec![event])
    }

    /// How many moves came before the player's latest.
    fn latest_move(&self, player: Player) -> Result<usize, GameError> {
        let is_theirs = |ply: Ply| self.game.players().of(ply.color()) == player;
        (self.game.history().rposition(is_theirs)).ok_or(GameError::NothingToUndo)
    }

    fn ask(&mut self, now: Duration, by: Player) -> Result<()> {
        self.latest_move(by)?;
        let id = rand::random();
        (self.takeback, self.asked_at) = (Takeback::Asked { by, id }, self.charged.max(now));
        let (events, status) = (Vec::new(), self.status(now));
        self.send(None, &Update::Change { events, status })
    }

    /// Gives the wait back if the other team's clock ran for it. A grant also goes back to the
    /// asker's latest move, with new dice.
    fn answer(&mut self, now: Duration, asker: Player, is_granted: bool) -> Result<()> {
        self.charge(now)?;
        let player = self.game.player().context("the game goes on")?;
        let has_waited = player.team() != asker.team();
        let time = self.charged.saturating_sub(self.asked_at) * u32::from(has_waited);
        let mut events = vec![Event::Refund { player, time }];
        self.game.apply(events[0])?;
        if !is_granted {
            // Even a refund of nothing is logged, which makes the ask stale should it arrive again.
            self.takeback = Takeback::Declined;
            return self.publish(&Entry::Event(events[0]), events);
        }
        let moves = self.latest_move(asker)?;
        while self.game.history().len() > moves {
            self.game.undo()?;
            events.push(Event::Undo);
        }
        self.game = self.game.with_dice(rand::random());
        (self.move_began, self.takeback) = (self.charged, Takeback::Granted);
        // New dice are no event, so the log needs a snapshot. The clients have no dice to change.
        self.publish(&Entry::Snapshot(self.game.clone().into()), events)
    }

    fn status(&self, now: Duration) -> Status {
        let now = self.charged.max(now);
        Status {
            number: self.log.len,
            to_deadline: self.deadline().map(|it| it.saturating_sub(now)),
            takeback: self.takeback,
        }
    }

    /// Logs a change, and only then tells the clients.
    fn publish(&mut self, entry: &Entry, events: Vec<Event>) -> Result<()> {
        self.log.append(entry)?;
        let status = self.status(self.charged);
        self.send(None, &Update::Change { events, status })
    }

    /// Sends to one client or to all. One that has gone gets a snapshot when it comes back.
    fn send(&self, to: Option<Player>, update: &Update) -> Result<()> {
        let json = serde_json::to_string(update)?;
        for (player, client) in &self.clients {
            if to.is_none_or(|to| to == *player) {
                let _ = client.send(json.clone());
            }
        }
        Ok(())
    }
}
