//! The ending with one Yellow and one Red piece left, solved exactly.

use std::collections::HashMap;

use pachisi::{Color, Move, Position, Step, Team, Throw};

/// Yellow's chance of winning each unfinished position, with the best play by both.
pub struct Ending(HashMap<Position, f64>);

fn positions() -> Vec<Position> {
    let last = |step| [step, Step::HOME, Step::HOME, Step::HOME];
    let setup = Color::ALL
        .into_iter()
        .fold(Position::builder(), |setup, color| setup.pieces(color, [Step::HOME; 4]));
    let mut all = Vec::new();
    for yellow in Step::ALL {
        for red in Step::ALL {
            let setup = setup.pieces(Color::Yellow, last(yellow)).pieces(Color::Red, last(red));
            all.extend(
                [Color::Yellow, Color::Red].into_iter().flat_map(|turn| setup.turn(turn).build()),
            );
        }
    }
    all.retain(|position| position.winner().is_none());
    all
}

impl Ending {
    /// By value iteration, until no chance changes by more than a billionth.
    pub fn solve() -> Self {
        let positions = positions();
        let mut ending = Self(positions.iter().map(|&position| (position, 0.5)).collect());
        loop {
            let mut change = 0.0_f64;
            for position in positions.iter().rev() {
                let weighted =
                    |throw: Throw| f64::from(throw.weight()) * ending.best(position, throw);
                let chance = Throw::ALL.map(weighted).iter().sum::<f64>() / 64.0;
                let chance = for_mover(position, chance);
                change = change.max((ending.0.insert(*position, chance).unwrap() - chance).abs());
            }
            if change < 1e-9 {
                return ending;
            }
        }
    }

    /// The mover's chance after `mv`.
    fn after(&self, position: &Position, throw: Throw, mv: Move) -> f64 {
        let next = position.after(throw, mv).unwrap();
        let yellows = match next.winner() {
            Some(Team::YellowBlack) => 1.0,
            Some(Team::RedGreen) => 0.0,
            None => self.0[&next],
        };
        for_mover(position, yellows)
    }

    fn best(&self, position: &Position, throw: Throw) -> f64 {
        let moves = position.legal_moves(throw).into_iter();
        moves.map(|mv| self.after(position, throw, mv)).fold(0.0, f64::max)
    }

    /// For each position and throw with two or more moves, the chance that `player` gives away.
    pub fn losses(&self, player: fn(&Position, Throw) -> Move) -> Vec<f64> {
        let all = self.0.keys().flat_map(|position| Throw::ALL.map(|throw| (position, throw)));
        let choices = all.filter(|(position, throw)| position.legal_moves(*throw).len() > 1);
        let loss = |(position, throw)| {
            self.best(position, throw) - self.after(position, throw, player(position, throw))
        };
        choices.map(loss).collect()
    }
}

/// Converts between Yellow's chance and the mover's, in either direction.
fn for_mover(position: &Position, chance: f64) -> f64 {
    if position.turn() == Color::Yellow { chance } else { 1.0 - chance }
}
