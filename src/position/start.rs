//! The position that a game starts from.

use super::{Castles, Pieces, Position, Seats};
use crate::house_rules::Rules;

impl Position {
    /// Creates the start of the standard game, with Yellow to throw.
    #[must_use]
    pub const fn new() -> Self {
        Self::with_rules(Rules::STANDARD)
    }

    /// Creates the start of a game under house rules, with Yellow to throw.
    #[must_use]
    pub const fn with_rules(rules: Rules) -> Self {
        Self {
            mover: Pieces::WAITING,
            next: Pieces::WAITING,
            partner: Pieces::WAITING,
            previous: Pieces::WAITING,
            castles: Castles::EMPTY,
            seats: Seats::START,
            rules,
        }
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::new()
    }
}
