//! The house rules: switches that vary the standard game. `position` holds the rules themselves.

use core::fmt;
use core::str::FromStr;

use crate::text::{self, Buffer, Choices, ParseError, Scanner, choices};

/// The house rules' names, in the order of `HouseRule::ALL`.
const NAMES: Choices<&str, 7> = choices!(
    "enter-on-first-square", "free-reentry", "grace-finishes", "must-move", "no-laps",
    "no-capture-bonus" or "pass-keeps-grace"
);

/// A departure from the standard game; see the [rulebook](crate::rulebook#house-rules).
///
/// A *grace* is a throw of 6, 10 or 25.
///
/// `Display` and `FromStr` use its name in lower case with hyphens, such as `no-laps`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HouseRule {
    /// An entry that needs a grace goes to step 1. A free entry still moves the whole throw.
    EnterOnFirstSquare,
    /// A color also has a free entry whenever each of its pieces is waiting or home.
    FreeReentry,
    /// A piece may stop on step 83, and any grace takes it home from there.
    GraceFinishes,
    /// A color may pass only when no piece can move. A lap counts as a move.
    MustMove,
    /// No piece may take another lap.
    NoLaps,
    /// A capture earns no extra throw.
    NoCaptureBonus,
    /// A pass on a grace keeps the extra throw even when a piece could have moved.
    PassKeepsGrace,
}

impl HouseRule {
    /// Every house rule, in the order in which they are written.
    pub const ALL: &'static [Self] = &[
        Self::EnterOnFirstSquare,
        Self::FreeReentry,
        Self::GraceFinishes,
        Self::MustMove,
        Self::NoLaps,
        Self::NoCaptureBonus,
        Self::PassKeepsGrace,
    ];

    const fn name(self) -> &'static str {
        NAMES.all[self as usize]
    }

    /// Its bit in `Rules`. Only two house rules change where a piece on the board can land. They
    /// have the two lowest bits, which together are `Rules::variant`.
    #[inline(always)]
    const fn bit(self) -> u8 {
        match self {
            Self::GraceFinishes => 1,
            Self::NoLaps => 2,
            Self::EnterOnFirstSquare => 4,
            Self::FreeReentry => 8,
            Self::MustMove => 16,
            Self::NoCaptureBonus => 32,
            Self::PassKeepsGrace => 64,
        }
    }
}

impl fmt::Display for HouseRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for HouseRule {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Self::ALL[NAMES.parse("house rule", text)?])
    }
}

/// The set of house rules that are on. The default is the standard game.
///
/// `Display` writes their names joined by commas, or `standard` for none. The
/// [rulebook](crate::rulebook#what-the-parsers-accept) lists what else `FromStr` accepts.
///
/// ```
/// use pachisi::{HouseRule, Rules};
///
/// let rules = Rules::STANDARD.with(HouseRule::NoLaps).with(HouseRule::MustMove);
/// assert_eq!(rules.to_string(), "must-move,no-laps");
/// assert_eq!("No-Laps, must-move".parse(), Ok(rules));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rules(u8);

impl Rules {
    /// The standard game, with no house rule.
    pub const STANDARD: Self = Self(0);

    /// How many different [`variant`](Self::variant)s there are.
    pub(crate) const VARIANTS: usize = 4;

    /// Returns these rules with `rule` on.
    #[inline]
    #[must_use]
    pub const fn with(self, rule: HouseRule) -> Self {
        Self(self.0 | rule.bit())
    }

    /// Returns these rules with `rule` off.
    #[inline]
    #[must_use]
    pub const fn without(self, rule: HouseRule) -> Self {
        Self(self.0 & !rule.bit())
    }

    /// Tells whether `rule` is on.
    #[inline(always)]
    #[must_use]
    pub const fn has(self, rule: HouseRule) -> bool {
        self.0 & rule.bit() != 0
    }

    /// Lists the house rules that are on, in the order of [`HouseRule::ALL`].
    pub fn iter(self) -> impl Iterator<Item = HouseRule> + Clone {
        let all = HouseRule::ALL.iter().copied();
        all.filter(move |&rule| self.has(rule))
    }

    /// Whether any house rule of `other` is on.
    #[inline(always)]
    pub(crate) const fn has_any(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// A number that differs for each set of house rules.
    #[inline]
    pub(crate) const fn bits(self) -> u8 {
        self.0
    }

    /// These rules as they are stored: bit `n` is house rule `n` of [`HouseRule::ALL`].
    #[inline]
    pub(crate) fn to_stored(self) -> u16 {
        self.iter().map(|rule| 1 << rule as u16).sum()
    }

    /// The opposite of [`to_stored`](Self::to_stored). It ignores unused bits.
    #[inline]
    pub(crate) fn from_stored(bits: u16) -> Self {
        let all = HouseRule::ALL.iter().copied();
        all.filter(|&rule| (bits >> rule as u16) & 1 == 1).collect()
    }

    /// Which move table serves these rules: 1 for `GraceFinishes`, plus 2 for `NoLaps`.
    #[inline(always)]
    pub(crate) const fn variant(self) -> usize {
        self.0 as usize % Self::VARIANTS
    }

    /// The rules of this variant that have no other house rule.
    pub(crate) const fn of_variant(variant: usize) -> Self {
        Self(variant as u8)
    }

    /// Writes the names of the house rules that are on, joined by commas.
    pub(crate) fn write_to(self, text: &mut Buffer) {
        for (nth, rule) in self.iter().enumerate() {
            if nth > 0 {
                text.push(',');
            }
            text.push_str(rule.name());
        }
    }
}

impl FromIterator<HouseRule> for Rules {
    fn from_iter<I: IntoIterator<Item = HouseRule>>(rules: I) -> Self {
        rules.into_iter().fold(Self::STANDARD, Self::with)
    }
}

impl Extend<HouseRule> for Rules {
    fn extend<I: IntoIterator<Item = HouseRule>>(&mut self, rules: I) {
        *self = rules.into_iter().fold(*self, Self::with);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::STANDARD {
            return f.pad("standard");
        }
        let mut text = Buffer::new();
        self.write_to(&mut text);
        f.pad(&text)
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const SEPARATORS: [char; 2] = [',', ';'];
        let text = text::clean(text)?;
        if text.is_empty() {
            return Ok(Self::STANDARD);
        }
        let list = text.strip_suffix(SEPARATORS).unwrap_or(text).trim_end();
        if text::is_name(list, "standard") || text::is_name(list, "none") {
            return Ok(Self::STANDARD);
        }
        let mut rules = Self::STANDARD;
        let mut scanner = Scanner::new(list);
        loop {
            // An empty name, as in `must-move,,no-laps`, is refused as missing.
            rules = rules.with(scanner.word(&SEPARATORS).parse()?);
            let rest = scanner.rest();
            if rest.is_empty() {
                return Ok(rules);
            }
            scanner = Scanner::new(rest.strip_prefix(SEPARATORS).unwrap_or(rest));
            scanner.skip_space();
        }
    }
}
