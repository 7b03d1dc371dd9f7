//! A whole game, in which both teams choose their moves by a fixed policy.

use pachisi::{Game, GameError, Phase, Players, Policy};

fn main() -> Result<(), GameError> {
    // The seed decides every throw, so this is the same game each time.
    let mut game = Game::new(Players::Four, 42);
    loop {
        match game.phase() {
            Phase::Throw { .. } => {
                game.throw()?;
            }
            Phase::Move { color, throw } => {
                // A player of your own would pick one of `game.legal_moves()` here.
                let choice = Policy::Sensible.choose(game.position(), throw, 0);
                let mv = choice.expect("a game that goes on has a legal move");
                if game.play(mv)?.is_capture() {
                    println!("{color} throws {throw} and captures with {mv}");
                }
            }
            Phase::Over(outcome) => {
                println!("After {} moves, {outcome}", game.history().len());
                return Ok(());
            }
        }
    }
}
