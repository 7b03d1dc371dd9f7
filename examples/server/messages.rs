//! What the server and its clients say to each other.

use std::time::Duration;

use pachisi::{Cowries, Event, Game, GameError, Move};
use serde::{Deserialize, Serialize};

/// The most bytes that a request may have. The code that reads a socket should stop there too.
pub const MAX_REQUEST: usize = 256;

/// A client's message. It is never an `Event`, which would let the client choose its throw.
#[derive(Serialize, Deserialize)]
pub struct Request {
    /// The number of the latest change that the client has seen, so that a request which comes
    /// late or twice is not taken for a later move.
    pub seen: u64,
    pub action: Action,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Action {
    Throw,
    Play(Move),
    Resign,
}

/// The server's message.
#[derive(Serialize, Deserialize)]
pub enum Update {
    /// Replaces all that the client knows. It comes on connecting, and when the clock starts.
    Snapshot(Box<Snapshot>),
    /// One line of the log: all that one request, or a timeout, has done.
    Change { events: Vec<Event>, status: Status },
    /// The `code` of a `Refusal`.
    Refused(String),
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    /// The game without its dice.
    pub game: Game,
    /// The shells of the latest throw, which a game without dice does not keep.
    pub cowries: Option<Cowries>,
    pub status: Status,
}

/// What a client needs to know beside the game.
#[derive(Serialize, Deserialize)]
pub struct Status {
    /// How many changes there have been. It rises by one, so a client notices a gap.
    pub number: u64,
    /// How long until the player on turn loses on time, if a clock runs.
    pub time_left: Option<Duration>,
}

/// Why a request or a connection was refused. It has changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("that seat is not in this game")]
    NoSuchSeat,
    #[error("the request is longer than {MAX_REQUEST} bytes")]
    TooLong,
    #[error("the request is malformed")]
    Malformed,
    #[error("the game has changed since the request was made")]
    Stale,
    #[error("another player is on turn")]
    NotYourTurn,
    #[error(transparent)]
    Game(#[from] GameError),
}

impl Refusal {
    pub fn code(self) -> &'static str {
        match self {
            Self::NoSuchSeat => "no-such-seat",
            Self::TooLong => "request-too-long",
            Self::Malformed => "bad-request",
            Self::Stale => "stale-request",
            Self::NotYourTurn => "not-your-turn",
            Self::Game(error) => error.code(),
        }
    }
}
