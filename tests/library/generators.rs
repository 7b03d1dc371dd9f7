//! The `arbitrary` feature.

use std::collections::HashSet;
use std::mem::discriminant;
use std::time::Duration;

use arbitrary::{Arbitrary, Unstructured};
use pachisi::{Ending, Event, Game, Move, Players, Position, Rules, Throw, TimeControl};
use proptest::collection::vec;
use proptest::prelude::{Strategy, any};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::invariants::{self, text};
use crate::properties::favor_what_random_play_seldom_reaches;
use crate::support::{game_from, mv, play_out, player, secs, timed};

/// 2,000 inputs of this length.
fn inputs(length: usize) -> Vec<Vec<u8>> {
    let mut rng = StdRng::seed_from_u64(1);
    let input = |_| (0..length).map(|_| rng.random()).collect();
    (0..2000).map(input).collect()
}

fn sample<T: for<'a> Arbitrary<'a>>(length: usize) -> Vec<T> {
    let value = |bytes: &Vec<u8>| Unstructured::new(bytes).arbitrary().unwrap();
    inputs(length).iter().map(value).collect()
}

fn ending(game: &Game) -> Option<Ending> {
    Some(game.outcome()?.ending())
}

#[test]
fn positions_favor_what_random_play_seldom_reaches() {
    favor_what_random_play_seldom_reaches(&sample(100));
}

#[test]
fn most_moves_are_a_throw_long() {
    let moves: HashSet<Move> = sample(100).into_iter().collect();
    assert!(moves.contains(&Move::Pass));
    assert!(moves.iter().any(|mv| mv.is_lap() && mv.path().count() > 0));
    assert!(moves.iter().filter(|mv| mv.path().count() > 0).count() > moves.len() / 2);
}

#[test]
fn the_generator_takes_any_bytes() {
    for byte in 0..=u8::MAX {
        for length in [0, 1, 3, 200] {
            let bytes = vec![byte; length];
            let (position, throw, mv): (Position, Throw, Move) =
                Unstructured::new(&bytes).arbitrary().unwrap();
            assert_eq!(
                position.check(throw, mv).is_ok(),
                position.legal_moves(throw).contains(&mv)
            );
        }
    }
}

#[test]
fn a_game_accepts_each_of_its_events_in_every_state() {
    let new = Game::new(Players::Two, 42);
    let with = |game: &Game, event| {
        let mut game = game.clone();
        game.apply(event).unwrap();
        game
    };
    let limited = |limit| timed(Players::Four, TimeControl::NONE.with_per_game(limit));
    let thrown = with(&new, Event::Supply(Throw::Three));
    for game in [
        new.without_dice(),
        with(&thrown, Event::Play(Move::Pass)),
        with(&thrown, Event::Resign(player(1))),
        limited(Duration::MAX),
        limited(Duration::from_nanos(1)),
        with(&limited(secs(1)), Event::Elapse(secs(1))),
        game_from("home//home/ y -"),
        play_out(game_from("82,84,84,84//home/ y -")),
        thrown,
        new,
    ] {
        for bytes in (0..=u16::MAX).map(u16::to_le_bytes) {
            let event = game.arbitrary_event(&mut Unstructured::new(&bytes)).unwrap();
            assert_eq!(game.clone().apply(event), Ok(()), "{event:?} on {game:?}");
        }
    }
}

#[test]
fn a_game_at_its_limit_of_throws_is_offered_none() {
    let mut game = Game::new(Players::Two, 42);
    while game.supply_throw(Throw::Two).is_ok() {
        game.play(Move::Pass).unwrap();
    }
    for kind in 0..=u8::MAX {
        let event = game.arbitrary_event(&mut Unstructured::new(&[kind])).unwrap();
        assert!(!matches!(event, Event::Throw(_) | Event::Supply(_)));
    }
}

#[test]
fn zeros_and_no_bytes_give_the_plainest_event_and_game() {
    for bytes in [&[][..], &[0; 100]] {
        let plainest = |game: &Game| game.arbitrary_event(&mut Unstructured::new(bytes)).unwrap();
        let mut game = Game::new(Players::Two, 42);
        assert_eq!(plainest(&game), Event::Throw("111000".parse().unwrap()));
        game.throw().unwrap();
        assert_eq!(plainest(&game), Event::Play(mv("0-3")));
        game.resign(player(0)).unwrap();
        assert_eq!(plainest(&game), Event::Elapse(Duration::ZERO));
        assert_eq!(Unstructured::new(bytes).arbitrary(), Ok(Game::new(Players::Two, 0)));
    }
}

#[test]
fn events_of_every_kind_go_deep_and_seldom_end_a_game() {
    let limits = TimeControl::NONE.with_per_move(secs(1)).with_per_game(secs(5));
    for limits in [TimeControl::NONE, limits] {
        let mut kinds = HashSet::new();
        let mut moves = 0;
        let mut ended = 0;
        for bytes in inputs(1000) {
            let mut game = timed(Players::Four, limits);
            let mut bytes = Unstructured::new(&bytes);
            for _ in 0..200 {
                let event = game.arbitrary_event(&mut bytes).unwrap();
                game.apply(event).unwrap();
                kinds.insert(discriminant(&event));
            }
            moves += game.history().len();
            if game.outcome().is_some() {
                ended += 1;
            }
        }
        assert_eq!(kinds.len(), 7);
        assert!(moves / 2000 >= 40 && ended < 2000 * 2 / 5, "{moves} {ended}");
    }
}

