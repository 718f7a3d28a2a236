//! Deserialising through `new`, so that stored data is checked as any other is.

use serde::{Deserialize, Deserializer, de::Error};

use crate::{Player, balls, pool};

macro_rules! through_new {
    ($type:ty as $name:literal, $($field:ident: $field_type:ty),*) => {
        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                #[derive(Deserialize)]
                #[serde(rename = $name)]
                struct Fields {
                    $($field: $field_type),*
                }
                let Fields { $($field),* } = Fields::deserialize(deserializer)?;
                Self::new($($field),*).map_err(D::Error::custom)
            }
        }
    };
}

through_new!(pool::Steps as "Steps", min: i32, max: i32);
through_new!(pool::Position as "Position", last: i32, scores: [i64; 2], turn: Player);
through_new!(balls::Position as "Position", pile: u64, held: [u64; 2], turn: Player);
