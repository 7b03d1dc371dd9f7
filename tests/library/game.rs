//! The state machine: order, setup, players, resigning, history and copies without dice.

use std::hash::{BuildHasher, RandomState};

use pachisi::Color::{self, Black, Green, Red, Yellow};
use pachisi::{
    BuildError, Dice, Ending, Game, GameError, HouseRule, IllegalMove, InvalidPosition, Move,
    Phase, Players, Rules, Team, Throw, TimeControl,
};

use crate::support::{act, game_from, mv, play_one, play_out, player, position, secs, timed};

#[test]
fn a_game_alternates_between_throws_and_moves() {
    let mut game = Game::new(Players::Four, 42);
    assert_eq!((game.players(), game.seed()), (Players::Four, Some(42)));
    assert_eq!(game.phase(), Phase::Throw { color: Yellow });
    assert!(game.legal_moves().is_empty());
    assert_eq!(game.play(Move::Pass), Err(GameError::ThrowIsDue));

    assert_eq!(game.throw(), Ok(Throw::Three));
    assert_eq!(game.phase(), Phase::Move { color: Yellow, throw: Throw::Three });
    assert_eq!(game.throw(), Err(GameError::MoveIsDue));
    assert_eq!(game.supply_throw(Throw::Two), Err(GameError::MoveIsDue));
    assert_eq!(game.play(mv("5-8")), Err(GameError::IllegalMove(IllegalMove::NoPiece)));

    game.play(mv("0-3")).unwrap();
    assert_eq!((game.phase(), game.player()), (Phase::Throw { color: Red }, Some(player(1))));
}

#[test]
fn nothing_can_be_played_after_the_end() {
    let mut game = play_out(Game::new(Players::Two, 1));
    let outcome = game.outcome().unwrap();
    assert_eq!(Some(outcome.winner()), game.position().winner());
    assert_eq!((game.phase(), outcome.ending()), (Phase::Over(outcome), Ending::AllHome));
    assert!(game.player().is_none() && game.legal_moves().is_empty());
    let over = GameError::Over(outcome);
    assert_eq!(game.throw(), Err(over));
    assert_eq!(game.supply_throw(Throw::Two), Err(over));
    assert_eq!(game.play(Move::Pass), Err(over));
    assert_eq!(game.resign(player(0)), Err(over));
}

#[test]
fn two_players_hold_a_team_each_and_four_a_color_each() {
    let holders = |players: Players| Color::ALL.map(|color| players.of(color).index());
    assert_eq!([holders(Players::Two), holders(Players::Four)], [[0, 1, 0, 1], [0, 1, 2, 3]]);
    for players in [Players::Two, Players::Four] {
        assert!(players.iter().eq((0..300).filter_map(|index| players.get(index))));
        assert!(players.iter().map(|player| player.index()).eq(0..players.count()));
        assert!(Color::ALL.iter().all(|&color| players.of(color).team() == color.team()));
    }
}

#[test]
fn supplied_throws_leave_the_dice_alone_and_have_no_shells() {
    let mut game = Game::new(Players::Two, 5);
    let mut dice = Dice::new(5);
    assert_eq!(game.cowries(), None);
    for supplied in Throw::ALL {
        let shells = dice.throw_cowries();
        assert_eq!((game.throw(), game.cowries()), (Ok(shells.throw()), Some(shells)));
        game.play(Move::Pass).unwrap();
        assert_eq!(game.cowries(), Some(shells));

        game.supply_throw(supplied).unwrap();
        assert!(matches!(game.phase(), Phase::Move { throw, .. } if throw == supplied));
        assert_eq!(game.cowries(), None);
        game.play(Move::Pass).unwrap();
        assert_eq!(game.cowries(), None);
    }
}

