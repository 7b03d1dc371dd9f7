//! Setting up a position, and what makes one valid.

use super::Position;
use super::pieces::Pieces;
use crate::board::Step;
use crate::color::Color;
use crate::house_rules::{HouseRule, Rules};

/// Why a setup is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidPosition {
    /// This color has a piece on step 83, and [`HouseRule::GraceFinishes`] is off.
    #[error(
        "{} has a piece on step 83, which only the house rule {} allows",
        .0, HouseRule::GraceFinishes
    )]
    PieceOn83(Color),
    /// Pieces of both teams stand on one square.
    #[error(
        "both teams are on one square: {} on its step {} and {} on its step {}",
        .0.0, .0.1, .1.0, .1.1
    )]
    SharedSquare((Color, Step), (Color, Step)),
    /// This color is said not to have entered, but has a piece that is not waiting.
    #[error("{0} is listed as FREE (not entered yet), but has a piece off step 0")]
    FreeAfterEntering(Color),
    /// All sixteen pieces are home.
    #[error("both teams are all home, but the game ends when the first one is")]
    BothTeamsHome,
    /// The turn is on this color, which is all home, while the game goes on.
    #[error("the turn is on {0}, which is all home")]
    TurnOnFinishedColor(Color),
    /// The turn is on this color, whose team has lost.
    #[error("the turn is on {0}, but it stays with the team that has won")]
    TurnOnLoser(Color),
}

/// A setup that becomes a [`Position`] once it is found valid. Its setters work in any order.
///
/// ```
/// use pachisi::{Color, Position, Step};
///
/// let castle = Step::new(25).unwrap();
/// let position = Position::builder()
///     .pieces(Color::Yellow, [Step::HOME, castle, Step::START, Step::START])
///     .turn(Color::Red)
///     .build()?;
/// assert_eq!(position.to_string(), "0,0,25,84/0,0,0,0/0,0,0,0/0,0,0,0 r rbg");
/// # Ok::<(), pachisi::InvalidPosition>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct PositionBuilder {
    pieces: [[Step; 4]; 4],
    /// Whether each color has entered. With `None`, it has if a piece is off step 0.
    entered: [Option<bool>; 4],
    turn: Color,
    rules: Rules,
}

impl PositionBuilder {
    /// Places the four pieces of `color`, given in any order.
    pub const fn pieces(mut self, color: Color, steps: [Step; 4]) -> Self {
        self.pieces[color.index()] = steps;
        self
    }

    /// Sets whether `color` has used its free entry. By default it has if any of its pieces is off
    /// step 0.
    pub const fn entered(mut self, color: Color, entered: bool) -> Self {
        self.entered[color.index()] = Some(entered);
        self
    }

    /// Gives `color` the turn.
    pub const fn turn(mut self, color: Color) -> Self {
        self.turn = color;
        self
    }

    /// Sets the house rules.
    pub const fn rules(mut self, rules: Rules) -> Self {
        self.rules = rules;
        self
    }

    /// Validates the setup and returns its position.
    ///
    /// # Errors
    ///
    /// The first reason found why it is not valid.
    pub fn build(self) -> Result<Position, InvalidPosition> {
        let mut position = Position::with_rules(self.rules);
        let sorted = self.pieces.map(Pieces::new);
        let mut has_shared_square = false;
        // Each color becomes the mover and puts its pieces on the board.
        for color in Color::ALL {
            position.mover = sorted[color.index()];
            for step in self.pieces[color.index()] {
                // An enemy that is there already would bar a move to this step, or be captured.
                has_shared_square |= position.is_barred(step.code()) | position.captures_on(step);
                position.castles = position.castles.moved(Step::START.code(), step.code());
            }
            if self.entered[color.index()].unwrap_or(position.mover != Pieces::WAITING) {
                position.seats = position.seats.entered();
            }
            position.advance_turn();
        }
        for color in Color::ALL {
            let pieces = sorted[color.index()];
            if pieces.contains(Step::DOORSTEP.code()) && !self.rules.has(HouseRule::GraceFinishes) {
                return Err(InvalidPosition::PieceOn83(color));
            }
            // Finding which pieces share a square is slow, so it is done only if some do.
            if has_shared_square {
                self.validate_squares(color)?;
            }
            if self.entered[color.index()] == Some(false) && pieces != Pieces::WAITING {
                return Err(InvalidPosition::FreeAfterEntering(color));
            }
        }
        position.give_turn_to(self.turn);
        position.validate_turn()?;
        Ok(position)
    }

    /// Checks that `color` shares no square with the next one. Doing so for all four colors covers
    /// every pair of enemies.
    #[cold]
    fn validate_squares(&self, color: Color) -> Result<(), InvalidPosition> {
        let enemy = color.next();
        for step in self.pieces[color.index()] {
            let Some(square) = step.seen_by(color, enemy).map(Step::loop_square) else {
                continue;
            };
            let mut others = self.pieces[enemy.index()].into_iter();
            if let Some(other) = others.find(|other| other.loop_square() == square) {
                return Err(InvalidPosition::SharedSquare((color, step), (enemy, other)));
            }
        }
        Ok(())
    }
}

impl Default for PositionBuilder {
    fn default() -> Self {
        Position::builder()
    }
}

impl Position {
    /// Sets up a position, beginning from the start of the standard game.
    pub fn builder() -> PositionBuilder {
        Self::new().to_builder()
    }

    /// Sets up a position, beginning from this one. A color that has entered keeps that state.
    pub fn to_builder(&self) -> PositionBuilder {
        PositionBuilder {
            pieces: Color::ALL.map(|color| self.pieces(color)),
            entered: Color::ALL
                .map(|color| if self.has_entered(color) { Some(true) } else { None }),
            turn: self.turn(),
            rules: self.rules,
        }
    }

    #[inline]
    pub(super) fn validate_turn(&self) -> Result<(), InvalidPosition> {
        let all_home = |team| team == [Pieces::HOME; 2];
        match (all_home([self.mover, self.partner]), all_home([self.next, self.previous])) {
            (true, true) => Err(InvalidPosition::BothTeamsHome),
            (false, true) => Err(InvalidPosition::TurnOnLoser(self.turn())),
            (false, false) if self.mover == Pieces::HOME => {
                Err(InvalidPosition::TurnOnFinishedColor(self.turn()))
            }
            (_, false) => Ok(()),
        }
    }
}
