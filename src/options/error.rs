use crate::play::ChannelId;
use crate::typed::ParseError;
use crate::view::Permission;
use crate::view::{Language, Span, Text, say};

/// What an option's value should have been.
#[derive(Debug)]
pub enum OptionError {
    Choice(&'static [&'static str]),
    Integer(i64, i64),
    Flag,
    Member,
    Bot,
    Channel,
    Forum,
    Withheld(ChannelId, Vec<Permission>),
    Role,
    MuteRole,
    Hour,
    Language,
    File,
    Text,
    Pace(ParseError),
    Absence(ParseError),
    QuietHours(ParseError),
    Zone(ParseError),
    Post(ParseError),
    HeadStart(ParseError),
}

pub fn bad_option(language: Language, option: &str, typed: &str, why: &OptionError) -> Text {
    let typed = Text::name(typed);
    let (expected, doubt) = match why {
        OptionError::Bot => return say!(language, misread_bot),
        OptionError::Post(ParseError::Condition) => return say!(language, doubt_condition, typed),
        OptionError::Post(ParseError::NotAPost(word)) if !word.is_empty() => {
            return say!(language, doubt_post, Text::name(word));
        }
        OptionError::Post(_) => return say!(language, doubt_post, typed),
        OptionError::Choice(choices) => (language.or(choices.iter().map(Text::words)), None),
        OptionError::Integer(least, most) => {
            (say!(language, expected_integer, *least, *most), None)
        }
        OptionError::Flag => (say!(language, expected_flag), None),
        OptionError::MuteRole => return say!(language, misread_mute_role),
        OptionError::Withheld(channel, missing) => {
            return say!(
                language,
                misread_withheld,
                Permission::names(language, missing),
                *channel
            );
        }
        OptionError::Forum => return say!(language, misread_forum),
        OptionError::Channel => return say!(language, misread_channel, Text::words(option)),
        OptionError::Role => (say!(language, expected_role), None),
        OptionError::Hour => (say!(language, expected_hour), None),
        OptionError::Language => (
            language.or(Language::all()
                .map(Language::name)
                .chain([Span::Code("auto".into()).into()])),
            None,
        ),
        OptionError::Member => (say!(language, expected_member), None),

        OptionError::File => (say!(language, expected_file), None),
        OptionError::Text => (say!(language, expected_text), None),
        OptionError::Pace(doubt) => (say!(language, expected_pace), Some(doubt)),
        OptionError::Absence(doubt) => (say!(language, expected_absence), Some(doubt)),
        OptionError::QuietHours(doubt) => (say!(language, expected_quiet), Some(doubt)),
        OptionError::HeadStart(doubt) => (say!(language, expected_head_start), Some(doubt)),
        OptionError::Zone(doubt) => (say!(language, expected_zone), Some(doubt)),
    };
    match doubt {
        Some(ParseError::Separator) => say!(language, doubt_separator, typed),
        Some(ParseError::MissingUnit) => say!(language, doubt_unit, typed),
        Some(ParseError::Receiver) => say!(language, doubt_receiver, typed),
        Some(ParseError::HalfOfDay) => say!(language, doubt_half_of_day, typed),
        Some(ParseError::Zones(zones)) => say!(
            language,
            doubt_zones,
            typed,
            language.or(zones.iter().map(|zone| Span::Code(zone.to_string())))
        ),
        _ => say!(language, misread, Text::words(option), expected, typed),
    }
}
