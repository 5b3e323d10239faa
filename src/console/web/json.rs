//! The transcript as the page reads it. `page/session.js` has its types.

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::console::session::{DIRECT, FIRST_CHANNEL, MANAGER};
use crate::console::transcript::{Entry, Transcript};
use crate::console::{input, output};
use crate::play::Person;
use crate::render;
use crate::view::turn::DETAIL;
use crate::view::{Attachment, Block, Language, Message, Span, Text, say};

pub fn transcript(transcript: &Transcript, language: Language, now: Timestamp) -> Value {
    let catalog = language.catalog();
    let mut people = transcript.people.clone();
    if people.is_empty() {
        people.push(input::person(&catalog.console_guest()));
    }
    let manager = input::person(MANAGER);
    people.retain(|person| person.id != manager.id);
    people.push(manager);
    let mut channels = vec![input::channel(FIRST_CHANNEL)];
    for entry in &transcript.entries {
        if entry.place.server.is_some() && !channels.contains(&entry.place.channel) {
            channels.push(entry.place.channel);
        }
    }
    let channels = channels.iter().map(|&channel| json!({"name": input::channel_name(channel), "title": transcript.title(channel)}));
    let direct = json!({"name": DIRECT, "title": catalog.console_directs()});
    let writer = Writer {
        transcript,
        language,
        now,
    };
    json!({
        "version": transcript.version,
        "language": language.tag(),
        "inks": Value::from_iter(render::inks()),
        "words": {
            "speaker": catalog.console_speaker(),
            "add": catalog.console_add_person(),
            "field": catalog.console_field(),
            "send": catalog.console_send(),
            "edited": catalog.console_edited(),
            "lost": catalog.console_lost(),
        },
        "people": Value::from_iter(people.iter().map(person)),
        "channels": Value::from_iter(channels.chain([direct])),
        "messages": Value::from_iter(transcript.entries.iter().map(|entry| writer.entry(entry))),
    })
}

/// An id is too large for a script's numbers.
pub fn person(person: &Person) -> Value {
    json!({"id": person.id.to_string(), "name": person.name})
}

pub fn picture_type(name: &str) -> Option<&'static str> {
    match name.rsplit_once('.')?.1 {
        "png" => Some("image/png"),
        "gif" => Some("image/gif"),
        _ => None,
    }
}

struct Writer<'a> {
    transcript: &'a Transcript,
    language: Language,
    now: Timestamp,
}

impl Writer<'_> {
    fn entry(&self, entry: &Entry) -> Value {
        let Entry {
            id,
            place,
            reader,
            message,
            ..
        } = entry;
        let (channel, reader_id) = match place.server {
            Some(_) => (
                input::channel_name(place.channel),
                reader.as_ref().map(|reader| reader.id.to_string()),
            ),
            None => (DIRECT.to_owned(), Some(place.channel.to_string())),
        };
        let private = reader.as_ref().filter(|_| place.server.is_some());
        // As on Discord: the text, then the files, then the controls.
        let mut blocks = Vec::from_iter(&message.blocks);
        blocks.sort_by_key(|block| (block.text().is_none(), !block.is_file()));
        json!({
            "id": id.to_string(),
            "channel": channel,
            "reader": reader_id,
            "heading": private.map(|reader| say!(self.language, console_only_for, Text::quote(&reader.name)).plain()),
            "isEdited": entry.is_edited,
            "blocks": Value::from_iter(blocks.into_iter().map(|block| self.block(entry, block))),
        })
    }

    fn block(&self, entry: &Entry, block: &Block) -> Value {
        match block {
            Block::Line(text) => json!({"kind": "line", "spans": self.spans(text)}),
            Block::Item(text) => json!({"kind": "item", "spans": self.spans(text)}),
            Block::Note(text) => json!({"kind": "note", "spans": self.spans(text)}),
            Block::File(file) => json!({
                "kind": picture_type(&file.name).map_or("file", |_| "picture"),
                "name": file.name,
                "alt": file.alt,
                "address": format!("file/{}/{}/{}", entry.id, entry.attached, file.name),
                "spots": spots(file, &entry.message),
            }),
            Block::Buttons(buttons) => {
                let buttons = buttons.iter().map(|button| {
                    json!({"id": button.id, "label": button.label, "tone": format!("{:?}", button.tone).to_lowercase()})
                });
                json!({"kind": "buttons", "buttons": Value::from_iter(buttons)})
            }
            Block::Menu(menu) => {
                let choices = menu
                    .choices
                    .iter()
                    .map(|choice| json!({"label": choice.label, "value": choice.value}));
                json!({"kind": "menu", "id": menu.id, "prompt": menu.prompt, "choices": Value::from_iter(choices)})
            }
        }
    }

    fn spans(&self, text: &Text) -> Value {
        let span = |span: &Span| {
            let words = output::words(self.language, span, true, self.now);
            let kind = match span {
                Span::Channel(channel) | Span::Thread(_, channel) => {
                    return json!({"kind": "channel", "text": self.transcript.title(*channel), "name": input::channel_name(*channel)});
                }
                Span::Words(_) | Span::Quote(_) | Span::Time(_) => "words",
                Span::Bold(_) => "bold",
                Span::Code(_) => "code",
                Span::Mention { .. } | Span::Role(_) => "mention",
                Span::Command { .. } => "command",
                Span::Link(_) => "link",
            };
            json!({"kind": kind, "text": words})
        };
        Value::from_iter(text.0.iter().map(span))
    }
}

/// The posts of a board that have a button or a menu's entry, each with its place in widths of the picture.
fn spots(file: &Attachment, message: &Message) -> Vec<Value> {
    let mut controls = Vec::new();
    for block in &message.blocks {
        match block {
            Block::Buttons(row) => {
                controls.extend(row.iter().map(|button| (&button.label, &button.id, None)))
            }
            Block::Menu(menu) => controls.extend(
                menu.choices
                    .iter()
                    .map(|choice| (&choice.label, &menu.id, Some(&choice.value))),
            ),
            _ => {}
        }
    }
    let Some(game) = file.game.as_ref().filter(|_| !controls.is_empty()) else {
        return Vec::new();
    };
    let posts = game.map().posts().iter().zip(render::places(game.map()));
    let spots = posts.filter_map(|(post, at)| {
        let number = post.to_string();
        let (label, id, chosen) = controls
            .iter()
            .find(|(label, ..)| label.split(DETAIL).next() == Some(&number))?;
        Some(json!({"x": at.x, "y": at.y, "label": label, "id": id, "chosen": chosen}))
    });
    spots.collect()
}
