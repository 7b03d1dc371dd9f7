//! Plays each line of `rollouts.txt` with the SIMD code. It panics if a result is wrong, or if the
//! instructions are not those that `INSTRUCTIONS` named when it was built.

use pachisi::{Policy, Position, Rollout};

fn main() {
    assert_eq!(Rollout::instructions(), env!("INSTRUCTIONS"));
    let lines = include_str!("rollouts.txt").lines();
    let lines: Vec<&str> = lines.filter(|line| !line.starts_with('#')).collect();
    assert!(!lines.is_empty());
    for line in lines {
        let fields: Vec<&str> = line.split(" | ").collect();
        let start: Position = fields[0].parse().unwrap();
        let policy: Policy = fields[1].parse().unwrap();
        let seed: u64 = fields[2].parse().unwrap();
        // A few games would take the scalar code.
        for game in start.rollouts(policy, [seed; 16]) {
            let found = format!("{} {} {}", game.winner(), game.throws(), game.captured());
            assert_eq!(found, fields[3..].join(" "), "{line}");
        }
    }
}
