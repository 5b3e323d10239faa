//! The rules, and the way in.

use super::intent::HelpIntent;
use crate::app::Call;
use crate::features::controls::pager;
use crate::features::learn::intent::LearnIntent;
use crate::features::press::Pressable;
use crate::features::table::intent::TableIntent;
use crate::render::RuleSheet;
use crate::view::{Attachment, Block, Button, Language, Message, Span, Text, say};

fn rule_sheet(language: Language) -> Attachment {
    let catalog = language.catalog();
    let sheet = RuleSheet {
        headings: [
            catalog.sheet_reach(),
            catalog.sheet_scatter(),
            catalog.sheet_cards(),
        ],
        ways: [
            catalog.sheet_plains(),
            catalog.sheet_forest(),
            catalog.sheet_mountain(),
        ],
        story: [catalog.sheet_before(), catalog.sheet_after()],
        cards: [
            [catalog.label_boat(), catalog.sheet_boat()],
            [catalog.label_match(), catalog.sheet_match()],
        ],
    };
    Attachment::new("rules.png", Some(say!(language, rules_alt)), move || {
        sheet.draw().to_png()
    })
}

/// For a host who is checking a channel.
pub fn test_picture(language: Language) -> Message {
    Message::from(say!(language, test_picture)).attach([rule_sheet(language)])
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
        Block::File(rule_sheet(language)),
    ])
    .buttons([learn(language)])
}

fn learn(language: Language) -> Button {
    LearnIntent::Learn(None)
        .anywhere()
        .main(language.catalog().label_learn())
}

pub fn todays_puzzle(language: Language) -> Button {
    LearnIntent::Puzzle {
        day: None,
        more: false,
    }
    .anywhere()
    .quiet(language.catalog().label_todays_puzzle())
}

/// Only a server has friends in it.
pub fn play_a_friend(language: Language) -> Button {
    TableIntent::New(Box::default())
        .anywhere()
        .quiet(language.catalog().label_play_friend())
}

/// For somebody at their first table.
pub fn welcome(language: Language) -> Message {
    Message::from(say!(language, learn_offer)).buttons([
        learn(language),
        HelpIntent::Rules
            .anywhere()
            .quiet(language.catalog().label_rules()),
    ])
}

/// `command` gives a path as something to tap.
pub fn help(language: Language, command: impl Fn(&'static str) -> Text, call: &Call) -> Message {
    let catalog = language.catalog();
    let privacy = call.privacy_url.as_deref().map(|url| {
        Block::Note(say!(
            language,
            help_privacy,
            Text::from(Span::Link(url.to_owned()))
        ))
    });
    Message::of([
        Block::Line(say!(language, help_intro)),
        Block::Item(say!(
            language,
            help_learn,
            command("learn"),
            command("rules")
        )),
        Block::Item(say!(
            language,
            help_play,
            command("game new"),
            command("play")
        )),
        Block::Item(say!(
            language,
            help_games,
            command("games"),
            command("settings")
        )),
        Block::Item(say!(language, help_puzzle, command("puzzle"))),
    ])
    .with(privacy)
    .buttons(
        [
            learn(language),
            TableIntent::Practice(None)
                .anywhere()
                .quiet(catalog.label_play_computer()),
        ]
        .into_iter()
        .chain(call.place.server.map(|_| play_a_friend(language))),
    )
    .buttons([
        todays_puzzle(language),
        HelpIntent::Commands { page: 1 }
            .anywhere()
            .quiet(catalog.label_all_commands()),
    ])
}

/// One page of every command with its help.
pub fn commands(language: Language, all: Vec<(Text, String)>, page: usize) -> Message {
    let lines = all
        .into_iter()
        .map(|(command, help)| Block::Line(command.then(Text::words(help))));
    let (message, pages) = Message::page(lines, page);
    let back = HelpIntent::Help
        .anywhere()
        .quiet(language.catalog().label_step_back());
    message.buttons(
        pager(language, pages, |page| {
            HelpIntent::Commands { page }.anywhere()
        })
        .into_iter()
        .chain([back]),
    )
}
