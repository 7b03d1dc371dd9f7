//! `simulate`, `bot`, `perft` and `minimal`.

use crate::run;

/// The whole number after `label` in the output.
fn number_after(output: &str, label: &str) -> u64 {
    let (_, rest) = output.split_once(label).unwrap();
    rest.split([',', '\n']).next().unwrap().parse().unwrap()
}

/// The lines between the one that repeats the flags and the one on speed.
fn simulated(arguments: &[&str]) -> String {
    let output = run("simulate", arguments).unwrap();
    output.lines().skip(1).take(4).collect::<Vec<_>>().join("\n")
}

#[test]
fn simulate_gives_the_same_results_on_any_number_of_threads() {
    // More games than one batch.
    let on = |threads| {
        simulated(&["--games", "10001", "--rules", "must-move,no-laps", "--threads", threads])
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
    assert!(results.contains("wins: 1, 100.00% (95% confidence: 20.65% to 100.00%)"), "{results}");
    assert!(results.contains("wins: 0, 0.00% (95% confidence: 0.00% to 79.35%)"), "{results}");
}

#[test]
fn the_bot_beats_random_in_90_percent_and_greedy_in_70() {
    let output = run("bot", &["--games", "100"]).unwrap();
    assert!(number_after(&output, "random: ") >= 90, "{output}");
    assert!(number_after(&output, "greedy: ") >= 70, "{output}");
}

#[test]
fn perft_splits_its_total_by_first_throw_and_move() {
    let position = "74,76,84,84/0,48,64,72/0,8,72,84/0,16,22,46 y -";
    let output = run("perft", &["--depth", "4", "--position", position]).unwrap();
    let mut counts: Vec<u64> = output.lines().map(|line| number_after(line, ": ")).collect();
    assert_eq!((counts.pop(), counts.iter().sum()), (Some(740_239), 740_239));
    assert!(output.starts_with("2 74-76: "));
    assert_eq!(run("perft", &["--depth", "0"]).unwrap(), "total: 1\n");
}

#[test]
fn simulate_tells_who_wins_from_a_position_and_how() {
    let position = "82,84,84,84/0,0,0,0/84,84,84,84/0,0,0,0 y - no-laps";
    let output =
        run("simulate", &["--games", "3000", "--policy", "Sensible", "--position", position])
            .unwrap();
    assert_eq!(number_after(&output, "black wins: "), 3000);
    let labels: Vec<_> = output.lines().filter_map(|line| Some(line.split_once(':')?.0)).collect();
    assert_eq!(
        labels.join(";"),
        "games;yellow-black wins;red-green wins;game length;captures;speed;instructions;position;policy;throws in a game"
    );
    let instructions = format!("instructions: {}\n", pachisi::Rollout::instructions());
    for line in ["rules: no-laps\n", "policy: sensible\n", &instructions, "from 1 to "] {
        assert!(output.contains(line), "{output}");
    }
    let percent = |line: &str| line.split_once('%')?.0.rsplit(' ').next()?.parse::<f64>().ok();
    let bars = output.split_once("throws in a game:\n").unwrap().1.lines();
    assert!((bars.flat_map(percent).sum::<f64>() - 100.0).abs() < 1.0, "{output}");

    let both = run("simulate", &["--position", position, "--rules", "no-laps"]);
    assert!(both.unwrap_err().contains("cannot be used with"));
}

#[test]
fn simulate_takes_a_position_that_is_already_won() {
    let won = "0,0,0,0/84,84,84,84/0,0,0,0/84,84,84,84 r -";
    let output = run("simulate", &["--games", "5", "--position", won]).unwrap();
    assert_eq!(number_after(&output, "green wins: "), 5);
    assert!(output.contains("0.0 throws on average, from 0 to 0"), "{output}");
}

#[test]
fn the_bot_can_also_meet_a_player_of_rollouts() {
    // `rollout_player.rs` tests that player's moves.
    let flags = ["--games", "20", "--rollouts", "8"];
    let output = run("bot", &flags).unwrap();
    assert!((11..=20).contains(&number_after(&output, "wins against rollouts: ")), "{output}");
    assert_eq!(run("bot", &flags).unwrap(), output);
}

#[test]
#[cfg(unix)]
fn a_long_run_shows_its_progress_on_a_terminal() {
    for (command, shown) in [
        ("simulate --games 99999999999", " of 99999999999 games"),
        ("bot --games 99999999999", " of 99999999999 games"),
        ("perft --depth 10", " branches"),
    ] {
        crate::pseudo_terminal::Session::run(command).wait_for(shown);
    }
}

#[test]
fn perft_counts_the_same_by_branches() {
    let position: pachisi::Position =
        "82,84,84,84/82,84,84,84/84,84,84,84/84,84,84,84 y -".parse().unwrap();
    let output = run("perft", &["--depth", "7", "--position", &position.to_string()]).unwrap();
    // Of the eight ways on, seven are passes and one wins.
    assert_eq!(number_after(&output, "total: "), 8 * 7_u64.pow(6));
}

#[test]
fn the_minimal_game_reaches_its_end() {
    assert!(run("minimal", &[]).unwrap().contains(" won"));
}

#[test]
fn the_bot_plays_itself_and_shows_what_a_house_rule_does() {
    let length = |rules| {
        let output = run("bot", &["--self-play", "--games", "60", "--seed", "1", "--rules", rules]);
        let output = output.unwrap();
        let wins = ["black wins: ", "green wins: "].map(|label| number_after(&output, label));
        assert!(wins[0] + wins[1] == 60 && !wins.contains(&0), "{output}");
        let (_, line) = output.split_once("game length: ").unwrap();
        line.split_once(" throws on average, from ").unwrap().0.parse::<f64>().unwrap()
    };
    assert!(length("standard") > length("must-move,no-laps") + 50.0);
    let both = run("bot", &["--self-play", "--rollouts", "8"]);
    assert!(both.unwrap_err().contains("cannot be used with"));
}
