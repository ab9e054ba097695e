//! Enums whose variants are also words in configs and links.

use serde::{Deserialize, Deserializer, de::Error};

/// An option that a person chooses by name.
pub trait Named: Copy + 'static {
    const ALL: &'static [Self];
    /// In the same order.
    const NAMES: &'static [&'static str];
    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        index_of(name, Self::NAMES).map(|index| Self::ALL[index])
    }
}

fn index_of(name: &str, names: &[&str]) -> Option<usize> {
    names.iter().position(|known| *known == name)
}

/// Reads an option from its name.
pub fn deserialize<'de, T: Named, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    read_index(from, T::NAMES).map(|index| T::ALL[index])
}

fn read_index<'de, D: Deserializer<'de>>(
    from: D,
    names: &'static [&'static str],
) -> Result<usize, D::Error> {
    let name = String::deserialize(from)?;
    index_of(&name, names).ok_or_else(|| Error::unknown_variant(&name, names))
}

/// Declares an enum together with its public names, so that the list exists once.
#[macro_export]
macro_rules! named {
    ($(#[$meta:meta])* $enum:ident { $($(#[$doc:meta])* $variant:ident = $name:tt,)+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        $(#[$meta])*
        pub enum $enum {
            $($(#[$doc])* #[serde(rename = $name)] $variant,)+
        }

        impl $crate::names::Named for $enum {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($name),+];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl<'de> serde::Deserialize<'de> for $enum {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> ::std::result::Result<Self, D::Error> {
                $crate::names::deserialize(from)
            }
        }
    };
}
pub use named;
