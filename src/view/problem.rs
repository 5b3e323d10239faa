//! Why a request came to nothing.

use super::catalog::{Language, Phrase, say};
use super::control::Line;
use super::message::Message;
use super::naming::Naming;
use super::question::Question;
use super::refusal::refusal;
use super::text::{Span, Text};
use crate::app;
use crate::formats::{FILE_LIMIT, FileError};
use crate::play::access::Inquiry;
use crate::play::{ChannelId, Refusal, SavedMap};
use crate::rules::{Illegal, Map, MapError, Move, Post};
use crate::store::{Kind, StoreError};
use crate::typed::Doubt;

#[derive(Debug)]
pub enum Problem {
    Refused(Refusal),
    /// It has to be confirmed first.
    Unconfirmed(Box<Question>),
    /// It can be decided once the front end has found this out.
    Unanswered(Inquiry),
    Store(StoreError),
    MissingOption {
        option: String,
        help: Phrase,
    },
    BadOption {
        option: String,
        typed: String,
        why: Misread,
    },
    BadMap(FileError),
    Download,
    /// Two options that exclude each other.
    Conflict(&'static str, &'static str),
    LeagueNeedsPace,
    NestedThread,
    /// Where games may be opened.
    Elsewhere(Vec<ChannelId>),
    ThreadsOnly,
    SeekInPrivate,
    LongMapName,
    ThreadInVoice,
    LeagueInThread,
    LeagueInVoice,
    /// The bot is not a member of this private thread.
    ShutOut,
    NotInstalled,
    Withheld(Vec<Permission>),
    TooManyInvited,

    /// As it was typed.
    NoSuchReceiver(String),

    NoSuchRival(String),
    /// With how many there are.
    NoSuchTurn(usize),
    LongLine,
    IllegalLine {
        number: usize,
        wanted: Move,
        reason: Illegal,
        legal: Vec<Move>,
    },
    Unknown,
    NotUnderstood,
    Crashed,
}

