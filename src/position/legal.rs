//! Which moves are legal, and why the others are not.

use super::castles::CastleSet;
use super::seats::MOVER;
use super::table::{Key, Page};
use super::{Position, rarely};
use crate::board::Step;
use crate::moves::{Entry, IllegalMove, Move, MoveList, Reach};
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
        let (page, keys) = (Page::of(self.rules, throw), self.keys());
        let mut list = MoveList::EMPTY;
        let mut len = 0;
        // Writing every candidate and counting the real ones is cheaper than branching.
        if self.is_any_barred(page, keys) {
            rarely();
            for key in keys {
                let row = page.row(key);
                for nth in 0..2 {
                    list.moves[len] = row.moves[nth];
                    let is_real = nth < row.count as usize;
                    len += usize::from(is_real && !self.is_barred(row.landings[nth]));
                }
            }
        } else {
            for key in keys {
                let row = page.row(key);
                list.moves[len] = row.moves[0];
                list.moves[len + 1] = row.moves[1];
                len += row.count as usize;
            }
        }
        list.moves[len] = page.pass();
        list.len = len + 1;
        // A branch, since it goes the same way all game, keeps this out of the length's arithmetic.
        if self.check_pass(true).is_err() {
            rarely();
            list.len = len + usize::from(self.check_pass(len > 0).is_ok());
        }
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

    /// Accepts every legal move but a pass under `MustMove`, with no branch on the kind of move.
    #[inline(always)]
    fn is_plainly_legal(&self, throw: Throw, mv: Move) -> bool {
        let (from, to) = mv.codes();
        let [first, second] = Page::of(self.rules, throw).row(self.key(from)).landings;
        let lands = (to == first) | (to == second);
        let may_pass = self.check_pass(true).is_ok();
        let has_piece = self.mover.contains(from) | ((from == 0) & may_pass);
        lands & has_piece & !self.is_barred(to)
    }

    /// The whole check, rule by rule, which finds the reason.
    #[cold]
    fn judge(self, throw: Throw, mv: Move) -> Result<(), IllegalMove> {
        let Move::Advance { from, to } = mv else {
            return self.check_pass(self.can_move(throw));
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
        matches!(*self.legal_moves(throw), [Move::Advance { .. }, ..])
    }

    #[inline(always)]
    fn check_pass(&self, can_move: bool) -> Result<(), IllegalMove> {
        if self.winner().is_some() {
            Err(IllegalMove::GameOver)
        } else if self.rules.has(HouseRule::MustMove) && can_move {
            Err(IllegalMove::MustMove)
        } else {
            Ok(())
        }
    }

    fn check_piece(&self, from: Step) -> Result<(), IllegalMove> {
        if self.winner().is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.mover.contains(from.code()) {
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

    /// One test for all the pieces: whether a held castle stands in any move's way.
    #[inline(always)]
    fn is_any_barred(&self, page: &Page, keys: [Key; 4]) -> bool {
        let mut castles = CastleSet::NONE;
        for key in keys {
            castles = castles.union(page.castles(key));
        }
        self.castles.enemy_holds(castles)
    }

    /// The rows of the mover's pieces, with an empty one for a step that repeats.
    #[inline(always)]
    fn keys(&self) -> [Key; 4] {
        // Only the first can be a waiting piece.
        let [a, b, c, d] = self.mover.distinct();
        [self.key(a), Key::plain(b), Key::plain(c), Key::plain(d)]
    }

    #[inline(always)]
    fn key(&self, code: u8) -> Key {
        // Both arms agree when the entry is plain. The first just spares working that out.
        let is_plain = self.seats.has_entered(MOVER)
            && !self.rules.has(HouseRule::FreeReentry)
            && !self.rules.has(HouseRule::EnterOnFirstSquare);
        if is_plain {
            Key::plain(code)
        } else {
            Key::new(code, self.entry())
        }
    }

    #[inline(always)]
    fn entry(&self) -> Entry {
        let reenters = self.rules.has(HouseRule::FreeReentry) & self.mover.all_in_center();
        if !self.seats.has_entered(MOVER) | reenters {
            Entry::Free
        } else if self.rules.has(HouseRule::EnterOnFirstSquare) {
            Entry::FirstSquare
        } else {
            Entry::Grace
        }
    }

    fn reach(&self, throw: Throw) -> Reach {
        Reach {
            rules: self.rules,
            throw,
            entry: self.entry(),
        }
    }
}
