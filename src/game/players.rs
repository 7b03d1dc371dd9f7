//! Who holds which colors.

use core::fmt;
use core::str::FromStr;

use crate::color::{Color, Team};
use crate::text::{self, Field, ParseError};

/// How many people play. The rules are the same for both; the clocks and resignations differ.
///
/// `Display` and `FromStr` use their number, `2` or `4`.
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
    pub(crate) const FIELD: Field = Field { name: "number of players", expected: "2 or 4" };

    /// Returns `Two` for 2 and `Four` for 4, or `None` for any other count.
    #[must_use]
    pub const fn from_count(count: usize) -> Option<Self> {
        match count {
            2 => Some(Self::Two),
            4 => Some(Self::Four),
            _ => None,
        }
    }

    /// Returns their number: 2 or 4.
    #[inline]
    #[must_use]
    pub const fn count(self) -> usize {
        match self {
            Self::Two => 2,
            Self::Four => 4,
        }
    }

    /// Returns the player with this index, or `None` if the game has fewer players.
    #[inline]
    #[must_use]
    pub const fn get(self, index: usize) -> Option<Player> {
        if index < self.count() { Some(Player(index as u8)) } else { None }
    }

    /// Returns the player who holds `color`.
    #[inline]
    #[must_use]
    pub const fn of(self, color: Color) -> Player {
        Player((color.index() % self.count()) as u8)
    }

    /// Lists the colors that `player` holds, in turn order: none if the player is not in the game.
    ///
    /// ```
    /// use pachisi::{Color, Players};
    ///
    /// let player = Players::Two.of(Color::Green);
    /// assert!(Players::Two.colors_of(player).eq([Color::Red, Color::Green]));
    /// ```
    pub fn colors_of(self, player: Player) -> impl Iterator<Item = Color> + Clone {
        Color::ALL.into_iter().filter(move |&color| self.of(color) == player)
    }

    /// Lists each player, by index.
    #[must_use]
    pub fn iter(self) -> impl ExactSizeIterator<Item = Player> + DoubleEndedIterator + Clone {
        (0..self.count() as u8).map(Player)
    }

    pub(super) const fn include(self, player: Player) -> bool {
        self.get(player.index()).is_some()
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.count().fmt(f)
    }
}

impl FromStr for Players {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::FIELD.parse(text, |text| Self::from_count(text::number(text)?))
    }
}

/// One of a game's [`Players`]. `Display` writes its [`index`](Self::index).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Player(u8);

impl Player {
    /// Returns their number, from 0 for the player who holds Yellow to 3.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Returns the team that they play for.
    #[inline]
    #[must_use]
    pub const fn team(self) -> Team {
        Team::ALL[self.index() % 2]
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.index().fmt(f)
    }
}
