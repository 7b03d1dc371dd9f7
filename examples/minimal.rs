//! A whole game, in which both teams choose their moves by a fixed policy.

use std::error::Error;
use std::io::{self, Write};

use pachisi::{Game, Phase, Players, Policy};
use rand::{RngExt, SeedableRng, rngs::StdRng};

fn main() -> Result<(), Box<dyn Error>> {
    // One seed decides every throw and the other every choice, so this is the same game each time.
    let mut game = Game::new(Players::Four, 42);
    let mut rng = StdRng::seed_from_u64(7);
    let mut out = io::stdout();
    loop {
        match game.phase() {
            Phase::Throw { .. } => {
                game.throw()?;
            }
            Phase::Move { color, throw } => {
                // A player of your own would pick one of `game.legal_moves()` here.
                let choice = Policy::Sensible.choose(game.position(), throw, rng.random());
                let mv = choice.expect("a game that goes on has a legal move");
                if game.play(mv)?.is_capture() {
                    writeln!(out, "{color} throws {throw} and captures with {mv}")?;
                }
            }
            Phase::Over(outcome) => {
                writeln!(out, "After {} moves, {outcome}", game.history().len())?;
                return Ok(());
            }
        }
    }
}
