//! Declaring a command's options as a struct.

use super::argument::{Args, Argument, Kind, Value};
use super::error::{OptionError, bad_option};
use crate::typed::normalize;
use crate::view::{Language, Phrase, Text, say};

#[derive(Debug)]
pub struct Param {
    pub name: String,
    pub kind: Kind,
    pub required: bool,
    pub help: Phrase,
}

pub trait Options: Sized {
    fn params() -> Vec<Param>;

    /// The first of the `languages` is the caller's.
    fn read(args: &Args, languages: [Language; 3]) -> Result<Self, Text>;
}

impl Options for () {
    fn params() -> Vec<Param> {
        Vec::new()
    }

    fn read(_: &Args, _: [Language; 3]) -> Result<Self, Text> {
        Ok(())
    }
}

impl Param {
    pub fn new<T: Argument>(field: &str, help: Phrase) -> Self {
        Self {
            name: field.trim_start_matches("r#").replace('_', "-"),
            kind: T::KIND,
            required: T::absent().is_none(),
            help,
        }
    }

    pub fn read<T: Argument>(self, args: &Args, languages: [Language; 3]) -> Result<T, Text> {
        let language = languages[0];
        match args.iter().find(|(name, _)| *name == self.name) {
            Some((_, value)) => read_in_any(languages, value).map_err(|why| {
                bad_option(language, &self.name, value.text().unwrap_or_default(), &why)
            }),
            None => T::absent().ok_or_else(|| {
                let help = Text::words((self.help)(language.catalog()));
                say!(
                    language,
                    problem_missing_option,
                    Text::words(&self.name),
                    help
                )
            }),
        }
    }
}

/// For two options that exclude each other.
pub fn conflict(language: Language, first: &str, second: &str) -> Text {
    say!(
        language,
        problem_conflict,
        Text::words(first),
        Text::words(second)
    )
}

/// In English, or else in the first of `languages` that makes sense of it.
fn read_in_any<T: Argument>(languages: [Language; 3], value: &Value) -> Result<T, OptionError> {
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

/// `struct Name { option: Type = its_help }`. The console takes the first option without its name.
macro_rules! options {
    ($($(#[$meta:meta])* struct $name:ident { $($field:ident: $type:ty = $help:ident),* $(,)? })*) => {$(
        $(#[$meta])*
        pub struct $name {
            $(pub $field: $type),*
        }

        const _: () = {
            use $crate::options::{Args, Options, Param};
            use $crate::view::{Catalog, Language, Text};

            impl Options for $name {
                fn params() -> Vec<Param> {
                    vec![$(Param::new::<$type>(stringify!($field), Catalog::$help)),*]
                }

                fn read(args: &Args, languages: [Language; 3]) -> Result<Self, Text> {
                    Ok(Self { $($field: Param::new::<$type>(stringify!($field), Catalog::$help).read(args, languages)?),* })
                }
            }
        };
    )*};
}
pub(crate) use options;
