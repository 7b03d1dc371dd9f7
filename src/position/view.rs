//! Reading a position, and looking at it from another color's side.

use super::{Pieces, Position};
use crate::board::{Square, Step};
use crate::color::{Color, Team};
use crate::house_rules::Rules;

impl Position {
    /// Returns the color that throws and moves next. Once a team has won, it is the color that
    /// made the winning move.
    #[inline]
    #[must_use]
    pub const fn turn(&self) -> Color {
        self.seats.mover()
    }

    /// Returns the team that has all eight pieces home, if one has.
    ///
    /// A position does not see a resignation or a timeout, so ask a game for its
    /// [`outcome`](crate::Game::outcome) instead.
    #[inline(always)]
    #[must_use]
    pub fn winner(&self) -> Option<Team> {
        // The turn rests on a finished color only when its team has won.
        (self.mover == Pieces::HOME).then_some(self.turn().team())
    }

    /// Returns the steps of a color's four pieces, in ascending order.
    ///
    /// An index here does not follow one piece through a game; see
    /// [drawing and animating](crate::guides::drawing).
    #[inline]
    #[must_use]
    pub fn pieces(&self, color: Color) -> [Step; 4] {
        // Two choices between words, which need neither a branch nor a copy of all four.
        let seat = self.seat(color);
        let even = if seat < 2 { self.mover } else { self.partner };
        let odd = if seat < 2 { self.next } else { self.previous };
        if seat % 2 == 0 { even } else { odd }.steps()
    }

    /// Lists each piece on `square`, ordered by color and then by step.
    ///
    /// The steps of one color can differ, since a piece going out may meet one coming back.
    pub fn pieces_on(&self, square: Square) -> impl Iterator<Item = (Color, Step)> + Clone + use<> {
        let position = *self;
        Color::ALL
            .into_iter()
            .flat_map(move |color| position.pieces(color).map(|step| (color, step)))
            .filter(move |&(color, step)| step.square(color) == Some(square))
    }

    /// Tells whether a piece of `color` has ever entered, which uses up the color's free entry.
    #[inline(always)]
    #[must_use]
    pub const fn has_entered(&self, color: Color) -> bool {
        self.seats.has_entered(self.seat(color))
    }

    /// Returns the house rules in force.
    #[inline]
    #[must_use]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the same board with `color` to throw, to ask what it threatens.
    ///
    /// `None` if the turn cannot be there: the color is all home while the game goes on, or its
    /// team has lost.
    #[inline]
    #[must_use]
    pub fn with_turn(mut self, color: Color) -> Option<Self> {
        self.give_turn_to(color);
        if self.validate_turn().is_ok() { Some(self) } else { None }
    }

    /// Returns the same situation with the board rotated, so that the color on turn becomes
    /// `mover`.
    ///
    /// Every color takes the place of another, and the same moves are legal. A cache or a learning
    /// player can rotate each position to Yellow, and so treat four positions as one.
    ///
    /// ```
    /// use pachisi::{Color, Position};
    ///
    /// let position: Position = "0,0,0,3/0,0,5,75/0,0,0,0/0,0,0,0 r bg".parse()?;
    /// let rotated = position.rotated_to(Color::Yellow);
    /// assert_eq!(rotated.to_string(), "0,0,5,75/0,0,0,0/0,0,0,0/0,0,0,3 y rb");
    /// # Ok::<(), pachisi::ParsePositionError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn rotated_to(mut self, mover: Color) -> Self {
        self.seats = self.seats.with_mover(mover);
        self
    }

    /// How many places after the mover `color` sits.
    #[inline]
    const fn seat(&self, color: Color) -> usize {
        color.seats_after(self.turn()) as usize
    }
}