#[test]
fn the_builders_setters_work_in_any_order_and_override_the_position() {
    let start = position("5/// r rbg no-laps");
    let rules = Rules::STANDARD.with(HouseRule::MustMove);
    let setup = || Game::builder(Players::Two, 1);
    let one = setup().position(start).rules(rules).first(Green).build().unwrap();
    assert_eq!(setup().first(Green).rules(rules).position(start).build().as_ref(), Ok(&one));
    assert_eq!(*one.start(), position("5/// g rbg must-move"));
    assert_eq!(*setup().position(start).build().unwrap().position(), start);
    assert_eq!(setup().build(), Ok(Game::new(Players::Two, 1)));
}

#[test]
fn the_builder_validates_what_its_setters_add_up_to() {
    let setup = Game::builder(Players::Two, 1).position(position("83/home// y - grace-finishes"));
    let invalid = |error| Err(BuildError::InvalidPosition(error));
    assert_eq!(
        setup.clone().rules(Rules::STANDARD).build(),
        invalid(InvalidPosition::PieceOn83(Yellow))
    );
    assert_eq!(setup.first(Red).build(), invalid(InvalidPosition::TurnOnFinishedColor(Red)));
}

#[test]
fn a_won_position_builds_a_game_that_is_over() {
    let mut game = game_from("/home//home g -");
    assert_eq!(game.outcome().map(|outcome| outcome.winner()), Some(Team::RedGreen));
    assert_eq!(game.undo(), Err(GameError::NothingToUndo));
}

#[test]
fn any_player_may_resign_for_their_team_at_any_moment() {
    for resigner in Players::Four.iter() {
        for has_thrown in [false, true] {
            let mut game = Game::new(Players::Four, 1);
            if has_thrown {
                game.throw().unwrap();
            }
            let outcome = game.resign(resigner).unwrap();
            assert_eq!(outcome.winner(), resigner.team().opponent());
            assert_eq!(outcome.ending(), Ending::Resignation(resigner));
            assert_eq!(game.phase(), Phase::Over(outcome));
            assert!(game.legal_moves().is_empty());
        }
    }
}

#[test]
fn a_player_from_another_game_gets_an_error_or_nothing() {
    let limits = TimeControl::NONE.with_per_move(secs(1)).with_per_game(secs(2));
    let mut game = timed(Players::Two, limits);
    for stranger in [player(2), player(3)] {
        assert_eq!(game.resign(stranger), Err(GameError::NoSuchPlayer(stranger)));
        assert_eq!(game.time_left(stranger), None);
    }
}

#[test]
fn the_history_gives_each_move_with_its_throw_effect_and_positions() {
    let mut game = game_from("/10/58/ b yg");
    act(&mut game, 3, "58-61");
    act(&mut game, 2, "pass");
    game.throw().unwrap();
    let [capture, pass] = game.history().collect::<Vec<_>>()[..] else {
        panic!("a throw without its move is no ply");
    };
    assert_eq!(
        [game.history().nth(1), game.history().last(), game.history().next_back()],
        [Some(pass); 3]
    );
    assert_eq!(
        (capture.color(), capture.throw(), capture.played()),
        (Black, Throw::Three, mv("58-61"))
    );
    assert_eq!((capture.effect().captured(Red), capture.effect().throws_again()), (1, true));
    assert_eq!([capture.before(), capture.after()], [*game.start(), position("//61/ b yg")]);
    assert_eq!([pass.before(), pass.after()], [capture.after(), *game.position()]);
}

#[test]
fn a_games_hash_depends_on_its_history() {
    let hasher = RandomState::new();
    let hash = |plies: [(u8, &str); 2]| {
        let mut game = game_from("20,40/// y -");
        for (steps, played) in plies {
            act(&mut game, steps, played);
        }
        hasher.hash_one(game)
    };
    let plies = [(6, "20-26"), (6, "40-46")];
    assert_eq!(hash(plies), hash(plies));
    // Each pair ends in the same position.
    assert_ne!(hash(plies), hash([plies[1], plies[0]]));
    assert_ne!(hash([(2, "pass"); 2]), hash([(3, "pass"); 2]));
}

