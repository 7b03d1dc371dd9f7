//! Shorthand that lets a test state its case in a line.

use std::time::Duration;

use pachisi::{Color, Game, Move, Player, Players, Position, Rules, Step, Throw, TimeControl};

pub const START: &str = "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 y yrbg";

/// A position in notation, where a color may leave out its waiting pieces and `home` stands for
/// all four at home: `24/10,10//home y -`.
pub fn position(text: &str) -> Position {
    let (pieces, rest) = text.split_once(' ').unwrap();
    let colors = pieces.split('/').map(|steps| {
        let steps = steps.replace("home", "84,84,84,84");
        let steps = steps.split_terminator(',').chain(["0"; 4]).take(4);
        steps.collect::<Vec<_>>().join(",")
    });
    format!("{} {rest}", colors.collect::<Vec<_>>().join("/")).parse().unwrap()
}

pub fn step(number: u8) -> Step {
    Step::new(number).unwrap()
}

pub fn throw(steps: u8) -> Throw {
    Throw::from_steps(steps).unwrap()
}

pub fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

pub fn player(index: usize) -> Player {
    Players::Four.get(index).unwrap()
}

pub fn secs(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

/// The legal moves, joined by spaces.
pub fn moves(text: &str, steps: u8) -> String {
    let moves = position(text).legal_moves(throw(steps));
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

pub fn after(text: &str, steps: u8, played: &str) -> Position {
    let mut position = position(text);
    position.play(throw(steps), mv(played)).unwrap();
    position
}

pub fn turn_after(text: &str, steps: u8, played: &str) -> Color {
    after(text, steps, played).turn()
}

pub fn game_from(text: &str) -> Game {
    Game::builder(Players::Two, 42).position(position(text)).build().unwrap()
}

pub fn timed(players: Players, limits: TimeControl) -> Game {
    Game::builder(players, 42).time_control(limits).build().unwrap()
}

/// Supplies a throw and plays a move with it.
pub fn act(game: &mut Game, steps: u8, played: &str) {
    game.supply_throw(throw(steps)).unwrap();
    game.play(mv(played)).unwrap();
}

/// Throws and plays move number k at index k, modulo the number of moves.
pub fn play_one(game: &mut Game) {
    game.throw().unwrap();
    let moves = game.legal_moves();
    game.play(moves[game.history().len() % moves.len()]).unwrap();
}

pub fn play_out(mut game: Game) -> Game {
    while game.outcome().is_none() {
        play_one(&mut game);
    }
    game
}

/// All 128 combinations of house rules.
pub fn all_rules() -> Vec<Rules> {
    let mut all = vec![Rules::STANDARD];
    for &rule in pachisi::HouseRule::ALL {
        all.extend(all.clone().into_iter().map(|rules| rules.with(rule)));
    }
    all
}
