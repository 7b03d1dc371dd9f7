//! What the server and its clients say to each other.

use std::time::Duration;

use pachisi::{Cowries, Event, Game, Move};
use serde::{Deserialize, Serialize};

/// A client's message. It is never an `Event`, which would let the client choose its throw.
#[derive(Serialize, Deserialize)]
pub struct Request {
    /// The number of the latest update that the client has seen. Unlike the length of the history,
    /// it does not repeat after a takeback, so it names the very move that is meant.
    pub seen: u64,
    pub wish: Wish,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Wish {
    Throw,
    Play(Move),
    AskTakeback,
    GrantTakeback,
    Resign,
}

/// The server's message.
#[derive(Serialize, Deserialize)]
pub enum Update {
    /// The answer to connecting: all that the updates up to `number` have told.
    Snapshot {
        number: u64,
        /// Without its dice.
        game: Box<Game>,
        /// The shells of the latest throw, which a game without dice does not keep.
        cowries: Option<Cowries>,
        /// How long the clock has run since it was last charged.
        uncharged: Duration,
    },
    /// One change to the game. Each has the next number, so a client notices a gap.
    Events { number: u64, events: Vec<Event> },
    /// The code of the reason why a request changed nothing.
    Refused(String),
}
