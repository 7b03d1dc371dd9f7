//! The server: the one game that has dice, its clock, and the answer to each request.

use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use anyhow::{Context, Result};
use pachisi::{Event, Game, GameError, Phase, Player, Players, Ply, Policy, TimeControl};

use super::log::{Entry, Log};
use super::messages::{Request, Update, Wish};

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
    /// Who asks for a takeback, and the game with its clock as it was then. A move ends the asking.
    asked: Option<(Player, Game)>,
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
            asked: None,
        })
    }

    /// Returns the player's messages, in JSON. This ends any earlier connection of theirs.
    pub fn connect(&mut self, now: Duration, player: Player) -> Result<Receiver<String>> {
        self.wake(now)?;
        let (sender, inbox) = channel();
        self.clients.retain(|client| client.0 != player);
        self.clients.push((player, sender));
        let snapshot = Update::Snapshot {
            number: self.log.len,
            game: self.game.without_dice().into(),
            cowries: self.game.cowries(),
            uncharged: self.uncharged(now),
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
        let Ok(Request { seen, wish }) = serde_json::from_str(json) else {
            return refuse(self, "bad-request");
        };
        let is_asked = self.asked.as_ref().is_some_and(|asked| asked.0 != sender);
        let done = match (wish, self.game.outcome()) {
            (_, Some(outcome)) => Err(GameError::Over(outcome).into()),
            (Wish::Resign, _) => self.commit(now, Event::Resign(sender)),
            (Wish::GrantTakeback, _) if is_asked => self.take_back(now, sender),
            (Wish::GrantTakeback, _) => refuse(self, "no-takeback-asked"),
            _ if seen != self.log.len => refuse(self, "stale-request"),
            (Wish::AskTakeback, _) => {
                // Asking again does not shorten the wait that the granter gets back.
                if self.asked.is_none() || is_asked {
                    let mut then = self.game.clone();
                    then.elapse(self.uncharged(now));
                    self.asked = Some((sender, then));
                }
                Ok(())
            }
            _ if self.game.player() != Some(sender) => refuse(self, "not-your-turn"),
            (Wish::Throw, _) => self.throw(now),
            (Wish::Play(mv), _) => self.commit(now, Event::Play(mv)),
        };
        done.or_else(|error| refuse(self, error.downcast::<GameError>()?.code()))
    }

    /// The time to charge at `now`. It ends at the deadline: a late timer is not the player's fault.
    fn uncharged(&self, now: Duration) -> Duration {
        let end = self.deadline().map_or(self.charged, |it| it.min(now));
        end.saturating_sub(self.charged)
    }

    fn throw(&mut self, now: Duration) -> Result<()> {
        let mut trial = self.game.clone();
        trial.throw()?;
        self.commit(now, trial.last_event().context("a throw was made")?)
    }

    /// Charges the time up to `now` and applies `event`, unless the game would refuse that.
    fn commit(&mut self, now: Duration, event: Event) -> Result<()> {
        self.game.clone().apply(event)?;
        let time = self.uncharged(now);
        let matters = !time.is_zero() && self.game.time_control() != TimeControl::NONE;
        for event in matters
            .then_some(Event::Elapse(time))
            .into_iter()
            .chain([event])
        {
            self.game.apply(event)?;
            self.publish(&Entry::Event(event), vec![event])?;
        }
        self.charged = self.charged.max(now);
        if let Event::Play(_) = event {
            (self.move_began, self.asked) = (self.charged, None);
        }
        Ok(())
    }

    /// Goes back to the asker's latest move, with new dice and the granter's wait given back.
    fn take_back(&mut self, now: Duration, granter: Player) -> Result<()> {
        let (asker, then) = self.asked.take().context("nobody has asked")?;
        // On a copy, so that a refusal changes nothing.
        let (mut game, time) = (self.game.with_dice(rand::random()), self.uncharged(now));
        game.elapse(time);
        let mut events = vec![Event::Elapse(time)];
        let is_askers = |ply: Ply| game.players().of(ply.color()) == asker;
        let moves = game.history().rposition(is_askers);
        while Some(game.history().len()) != moves {
            game.undo()?;
            events.push(Event::Undo);
        }
        let left = |game: &Game| game.game_time_left(granter).unwrap_or_default();
        let time = left(&then).saturating_sub(left(&game));
        game.refund(granter, time)?;
        events.push(Event::Refund {
            player: granter,
            time,
        });

        self.charged = self.charged.max(now);
        (self.game, self.move_began) = (game, self.charged);
        // New dice are no event, so the log needs a snapshot. The clients have no dice to change.
        self.publish(&Entry::Snapshot(self.game.clone().into()), events)
    }

    /// Logs a change, and only then tells the clients.
    fn publish(&mut self, entry: &Entry, events: Vec<Event>) -> Result<()> {
        self.log.append(entry)?;
        let number = self.log.len;
        self.send(None, &Update::Events { number, events })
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
