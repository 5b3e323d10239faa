//! Reading the few fields that matter out of Discord's objects, whatever is in the others.

use serde_json::Value;

use crate::play::{ChannelId, MessageId, RoleId};

pub fn id(value: &Value) -> Option<u64> {
    let id = value
        .as_str()
        .map_or(value.as_u64(), |digits| digits.parse().ok());
    id.filter(|&id| id > 0)
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// The low 64 bits of permissions, which Discord lets grow without limit.
pub fn bits(value: &Value) -> Option<u64> {
    if let Some(bits) = value.as_u64() {
        return Some(bits);
    }
    let mut bits = 0u64;
    for digit in value.as_str()?.chars() {
        bits = bits
            .wrapping_mul(10)
            .wrapping_add(digit.to_digit(10)?.into());
    }
    Some(bits)
}

pub fn roles(member: &Value) -> Option<Vec<RoleId>> {
    member["roles"]
        .as_array()?
        .iter()
        .map(|role| id(role).map(RoleId))
        .collect()
}

pub fn channel_id(channel: &Value) -> Option<ChannelId> {
    id(&channel["id"]).map(ChannelId)
}

pub fn message_id(message: &Value) -> Option<MessageId> {
    id(&message["id"]).map(MessageId)
}
