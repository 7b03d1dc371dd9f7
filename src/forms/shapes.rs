//! Reading structs and enums. Serde's derived code would repeat an unknown key raw, and would not
//! say under which key a wrong type stands.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{Deserializer, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor};

use super::names::Names;
use super::read::{Key, Keyed, Read, misplaced_text};

/// A struct, which reads from a map or from a list of its fields. [`object!`] implements it.
pub(super) trait Object: Sized {
    /// What an error calls it, such as `an outcome`.
    const WHAT: &'static str;
    const FIELDS: Names;

    fn from_map<'de, A: MapAccess<'de>>(map: A) -> Result<Self, A::Error>;
    fn from_list<'de, A: SeqAccess<'de>>(list: A) -> Result<Self, A::Error>;

    /// Reads it as the fields of an enum's variant.
    fn from_variant<'de, A: VariantAccess<'de>>(
        variant: A,
        name: &'static str,
    ) -> Result<Self, A::Error> {
        variant.struct_variant(
            Self::FIELDS.all,
            ObjectVisitor(Key(Some(name)), PhantomData),
        )
    }
}

/// Declares a struct that is written and read with these keys. After its name come the name that
/// serde is given, its `Object::WHAT`, and its `Names::cause`.
macro_rules! object {
    (
        $(#[$doc:meta])*
        $type:ident($name:literal, $what:literal, $cause:expr) {
            $($key:literal => $field:ident: $form:ty,)*
        }
    ) => {
        $(#[$doc])*
        #[derive(serde::Serialize)]
        #[serde(rename = $name)]
        #[allow(dead_code, reason = "Rust 1.85 overlooks a struct that only `Object` constructs")]
        pub(super) struct $type {
            $(#[serde(rename = $key)] pub(super) $field: $form,)*
        }

        const _: () = {
            use serde::de::{Deserializer, MapAccess, SeqAccess};
            use $crate::forms::{names::Names, read, shapes};

            impl shapes::Object for $type {
                const WHAT: &'static str = $what;
                const FIELDS: Names = Names { all: &[$($key),*], kind: "field", cause: $cause };

                fn from_map<'de, A: MapAccess<'de>>(mut map: A) -> Result<Self, A::Error> {
                    $(let mut $field = None;)*
                    while let Some(key) = map.next_key_seed(Self::FIELDS)? {
                        $(if key == $key { shapes::fill(&mut $field, &mut map, key)?; })*
                    }
                    Ok(Self { $($field: shapes::or_missing($field, $key)?,)* })
                }

                fn from_list<'de, A: SeqAccess<'de>>(mut list: A) -> Result<Self, A::Error> {
                    Ok(Self { $($field: shapes::next(&mut list, $key)?,)* })
                }
            }

            impl read::Read for $type {
                fn read<'de, D>(source: D, key: read::Key) -> Result<Self, D::Error>
                where
                    D: Deserializer<'de>,
                {
                    shapes::read_object(source, $name, key)
                }
            }
        };
    };
}

pub(super) use object;

pub(super) fn read_object<'de, T: Object, D: Deserializer<'de>>(
    source: D,
    name: &'static str,
    key: Key,
) -> Result<T, D::Error> {
    source.deserialize_struct(name, T::FIELDS.all, ObjectVisitor(key, PhantomData))
}

/// Reads the value of `key` into its field, which must still be empty.
pub(super) fn fill<'de, T: Read, A: MapAccess<'de>>(
    field: &mut Option<T>,
    map: &mut A,
    key: &'static str,
) -> Result<(), A::Error> {
    if field.is_some() {
        return Err(Error::duplicate_field(key));
    }
    *field = Some(map.next_value_seed(Keyed::under(key))?);
    Ok(())
}

pub(super) fn or_missing<T: Read, E: Error>(field: Option<T>, key: &'static str) -> Result<T, E> {
    field
        .or_else(T::missing)
        .ok_or_else(|| E::missing_field(key))
}

/// Reads the next field from a list, where none may be missing.
pub(super) fn next<'de, T: Read, A: SeqAccess<'de>>(
    list: &mut A,
    key: &'static str,
) -> Result<T, A::Error> {
    let field = list.next_element_seed(Keyed::under(key))?;
    field.ok_or_else(|| Error::missing_field(key))
}

struct ObjectVisitor<T>(Key, PhantomData<T>);

impl<'de, T: Object> Visitor<'de> for ObjectVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expects(f, T::WHAT)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        T::from_map(map)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<T, A::Error> {
        T::from_list(list)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        Err(misplaced_text(text, &self))
    }
}

/// An enum, which is tagged with the name of its variant.
pub(super) trait Tagged: Sized {
    /// The name that serde is given.
    const NAME: &'static str;
    /// What an error calls it, such as `an ending`.
    const WHAT: &'static str;
    const VARIANTS: &'static [&'static str];

    /// Reads the content of the variant `name`, which is one of `VARIANTS`.
    fn from_variant<'de, A: VariantAccess<'de>>(
        content: A,
        name: &'static str,
    ) -> Result<Self, A::Error>;
}

pub(super) fn read_tagged<'de, T: Tagged, D: Deserializer<'de>>(
    source: D,
    key: Key,
) -> Result<T, D::Error> {
    source.deserialize_enum(T::NAME, T::VARIANTS, TaggedVisitor(key, PhantomData))
}

/// Reads the one value that the variant `name` holds.
pub(super) fn only_value<'de, T: Read, A: VariantAccess<'de>>(
    content: A,
    name: &'static str,
) -> Result<T, A::Error> {
    content.newtype_variant_seed(Keyed::under(name))
}

struct TaggedVisitor<T>(Key, PhantomData<T>);

impl<'de, T: Tagged> Visitor<'de> for TaggedVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.expects(f, T::WHAT)
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<T, A::Error> {
        let (name, content) = tagged.variant_seed(Names {
            all: T::VARIANTS,
            kind: "variant",
            cause: None,
        })?;
        T::from_variant(content, name)
    }
}
