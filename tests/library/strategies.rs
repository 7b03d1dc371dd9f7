//! Seeded random cases for the properties, which shrink when they fail.

use pachisi::{Color, HouseRule, Position, Rules, Step, Throw};
use proptest::array::uniform4;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// Runs the same cases every time, unless `PROPTEST_RNG_SEED` asks for others. A failure ends with
/// the simplest case that was found to fail.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, strategy: S, check: impl Fn(S::Value)) {
    let mut config =
        Config { cases, max_shrink_iters: 10_000, failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(25);
    }
    let result = TestRunner::new(config).run(&strategy, |value| {
        check(value);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}

pub fn throws() -> impl Strategy<Value = Throw> {
    select(&Throw::ALL[..])
}

/// Where some pieces stand.
#[derive(Clone, Copy, Debug)]
enum Spot {
    On(Step),
    /// This many steps before the square of the loop round which all colors gather.
    BeforeCrowd(u8),
}

fn before(step: Step, distance: u8) -> Step {
    Step::ALL[usize::from(step.get().saturating_sub(distance))]
}

fn castles() -> impl Strategy<Value = Step> {
    let is_castle = |step: &Step| step.square(Color::Yellow).is_some_and(|it| it.is_castle());
    select(Vec::from_iter(Step::ALL.into_iter().filter(is_castle)))
}

fn spots() -> impl Strategy<Value = Spot> {
    let short_of = |(castle, throw): (Step, Throw)| Spot::On(before(castle, throw.steps()));
    prop_oneof![
        2 => select(&Step::ALL[..]).prop_map(Spot::On),
        1 => select(&Step::ALL[70..]).prop_map(Spot::On),
        3 => castles().prop_map(Spot::On),
        2 => (castles(), throws()).prop_map(short_of),
        2 => Just(Spot::BeforeCrowd(0)),
        2 => throws().prop_map(|throw| Spot::BeforeCrowd(throw.steps())),
    ]
}

/// A position under any rules. It favors what random play seldom reaches: crowded squares, held
/// castles, endgames and finished colors.
///
/// The pieces on the board come from a list, so shrinking drops each one that a failure can spare.
pub fn positions() -> impl Strategy<Value = Position> {
    let colors = select(&Color::ALL[..]);
    let rules = subsequence(HouseRule::ALL, 0..=HouseRule::ALL.len());
    let at_home = uniform4(select(&[0, 0, 0, 0, 0, 0, 1, 2, 3, 4][..]));
    let stack = (colors.clone(), spots(), select(&[1, 1, 1, 1, 1, 1, 2, 3][..]));
    let setup = (rules, at_home, uniform4(any::<bool>()), colors);
    let crowd = prop_oneof![select(&Step::ALL[8..76]), castles()];
    (setup, vec(stack, 0..48), crowd).prop_map(
        |((rules, at_home, entered, turn), stacks, crowd)| {
            let mut position = Position::with_rules(Rules::from_iter(rules));
            position = position.with_turn(turn).unwrap();
            for color in Color::ALL {
                if entered[color.index()] {
                    position = position.to_builder().entered(color, true).build().unwrap();
                }
                position = place(position, color, Step::HOME, at_home[color.index()]);
            }
            for (color, spot, count) in stacks {
                let crowd = crowd.seen_by(Color::Yellow, color).unwrap();
                let step = match spot {
                    Spot::On(step) => step,
                    Spot::BeforeCrowd(distance) => before(crowd, distance),
                };
                position = place(position, color, step, count);
            }
            position
        },
    )
}

/// Moves up to `count` waiting pieces to `step`, and hands the turn on if it must. If no position
/// has them there, nothing changes.
fn place(position: Position, color: Color, step: Step, count: usize) -> Position {
    let mut steps = position.pieces(color);
    let waiting = steps.iter_mut().filter(|it| **it == Step::START);
    waiting.take(count).for_each(|it| *it = step);
    let setup = position.to_builder().pieces(color, steps);
    let turns = std::iter::successors(Some(position.turn()), |turn| Some(turn.next()));
    let mut built = turns.take(4).flat_map(|turn| setup.turn(turn).build());
    built.next().unwrap_or(position)
}
