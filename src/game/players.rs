//! Who holds which colors.

use crate::color::{Color, Team};

/// How many people play. The rules are the same for both; the clocks and resignations differ.
///
/// ```
/// use pachisi::{Color, Players};
///
/// assert_eq!(Players::Two.of(Color::Black), Players::Two.of(Color::Yellow));
/// assert_eq!(Players::Four.of(Color::Black).index(), 2);
/// assert_eq!(Players::Two.get(2), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Players {
    /// Each player holds a team: player 0 Yellow and Black, player 1 Red and Green.
    Two,
    /// Each player holds a color: players 0 to 3 Yellow, Red, Black and Green.
    Four,
}

impl Players {
    /// Their number: 2 or 4.
    #[inline]
    #[must_use]
    pub const fn count(self) -> usize {
        match self {
            Self::Two => 2,
            Self::Four => 4,
        }
    }

    /// The player with this index, if so many play.
    #[inline]
    #[must_use]
    pub const fn get(self, index: usize) -> Option<Player> {
        if index < self.count() {
            Some(Player(index as u8))
        } else {
            None
        }
    }

    /// The player who holds `color`.
    #[inline]
    #[must_use]
    pub const fn of(self, color: Color) -> Player {
        Player((color.index() % self.count()) as u8)
    }

    /// Each player, by index.
    #[must_use]
    pub fn iter(self) -> impl ExactSizeIterator<Item = Player> + DoubleEndedIterator + Clone {
        (0..self.count() as u8).map(Player)
    }

    pub(super) const fn include(self, player: Player) -> bool {
        self.get(player.index()).is_some()
    }
}

/// One of a game's [`Players`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Player(u8);

impl Player {
    /// From 0, for the player who holds Yellow, to 3.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The team that they play for.
    #[inline]
    #[must_use]
    pub const fn team(self) -> Team {
        Team::ALL[self.index() % 2]
    }
}
