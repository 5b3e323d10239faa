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

impl Spelled for String {
    const EXPECTED: &str = "text";
    fn read(text: &str) -> Option<Self> {
        Some(text.to_owned())
    }
}

impl Spelled for f64 {
    const EXPECTED: &str = "a number";
    fn read(text: &str) -> Option<Self> {
        text.parse().ok().filter(|number: &f64| number.is_finite())
    }
}

impl Spelled for usize {
    const EXPECTED: &str = "a whole number";
    fn read(text: &str) -> Option<Self> {
        f64::read(text)
            .filter(|number| number.fract() == 0.0 && (0.0..1e9).contains(number))
            .map(|number| number as usize)
    }
}

impl Spelled for u8 {
    const EXPECTED: &str = "a whole number from 0 to 255";
    fn read(text: &str) -> Option<Self> {
        usize::read(text)?.try_into().ok()
    }
}

impl Spelled for Ties {
    const EXPECTED: &str = "shared or later";
    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

impl Spelled for bool {
    const EXPECTED: &str = "true or false";
    fn read(text: &str) -> Option<Self> {
        match text.to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Some(true),
            "false" | "no" | "off" | "0" => Some(false),
            _ => None,
        }
    }
}

impl Spelled for Terrain {
    const EXPECTED: &str = "plain, forest or mountain";
    fn read(text: &str) -> Option<Self> {
        match text.to_lowercase().as_str() {
            "plain" | "plains" => Some(Self::Plain),
            "forest" | "forests" => Some(Self::Forest),
            "mountain" | "mountains" => Some(Self::Mountain),
            _ => None,
        }
    }
}
