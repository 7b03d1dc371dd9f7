//! Valid values from any bytes, for fuzzers and property tests.
//!
//! No implementation here fails, and which value some bytes give may change between releases.

mod game;
mod position;

use core::time::Duration;

use arbitrary::{Arbitrary, Result, Unstructured};

use crate::board::{LAST_TIP, LOOP, Square, Step};
use crate::color::{Color, Team};
use crate::dice::Dice;
use crate::game::{Ending, Event, Outcome, Phase, Player, Players, Ply, Thrown, TimeControl};
use crate::house_rules::{HouseRule, Rules};
use crate::moves::{Effect, Move, MoveList};
use crate::position::Position;
use crate::rollout::{Policy, Rollout};
use crate::throw::{Cowries, Throw};

/// `Type = |input: Input| value` makes each value from an arbitrary input, whose size it has.
macro_rules! made_from {
    ($($(#[$doc:meta])* $type:ty = |$input:tt: $source:ty| $value:expr;)*) => {$(
        $(#[$doc])*
        impl Arbitrary<'_> for $type {
            fn arbitrary(bytes: &mut Unstructured<'_>) -> Result<Self> {
                let $input: $source = bytes.arbitrary()?;
                Ok($value)
            }

            fn size_hint(depth: usize) -> (usize, Option<usize>) {
                <$source>::size_hint(depth)
            }
        }
    )*};
}

made_from! {
    Color = |byte: u8| one_of(&Self::ALL, byte);
    Team = |byte: u8| one_of(&Self::ALL, byte);
    Step = |byte: u8| one_of(&Self::ALL, byte);
    Square = |(color, byte): (Color, u8)| {
        let on_board = &Step::ALL[1..Step::ALL.len() - 1];
        one_of(on_board, byte).square(color).expect("steps 1 to 83 have squares")
    };
    /// Each of the seven equally often, not by its weight.
    Throw = |byte: u8| one_of(&Self::ALL, byte);
    Cowries = |byte: u8| Self::from_bits(byte);
    Dice = |(seed, thrown): (u64, u64)| Self::resume(seed, thrown);
    HouseRule = |byte: u8| one_of(Self::ALL, byte);
    /// Any combination of house rules.
    Rules = |bits: u8| Self::from_stored(bits.into());
    /// A pass or any two steps, most often steps that lie a throw apart.
    Move = |(from, throw, kind, other): (Step, Throw, u8, Step)| {
        let beyond = from.get() + throw.steps();
        match kind % 5 {
            0 => Self::Pass,
            1 => Self::Advance { from, to: other },
            2 if beyond > LAST_TIP => Self::Advance { from, to: step(beyond - LOOP) },
            _ => Self::Advance { from, to: step(beyond) },
        }
    };
    /// The legal moves of some position.
    MoveList = |(position, throw): (Position, Throw)| position.legal_moves(throw);
    /// A legal move in some position.
    Ply = |(position, cowries, is_seeded, byte): (Position, Cowries, bool, u8)| {
        let before = if position.winner().is_some() { Position::new() } else { position };
        let throw = cowries.throw();
        let thrown = if is_seeded { Thrown::seeded(cowries) } else { Thrown::supplied(throw) };
        let mv = one_of(&before.legal_moves(throw), byte);
        Self::new(before, thrown, mv).expect("a listed move is legal")
    };
    Effect = |ply: Ply| ply.effect();
    Policy = |byte: u8| one_of(Self::ALL, byte);
    Rollout = |(start, policy, seed): (Position, Policy, u64)| start.rollouts(policy, [seed])[0];
    Players = |byte: u8| one_of(&[Self::Two, Self::Four], byte);
    Player = |color: Color| Players::Four.of(color);
    /// Limits that a game accepts: none, or from a millisecond to about a minute.
    TimeControl = |(per_move, per_game): (Option<u16>, Option<u16>)| Self {
        per_move: per_move.map(|limit| millis(limit.max(1))),
        per_game: per_game.map(|limit| millis(limit.max(1))),
    };
    Outcome = |(player, byte): (Player, u8)| {
        let all = [Self::all_home(player.team()), Self::timeout(player), Self::resignation(player)];
        one_of(&all, byte)
    };
    Ending = |outcome: Outcome| outcome.ending();
    Phase = |(color, throw, outcome, byte): (Color, Throw, Outcome, u8)| {
        one_of(&[Self::Throw { color }, Self::Move { color, throw }, Self::Over(outcome)], byte)
    };
    /// Any event, with times of up to about a minute. A given game refuses most of them; for
    /// one that it accepts, see [`Game::arbitrary_event`](crate::Game::arbitrary_event).
    Event = |(byte, cowries, mv, player, time): (u8, Cowries, Move, Player, u16)| {
        let time = millis(time);
        let all = [
            Self::Throw(cowries),
            Self::Supply(cowries.throw()),
            Self::Play(mv),
            Self::Elapse(time),
            Self::Undo,
            Self::Resign(player),
            Self::Refund { player, time },
        ];
        one_of(&all, byte)
    };
}

fn one_of<T: Copy>(choices: &[T], byte: u8) -> T {
    choices[usize::from(byte) % choices.len()]
}

fn millis(count: u16) -> Duration {
    Duration::from_millis(count.into())
}

/// The step with this number, or home for any beyond.
fn step(number: u8) -> Step {
    Step::new(number).unwrap_or(Step::HOME)
}
