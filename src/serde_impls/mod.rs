//! `Serialize` and `Deserialize` for the value types. `format.md` describes a game's save to users.
//!
//! A value has the same representation in every format. Nothing calls `is_human_readable`, which
//! inside an internally tagged enum is true even for a binary format. Nothing calls
//! `deserialize_any`, which formats such as postcard lack. Those formats also store fields and
//! variants by position, so their order must never change.
//!
//! These files only convert. What makes a value valid is stated beside its type.

/// Implements `Serialize` and `Deserialize` for a type, with a function for each direction:
///
/// - `impl_serde!(Step as u8, to, from)` converts to and from a simpler type. `from` may return an
///   error message.
/// - `impl_serde!(Phase, write, read)` passes the serializer to `write`, and the deserializer to
///   `read`.
macro_rules! impl_serde {
    ($(#[$doc:meta])* $type:ty as $plain:ty, $to:expr, $from:expr $(,)?) => {
        impl_serde!(
            $(#[$doc])* $type,
            |value, serializer| {
                let to: fn(&$type) -> $plain = $to;
                serde::Serialize::serialize(&to(value), serializer)
            },
            |deserializer| {
                let from: fn($plain) -> Result<$type, alloc::string::String> = $from;
                from(serde::Deserialize::deserialize(deserializer)?).map_err(serde::de::Error::custom)
            }
        );
    };
    ($(#[$doc:meta])* $type:ty, $write:expr, $read:expr $(,)?) => {
        $(#[$doc])*
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self, S) -> Result<S::Ok, S::Error> = $write;
                write(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn(D) -> Result<Self, D::Error> = $read;
                read(deserializer).map_err($crate::serde_impls::guard::safe_to_show)
            }
        }
    };
}

mod guard;
mod list;
mod load;
mod save;
mod strings;
mod values;
