//! The rules once more, as plainly as they can be written, to check against the rulebook by eye.
//!
//! It uses nothing from the crate. Pieces meet when their paths cross the same cell of the grid, so
//! it checks the crate's step arithmetic too. It is also the benchmarks' baseline: keep it free of
//! needless work.

use std::cmp::Ordering;
use std::sync::LazyLock;

/// A row and a column.
pub type Cell = (u8, u8);

/// The steps `from` and `to`, or `None` for a pass.
pub type Move = Option<(u8, u8)>;

/// For each color, the cell of each step. Steps 0 and 84 have the middle of the center.
pub static PATHS: LazyLock<[Vec<Cell>; 4]> = LazyLock::new(|| {
    // Yellow walks in straight lines between these, and cuts across the center's four corners.
    #[rustfmt::skip]
    let corners: [Cell; 20] = [
        (11, 9), (18, 9), (18, 10), (11, 10),
        (10, 11), (10, 18), (8, 18), (8, 11),
        (7, 10), (0, 10), (0, 8), (7, 8),
        (8, 7), (8, 0), (10, 0), (10, 7),
        (11, 8), (18, 8), (18, 9), (11, 9),
    ];
    let mut yellow = vec![(9, 9), corners[0]];
    for corner in corners {
        while let Some(&(row, column)) = yellow.last().filter(|&&cell| cell != corner) {
            let toward = |from: u8, to: u8| match from.cmp(&to) {
                Ordering::Less => from + 1,
                Ordering::Equal => from,
                Ordering::Greater => from - 1,
            };
            yellow.push((toward(row, corner.0), toward(column, corner.1)));
        }
    }
    yellow.push((9, 9));
    let turn = |path: &[Cell]| -> Vec<Cell> { path.iter().map(|&(r, c)| (18 - c, r)).collect() };
    let red = turn(&yellow);
    let black = turn(&red);
    let green = turn(&black);
    [yellow, red, black, green]
});

/// Each arm's tip, and the fourth cell from the outer end of each side column.
pub fn is_castle(cell: Cell) -> bool {
    matches!(cell, (0 | 18, 9) | (9, 0 | 18) | (3 | 15, 8 | 10) | (8 | 10, 3 | 15))
}

pub fn is_grace(throw: u8) -> bool {
    matches!(throw, 6 | 10 | 25)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rules {
    pub enter_on_first_square: bool,
    pub free_reentry: bool,
    pub grace_finishes: bool,
    pub must_move: bool,
    pub no_laps: bool,
    pub no_capture_bonus: bool,
    pub pass_keeps_grace: bool,
}

/// A position. The colors are 0 to 3: Yellow, Red, Black, Green.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    /// Each color's steps, ascending.
    pub pieces: [Vec<u8>; 4],
    pub entered: [bool; 4],
    pub turn: usize,
    pub rules: Rules,
}

impl Model {
    pub fn new(rules: Rules) -> Self {
        Self { pieces: std::array::from_fn(|_| vec![0; 4]), entered: [false; 4], turn: 0, rules }
    }

    fn is_finished(&self, color: usize) -> bool {
        self.pieces[color].iter().all(|&step| step == 84)
    }

    /// 0 for Yellow and Black, 1 for Red and Green.
    pub fn winner(&self) -> Option<usize> {
        (0..2).find(|&team| self.is_finished(team) && self.is_finished(team + 2))
    }

    fn enemies(&self) -> [usize; 2] {
        [(self.turn + 1) % 4, (self.turn + 3) % 4]
    }

    fn has_free_entry(&self) -> bool {
        let in_center = |&step: &u8| step == 0 || step == 84;
        !self.entered[self.turn]
            || self.rules.free_reentry && self.pieces[self.turn].iter().all(in_center)
    }

    fn is_enemy_castle(&self, step: u8) -> bool {
        let paths = &*PATHS;
        let cell = paths[self.turn][usize::from(step)];
        is_castle(cell)
            && self.enemies().into_iter().any(|enemy| {
                let mut steps = self.pieces[enemy].iter();
                steps.any(|&other| paths[enemy][usize::from(other)] == cell)
            })
    }

    fn homeward(&self, throw: u8, from: u8) -> Option<u8> {
        let to = if from == 0 && !self.has_free_entry() {
            match (is_grace(throw), self.rules.enter_on_first_square) {
                (false, _) => return None,
                (true, true) => 1,
                (true, false) => throw,
            }
        } else if from == 83 && is_grace(throw) {
            84
        } else {
            from + throw
        };
        if to <= 84 && (to != 83 || self.rules.grace_finishes) { Some(to) } else { None }
    }

    fn lap(&self, throw: u8, from: u8) -> Option<u8> {
        if !self.rules.no_laps && from <= 76 && from + throw > 76 {
            Some(from + throw - 68)
        } else {
            None
        }
    }

    pub fn legal_moves(&self, throw: u8) -> Vec<Move> {
        if self.winner().is_some() {
            return Vec::new();
        }
        let mut moves = Vec::with_capacity(9);
        let pieces = &self.pieces[self.turn];
        for (index, &from) in pieces.iter().enumerate() {
            if index > 0 && pieces[index - 1] == from {
                continue;
            }
            for to in [self.homeward(throw, from), self.lap(throw, from)] {
                if let Some(to) = to.filter(|&to| !self.is_enemy_castle(to)) {
                    moves.push(Some((from, to)));
                }
            }
        }
        if moves.is_empty() || !self.rules.must_move {
            moves.push(None);
        }
        moves
    }

    /// Plays a legal move. Returns how many pieces each color lost.
    pub fn play(&mut self, throw: u8, mv: Move) -> [u8; 4] {
        let mut captured = [0; 4];
        let again = if let Some((from, to)) = mv {
            let pieces = &mut self.pieces[self.turn];
            *pieces.iter_mut().find(|step| **step == from).unwrap() = to;
            pieces.sort_unstable();
            self.entered[self.turn] = true;
            if (8..=76).contains(&to) {
                captured = self.capture(PATHS[self.turn][usize::from(to)]);
            }
            is_grace(throw) || captured != [0; 4] && !self.rules.no_capture_bonus
        } else {
            is_grace(throw) && (self.rules.pass_keeps_grace || self.legal_moves(throw) == [None])
        };
        if self.winner().is_none() {
            if !again {
                self.turn = (self.turn + 1) % 4;
            }
            while self.is_finished(self.turn) {
                self.turn = (self.turn + 1) % 4;
            }
        }
        captured
    }

    /// No legal move lands on a castle with an enemy, so castles need no exception here.
    fn capture(&mut self, cell: Cell) -> [u8; 4] {
        let paths = &*PATHS;
        let mut captured = [0; 4];
        for enemy in self.enemies() {
            for step in &mut self.pieces[enemy] {
                if paths[enemy][usize::from(*step)] == cell {
                    *step = 0;
                    captured[enemy] += 1;
                }
            }
            if captured[enemy] > 0 {
                self.pieces[enemy].sort_unstable();
            }
        }
        captured
    }
}
