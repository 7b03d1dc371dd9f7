//! The types that serialize as a number, an enum, a struct or a list.

use alloc::format;
use alloc::string::ToString;
use core::time::Duration;

use serde::{Deserialize, Serialize};

use super::list::List;
use super::strings::{PerGame, PerMove, Seed, ThrowCount, read_time, write_time};
use crate::board::{Square, Step};
use crate::color::{Color, Team};
use crate::dice::Dice;
use crate::game::{Ending, Event, Outcome, Phase, Player, Players, Ply, Thrown, TimeControl};
use crate::moves::{Effect, Move, MoveList};
use crate::position::Position;
use crate::throw::{Cowries, Throw};

impl_serde!(
    /// A number: a step from 0 to 84.
    Step as u8,
    |step| step.get(),
    |number| Step::try_from(number).map_err(|error| error.to_string()),
);

impl_serde!(
    /// A number: a player from 0 to 3.
    Player as u8,
    |player| player.index() as u8,
    |index| match Players::Four.get(index.into()) {
        Some(player) => Ok(player),
        None => Err(format!("bad player {index}: expected 0 to 3")),
    },
);

impl_serde!(
    /// A number: 2 or 4 players.
    Players as u8,
    |players| players.count() as u8,
    |count| Players::from_count(count.into())
        .ok_or_else(|| Players::FIELD.refuse_number(count).to_string()),
);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Phase", rename = "Phase", expecting = "a phase")]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
enum PhaseRepr {
    Throw { color: Color },
    Move { color: Color, throw: Throw },
    Over(Outcome),
}

impl_serde!(
    /// `{"throw":{"color":"yellow"}}`, `{"move":{"color":"yellow","throw":"4"}}` or
    /// `{"over":{"winner":"red-green","ending":"all-home"}}`.
    Phase,
    PhaseRepr::serialize,
    PhaseRepr::deserialize,
);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Ending", rename = "Ending", expecting = "an ending")]
#[serde(rename_all = "kebab-case")]
enum EndingRepr {
    AllHome,
    Timeout(Player),
    Resignation(Player),
}

impl_serde!(
    /// `"all-home"`, `{"timeout":0}` or `{"resignation":0}`.
    Ending,
    EndingRepr::serialize,
    EndingRepr::deserialize,
);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Event", rename = "Event", expecting = "an event")]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
enum EventRepr {
    Throw(Cowries),
    Supply(Throw),
    Play(Move),
    #[serde(serialize_with = "write_time", deserialize_with = "read_time")]
    Elapse(Duration),
    Undo,
    Resign(Player),
    Refund {
        player: Player,
        #[serde(serialize_with = "write_time", deserialize_with = "read_time")]
        time: Duration,
    },
}

impl_serde!(
    /// `{"throw":"011010"}`, `{"supply":"25"}`, `{"play":"0-3"}`, `{"elapse":"1.25"}`, `"undo"`,
    /// `{"resign":1}` or `{"refund":{"player":0,"time":"5"}}`, with times in seconds.
    Event,
    EventRepr::serialize,
    EventRepr::deserialize,
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome", expecting = "an outcome", deny_unknown_fields)]
struct OutcomeRepr {
    winner: Team,
    ending: Ending,
}

impl_serde!(
    /// `{"winner":"red-green","ending":{"resignation":0}}`. A winner who resigned or ran out of
    /// time is refused.
    Outcome as OutcomeRepr,
    |outcome| OutcomeRepr {
        winner: outcome.winner(),
        ending: outcome.ending(),
    },
    |repr| Ok(Outcome::new(repr.winner, repr.ending)?),
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Effect", expecting = "an effect")]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct EffectRepr {
    captured: [u8; 4],
    throws_again: bool,
}

impl_serde!(
    /// `{"captured":[0,2,0,1],"throws-again":true}`, with the pieces that Yellow, Red, Black and
    /// Green lost.
    Effect as EffectRepr,
    |&Effect { captured, throws_again }| EffectRepr { captured, throws_again },
    |repr| Ok(Effect::new(repr.captured, repr.throws_again)?),
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "TimeControl", expecting = "time limits")]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct TimeControlRepr {
    per_move: Option<PerMove>,
    per_game: Option<PerGame>,
}

impl_serde!(
    /// `{"per-move":"1.5","per-game":null}`, in seconds.
    TimeControl as TimeControlRepr,
    |control| TimeControlRepr {
        per_move: control.per_move.map(PerMove),
        per_game: control.per_game.map(PerGame),
    },
    |repr| Ok(TimeControl {
        per_move: repr.per_move.map(|limit| limit.0),
        per_game: repr.per_game.map(|limit| limit.0),
    }),
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Dice", expecting = "dice", deny_unknown_fields)]
struct DiceRepr {
    seed: Seed,
    thrown: ThrowCount,
}

impl_serde!(
    /// `{"seed":"42","thrown":"7"}`, which gives away every future throw.
    Dice as DiceRepr,
    |dice| DiceRepr {
        seed: Seed(dice.seed()),
        thrown: ThrowCount(dice.thrown()),
    },
    |repr| Ok(Dice::resume(repr.seed.0, repr.thrown.0)),
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Square", expecting = "a square", deny_unknown_fields)]
struct SquareRepr {
    row: u8,
    column: u8,
}

impl_serde!(
    /// `{"row":18,"column":9}`. A place where the cross has no square is refused.
    Square as SquareRepr,
    |square| SquareRepr {
        row: square.row(),
        column: square.column(),
    },
    |SquareRepr { row, column }| {
        Square::at(row, column).ok_or_else(|| format!("no square is at row {row}, column {column}"))
    },
);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Ply", expecting = "a ply", deny_unknown_fields)]
struct PlyRepr {
    before: Position,
    throw: Throw,
    cowries: Option<Cowries>,
    played: Move,
}

impl_serde!(
    /// `{"before":"0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 y yrbg","throw":"3","cowries":"111000","played":"0-3"}`,
    /// with `null` for the cowries of a supplied throw. An illegal move is refused, and so are
    /// cowries that are not worth the throw.
    Ply as PlyRepr,
    |ply| PlyRepr {
        before: ply.before(),
        throw: ply.throw(),
        cowries: ply.cowries(),
        played: ply.played(),
    },
    |PlyRepr { before, throw, cowries, played }| {
        let thrown = cowries.map_or(Thrown::supplied(throw), Thrown::seeded);
        match thrown.throw() {
            worth if worth != throw => Err(format!("the cowries are worth {worth}, not {throw}")),
            _ => Ply::new(before, thrown, played).map_err(|why| format!("played {played}: {why}")),
        }
    },
);

impl_serde!(
    /// `["5-10","75-80","75-12","pass"]`. A list is refused if it is out of order, repeats a move,
    /// or has moves that no throw could give the four pieces of a color.
    MoveList as List<Move, { MoveList::CAPACITY }>,
    |moves| List(moves.to_vec()),
    |List(moves)| Ok(MoveList::new(&moves)?),
);
