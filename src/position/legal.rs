//! Which moves are legal, and why the others are not.

use super::castles::CastleSet;
use super::{Position, table};
use crate::board::Step;
use crate::moves::{IllegalMove, Move, MoveList, Reach};
use crate::rules::HouseRule;
use crate::throw::Throw;

impl Position {
    /// Every legal move for `throw`, in the promised [order](MoveList). The list is empty only
    /// once a team has won.
    ///
    /// ```
    /// use pachisi::{Position, Throw};
    ///
    /// let position: Position = "0,0,5,75/0,0,0,0/0,0,0,0/0,0,0,0 y rbg".parse()?;
    /// let moves = position.legal_moves(Throw::Five);
    /// assert!(moves.iter().map(|mv| mv.to_string()).eq(["5-10", "75-80", "75-12", "pass"]));
    /// # Ok::<(), pachisi::ParsePositionError>(())
    /// ```
    #[inline(always)]
    #[must_use]
    pub fn legal_moves(&self, throw: Throw) -> MoveList {
        let reach = self.reach(throw);
        let mut list = MoveList::EMPTY;
        let mut len = 0;
        if self.may_be_barred(throw) {
            super::rarely();
            for code in self.mover().distinct() {
                let row = table::row(reach, code);
                for nth in 0..row.count as usize {
                    list.moves[len] = row.moves[nth];
                    len += usize::from(!self.is_barred(row.landings[nth]));
                }
            }
        } else {
            // Writing both moves and counting the real ones is cheaper than a branch.
            for code in self.mover().distinct() {
                let row = table::row(reach, code);
                list.moves[len] = row.moves[0];
                list.moves[len + 1] = row.moves[1];
                len += row.count as usize;
            }
        }
        list.moves[len] = Move::Pass;
        list.len = len + usize::from(self.check_pass(|| len > 0).is_ok());
        list
    }

    /// The move toward home that `throw` gives a piece on `from`.
    ///
    /// # Errors
    ///
    /// Why there is no such move, for an interface to explain.
    pub fn homeward_move(&self, throw: Throw, from: Step) -> Result<Move, IllegalMove> {
        self.check_piece(from)?;
        self.land(from, self.reach(throw).homeward(from)?)
    }

    /// The move onto another lap that `throw` gives a piece on `from`.
    ///
    /// # Errors
    ///
    /// Why there is no such move, for an interface to explain.
    pub fn lap_move(&self, throw: Throw, from: Step) -> Result<Move, IllegalMove> {
        self.check_piece(from)?;
        self.land(from, self.reach(throw).lap(from)?)
    }

    /// Checks that `mv` is one of the [`legal_moves`](Self::legal_moves) for `throw`.
    ///
    /// # Errors
    ///
    /// Why it is not.
    #[inline(always)]
    pub fn check(&self, throw: Throw, mv: Move) -> Result<(), IllegalMove> {
        if self.is_plainly_legal(throw, mv) {
            Ok(())
        } else {
            self.judge(throw, mv)
        }
    }

    /// Accepts nearly every legal move, and no other, without a branch on the kind of move.
    #[inline(always)]
    fn is_plainly_legal(&self, throw: Throw, mv: Move) -> bool {
        let (from, to) = mv.codes();
        let [first, second] = table::row(self.reach(throw), from).landings;
        let lands = (to == first) | (to == second);
        let may_pass = self.check_pass(|| self.can_move(throw)).is_ok();
        let has_piece = self.mover().contains(from) | ((from == 0) & may_pass);
        lands & has_piece & !self.is_barred(to)
    }

    #[cold]
    fn judge(self, throw: Throw, mv: Move) -> Result<(), IllegalMove> {
        let Move::Advance { from, to } = mv else {
            return self.check_pass(|| self.can_move(throw));
        };
        self.check_piece(from)?;
        let reach = self.reach(throw);
        let lands_on = if mv.is_lap() {
            reach.lap(from)?
        } else {
            reach.homeward(from)?
        };
        if lands_on != to {
            return Err(IllegalMove::WrongDistance { lands_on });
        }
        self.land(from, to).map(drop)
    }

    /// Whether `throw` allows anything but a pass.
    #[inline(always)]
    pub(super) fn can_move(&self, throw: Throw) -> bool {
        let reach = self.reach(throw);
        let rows = self.mover().distinct().map(|code| table::row(reach, code));
        if self.may_be_barred(throw) {
            super::rarely();
            let mut landings = rows.iter().flat_map(|row| row.landings);
            return landings.any(|to| to != 0 && !self.is_barred(to));
        }
        rows.iter().map(|row| row.count as usize).sum::<usize>() > 0
    }

    #[inline(always)]
    fn check_pass(&self, can_move: impl FnOnce() -> bool) -> Result<(), IllegalMove> {
        if self.winner().is_some() {
            Err(IllegalMove::GameOver)
        } else if self.rules.has(HouseRule::MustMove) && can_move() {
            Err(IllegalMove::MustMove)
        } else {
            Ok(())
        }
    }

    fn check_piece(&self, from: Step) -> Result<(), IllegalMove> {
        if self.winner().is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.mover().contains(from.code()) {
            Err(IllegalMove::NoPiece)
        } else {
            Ok(())
        }
    }

    fn land(&self, from: Step, to: Step) -> Result<Move, IllegalMove> {
        if self.is_barred(to.code()) {
            Err(IllegalMove::CastleHeld { castle: to })
        } else {
            Ok(Move::Advance { from, to })
        }
    }

    /// Whether the mover's step with this code is a castle that an enemy holds.
    #[inline(always)]
    fn is_barred(&self, code: u8) -> bool {
        self.castles.enemy_holds(CastleSet::at(code))
    }

    /// One test for all the pieces: if it is false, no held castle stands in any move's way.
    #[inline(always)]
    fn may_be_barred(&self, throw: Throw) -> bool {
        let mut castles = CastleSet::NONE;
        for code in self.mover().distinct() {
            castles = castles.union(table::castles_in_reach(throw, code));
        }
        self.castles.enemy_holds(castles)
    }

    #[inline(always)]
    fn reach(&self, throw: Throw) -> Reach {
        let reenters = self.rules.has(HouseRule::FreeReentry) && self.mover().all_in_center();
        Reach {
            rules: self.rules,
            throw,
            free_entry: !self.has_entered(self.turn) | reenters,
        }
    }
}
