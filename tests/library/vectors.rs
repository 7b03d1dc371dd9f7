//! Every line of the results from an independent implementation, in `tests/data`.

use pachisi::{Dice, Game, Players, Position, Rules, Throw};

use crate::perft::perft;
use crate::support::play_out;

/// The fields of each line that is no comment.
fn lines(file: &'static str) -> Vec<Vec<&'static str>> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    let lines: Vec<_> = lines.map(|line| line.split(" | ").collect()).collect();
    assert!(lines.len() > 5);
    lines
}

#[test]
fn moves_and_next_positions() {
    for line in lines(include_str!("../data/moves.txt")) {
        let position: Position = line[0].parse().unwrap();
        let throw: Throw = line[1].parse().unwrap();
        assert_eq!(position.to_string(), line[0]);
        let suffix = match position.rules() {
            Rules::STANDARD => String::new(),
            rules => format!(" {rules}"),
        };
        let found = position.legal_moves(throw).into_iter().map(|mv| {
            let mut next = position;
            next.play(throw, mv).unwrap();
            format!("{mv} > {}", next.to_string().strip_suffix(&suffix).unwrap())
        });
        assert_eq!(found.collect::<Vec<_>>(), line[2..], "{position} with {throw}");
    }
}

#[test]
fn invalid_positions() {
    for line in lines(include_str!("../data/invalid.txt")) {
        assert!(line[0].parse::<Position>().is_err(), "{}", line[0]);
    }
}

#[test]
fn perft_counts() {
    for line in lines(include_str!("../data/perft.txt")) {
        let count = perft(&line[0].parse().unwrap(), line[1].parse().unwrap());
        assert_eq!(count.to_string(), line[2], "{line:?}");
    }
}

#[test]
fn seeded_throws() {
    for line in lines(include_str!("../data/dice.txt")) {
        let mut dice = Dice::resume(line[0].parse().unwrap(), line[1].parse().unwrap());
        let throws: Vec<_> = (0..40).map(|_| dice.throw().to_string()).collect();
        assert_eq!(throws.join(" "), line[2]);
    }
}

#[test]
fn whole_games_for_two_and_four() {
    for line in lines(include_str!("../data/games.txt")) {
        for players in [Players::Two, Players::Four] {
            let setup = Game::builder(players, line[1].parse().unwrap());
            let game = play_out(setup.position(line[0].parse().unwrap()).build().unwrap());
            assert_eq!(game.history().len().to_string(), line[2]);
            assert_eq!(game.position().to_string(), line[3]);
        }
    }
}

#[test]
fn rollouts_of_all_lines_in_one_call() {
    let lines = lines(include_str!("../data/rollouts.txt"));
    for policy in pachisi::Policy::ALL {
        let lines = lines.iter().filter(|line| line[1] == policy.to_string());
        let start = |line: &Vec<&str>| (line[0].parse().unwrap(), line[2].parse().unwrap());
        let games = policy.rollouts(lines.clone().map(start)).into_iter();
        let found = games.map(|it| format!("{} {} {}", it.winner(), it.throws(), it.captured()));
        assert!(lines.clone().count() > 20 && found.eq(lines.map(|line| line[3..].join(" "))));
    }
}

#[test]
fn rollouts_alone_and_in_a_batch() {
    for line in lines(include_str!("../data/rollouts.txt")) {
        let start: Position = line[0].parse().unwrap();
        let seed: u64 = line[2].parse().unwrap();
        // With the `simd` feature, one game runs the scalar code and twenty run the SIMD code.
        for count in [1, 20] {
            for game in start.rollouts(line[1].parse().unwrap(), vec![seed; count]) {
                let found = format!("{} {} {}", game.winner(), game.throws(), game.captured());
                assert_eq!(found, line[3..].join(" "), "{line:?}");
            }
        }
    }
}
