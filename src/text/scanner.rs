//! Reading a text from left to right.

/// A text, and how much of it has been read.
///
/// It reads digits and punctuation as bytes, which is much faster than decoding characters.
pub(crate) struct Scanner<'a> {
    text: &'a str,
    /// The index of the next byte, which is never inside a character.
    place: usize,
}

impl<'a> Scanner<'a> {
    #[inline]
    pub(crate) const fn new(text: &'a str) -> Self {
        Self { text, place: 0 }
    }

    /// The text that has not been read.
    #[inline]
    pub(crate) fn rest(&self) -> &'a str {
        &self.text[self.place..]
    }

    /// The next byte, or `None` at the end.
    #[inline]
    pub(crate) fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.place).copied()
    }

    /// Skips an ASCII character if it is next, and tells whether it was.
    #[inline]
    pub(crate) fn skip(&mut self, ascii: u8) -> bool {
        let is_next = self.peek() == Some(ascii);
        if is_next {
            self.place += 1;
        }
        is_next
    }

    /// Skips any white space, and tells whether there was some.
    #[inline]
    pub(crate) fn skip_space(&mut self) -> bool {
        // Fast path, for when there is none.
        if self.peek().is_none_or(|byte| byte.is_ascii_graphic()) {
            return false;
        }
        let rest = self.rest();
        let length = rest.len() - rest.trim_start().len();
        self.place += length;
        length > 0
    }

    /// Reads up to the next white space, one of the `separators` or the end. Then it skips any
    /// white space.
    #[inline(always)]
    pub(crate) fn word(&mut self, separators: &[char]) -> &'a str {
        let rest = self.rest();
        let end = rest.find(|it: char| it.is_whitespace() || separators.contains(&it));
        let word = &rest[..end.unwrap_or(rest.len())];
        self.place += word.len();
        self.skip_space();
        word
    }

    /// Reads digits. It returns `None` if there are none, or if their number does not fit a `T`.
    #[inline]
    pub(crate) fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let mut number = self.digit()?;
        while let Some(digit) = self.digit() {
            number = number.checked_mul(10)?.checked_add(digit)?;
        }
        number.try_into().ok()
    }

    #[inline]
    fn digit(&mut self) -> Option<u64> {
        let digit = self.peek().filter(u8::is_ascii_digit)? - b'0';
        self.place += 1;
        Some(digit.into())
    }
}
