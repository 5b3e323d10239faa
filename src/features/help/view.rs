//! The rules, and the way in.

use super::intent::HelpIntent;
use crate::app::Call;
use crate::features::command::Topic;
use crate::features::controls::pager;
use crate::features::learn::intent::LearnIntent;
use crate::features::press::Pressable;
use crate::features::server::intent::ServerIntent;
use crate::features::table::intent::TableIntent;
use crate::render;
use crate::view::{Attachment, Block, Button, Language, Message, Span, Text, say};

fn rule_sheet(language: Language) -> Attachment {
    Attachment::new("rules.png", Some(say!(language, rules_alt)), move || {
        render::rule_sheet(language.catalog()).to_png()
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
    LearnIntent::Learn(None).main(language.catalog().label_learn())
}

pub fn todays_puzzle(language: Language) -> Button {
    LearnIntent::Puzzle {
        day: None,
        more: false,
    }
    .quiet(language.catalog().label_todays_puzzle())
}

/// Only a server has friends in it.
pub fn play_a_friend(language: Language) -> Button {
    TableIntent::New(Box::default()).quiet(language.catalog().label_play_friend())
}

/// For somebody at their first table.
pub fn welcome(language: Language) -> Message {
    Message::from(say!(language, learn_offer)).buttons([
        learn(language),
        HelpIntent::Rules.quiet(language.catalog().label_rules()),
    ])
}

/// `command` gives a path as something to tap.
pub fn help(
    language: Language,
    command: impl Fn(&'static str) -> Text,
    call: &Call,
    privacy_url: Option<&str>,
) -> Message {
    let catalog = language.catalog();
    let is_manager = call.managed_server().is_ok();
    let managing = [
        ServerIntent::Panel(None).quiet(catalog.label_server_settings()),
        HelpIntent::Leagues.quiet(catalog.label_leagues()),
    ];
    let privacy = privacy_url.map(|url| {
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
    .with(is_manager.then(|| Block::Item(for_managers(language, command))))
    .with(privacy)
    .buttons(
        [learn(language), play_the_computer(language)]
            .into_iter()
            .chain(call.place.server.map(|_| play_a_friend(language))),
    )
    .buttons([
        todays_puzzle(language),
        HelpIntent::Commands { page: 1 }.quiet(catalog.label_all_commands()),
    ])
    .buttons(managing.into_iter().filter(|_| is_manager))
}

fn for_managers(language: Language, command: impl Fn(&'static str) -> Text) -> Text {
    let settings = command("server settings");
    say!(language, help_manager, settings, command("league new"))
}

pub fn heading(language: Language, topic: Topic) -> Text {
    match topic {
        Topic::Start => say!(language, topic_start),
        Topic::Turn => say!(language, topic_turn),
        Topic::Game => say!(language, topic_game),
        Topic::Study => say!(language, topic_study),
        Topic::Learn => say!(language, topic_learn),
        Topic::Own => say!(language, topic_own),
        Topic::League => say!(language, topic_league),
        Topic::Server => say!(language, topic_server),
    }
}

fn back(language: Language) -> Button {
    HelpIntent::Help.quiet(language.catalog().label_step_back())
}

/// One page of the list of commands. No group is split.
pub fn commands(
    language: Language,
    groups: impl Iterator<Item = Vec<Block>>,
    page: usize,
) -> Message {
    let (message, pages) = Message::page_of_groups(groups, page);
    let pager = pager(language, pages, |page| {
        HelpIntent::Commands { page }.anywhere()
    });
    message.buttons(pager.into_iter().chain([back(language)]))
}

pub fn leagues(language: Language, commands: Vec<Block>) -> Message {
    Message::from(say!(language, help_leagues))
        .with(commands)
        .buttons([back(language)])
}

/// For a manager whose server has channels in which games are unrated for being hidden.
pub fn offer_ratings(language: Language, message: Message) -> Message {
    let button = ServerIntent::RateHidden(true).quiet(language.catalog().label_rate_hidden());
    message
        .with([Block::Note(say!(language, help_hidden))])
        .buttons([button])
}

/// For a server that has just added the bot. It makes no sound.
pub fn greeting(language: Language) -> Message {
    let blocks = vec![
        Block::Line(say!(language, help_intro)),
        Block::Line(say!(language, help_greeting)),
        Block::Note(for_managers(language, |path| {
            Span::Command { path, id: None }.into()
        })),
    ];
    Message::of(blocks).silent().buttons([
        learn(language),
        play_the_computer(language),
        play_a_friend(language),
        todays_puzzle(language),
    ])
}

pub fn play_the_computer(language: Language) -> Button {
    TableIntent::Practice(None).quiet(language.catalog().label_play_computer())
}
