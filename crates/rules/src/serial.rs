//! With the `serde` feature, squares, moves, sizes and positions are their text, and a set of squares is a list.
//! A game's identity is text too, since a number in JavaScript cannot hold 64 bits.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{GameId, Move, Position, Size, Square, Squares};

macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$type, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}

as_text!(Square, Move, Size, Position, GameId);

impl Serialize for Squares {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(*self)
    }
}

impl<'de> Deserialize<'de> for Squares {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Squares, D::Error> {
        Vec::<Square>::deserialize(deserializer).map(Squares::from_iter)
    }
}
