//! The types that an option can have, and how each is read.

use jiff::SignedDuration;
use jiff::civil::Time;
use serde::{Deserialize, Serialize};

use super::error::OptionError;
use crate::formats::Spelled;
use crate::island::Size;
use crate::play::league::Settlement;
use crate::play::{
    ChannelId, DAY, Locale, Opponent, Order, Person, Profile, RoleId, Tidiness, Timeout, UserId,
    Zone,
};
use crate::rules::{Move, Post, Seat, Ties};
use crate::typed::{self, Handicap, PlanWish};
use crate::view::turn::DETAIL;
use crate::view::{Catalog, Language, Permission, Phrase};

/// As a front end got it. Numbers and flags arrive as text, as they do from the console.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Text(String),
    User {
        person: Person,
        bot: bool,
    },
    File(Vec<u8>),
    Channel {
        id: ChannelId,
        is_forum: bool,
        /// What the bot may not do there.
        withheld: Vec<Permission>,
    },
    /// `mute` if the bot cannot ping it.
    Role {
        id: RoleId,
        mute: bool,
    },
}

/// By the names of their options.
pub type Args = Vec<(String, Value)>;

/// How a front end should ask for a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text,
    /// Text that is completed as it is typed.
    Suggested,
    Choice(&'static [&'static str]),
    Integer(i64, i64),
    Flag,
    User,
    File,
    Channel(ChannelUse),
    Role,
    /// One that the bot speaks, or `auto`.
    Language,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelUse {
    Messages,
    Forum,
    Either,
}

pub trait Argument: Sized {
    const KIND: Kind;

    fn read(value: &Value) -> Result<Self, OptionError>;

    /// What it is when it is left out, if it may be.
    fn absent() -> Option<Self> {
        None
    }
}

impl Value {
    pub fn text(&self) -> Result<&str, OptionError> {
        match self {
            Self::Text(text) => Ok(text),
            _ => Err(OptionError::expected(Catalog::expected_text)),
        }
    }

    pub fn normalized(&self) -> Result<String, OptionError> {
        self.text().map(typed::normalize)
    }
}

impl<T: Argument> Argument for Option<T> {
    const KIND: Kind = T::KIND;

    fn read(value: &Value) -> Result<Self, OptionError> {
        T::read(value).map(Some)
    }

    fn absent() -> Option<Self> {
        Some(None)
    }
}

/// `type: kind, |value| result;`
macro_rules! arguments {
    ($($type:ty: $kind:expr, |$value:ident| $read:expr;)*) => {$(
        impl Argument for $type {
            const KIND: Kind = $kind;

            fn read($value: &Value) -> Result<Self, OptionError> {
                $read
            }
        }
    )*};
}

/// Enums whose variants are the choices.
macro_rules! choices {
    ($($type:ty),*) => {$(
        impl $crate::options::Argument for $type {
            const KIND: $crate::options::Kind = $crate::options::Kind::Choice(<$type as strum::VariantNames>::VARIANTS);

            fn read(value: &$crate::options::Value) -> Result<Self, $crate::options::OptionError> {
                let choices = <$type as strum::VariantNames>::VARIANTS;
                value.normalized()?.parse().map_err(|_| $crate::options::OptionError::Choice(choices))
            }
        }
    )*};
}
pub(crate) use choices;

choices!(Size, Ties, Order, Timeout, Settlement, Tidiness);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Integer<const LEAST: i64, const MOST: i64>(pub u64);

impl<const LEAST: i64, const MOST: i64> Argument for Integer<LEAST, MOST> {
    const KIND: Kind = Kind::Integer(LEAST, MOST);

    fn read(value: &Value) -> Result<Self, OptionError> {
        let number = value
            .normalized()?
            .parse()
            .ok()
            .filter(|number| (LEAST..=MOST).contains(number));
        number
            .map(|number: i64| Self(number.unsigned_abs()))
            .ok_or(OptionError::Integer(LEAST, MOST))
    }
}

impl<const LEAST: i64, const MOST: i64> Integer<LEAST, MOST> {
    pub fn get(self) -> usize {
        self.0 as usize
    }
}

pub type Page = Integer<1, 9999>;

/// These four are `None` for `off`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pace(pub Option<SignedDuration>);
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Absence(pub Option<SignedDuration>);
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct QuietHours(pub Option<[Time; 2]>);
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeadStartWish(pub Option<Handicap>);

/// `None` for `auto`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LanguageWish(pub Option<Locale>);
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapName(pub String);
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forum(pub ChannelId);
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChannelOrForum(pub ChannelId);
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upload(pub Vec<u8>);

pub enum Posts {
    Show,
    Clear,
    These(Vec<PlanWish>),
}

pub struct Moves(pub Vec<Move>);

const SHORTEST: SignedDuration = SignedDuration::from_secs(10);
const OPPONENTS: [&str; 21] = [
    "auto", "gentle", "easy", "normal", "strong", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "10", "11", "12", "13", "14", "15", "16",
];
pub const COLORS: [&str; Seat::LIMIT] = ["blue", "gold", "red", "green"];

