use crate::play::ChannelId;
use crate::typed::ParseError;
use crate::view::{Language, Permission, Phrase, Span, Text, fill, say};

/// What an option's value should have been.
#[derive(Debug)]
pub enum OptionError {
    Choice(&'static [&'static str]),
    Integer(i64, i64),
    /// What it should have been, and why it was not read as that.
    Expected(Phrase, ParseError),
    Bot,
    Channel,
    Forum,
    Withheld(ChannelId, Vec<Permission>),
    MuteRole,
    Language,
    Post(ParseError),
}

impl OptionError {
    pub fn expected(what: Phrase) -> Self {
        Self::Expected(what, ParseError::Unreadable)
    }
}

pub fn bad_option(language: Language, option: &str, typed: &str, why: &OptionError) -> Text {
    let typed = Text::name(typed);
    let (expected, doubt) = match why {
        OptionError::Expected(what, doubt) => (fill(&what(language.catalog()), &[]), Some(doubt)),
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
        OptionError::Language => (
            language.or(Language::all()
                .map(Language::name)
                .chain([Span::Code("auto".into()).into()])),
            None,
        ),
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
