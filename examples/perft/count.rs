//! Counting the game tree. The tests and benchmarks use this too.

use pachisi::{Position, Throw};

/// The number of sequences of `depth` throws, each with a move. Each of the seven throws counts
/// once, a pass is a move, and a finished game has no continuation.
pub fn perft(position: &Position, depth: u8) -> u64 {
    if depth == 0 {
        return 1;
    }
    let mut count = 0;
    for throw in Throw::ALL {
        let moves = position.legal_moves(throw);
        if depth == 1 {
            count += moves.len() as u64;
            continue;
        }
        for &mv in &moves {
            count += perft(&position.after_unchecked(throw, mv), depth - 1);
        }
    }
    count
}
