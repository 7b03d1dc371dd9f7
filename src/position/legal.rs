//! Which moves are legal, and why the others are not.

use super::Position;
use super::castles::CastleSet;
use super::seats::MOVER;
use crate::board::{Code, Step};
use crate::house_rules::HouseRule;
use crate::moves::{Entry, IllegalMove, Move, Reach};
use crate::throw::Throw;

impl Position {
    /// Returns the move toward home that `throw` gives a piece on `from`.
    ///
    /// # Errors
    ///
    /// Why there is no such move, for an interface to explain.
    pub fn homeward_move(&self, throw: Throw, from: Step) -> Result<Move, IllegalMove> {
        self.check_piece(from)?;
        self.land(from, self.reach(throw).homeward(from)?)
    }

    /// Returns the move onto another lap that `throw` gives a piece on `from`.
    ///
    /// # Errors
    ///
    /// Why there is no such move, for an interface to explain.
    pub fn lap_move(&self, throw: Throw, from: Step) -> Result<Move, IllegalMove> {
        self.check_piece(from)?;
        self.land(from, self.reach(throw).lap(from)?)
    }

    /// Checks a move rule by rule, and so finds why it is illegal.
    #[cold]
    pub(super) fn judge(self, throw: Throw, mv: Move) -> Result<(), IllegalMove> {
        let Move::Advance { from, to } = mv else {
            return self.check_pass(self.can_move(throw));
        };
        self.check_piece(from)?;
        let reach = self.reach(throw);
        let lands_on = if mv.is_lap() { reach.lap(from)? } else { reach.homeward(from)? };
        if lands_on != to {
            return Err(IllegalMove::WrongDistance { lands_on });
        }
        self.land(from, to).map(drop)
    }

    /// A color may always pass, unless `MustMove` is on and a piece can move.
    #[inline(always)]
    pub(super) fn check_pass(&self, can_move: bool) -> Result<(), IllegalMove> {
        if self.winner().is_some() {
            Err(IllegalMove::GameOver)
        } else if self.rules.has(HouseRule::MustMove) && can_move {
            Err(IllegalMove::MustMove)
        } else {
            Ok(())
        }
    }

    /// Only a piece of the color on turn moves.
    fn check_piece(&self, from: Step) -> Result<(), IllegalMove> {
        if self.winner().is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.mover.contains(from.code()) {
            Err(IllegalMove::NoPiece)
        } else {
            Ok(())
        }
    }

    /// No piece lands on a castle that an enemy holds.
    fn land(&self, from: Step, to: Step) -> Result<Move, IllegalMove> {
        if self.is_barred(to.code()) {
            Err(IllegalMove::CastleHeld { castle: to })
        } else {
            Ok(Move::Advance { from, to })
        }
    }

    /// Whether the mover's step with this code is a castle that an enemy holds.
    #[inline(always)]
    pub(super) fn is_barred(&self, code: Code) -> bool {
        self.castles.enemy_holds(CastleSet::at(code))
    }

    /// How the mover's waiting pieces come onto the board.
    #[inline(always)]
    pub(super) fn entry(&self) -> Entry {
        Entry::of(self.rules, self.seats.has_entered(MOVER), self.mover.all_in_center())
    }

    fn reach(&self, throw: Throw) -> Reach {
        Reach { rules: self.rules, throw, entry: self.entry() }
    }
}
