//! `simulate`, `bot` and `perft`.

use crate::run;

/// The whole number after `label` in the output.
fn number_after(output: &str, label: &str) -> u64 {
    let (_, rest) = output.split_once(label).unwrap();
    rest.split([',', '\n']).next().unwrap().parse().unwrap()
}

/// The lines between the one that repeats the flags and the one on speed.
fn simulated(arguments: &[&str]) -> String {
    let output = run("simulate", arguments).unwrap();
    output
        .lines()
        .skip(1)
        .take(4)
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn simulate_gives_the_same_results_on_any_number_of_threads() {
    // More games than one thread's batch.
    let on = |threads| {
        simulated(&[
            "--games",
            "10001",
            "--rules",
            "must-move,no-laps",
            "--threads",
            threads,
        ])
    };
    let results = on("1");
    assert_eq!(on("3"), results);
    assert_eq!(
        number_after(&results, "black wins: ") + number_after(&results, "green wins: "),
        10_001
    );
}

#[test]
fn simulate_shares_no_game_between_neighboring_seeds() {
    let lengths = |seed, games| {
        let results = simulated(&["--seed", seed, "--games", games]);
        let (_, range) = results.lines().nth(2).unwrap().split_once("from ").unwrap();
        range.split(" to ").map(String::from).collect::<Vec<_>>()
    };
    assert!(!lengths("1", "2").contains(&lengths("2", "1")[0]));
    assert!(lengths("1", "2").contains(&lengths("1", "1")[0]));
}

#[test]
fn simulate_gives_wilsons_interval() {
    let results = simulated(&["--games", "1"]);
    assert!(
        results.contains("wins: 1, 100.00% (95% confidence: 20.65% to 100.00%)"),
        "{results}"
    );
    assert!(
        results.contains("wins: 0, 0.00% (95% confidence: 0.00% to 79.35%)"),
        "{results}"
    );
}

#[test]
fn the_bot_beats_random_in_90_percent_and_greedy_in_60() {
    let output = run("bot", &["--games", "1000"]).unwrap();
    assert!(number_after(&output, "random: ") >= 900, "{output}");
    assert!(number_after(&output, "greedy: ") >= 600, "{output}");
}

#[test]
fn perft_splits_its_total_by_first_throw_and_move() {
    let position = "74,76,84,84/0,48,64,72/0,8,72,84/0,16,22,46 y -";
    let output = run("perft", &["--depth", "4", "--position", position]).unwrap();
    let mut counts: Vec<u64> = output
        .lines()
        .map(|line| number_after(line, ": "))
        .collect();
    assert_eq!(
        (counts.pop(), counts.iter().sum()),
        (Some(740_239), 740_239)
    );
    assert!(output.starts_with("2 74-76: "));
    assert_eq!(run("perft", &["--depth", "0"]).unwrap(), "total: 1\n");
}
