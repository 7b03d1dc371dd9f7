//! A server and two clients that talk JSON over channels. `pachisi::guides::servers` explains it.
//!
//! `main` acts out one story in simulated time. A real server would pass the time since it started,
//! and call `wake` from a timer at its `deadline`.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use pachisi::{
    Color, Event, Game, GameError, Move, Phase, Player, Players, Ply, Policy, TimeControl,
};
use serde::{Deserialize, Serialize};

/// How long a move may take before the computer makes it.
const PATIENCE: Duration = Duration::from_secs(20);
const LIMITS: TimeControl = TimeControl::NONE.with_per_game(Duration::from_secs(60));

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
fn follow(game: &mut Game, json: &str) -> Result<()> {
    match serde_json::from_str(json)? {
        Update::Snapshot(snapshot) => *game = *snapshot,
        Update::Event(event) => game.apply(event)?,
        Update::Refused(code) => println!("  refused: {code}"),
    }
    Ok(())
}

struct Server {
    game: Game,
    log: File,
    clients: Vec<(Player, Sender<String>)>,
    /// When the clock was last charged, and when the present move began.
    charged: Duration,
    move_began: Duration,
    /// Who asks for a takeback, and the game as it was then.
    asked: Option<(Player, Game)>,
}

impl Server {
    /// Goes on with the game in the log, or starts one. The time that it was down is not charged.
    fn open(path: &Path, now: Duration) -> Result<Self> {
        let log = File::options().append(true).create(true).open(path)?;
        let setup = Game::builder(Players::Two, rand::random());
        let mut game = setup.time_control(LIMITS).build()?;
        // A line without its end was torn by a crash, so no client was told of it.
        let text = fs::read_to_string(path)?;
        let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
        whole.lines().try_for_each(|line| follow(&mut game, line))?;
        log.set_len(whole.len() as u64)?;
        let mut server = Self {
            game,
            log,
            clients: Vec::new(),
            charged: now,
            move_began: now,
            asked: None,
        };
        server.publish(None).map(|()| server)
    }

    fn connect(&mut self, player: Player) -> Result<Client> {
        let (sender, inbox) = channel();
        self.clients.retain(|client| client.0 != player);
        self.clients.push((player, sender));
        let snapshot = Update::Snapshot(self.game.without_dice().into());
        self.send(Some(player), &snapshot)?;
        let game = Game::new(Players::Two, 0); // The snapshot replaces it.
        Ok(Client { inbox, game })
    }

    /// Sends to one client or to all. One that has gone gets a snapshot when it comes back.
    fn send(&self, to: Option<Player>, update: &Update) -> Result<()> {
        for (player, client) in &self.clients {
            if to.is_none_or(|to| to == *player) {
                let _ = client.send(serde_json::to_string(update)?);
            }
        }
        Ok(())
    }

    /// Logs an event that has happened, or else a snapshot, and only then tells the clients.
    fn publish(&mut self, event: Option<Event>) -> Result<()> {
        let update = |copy: fn(&Game) -> Game| match event {
            Some(event) => Update::Event(event),
            None => Update::Snapshot(copy(&self.game).into()),
        };
        let line = serde_json::to_string(&update(Game::clone))? + "\n";
        self.log.write_all(line.as_bytes())?;
        self.log.sync_data()?;
        self.send(None, &update(Game::without_dice))
    }

    fn apply(&mut self, event: Event) -> Result<()> {
        self.game.apply(event)?;
        if let Event::Play(_) = event {
            (self.move_began, self.asked) = (self.charged, None);
        }
        self.publish(Some(event))
    }

    fn throw(&mut self) -> Result<()> {
        self.game.throw()?;
        self.publish(self.game.last_event())
    }

    /// When the player's time or the server's patience runs out, whichever comes first.
    fn deadline(&self) -> Option<Duration> {
        let timeout = self.charged + self.game.time_left(self.game.player()?)?;
        Some(timeout.min(self.move_began + PATIENCE))
    }

