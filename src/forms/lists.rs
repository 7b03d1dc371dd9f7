//! Reading lists, whose length is fixed or limited.

use alloc::vec::Vec;
use core::convert::Infallible;
use core::fmt;

use serde::de::{Deserializer, Error, SeqAccess, Visitor};
use serde::{Serialize, Serializer};

use super::read::{Key, Keyed, Read, Text, TextVisitor, misplaced_text};

impl<T: Read> Read for [T; 4] {
    fn read<'de, D: Deserializer<'de>>(source: D, key: Key) -> Result<Self, D::Error> {
        source.deserialize_tuple(4, Keyed::<Self>::new(key))
    }
}

impl<'de, T: Read> Visitor<'de> for Keyed<[T; 4]> {
    type Value = [T; 4];

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expects(f, "a list of four")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<[T; 4], A::Error> {
        let mut next = |index| {
            let item = list.next_element_seed(Keyed::new(self.0))?;
            item.ok_or_else(|| Error::invalid_length(index, &self))
        };
        Ok([next(0)?, next(1)?, next(2)?, next(3)?])
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<[T; 4], E> {
        Err(misplaced_text(text, &self))
    }
}

/// A list of at most `LIMIT` texts. Reading stops at the first one past the limit, and ignores the
/// length that the list claims to have. As with `Later`, a faulty text is reported later.
pub(super) struct List<T: Text, const LIMIT: usize> {
    /// The values before the first faulty text.
    values: Vec<T>,
    fault: Option<T::Error>,
}

impl<T: Text, const LIMIT: usize> List<T, LIMIT> {
    pub(super) fn of(values: impl IntoIterator<Item = T>) -> Self {
        Self {
            values: values.into_iter().collect(),
            fault: None,
        }
    }

    /// Each value, and then the first fault if there is one.
    pub(super) fn items(self) -> impl Iterator<Item = Result<T, T::Error>> {
        self.values.into_iter().map(Ok).chain(self.fault.map(Err))
    }
}

impl<T: Text + Serialize, const LIMIT: usize> Serialize for List<T, LIMIT> {
    fn serialize<S: Serializer>(&self, sink: S) -> Result<S::Ok, S::Error> {
        self.values.serialize(sink)
    }
}

impl<T: Text, const LIMIT: usize> Read for List<T, LIMIT> {
    fn read<'de, D: Deserializer<'de>>(source: D, key: Key) -> Result<Self, D::Error> {
        source.deserialize_seq(Keyed::<Self>::new(key))
    }
}

impl<'de, T: Text, const LIMIT: usize> Visitor<'de> for Keyed<List<T, LIMIT>> {
    type Value = List<T, LIMIT>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expects(f, "a list of strings")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Self::Value, A::Error> {
        let (key, mut list) = (self.0.0.unwrap_or("list"), List::of([]));
        for number in 1..=LIMIT + 1 {
            let parse = |text: &str| -> Result<(), Infallible> {
                if list.fault.is_none() {
                    match T::parse(key, text) {
                        Ok(value) => list.values.push(value),
                        Err(fault) => list.fault = Some(fault),
                    }
                }
                Ok(())
            };
            let entry = source.next_element_seed(TextVisitor {
                name: format_args!("{key} entry {number}"),
                parse,
            })?;
            if entry.is_none() {
                return Ok(list);
            }
        }
        let past = LIMIT + 1;
        Err(Error::custom(format_args!(
            "{key} entry {past} is past the limit of {LIMIT}"
        )))
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        Err(misplaced_text(text, &self))
    }
}
