//! A match in progress.

mod builder;
mod clock;
mod error;
mod history;
mod phase;
mod players;
#[cfg(feature = "serde")]
mod save;
mod thrown;

use alloc::vec::Vec;

pub use builder::{BuildError, GameBuilder};
pub use clock::TimeControl;
pub use error::GameError;
pub use history::{History, Ply};
pub use phase::{Ending, Outcome, Phase};
pub use players::{Player, Players};

use crate::dice::Dice;
use crate::moves::{Effect, Move, MoveList};
use crate::position::Position;
use crate::throw::Throw;
use clock::Clock;
use history::Entry;
use thrown::Thrown;

/// A match: a position with its dice, players, clock and history.
///
/// A game goes from [`Phase::Throw`] to [`Phase::Move`] and back until it is [`Phase::Over`]. It
/// refuses anything out of order with a [`GameError`], and a refused call changes nothing. It
/// reads no clock and no entropy: time comes in through [`elapse`](Self::elapse), and chance
/// through the seed or [`supply_throw`](Self::supply_throw).
///
/// ```
/// use pachisi::{Color, Game, GameError, Phase, Players, Throw};
///
/// let mut game = Game::new(Players::Two, 42);
/// assert_eq!(game.throw()?, Throw::Three);
/// assert_eq!(game.throw(), Err(GameError::MoveIsDue));
/// game.play(game.legal_moves()[0])?;
/// assert_eq!(game.phase(), Phase::Throw { color: Color::Red });
/// # Ok::<(), GameError>(())
/// ```
///
/// # The seed is a secret
///
/// Whoever has a `Game` or its save knows every future throw, and a few dozen throws give away a
/// seed that is small or taken from the time. Where cheating matters, draw all 64 bits from the
/// operating system, and send players only [`without_dice`](Self::without_dice). `Debug` never
/// prints the seed.
///
/// # Servers and clients
///
/// A server keeps the one game with dice. When a request arrives or a deadline passes, it first
/// calls [`elapse`](Self::elapse) with the time since it last did, then checks that the sender is
/// [`player`](Self::player), then acts. Its next deadline is the acting player's
/// [`time_left`](Self::time_left).
///
/// A client starts from a `without_dice` copy, also when it reconnects, and repeats each call that
/// the server made, with `supply_throw` in place of `throw`. It must use the server's `elapse`
/// durations: by its own clock it could run out of time alone.
#[cfg_attr(feature = "serde", doc = concat!("\n", include_str!("save/format.md")))]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    players: Players,
    position: Position,
    /// The throw whose move has not been played. It stays if the game ends before that move.
    thrown: Option<Thrown>,
    outcome: Option<Outcome>,
    history: Vec<Entry>,
    clock: Clock,
    dice: Option<Dice>,
}

impl Game {
    /// The most throws that a game holds, which bounds its memory and the work of loading it.
    ///
    /// A random game has about 1,200. Reaching the limit is no outcome: undoing, resigning and
    /// running out of time still work.
    pub const MAX_THROWS: usize = 1_000_000;

    /// A standard game with no time limit, with Yellow to throw.
    #[must_use]
    pub fn new(players: Players, seed: u64) -> Self {
        Self::begin(players, Position::new(), Some(Dice::new(seed)))
    }

    fn begin(players: Players, start: Position, dice: Option<Dice>) -> Self {
        Self {
            players,
            position: start,
            thrown: None,
            outcome: start.winner().map(Outcome::all_home),
            history: Vec::new(),
            clock: Clock::default(),
            dice,
        }
    }

    /// A copy that reveals no future throw, to send to a client or spectator.
    ///
    /// It has no seed, and all its throws count as supplied. It follows the original through
    /// [`supply_throw`](Self::supply_throw).
    ///
    /// ```
    /// use pachisi::{Game, GameError, Players};
    ///
    /// let mut server = Game::new(Players::Four, 0x9e37_79b9_7f4a_7c15);
    /// let mut client = server.without_dice();
    /// assert_eq!(client.throw(), Err(GameError::NoDice));
    /// client.supply_throw(server.throw()?)?;
    /// assert_eq!(client, server.without_dice());
    /// # Ok::<(), GameError>(())
    /// ```
    #[must_use]
    pub fn without_dice(&self) -> Self {
        let mut copy = self.clone();
        copy.dice = None;
        let played = copy.history.iter_mut().map(|entry| &mut entry.thrown);
        for thrown in played.chain(&mut copy.thrown) {
            *thrown = Thrown::supplied(thrown.throw());
        }
        copy
    }

