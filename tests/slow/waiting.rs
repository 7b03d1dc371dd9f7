//! How much a player waits in one game.

use pachisi::{Move, Position, Step, Throw};

/// The last step on the loop.
const LOOP_END: Step = Step::new(76).unwrap();

/// A position, its throw and the move that was played.
pub type Decision = (Position, Throw, Move);

/// Whether the color passed, although a piece past the loop could have finished.
pub fn skips_finishing(&(position, throw, played): &Decision) -> bool {
    let finishes = |(from, to)| from > LOOP_END && to == Step::HOME;
    played == Move::Pass && homeward(&position, throw).any(finishes)
}

/// Whether the color passed with every enemy past the loop, although it could have moved a piece
/// that is not past it toward home.
pub fn waits_for_nobody(&(position, throw, played): &Decision) -> bool {
    let enemies = position.turn().team().opponent().colors().map(|enemy| position.pieces(enemy));
    played == Move::Pass
        && enemies.as_flattened().iter().all(|&step| step > LOOP_END)
        && homeward(&position, throw).any(|(from, _)| from <= LOOP_END)
}

/// The most passes in a row by all colors, forced ones too.
pub fn longest_standstill(game: &[Decision]) -> usize {
    game.split(|&(_, _, played)| played != Move::Pass).map(<[_]>::len).max().unwrap()
}

/// The steps of each legal move toward home.
fn homeward(position: &Position, throw: Throw) -> impl Iterator<Item = (Step, Step)> {
    position.legal_moves(throw).into_iter().filter(|mv| !mv.is_lap()).filter_map(|mv| mv.steps())
}
