//! The games that `operations` and `ratios` play.
//!
//! A game's seed gives its dice and its choices, so `Position`, `Game` and the model play the very
//! same games. Each `u64` that is returned counts the decisions made.

#[path = "../../tests/model/mod.rs"]
pub mod model;

use std::hint::black_box;

use pachisi::{Dice, Game, Players, Policy, Position, Rules};

/// Picks moves uniformly at the cost of two multiplications, so that the engine is what is timed.
#[derive(Debug)]
pub struct Picker(u64);

impl Picker {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A number below 2 to the power of 32: the high half of Knuth's linear congruential generator.
    #[inline(always)]
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005);
        self.0 = self.0.wrapping_add(1_442_695_040_888_963_407);
        self.0 >> 32
    }

    #[inline(always)]
    pub fn pick<T: Copy>(&mut self, moves: &[T]) -> T {
        moves[((self.next() * moves.len() as u64) >> 32) as usize]
    }
}

/// A game through `Position`, with `play` if `CHECKED` and otherwise with `play_unchecked`.
#[inline(never)]
pub fn position_game<const CHECKED: bool>(rules: Rules, seed: u64) -> u64 {
    let mut position = Position::with_rules(black_box(rules));
    let mut dice = Dice::new(seed);
    let mut picker = Picker::new(seed);
    while position.winner().is_none() {
        let throw = dice.throw();
        let mv = picker.pick(&position.legal_moves(throw));
        if CHECKED {
            position.play(throw, mv).expect("a listed move is legal");
        } else {
            position.play_unchecked(throw, mv);
        }
    }
    black_box(position);
    dice.thrown()
}

/// A standard game through the reference model.
#[inline(never)]
pub fn model_game(seed: u64) -> u64 {
    let mut model = model::Model::new(black_box(model::Rules::default()));
    let mut dice = Dice::new(seed);
    let mut picker = Picker::new(seed);
    while model.winner().is_none() {
        let throw = dice.throw().steps();
        let mv = picker.pick(&model.legal_moves(throw));
        model.play(throw, mv);
    }
    black_box(model);
    dice.thrown()
}

/// A standard game through `Game`, played to its end.
#[inline(never)]
pub fn finished_game(seed: u64) -> Game {
    let mut game = black_box(Game::new(Players::Four, seed));
    let mut picker = Picker::new(seed);
    while game.outcome().is_none() {
        game.throw().expect("a throw is due");
        let mv = picker.pick(&game.legal_moves());
        game.play(mv).expect("a listed move is legal");
    }
    game
}

/// A standard game through `Game`.
pub fn recorded_game(seed: u64) -> u64 {
    black_box(finished_game(seed)).history().len() as u64
}

/// `batches` calls of `rollouts` from the start, each with `size` new seeds.
#[inline(never)]
pub fn rollouts(policy: Policy, size: u64, batches: u64) -> u64 {
    let start = black_box(Position::new());
    let games = (0..batches).flat_map(|nth| start.rollouts(policy, nth * size..(nth + 1) * size));
    games.map(|game| game.throws()).sum()
}

/// A game of exactly `length` moves: random play in which no piece turns for home.
pub fn game_of_length(length: usize, seed: u64) -> Game {
    let mut game = Game::new(Players::Four, seed);
    let mut picker = Picker::new(seed);
    for _ in 0..length {
        game.throw().expect("a throw is due");
        let mut moves = game.legal_moves();
        moves.retain(|mv| mv.steps().is_none_or(|(_, to)| to.get() <= 76));
        game.play(picker.pick(&moves)).expect("a listed move is legal");
    }
    game
}

/// `count` positions from sensible games, evenly spread from their starts to their ends.
pub fn real_positions(count: usize) -> Vec<Position> {
    let mut all = Vec::new();
    for seed in 0..40 {
        let mut position = Position::new();
        let mut dice = Dice::new(seed);
        let mut picker = Picker::new(seed);
        while position.winner().is_none() {
            all.push(position);
            let throw = dice.throw();
            let mv = Policy::Sensible.choose(&position, throw, (picker.next() >> 16) as u16);
            position.play_unchecked(throw, mv.expect("the game goes on"));
        }
    }
    (0..count).map(|nth| all[nth * all.len() / count]).collect()
}