arguments! {
    String: Kind::Text, |value| value.text().map(str::to_owned);
    bool: Kind::Flag, |value| <bool as Spelled>::read(&value.normalized()?).ok_or(OptionError::expected(Catalog::expected_flag));
    Seat: Kind::Choice(&COLORS), |value| position(value, &COLORS).map(Seat::at);
    Opponent: Kind::Choice(&OPPONENTS), |value| match value.normalized()?.trim_start_matches("level") {
        "auto" => Ok(Self::Auto),
        typed => typed.parse().map(Self::Level).map_err(|_| OptionError::Choice(&OPPONENTS)),
    };
    Pace: Kind::Text, |value| {
        switchable(value, Catalog::expected_pace, |text| typed::length(text, SHORTEST..=DAY * 30)).map(Self)
    };
    Absence: Kind::Text, |value| {
        let allowed = SHORTEST..=Profile::LONGEST_ABSENCE;
        switchable(value, Catalog::expected_absence, |text| typed::length(text, allowed)).map(Self)
    };
    QuietHours: Kind::Text, |value| {
        switchable(value, Catalog::expected_quiet, typed::quiet_hours).map(Self)
    };
    HeadStartWish: Kind::Text, |value| match value.normalized()?.as_str() {
        "0" => Ok(Self(None)),
        _ => switchable(value, Catalog::expected_head_start, typed::head_start).map(Self),
    };
    Zone: Kind::Suggested, |value| {
        Ok(switchable(value, Catalog::expected_zone, typed::zone)?.unwrap_or_default())
    };
    Post: Kind::Suggested, |value| {
        // A phone may send a suggestion's label in place of its value.
        typed::post(value.text()?.split(DETAIL).next().unwrap_or_default()).map_err(OptionError::Post)
    };
    Posts: Kind::Text, |value| match value.normalized()?.as_str() {
        "show" | "" => Ok(Self::Show),
        "clear" | "off" | "none" => Ok(Self::Clear),
        _ => typed::plan(value.text()?).map(Self::These).map_err(OptionError::Post),
    };
    Moves: Kind::Text, |value| typed::moves(value.text()?).map(Self).map_err(OptionError::Post);
    UserId: Kind::User, |value| match value {
        Value::User { bot: true, .. } => Err(OptionError::Bot),
        Value::User { person, .. } => Ok(person.id),
        _ => Err(OptionError::expected(Catalog::expected_member)),
    };
    MapName: Kind::Suggested, |value| Ok(Self(value.text()?.to_owned()));
    Time: Kind::Text, |value| typed::hour(value.text()?).map_err(|_| OptionError::expected(Catalog::expected_hour));
    LanguageWish: Kind::Language, |value| match value.normalized()?.as_str() {
        "auto" => Ok(Self(None)),
        typed => language(typed).map(|known| Some(known.locale())).map(Self).ok_or(OptionError::Language),
    };
    ChannelId: Kind::Channel(ChannelUse::Messages), |value| match value {
        Value::Channel { id, is_forum: false, withheld } => {
            usable(*id, withheld, &[Permission::View, Permission::Send, Permission::Attach])
        }
        _ => Err(OptionError::Channel),
    };
    Forum: Kind::Channel(ChannelUse::Forum), |value| match value {
        Value::Channel { id, is_forum: true, withheld } => {
            use Permission::*;
            usable(*id, withheld, &[View, Send, SendInThreads, Attach]).map(Self)
        }
        _ => Err(OptionError::Forum),
    };
    ChannelOrForum: Kind::Channel(ChannelUse::Either), |value| match *value {
        Value::Channel { id, .. } => Ok(Self(id)),
        _ => Err(OptionError::Channel),
    };
    RoleId: Kind::Role, |value| match *value {
        Value::Role { mute: true, .. } => Err(OptionError::MuteRole),
        Value::Role { id, .. } => Ok(id),
        _ => Err(OptionError::expected(Catalog::expected_role)),
    };
    Upload: Kind::File, |value| match value {
        Value::File(bytes) => Ok(Self(bytes.clone())),
        _ => Err(OptionError::expected(Catalog::expected_file)),
    };
}

fn usable(
    channel: ChannelId,
    withheld: &[Permission],
    needed: &[Permission],
) -> Result<ChannelId, OptionError> {
    let missing =
        Vec::from_iter(withheld.iter().copied().filter(|permission| {
            needed.contains(permission) || *permission == Permission::Connect
        }));
    if missing.is_empty() {
        Ok(channel)
    } else {
        Err(OptionError::Withheld(channel, missing))
    }
}

fn position(value: &Value, choices: &'static [&'static str]) -> Result<usize, OptionError> {
    let text = value.normalized()?;
    choices
        .iter()
        .position(|&choice| choice == text)
        .ok_or(OptionError::Choice(choices))
}

fn switchable<T>(
    value: &Value,
    expected: Phrase,
    read: impl FnOnce(&str) -> Result<T, typed::ParseError>,
) -> Result<Option<T>, OptionError> {
    let text = value.text()?;
    if typed::is_off(text) {
        Ok(None)
    } else {
        read(text)
            .map(Some)
            .map_err(|doubt| OptionError::Expected(expected, doubt))
    }
}

/// By its tag, its own name or its English one.
fn language(typed: &str) -> Option<Language> {
    let is_named = |known: &Language| {
        [
            known.own_name().to_owned(),
            known.catalog().language_in_english(),
        ]
        .iter()
        .any(|name| {
            let name = typed::normalize(name);
            name == typed || name.split(' ').next() == Some(typed)
        })
    };
    Language::near(typed).or_else(|| Language::all().find(is_named))
}
