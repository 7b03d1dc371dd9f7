//! A computer player. It needs only `pachisi` and `std`, so copy this file and call [`choose`].
//!
//! It looks one throw ahead, and judges each position as a race: how many turns does each team
//! still need? It turns that into a chance of winning before it averages over the throws, so that a
//! win and a risk are weighed on one scale. The constants were tuned by playing games.

use std::sync::LazyLock;

use pachisi::{Color, Move, MoveList, Position, Step, Throw};

/// How many throws the search looks beyond the move that it chooses.
const DEPTH: u8 = 1;
/// The steps that a turn is worth on average, with the extra throws of graces (6, 10 or 25).
const STEPS_PER_TURN: f32 = 5.0;
/// The share of a piece's wait for a grace or an exact throw that other pieces cannot put to use.
const LOST_WAIT: f32 = 0.6;
/// The turns that a waiting piece costs beyond that, since it has every danger ahead of it.
const WAITING: f32 = 4.0;
/// The turns that a piece on the loop gains by threatening enemies.
const ON_LOOP: f32 = 0.7;
/// The turns that it gains beyond that on a castle, where it can wait for them.
const ON_CASTLE: f32 = 0.9;
/// The share of an open piece's expected loss that counts, since enemies often have better to do.
const CAUTION: f32 = 0.4;
/// The chance of a later hit by each enemy piece that is `CLOSE` behind, but not a throw behind.
const LATER_HIT: f32 = 0.03;
const CLOSE: u8 = 20;
/// By how many turns a race of `n` turns varies, divided by the square root of `n`.
const LUCK: f32 = 2.0;
/// The last step on the loop. A piece beyond it can never meet an enemy again.
const LOOP_END: Step = Step::new(76).unwrap();

/// Chooses the move to play with `throw`, in a game that is not over.
///
/// # The rule against stalling
///
/// Two players that always pick the move with the best value can pass or lap forever. So this one
/// passes or laps in place of a move toward home only if it has a throw to wait for: a 2, 3, 4, 5
/// or 10 with which its best move in this position would be toward home. A 6 and a 25 do not count,
/// since each comes only once in 64 throws. The rule costs a little strength. In a player of your
/// own, making a few moves at random, such as 2 in 100, also prevents stalling.
pub fn choose(position: &Position, throw: Throw) -> Move {
    let favorite = |throw: Throw| best_of(position.legal_moves(throw), position, throw);
    let best = favorite(throw);
    if is_homeward(best) {
        return best;
    }
    let mut homeward = position.legal_moves(throw);
    homeward.retain(|&mv| is_homeward(mv));
    if homeward.is_empty() {
        return best;
    }
    // A pass or a lap is best, so the rule against stalling decides.
    let awaited = Throw::ALL.into_iter().filter(|&other| other != throw && other.weight() > 1);
    let would_go_on = awaited.map(favorite).any(is_homeward);
    if would_go_on { best } else { best_of(homeward, position, throw) }
}

fn is_homeward(mv: Move) -> bool {
    mv != Move::Pass && !mv.is_lap()
}

/// The one of `moves` that gives the mover's team the best chance of winning.
fn best_of(moves: MoveList, position: &Position, throw: Throw) -> Move {
    if let [only] = *moves {
        return only;
    }
    let value = |mv: Move| chance(&position.after_unchecked(throw, mv), position.turn(), DEPTH);
    // A tie goes to the last of the best, so going backward keeps it from passing without need.
    let valued = moves.into_iter().rev().map(|mv| (value(mv), mv));
    let best = valued.max_by(|a, b| a.0.total_cmp(&b.0));
    best.expect("an unfinished game has a move").1
}

/// The chance that the team of `color` wins, if each of the next `depth` throws gets its best move.
fn chance(position: &Position, color: Color, depth: u8) -> f32 {
    // Turns do not simply alternate, so ask whose this one is. After a win it is the winner's.
    let mover = position.turn();
    let best = |throw: Throw| {
        let next = |mv: Move| chance(&position.after_unchecked(throw, mv), mover, depth - 1);
        position.legal_moves(throw).into_iter().map(next).fold(0.0, f32::max)
    };
    let for_mover = match (position.winner(), depth) {
        (Some(_), _) => 1.0,
        (None, 0) => estimate(position),
        (None, _) => average(best),
    };
    if mover.team() == color.team() { for_mover } else { 1.0 - for_mover }
}

/// The chance that the team on turn wins, judged without a search.
fn estimate(position: &Position) -> f32 {
    let (us, them) = (position.turn(), position.turn().next());
    let (ours, theirs) = (team_turns(position, us), team_turns(position, them));
    let edge = team_edge(position, us) - team_edge(position, them);
    // Being on turn is worth half a turn, and a lead means less the longer the race.
    let lead = (theirs - ours + edge + 0.5) / (LUCK * (ours + theirs).sqrt());
    // This curve rises from 0 to 1, and is 0.5 with no lead.
    0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
}

