//! The baseline for the computer player: a plain expectimax over steps. **Never improve it.**

use pachisi::{Color, Move, Position, Step, Team, Throw};

/// How many throws the search looks beyond the move that it chooses.
const DEPTH: u8 = 1;

/// A win, in steps: more than any position is worth.
const WIN: f32 = 10_000.0;

/// The move to play with `throw`, in a game that is not over.
pub fn choose(position: &Position, throw: Throw) -> Move {
    let team = position.turn().team();
    let moves = position.legal_moves(throw);
    // Two players who both wait for a safer throw would wait for ever, so a pass is considered
    // only as the alternative to another lap.
    let can_advance = moves.iter().any(|&mv| mv != Move::Pass && !mv.is_lap());
    let candidates = moves.into_iter().filter(|&mv| mv != Move::Pass || !can_advance);
    let valued = candidates.map(|mv| (expect(&after(position, throw, mv), team, DEPTH), mv));
    let best = valued.max_by(|a, b| a.0.total_cmp(&b.0));
    best.expect("an unfinished game has a move").1
}

/// The position after a legal move. A `Position` is small, so a search copies it and never undoes.
fn after(position: &Position, throw: Throw, mv: Move) -> Position {
    let mut next = *position;
    next.play_unchecked(throw, mv);
    next
}

/// What `team` can expect, averaged over the next `depth` throws with the best move for each.
fn expect(position: &Position, team: Team, depth: u8) -> f32 {
    if let Some(winner) = position.winner() {
        return if winner == team { WIN } else { -WIN };
    }
    if depth == 0 {
        return lead(position, team, worth);
    }
    // Turns do not simply alternate, so ask whose this one is.
    let mover = position.turn().team();
    let mut total = 0.0;
    for throw in Throw::ALL {
        let moves = position.legal_moves(throw).into_iter();
        let values = moves.map(|mv| expect(&after(position, throw, mv), mover, depth - 1));
        total += f32::from(throw.weight()) / 64.0 * values.fold(-WIN, f32::max);
    }
    if mover == team { total } else { -total }
}

/// The `value` of a team's pieces, less that of its enemies.
fn lead(position: &Position, team: Team, value: impl Fn(Step) -> f32) -> f32 {
    let of_color = |color: Color| position.pieces(color).map(&value).iter().sum::<f32>();
    let of_team = |team: Team| team.colors().map(of_color).iter().sum::<f32>();
    of_team(team) - of_team(team.opponent())
}

/// What a piece is worth, in steps.
fn worth(step: Step) -> f32 {
    let progress = f32::from(step.get());
    match step {
        // It must wait for a grace, which one throw in eight is.
        Step::START => -20.0,
        // The last few steps need an exact throw, so they are worth more than their number.
        Step::HOME => progress + 10.0,
        _ if step.is_safe() => progress,
        // It may be captured, and the further it has come the more it would lose.
        _ => progress * 0.92,
    }
}
