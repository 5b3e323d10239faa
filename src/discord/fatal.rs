/// What ends the bot, because trying again cannot help.
#[derive(Debug, thiserror::Error)]
pub enum FatalError {
    #[error(
        "Discord rejected the token. Reset it under Bot in the Developer Portal, and put the new one in DISCORD_TOKEN"
    )]
    Token,
    #[error(
        "Discord rejected the shards. Raise shard_count, or remove it and shards to let Discord choose"
    )]
    Shards,
    #[error("Discord closed the connection for good: {0}. Upgrade chartagon")]
    Gateway(String),
    #[error(
        "Discord refused while {0}: {1}. Check that the token is a bot's and that api_url is right, or upgrade chartagon"
    )]
    Refused(&'static str, String),
    #[error("cannot start: {0}")]
    Start(String),
}
