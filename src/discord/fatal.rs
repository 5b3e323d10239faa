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
    Gateway(&'static str),
    #[error(
        "Discord refused while {0}: {1}. Check that the token is a bot's and that api_url is right, or upgrade chartagon"
    )]
    Refused(&'static str, String),
    #[error("cannot start: {0}")]
    Start(String),
}

impl FatalError {
    /// After these codes, Discord takes no new connection either.
    pub(super) fn of_close(code: u16) -> Option<Self> {
        use serenity::constants::close_codes::*;
        const INVALID_API_VERSION: u16 = 4012;
        Some(match code {
            AUTHENTICATION_FAILED => Self::Token,
            INVALID_SHARD | SHARDING_REQUIRED => Self::Shards,
            INVALID_API_VERSION => Self::Gateway("it no longer speaks this version of its API"),
            INVALID_GATEWAY_INTENTS | DISALLOWED_GATEWAY_INTENTS => Self::INTENTS,
            _ => return None,
        })
    }

    pub(super) const INTENTS: Self = Self::Gateway("it refuses the bot's intents");
}
