//! Working out a member's permissions, where no interaction brings them.

use serde_json::Value;
use serenity::all::Permissions;

fn bits(value: &Value) -> Permissions {
    Permissions::from_bits_truncate(
        value
            .as_str()
            .and_then(|bits| bits.parse().ok())
            .unwrap_or(0),
    )
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Each is an object as Discord gives it.
pub fn in_channel(server: &Value, member: &Value, channel: &Value) -> Permissions {
    let (everyone, own) = ([&server["id"]], [&member["user"]["id"]]);
    let roles: Vec<&Value> = items(&member["roles"]).collect();
    let held = items(&server["roles"])
        .filter(|role| everyone.contains(&&role["id"]) || roles.contains(&&role["id"]));
    let mut granted: Permissions = held.map(|role| bits(&role["permissions"])).collect();
    if granted.administrator() {
        return Permissions::all();
    }
    // Each of these overrules those before it, and within one, allowing wins.
    for ids in [&everyone[..], &roles, &own] {
        let overwrites = || {
            items(&channel["permission_overwrites"])
                .filter(|overwrite| ids.contains(&&overwrite["id"]))
        };
        granted -= overwrites()
            .map(|overwrite| bits(&overwrite["deny"]))
            .collect();
        granted |= overwrites()
            .map(|overwrite| bits(&overwrite["allow"]))
            .collect();
    }
    granted
}
