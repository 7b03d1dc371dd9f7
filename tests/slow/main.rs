//! Tests of the computer player, and of every placement of four pieces against the model.
//!
//! Those that take minutes unless they are optimized are ignored by default. Run them with
//! `cargo test --release --test slow -- --ignored`.

mod baseline_bot;
#[path = "../../examples/bot/computer.rs"]
mod computer;
mod ending;
#[path = "../invariants/mod.rs"]
#[allow(dead_code, reason = "the library's tests use the rest")]
mod invariants;
mod waiting;

use pachisi::{Color, Game, HouseRule, Move, Players, Ply, Position, Rules, Step, Team, Throw};
use rayon::prelude::*;

use ending::Ending;

type Player = fn(&Position, Throw) -> Move;

/// Plays a game with the players by `Team::index`, and returns the winner and the history.
/// It panics if 2,000 throws do not end the game.
fn play(players: [Player; 2], start: Position, seed: u64) -> (Team, Vec<Ply>) {
    let mut game = Game::builder(Players::Four, seed).position(start).build().unwrap();
    loop {
        let position = *game.position();
        if let Some(winner) = position.winner() {
            return (winner, game.history().collect());
        }
        assert!(game.history().len() < 2000, "seed {seed} from {start} stalls in {position}");
        let throw = game.throw().unwrap();
        let mv = players[position.turn().team().index()](&position, throw);
        game.play(mv).unwrap();
    }
}

#[test]
#[ignore = "slow: run it with --release"]
fn every_placement_of_four_pieces_agrees_with_the_model_for_every_throw() {
    let steps: Vec<Step> = Step::ALL.into_iter().filter(|step| step.get() != 83).collect();
    let from = |first: usize| first..steps.len();
    let pairs: Vec<_> = from(0).flat_map(|a| from(a).map(move |b| (a, b))).collect();
    let check_pair = |&(a, b): &(usize, usize)| {
        let placements = from(b).flat_map(|c| from(c).map(move |d| [a, b, c, d]));
        let check = |&indices: &[usize; 4]| {
            let setup =
                Position::builder().pieces(Color::Yellow, indices.map(|index| steps[index]));
            // A color that is all home has the turn only once its team has won.
            let won = setup.pieces(Color::Black, [Step::HOME; 4]);
            let position = setup.entered(Color::Yellow, true).build().or(won.build()).unwrap();
            for throw in Throw::ALL {
                invariants::rules::agrees_with_model(&position, throw);
            }
        };
        placements.inspect(check).count()
    };
    // Four of 84 steps, with repeats.
    assert_eq!(pairs.par_iter().map(check_pair).sum::<usize>(), 2_225_895);
}

#[test]
#[ignore = "slow: run it with --release"]
fn the_computer_beats_the_baseline_bot_in_88_percent_of_4000_games() {
    let wins_as = |team: Team| {
        let mut players: [Player; 2] = [baseline_bot::choose; 2];
        players[team.index()] = computer::choose;
        let seeds = (0..2000).into_par_iter();
        seeds.filter(|&seed| play(players, Position::new(), seed).0 == team).count()
    };
    let wins = wins_as(Team::YellowBlack) + wins_as(Team::RedGreen);
    println!("{wins} wins in 4000 games");
    assert!(wins >= 3520);
}

#[test]
#[ignore = "slow: run it with --release"]
fn the_computer_throws_away_few_endings() {
    let ending = Ending::solve();
    let blunders = |losses: &[f64], points: f64| {
        assert_eq!(losses.len(), 90_125);
        losses.iter().filter(|&&loss| 100.0 * loss > points).count()
    };
    // The baseline bot's count is known from another solver, so it checks this one.
    assert_eq!(blunders(&ending.losses(baseline_bot::choose), 25.0), 93);
    let losses = ending.losses(computer::choose);
    for (points, limit) in [(25.0, 0), (5.0, 80)] {
        let found = blunders(&losses, points);
        println!("{found} choices give away more than {points} points");
        assert!(found <= limit);
    }
}

