//! What a move does, and who throws next.

use super::pieces::Pieces;
use super::seats::MOVER;
use super::{Position, rarely};
use crate::board::Step;
use crate::moves::{Effect, IllegalMove, Move};
use crate::rules::HouseRule;
use crate::throw::Throw;

/// For each code that the mover can land on, the pieces of the next and the last color if all stood
/// on that square. Where nothing can be captured, no pieces.
static VICTIMS: [[Pieces; 2]; 256] = {
    let mut victims = [[Pieces::all_on(0); 2]; 256];
    let mut number = 0;
    while let Some(step) = Step::new(number) {
        if let (false, Some(next), Some(last)) =
            (step.is_safe(), step.seen_from(1), step.seen_from(3))
        {
            victims[step.code() as usize] =
                [Pieces::all_on(next.code()), Pieces::all_on(last.code())];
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
        if !self.seats.has_entered(MOVER) {
            rarely();
            if mv != Move::Pass {
                self.seats = self.seats.entered();
            }
        }

        let mut effect = Effect {
            captured: [0; 4],
            throws_again: false,
        };
        let victims = VICTIMS[usize::from(to)];
        if Pieces::any_match([self.next, self.last], victims) {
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

    /// Sends enemies back to the start. Returns how many, by `Color::index`.
    #[inline(always)]
    fn capture(&mut self, victims: [Pieces; 2]) -> [u8; 4] {
        let mut by_seat = [0; 4];
        (self.next, by_seat[1]) = self.next.captured(victims[0]);
        (self.last, by_seat[3]) = self.last.captured(victims[1]);
        let by_color = u32::from_le_bytes(by_seat).rotate_left(8 * self.turn() as u32);
        by_color.to_le_bytes()
    }

    /// Whether a grace's extra throw survives `mv`: only a pass that was chosen gives it up.
    ///
    /// It may be asked after the move, since a pass has changed nothing.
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
