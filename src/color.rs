//! The four colors and their two teams.

use core::fmt;
use core::str::FromStr;

use crate::text::{Field, ParseError};

/// One of the four sets of pieces, in the order of their turns.
///
/// Its text is its name, such as `yellow`. The initial alone is read too.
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

    /// The place of this color in [`ALL`](Self::ALL).
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The team that this color belongs to.
    #[inline]
    #[must_use]
    pub const fn team(self) -> Team {
        match self {
            Self::Yellow | Self::Black => Team::YellowBlack,
            Self::Red | Self::Green => Team::RedGreen,
        }
    }

    /// The other color of its team, on the opposite arm.
    #[inline]
    #[must_use]
    pub const fn partner(self) -> Self {
        self.next().next()
    }

    /// The color that follows in turn order, whether or not it has pieces left to move.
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

    const fn name(self) -> &'static str {
        ["yellow", "red", "black", "green"][self.index()]
    }

    /// The letter that stands for this color in a position.
    pub(crate) const fn initial(self) -> char {
        self.name().as_bytes()[0] as char
    }

    /// Reads a name or an initial.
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
        const COLOR: Field = Field {
            name: "color",
            expected: "yellow, red, black or green",
        };
        COLOR.parse(text, Self::from_word)
    }
}

/// Two opposite colors, which win or lose together.
///
/// Its text is `yellow-black` or `red-green`.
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

    /// The place of this team in [`ALL`](Self::ALL).
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its two colors, in turn order.
    #[inline]
    #[must_use]
    pub const fn colors(self) -> [Color; 2] {
        let first = Color::ALL[self.index()];
        [first, first.partner()]
    }

    /// The other team.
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
        let [first, second] = self.colors();
        crate::text::pad(f, format_args!("{first}-{second}"))
    }
}

impl FromStr for Team {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const TEAM: Field = Field {
            name: "team",
            expected: "yellow-black or red-green",
        };
        TEAM.parse(text, |text| {
            let (first, second) = text.split_once('-')?;
            let first = Color::from_word(first.trim())?;
            let second = Color::from_word(second.trim())?;
            (second == first.partner()).then_some(first.team())
        })
    }
}
