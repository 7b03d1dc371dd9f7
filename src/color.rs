//! The four colors and their two teams.

use core::fmt;
use core::str::FromStr;

use crate::text::{self, Choices, Field, ParseError, choices};

/// The colors' names, by `Color::index`.
const NAMES: Choices<&str, 4> = choices!("yellow", "red", "black" or "green");

/// The teams' names, by `Team::index`.
const TEAM_NAMES: Choices<&str, 2> = choices!("yellow-black" or "red-green");

/// One of the four sets of pieces, in the order of their turns.
///
/// `Display` writes its name, such as `yellow`. `FromStr` also accepts its initial.
///
/// ```
/// use pachisi::{Color, Team};
///
/// let color: Color = "red".parse()?;
/// assert_eq!(color.next(), Color::Black);
/// assert_eq!(color.team(), Team::RedGreen);
/// # Ok::<(), pachisi::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// The south arm.
    Yellow,
    /// The east arm.
    Red,
    /// The north arm.
    Black,
    /// The west arm.
    Green,
}

impl Color {
    /// Every color, in turn order.
    pub const ALL: [Self; 4] = [Self::Yellow, Self::Red, Self::Black, Self::Green];

    /// Returns the place of this color in [`ALL`](Self::ALL).
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Returns the team that this color belongs to.
    #[inline]
    #[must_use]
    pub const fn team(self) -> Team {
        match self {
            Self::Yellow | Self::Black => Team::YellowBlack,
            Self::Red | Self::Green => Team::RedGreen,
        }
    }

    /// Returns the other color of its team, on the opposite arm.
    #[inline]
    #[must_use]
    pub const fn partner(self) -> Self {
        self.next().next()
    }

    /// Returns the color that follows in turn order, whether or not it has pieces left to move.
    #[inline]
    #[must_use]
    pub const fn next(self) -> Self {
        match self {
            Self::Yellow => Self::Red,
            Self::Red => Self::Black,
            Self::Black => Self::Green,
            Self::Green => Self::Yellow,
        }
    }

    /// How many places after `other` this color sits, from 0 to 3: Black sits 2 after Yellow.
    #[inline]
    pub(crate) const fn seats_after(self, other: Self) -> u8 {
        (4 + self as u8 - other as u8) % 4
    }

    const fn name(self) -> &'static str {
        NAMES.all[self.index()]
    }

    /// The letter that stands for this color in a position.
    pub(crate) const fn initial(self) -> char {
        self.name().as_bytes()[0] as char
    }

    /// Reads a name or an initial.
    #[inline]
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|color| {
            let name = color.name();
            word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1])
        })
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Color {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const COLOR: Field = Field { name: "color", expected: NAMES.in_words };
        COLOR.parse(text, Self::from_word)
    }
}

/// Two opposite colors, which win or lose together.
///
/// `Display` and `FromStr` use `yellow-black` or `red-green`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Team {
    /// Yellow and Black.
    YellowBlack,
    /// Red and Green.
    RedGreen,
}

impl Team {
    /// Both teams.
    pub const ALL: [Self; 2] = [Self::YellowBlack, Self::RedGreen];

    /// Returns the place of this team in [`ALL`](Self::ALL).
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Returns its two colors, in turn order.
    #[inline]
    #[must_use]
    pub const fn colors(self) -> [Color; 2] {
        let first = Color::ALL[self.index()];
        [first, first.partner()]
    }

    /// Returns the other team.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::YellowBlack => Self::RedGreen,
            Self::RedGreen => Self::YellowBlack,
        }
    }
}

impl fmt::Display for Team {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(TEAM_NAMES.all[self.index()])
    }
}

impl FromStr for Team {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const TEAM: Field = Field { name: "team", expected: TEAM_NAMES.in_words };
        TEAM.parse(text, |text| {
            let (first, second) = text.split_once(text::is_joiner)?;
            let first = Color::from_word(first.trim())?;
            let second = Color::from_word(second.trim())?;
            if second == first.partner() { Some(first.team()) } else { None }
        })
    }
}
