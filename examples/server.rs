//! A server and two clients that talk JSON over channels. `pachisi::guides::servers` explains it.
//!
//! `main` acts out one story, in simulated time so that it takes a moment. A real server passes the
//! time since it started, and calls `wake` from a timer at `deadline`.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use pachisi::{Event, Game, GameError, Move, Phase, Player, Players, Policy, TimeControl};
use serde::{Deserialize, Serialize};

/// How long a move may take before the computer makes it.
const PATIENCE: Duration = Duration::from_secs(20);

/// What a client may ask. It is never an `Event`, which would let it choose its throw.
#[derive(Serialize, Deserialize)]
enum Request {
    Throw,
    Play(Move),
    AskTakeback,
    GrantTakeback,
    Resign,
}

/// A message to a client, or a line of the log. Only the log's snapshots have dice.
#[derive(Serialize, Deserialize)]
enum Update {
    Snapshot(Box<Game>),
    Event(Event),
    Refused(String),
}

/// Applies an update, in a client or from the log.
fn follow(game: &mut Option<Game>, json: &[u8]) -> Result<()> {
    match serde_json::from_slice(json)? {
        Update::Snapshot(snapshot) => *game = Some(*snapshot),
        Update::Event(event) => game.as_mut().context("no snapshot yet")?.apply(event)?,
        Update::Refused(code) => println!("  refused: {code}"),
    }
    Ok(())
}

fn append(log: &mut File, update: &Update) -> Result<()> {
    log.write_all((serde_json::to_string(update)? + "\n").as_bytes())?;
    Ok(log.sync_data()?)
}

struct Server {
    game: Game,
    log: File,
    clients: [Option<Sender<Vec<u8>>>; 2],
    /// When the clock was last charged, and when the present move began.
    charged: Duration,
    move_began: Duration,
    /// Who asks for a takeback, and the game as it was then.
    asked: Option<(Player, Game)>,
}

impl Server {
    /// Goes on with the game in the log, or starts one. The time that it was down is not charged.
    fn open(path: &Path, now: Duration) -> Result<Self> {
        let mut log = File::options()
            .read(true)
            .append(true)
            .create(true)
            .open(path)?;
        let (mut bytes, mut game) = (Vec::new(), None);
        log.read_to_end(&mut bytes)?;
        // A line without its end was torn by a crash, so no client was told of it.
        let whole = bytes
            .iter()
            .rposition(|&byte| byte == b'\n')
            .map_or(0, |end| end + 1);
        for line in bytes[..whole].split_inclusive(|&byte| byte == b'\n') {
            follow(&mut game, line)?;
        }
        log.set_len(whole as u64)?;
        let limits = TimeControl::NONE.with_per_game(Duration::from_secs(60));
        let fresh = Game::builder(Players::Two, rand::random()).time_control(limits);
        let game = game.map_or_else(|| fresh.build(), Ok)?;
        append(&mut log, &Update::Snapshot(game.clone().into()))?;
        Ok(Self {
            game,
            log,
            clients: [None, None],
            charged: now,
            move_began: now,
            asked: None,
        })
    }

    fn connect(&mut self, player: Player) -> Result<Client> {
        let (sender, inbox) = channel();
        self.clients[player.index()] = Some(sender);
        self.send(player, &Update::Snapshot(self.game.without_dice().into()))?;
        Ok(Client { inbox, game: None })
    }

    fn send(&self, player: Player, update: &Update) -> Result<()> {
        if let Some(client) = &self.clients[player.index()] {
            // A client that has gone gets a snapshot when it comes back.
            let _ = client.send(serde_json::to_vec(update)?);
        }
        Ok(())
    }

    /// Logs an event that has happened, and only then tells the clients.
    fn publish(&mut self, event: Event) -> Result<()> {
        let update = Update::Event(event);
        append(&mut self.log, &update)?;
        Players::Two
            .iter()
            .try_for_each(|player| self.send(player, &update))
    }

    fn apply(&mut self, event: Event) -> Result<()> {
        self.game.apply(event)?;
        if let Event::Play(_) = event {
            (self.move_began, self.asked) = (self.charged, None);
        }
        self.publish(event)
    }

    fn throw(&mut self) -> Result<()> {
        self.game.throw()?;
        self.publish(self.game.last_event().context("a throw was just made")?)
    }

    /// When the server's patience or the player's time runs out, whichever comes first.
    fn deadline(&self) -> Option<Duration> {
        let left = self.game.time_left(self.game.player()?)?;
        Some(
            self.charged
                .saturating_add(left)
                .min(self.move_began + PATIENCE),
        )
    }

    /// Charges the time up to `now`, and moves for a player who is too slow.
    fn wake(&mut self, now: Duration) -> Result<()> {
        let Some(deadline) = self.deadline() else {
            return Ok(());
        };
        // A timer that fires late is not the player's fault.
        self.apply(Event::Elapse(
            now.min(deadline).saturating_sub(self.charged),
        ))?;
        self.charged = now;
        if let (true, Phase::Throw { .. }) = (now >= deadline, self.game.phase()) {
            self.throw()?;
        }
        if let (true, Phase::Move { throw, .. }) = (now >= deadline, self.game.phase()) {
            let mv = Policy::Sensible.choose(self.game.position(), throw, rand::random());
            self.apply(Event::Play(mv.context("a move is due")?))?;
        }
        Ok(())
    }

