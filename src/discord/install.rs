//! The two ways to add the bot to a server: its invite link, and Add App on its profile.

use serde_json::{Value, json};
use serenity::all::{ApplicationId, Permissions, Route};

use super::api::Api;
use super::json::{bits, items};
use super::rest::{Request, RestError};

/// It reads history only to find a board of its own that was posted twice.
const WANTED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY);
const COMMANDS: &str = "applications.commands";
/// The key of the settings for servers.
const SERVERS: &str = "0";

pub fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+{COMMANDS}&permissions={}",
        WANTED.bits()
    )
}

fn parameters(application: &Value) -> &Value {
    match &application["integration_types_config"][SERVERS]["oauth2_install_params"] {
        Value::Null => &application["install_params"],
        own => own,
    }
}

/// Whether Add App brings the bot along, or leads to a page of the host's own.
pub fn adds_the_bot(application: &Value) -> bool {
    application["custom_install_url"].is_string()
        || items(&parameters(application)["scopes"]).any(|scope| scope == "bot")
}

/// The portal's defaults add only the commands. Whatever else a host has set is left as it is.
pub async fn set_up(api: &Api) {
    let attempt = async {
        let application = api
            .rest
            .send(&Request::get(Route::Oauth2ApplicationCurrent))
            .await?;
        let own = parameters(&application);
        let is_default = items(&own["scopes"]).all(|scope| scope == COMMANDS)
            && bits(&own["permissions"]).unwrap_or(0) == 0;
        if is_default && !adds_the_bot(&application) {
            let mut config = application["integration_types_config"]
                .as_object()
                .cloned()
                .unwrap_or_default();
            let wanted =
                json!({"scopes": [COMMANDS, "bot"], "permissions": WANTED.bits().to_string()});
            config.insert(SERVERS.into(), json!({"oauth2_install_params": wanted}));
            api.rest
                .send(&Request::edit_application(
                    json!({"integration_types_config": config}),
                ))
                .await?;
            tracing::info!("Add App on the bot's profile now adds the bot too");
        }
        Ok::<_, RestError>(())
    };
    if let Err(error) = attempt.await {
        tracing::warn!(%error, "setting up Add App failed; the invite link works all the same");
    }
}