#[test]
fn a_copy_without_dice_follows_the_server_to_the_end() {
    let mut server = Game::new(Players::Two, 9);
    (0..50).for_each(|_| play_one(&mut server));
    let mut client = server.without_dice();
    assert_eq!((client.seed(), client.cowries()), (None, None));
    assert_eq!(client.throw(), Err(GameError::NoDice));
    let server = play_out(server);
    for ply in server.history().skip(50) {
        client.supply_throw(ply.throw()).unwrap();
        assert_eq!(client.play(ply.played()), Ok(ply.effect()));
    }
    assert_eq!(client, server.without_dice());
    assert!(client.history().eq(server.history()));
}

#[test]
fn nothing_in_a_copy_without_dice_depends_on_the_seed() {
    let mut seeded = Game::new(Players::Two, 42);
    seeded.throw().unwrap();
    let mut other = Game::new(Players::Two, 7);
    other.supply_throw(Throw::Three).unwrap();
    assert_eq!(format!("{:?}", seeded.without_dice()), format!("{:?}", other.without_dice()));
}

#[test]
fn no_debug_output_depends_on_the_seed() {
    let printed = |seed| {
        let setup = Game::builder(Players::Two, seed);
        format!("{:?} {setup:?} {:?}", Dice::new(seed), Game::new(Players::Two, seed))
    };
    assert_eq!(printed(1), printed(2));
    assert!(printed(1).starts_with("Dice { thrown: 0, .. }"));
}

#[test]
fn a_game_stops_taking_throws_at_its_limit_and_still_loads() {
    let limits = TimeControl::NONE.with_per_move(secs(1));
    let mut game = timed(Players::Two, limits);
    for _ in 0..Game::MAX_THROWS {
        game.throw().unwrap();
        game.play(Move::Pass).unwrap();
    }
    assert_eq!(game.throw(), Err(GameError::TooManyThrows));
    assert_eq!(game.supply_throw(Throw::Two), Err(GameError::TooManyThrows));
    assert_eq!(game.outcome(), None);
    let save = postcard::to_allocvec(&game).unwrap();
    assert!(postcard::from_bytes::<Game>(&save).unwrap() == game);

    assert!(game.clone().resign(player(0)).is_ok());
    assert!(game.clone().elapse(secs(1)).is_some());
    assert_eq!([game.undo(), game.undo(), game.throw().map(drop)], [Ok(()); 3]);
}

#[test]
fn a_game_can_be_moved_to_another_thread_and_shared() {
    let game = std::sync::Arc::new(Game::new(Players::Two, 3));
    let shared = game.clone();
    let there = std::thread::spawn(move || play_out(Game::clone(&shared)));
    assert_eq!(there.join().unwrap(), play_out(Game::clone(&game)));
}

#[test]
fn players_come_from_a_count_and_know_their_colors() {
    assert!((0..9).flat_map(Players::from_count).eq([Players::Two, Players::Four]));
    assert_eq!(Players::from_count(4), Some(Players::Four));
    assert!(Players::Two.colors_of(player(0)).eq([Yellow, Black]));
    assert!(Players::Four.colors_of(player(3)).eq([Green]));
    assert_eq!(Players::Two.colors_of(player(2)).count(), 0);
}

#[test]
fn an_outcomes_text_names_the_winner_and_the_ending() {
    let won = game_from("home//home/ y -").outcome().unwrap();
    let mut game = timed(Players::Four, TimeControl::NONE.with_per_move(secs(1)));
    let resigned = game.clone().resign(player(3)).unwrap();
    let timeout = game.elapse(secs(1)).unwrap();
    for (outcome, how) in [(won, "home"), (resigned, "3 resigned"), (timeout, "0 ran out")] {
        let text = outcome.to_string();
        assert!(text.contains(&outcome.winner().to_string()) && text.contains(how));
        assert_eq!(format!("{outcome:>8.6}"), format!("{text:>8.6}"));
    }
}
