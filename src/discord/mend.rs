//! Mending an interaction that serenity has refused, as it does for any one odd field.
//!
//! It is built anew from the fields that `inbound` reads, with fillers for the others that serenity
//! insists on. So no other field can be in the way, whatever Discord adds or widens.

use serde_json::{Map, Value, json};
use serenity::all::{Interaction, Message};

use super::json::{bits, id, items};

pub fn interaction(given: &Value) -> serde_json::Result<Interaction> {
    let channel_id = match &given["channel_id"] {
        Value::Null => &given["channel"]["id"],
        id => id,
    };
    let mut plain = json!({
        "id": given["id"], "application_id": given["application_id"], "type": given["type"],
        "token": given["token"], "guild_id": given["guild_id"], "channel_id": channel_id,
        "app_permissions": permissions(&given["app_permissions"]),
        "authorizing_integration_owners": owners(&given["authorizing_integration_owners"]),
        "locale": given["locale"].as_str().unwrap_or("en-US"),
        "guild_locale": given["guild_locale"].as_str(),
        "version": 1, "entitlements": [], "attachment_size_limit": 10 << 20,
    });
    if let Some(kind @ ..=255) = given["channel"]["type"].as_u64() {
        plain["channel"] =
            json!({"id": channel_id, "type": kind, "parent_id": given["channel"]["parent_id"]});
    }
    if given["member"].is_object() {
        plain["member"] = member(&given["member"]);
        plain["member"]["user"] = user(&given["member"]["user"]);
    } else {
        plain["user"] = user(&given["user"]);
    }
    if given["type"] == 3 {
        plain["data"] = press(&given["data"]);
        plain["message"] = message(&given["message"], channel_id);
    } else {
        plain["data"] = command(&given["data"]);
    }
    serde_json::from_value(plain)
}

fn user(given: &Value) -> Value {
    json!({
        "id": given["id"], "username": given["username"].as_str().unwrap_or_default(),
        "global_name": given["global_name"].as_str(), "bot": given["bot"] == true,
    })
}

fn member(given: &Value) -> Value {
    json!({
        "nick": given["nick"].as_str(), "permissions": permissions(&given["permissions"]),
        "roles": Vec::from_iter(items(&given["roles"]).filter_map(id)),
        "deaf": false, "mute": false, "flags": 0,
    })
}

fn permissions(given: &Value) -> Option<String> {
    bits(given).map(|bits| bits.to_string())
}

/// All that matters is whether a server is among them.
fn owners(given: &Value) -> Value {
    match given.as_object() {
        Some(owners) if !owners.is_empty() && !owners.contains_key("0") => json!({"1": "1"}),
        _ => json!({"0": "0"}),
    }
}

fn press(given: &Value) -> Value {
    json!({
        "custom_id": given["custom_id"], "component_type": given["component_type"],
        "values": given["values"],
    })
}

fn message(given: &Value, channel_id: &Value) -> Value {
    let mut message = json!(Message::default());
    message["id"] = given["id"].clone();
    message["channel_id"] = channel_id.clone();
    message["flags"] = json!(given["flags"].as_u64());
    message["pinned"] = json!(given["pinned"] == true);
    message
}

fn command(given: &Value) -> Value {
    let resolved = &given["resolved"];
    json!({
        "id": "1", "type": 1, "name": given["name"], "options": options(&given["options"]),
        "resolved": {
            "users": each(&resolved["users"], user),
            "members": each(&resolved["members"], member),
            "channels": each(&resolved["channels"], channel),
            "roles": each(&resolved["roles"], role),
            "attachments": each(&resolved["attachments"], attachment),
        },
    })
}

fn options(given: &Value) -> Vec<Value> {
    let mut plain = Vec::new();
    for option in items(given) {
        let focused = option["focused"] == true;
        let value = match &option["value"] {
            Value::Number(number) if focused => json!(number.to_string()),
            value => value.clone(),
        };
        plain.push(json!({
            "name": option["name"], "type": option["type"], "value": value, "focused": focused,
            "options": options(&option["options"]),
        }));
    }
    plain
}

fn channel(given: &Value) -> Value {
    json!({"id": given["id"], "type": given["type"]})
}

fn role(given: &Value) -> Value {
    json!({
        "id": given["id"], "mentionable": given["mentionable"] == true,
        "name": "", "color": 0, "colors": {"primary_color": 0}, "hoist": false, "managed": false,
        "permissions": "0", "position": 0,
    })
}

fn attachment(given: &Value) -> Value {
    let size = given["size"].as_u64().unwrap_or(0).min(u32::MAX.into());
    json!({"id": given["id"], "url": given["url"], "size": size, "filename": "", "proxy_url": ""})
}

fn each(by_id: &Value, plain: fn(&Value) -> Value) -> Map<String, Value> {
    let entries = by_id.as_object().into_iter().flatten();
    entries
        .map(|(id, given)| (id.clone(), plain(given)))
        .collect()
}