    /// Carries out a request, or tells its sender why not. It fails only if the log does.
    fn receive(&mut self, now: Duration, sender: Player, json: &[u8]) -> Result<()> {
        self.wake(now)?;
        let is_on_turn = self.game.player().is_none_or(|player| player == sender);
        let asked = self.asked.clone().filter(|(asker, _)| *asker != sender);
        let refused = |code: &str| Update::Refused(code.into());
        let done = match (serde_json::from_slice(json), asked) {
            (Ok(Request::Throw), _) if is_on_turn => self.throw(),
            (Ok(Request::Play(mv)), _) if is_on_turn => self.apply(Event::Play(mv)),
            (Ok(Request::Resign), _) => self.apply(Event::Resign(sender)),
            (Ok(Request::AskTakeback), _) => {
                self.asked = Some((sender, self.game.clone()));
                Ok(())
            }
            (Ok(Request::GrantTakeback), Some((asker, then))) => {
                self.take_back(asker, sender, &then)
            }
            (Ok(Request::GrantTakeback), None) => self.send(sender, &refused("nobody-asked")),
            (Ok(_), _) => self.send(sender, &refused("not-your-turn")),
            (Err(_), _) => self.send(sender, &refused("bad-request")),
        };
        done.or_else(|error| self.send(sender, &refused(error.downcast::<GameError>()?.code())))
    }

    /// Goes back to the asker's latest move, with new dice and the granter's wait given back.
    fn take_back(&mut self, asker: Player, granter: Player, then: &Game) -> Result<()> {
        // On a copy, so that a refusal changes nothing, and the log never has it with the old dice.
        let mut game = self.game.with_dice(rand::random());
        loop {
            let was_move = matches!(game.last_event(), Some(Event::Play(_)));
            game.undo()?;
            if was_move && game.player() == Some(asker) {
                break;
            }
        }
        let [before, after] =
            [then, &game].map(|it| it.game_time_left(granter).unwrap_or_default());
        game.refund(granter, before.saturating_sub(after))?;
        append(&mut self.log, &Update::Snapshot(game.clone().into()))?;
        let public = Update::Snapshot(game.without_dice().into());
        (self.game, self.move_began, self.asked) = (game, self.charged, None);
        Players::Two
            .iter()
            .try_for_each(|player| self.send(player, &public))
    }
}

struct Client {
    inbox: Receiver<Vec<u8>>,
    game: Option<Game>,
}

impl Client {
    /// Reads its messages, checks that it is in step with the server, and says how the game stands.
    fn report(&mut self, server: &Server, what: &str) -> Result<()> {
        println!("{what}");
        self.inbox
            .try_iter()
            .try_for_each(|json| follow(&mut self.game, &json))?;
        let game = self.game.as_ref().context("no snapshot yet")?;
        ensure!(
            *game == server.game.without_dice(),
            "the client is out of step"
        );
        let left: Vec<Duration> = Players::Two
            .iter()
            .flat_map(|it| game.time_left(it))
            .collect();
        println!("  moves: {}, time left: {left:?}", game.history().len());
        Ok(())
    }
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (path, at) = (folder.path().join("game.log"), Duration::from_secs);
    let [Some(first), Some(second)] = [0, 1].map(|index| Players::Two.get(index)) else {
        bail!("two play")
    };
    let ask = |server: &mut Server, seconds: u64, player: Player, request: Request| {
        server.receive(at(seconds), player, &serde_json::to_vec(&request)?)
    };

    let mut server = Server::open(&path, at(0))?;
    let (mut watcher, other) = (server.connect(first)?, server.connect(second)?);
    ask(&mut server, 1, first, Request::Play(Move::Pass))?;
    ask(&mut server, 2, first, Request::Throw)?;
    ask(&mut server, 3, first, Request::Play(Move::Pass))?;
    watcher.report(
        &server,
        "Player 0 tries to move before throwing, then throws and passes.",
    )?;

    drop(other);
    ask(&mut server, 4, first, Request::AskTakeback)?;
    let mut other = server.connect(second)?;
    other.report(
        &server,
        "Player 0 asks for a takeback. Player 1 has lost the connection, and reconnects.",
    )?;
    ask(&mut server, 19, second, Request::GrantTakeback)?;
    other.report(
        &server,
        "Player 1 grants it 15 s later, and gets those back. The dice are new.",
    )?;

    server.wake(server.deadline().context("the game goes on")?)?;
    watcher.report(
        &server,
        "Player 0 lets the deadline pass, so the computer moves for them.",
    )?;

    let before = server.game.clone();
    server.log.write_all(br#"{"Event":{"pla"#)?;
    server = Server::open(&path, at(500))?;
    ensure!(server.game == before, "the restart lost something");
    watcher = server.connect(first)?;
    watcher.report(
        &server,
        "The server dies halfway through a line of its log, and restarts.",
    )?;

    let waiting = if server.game.player() == Some(first) {
        second
    } else {
        first
    };
    ask(&mut server, 502, waiting, Request::Resign)?;
    watcher.report(&server, "The player who is waiting resigns.")?;
    println!("  {}", server.game.outcome().context("the game is over")?);
    Ok(())
}
