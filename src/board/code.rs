//! The byte that stands for a step in memory.

/// A step as it is stored: 85 minus its number. So the start is 85, step 24 is 61 and home is 1.
///
/// Counting down leaves 0 free to mean "no piece", one place beyond home. That gives `Move::Pass`
/// a value within the two bytes of a `Move`. It also lets a word of sorted pieces shift in zeros
/// and stay sorted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Code(pub(crate) u8);

impl Code {
    /// No piece.
    pub(crate) const NONE: Self = Self(0);

    /// The length of a table by code. It has room for any byte, so a lookup checks no bounds.
    pub(crate) const TABLE: usize = 256;

    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}
