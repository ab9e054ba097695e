//! Reads plain data into typed values, with errors that name the setting at fault.

use crate::limits;
use crate::problem::{Cause, Expected, Problem, Result, at_most, excerpt, owned};
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeOwned, DeserializeSeed, IntoDeserializer, Visitor};
use std::fmt;

/// A value from JavaScript or JSON. Keys that hold `null` or `undefined` are left out.
#[derive(Clone, Debug)]
pub enum Tree {
    Nothing,
    Boolean(bool),
    Number(f64),
    Text(String),
    List(Vec<Tree>),
    Object(Vec<(String, Tree)>),
}

impl Tree {
    pub fn entries(&self) -> Result<&[(String, Tree)]> {
        let Self::Object(entries) = self else { return wrong(Expected::Object) };
        Ok(entries)
    }

    pub fn items(&self) -> Result<&[Tree]> {
        let Self::List(items) = self else { return wrong(Expected::List) };
        at_most("", items.len(), limits::POINTS).map(|()| &items[..])
    }

    /// An object's value for this key.
    pub fn get(&self, key: &str) -> Option<&Tree> {
        self.entries().ok()?.iter().find(|entry| entry.0 == key).map(|entry| &entry.1)
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(self)
    }
}

fn wrong<T>(expected: Expected) -> Result<T> {
    Err(Cause::WrongType { expected }.at(""))
}

impl<'de> de::Deserializer<'de> for &'de Tree {
    type Error = Box<Problem>;

    /// For the few settings that take more than one type.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match self {
            Tree::Number(value) if f64::from(*value as u32) == *value => {
                visitor.visit_u32(*value as u32)
            }
            Tree::Number(value) => visitor.visit_f64(*value),
            Tree::Text(text) => visitor.visit_str(text),
            Tree::List(_) => self.deserialize_seq(visitor),
            _ => wrong(Expected::Number),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_some(self)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Tree::Boolean(value) = self else { return wrong(Expected::Boolean) };
        visitor.visit_bool(*value)
    }

    fn deserialize_f64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Tree::Number(value) = self else { return wrong(Expected::Number) };
        visitor.visit_f64(*value)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        match *self {
            Tree::Number(value) if f64::from(value as u32) == value => {
                visitor.visit_u32(value as u32)
            }
            _ => wrong(Expected::WholeNumber),
        }
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_u32(visitor)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let Tree::Text(text) = self else { return wrong(Expected::Text) };
        visitor.visit_str(text)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        match self {
            Tree::Text(text) => visitor.visit_enum(text.as_str().into_deserializer()),
            // A variant that holds a value, as in `{ batches: 3 }`.
            Tree::Object(entries) => {
                visitor.visit_enum(MapAccessDeserializer::new(Entries(entries)))
            }
            _ => wrong(Expected::Text),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(Items(self.items()?.iter().enumerate()))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_map(Entries(self.entries()?))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 f32 char str bytes byte_buf unit unit_struct newtype_struct tuple
        tuple_struct identifier
    }
}

struct Items<'de>(std::iter::Enumerate<std::slice::Iter<'de, Tree>>);

impl<'de> de::SeqAccess<'de> for Items<'de> {
    type Error = Box<Problem>;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        let Some((index, item)) = self.0.next() else { return Ok(None) };
        seed.deserialize(item).map(Some).map_err(|problem| problem.within_item("", index))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.0.len())
    }
}

struct Entries<'de>(&'de [(String, Tree)]);

impl<'de> de::MapAccess<'de> for Entries<'de> {
    type Error = Box<Problem>;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>> {
        let Some((key, _)) = self.0.first() else { return Ok(None) };
        seed.deserialize(key.as_str().into_deserializer()).map(Some)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value> {
        let (key, value) = &self.0[0];
        self.0 = &self.0[1..];
        seed.deserialize(value).map_err(|problem| problem.within(key))
    }
}

impl de::Error for Box<Problem> {
    /// Reached only by a column that is neither an index nor a name.
    fn custom<T: fmt::Display>(_: T) -> Self {
        Cause::WrongType { expected: Expected::Column }.at("")
    }

    fn invalid_type(_: de::Unexpected, _: &dyn de::Expected) -> Self {
        Cause::WrongType { expected: Expected::Number }.at("")
    }

    fn unknown_variant(value: &str, known: &[&str]) -> Self {
        Cause::unknown_value(value, known).at("")
    }

    fn unknown_field(key: &str, known: &[&str]) -> Self {
        Cause::UnknownKey { known: owned(known) }.at(&excerpt(key))
    }

    fn missing_field(key: &str) -> Self {
        Cause::Missing.at(key)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.setting)
    }
}

impl std::error::Error for Problem {}
