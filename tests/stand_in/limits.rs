//! Discord's documented limits, and this project's own rules for messages.

use std::collections::HashSet;

use serde_json::Value;

use super::{File, Message};

pub type Checked<T = ()> = Result<T, String>;

pub fn ensure(holds: bool, rule: &str) -> Checked {
    if holds { Ok(()) } else { Err(rule.to_owned()) }
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub fn text(value: &Value, field: &str, least: usize, most: usize) -> Checked<usize> {
    let length = value[field]
        .as_str()
        .unwrap_or_default()
        .encode_utf16()
        .count();
    ensure(
        (least..=most).contains(&length),
        &format!("{field} has {length} characters in {value}"),
    )
    .map(|()| length)
}

fn unique<'a>(mut values: impl Iterator<Item = &'a Value>, what: &str) -> Checked {
    let mut seen = HashSet::new();
    ensure(
        values.all(|value| seen.insert(value.to_string())),
        &format!("{what} repeat"),
    )
}

pub fn commands(list: &Value) -> Checked {
    let for_servers = |command: &Value| {
        command["type"] == 4 || command["integration_types"] == serde_json::json!([0])
    };
    ensure(
        items(list).iter().all(for_servers),
        "a command can be installed by users",
    )?;
    unique(
        items(list).iter().map(|command| &command["name"]),
        "commands",
    )?;
    items(list).iter().try_for_each(|each| {
        ensure(
            command(each)? <= 8000,
            "a command has over 8,000 characters",
        )
    })
}

fn command(value: &Value) -> Checked<usize> {
    let options = items(&value["options"]);
    let name = value["name"].as_str().unwrap_or_default();
    ensure(
        name.bytes()
            .all(|byte| byte.is_ascii_lowercase() || b"-_".contains(&byte)),
        "a name is not lowercase",
    )?;
    ensure(
        options.len() <= 25 && items(&value["choices"]).len() <= 25,
        "over 25 options or choices",
    )?;
    ensure(
        options.is_sorted_by_key(|option| option["required"] != true),
        "a required option follows an optional one",
    )?;
    ensure(
        value["autocomplete"] != true || items(&value["choices"]).is_empty(),
        "autocomplete with choices",
    )?;
    unique(options.iter().map(|option| &option["name"]), "options")?;
    let choice =
        |choice: &Value| Ok(longest(choice, "name", 100)? + text(choice, "value", 1, 100)?);
    Ok(longest(value, "name", 32)?
        + longest(value, "description", 100)?
        + items(&value["choices"])
            .iter()
            .map(choice)
            .sum::<Checked<usize>>()?
        + options.iter().map(command).sum::<Checked<usize>>()?)
}

/// Of a field and its translations, which count by the longest.
fn longest(value: &Value, field: &str, most: usize) -> Checked<usize> {
    const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko";
    let translations = &value[format!("{field}_localizations")];
    let mut longest = text(value, field, 1, most)?;
    for locale in translations
        .as_object()
        .into_iter()
        .flat_map(|all| all.keys())
    {
        ensure(
            LOCALES.split(' ').any(|known| known == locale),
            "no such locale",
        )?;
        longest = longest.max(text(translations, locale, 1, most)?);
    }
    Ok(longest)
}

pub fn choices(list: &Value, label: &str) -> Checked<Vec<String>> {
    ensure(items(list).len() <= 25, "over 25 choices")?;
    unique(items(list).iter().map(|choice| &choice["value"]), "values")?;
    let value = |choice: &Value| {
        text(choice, label, 1, 100)
            .and(text(choice, "value", 1, 100))
            .map(|_| choice["value"].as_str().unwrap().to_owned())
    };
    items(list).iter().map(value).collect()
}

pub fn message(body: &Value, uploads: &[(String, Vec<u8>)]) -> Checked<Message> {
    text(body, "content", 1, 2000)?;
    let content = body["content"].as_str().unwrap();
    let mentions = &body["allowed_mentions"];
    ensure(
        mentions.is_object() && items(&mentions["parse"]).is_empty(),
        "mentions are not limited",
    )?;
    ensure(items(&mentions["users"]).len() <= 100, "over 100 mentions")?;
    let notified = |kind: &str, sign: &str| -> Vec<u64> {
        let allowed = items(&mentions[kind])
            .iter()
            .map(|id| id.as_str().unwrap().parse().unwrap());
        allowed
            .filter(|id| {
                content.contains(&format!("<{sign}{id}>"))
                    && body["flags"].as_u64().unwrap_or(0) & 4096 == 0
            })
            .collect()
    };
    let rows = items(&body["components"]);
    ensure(rows.len() <= 5, "over 5 rows")?;
    let mut components = Vec::new();
    for row in rows.iter().map(|row| items(&row["components"])) {
        ensure((1..=5).contains(&row.len()), "a row has none or over 5")?;
        for component in row {
            let is_link = component["type"] == 2 && component["style"] == 5;
            let [own, other] = if is_link {
                ["url", "custom_id"]
            } else {
                ["custom_id", "url"]
            };
            text(component, own, 1, if is_link { 512 } else { 100 })?;
            ensure(
                component[other].is_null(),
                "a button has both an id and a link",
            )?;
            match component["type"].as_u64() {
                Some(2) => drop(text(component, "label", 1, 80)?),
                _ => ensure(
                    row.len() == 1 && !choices(&component["options"], "label")?.is_empty(),
                    "a bad menu",
                )?,
            }
            components.push(component.clone());
        }
    }
    unique(
        components
            .iter()
            .filter_map(|component| component.get("custom_id")),
        "custom ids",
    )?;

    let described = items(&body["attachments"]);
    ensure(
        described.len() == uploads.len() && uploads.len() <= 10,
        "attachments and files differ",
    )?;
    let mut files = Vec::new();
    for ((name, bytes), description) in uploads.iter().zip(described) {
        ensure(bytes.len() <= 10 << 20, "a file is over 10 MiB")?;
        let picture = bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"GIF89a");
        ensure(
            picture != (name.ends_with(".json") || name.ends_with(".html"))
                && bytes.starts_with(b"<!doctype html>") == name.ends_with(".html"),
            "a file is not what its name says",
        )?;
        text(description, "description", usize::from(picture), 1024)?;
        let text = if picture {
            String::new()
        } else {
            String::from_utf8(bytes.clone()).unwrap()
        };
        files.push(File {
            name: name.clone(),
            size: bytes.len(),
            text,
        });
    }
    Ok(Message {
        private: body["flags"].as_u64().unwrap_or(0) & 64 != 0,
        text: content.to_owned(),
        mentions: items(&mentions["users"])
            .iter()
            .map(|id| id.as_str().unwrap().parse().unwrap())
            .collect(),
        notifies: notified("users", "@"),
        notifies_roles: notified("roles", "@&"),
        files,
        components,
        ..Message::default()
    })
}