    /// Charges the time up to `now`, and moves for a player who is too slow.
    fn wake(&mut self, now: Duration) -> Result<()> {
        // A timer that fires late is not the player's fault.
        let deadline = self.deadline().unwrap_or(Duration::MAX);
        self.apply(Event::Elapse(now.min(deadline) - self.charged))?;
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
    fn receive(&mut self, now: Duration, sender: Player, json: &str) -> Result<()> {
        self.wake(now)?;
        let is_on_turn = self.game.player().is_none_or(|player| player == sender);
        let is_asked = self.asked.as_ref().is_some_and(|asked| asked.0 != sender);
        let refused = |code: &str| Update::Refused(code.into());
        let done = match serde_json::from_str(json) {
            Ok(Request::Throw) if is_on_turn => self.throw(),
            Ok(Request::Play(mv)) if is_on_turn => self.apply(Event::Play(mv)),
            Ok(Request::Resign) => self.apply(Event::Resign(sender)),
            Ok(Request::AskTakeback) => {
                self.asked = Some((sender, self.game.clone()));
                Ok(())
            }
            Ok(Request::GrantTakeback) if is_asked => self.take_back(sender),
            Ok(_) => self.send(Some(sender), &refused("not-your-turn")),
            Err(_) => self.send(Some(sender), &refused("bad-request")),
        };
        let code = |error: anyhow::Error| error.downcast().map(GameError::code);
        done.or_else(|error| self.send(Some(sender), &refused(code(error)?)))
    }

    /// Goes back to the asker's latest move, with new dice and the granter's wait given back.
    fn take_back(&mut self, granter: Player) -> Result<()> {
        let (asker, then) = self.asked.take().context("nobody has asked")?;
        // On a copy, so that a refusal changes nothing, and the log never has it with the old dice.
        let mut game = self.game.with_dice(rand::random());
        let is_askers = |ply: Ply| Players::Two.of(ply.color()) == asker;
        let moves = game.history().rposition(is_askers);
        while Some(game.history().len()) != moves {
            game.undo()?;
        }
        let left = |game: &Game| game.game_time_left(granter).unwrap_or_default();
        game.refund(granter, left(&then).saturating_sub(left(&game)))?;
        (self.game, self.move_began) = (game, self.charged);
        self.publish(None)
    }
}

struct Client {
    inbox: Receiver<String>,
    game: Game,
}

impl Client {
    /// Reads its messages, checks that it is in step with the server, and says how the game stands.
    fn report(&mut self, server: &Server, what: &str) -> Result<()> {
        println!("{what}");
        while let Ok(json) = self.inbox.try_recv() {
            follow(&mut self.game, &json)?;
        }
        ensure!(self.game == server.game.without_dice(), "out of step");
        let times = Players::Two.iter().flat_map(|it| self.game.time_left(it));
        let (moves, times) = (self.game.history().len(), Vec::from_iter(times));
        println!("  moves: {moves}, time left: {times:?}");
        Ok(())
    }
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let (path, at) = (folder.path().join("game.log"), Duration::from_secs);
    let [yellow, red] = [Color::Yellow, Color::Red].map(|color| Players::Two.of(color));

    let mut server = Server::open(&path, at(0))?;
    let (mut first, second) = (server.connect(yellow)?, server.connect(red)?);
    server.receive(at(1), yellow, r#"{"Play":"pass"}"#)?;
    server.receive(at(2), yellow, r#""Throw""#)?;
    server.receive(at(3), yellow, r#"{"Play":"pass"}"#)?;
    first.report(&server, "Yellow moves too soon, then throws and passes.")?;

    drop(second);
    server.receive(at(4), yellow, r#""AskTakeback""#)?;
    let mut second = server.connect(red)?;
    second.report(&server, "Yellow asks for a takeback. Red reconnects.")?;
    server.receive(at(19), red, r#""GrantTakeback""#)?;
    second.report(&server, "Red grants it 15 s later, and gets those back.")?;

    server.wake(server.deadline().context("the game goes on")?)?;
    first.report(&server, "Yellow is too slow, so the computer moves.")?;

    let before = server.game.clone();
    server.log.write_all(br#"{"Event":{"pla"#)?;
    server = Server::open(&path, at(500))?;
    ensure!(server.game == before, "the restart lost something");
    first = server.connect(yellow)?;
    first.report(&server, "The server restarts from a log with a torn line.")?;

    server.receive(at(500), red, r#""Resign""#)?;
    first.report(&server, "Red resigns.")?;
    println!("{}", server.game.outcome().context("the game is over")?);
    Ok(())
}