#[test]
fn one_timed_game_in_50_or_more_meets_each_edge_of_the_clock() {
    let per_move = TimeControl::NONE.with_per_move(secs(30));
    let per_game = TimeControl::NONE.with_per_game(secs(300));
    for limits in [per_move, per_game, per_move.with_per_game(secs(300))] {
        let mut counts = [0; 3];
        for bytes in inputs(1000) {
            let mut game = timed(Players::Four, limits);
            let mut bytes = Unstructured::new(&bytes);
            let mut met = [false; 3];
            while let (Some(player), false) = (game.player(), bytes.is_empty()) {
                let event = game.arbitrary_event(&mut bytes).unwrap();
                if let (Event::Elapse(time), Some(left)) = (event, game.time_left(player)) {
                    met[0] |= time + Duration::from_millis(1) == left;
                    met[1] |= time == left;
                    met[2] |= time > left;
                }
                game.apply(event).unwrap();
            }
            for edge in 0..3 {
                if met[edge] {
                    counts[edge] += 1;
                }
            }
        }
        assert!(counts.iter().all(|&count| count >= 2000 / 50), "{counts:?}");
    }
}

/// The cases of the guide to testing, at proptest's default number.
#[test]
fn the_guides_cases_meet_a_win_a_timeout_and_a_house_rule_several_times() {
    let mut runner = TestRunner::deterministic();
    let inputs = vec(any::<[u8; 2]>(), 0..1000);
    let play_case = |_| {
        let pairs = inputs.new_tree(&mut runner).unwrap().current();
        let mut bytes = Unstructured::new(pairs.as_flattened());
        let (players, limits, position, seed) = bytes.arbitrary().unwrap();
        let setup = Game::builder(players, seed).position(position).time_control(limits);
        let mut game = setup.build().unwrap();
        while !bytes.is_empty() {
            game.apply(game.arbitrary_event(&mut bytes).unwrap()).unwrap();
        }
        game
    };
    let mut games: Vec<Game> = (0..256).map(play_case).collect();
    games.retain(|game| game.history().len() > 0);

    let kinds: [fn(&Game) -> bool; 3] = [
        |game| ending(game) == Some(Ending::AllHome),
        |game| matches!(ending(game), Some(Ending::Timeout(_))),
        |game| game.history().flat_map(|ply| ply.played().steps()).any(|(_, to)| to.get() == 83),
    ];
    let counts = kinds.map(|is_so| games.iter().filter(|game| is_so(game)).count());
    assert!(counts.iter().all(|&count| count >= 5), "{counts:?}");
}

#[test]
fn a_game_gets_no_more_events_than_it_has_bytes_for() {
    // The fourth and fifth bytes set no limits, and the sixth asks for 255 events.
    let mut bytes = vec![0, 0, 0, 0, 0, 255];
    for (length, moves) in [(6, 0), (15, 0), (19, 1), (55, 10), (1000, 127)] {
        bytes.resize(length, 0);
        let game: Game = Unstructured::new(&bytes).arbitrary().unwrap();
        assert_eq!(game.history().len(), moves);
    }
    assert_eq!(Game::size_hint(0).1, Some(620), "the guide to testing says so");
}

#[test]
fn one_game_in_50_or_more_is_of_each_kind() {
    fn has_throw(game: &Game, is_seeded: bool) -> bool {
        game.history().any(|ply| ply.cowries().is_some() == is_seeded)
    }
    let kinds: [fn(&Game) -> bool; 9] = [
        |game| ending(game).is_none(),
        |game| ending(game) == Some(Ending::AllHome) && game.history().len() > 0,
        |game| matches!(ending(game), Some(Ending::Resignation(_))),
        |game| matches!(ending(game), Some(Ending::Timeout(_))),
        |game| has_throw(game, true) && has_throw(game, false),
        |game| game.position().rules() == Rules::STANDARD,
        |game| game.position().rules() != Rules::STANDARD,
        |game| *game.start() == Position::new(),
        |game| *game.start() != Position::with_rules(game.position().rules()),
    ];
    for length in [100, 1000] {
        let games: Vec<Game> = sample(length);
        assert!(games.iter().all(|game| game.seed().is_some()));
        games.iter().for_each(invariants::game::is_consistent);
        let counts = kinds.map(|is_so| games.iter().filter(|game| is_so(game)).count());
        assert!(counts.iter().all(|&count| count >= games.len() / 50), "{counts:?}");
    }
}

/// Any bytes give a value, from as many of them as its size hint says. Returns the distinct ones.
fn values<T: for<'a> Arbitrary<'a> + Eq + std::hash::Hash>() -> HashSet<T> {
    let mut rng = StdRng::seed_from_u64(2);
    let (least, most) = T::size_hint(0);
    let value = |_| {
        let input: Vec<u8> = (0..500).map(|_| rng.random()).collect();
        let mut bytes = Unstructured::new(&input);
        let value = bytes.arbitrary().unwrap();
        assert!((least..=most.unwrap()).contains(&(input.len() - bytes.len())));
        value
    };
    let empty = Unstructured::new(&[]).arbitrary().unwrap();
    (0..1500).map(value).chain([empty]).collect()
}

#[test]
fn every_value_comes_from_any_bytes_and_is_valid() {
    use pachisi::*;
    macro_rules! check {
        ($($type:ty: $at_least:literal),*) => {$(
            let found = values::<$type>();
            assert!(found.len() >= $at_least, "{}: {}", stringify!($type), found.len());
            found.iter().for_each(text::survives_json);
        )*};
    }
    check!(Color: 4, Team: 2, Step: 85, Square: 96, Throw: 7, Cowries: 64, Dice: 1000);
    check!(HouseRule: 7, Rules: 128, Policy: 2, Move: 500, MoveList: 500, Position: 1000);
    check!(Ply: 1000, Effect: 5, Players: 2, Player: 4, TimeControl: 500, Outcome: 10);
    check!(Ending: 9, Phase: 42, Event: 500, Game: 1000);
    assert!(values::<Rollout>().len() > 500);
}
