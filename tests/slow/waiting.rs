//! How much a player waits in one game.

use pachisi::{Move, Ply, Step};

/// The last step on the loop.
const LOOP_END: Step = Step::new(76).unwrap();

/// Whether the color passed, although a piece past the loop could have finished.
pub fn skips_finishing(ply: &Ply) -> bool {
    let finishes = |(from, to)| from > LOOP_END && to == Step::HOME;
    ply.played() == Move::Pass && homeward(ply).any(finishes)
}

/// Whether the color passed with every enemy past the loop, although it could have moved a piece
/// that is not past it toward home.
pub fn waits_for_nobody(ply: &Ply) -> bool {
    let enemies = ply.color().team().opponent().colors().map(|enemy| ply.before().pieces(enemy));
    ply.played() == Move::Pass
        && enemies.as_flattened().iter().all(|&step| step > LOOP_END)
        && homeward(ply).any(|(from, _)| from <= LOOP_END)
}

/// The most passes in a row by all colors, forced ones too.
pub fn longest_standstill(game: &[Ply]) -> usize {
    game.split(|ply| ply.played() != Move::Pass).map(<[_]>::len).max().unwrap()
}

/// The steps of each move toward home that was legal.
fn homeward(ply: &Ply) -> impl Iterator<Item = (Step, Step)> {
    let pieces = ply.before().pieces(ply.color()).into_iter();
    pieces.filter_map(|from| ply.before().homeward_move(ply.throw(), from).ok()?.steps())
}
