use crate::typed::Doubt;
use crate::view::{Language, Span, Text, say};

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
    Text,
    Pace(Doubt),
    Absence(Doubt),
    QuietHours(Doubt),
    Zone(Doubt),
    Post(Doubt),
    HeadStart(Doubt),
}

pub fn bad_option(language: Language, option: &str, typed: &str, why: &Misread) -> Text {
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
