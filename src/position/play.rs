//! What a move does, and who throws next.

use super::Position;
use super::pieces::{self, Pieces};
use crate::moves::{Effect, IllegalMove, Move};
use crate::rules::HouseRule;
use crate::throw::Throw;

impl Position {
    /// Plays `mv` with `throw`, and gives the turn to whoever throws next.
    ///
    /// ```
    /// use pachisi::{Color, Position, Throw};
    ///
    /// let mut position = Position::new();
    /// assert!(position.play(Throw::Three, "0-4".parse()?).is_err());
    /// position.play(Throw::Three, "0-3".parse()?)?;
    /// assert_eq!(position.turn(), Color::Red);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Why the move is not legal. The position is then unchanged.
    #[inline(always)]
    pub fn play(&mut self, throw: Throw, mv: Move) -> Result<Effect, IllegalMove> {
        self.check(throw, mv)?;
        Ok(self.play_unchecked(throw, mv))
    }

    /// Like [`play`](Self::play), for a move that came from [`legal_moves`](Self::legal_moves)
    /// with the same throw.
    ///
    /// # Panics
    ///
    /// With debug assertions, if the move is illegal. Without them an illegal move may panic or
    /// leave a meaningless position, but is never undefined behavior.
    #[inline(always)]
    pub fn play_unchecked(&mut self, throw: Throw, mv: Move) -> Effect {
        debug_assert_eq!(self.check(throw, mv), Ok(()), "{mv} with {throw} in {self}");
        // A pass is too common and too random to branch on, so it moves a piece that is not there.
        let (from, to) = mv.codes();
        self.mover = self.mover.moved(from, to);
        self.castles = self.castles.moved(from, to);
        if !self.seats.has_entered(0) {
            super::rarely();
            if mv != Move::Pass { self.seats = self.seats.entered(); }
        }

        let mut captured = [0; 4];
        let throws_again = if pieces::is_hit([self.next, self.last], to) {
            super::rarely();
            let (next, last); [(self.next, next), (self.last, last)] = pieces::after_hit([self.next, self.last], to);
            let by_seat = u32::from_le_bytes([0, next, 0, last]);
            captured = by_seat.rotate_left(8 * self.turn() as u32).to_le_bytes();
            throw.is_grace() || !self.rules.has(HouseRule::NoCaptureBonus)
        } else if self.mover == Pieces::HOME {
            super::rarely();
            if self.partner == Pieces::HOME { return Effect { captured, throws_again: false }; }
            false
        } else {
            throw.is_grace() && self.keeps_grace(throw, mv)
        };
        if !throws_again { self.end_turn(); }
        Effect {
            captured,
            throws_again,
        }
    }

    /// Whether a grace's extra throw survives `mv`: only a pass that was chosen gives it up.
    #[inline(always)]
    fn keeps_grace(&self, throw: Throw, mv: Move) -> bool {
        mv != Move::Pass || self.rules.has(HouseRule::PassKeepsGrace) || !self.can_move(throw)
    }

    /// Gives the turn to the next color that is not all home.
    #[inline(always)]
    fn end_turn(&mut self) {
        self.turn_once();
        while self.mover == Pieces::HOME {
            self.turn_once();
        }
    }
}
