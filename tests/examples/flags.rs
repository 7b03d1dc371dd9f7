//! What all the examples do alike.

use crate::{data, finish, run, start};

#[test]
fn each_has_help_and_names_an_unknown_flag() {
    for example in ["bot", "perft", "play", "replay", "server", "simulate"] {
        assert!(run(example, &["--help"]).unwrap().contains(&format!("Usage: {example}")));
        assert!(run(example, &["--frills"]).unwrap_err().contains("'--frills'"));
    }
}

#[test]
fn a_bad_value_is_refused_with_its_flag_and_cause() {
    for (example, flag, value, cause) in [
        ("simulate", "--games", "0", "not in 1.."),
        ("simulate", "--threads", "0", "not in 1..=1024"),
        ("simulate", "--seed", "-1", "invalid digit"),
        ("simulate", "--policy", "wise", "expected uniform or sensible"),
        ("simulate", "--position", "0,0,0,0", "bad PIECES field"),
        ("bot", "--rollouts", "0", "not in 1.."),
        ("play", "--per-move", "1:75", "a time such as 1:30"),
        ("play", "--per-move", "5 elephants", "a time such as 1:30"),
        ("bot", "--rules", "blockades", "bad house rule"),
        ("perft", "--depth", "11", "not in"),
        ("perft", "--position", "0,0,0,0", "bad PIECES field"),
        ("play", "--players", "3", "expected 2 or 4"),
        ("play", "--players", "+4", "expected 2 or 4"),
        ("play", "--people", "blue", "bad color"),
        ("play", "--per-move", "0", "seconds above 0"),
        ("play", "--per-game", "nan", "seconds above 0"),
    ] {
        let message = run(example, &[flag, value]).unwrap_err();
        assert!(message.contains(flag) && message.contains(cause), "{message}");
    }
}

#[test]
fn a_quoted_argument_is_escaped_and_cut_short() {
    let nasty = format!("--{}\u{7}\nx", "x".repeat(5000));
    let as_value = format!("--seed={nasty}");
    for (example, argument) in [("replay", &nasty[..]), ("bot", &as_value), ("replay", &nasty[2..])]
    {
        let message = run(example, &[argument]).unwrap_err();
        assert!(message.contains(r"xx\u{7}\nx") && message.len() < 400, "{message}");
    }
}

#[test]
fn a_quoted_argument_stays_readable_in_any_script() {
    let message = run("replay", &["खेल\u{202e}.json"]).unwrap_err();
    assert!(message.contains(r"खेल\u{202e}.json"), "{message}");
}

#[test]
fn a_closed_pipe_ends_each_quietly() {
    let save = data("saves/won.json");
    for (example, arguments) in [
        ("bot", &["--games", "50"][..]),
        ("perft", &[]),
        ("play", &["--people", "none"]),
        ("replay", &[&save]),
        ("server", &[]),
        ("simulate", &["--games", "500"]),
    ] {
        let mut child = start(example, arguments);
        drop(child.stdout.take());
        assert_eq!(finish(child), Ok(String::new()), "{example}");
    }
}
