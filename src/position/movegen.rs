//! Listing and checking moves quickly, from the tables. The verdicts are those of `legal.rs`.

use super::castles::CastleSet;
use super::seats::MOVER;
use super::table::{Key, Page};
use super::{Position, rarely};
use crate::board::Code;
use crate::moves::{Entry, IllegalMove, Move, MoveList};
use crate::throw::Throw;

impl Position {
    /// Lists every legal move for `throw`, in the promised [order](MoveList). The list is empty
    /// only once a team has won.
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
        // Both moves of every row are written, and `len` grows only by the real ones, so the next
        // row overwrites the rest. That is cheaper than a branch for each move.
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
        // A pass can be illegal only under `MustMove` or after a win. This branch goes the same way
        // all game, so it costs less than always computing the length.
        if self.check_pass(true).is_err() {
            rarely();
            list.len = len + usize::from(self.check_pass(len > 0).is_ok());
        }
        list
    }

    /// Checks that `mv` is one of the [`legal_moves`](Self::legal_moves) for `throw`.
    ///
    /// # Errors
    ///
    /// Why it is not.
    #[inline(always)]
    pub fn check(&self, throw: Throw, mv: Move) -> Result<(), IllegalMove> {
        if self.is_plainly_legal(throw, mv) { Ok(()) } else { self.judge(throw, mv) }
    }

    /// The fast check. It accepts every legal move except a pass under `MustMove`, and no illegal
    /// one. A pass needs no branch: both its codes are `Code::NONE`, and so are the landings of
    /// that code's empty row.
    #[inline(always)]
    fn is_plainly_legal(&self, throw: Throw, mv: Move) -> bool {
        let (from, to) = mv.codes();
        let [first, second] = Page::of(self.rules, throw).row(self.key(from)).landings;
        let lands = (to == first) | (to == second);
        let may_pass = self.check_pass(true).is_ok();
        let has_piece = self.mover.contains(from) | ((from == Code::NONE) & may_pass);
        lands & has_piece & !self.is_barred(to)
    }

    /// Whether `throw` allows anything but a pass.
    #[inline(always)]
    pub(super) fn can_move(&self, throw: Throw) -> bool {
        matches!(*self.legal_moves(throw), [Move::Advance { .. }, ..])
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

    /// The keys of the mover's pieces. A step that repeats gets the key of the empty row.
    #[inline(always)]
    fn keys(&self) -> [Key; 4] {
        // The steps are sorted and distinct, so only the first can be a waiting piece.
        let [a, b, c, d] = self.mover.distinct();
        [self.key(a), Key::plain(b), Key::plain(c), Key::plain(d)]
    }

    #[inline(always)]
    fn key(&self, code: Code) -> Key {
        // Fast path for when `entry()` would return `Entry::Grace`.
        if self.seats.has_entered(MOVER) && !self.rules.has_any(Entry::HOUSE_RULES) {
            Key::plain(code)
        } else {
            Key::new(code, self.entry())
        }
    }
}
