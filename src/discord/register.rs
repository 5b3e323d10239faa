use serenity::all::{
    ApplicationId, CommandOptionType, CreateCommand, CreateCommandOption, InteractionContext,
    Permissions,
};
use strum::VariantArray;

use super::Fatal;
use super::api::{self, Api};
use super::inbound::permission_bit;
use crate::commands::{Command, Kind, Param, Permission, group_help};

pub async fn commands(api: &Api, application: ApplicationId) -> Result<(), Fatal> {
    let needed: Permissions = Permission::VARIANTS
        .iter()
        .map(|&permission| permission_bit(permission))
        .collect();
    tracing::info!(
        "invite the bot with https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        needed.bits(),
    );
    let commands = declare();
    api::persist("registering the commands", || {
        api.channels.create_global_commands(&commands)
    })
    .await?;
    tracing::info!("the commands are registered");
    Ok(())
}

fn declare() -> Vec<CreateCommand> {
    let top = |command: &Command| command.path.split(' ').next().unwrap_or_default();
    let mut listed: Vec<(&Command, &str)> = Command::listed().collect();
    listed.sort_by_key(|(command, _)| top(command));
    let declare = |family: &[(&Command, &str)]| {
        let (first, help) = family[0];
        let parent = CreateCommand::new(top(first)).contexts(vec![InteractionContext::Guild]);
        if first.path == top(first) {
            return parent
                .description(help)
                .set_options(first.params.iter().map(option).collect());
        }
        let children = family.iter().map(|(command, help)| {
            let name = command.path.rsplit(' ').next().unwrap_or_default();
            CreateCommandOption::new(CommandOptionType::SubCommand, name, *help)
                .set_sub_options(command.params.iter().map(option))
        });
        parent
            .description(group_help(top(first)))
            .set_options(children.collect())
    };
    listed
        .chunk_by(|a, b| top(a.0) == top(b.0))
        .map(declare)
        .collect()
}

fn option(param: &Param) -> CreateCommandOption {
    let new = |kind: CommandOptionType| {
        CreateCommandOption::new(kind, param.name, param.help).required(param.required)
    };
    match param.kind {
        Kind::Suggested => new(CommandOptionType::String).set_autocomplete(true),
        Kind::Text(_) => new(CommandOptionType::String),
        Kind::Choice(choices) => choices
            .iter()
            .fold(new(CommandOptionType::String), |option, &choice| {
                option.add_string_choice(choice, choice)
            }),
        Kind::Integer(least, most) => new(CommandOptionType::Integer)
            .min_int_value(least as u64)
            .max_int_value(most as u64),
        Kind::Flag => new(CommandOptionType::Boolean),
        Kind::User => new(CommandOptionType::User),
        Kind::File => new(CommandOptionType::Attachment),
    }
}
