//! `server`: its story, and its parts as someone who copies them would use them.
#![allow(clippy::incompatible_msrv, reason = "tests may use Rust 1.89")]

#[path = "../../examples/server/client.rs"]
mod client;
#[path = "../../examples/server/server.rs"]
mod host;
#[path = "../../examples/server/log.rs"]
mod log;
#[path = "../../examples/server/messages.rs"]
mod messages;

use std::fs::{self, TryLockError};
use std::sync::mpsc::TryRecvError;
use std::time::Duration;

use pachisi::{Ending, Game, Move, Player, Players, TimeControl};
use tempfile::NamedTempFile;

use crate::{data, run};
use client::Client;
use host::Server;
use messages::Takeback;
use messages::Wish::{self, *};

const fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

/// No limit, each limit, both, one below the server's patience, and the longest.
const LIMITS: [TimeControl; 6] = [
    TimeControl::NONE,
    TimeControl::NONE.with_per_move(secs(30)),
    TimeControl::NONE.with_per_game(secs(60)),
    TimeControl::NONE
        .with_per_move(secs(30))
        .with_per_game(secs(60)),
    TimeControl::NONE.with_per_move(secs(20)),
    TimeControl::NONE.with_per_game(Duration::MAX),
];
const PASS: Wish = Play(Move::Pass);

fn player(index: usize) -> Player {
    Players::Two.get(index).unwrap()
}

/// A server with both its clients, at a time that the test sets.
struct Room {
    file: NamedTempFile,
    now: Duration,
    server: Server,
    clients: [Client; 2],
}

impl Room {
    fn open(file: NamedTempFile, now: Duration, limits: TimeControl) -> Self {
        let mut server = Server::open(now, file.path(), limits).unwrap();
        let connect = |index| Client::new(now, server.connect(now, player(index)).unwrap());
        let clients = [0, 1].map(connect).map(Result::unwrap);
        Self {
            file,
            now,
            server,
            clients,
        }
    }

    fn each() -> impl Iterator<Item = Self> {
        (LIMITS.into_iter())
            .map(|limits| Self::open(NamedTempFile::new().unwrap(), secs(0), limits))
    }

    fn at(&mut self, seconds: u64) -> &mut Self {
        self.now = secs(seconds);
        self
    }

    /// Returns the code of the refusal, or an empty text.
    #[track_caller]
    fn send(&mut self, index: usize, json: &str) -> String {
        self.server.receive(self.now, player(index), json).unwrap();
        self.catch_up()
    }

    #[track_caller]
    fn wish(&mut self, index: usize, wish: Wish) -> String {
        self.send(index, &self.clients[index].request(wish).unwrap())
    }

    #[track_caller]
    fn grants(&mut self, index: usize, wishes: &[Wish]) {
        for &wish in wishes {
            assert_eq!(self.wish(index, wish), "");
        }
    }

    #[track_caller]
    fn catch_up(&mut self) -> String {
        let mut refusals = Vec::new();
        for client in &mut self.clients {
            refusals.extend(client.catch_up(self.now).unwrap());
            assert_eq!(client.game, self.server.game.without_dice());
        }
        refusals.concat()
    }

    /// The timer fires, this long after the deadline.
    fn wait(&mut self, late: Duration) {
        self.now = self.server.deadline().unwrap() + late;
        self.server.wake(self.now).unwrap();
        self.catch_up();
    }

    fn restart(self) -> Self {
        let game = self.server.game.clone();
        drop(self.server);
        let room = Self::open(self.file, secs(0), TimeControl::NONE);
        assert_eq!(room.server.game, game);
        room
    }

    /// What both clients have been told of a takeback, and are told on connecting again.
    #[track_caller]
    fn takeback(&mut self) -> Takeback {
        let told = self.clients[0].status.takeback;
        for (index, client) in self.clients.iter_mut().enumerate() {
            assert_eq!(client.status.takeback, told);
            let inbox = self.server.connect(self.now, player(index)).unwrap();
            *client = Client::new(self.now, inbox).unwrap();
            assert_eq!(client.status.takeback, told);
        }
        told
    }

    fn log_size(&self) -> u64 {
        fs::metadata(&self.file).unwrap().len()
    }

