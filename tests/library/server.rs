//! A server with deadlines and a client that reconnects, written from the docs of `Game` alone.
//! They talk in JSON, and time is simulated.

use std::time::Duration;

use pachisi::{Ending, Game, GameError, Move, Phase, Player, Players, Team, Throw, TimeControl};
use serde::{Deserialize, Serialize};

use crate::support::{player, secs};

#[derive(Serialize, Deserialize)]
#[serde(tag = "type")]
enum Request {
    Join,
    Throw,
    Play { mv: Move },
    Resign,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type")]
enum Event {
    Snapshot { game: Box<Game> },
    Elapsed { time: Duration },
    Threw { throw: Throw },
    Played { mv: Move },
    Resigned { player: Player },
    Refused { why: String },
}

struct Server {
    game: Game,
    /// When the clock was last charged.
    charged: Duration,
    outbox: Vec<String>,
}

impl Server {
    fn new() -> Self {
        let limits = TimeControl::NONE
            .with_per_move(secs(30))
            .with_per_game(secs(3600));
        let setup = Game::builder(Players::Two, 0x5eed_5eed_5eed_5eed).time_control(limits);
        Self {
            game: setup.build().unwrap(),
            charged: secs(0),
            outbox: Vec::new(),
        }
    }

    fn deadline(&self) -> Option<Duration> {
        self.charged
            .checked_add(self.game.time_left(self.game.player()?)?)
    }

    fn send(&mut self, event: &Event) {
        self.outbox.push(serde_json::to_string(event).unwrap());
    }

    /// Called at a deadline, and before each request.
    fn wake(&mut self, now: Duration) {
        let time = now - std::mem::replace(&mut self.charged, now);
        self.game.elapse(time);
        self.send(&Event::Elapsed { time });
    }

    fn receive(&mut self, now: Duration, sender: Player, request: &str) {
        self.wake(now);
        let game = &mut self.game;
        let answer: Result<Event, GameError> = match serde_json::from_str(request).unwrap() {
            Request::Join => Ok(Event::Snapshot {
                game: game.without_dice().into(),
            }),
            Request::Resign => game
                .resign(sender)
                .map(|_| Event::Resigned { player: sender }),
            _ if game.player().is_some_and(|player| player != sender) => Ok(Event::Refused {
                why: "it is not your turn".into(),
            }),
            Request::Throw => game.throw().map(|throw| Event::Threw { throw }),
            Request::Play { mv } => game.play(mv).map(|_| Event::Played { mv }),
        };
        self.send(&answer.unwrap_or_else(|error| Event::Refused {
            why: error.to_string(),
        }));
    }
}

/// Its game is `None` while it is not connected.
#[derive(Default)]
struct Client {
    game: Option<Game>,
    refusals: Vec<String>,
}

impl Client {
    fn ask(&mut self, server: &mut Server, now: Duration, sender: Player, request: &Request) {
        server.receive(now, sender, &serde_json::to_string(request).unwrap());
        self.listen(server);
    }

    fn listen(&mut self, server: &mut Server) {
        for message in server.outbox.drain(..) {
            assert!(!message.contains(&server.game.seed().unwrap().to_string()));
            match (serde_json::from_str(&message).unwrap(), &mut self.game) {
                (Event::Snapshot { game }, slot) => *slot = Some(*game),
                (_, None) => {}
                (Event::Elapsed { time }, Some(game)) => _ = game.elapse(time),
                (Event::Threw { throw }, Some(game)) => game.supply_throw(throw).unwrap(),
                (Event::Played { mv }, Some(game)) => _ = game.play(mv).unwrap(),
                (Event::Resigned { player }, Some(game)) => _ = game.resign(player).unwrap(),
                (Event::Refused { why }, _) => self.refusals.push(why),
            }
        }
        assert_eq!(self.game, Some(server.game.without_dice()));
    }
}

#[test]
fn a_game_survives_lost_connections_and_server_restarts() {
    let (mut server, mut client) = (Server::new(), Client::default());
    for tick in 1.. {
        let now = Duration::from_millis(333) * tick;
        if tick % 101 == 0 {
            client.game = None;
            server.wake(now);
            server.outbox.clear();
        }
        if tick % 157 == 0 {
            let stored = postcard::to_allocvec(&server.game).unwrap();
            server.game = postcard::from_bytes(&stored).unwrap();
        }
        let Some(game) = &client.game else {
            client.ask(&mut server, now, player(0), &Request::Join);
            continue;
        };
        let request = match game.phase() {
            Phase::Throw { .. } => Request::Throw,
            Phase::Move { .. } => Request::Play {
                mv: game.legal_moves()[0],
            },
            Phase::Over(_) => break,
        };
        client.ask(&mut server, now, game.player().unwrap(), &request);
    }
    assert_eq!(server.game.outcome().unwrap().ending(), Ending::AllHome);
    assert_eq!((server.deadline(), client.refusals.len()), (None, 0));
}

#[test]
fn a_silent_player_loses_at_the_deadline_and_a_late_move_is_refused() {
    let (mut server, mut client) = (Server::new(), Client::default());
    client.ask(&mut server, secs(1), player(0), &Request::Join);
    client.ask(&mut server, secs(2), player(1), &Request::Throw);
    client.ask(&mut server, secs(9), player(0), &Request::Throw);
    assert_eq!(server.deadline(), Some(secs(30)));

    server.wake(secs(30));
    client.listen(&mut server);
    assert_eq!(
        server.game.outcome().unwrap().ending(),
        Ending::Timeout(player(0))
    );
    client.ask(
        &mut server,
        secs(31),
        player(0),
        &Request::Play { mv: Move::Pass },
    );
    assert_eq!(
        client.refusals,
        ["it is not your turn", "the game is over: red-green has won"]
    );
}

#[test]
fn a_waiting_player_can_resign() {
    let (mut server, mut client) = (Server::new(), Client::default());
    client.ask(&mut server, secs(1), player(1), &Request::Join);
    client.ask(&mut server, secs(2), player(1), &Request::Resign);
    assert_eq!(
        client.game.unwrap().outcome().unwrap().winner(),
        Team::YellowBlack
    );
}
