//! What the server and its clients say to each other.

use std::time::Duration;

use pachisi::{Cowries, Event, Game, Move, Player};
use serde::{Deserialize, Serialize};

/// A client's message. It is never an `Event`, which would let the client choose its throw.
#[derive(Serialize, Deserialize)]
pub struct Request {
    /// The number of the latest update that the client has seen. Unlike the length of the history,
    /// it does not repeat after a takeback, so it names the very move that is meant.
    pub seen: u64,
    /// As the client has seen it, so that an answer names the very ask that is meant.
    pub takeback: Takeback,
    pub wish: Wish,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Wish {
    Throw,
    Play(Move),
    AskTakeback,
    GrantTakeback,
    DeclineTakeback,
    Resign,
}

/// What has become of the latest ask for a takeback. A move, a resignation or a restart ends an ask.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Takeback {
    NotAsked,
    /// The `id` is random, since a count of the asks would start again after a restart.
    Asked {
        by: Player,
        id: u32,
    },
    Granted,
    Declined,
}

/// What a client needs to know beside the game.
#[derive(Serialize, Deserialize)]
pub struct Status {
    /// The number of the latest update that had events. It rises by one, so a client notices a gap.
    pub number: u64,
    /// How long until the computer makes the move, while the game goes on.
    pub to_deadline: Option<Duration>,
    pub takeback: Takeback,
}

/// The server's message.
#[derive(Serialize, Deserialize)]
pub enum Update {
    /// The answer to connecting: all that the updates so far have told.
    Snapshot {
        /// Without its dice.
        game: Box<Game>,
        /// The shells of the latest throw, which a game without dice does not keep.
        cowries: Option<Cowries>,
        status: Status,
    },
    /// One change. An ask for a takeback has no events, and changes only the status.
    Change { events: Vec<Event>, status: Status },
    /// The code of the reason why a request changed nothing.
    Refused(String),
}
