//! How a value gets its stored form, which is a type of its own. `schema` declares the forms.

use std::collections::BTreeSet;

use jiff::civil::{Date, Time};
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::computer::Level;
use crate::formats::{FileError, MapFile, RecordFile};
use crate::play::{
    ChairId, ChannelId, Fingerprint, InvitationId, LeagueId, Locale, MapId, MessageId, PlanId,
    Ranking, RegularId, RoleId, Score, SeekId, ServerId, TableId, UserId, Zone,
};
use crate::rules::{Game, Map, Move, NotationError, Post, Seat};

/// Why a stored form stands for no value.
#[derive(Debug, thiserror::Error)]
pub enum DecodeError {
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Move(#[from] NotationError),
    #[error("{0}")]
    Impossible(&'static str),
}

pub trait Stored: Sized {
    type Form: Serialize + DeserializeOwned;

    fn to_form(&self) -> Self::Form;
    fn from_form(form: Self::Form) -> Result<Self, DecodeError>;

    /// These two reach every stored field, so that `/forget` can miss none.
    fn collect_users(&self, _users: &mut BTreeSet<UserId>) {}
    fn anonymize(&mut self, _user: UserId) {}

    /// Adds a line for every name that it puts on disk.
    #[cfg(test)]
    fn describe(lines: &mut BTreeSet<String>);

    fn users(&self) -> BTreeSet<UserId> {
        let mut users = BTreeSet::new();
        self.collect_users(&mut users);
        users
    }
}

/// For a field that an older record lacks.
pub fn unset<T: Stored + Default>() -> T::Form {
    T::default().to_form()
}

/// Declares the stored form of structs and enums. The names given here are the ones on disk: to
/// rename a field in the code alone, give it `#[serde(rename = "old")]`.
macro_rules! forms {
    () => {};
    (struct $type:ty { $($(#[$meta:meta])* $field:ident: $of:ty),* $(,)? } $($rest:tt)*) => {
        const _: () = {
            #[derive(serde::Serialize, serde::Deserialize)]
            pub struct Form {
                $($(#[$meta])* $field: <$of as Stored>::Form),*
            }

            impl Stored for $type {
                type Form = Form;

                fn to_form(&self) -> Form {
                    Form { $($field: self.$field.to_form()),* }
                }

                fn from_form(form: Form) -> Result<Self, DecodeError> {
                    Ok(Self { $($field: Stored::from_form(form.$field)?),* })
                }

                fn collect_users(&self, users: &mut std::collections::BTreeSet<UserId>) {
                    $(self.$field.collect_users(users);)*
                }

                fn anonymize(&mut self, user: UserId) {
                    $(self.$field.anonymize(user);)*
                }

                #[cfg(test)]
                fn describe(lines: &mut std::collections::BTreeSet<String>) {
                    $(lines.insert(stringify!($type.$field: $of $($meta)*).replace([' ', '\n'], ""));)*
                    $(<$of>::describe(lines);)*
                }
            }
        };
        forms!($($rest)*);
    };
    (enum $type:ty {
        $($(#[$own:meta])* $variant:ident $(($inner:ident: $inner_of:ty))? $({ $($(#[$meta:meta])* $field:ident: $of:ty),* })?),* $(,)?
    } $($rest:tt)*) => {
        // An enum without fields has no use for the users.
        #[allow(unused_variables, clippy::large_enum_variant)]
        const _: () = {
            #[derive(serde::Serialize, serde::Deserialize)]
            #[serde(rename_all = "snake_case")]
            pub enum Form {
                $($(#[$own])* $variant $((<$inner_of as Stored>::Form))? $({ $($(#[$meta])* $field: <$of as Stored>::Form),* })?),*
            }

            impl Stored for $type {
                type Form = Form;

                fn to_form(&self) -> Form {
                    match self {
                        $(Self::$variant $(($inner))? $({ $($field),* })? =>
                            Form::$variant $(($inner.to_form()))? $({ $($field: $field.to_form()),* })?),*
                    }
                }

                fn from_form(form: Form) -> Result<Self, DecodeError> {
                    Ok(match form {
                        $(Form::$variant $(($inner))? $({ $($field),* })? =>
                            Self::$variant $((Stored::from_form($inner)?))? $({ $($field: Stored::from_form($field)?),* })?),*
                    })
                }

                fn collect_users(&self, users: &mut std::collections::BTreeSet<UserId>) {
                    match self {
                        $(Self::$variant $(($inner))? $({ $($field),* })? => {
                            $($inner.collect_users(users);)?
                            $($($field.collect_users(users);)*)?
                        })*
                    }
                }

                fn anonymize(&mut self, user: UserId) {
                    match self {
                        $(Self::$variant $(($inner))? $({ $($field),* })? => {
                            $($inner.anonymize(user);)?
                            $($($field.anonymize(user);)*)?
                        })*
                    }
                }

                #[cfg(test)]
                fn describe(lines: &mut std::collections::BTreeSet<String>) {
                    $(
                        let variant = stringify!($type::$variant $($own)* $(($inner_of))? $({ $($field: $of $($meta)*),* })?);
                        lines.insert(variant.replace([' ', '\n'], ""));
                        $(<$inner_of>::describe(lines);)?
                        $($(<$of>::describe(lines);)*)?
                    )*
                }
            }
        };
        forms!($($rest)*);
    };
}
pub(super) use forms;

/// Values that hold no user: `type => form, |value| form, |form| value`.
macro_rules! leaves {
    (copied: $($type:ty),*) => { leaves!($($type => $type, |value| *value, |form| form;)*); };
    (numbered: $($type:ty),*) => { leaves!($($type => u64, |id| id.0, |number| Self(number);)*); };
    ($($type:ty => $form:ty, |$value:ident| $to:expr, |$stored:ident| $from:expr;)*) => {$(
        impl Stored for $type {
            type Form = $form;

            fn to_form(&self) -> $form {
                let $value = self;
                $to
            }

            fn from_form($stored: $form) -> Result<Self, DecodeError> {
                Ok($from)
            }

            #[cfg(test)]
            fn describe(lines: &mut BTreeSet<String>) {
                lines.insert(stringify!($type = $form).replace([' ', '\n'], ""));
            }
        }
    )*};
}

#[derive(Serialize, serde::Deserialize)]
#[serde(untagged)]
pub enum ScoreForm {
    Points(usize),
    WithPrecedence(usize, usize),
}

leaves! {
    String => String, |text| text.clone(), |text| text;
    Locale => String, |locale| locale.0.clone(), |tag| Self(tag);
    Zone => String, |zone| zone.to_string(), |name| Self::from_name(&name);
    Ranking => Vec<Option<ScoreForm>>, |ranking| ranking.0.to_form(), |scores| Self(Stored::from_form(scores)?);
    Score => ScoreForm,
        |score| match *score {
            Score { points, precedence: 0 } => ScoreForm::Points(points),
            Score { points, precedence } => ScoreForm::WithPrecedence(points, precedence),
        },
        |form| match form {
            ScoreForm::Points(points) => points.into(),
            ScoreForm::WithPrecedence(points, precedence) => Self { points, precedence },
        };
    Post => usize, |post| post.number(), |number| Self::new(number).ok_or(DecodeError::Impossible("no such post"))?;
    Seat => usize, |seat| seat.number(), |number| Self::new(number).ok_or(DecodeError::Impossible("no such seat"))?;
    Level => String, |level| level.to_string(), |text| text.parse().map_err(|_| DecodeError::Impossible("no such level"))?;
    // These keep their public formats.
    Move => String, |played| played.to_string(), |text| text.parse()?;
    Map => MapFile, |map| map.into(), |file| file.try_into()?;
    Game => RecordFile, |game| game.into(), |file| file.try_into()?;
}
leaves!(copied: bool, u8, u16, u32, u64, usize, i32, f64, Date, Time, Timestamp, SignedDuration, [Time; 2], [Timestamp; 2]);
leaves!(numbered: ChannelId, MessageId, ServerId, TableId, LeagueId, ChairId, InvitationId, PlanId);
leaves!(numbered: Fingerprint, MapId, RoleId, SeekId, RegularId);

impl Stored for UserId {
    type Form = u64;

    #[cfg(test)]
    fn describe(lines: &mut BTreeSet<String>) {
        lines.insert(format!("UserId={}", std::any::type_name::<Self::Form>()));
    }

    fn to_form(&self) -> u64 {
        self.0
    }

    fn from_form(number: u64) -> Result<Self, DecodeError> {
        Ok(Self(number))
    }

    fn collect_users(&self, users: &mut BTreeSet<UserId>) {
        if self.is_known() {
            users.insert(*self);
        }
    }

    fn anonymize(&mut self, user: UserId) {
        if *self == user {
            *self = Self::FORGOTTEN;
        }
    }
}

/// `container: |items| their forms, |forms| their items;`
macro_rules! containers {
    ($($type:ident: |$items:ident| $to:expr, |$forms:ident| $from:expr;)*) => {$(
        impl<T: Stored> Stored for $type<T> {
            type Form = $type<T::Form>;

            #[cfg(test)]
            fn describe(lines: &mut BTreeSet<String>) {
                T::describe(lines);
            }

            fn to_form(&self) -> Self::Form {
                let $items = self;
                $to
            }

            fn from_form($forms: Self::Form) -> Result<Self, DecodeError> {
                $from
            }

            fn collect_users(&self, users: &mut BTreeSet<UserId>) {
                self.iter().for_each(|item| item.collect_users(users));
            }

            fn anonymize(&mut self, user: UserId) {
                self.iter_mut().for_each(|item| item.anonymize(user));
            }
        }
    )*};
}

containers! {
    Option: |item| item.as_ref().map(T::to_form), |form| form.map(T::from_form).transpose();
    Vec: |items| items.iter().map(T::to_form).collect(), |forms| forms.into_iter().map(T::from_form).collect();
}