/// What an option's value should have been.
#[derive(Debug)]
pub enum Misread {
    Choice(&'static [&'static str]),
    Integer(i64, i64),
    Flag,
    Member,
    Bot,
    Channel,
    Forum,
    Role,
    MuteRole,
    Hour,
    Language,
    File,
    Move,
    Text,
    Pace(Doubt),
    Absence(Doubt),
    QuietHours(Doubt),
    Zone(Doubt),
    Post(Doubt),
    HeadStart(Doubt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Permission {
    View,
    Send,
    SendInThreads,
    Attach,
    OpenThreads,
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<app::Error> for Problem {
    fn from(error: app::Error) -> Self {
        match error {
            app::Error::Refused(refusal) => Self::Refused(refusal),
            app::Error::Store(error) => Self::Store(error),
            app::Error::Unanswered(inquiry) => Self::Unanswered(inquiry),
            app::Error::Panicked => Self::Crashed,
        }
    }
}

impl Problem {
    pub fn message(&self, naming: Naming) -> Message {
        let language = naming.language;
        Message::from(match self {
            Self::Refused(reason) => refusal(naming, reason),
            Self::Unconfirmed(question) => return question.message(language),
            Self::Store(error) if error.is_lost_game() => say!(language, problem_lost_game),
            Self::Store(StoreError::Damaged { key, .. }) => match Kind::of_key(key) {
                Some(Kind::Table) => say!(language, problem_damaged_game),
                Some(Kind::Profile) => say!(language, problem_damaged_profile),
                Some(Kind::Rating) => say!(language, problem_damaged_rating),
                _ => say!(language, problem_damaged),
            },
            Self::Store(_) => say!(language, problem_store),
            Self::MissingOption { option, help } => {
                say!(
                    language,
                    problem_missing_option,
                    Text::words(option),
                    Text::words(help(language.catalog()))
                )
            }
            Self::BadOption { option, typed, why } => bad_option(language, option, typed, why),
            Self::BadMap(error) => say!(language, map_unusable, bad_map(language, error)),
            Self::Download => say!(language, problem_download),
            Self::Conflict(first, second) => say!(
                language,
                problem_conflict,
                Text::words(first),
                Text::words(second)
            ),
            Self::LeagueNeedsPace => say!(language, problem_league_pace),
            Self::Elsewhere(channels) => say!(
                language,
                problem_elsewhere,
                language.or(channels.iter().copied())
            ),
            Self::ThreadsOnly => say!(language, problem_threads_only),
            Self::SeekInPrivate => say!(language, problem_seek_in_private),
            Self::LongMapName => say!(language, problem_long_map_name, SavedMap::NAME_LIMIT),
            Self::NestedThread => say!(language, problem_nested_thread),
            Self::ThreadInVoice => say!(language, problem_thread_in_voice),
            Self::LeagueInThread => say!(language, problem_league_in_thread),
            Self::LeagueInVoice => say!(language, problem_league_in_voice),
            Self::ShutOut => say!(language, problem_shut_out),
            Self::NotInstalled => say!(language, problem_not_installed),
            Self::Withheld(missing) => {
                say!(
                    language,
                    problem_withheld,
                    language.and(
                        missing
                            .iter()
                            .map(|permission| permission.name(language).bold())
                    )
                )
            }
            Self::TooManyInvited => say!(language, problem_too_many),

            Self::NoSuchReceiver(typed) => say!(language, doubt_receiver, Text::name(typed)),

            Self::NoSuchRival(typed) => say!(language, plan_no_rival, Text::name(typed)),
            Self::NoSuchTurn(count) => say!(language, history_no_turn, *count),
            Self::LongLine => say!(language, sandbox_too_long, Line::LIMIT),
            &Self::IllegalLine {
                number,
                wanted,
                reason,
                ref legal,
            } => {
                let why = refusal(
                    naming,
                    &Refusal::Illegal {
                        reason,
                        wanted,
                        legal: legal.clone(),
                    },
                );
                say!(
                    language,
                    sandbox_illegal,
                    number,
                    super::turn::notation(language, wanted)
                )
                .then(why)
            }
            Self::Unknown => say!(language, problem_unknown),
            Self::NotUnderstood => say!(language, problem_not_understood),
            Self::Crashed | Self::Unanswered(_) => say!(language, problem_crashed),
        })
    }
}

impl Permission {
    pub fn name(self, language: Language) -> Text {
        match self {
            Self::View => say!(language, permission_view),
            Self::Send => say!(language, permission_send),
            Self::SendInThreads => say!(language, permission_send_in_threads),
            Self::Attach => say!(language, permission_attach),
            Self::OpenThreads => say!(language, permission_open_threads),
        }
    }
}

fn bad_option(language: Language, option: &str, typed: &str, why: &Misread) -> Text {
    let typed = Text::name(typed);
    let (expected, doubt) = match why {
        Misread::Bot => return say!(language, misread_bot),
        Misread::Post(Doubt::Condition) => return say!(language, doubt_condition, typed),
        Misread::Post(Doubt::NotAPost(word)) if !word.is_empty() => {
            return say!(language, doubt_post, Text::name(word));
        }
        Misread::Post(_) => return say!(language, doubt_post, typed),
        Misread::Choice(choices) => (language.or(choices.iter().map(Text::words)), None),
        Misread::Integer(least, most) => (say!(language, expected_integer, *least, *most), None),
        Misread::Flag => (say!(language, expected_flag), None),
        Misread::MuteRole => return say!(language, misread_mute_role),
        Misread::Forum => return say!(language, misread_forum),
        Misread::Channel => return say!(language, misread_channel, Text::words(option)),
        Misread::Role => (say!(language, expected_role), None),
        Misread::Hour => (say!(language, expected_hour), None),
        Misread::Language => (
            language.or(Language::all()
                .map(Language::name)
                .chain([Span::Code("auto".into()).into()])),
            None,
        ),
        Misread::Member => (say!(language, expected_member), None),
        Misread::Move => (say!(language, expected_move), None),
        Misread::File => (say!(language, expected_file), None),
        Misread::Text => (say!(language, expected_text), None),
        Misread::Pace(doubt) => (say!(language, expected_pace), Some(doubt)),
        Misread::Absence(doubt) => (say!(language, expected_absence), Some(doubt)),
        Misread::QuietHours(doubt) => (say!(language, expected_quiet), Some(doubt)),
        Misread::HeadStart(doubt) => (say!(language, expected_head_start), Some(doubt)),
        Misread::Zone(doubt) => (say!(language, expected_zone), Some(doubt)),
    };
    match doubt {
        Some(Doubt::Separator) => say!(language, doubt_separator, typed),
        Some(Doubt::MissingUnit) => say!(language, doubt_unit, typed),
        Some(Doubt::Receiver) => say!(language, doubt_receiver, typed),
        Some(Doubt::HalfOfDay) => say!(language, doubt_half_of_day, typed),
        Some(Doubt::Zones(zones)) => say!(
            language,
            doubt_zones,
            typed,
            language.or(zones.iter().map(|zone| Span::Code(zone.to_string())))
        ),
        _ => say!(language, misread, Text::words(option), expected, typed),
    }
}

fn bad_map(language: Language, error: &FileError) -> Text {
    match *error {
        FileError::TooLarge => say!(language, map_too_large, FILE_LIMIT / 1024),
        FileError::Fence(line) => say!(language, map_fence, line),
        FileError::Comment(line) => say!(language, map_comment, line),
        FileError::Empty => say!(language, map_empty),
        FileError::RepeatedId(id) => say!(language, map_repeated_id, id),
        FileError::MissingId(id) => say!(language, map_missing_id, id),
        FileError::Map(MapError::PostCount(count)) => {
            say!(language, map_post_count, Post::LIMIT, count)
        }
        FileError::Map(MapError::PathCount(count)) => {
            say!(language, map_path_count, Map::PATH_LIMIT, count)
        }
        FileError::Map(MapError::LoosePath(from, to)) => say!(language, map_loose_path, from, to),
        FileError::Map(MapError::Loop(post)) => say!(language, map_loop, post),
        FileError::Map(MapError::OffTheChart(post)) => say!(language, map_off_the_chart, post),
        FileError::Map(MapError::NoHarbor(post)) => say!(language, map_no_harbor, post),
        // The JSON parser's own words, with the place in the file.
        _ => Text::quote(&error.to_string()),
    }
}
