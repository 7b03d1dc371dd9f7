//! `server`: its story, and its parts as someone who copies them would use them.
#![allow(clippy::incompatible_msrv, reason = "tests may use Rust 1.89")]

#[path = "../../../examples/server/client.rs"]
mod client;
#[path = "../../../examples/server/server.rs"]
mod host;
#[path = "../../../examples/server/log.rs"]
mod log;
#[path = "../../../examples/server/messages.rs"]
mod messages;

mod absent_player;
mod failed_writes;
mod log_file;
mod random_games;
mod readme;
mod requests;

use std::cell::Cell;
use std::fs;
use std::io::{self, Seek};
use std::time::Duration;

use pachisi::{Game, Move, Player, Players, TimeControl};
use tempfile::NamedTempFile;

use client::Client;
use host::Server;
use messages::{Action, Refusal};

const PASS: Action = Action::Play(Move::Pass);
const LIMITS: TimeControl = TimeControl::NONE.with_per_move(secs(30)).with_per_game(secs(60));
const INCREMENT: Duration = secs(2);

thread_local! {
    /// The time, which each test sets for itself. It is no field of `Room`, since a log's `sync`
    /// captures nothing, and must be able to let time pass.
    static NOW: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

fn now() -> Duration {
    NOW.get()
}

fn wait(time: Duration) {
    NOW.set(now() + time);
}

const fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

fn seat(index: usize) -> Player {
    Players::Four.get(index).unwrap()
}

/// Yellow throws 3, then Red 2 and Black 4.
fn timed(players: Players) -> Game {
    Game::builder(players, 42).time_control(LIMITS).build().unwrap()
}

/// A game for a restart to offer, which the one in the log must win over.
fn other_game() -> Game {
    Game::new(Players::Two, 0)
}

/// A server with the clients of its first seats.
struct Room {
    file: NamedTempFile,
    server: Server,
    clients: Vec<Client>,
}

impl Room {
    /// A new room, at the time 0.
    fn new(game: Game, increment: Duration, read_time: fn() -> Duration) -> Self {
        NOW.set(secs(0));
        let file = NamedTempFile::new().unwrap();
        let server = Server::open(file.path(), game, increment, read_time).unwrap();
        Self { file, server, clients: Vec::new() }
    }

    fn empty(game: Game, increment: Duration) -> Self {
        Self::new(game, increment, now)
    }

    fn full(game: Game) -> Self {
        let mut room = Self::empty(game, INCREMENT);
        room.fill();
        room
    }

    fn at(&mut self, seconds: u64) -> &mut Self {
        NOW.set(secs(seconds));
        self
    }

    /// Connects the next free seat, or an earlier one again.
    fn connect(&mut self, index: usize) {
        let inbox = self.server.connect(seat(index)).unwrap();
        let client = Client::new(now(), inbox).unwrap();
        match self.clients.get_mut(index) {
            Some(earlier) => *earlier = client,
            None => self.clients.push(client),
        }
        self.catch_up();
    }

    /// Connects the free seats and starts the clock.
    fn fill(&mut self) {
        for index in self.clients.len()..self.server.game().players().count() {
            self.connect(index);
        }
        self.server.start_clock();
        self.catch_up();
    }

    /// Checks that only the sender hears of a refusal, and that it changes nothing unless the time
    /// has run out.
    #[track_caller]
    fn send(&mut self, index: usize, json: &str) -> Option<Refusal> {
        let before = (self.server.game().clone(), self.server.deadline(), self.log());
        let is_late = self.server.deadline().is_some_and(|deadline| now() >= deadline);
        let refusal = self.server.receive(seat(index), json).unwrap();
        for (receiver, codes) in self.catch_up().into_iter().enumerate() {
            match refusal {
                Some(refusal) if receiver == index => assert_eq!(codes, [refusal.code()]),
                _ => assert!(codes.is_empty()),
            }
        }
        if refusal.is_some() && !is_late {
            assert_eq!((self.server.game().clone(), self.server.deadline(), self.log()), before);
        } else {
            assert_eq!(self.log().lines().count(), before.2.lines().count() + 1);
        }
        refusal
    }

    #[track_caller]
    fn request(&mut self, index: usize, action: Action) -> Option<Refusal> {
        self.send(index, &self.clients[index].request(action).unwrap())
    }

    #[track_caller]
    fn accepts(&mut self, index: usize, actions: &[Action]) {
        for &action in actions {
            assert_eq!(self.request(index, action), None);
        }
    }

    /// Returns the codes of the refusals that each client got.
    #[track_caller]
    fn catch_up(&mut self) -> Vec<Vec<String>> {
        let mut codes = Vec::new();
        for client in &mut self.clients {
            codes.push(client.catch_up(now()).unwrap());
            assert_eq!(client.view.game, self.server.game().without_dice());
        }
        codes
    }

    /// Restarts the server, with `torn` added to its log. No client is connected afterwards.
    fn restart(self, torn: &str) -> Self {
        let game = self.server.game().clone();
        drop(self.server);
        fs::write(&self.file, fs::read_to_string(&self.file).unwrap() + torn).unwrap();
        let server = Server::open(self.file.path(), other_game(), secs(99), now).unwrap();
        assert_eq!(*server.game(), game);
        Self { file: self.file, server, clients: Vec::new() }
    }

    /// Reads the log through the server's own handle, since Windows bars any other.
    fn whole_file(&self) -> String {
        let mut file = &self.server.log.file;
        file.rewind().unwrap();
        io::read_to_string(file).unwrap()
    }

    /// The whole lines of the log.
    fn log(&self) -> String {
        let mut log = self.whole_file();
        log.truncate(log.rfind('\n').unwrap() + 1);
        log
    }

    fn game_time_left(&self, index: usize) -> Duration {
        self.server.game().game_time_left(seat(index)).unwrap()
    }
}

/// The example itself fails if a client differs from the server, or if the restart loses anything.
#[test]
fn it_acts_out_its_story_whatever_its_dice() {
    for _ in 0..20 {
        let output = crate::run("server", &[]).unwrap();
        for part in [
            "waits for Red.\n  moves: 0, game time left: [60s, 60s]\n",
            "refused: throw-is-due",
            "increment.\n  moves: 1, game time left: [57s, 60s], countdown: 30s, shells: ",
            "again.\n  refused: stale-request",
            "comes back.\n  moves: 1, game time left: [57s, 60s], shells: ",
            "the clock.\n  moves: 1, game time left: [57s, 60s], countdown: 30s",
            "yellow-black won: player 1 ran out of time",
        ] {
            assert!(output.contains(part), "{output}");
        }
    }
}
