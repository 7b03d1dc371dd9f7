//! Changes to a game as values, for logs, clients and redo.

use core::time::Duration;

use super::{Game, GameError, Player};
use crate::moves::Move;
use crate::throw::{Cowries, Throw};

/// One change to a [`Game`], as a server logs it and tells its clients.
///
/// [`Game::apply`] carries it out. The same events rebuild the server's game from a log, and keep a
/// client equal to the server's [`without_dice`](Game::without_dice). See the guide to
/// [servers and clients](crate::guides::servers).
///
/// **Events flow only from a server.** It must never apply one that a client sent: `Supply` would
/// let the client choose its throw, and `Refund` its time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// The seeded dice were [thrown](Game::throw), and gave these shells.
    Throw(Cowries),
    /// A throw was [supplied](Game::supply_throw).
    Supply(Throw),
    /// A move was [played](Game::play).
    Play(Move),
    /// Time was [charged](Game::elapse) to the player who must act.
    Elapse(Duration),
    /// The latest throw or move was [taken back](Game::undo).
    Undo,
    /// This player [resigned](Game::resign).
    Resign(Player),
    /// Time was [given back](Game::refund).
    Refund {
        /// Who gets it.
        player: Player,
        /// How much, at most.
        time: Duration,
    },
}

impl Game {
    /// Applies `event`, by calling the method that it stands for.
    ///
    /// For [`Event::Throw`], a game with dice throws them, and a game without dice takes the throw
    /// as supplied. A server must never apply an event that a client sent, since
    /// [`Event::Supply`] would let the client choose its throw.
    ///
    /// ```
    /// use pachisi::{Event, Game, Players};
    ///
    /// let mut server = Game::new(Players::Two, 42);
    /// let mut client = server.without_dice();
    /// server.throw()?;
    /// let event = server.cowries().map(Event::Throw).unwrap();
    /// client.apply(event)?;
    /// assert_eq!(client, server.without_dice());
    /// # Ok::<(), pachisi::GameError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If that call is refused, which [`elapse`](Self::elapse) never is, or if the game's dice
    /// would give other shells than the event's. The game is then as it was.
    pub fn apply(&mut self, event: Event) -> Result<(), GameError> {
        match event {
            Event::Throw(cowries) => self.throw_as(cowries),
            Event::Supply(throw) => self.supply_throw(throw),
            Event::Play(mv) => self.play(mv).map(drop),
            Event::Elapse(time) => {
                self.elapse(time);
                Ok(())
            }
            Event::Undo => self.undo(),
            Event::Resign(player) => self.resign(player).map(drop),
            Event::Refund { player, time } => self.refund(player, time),
        }
    }

    /// Returns the latest throw or move that has not been undone, or `None` at the start.
    ///
    /// It is the one that [`undo`](Self::undo) takes back, so applying it afterwards is a redo,
    /// dice included.
    ///
    /// **Do not use it for a log or for clients.** After `undo`, [`resign`](Self::resign) or
    /// [`elapse`](Self::elapse), it returns an earlier throw or move, which a client may accept and
    /// so silently differ from the server. The event of a throw is
    /// `game.cowries().map(Event::Throw)`.
    ///
    /// ```
    /// use pachisi::{Game, Move, Players};
    ///
    /// let mut game = Game::new(Players::Two, 42);
    /// game.throw()?;
    /// game.play(Move::Pass)?;
    /// let before = game.clone();
    ///
    /// let mut undone = Vec::new();
    /// while let Some(event) = game.last_event() {
    ///     game.undo()?;
    ///     undone.push(event);
    /// }
    /// while let Some(event) = undone.pop() {
    ///     game.apply(event)?;
    /// }
    /// assert_eq!(game, before);
    /// # Ok::<(), pachisi::GameError>(())
    /// ```
    #[must_use]
    pub fn last_event(&self) -> Option<Event> {
        let Some(thrown) = self.thrown else {
            return self.history.last().map(|record| Event::Play(record.mv));
        };
        match thrown.cowries() {
            Some(cowries) => Some(Event::Throw(cowries)),
            None => Some(Event::Supply(thrown.throw())),
        }
    }
}
