//! Reading texts, numbers and options, with errors that name their key.

use alloc::format;
use core::convert::Infallible;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{DeserializeSeed, Deserializer, Error, Expected, Unexpected, Visitor};
use serde::{Serialize, Serializer, ser};

use crate::text::Echo;

/// A value that can be read from its serde form.
pub(super) trait Read: Sized {
    fn read<'de, D: Deserializer<'de>>(source: D, key: Key) -> Result<Self, D::Error>;

    /// The value that a missing key stands for, if its key may be missing.
    fn missing() -> Option<Self> {
        None
    }
}

/// The key that a value stands under. A value that is read on its own has none.
#[derive(Clone, Copy)]
pub(super) struct Key(pub(super) Option<&'static str>);

impl Key {
    pub(super) const NONE: Self = Self(None);

    /// Says that `what` is expected, and under which key unless `what` names it already.
    pub(super) fn expects(self, f: &mut fmt::Formatter<'_>, what: &str) -> fmt::Result {
        match self.0 {
            Some(key) if !what.contains(key) => write!(f, "{key} as {what}"),
            _ => f.write_str(what),
        }
    }
}

/// A `T` that is yet to be read, with its key. It is the seed for any `Read`, and the visitor for
/// an option or a list.
pub(super) struct Keyed<T>(pub(super) Key, PhantomData<T>);

impl<T> Keyed<T> {
    pub(super) const fn new(key: Key) -> Self {
        Self(key, PhantomData)
    }

    pub(super) const fn under(key: &'static str) -> Self {
        Self::new(Key(Some(key)))
    }
}

impl<'de, T: Read> DeserializeSeed<'de> for Keyed<T> {
    type Value = T;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<T, D::Error> {
        T::read(source, self.0)
    }
}

/// The error for a string in the place of something else. Serde's own would copy all of it.
pub(super) fn misplaced_text<E: Error>(text: &str, expected: &dyn Expected) -> E {
    let found = format!("string \"{}\"", Echo::of(text));
    E::invalid_type(Unexpected::Other(&found), expected)
}

/// A value whose form is a string.
pub(super) trait Text: Sized {
    /// What it is called where it has no key, such as `a color`.
    const WHAT: &'static str;
    type Error: fmt::Display;

    /// `name` is its key, or else `WHAT`.
    fn parse(name: &'static str, text: &str) -> Result<Self, Self::Error>;
}

impl<T: Text> Read for T {
    fn read<'de, D: Deserializer<'de>>(source: D, key: Key) -> Result<Self, D::Error> {
        let name = key.0.unwrap_or(T::WHAT);
        let parse = |text: &str| T::parse(name, text);
        TextVisitor { name, parse }.deserialize(source)
    }
}

/// Hands a string to `parse`, without keeping it.
pub(super) struct TextVisitor<N, F> {
    pub(super) name: N,
    pub(super) parse: F,
}

impl<T, R: fmt::Display, N: fmt::Display, F> Visitor<'_> for TextVisitor<N, F>
where
    F: FnOnce(&str) -> Result<T, R>,
{
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} as a string", self.name)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        (self.parse)(text).map_err(E::custom)
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<T, E> {
        match core::str::from_utf8(bytes) {
            Ok(text) => self.visit_str(text),
            Err(_) => Err(E::invalid_type(Unexpected::Bytes(bytes), &self)),
        }
    }
}

impl<'de, N, F> DeserializeSeed<'de> for TextVisitor<N, F>
where
    Self: Visitor<'de>,
{
    type Value = <Self as Visitor<'de>>::Value;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Self::Value, D::Error> {
        source.deserialize_str(self)
    }
}

/// A text whose fault, if it has one, is reported later: a save's version is judged first,
/// wherever its key stands.
pub(super) struct Later<T: Text>(pub(super) Result<T, T::Error>);

impl<T: Text> Text for Later<T> {
    const WHAT: &'static str = T::WHAT;
    type Error = Infallible;

    fn parse(name: &'static str, text: &str) -> Result<Self, Infallible> {
        Ok(Self(T::parse(name, text)))
    }
}

impl<T: Text + Serialize> Serialize for Later<T> {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        self.0.as_ref().map_err(ser::Error::custom)?.serialize(sink)
    }
}

/// Reads a whole number, which `accept` turns into a value or refuses.
pub(super) struct NumberVisitor<T> {
    pub(super) key: Key,
    pub(super) what: &'static str,
    pub(super) accept: fn(u64) -> Option<T>,
}

impl<T> Visitor<'_> for NumberVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.key.expects(f, self.what)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<T, E> {
        (self.accept)(number).ok_or_else(|| E::invalid_value(Unexpected::Unsigned(number), &self))
    }

    // Some formats, such as TOML, have only signed numbers.
    fn visit_i64<E: Error>(self, number: i64) -> Result<T, E> {
        match u64::try_from(number) {
            Ok(number) => self.visit_u64(number),
            Err(_) => Err(E::invalid_value(Unexpected::Signed(number), &self)),
        }
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        Err(misplaced_text(text, &self))
    }
}

impl Read for bool {
    fn read<'de, D: Deserializer<'de>>(source: D, key: Key) -> Result<Self, D::Error> {
        source.deserialize_bool(Keyed::<Self>::new(key))
    }
}

impl Visitor<'_> for Keyed<bool> {
    type Value = bool;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expects(f, "true or false")
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<bool, E> {
        Ok(value)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<bool, E> {
        Err(misplaced_text(text, &self))
    }
}

impl<T: Read> Read for Option<T> {
    fn read<'de, D: Deserializer<'de>>(source: D, key: Key) -> Result<Self, D::Error> {
        source.deserialize_option(Keyed::<Self>::new(key))
    }

    fn missing() -> Option<Self> {
        Some(None)
    }
}

impl<'de, T: Read> Visitor<'de> for Keyed<Option<T>> {
    type Value = Option<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expects(f, "a value or null")
    }

    fn visit_none<E: Error>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_unit<E: Error>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_some<D: Deserializer<'de>>(self, source: D) -> Result<Option<T>, D::Error> {
        T::read(source, self.0).map(Some)
    }
}