    /// Whether two play or four.
    #[must_use]
    pub const fn players(&self) -> Players {
        self.players
    }

    /// The seed, or `None` in a game [without dice](Self::without_dice).
    #[must_use]
    pub fn seed(&self) -> Option<u64> {
        self.dice.as_ref().map(Dice::seed)
    }

    /// The position now.
    #[inline]
    #[must_use]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// What is due next, or how the game ended.
    #[inline]
    #[must_use]
    pub const fn phase(&self) -> Phase {
        let color = self.position.turn();
        match (self.outcome, self.thrown) {
            (Some(outcome), _) => Phase::Over(outcome),
            (None, Some(thrown)) => Phase::Move {
                color,
                throw: thrown.throw(),
            },
            (None, None) => Phase::Throw { color },
        }
    }

    /// The player who must throw or move, or `None` once the game is over.
    #[inline]
    #[must_use]
    pub fn player(&self) -> Option<Player> {
        self.outcome.is_none().then(|| self.player_on_turn())
    }

    /// Who won and how, or `None` while the game goes on.
    #[inline]
    #[must_use]
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Throws the seeded dice. A move is then due.
    ///
    /// # Errors
    ///
    /// If no throw is due, the game holds [`MAX_THROWS`](Self::MAX_THROWS), or it has no dice.
    #[inline(always)]
    pub fn throw(&mut self) -> Result<Throw, GameError> {
        self.check_throw()?;
        let dice = self.dice.as_mut().ok_or(GameError::NoDice)?;
        let cowries = dice.throw_cowries();
        self.thrown = Some(Thrown::seeded(cowries));
        Ok(cowries.throw())
    }

    /// Takes a throw that was made elsewhere, with real shells or by a server. A move is then due.
    ///
    /// Supplied throws mix freely with seeded ones, and leave the dice as they are.
    ///
    /// # Errors
    ///
    /// If no throw is due, or the game holds [`MAX_THROWS`](Self::MAX_THROWS).
    #[inline]
    pub fn supply_throw(&mut self, throw: Throw) -> Result<(), GameError> {
        self.check_throw()?;
        self.thrown = Some(Thrown::supplied(throw));
        Ok(())
    }

    /// The moves that [`play`](Self::play) accepts now: none unless a move is due.
    #[inline(always)]
    #[must_use]
    pub fn legal_moves(&self) -> MoveList {
        match self.due_move() {
            Ok(thrown) => self.position.legal_moves(thrown.throw()),
            Err(_) => MoveList::EMPTY,
        }
    }

    /// Plays a move with the throw that was just made.
    ///
    /// # Errors
    ///
    /// If no move is due, or this one is illegal.
    #[inline(always)]
    pub fn play(&mut self, mv: Move) -> Result<Effect, GameError> {
        let thrown = self.due_move()?;
        let before = self.position;
        let effect = self.position.play(thrown.throw(), mv)?;
        self.history.push(Entry { before, thrown, mv });
        self.thrown = None;
        self.clock.start_move();
        if let Some(winner) = self.position.winner() {
            self.outcome = Some(Outcome::all_home(winner));
        }
        Ok(effect)
    }

    /// Gives up the game for the team of `player`, who need not be the one to act.
    ///
    /// # Errors
    ///
    /// If the game is over, or has no such player.
    pub fn resign(&mut self, player: Player) -> Result<Outcome, GameError> {
        self.check_not_over()?;
        if !self.players.include(player) {
            return Err(GameError::NoSuchPlayer(player));
        }
        Ok(*self.outcome.insert(Outcome::resignation(player)))
    }

    /// The player who holds the color on turn, also after the end.
    #[inline]
    const fn player_on_turn(&self) -> Player {
        self.players.of(self.position.turn())
    }

    #[inline(always)]
    fn check_not_over(&self) -> Result<(), GameError> {
        match self.outcome {
            Some(outcome) => Err(GameError::Over(outcome)),
            None => Ok(()),
        }
    }

    #[inline(always)]
    fn check_throw(&self) -> Result<(), GameError> {
        self.check_not_over()?;
        if self.thrown.is_some() {
            Err(GameError::MoveIsDue)
        } else if self.history.len() >= Self::MAX_THROWS {
            Err(GameError::TooManyThrows)
        } else {
            Ok(())
        }
    }

    /// The throw that a move is due for.
    #[inline(always)]
    fn due_move(&self) -> Result<Thrown, GameError> {
        self.check_not_over()?;
        self.thrown.ok_or(GameError::ThrowIsDue)
    }
}
