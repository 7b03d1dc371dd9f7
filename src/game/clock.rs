//! Time limits, and the time used against them.

use core::time::Duration;

use super::{BuildError, Game, GameError, Outcome, Player};

/// The time limits of a game. A player who uses one up loses for their team.
///
/// A limit of zero is an error when a game is [built](crate::GameBuilder::build) or loaded.
///
/// ```
/// use core::time::Duration;
/// use pachisi::{Ending, Game, Players, TimeControl};
///
/// let limits = TimeControl::NONE.with_per_move(Duration::from_secs(30));
/// let mut game = Game::builder(Players::Two, 42).time_control(limits).build()?;
/// let player = game.player().unwrap();
///
/// assert_eq!(game.elapse(Duration::from_secs(20)), None);
/// assert_eq!(game.time_left(player), Some(Duration::from_secs(10)));
/// let outcome = game.elapse(Duration::from_secs(10)).unwrap();
/// assert_eq!(outcome.ending(), Ending::Timeout(player));
/// # Ok::<(), pachisi::BuildError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TimeControl {
    pub(crate) per_move: Option<Duration>,
    pub(crate) per_game: Option<Duration>,
}

impl TimeControl {
    /// No limit.
    pub const NONE: Self = Self { per_move: None, per_game: None };

    /// Limits each move, from the moment its throw is due until it is played.
    #[must_use]
    pub const fn with_per_move(mut self, limit: Duration) -> Self {
        self.per_move = Some(limit);
        self
    }

    /// Limits each player's whole game. A player who holds two colors has one clock for both.
    #[must_use]
    pub const fn with_per_game(mut self, limit: Duration) -> Self {
        self.per_game = Some(limit);
        self
    }

    /// Returns the limit on each move, if there is one.
    #[must_use]
    pub const fn per_move(self) -> Option<Duration> {
        self.per_move
    }

    /// Returns the limit on each player's whole game, if there is one.
    #[must_use]
    pub const fn per_game(self) -> Option<Duration> {
        self.per_game
    }

    pub(super) fn validated(self) -> Result<Self, BuildError> {
        if [self.per_move, self.per_game].contains(&Some(Duration::ZERO)) {
            return Err(BuildError::ZeroTimeLimit);
        }
        Ok(self)
    }
}

/// The limits and the time used so far. Each time is at most its limit, and zero if there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Clock {
    pub(super) control: TimeControl,
    move_used: Duration,
    /// By `Player::index`.
    game_used: [Duration; 4],
}

impl Clock {
    #[inline(always)]
    pub(super) fn start_move(&mut self) {
        self.move_used = Duration::ZERO;
    }
}

impl Game {
    /// Returns the game's time limits.
    #[must_use]
    pub const fn time_control(&self) -> TimeControl {
        self.clock.control
    }

    /// Charges `time` to the player who must act, and returns the [`outcome`](Self::outcome).
    ///
    /// No more is charged than the player has left, so two calls equal one call with their sum.
    /// With no limit, or after the end, nothing changes. A timeout loses the game for the whole
    /// team and cannot be undone; the [guide](crate::guides::servers#a-slow-player) shows how to
    /// move for a slow player instead.
    pub fn elapse(&mut self, time: Duration) -> Option<Outcome> {
        let Some(player) = self.player() else {
            return self.outcome;
        };
        let left = self.time_left(player)?;
        let clock = &mut self.clock;
        if clock.control.per_move.is_some() {
            clock.move_used += time.min(left);
        }
        if clock.control.per_game.is_some() {
            clock.game_used[player.index()] += time.min(left);
        }
        if time >= left {
            self.outcome = Some(Outcome::timeout(player));
        }
        self.outcome
    }

