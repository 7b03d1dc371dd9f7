//! Seeded games with late, repeated and malformed requests, reconnections, crashes and failed
//! writes.

use std::collections::BTreeSet;

use pachisi::{Ending, Event, Phase, Position};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::failed_writes::Fault;
use super::*;

/// Each time control with its increment.
const CLOCKS: [(TimeControl, Duration); 7] = [
    (TimeControl::NONE, secs(0)),
    (TimeControl::NONE.with_per_move(secs(30)), secs(2)),
    (TimeControl::NONE.with_per_game(secs(60)), secs(0)),
    (TimeControl::NONE.with_per_game(secs(60)), secs(5)),
    (LIMITS, secs(3)),
    (TimeControl::NONE.with_per_move(secs(2)), secs(0)),
    (TimeControl::NONE.with_per_game(Duration::MAX), Duration::MAX),
];

/// Reads the log by the layout in the example's README, with none of the server's code.
fn replayed(log: &str) -> Game {
    let mut lines = log.strip_prefix("pachisi log: ").unwrap().lines();
    let mut state: serde_json::Value = serde_json::from_str(lines.next().unwrap()).unwrap();
    let mut game: Game = serde_json::from_value(state["game"].take()).unwrap();
    for line in lines {
        for event in serde_json::from_str::<Vec<Event>>(line).unwrap() {
            game.apply(event).unwrap();
        }
    }
    game
}

fn every_client_agrees_with_the_log(room: &Room) {
    let log = room.log();
    let game = replayed(&log);
    assert_eq!(game, *room.server.game());
    for client in &room.clients {
        assert_eq!(client.view.game, game.without_dice());
        assert_eq!(client.view.cowries, game.cowries());
        assert_eq!(client.view.status.number, log.lines().count() as u64 - 1);
    }
}

/// Plays to the end. It adds to `met` the code of each refusal, and the name of each failed call.
fn play(mut room: Room, rng: &mut ChaCha8Rng, met: &mut BTreeSet<&str>) -> Ending {
    let seats = room.server.game().players().count();
    let mut accepted: Vec<(usize, String)> = Vec::new();
    room.fill();
    while let Some(player) = room.server.game().player() {
        wait(Duration::from_millis(rng.random_range(0..1000)));
        let due = match room.server.game().phase() {
            Phase::Throw { .. } => Action::Throw,
            _ => Action::Play(room.server.game().legal_moves()[0]),
        };
        let on_turn = player.index();
        let request = room.clients[on_turn].request(due).unwrap();
        let fault = *[Fault::Write, Fault::Sync].choose(rng).unwrap();
        let mut refuses = |room: &mut Room, index: usize, json: &str| {
            met.insert(room.send(index, json).unwrap().code());
        };
        match rng.random_range(0..1000) {
            0..100 => {
                if let Some((index, json)) = accepted.choose(rng) {
                    refuses(&mut room, *index, json);
                }
            }
            100..200 => refuses(&mut room, (on_turn + rng.random_range(1..4)) % 4, &request),
            200..250 => refuses(&mut room, on_turn, &request[..rng.random_range(0..request.len())]),
            250..270 => refuses(&mut room, on_turn, &request.repeat(20)),
            270..300 => room.connect(rng.random_range(0..seats)),
            300..320 => {
                let line = r#"[{"elapse":"1"},{"resign":0}]"#;
                room = room.restart(&line[..rng.random_range(0..=line.len())]);
                wait(secs(1000));
                room.fill();
            }
            320..322 => {
                wait(secs(40));
                room.server.wake().unwrap();
                room.catch_up();
            }
            322 => _ = room.request(rng.random_range(0..seats), Action::Resign),
            323..343 => {
                room.fails(fault, |server| server.receive(player, &request));
                met.insert("receive");
                wait(secs(1000));
                room.fill();
            }
            343..353 => {
                if let Some(deadline) = room.server.deadline() {
                    NOW.set(now().max(deadline));
                    room.fails(fault, Server::wake);
                    met.insert("wake");
                    room.fill();
                }
            }
            _ => match room.send(on_turn, &request) {
                None => accepted.push((on_turn, request)),
                Some(refusal) => assert_eq!(refusal.code(), "game-over"),
            },
        }
        every_client_agrees_with_the_log(&room);
    }
    room.restart("").server.game().outcome().unwrap().ending()
}

#[test]
fn every_client_agrees_with_the_replayed_log_whatever_arrives() {
    // A late position keeps the games short, and some colors finish long before the others.
    let start: Position = "40,70,84,84/0,60,84,84/75,84,84,84/65,78,84,84 y -".parse().unwrap();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut met = BTreeSet::new();
    let mut endings = Vec::new();
    for players in [Players::Two, Players::Four] {
        for (limits, increment) in CLOCKS.repeat(2) {
            let setup = Game::builder(players, rng.random()).position(start).time_control(limits);
            let room = Room::empty(setup.build().unwrap(), increment);
            endings.push(play(room, &mut rng, &mut met));
        }
    }
    for code in
        ["no-such-seat", "request-too-long", "bad-request", "stale-request", "not-your-turn"]
    {
        assert!(met.contains(code), "{code}");
    }
    assert!(met.contains("receive") && met.contains("wake"));
    assert!(endings.contains(&Ending::AllHome));
    assert!(endings.iter().any(|ending| matches!(ending, Ending::Timeout(_))));
    assert!(endings.iter().any(|ending| matches!(ending, Ending::Resignation(_))));
}
