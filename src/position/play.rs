//! What a move does, and who throws next.

use super::pieces::Pieces;
use super::seats::MOVER;
use super::{Position, rarely};
use crate::board::{Code, Step};
use crate::color::Color;
use crate::house_rules::HouseRule;
use crate::moves::{Effect, IllegalMove, Move};
use crate::throw::Throw;

/// For each step of the mover, by its code: the same square as a code of the `next` and of the
/// `previous` color, repeated in all four bytes.
///
/// Step 27 is the next color's step 10 and the previous one's 44. A
/// safe step has `Code::NONE`, which matches no piece.
static VICTIMS: [[Pieces; 2]; Code::TABLE] = {
    let mut victims = [[Pieces::all_on(Code::NONE); 2]; Code::TABLE];
    let mut number = 0;
    while let Some(step) = Step::new(number) {
        let next = step.seen_by(Color::Yellow, Color::Red);
        let previous = step.seen_by(Color::Yellow, Color::Green);
        if let (false, Some(next), Some(previous)) = (step.is_safe(), next, previous) {
            victims[step.code().index()] =
                [Pieces::all_on(next.code()), Pieces::all_on(previous.code())];
        }
        number += 1;
    }
    victims
};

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

    /// Returns the position after `mv`, and leaves this one as it is.
    ///
    /// ```
    /// use pachisi::{Color, Move, Position, Throw};
    ///
    /// let start = Position::new();
    /// assert_eq!(start.after(Throw::Three, Move::Pass)?.turn(), Color::Red);
    /// assert_eq!(start.turn(), Color::Yellow);
    /// # Ok::<(), pachisi::IllegalMove>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Why the move is not legal.
    #[inline(always)]
    pub fn after(&self, throw: Throw, mv: Move) -> Result<Self, IllegalMove> {
        self.check(throw, mv)?;
        Ok(self.after_unchecked(throw, mv))
    }

    /// Plays a move that came from [`legal_moves`](Self::legal_moves) with the same throw, faster
    /// than [`play`](Self::play) does.
    ///
    /// # Panics
    ///
    /// With debug assertions, if the move is illegal. Without them an illegal move may panic or
    /// leave a meaningless position, but is never undefined behavior.
    #[inline(always)]
    pub fn play_unchecked(&mut self, throw: Throw, mv: Move) -> Effect {
        debug_assert_eq!(self.check(throw, mv), Ok(()), "{mv} with {throw} in {self}");
        // Passes are too common and too random to branch on. Their codes move nothing.
        let (from, to) = mv.codes();
        self.mover = self.mover.moved(from, to);
        self.castles = self.castles.moved(from, to);
        if !self.seats.has_entered(MOVER) {
            rarely();
            if mv != Move::Pass {
                self.seats = self.seats.entered();
            }
        }

        let mut effect = Effect { captured: [0; 4], throws_again: false };
        let victims = VICTIMS[to.index()];
        if Pieces::any_match([self.next, self.previous], victims) {
            rarely();
            effect.captured = self.capture(victims);
            effect.throws_again = throw.is_grace() || !self.rules.has(HouseRule::NoCaptureBonus);
        } else if self.mover == Pieces::HOME {
            // A color that finishes throws no more. If its team has won, the turn stays on it.
            rarely();
            if self.partner == Pieces::HOME {
                return effect;
            }
        } else {
            effect.throws_again = throw.is_grace() && self.keeps_grace(throw, mv);
        }
        if !effect.throws_again {
            self.end_turn();
        }
        effect
    }

    /// Returns the position after a move that came from [`legal_moves`](Self::legal_moves) with the
    /// same throw, faster than [`after`](Self::after) does.
    ///
    /// # Panics
    ///
    /// As [`play_unchecked`](Self::play_unchecked) does.
    #[inline(always)]
    #[must_use]
    pub fn after_unchecked(&self, throw: Throw, mv: Move) -> Self {
        let mut next = *self;
        next.play_unchecked(throw, mv);
        next
    }

    /// Whether a legal move that lands on `to` captures.
    #[inline(always)]
    pub(crate) fn captures_on(&self, to: Step) -> bool {
        Pieces::any_match([self.next, self.previous], VICTIMS[to.code().index()])
    }

    /// Sends enemies back to the start. Returns how many, by `Color::index`.
    #[inline(always)]
    fn capture(&mut self, victims: [Pieces; 2]) -> [u8; 4] {
        let mut by_seat = [0; 4];
        (self.next, by_seat[1]) = self.next.captured(victims[0]);
        (self.previous, by_seat[3]) = self.previous.captured(victims[1]);
        let by_color = u32::from_le_bytes(by_seat).rotate_left(8 * self.turn() as u32);
        by_color.to_le_bytes()
    }

    /// Whether a grace's extra throw survives `mv`: only a pass that was chosen gives it up.
    ///
    /// It may be called after the move, since a pass has changed nothing.
    #[inline(always)]
    fn keeps_grace(&self, throw: Throw, mv: Move) -> bool {
        mv != Move::Pass || self.rules.has(HouseRule::PassKeepsGrace) || !self.can_move(throw)
    }

    /// Gives the turn to the next color that is not all home.
    #[inline(always)]
    fn end_turn(&mut self) {
        self.advance_turn();
        while self.mover == Pieces::HOME {
            self.advance_turn();
        }
    }
}