/// A team is as slow as its slower color. Luck may swap the two, so the faster one counts too, the
/// more the closer it is: 40 and 40 turns give 46, and 40 and 10 give 40.3.
fn team_turns(position: &Position, color: Color) -> f32 {
    let [one, other] = [color, color.partner()].map(|color| turns_needed(position, color));
    let gap = ((one - other).powi(2) + LUCK * LUCK * one.min(other)).sqrt();
    (one + other + gap) / 2.0
}

/// About how many turns `color` needs to bring all its pieces home.
fn turns_needed(position: &Position, color: Color) -> f32 {
    let mut total = 0.0;
    let mut longest_wait = 0.0_f32;
    for step in position.pieces(color) {
        let walk = f32::from(Step::HOME.get() - step.get()) / STEPS_PER_TURN;
        let wait = turns_alone(step) - walk;
        let penalty = if step == Step::START { WAITING } else { 0.0 };
        total += walk + LOST_WAIT * wait + penalty;
        longest_wait = longest_wait.max(wait);
    }
    // No other piece is left to use the throws of the last wait.
    total + (1.0 - LOST_WAIT) * longest_wait
}

/// The turns that the team of `color` gains or loses by where its pieces stand among the enemies.
fn team_edge(position: &Position, color: Color) -> f32 {
    let prey = prey(position, color);
    let mut edge = 0.0;
    for color in color.team().colors() {
        for step in position.pieces(color) {
            let Some(square) = step.square(color).filter(|square| square.owner().is_none()) else {
                continue;
            };
            edge += prey * (ON_LOOP + if square.is_castle() { ON_CASTLE } else { 0.0 });
            if !step.is_safe() {
                let loss = turns_alone(Step::START) + WAITING - turns_alone(step);
                edge -= CAUTION * danger(position, color, step) * loss;
            }
        }
    }
    edge
}

/// What lying in wait is worth to `color`, from 0 to 1: the share of the enemy pieces that are not
/// home, or 0 once all are past the loop. Counting only those not yet past it loses more games.
fn prey(position: &Position, color: Color) -> f32 {
    let enemies = color.team().opponent().colors().map(|enemy| position.pieces(enemy));
    let enemies = enemies.as_flattened();
    if enemies.iter().all(|&step| step > LOOP_END) {
        return 0.0;
    }
    let racing = enemies.iter().filter(|&&step| step != Step::HOME);
    racing.count() as f32 / 8.0
}

/// The chance that either enemy color captures the open piece of `color` on `step`.
fn danger(position: &Position, color: Color, step: Step) -> f32 {
    let mut danger = 0.0;
    for enemy in color.team().opponent().colors() {
        let target = step.seen_by(color, enemy).expect("an open piece is on the loop");
        let mut hits = [false; Throw::ALL.len()];
        for from in position.pieces(enemy).into_iter().filter(|&from| from < target) {
            let distance = target.get() - from.get();
            let is_waiting = from == Step::START;
            match Throw::from_steps(distance) {
                Some(throw) => hits[throw.index()] |= throw.is_grace() || !is_waiting,
                None if distance <= CLOSE && !is_waiting => danger += LATER_HIT,
                None => {}
            }
        }
        danger += average(|throw| if hits[throw.index()] { 1.0 } else { 0.0 });
    }
    danger.min(1.0)
}

/// The turns that a piece on `step` needs on average when it is alone on the board.
fn turns_alone(step: Step) -> f32 {
    static TURNS: LazyLock<[f32; Step::ALL.len()]> = LazyLock::new(|| {
        let mut turns = [0.0; Step::ALL.len()];
        let home = usize::from(Step::HOME.get());
        for from in (0..home).rev() {
            // A throw that does not move the piece leads back to `from`, so repeat until it
            // settles.
            for _ in 0..100 {
                turns[from] = average(|throw| {
                    let to = from + usize::from(throw.steps());
                    let is_grace = throw.is_grace();
                    let moves = to < home - 1 && (from > 0 || is_grace);
                    if to == home || (from == home - 1 && is_grace) {
                        return 1.0;
                    }
                    let rest = if moves { turns[to] } else { turns[from] };
                    // After a grace the same turn goes on.
                    if is_grace { rest } else { rest + 1.0 }
                });
            }
        }
        turns
    });
    TURNS[usize::from(step.get())]
}

/// The average of `value` over the throws, each by its chance.
fn average(value: impl Fn(Throw) -> f32) -> f32 {
    let weighted = |throw: Throw| f32::from(throw.weight()) * value(throw);
    Throw::ALL.into_iter().map(weighted).sum::<f32>() / 64.0
}