    /// Gives `player` back `time` of their limit on the whole game, but never more than they have
    /// used.
    ///
    /// It serves for a takeback, a lost connection or an increment. With no such limit it changes
    /// nothing, and it never changes the time of the move.
    ///
    /// ```
    /// use core::time::Duration;
    /// use pachisi::{Game, Players, TimeControl};
    ///
    /// let limits = TimeControl::NONE.with_per_game(Duration::from_secs(60));
    /// let mut game = Game::builder(Players::Two, 42).time_control(limits).build()?;
    /// let player = game.player().unwrap();
    /// game.elapse(Duration::from_secs(54));
    /// game.refund(player, Duration::from_secs(50))?;
    /// assert_eq!(game.time_left(player), Some(Duration::from_secs(56)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over, or has no such player.
    pub fn refund(&mut self, player: Player, time: Duration) -> Result<(), GameError> {
        self.check_playing(player)?;
        let used = &mut self.clock.game_used[player.index()];
        *used = used.saturating_sub(time);
        Ok(())
    }

    /// Returns the lesser of the player's [move time](Self::move_time_left) and
    /// [game time](Self::game_time_left): for the player who must act, the next deadline.
    ///
    /// `None` with no limit, or for a player who is not in this game. After the end, all times
    /// stay as they were at that moment. A limit can be as long as `Duration::MAX`, so add this to
    /// an `Instant` with `checked_add`.
    #[must_use]
    pub fn time_left(&self, player: Player) -> Option<Duration> {
        let times = [self.move_time_left(player), self.game_time_left(player)];
        times.into_iter().flatten().min()
    }

    /// Returns what the player has left of the limit on a move: all of it while they wait.
    ///
    /// `None` with no such limit, or for a player who is not in this game.
    #[must_use]
    pub fn move_time_left(&self, player: Player) -> Option<Duration> {
        let limit = self.clock.control.per_move?;
        if player == self.player_on_turn() {
            Some(limit - self.clock.move_used)
        } else if self.players.include(player) {
            Some(limit)
        } else {
            None
        }
    }

    /// Returns what the player has left of the limit on their whole game.
    ///
    /// `None` with no such limit, or for a player who is not in this game.
    #[must_use]
    pub fn game_time_left(&self, player: Player) -> Option<Duration> {
        if !self.players.include(player) {
            return None;
        }
        Some(self.clock.control.per_game? - self.clock.game_used[player.index()])
    }
}

/// Why a save's clock is invalid.
#[cfg(feature = "serde")]
#[derive(Debug, thiserror::Error)]
pub(crate) enum InvalidClock {
    #[error(transparent)]
    Limit(#[from] BuildError),
    #[error("game-used must have one time for each of the {0} players")]
    TimesPerPlayer(usize),
    #[error("{0} is above its limit, or is not zero where no limit is set")]
    AboveLimit(&'static str),
    #[error("player {0} has used up a time limit, but is not the one to act")]
    IdleTimeout(Player),
}

#[cfg(feature = "serde")]
impl Game {
    /// The time used on this move, and by each player.
    pub(crate) fn time_used(&self) -> (Duration, &[Duration]) {
        let game_used = &self.clock.game_used[..self.players.count()];
        (self.clock.move_used, game_used)
    }

    /// Sets the limits and the [`time_used`](Self::time_used) of a save, after validating them.
    pub(crate) fn with_clock(
        mut self,
        control: TimeControl,
        move_used: Duration,
        game_used: &[Duration],
    ) -> Result<Self, InvalidClock> {
        self.clock.control = control.validated()?;
        if game_used.len() != self.players.count() {
            return Err(InvalidClock::TimesPerPlayer(self.players.count()));
        }
        if move_used > control.per_move.unwrap_or_default() {
            return Err(InvalidClock::AboveLimit("move-used"));
        }
        if game_used.iter().any(|&used| used > control.per_game.unwrap_or_default()) {
            return Err(InvalidClock::AboveLimit("game-used"));
        }
        self.clock.move_used = move_used;
        self.clock.game_used[..game_used.len()].copy_from_slice(game_used);
        for player in self.players.iter() {
            if self.time_left(player) == Some(Duration::ZERO) && self.player() != Some(player) {
                return Err(InvalidClock::IdleTimeout(player));
            }
        }
        // A time equal to its limit implies the timeout, and this call finds that.
        self.elapse(Duration::ZERO);
        Ok(self)
    }
}
