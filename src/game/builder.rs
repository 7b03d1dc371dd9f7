//! Setting up a game.

use super::{Game, Players, TimeControl};
use crate::color::Color;
use crate::dice::Dice;
use crate::house_rules::Rules;
use crate::position::{InvalidPosition, Position};

/// Why [`GameBuilder::build`] failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum BuildError {
    /// The position is not valid with the rules or the first color that were set.
    #[error(transparent)]
    InvalidPosition(#[from] InvalidPosition),
    /// A time limit is zero, so the game would be lost before it began.
    #[error("a time limit is zero; for no limit, leave it unset")]
    ZeroTimeLimit,
}

/// The setup of a [`Game`]. Its setters work in any order.
///
/// ```
/// use core::time::Duration;
/// use pachisi::{Color, Game, HouseRule, Players, Rules, TimeControl};
///
/// let game = Game::builder(Players::Four, 42)
///     .rules(Rules::STANDARD.with(HouseRule::NoLaps))
///     .first(Color::Green)
///     .time_control(TimeControl::NONE.with_per_move(Duration::from_secs(30)))
///     .build()?;
/// assert_eq!(game.player(), Players::Four.get(3));
/// # Ok::<(), pachisi::BuildError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct GameBuilder {
    players: Players,
    dice: Dice,
    position: Position,
    rules: Option<Rules>,
    first: Option<Color>,
    time_control: TimeControl,
}

impl Game {
    /// Sets up a game with house rules, time limits or another start.
    pub fn builder(players: Players, seed: u64) -> GameBuilder {
        GameBuilder {
            players,
            dice: Dice::new(seed),
            position: Position::new(),
            rules: None,
            first: None,
            time_control: TimeControl::NONE,
        }
    }
}

impl GameBuilder {
    /// Starts from `position`. If a team has won there, the game is over from the start.
    pub const fn position(mut self, position: Position) -> Self {
        self.position = position;
        self
    }

    /// Plays by `rules`, in place of the position's own.
    pub const fn rules(mut self, rules: Rules) -> Self {
        self.rules = Some(rules);
        self
    }

    /// Lets `color` throw first, in place of the position's own turn.
    pub const fn first(mut self, color: Color) -> Self {
        self.first = Some(color);
        self
    }

    /// Limits the players' time.
    pub const fn time_control(mut self, time_control: TimeControl) -> Self {
        self.time_control = time_control;
        self
    }

    /// Validates the setup and returns its game.
    ///
    /// # Errors
    ///
    /// If the rules or the first color do not suit the position, or a time limit is zero.
    pub fn build(self) -> Result<Game, BuildError> {
        let rules = self.rules.unwrap_or(self.position.rules());
        let first = self.first.unwrap_or(self.position.turn());
        let start = self.position.to_builder().rules(rules).turn(first).build()?;
        let mut game = Game::begin(self.players, start, Some(self.dice));
        game.clock.control = self.time_control.validated()?;
        Ok(game)
    }
}
