//! Checks that take minutes unless they are optimized, and so are ignored by default. Run them with
//! `cargo test --release --test slow -- --ignored`.

mod baseline_bot;
#[path = "../../examples/bot/computer.rs"]
mod computer;
mod ending;
#[path = "../invariants/mod.rs"]
#[allow(dead_code, reason = "the library's tests use the rest")]
mod invariants;

use pachisi::{Color, Dice, HouseRule, Move, Position, Rules, Step, Team, Throw};
use rayon::prelude::*;

use ending::Ending;

type Player = fn(&Position, Throw) -> Move;

/// The winner, with the players by `Team::index`. It is `None` if 20,000 throws do not end the
/// game.
fn winner(players: [Player; 2], rules: Rules, seed: u64) -> Option<Team> {
    let mut position = Position::with_rules(rules);
    let mut dice = Dice::new(seed);
    while position.winner().is_none() && dice.thrown() < 20_000 {
        let throw = dice.throw();
        let mv = players[position.turn().team().index()](&position, throw);
        position.play(throw, mv).unwrap();
    }
    position.winner()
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
fn the_computer_beats_the_baseline_bot_in_72_percent_of_4000_games() {
    let wins_as = |team: Team| {
        let mut players: [Player; 2] = [baseline_bot::choose; 2];
        players[team.index()] = computer::choose;
        let seeds = (0..2000).into_par_iter();
        seeds.filter(|&seed| winner(players, Rules::STANDARD, seed) == Some(team)).count()
    };
    let wins = wins_as(Team::YellowBlack) + wins_as(Team::RedGreen);
    println!("{wins} wins in 4000 games");
    assert!(wins >= 2880);
}

#[test]
#[ignore = "slow: run it with --release"]
fn the_computer_throws_away_few_endings() {
    let ending = Ending::solve();
    let blunders = |player: Player| {
        let losses = ending.losses(player);
        assert_eq!(losses.len(), 90_125);
        losses.iter().filter(|&&loss| loss > 0.25).count()
    };
    // The baseline bot's count is known from another solver, so it checks this one.
    assert_eq!(blunders(baseline_bot::choose), 93);
    let found = blunders(computer::choose);
    println!("{found} choices give away more than 25 points");
    assert!(found <= 20);
}

#[test]
#[ignore = "slow: run it with --release"]
fn the_computer_finishes_its_games_against_itself_under_all_rules() {
    (0..128 * 10).into_par_iter().for_each(|seed: u64| {
        let rules = HouseRule::ALL.iter().enumerate().filter(|(bit, _)| (seed >> bit) & 1 == 1);
        let rules: Rules = rules.map(|(_, &rule)| rule).collect();
        assert!(winner([computer::choose; 2], rules, seed).is_some(), "{rules}, seed {seed}");
    });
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