#[test]
#[ignore = "slow: run it with --release"]
fn the_computer_finishes_its_games_against_itself_under_all_rules() {
    let lengths = (0..128 * 20).into_par_iter().map(|seed: u64| {
        let rules = HouseRule::ALL.iter().enumerate().filter(|(bit, _)| (seed >> bit) & 1 == 1);
        let rules: Rules = rules.map(|(_, &rule)| rule).collect();
        play([computer::choose; 2], Position::with_rules(rules), seed).1.len()
    });
    println!("the longest of 2560 games takes {} throws", lengths.max().unwrap());
}

#[test]
#[ignore = "slow: run it with --release"]
fn the_computer_seldom_waits_for_nothing_in_1000_games_against_itself() {
    let game = |seed| play([computer::choose; 2], Position::new(), seed).1;
    let games: Vec<_> = (0..1000).into_par_iter().map(game).collect();
    let games_with =
        |skip: fn(&Ply) -> bool| games.iter().filter(|game| game.iter().any(skip)).count();
    let unfinished = games_with(waiting::skips_finishing);
    let for_nobody = games_with(waiting::waits_for_nobody);
    let standstill = games.iter().map(|game| waiting::longest_standstill(game)).max().unwrap();
    let mean = games.iter().map(Vec::len).sum::<usize>() / games.len();
    println!("{unfinished} games have a pass in place of finishing");
    println!("{for_nobody} games have a pass with no enemy left to come");
    println!("at most {standstill} passes come in a row");
    println!("a game takes {mean} throws on average");
    assert!(unfinished <= 10);
    assert!(for_nobody <= 25);
    assert!(standstill <= 80);
    assert!(mean < 650);
}

#[test]
fn the_computer_goes_on_where_both_teams_would_rather_wait_for_ever() {
    for position in [
        "76,76,76,76/76,76,76,84/75,76,76,84/76,76,76,84 b -",
        "21,76,76,84/76,76,76,76/55,76,76,76/63,76,76,84 b -",
    ] {
        for seed in 0..10 {
            let throws = play([computer::choose; 2], position.parse().unwrap(), seed).1.len();
            assert!(throws < 300, "{throws} throws with seed {seed} from {position}");
        }
    }
}

#[test]
fn the_computer_waits_for_a_better_throw_even_with_its_teams_last_piece() {
    // With the best play a pass wins 96.4%, and 71-73 only 69.2%.
    let position = "71,84,84,84/84,84,84,84/84,84,84,84/19,84,84,84 y -".parse().unwrap();
    assert_eq!(computer::choose(&position, Throw::Two), Move::Pass);
}

#[test]
fn the_computer_brings_a_colors_last_piece_home() {
    let position = "80,84,84,84/46,49,79,84/68,76,76,84/15,72,84,84 y -".parse().unwrap();
    assert_eq!(computer::choose(&position, Throw::Four).to_string(), "80-84");
}

#[test]
fn the_computer_does_not_lie_in_wait_for_enemies_that_are_past_the_loop() {
    let position = "76,84,84,84/77,84,84,84/65,84,84,84/84,84,84,84 y -".parse().unwrap();
    assert_eq!(computer::choose(&position, Throw::Two).to_string(), "76-78");
}

#[test]
fn the_computer_does_not_wait_for_a_6_or_a_25() {
    let position = "0,0,0,0/76,76,84,84/0,0,0,0/76,76,84,84 r yb".parse().unwrap();
    assert_eq!(computer::choose(&position, Throw::Two).to_string(), "76-78");
}

#[test]
fn the_computer_takes_no_needless_lap() {
    for (position, best) in [
        ("75,84,84,84/59,84,84,84/84,84,84,84/84,84,84,84 y -", "pass"),
        ("61,63,84,84/84,84,84,84/74,84,84,84/59,84,84,84 b -", "74-84"),
    ] {
        let chosen = computer::choose(&position.parse().unwrap(), Throw::Ten);
        assert_eq!(chosen.to_string(), best);
    }
}