    fn moves(&self) -> usize {
        self.server.game.history().len()
    }
}

/// The example itself fails if a client falls out of step, or if the restart loses anything.
#[test]
fn it_acts_out_its_story_whatever_its_dice() {
    for _ in 0..20 {
        let output = run("server", &[]).unwrap();
        for part in [
            "refused: throw-is-due",
            "late.\n  moves: 1, game time left: [57s, 60s], countdown: 14s, shells: ",
            "takeback asked\nRed declines",
            "runs on.\n  moves: 1, game time left: [57s, 59s], countdown: 13s, shells: ",
            "grants it.\n  moves: 0, game time left: [57s, 59s], countdown: 25s, takeback granted",
            "again.\n  refused: stale-request",
            "the computer moves.\n  moves: 1, game time left: [32s, 59s]",
            "torn line.\n  moves: 1, game time left: [32s, 59s]",
            "yellow-black won",
        ] {
            assert!(output.contains(part), "{output}");
        }
    }
}

#[test]
fn the_computer_plays_a_whole_game_for_idle_players_and_never_runs_out_of_time() {
    for mut room in Room::each() {
        while room.server.game.outcome().is_none() {
            let before = room.moves();
            room.wait(secs(100 * (before as u64 % 2)));
            assert_eq!(room.moves(), before + 1);
        }
        assert_eq!(
            room.server.game.outcome().unwrap().ending(),
            Ending::AllHome
        );
        room.restart();
    }
}

#[test]
fn a_player_who_throws_and_then_stalls_is_moved_for_even_after_a_restart() {
    for restarts in [false, true] {
        for mut room in Room::each() {
            room.at(19).grants(0, &[Throw]);
            assert!(room.server.deadline() <= Some(secs(25)));
            if restarts {
                room = room.restart();
            }
            room.wait(secs(0));
            assert_eq!((room.moves(), room.server.game.outcome()), (1, None));
        }
    }
}

#[test]
fn a_client_counts_down_to_the_computers_move_even_if_it_connects_in_mid_move() {
    for mut room in Room::each() {
        let deadline = room.server.deadline().unwrap();
        room.at(5).grants(0, &[Throw]);
        // Its own clock is not the server's.
        let inbox = room.server.connect(secs(15), player(1)).unwrap();
        room.clients[1] = Client::new(secs(0), inbox).unwrap();
        let [early, late] = &room.clients;
        assert_eq!(early.countdown(secs(17)), Some(deadline - secs(17)));
        assert_eq!(late.countdown(secs(2)), Some(deadline - secs(17)));
        assert_eq!(late.cowries, Some(room.server.game.cowries().unwrap()));

        // From the third move of a player on, a limit on the game decides the deadline.
        for _ in 0..8 {
            room.wait(secs(3));
            let left = room.server.deadline().unwrap() - room.now;
            assert_eq!(room.clients[0].countdown(room.now), Some(left));
        }
        room.grants(0, &[Resign]);
        assert_eq!(room.clients[0].countdown(room.now), None);
    }
}

#[test]
fn a_time_that_is_older_than_the_last_charges_nothing() {
    for mut room in Room::each() {
        let full = room.server.game.game_time_left(player(0));
        room.at(5).grants(0, &[Throw]);
        room.at(4).grants(0, &[PASS, AskTakeback]);
        room.at(3).grants(1, &[GrantTakeback]);
        room.at(6).grants(0, &[PASS]);
        let expected = full.map(|full| full - secs(6));
        assert_eq!(room.server.game.game_time_left(player(0)), expected);
    }
}

