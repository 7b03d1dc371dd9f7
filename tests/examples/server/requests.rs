//! What the server makes of each request, and when its clock runs.

use std::sync::mpsc::TryRecvError;

use pachisi::{Ending, Event, GameError, IllegalMove};

use super::messages::{MAX_REQUEST, Update};
use super::*;

#[test]
fn a_move_is_one_line_and_one_update_with_its_time_and_its_increment() {
    let mut room = Room::full(timed(Players::Two));
    room.at(1).accepts(0, &[Action::Throw]);
    let pass = room.clients[0].request(PASS).unwrap();
    room.at(6).server.receive(seat(0), &pass).unwrap();
    let expected = [
        Event::Elapse(secs(5)),
        Event::Play(Move::Pass),
        Event::Refund { player: seat(0), time: INCREMENT },
    ];
    let updates = Vec::from_iter(room.clients[1].inbox.try_iter());
    assert_eq!(updates.len(), 1);
    let update = serde_json::from_str(&updates[0]).unwrap();
    assert!(matches!(update, Update::Change { events, .. } if events == expected));
    assert_eq!(room.log().lines().nth(2).unwrap(), serde_json::to_string(&expected).unwrap());
}

#[test]
fn each_kind_of_bad_request_has_its_refusal_and_its_code() {
    let mut room = Room::full(timed(Players::Two));
    let early = room.clients[0].request(PASS).unwrap();
    room.accepts(0, &[Action::Throw]);
    let request = |action| room.clients[0].request(action).unwrap();
    let pass = request(PASS);
    let no_piece = Refusal::Game(IllegalMove::NoPiece.into());
    for (index, json, refusal, code) in [
        (2, request(Action::Resign), Refusal::NoSuchSeat, "no-such-seat"),
        (0, format!("{pass:0$}", MAX_REQUEST + 1), Refusal::TooLong, "request-too-long"),
        (0, r#"{"supply":"25"}"#.into(), Refusal::Malformed, "bad-request"),
        (0, early, Refusal::Stale, "stale-request"),
        (1, pass.clone(), Refusal::NotYourTurn, "not-your-turn"),
        (0, request(Action::Throw), GameError::MoveIsDue.into(), "move-is-due"),
        (0, request(Action::Play("5-8".parse().unwrap())), no_piece, "no-piece"),
    ] {
        assert_eq!(room.at(5).send(index, &json), Some(refusal));
        assert_eq!(refusal.code(), code);
    }
    assert_eq!(room.send(0, &format!("{pass:MAX_REQUEST$}")), None);
}

#[test]
fn anyone_may_resign_whatever_they_have_seen_and_then_all_is_refused() {
    let mut room = Room::full(timed(Players::Four));
    let resignation = room.clients[3].request(Action::Resign).unwrap();
    room.accepts(0, &[Action::Throw]);
    assert_eq!(room.send(3, &resignation), None);
    for action in [Action::Throw, PASS, Action::Resign] {
        assert_eq!(room.at(1000).request(0, action).unwrap().code(), "game-over");
    }
}

#[test]
fn a_request_at_the_deadline_loses_even_if_the_timer_has_not_fired() {
    let mut room = Room::full(timed(Players::Two));
    assert_eq!(room.at(30).request(0, Action::Throw).unwrap().code(), "game-over");
    assert_eq!(room.server.game().outcome().unwrap().ending(), Ending::Timeout(seat(0)));
}

#[test]
fn one_reading_of_the_time_decides_whether_a_request_is_late_and_what_it_costs() {
    for (early, code) in [(2, None), (1, None), (0, Some("game-over"))] {
        let a_second_later_each_time = || NOW.replace(now() + secs(1));
        let mut room = Room::new(timed(Players::Two), INCREMENT, a_second_later_each_time);
        room.fill();
        NOW.set(room.server.deadline().unwrap() - secs(early));
        assert_eq!(room.request(0, Action::Throw).map(|refusal| refusal.code()), code);
        assert_eq!(room.game_time_left(0), secs(30 + early));
    }
}

#[test]
fn nobody_loses_in_a_room_that_each_player_has_entered_and_left() {
    let mut room = Room::empty(timed(Players::Two), INCREMENT);
    for index in 0..2 {
        drop(room.server.connect(seat(index)).unwrap());
    }
    room.at(1000).server.wake().unwrap();
    assert_eq!((room.server.deadline(), room.server.game().outcome()), (None, None));
}

#[test]
fn only_the_host_starts_the_clock_also_after_a_restart() {
    for players in [Players::Two, Players::Four] {
        let mut room = Room::empty(timed(players), INCREMENT);
        for _ in 0..2 {
            for index in 0..players.count() {
                room.at(1000).connect(index);
            }
            room.at(2000).server.wake().unwrap();
            assert_eq!((room.server.deadline(), room.server.game().outcome()), (None, None));

            // `fill` starts the clock, and a second start changes nothing.
            room.at(3000).fill();
            room.at(3010).server.start_clock();
            assert_eq!(room.server.deadline(), Some(secs(3030)));
            assert_eq!(room.clients[0].countdown(secs(3010)), Some(secs(20)));
            room = room.restart("");
        }
        room.at(5).server.start_clock();
        room.at(35).server.wake().unwrap();
        assert_eq!(room.server.game().outcome().unwrap().ending(), Ending::Timeout(seat(0)));
    }
}

#[test]
fn a_clock_that_has_started_runs_on_when_the_players_leave() {
    let mut room = Room::full(timed(Players::Two));
    room.clients.clear();
    room.at(30).server.wake().unwrap();
    assert_eq!(room.server.game().outcome().unwrap().ending(), Ending::Timeout(seat(0)));
}

#[test]
fn a_seat_outside_the_game_cannot_connect() {
    let mut room = Room::empty(timed(Players::Two), INCREMENT);
    assert_eq!(room.server.connect(seat(2)).err(), Some(Refusal::NoSuchSeat));
}

#[test]
fn the_players_the_limits_and_the_increment_outlive_a_restart() {
    let mut room = Room::full(timed(Players::Four)).restart("");
    room.fill();
    room.at(10).accepts(0, &[Action::Throw, PASS]);
    assert_eq!((room.clients.len(), room.game_time_left(0)), (4, secs(52)));
}

#[test]
fn a_time_that_goes_back_charges_nothing() {
    let mut room = Room::full(timed(Players::Two));
    room.at(5).accepts(0, &[Action::Throw]);
    room.at(4).accepts(0, &[PASS]);
    room.at(5).accepts(1, &[Action::Throw]);
    assert_eq!([0, 1].map(|index| room.game_time_left(index)), [secs(57), secs(59)]);
}

#[test]
fn a_client_that_connects_in_mid_move_gets_the_shells_and_counts_down_by_its_own_clock() {
    let mut room = Room::full(timed(Players::Two));
    room.at(5).accepts(0, &[Action::Throw]);
    let late = Client::new(secs(0), room.at(15).server.connect(seat(1)).unwrap()).unwrap();
    assert_eq!(room.clients[0].countdown(secs(17)), Some(secs(13)));
    assert_eq!(late.countdown(secs(2)), Some(secs(13)));
    assert_eq!(late.view.cowries, "111000".parse().ok());
}

#[test]
fn a_client_notices_a_closed_connection() {
    let mut room = Room::full(timed(Players::Two));
    drop(room.server);
    let error = room.clients[0].catch_up(secs(0)).unwrap_err();
    assert_eq!(error.downcast_ref(), Some(&TryRecvError::Disconnected));
}

#[test]
fn a_client_notices_that_it_has_missed_a_throw_and_its_move() {
    let mut room = Room::full(timed(Players::Two));
    let mut unlucky = room.clients.pop().unwrap();
    room.accepts(0, &[Action::Throw, PASS]);
    room.send(1, &room.clients[0].request(Action::Throw).unwrap());
    assert_eq!(unlucky.inbox.try_iter().take(2).count(), 2);
    assert!(unlucky.catch_up(secs(0)).is_err());
    assert_eq!(unlucky.view.game.last_event(), None);
}
