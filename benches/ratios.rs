//! The ratios in `benches/README.md`. The two sides of each take turns in short rounds, so that a
//! machine whose speed drifts slows both alike.

#[path = "common/args.rs"]
mod args;
mod common;

use std::hint::black_box;
use std::time::Instant;

use pachisi::{Game, HouseRule, Policy, Rollout, Rules};

use args::has_flag;
use common::{game_of_length, model_game, position_game, real_positions, recorded_game, rollouts};

/// Does one round, and returns the nanoseconds that a unit of its work took.
type Side<'a> = &'a dyn Fn() -> f64;

/// Times `work`, which returns how many units it did.
fn per_unit(work: impl FnOnce() -> u64) -> f64 {
    let started = Instant::now();
    let units = work();
    started.elapsed().as_nanos() as f64 / units as f64
}

/// A round is 100 games, some 120,000 decisions: too many for the branch predictor to learn.
fn per_decision(game: impl Fn(u64) -> u64) -> f64 {
    per_unit(|| (0..100).map(game).sum())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The median time of each side, and the median of their ratios.
fn compare(rounds: usize, this: Side, that: Side) -> [f64; 3] {
    let times = (0..rounds).map(|_| (this(), that()));
    let rows: Vec<[f64; 3]> = times.map(|(this, that)| [this, that, this / that]).collect();
    [0, 1, 2].map(|column| median(rows.iter().map(|row| row[column]).collect()))
}

fn report(what: &str, [this, that, ratio]: [f64; 3]) {
    println!("{ratio:6.2} = {this:6.1} ns / {that:6.1} ns  {what}");
}

fn standard() -> f64 {
    per_decision(|seed| position_game::<false>(Rules::STANDARD, seed))
}

fn decisions(rounds: usize) {
    for seed in 0..10 {
        let length = position_game::<false>(Rules::STANDARD, seed);
        assert_eq!([model_game(seed), recorded_game(seed)], [length; 2], "not the same games");
    }
    let checked = || per_decision(|seed| position_game::<true>(Rules::STANDARD, seed));
    report("reference model / Position", compare(rounds, &|| per_decision(model_game), &standard));
    report("play / play_unchecked", compare(rounds, &checked, &standard));
    report("Game / Position", compare(rounds, &|| per_decision(recorded_game), &standard));

    let mut all_rules = vec![Rules::STANDARD];
    for &rule in HouseRule::ALL {
        all_rules.extend(all_rules.clone().into_iter().map(|rules| rules.with(rule)));
    }
    let results = all_rules.into_iter().map(|rules| {
        let house = || per_decision(|seed| position_game::<false>(rules, seed));
        (rules, compare(rounds.div_ceil(5), &house, &standard))
    });
    let (rules, slowest) =
        results.max_by(|a, b| a.1[2].total_cmp(&b.1[2])).expect("there are rules");
    report(&format!("slowest house rules / standard: {rules}"), slowest);
}

fn batches(rounds: usize) {
    let instructions = Rollout::instructions();
    for (policy, size, calls) in
        [(Policy::Uniform, 4096, 1), (Policy::Sensible, 4096, 1), (Policy::Uniform, 64, 16)]
    {
        let batch = || per_unit(|| rollouts(policy, size, calls));
        let what = format!("Position / rollouts: {size} games, {policy}, {instructions}");
        report(&what, compare(rounds, &standard, &batch));
    }

    let games = Vec::from_iter(real_positions(1024).into_iter().zip(0..));
    let in_calls_of = |size: usize| {
        let calls = black_box(&games).chunks(size);
        let played = calls.flat_map(|games| Policy::Sensible.rollouts(games.iter().copied()));
        per_unit(|| played.map(Rollout::throws).sum())
    };
    let in_one_call = || in_calls_of(games.len());
    let what = format!("Position / rollouts: 1024 positions, sensible, {instructions}");
    report(&what, compare(rounds, &standard, &in_one_call));
    for size in [1, 32, 64, 256] {
        let what = format!("1024 positions in calls of {size} / in one call");
        report(&what, compare(rounds, &|| in_calls_of(size), &in_one_call));
    }
}

/// A ratio of 1 means that the time for each move does not depend on the game's length.
fn scaling(rounds: usize) {
    let long: Vec<Game> = (0..5).map(|seed| game_of_length(12_000, seed)).collect();
    let usual: Vec<Game> = (0..50).map(|seed| game_of_length(1_200, seed)).collect();
    let moves = |game: &Game| game.history().len() as u64;
    let to_json = |game: &Game| serde_json::to_string(game).expect("a game can be saved");

    let save = |games: &[Game]| {
        let save_one = |game| {
            black_box(to_json(game));
            moves(game)
        };
        per_unit(|| games.iter().map(save_one).sum())
    };
    let load = |games: &[Game]| {
        let saves: Vec<String> = games.iter().map(to_json).collect();
        let load_one = |save: &String| moves(&serde_json::from_str(save).expect("a save loads"));
        per_unit(|| saves.iter().map(load_one).sum())
    };
    let undo = |games: &[Game], calls: usize| {
        let mut games = games.to_vec();
        let undo_one = |game: &mut Game| {
            (0..calls).take_while(|_| black_box(&mut *game).undo().is_ok()).count() as u64
        };
        per_unit(|| games.iter_mut().map(undo_one).sum())
    };
    type Case<'a> = &'a dyn Fn(&[Game]) -> f64;
    let cases: [(&str, Case); 4] = [
        ("saving, per move", &save),
        ("loading, per move", &load),
        ("undoing the whole game, per call", &|games| undo(games, usize::MAX)),
        ("one undo, among the last 1,000", &|games| undo(games, 1_000)),
    ];
    for (what, time) in cases {
        let times = compare(rounds, &|| time(&long), &|| time(&usual));
        report(&format!("12,000 moves / 1,200: {what}"), times);
    }
}

fn main() {
    let rounds = if args::is_measuring() { 101 } else { 1 };
    let only = |side: Side| println!("{}", median((0..rounds).map(|_| side()).collect()));
    if has_flag("--position-only") {
        only(&standard);
    } else if has_flag("--game-only") {
        only(&|| per_decision(recorded_game));
    } else if has_flag("--batch-only") {
        only(&|| per_unit(|| rollouts(Policy::Uniform, 4096, 1)));
    } else if has_flag("--rollouts") {
        batches(rounds);
    } else {
        decisions(rounds);
        batches(rounds);
        scaling(rounds);
    }
}
