//! Enums whose variants are also words in configs and links.

use serde::{Deserialize, Deserializer, de::Error};

/// An option that a person chooses by name.
pub trait Named: Copy + 'static {
    const ALL: &'static [Self];
    fn name(self) -> &'static str;

    fn names() -> Vec<&'static str> {
        Self::ALL.iter().map(|option| option.name()).collect()
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|option| option.name() == name)
    }
}

/// Reads a name, and finds it among these.
pub fn read_index<'de, D: Deserializer<'de>>(
    from: D,
    names: &'static [&'static str],
) -> Result<usize, D::Error> {
    let name = String::deserialize(from)?;
    names
        .iter()
        .position(|known| *known == name)
        .ok_or_else(|| Error::unknown_variant(&name, names))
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

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for $enum {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> ::std::result::Result<Self, D::Error> {
                let index = $crate::names::read_index(from, &[$($name),+])?;
                Ok(<Self as $crate::names::Named>::ALL[index])
            }
        }
    };
}
pub use named;
