//! Throwing, moving and resigning, and the checks that each is in order.

use alloc::vec::Vec;

use super::{Clock, Game, GameError, Outcome, Phase, Player, Players, Record, Thrown};
use crate::dice::Dice;
use crate::moves::{Effect, Move, MoveList};
use crate::position::Position;
use crate::throw::Throw;

impl Game {
    /// The most throws that a game holds, which bounds its memory and the work of loading it.
    ///
    /// A game has some hundreds, or over 1,200 with random moves. Reaching the limit is no outcome:
    /// undoing, resigning and running out of time still work.
    pub const MAX_THROWS: usize = 1_000_000;

    /// Starts a standard game with no time limit, with Yellow to throw. For any other, see
    /// [`builder`](Self::builder).
    #[must_use]
    pub fn new(players: Players, seed: u64) -> Self {
        Self::begin(players, Position::new(), Some(Dice::new(seed)))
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

    /// Lists the moves that [`play`](Self::play) accepts now: none unless a move is due.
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
        self.history.push(Record { before, thrown, mv });
        self.thrown = None;
        self.clock.start_move();
        if let Some(winner) = self.position.winner() {
            self.outcome = Some(Outcome::all_home(winner));
        }
        Ok(effect)
    }

    /// Tells what is due next, or how the game ended.
    #[inline]
    #[must_use]
    pub const fn phase(&self) -> Phase {
        let color = self.position.turn();
        match (self.outcome, self.thrown) {
            (Some(outcome), _) => Phase::Over(outcome),
            (None, Some(thrown)) => Phase::Move { color, throw: thrown.throw() },
            (None, None) => Phase::Throw { color },
        }
    }

    /// Returns the player who must throw or move, or `None` once the game is over.
    #[inline]
    #[must_use]
    pub fn player(&self) -> Option<Player> {
        match self.outcome {
            Some(_) => None,
            None => Some(self.player_on_turn()),
        }
    }

    /// Tells who won and how, or `None` while the game goes on.
    #[inline]
    #[must_use]
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Returns the position now.
    #[inline]
    #[must_use]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Tells whether two play or four.
    #[must_use]
    pub const fn players(&self) -> Players {
        self.players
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

    /// Gives up the game for the team of `player`, who need not be the one to act.
    ///
    /// # Errors
    ///
    /// If the game is over, or has no such player.
    pub fn resign(&mut self, player: Player) -> Result<Outcome, GameError> {
        self.check_playing(player)?;
        Ok(*self.outcome.insert(Outcome::resignation(player)))
    }

    pub(crate) fn begin(players: Players, start: Position, dice: Option<Dice>) -> Self {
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

    /// The player who holds the color on turn, also after the end.
    #[inline]
    pub(super) const fn player_on_turn(&self) -> Player {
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
    pub(crate) fn check_throw(&self) -> Result<(), GameError> {
        self.check_not_over()?;
        if self.thrown.is_some() {
            Err(GameError::MoveIsDue)
        } else if self.history.len() >= Self::MAX_THROWS {
            Err(GameError::TooManyThrows)
        } else {
            Ok(())
        }
    }

    /// Checks that the game goes on and that `player` is in it.
    pub(super) fn check_playing(&self, player: Player) -> Result<(), GameError> {
        self.check_not_over()?;
        if self.players.include(player) { Ok(()) } else { Err(GameError::NoSuchPlayer(player)) }
    }

    /// The throw that a move is due for.
    #[inline(always)]
    fn due_move(&self) -> Result<Thrown, GameError> {
        self.check_not_over()?;
        self.thrown.ok_or(GameError::ThrowIsDue)
    }
}
