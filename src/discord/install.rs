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

/// What the button on the bot's profile does.
#[derive(Clone, Copy, PartialEq)]
pub enum AddApp {
    /// With this setting the invite link does not work either.
    NeedsCodeGrant,
    /// The bot is private, or its install link is None.
    Absent,
    /// Or it leads to a page of the host's own.
    AddsTheBot,
    PortalDefault,
    LacksTheBot,
}

impl AddApp {
    pub fn of(application: &Value) -> Self {
        let own = parameters(application);
        if application["bot_require_code_grant"] == true {
            Self::NeedsCodeGrant
        } else if application["custom_install_url"].is_string() {
            Self::AddsTheBot
        } else if application["bot_public"] == false || own.is_null() {
            Self::Absent
        } else if items(&own["scopes"]).any(|scope| scope == "bot") {
            Self::AddsTheBot
        } else if own["scopes"] == json!([COMMANDS]) && bits(&own["permissions"]).unwrap_or(0) == 0
        {
            Self::PortalDefault
        } else {
            Self::LacksTheBot
        }
    }
}

/// The portal's defaults add only the commands. Whatever else a host has set is left as it is.
pub async fn set_up(api: &Api) {
    let attempt = async {
        let application = api
            .rest
            .send(&Request::get(Route::Oauth2ApplicationCurrent))
            .await?;
        let add_app = AddApp::of(&application);
        if add_app == AddApp::NeedsCodeGrant {
            tracing::warn!(
                "no link can add the bot until Requires OAuth2 Code Grant is turned off under Bot in the Developer Portal"
            );
        } else if add_app == AddApp::PortalDefault {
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
