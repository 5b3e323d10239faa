use super::catalog::{Language, say};
use super::message::{Attachment, Block, Message};
use super::text::{Span, Text};
use crate::render::{self, LessonWords};

fn lesson(language: Language) -> Attachment {
    let catalog = language.catalog();
    let words = LessonWords {
        reach: catalog.lesson_reach(),
        ways: [
            catalog.lesson_plains(),
            catalog.lesson_forest(),
            catalog.lesson_mountain(),
        ],
        scatter: catalog.lesson_scatter(),
        story: [catalog.lesson_before(), catalog.lesson_after()],
    };
    Attachment::new("rules.png", Some(say!(language, rules_alt)), move || {
        render::lesson(&words).to_png()
    })
}

/// For a host who is checking a channel.
pub fn test_picture(language: Language) -> Message {
    Message::from(say!(language, test_picture)).attach([lesson(language)])
}

pub fn rules(language: Language) -> Message {
    Message::of([
        Block::Line(say!(language, rules_intro)),
        Block::Item(say!(language, rules_land)),
        Block::Item(say!(language, rules_place)),
        Block::Item(say!(language, rules_groups)),
        Block::Item(say!(language, rules_cards)),
        Block::Item(say!(language, rules_end)),
        Block::Note(say!(language, rules_credit)),
        Block::File(lesson(language)),
    ])
}

/// The commands that everybody needs with their help, and the others by name.
pub fn help(
    language: Language,
    common: &[(&str, String)],
    others: &[&str],
    privacy_url: Option<&str>,
) -> Message {
    let command = |path: &str| Text::from(Span::Code(format!("/{path}")));
    let common = common
        .iter()
        .map(|(path, help)| Block::Line(command(path).then(Text::words(help))));
    let others = say!(
        language,
        help_also,
        language.commas(others.iter().map(|path| command(path)))
    );
    let privacy = privacy_url.map(|url| {
        let link = Text::from(Span::Link(url.to_owned()));
        Block::Note(say!(language, help_privacy, link))
    });
    Message::from(say!(language, help_intro))
        .with(common)
        .with([Block::Line(others)])
        .with(privacy)
}
