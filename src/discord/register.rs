use serde_json::{Value, json};
use serenity::all::{
    ApplicationId, ChannelType, CommandOptionType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, LightMethod, Permissions, Route,
};

use super::api::Api;
use super::fatal::FatalError;
use super::install;
use super::json::items;
use super::rest::Request;
use crate::app::CommandIds;
use crate::bot::{self, Command, GROUPS};
use crate::options::{ChannelUse, Kind, Param};
use crate::view::{Catalog, Language, Phrase};

/// The type of the command that opens an application's Activity.
const ENTRY_POINT: u8 = 4;

/// Discord's own, but for English.
const LOCALES: &str = "bg cs da de el es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";

/// By Discord's locale, for those that the bot speaks.
fn translations(
    phrase: impl Fn(&Catalog) -> String,
) -> impl Iterator<Item = (&'static str, String)> {
    LOCALES
        .split(' ')
        .filter_map(move |locale| Some((locale, phrase(Language::near(locale)?.catalog()))))
}

fn described(kind: CommandOptionType, name: &str, help: Phrase) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, help(Language::default().catalog()));
    translations(help).fold(option, |option, (locale, help)| {
        option.description_localized(locale, help)
    })
}

fn with_choice(option: CreateCommandOption, choice: &str) -> CreateCommandOption {
    option.add_string_choice_localized(
        choice,
        choice,
        translations(|catalog| catalog.choice_name(choice)),
    )
}

pub async fn commands(api: &Api, application: ApplicationId) -> Result<CommandIds, FatalError> {
    tracing::info!("invite the bot with {}", install::invite_link(application));
    install::set_up(api).await;
    let route = Route::Commands {
        application_id: application,
    };
    let existing = api
        .until_done("reading the commands", &Request::get(route))
        .await?;
    let mut commands: Vec<Value> = declare()
        .into_iter()
        .map(|command| json!(command))
        .collect();
    // Discord refuses a list that drops it.
    let existing = items(&existing);
    commands.extend(
        existing
            .filter(|command| command["type"] == ENTRY_POINT)
            .cloned(),
    );
    let registered = api
        .until_done(
            "registering the commands",
            &Request::new(LightMethod::Put, route).with(commands),
        )
        .await?;
    tracing::info!("the commands are registered");
    let entry = |command: &Value| {
        Some((
            command["name"].as_str()?.to_owned(),
            command["id"].as_str()?.parse().ok()?,
        ))
    };
    Ok(items(&registered).filter_map(entry).collect())
}

pub fn declare() -> Vec<CreateCommand> {
    let catalog = Language::default().catalog();
    let top = |name: &str, help: Phrase| {
        let is_own = |command: &&Command| command.path.split(' ').next() == Some(name);
        let direct = bot::commands()
            .iter()
            .filter(is_own)
            .any(|command| !command.needs_server)
            .then_some(InteractionContext::BotDm);
        let command = CreateCommand::new(name)
            .description(help(catalog))
            .contexts(
                [InteractionContext::Guild]
                    .into_iter()
                    .chain(direct)
                    .collect(),
            )
            .integration_types(vec![InstallationContext::Guild]);
        let command = translations(help).fold(command, |command, (locale, help)| {
            command.description_localized(locale, help)
        });
        if name == "server" {
            command.default_member_permissions(Permissions::MANAGE_GUILD)
        } else {
            command
        }
    };
    let options = |command: &Command| command.params.iter().map(option).collect::<Vec<_>>();
    let mut declared = Vec::new();
    for command in bot::commands()
        .iter()
        .filter(|command| !command.path.contains(' '))
    {
        declared.push(top(command.path, command.help).set_options(options(command)));
    }
    for (group, help) in GROUPS {
        let mut parent = top(group, help);
        for command in bot::commands() {
            if let Some((_, name)) = command
                .path
                .split_once(' ')
                .filter(|(own, _)| *own == group)
            {
                let child = described(CommandOptionType::SubCommand, name, command.help);
                parent = parent.add_option(child.set_sub_options(options(command)));
            }
        }
        declared.push(parent);
    }
    declared
}

fn option(param: &Param) -> CreateCommandOption {
    let new =
        |kind: CommandOptionType| described(kind, &param.name, param.help).required(param.required);
    match param.kind {
        Kind::Suggested => new(CommandOptionType::String).set_autocomplete(true),
        Kind::Text => new(CommandOptionType::String),
        Kind::Choice(choices) => choices
            .iter()
            .fold(new(CommandOptionType::String), |option, &choice| {
                with_choice(option, choice)
            }),
        Kind::Integer(least, most) => new(CommandOptionType::Integer)
            .min_int_value(least as u64)
            .max_int_value(most as u64),
        Kind::Flag => new(CommandOptionType::Boolean),
        Kind::User => new(CommandOptionType::User),
        Kind::File => new(CommandOptionType::Attachment),
        Kind::Role => new(CommandOptionType::Role),
        Kind::Channel(purpose) => {
            use ChannelType::*;
            new(CommandOptionType::Channel).channel_types(match purpose {
                ChannelUse::Messages => vec![Text, News, Voice, PublicThread],
                ChannelUse::Forum => vec![Forum],
                ChannelUse::Either => vec![Text, News, Voice, Stage, Forum],
            })
        }
        Kind::Language => Language::all().fold(
            with_choice(new(CommandOptionType::String), "auto"),
            |option, language| option.add_string_choice(language.name().plain(), language.tag()),
        ),
    }
}
