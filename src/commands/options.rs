//! Declaring a command's options as a struct.

use super::argument::{Argument, Kind, Value};
use super::request::Request;
use crate::typed::normalize;
use crate::view::{Language, Misread, Phrase, Problem};

#[derive(Debug)]
pub struct Param {
    pub name: String,
    pub kind: Kind,
    /// Whether Discord should insist on it.
    pub required: bool,
    /// `None` for one that only buttons give.
    pub help: Option<Phrase>,
}

pub trait Options: Sized {
    fn params() -> Vec<Param>;
    fn read(request: &Request) -> Result<Self, Problem>;
}

impl Options for () {
    fn params() -> Vec<Param> {
        Vec::new()
    }

    fn read(_: &Request) -> Result<Self, Problem> {
        Ok(())
    }
}

impl Param {
    pub(super) fn new<T: Argument>(field: &str, help: Option<Phrase>) -> Self {
        // A member was never required at Discord, and a command's registration must not get stricter.
        let required = T::absent().is_none() && T::KIND != Kind::User;
        Self {
            name: field.trim_start_matches("r#").replace('_', "-"),
            kind: T::KIND,
            required,
            help,
        }
    }

    pub(super) fn read<T: Argument>(self, request: &Request) -> Result<T, Problem> {
        let option = self.name;
        match (
            request.args.iter().find(|(name, _)| *name == option),
            self.help,
        ) {
            (Some((_, value)), _) => {
                read_in_any(request.languages(), value).map_err(|why| Problem::BadOption {
                    option,
                    typed: value.text().unwrap_or_default().to_owned(),
                    why,
                })
            }
            (None, Some(help)) => T::absent().ok_or(Problem::MissingOption { option, help }),
            (None, None) => T::absent().ok_or(Problem::Unknown),
        }
    }
}

/// In English, or else in the first of `languages` that makes sense of it.
fn read_in_any<T: Argument>(languages: [Language; 3], value: &Value) -> Result<T, Misread> {
    let mut outcome = T::read(value);
    for language in languages {
        let (Err(_), Value::Text(text)) = (&outcome, value) else {
            break;
        };
        let english = match T::KIND {
            Kind::Choice(choices) => choices
                .iter()
                .find(|choice| {
                    normalize(&language.catalog().choice_name(choice)) == normalize(text)
                })
                .map(|&choice| choice.to_owned()),
            _ => language.to_english(text),
        };
        outcome = english.map_or(outcome, |english| T::read(&Value::Text(english)));
    }
    outcome
}

/// `struct Name { option: Type = its_help, button_only: Type }`. The first option is the one that a
/// menu fills, and that the console takes without a name. Never rename one: posted buttons hold them.
macro_rules! options {
    (@param $field:ident, $type:ty) => { $crate::commands::options::Param::new::<$type>(stringify!($field), None) };
    (@param $field:ident, $type:ty, $help:ident) => {
        $crate::commands::options::Param::new::<$type>(stringify!($field), Some($crate::view::Catalog::$help))
    };
    ($(struct $name:ident { $($field:ident: $type:ty $(= $help:ident)?),* $(,)? })*) => {$(
        // Some options only keep the ids of two menus apart.
        #[allow(dead_code)]
        pub struct $name {
            $($field: $type),*
        }

        impl $crate::commands::options::Options for $name {
            fn params() -> Vec<$crate::commands::options::Param> {
                vec![$(options!(@param $field, $type $(, $help)?)),*]
            }

            fn read(request: &$crate::commands::request::Request) -> Result<Self, $crate::view::Problem> {
                Ok(Self { $($field: options!(@param $field, $type $(, $help)?).read(request)?),* })
            }
        }
    )*};
}
pub(super) use options;