#[test]
fn a_refused_request_writes_nothing_before_or_after_the_end() {
    for mut room in Room::each() {
        let size = room.log_size();
        assert_eq!(room.at(1).send(0, r#"{"supply":"25"}"#), "bad-request");
        assert_eq!(room.at(2).wish(0, PASS), "throw-is-due");
        assert_eq!(room.at(3).wish(1, Throw), "not-your-turn");
        assert_eq!(room.at(4).wish(0, AskTakeback), "nothing-to-undo");
        assert_eq!(room.at(5).wish(1, GrantTakeback), "no-takeback-asked");
        assert_eq!(room.at(6).wish(1, DeclineTakeback), "no-takeback-asked");
        assert_eq!(room.log_size(), size);

        room.grants(1, &[Resign]);
        let size = room.log_size();
        assert_eq!(room.at(100).send(0, ""), "bad-request");
        for wish in [Throw, PASS, AskTakeback, GrantTakeback, Resign] {
            assert_eq!(room.wish(0, wish), "game-over");
        }
        assert_eq!(room.log_size(), size);
    }
}

#[test]
fn a_takeback_changes_the_dice_refunds_the_wait_and_makes_older_requests_stale() {
    for mut room in Room::each() {
        let (seed, full) = (
            room.server.game.seed(),
            room.server.game.game_time_left(player(1)),
        );
        room.grants(0, &[Throw]);
        let old = room.clients[0].request(PASS).unwrap();
        room.send(0, &old);
        room.at(2).grants(0, &[AskTakeback]);
        room.at(8).grants(1, &[Throw]);
        assert_eq!(room.at(9).wish(0, AskTakeback), "takeback-already-asked");
        room.at(15).grants(1, &[GrantTakeback]);
        assert_eq!(room.takeback(), Takeback::Granted);
        let expected = full.map(|full| full - secs(2));
        assert_eq!(room.server.game.game_time_left(player(1)), expected);
        assert_ne!(room.server.game.seed(), seed);

        room = room.restart();
        assert_eq!(
            (room.send(0, &old), room.moves()),
            ("stale-request".into(), 0)
        );
        room.grants(0, &[PASS]);
    }
}

#[test]
fn both_sides_hear_of_an_ask_and_of_each_end_that_it_can_have() {
    for (index, wishes, end) in [
        (1, &[GrantTakeback][..], Takeback::Granted),
        (1, &[DeclineTakeback], Takeback::Declined),
        (1, &[Throw, PASS], Takeback::NotAsked),
        (0, &[Resign], Takeback::NotAsked),
    ] {
        for mut room in Room::each() {
            room.grants(0, &[Throw, PASS, AskTakeback]);
            assert!(matches!(room.takeback(), Takeback::Asked { by, .. } if by == player(0)));
            room.grants(index, wishes);
            assert_eq!(room.takeback(), end);
            assert_ne!(room.wish(1, GrantTakeback), "");
        }
    }
}

#[test]
fn a_decline_refunds_the_wait_and_leaves_the_deadline_and_the_dice() {
    for mut room in Room::each() {
        room.grants(0, &[Throw, PASS]);
        let (before, deadline) = (room.server.game.clone(), room.server.deadline());
        let ask = room.clients[0].request(AskTakeback).unwrap();
        room.at(2).send(0, &ask);
        room.at(15).grants(1, &[DeclineTakeback]);
        let (game, red) = (&room.server.game, player(1));
        let expected = before.game_time_left(red).map(|full| full - secs(2));
        assert_eq!(game.game_time_left(red), expected);
        assert_eq!((game.seed(), room.moves()), (before.seed(), 1));
        assert_eq!(room.server.deadline(), deadline);
        assert_eq!(room.send(0, &ask), "stale-request");
        room.restart();
    }
}

#[test]
fn an_asker_on_turn_pays_for_the_wait_and_goes_back_past_the_reply() {
    for (answer, moves) in [(GrantTakeback, 0), (DeclineTakeback, 2)] {
        for mut room in Room::each() {
            let full = room.server.game.game_time_left(player(0));
            room.grants(0, &[Throw, PASS]);
            room.at(3).grants(1, &[Throw, PASS]);
            room.grants(0, &[AskTakeback]);
            room.at(10).grants(1, &[answer]);
            let left = [0, 1].map(|index| room.server.game.game_time_left(player(index)));
            assert_eq!(left, [7, 3].map(|used| full.map(|it| it - secs(used))));
            assert_eq!(room.moves(), moves);
        }
    }
}

#[test]
fn an_answer_counts_only_for_the_ask_that_its_sender_saw() {
    for answer in [GrantTakeback, DeclineTakeback] {
        for restarts in [false, true] {
            let mut room = Room::each().next().unwrap();
            room.grants(0, &[Throw, PASS]);
            let blind = room.clients[1].request(answer).unwrap();
            room.grants(0, &[AskTakeback]);
            let old = room.clients[1].request(answer).unwrap();
            if restarts {
                room = room.restart();
            } else {
                room.grants(1, &[DeclineTakeback]);
            }
            room.grants(0, &[AskTakeback]);
            for json in [blind, old] {
                assert_eq!(room.send(1, &json), "stale-request");
            }
            room.grants(1, &[answer]);
        }
    }
}

#[test]
fn only_the_other_team_answers_also_among_four() {
    let file = NamedTempFile::new().unwrap();
    log::Log::open(file.path(), Game::new(Players::Four, 42)).unwrap();
    let mut room = Room::open(file, secs(0), TimeControl::NONE);
    room.grants(0, &[Throw, PASS, AskTakeback]);
    for (index, refusals) in [(0, "no-takeback-asked"), (2, "no-takeback-asked"), (3, "")] {
        let sender = Players::Four.get(index).unwrap();
        let inbox = room.server.connect(secs(0), sender).unwrap();
        let mut client = Client::new(secs(0), inbox).unwrap();
        let grant = client.request(GrantTakeback).unwrap();
        room.server.receive(secs(0), sender, &grant).unwrap();
        assert_eq!(client.catch_up(secs(0)).unwrap().concat(), refusals);
    }
    assert_eq!(room.moves(), 0);
}

#[test]
fn a_client_notices_a_closed_connection() {
    let mut room = Room::each().next().unwrap();
    drop(room.server);
    let error = room.clients[0].catch_up(secs(0)).unwrap_err();
    assert_eq!(error.downcast_ref(), Some(&TryRecvError::Disconnected));
}

#[test]
fn a_client_notices_that_it_has_missed_a_throw_and_its_move() {
    let mut room = Room::each().next().unwrap();
    for _ in 0..2 {
        room.server.wake(room.server.deadline().unwrap()).unwrap();
    }
    assert_eq!(room.clients[1].inbox.iter().take(2).count(), 2);
    assert!(room.clients[1].catch_up(secs(0)).is_err());
    assert_eq!(room.clients[1].game.last_event(), None);
}

#[test]
fn a_torn_line_is_cut_off_and_the_next_entry_takes_its_place() {
    let mut room = Room::each().next().unwrap();
    room.grants(0, &[Throw]);
    drop(room.server);
    let torn = fs::read_to_string(&room.file).unwrap() + r#"{"Event":{"pla"#;
    fs::write(&room.file, torn).unwrap();
    let mut room = Room::open(room.file, secs(0), TimeControl::NONE);
    room.grants(0, &[PASS]);
    let room = room.restart();
    assert_eq!(room.moves(), 1);
}

#[test]
fn a_second_server_is_refused_until_the_first_has_gone() {
    let mut room = Room::each().next().unwrap();
    let second = Server::open(secs(0), room.file.path(), TimeControl::NONE);
    let error = second.err().unwrap();
    assert!(matches!(
        error.downcast_ref(),
        Some(TryLockError::WouldBlock)
    ));
    room.grants(0, &[Throw, PASS]);
    assert_eq!(room.restart().moves(), 1);
}

#[test]
fn a_file_that_is_no_log_is_left_as_it_is() {
    for text in [
        "notes with no newline",
        "notes\nand more",
        "{\"Event\":\"undo\"}\nx",
    ] {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, text).unwrap();
        assert!(Server::open(secs(0), file.path(), TimeControl::NONE).is_err());
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
    }
}

#[test]
fn a_frozen_log_opens_and_only_its_owner_can_read_any_log() {
    let folder = tempfile::tempdir().unwrap();
    let [old, new] = ["old", "new"].map(|name| folder.path().join(name));
    fs::write(&old, fs::read(data("saves/logged.jsonl")).unwrap()).unwrap();
    let games = [&old, &new].map(|path| Server::open(secs(0), path, LIMITS[0]).unwrap().game);
    let save: Game = serde_json::from_str(include_str!("../data/saves/logged.json")).unwrap();
    assert_eq!(games[0], save);
    #[cfg(unix)]
    assert_eq!([old, new].map(crate::files::mode), [0o600; 2]);
}
