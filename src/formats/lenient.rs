//! Values that mean the same in quotes, in capitals or with spaces around them.

use serde::Serialize;
use serde::de::{Deserialize, Deserializer, Error};
use serde_json::Value;

use crate::rules::{Terrain, Ties};

pub trait Spelled: Sized {
    const EXPECTED: &str;
    fn read(text: &str) -> Option<Self>;
}

/// A `T`, read from any JSON scalar and written in its usual form.
#[derive(Clone, Debug, Serialize)]
pub struct Lenient<T>(pub T);

impl<'de, T: Spelled> Deserialize<'de> for Lenient<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = Value::deserialize(deserializer)?;
        let read = match &value {
            Value::String(text) => T::read(text.trim()),
            Value::Number(_) | Value::Bool(_) => T::read(&value.to_string()),
            _ => None,
        };
        read.map(Self).ok_or_else(|| {
            D::Error::custom(format!(
                "expected {}, found {:.40}",
                T::EXPECTED,
                value.to_string()
            ))
        })
    }
}

/// `type: what is expected, |text| value;`
macro_rules! spelled {
    ($($type:ty: $expected:literal, |$text:ident| $read:expr;)*) => {$(
        impl $crate::formats::Spelled for $type {
            const EXPECTED: &str = $expected;

            fn read($text: &str) -> Option<Self> {
                $read
            }
        }
    )*};
}
pub(crate) use spelled;

spelled! {
    String: "text", |text| Some(text.to_owned());
    f64: "a number", |text| text.parse().ok().filter(|number: &f64| number.is_finite());
    usize: "a whole number", |text| {
        let number = f64::read(text)?;
        (number.fract() == 0.0 && (0.0..1e9).contains(&number)).then_some(number as usize)
    };
    u8: "a whole number from 0 to 255", |text| usize::read(text)?.try_into().ok();
    Ties: "shared or later", |text| text.parse().ok();
    bool: "true or false", |text| match text.to_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    };
    Terrain: "plain, forest or mountain", |text| match text.to_lowercase().as_str() {
        "plain" | "plains" => Some(Self::Plain),
        "forest" | "forests" => Some(Self::Forest),
        "mountain" | "mountains" => Some(Self::Mountain),
        _ => None,
    };
}
