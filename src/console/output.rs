//! Showing a reply in a terminal.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::{SignedDuration, Timestamp};

use super::input;
use crate::commands::{Choice, File, Reply, Row, wording};
use crate::play::{ChannelId, Person};

pub struct Screen<W> {
    pub out: W,
    folder: PathBuf,
    graphics: Option<Graphics>,
}

/// The ways in which terminals take pictures.
#[derive(Clone, Copy)]
pub enum Graphics {
    Kitty,
    Iterm,
}

impl Graphics {
    fn detect() -> Option<Self> {
        let says = |names: &[&str]| {
            let mut values = ["TERM", "TERM_PROGRAM", "LC_TERMINAL"]
                .into_iter()
                .flat_map(std::env::var);
            values.any(|value| names.iter().any(|name| value.to_lowercase().contains(name)))
        };
        match () {
            () if says(&["tmux", "screen"]) => None,
            () if says(&["kitty", "ghostty"]) => Some(Self::Kitty),
            () => says(&["iterm", "wezterm", "mintty"]).then_some(Self::Iterm),
        }
    }

    pub fn encode(self, png: &[u8]) -> String {
        let data = BASE64_STANDARD.encode(png);
        match self {
            Self::Iterm => format!(
                "\x1b]1337;File=inline=1;width=70;size={}:{data}\x07",
                png.len()
            ),
            Self::Kitty => (0..data.len())
                .step_by(4096)
                .map(|start| {
                    let (end, keys) = (
                        data.len().min(start + 4096),
                        if start == 0 {
                            "a=T,f=100,q=2,c=70,"
                        } else {
                            ""
                        },
                    );
                    format!(
                        "\x1b_G{keys}m={};{}\x1b\\",
                        u8::from(end < data.len()),
                        &data[start..end]
                    )
                })
                .collect(),
        }
    }
}

impl<W: Write> Screen<W> {
    pub fn new(out: W, folder: &Path, terminal: bool) -> Self {
        Self {
            out,
            folder: folder.to_owned(),
            graphics: Graphics::detect().filter(|_| terminal),
        }
    }

    /// `heading` says where the message goes, unless that is simply here.
    pub fn show(
        &mut self,
        heading: Option<String>,
        reply: &mut Reply,
        now: Timestamp,
    ) -> io::Result<()> {
        if let Some(heading) = heading {
            writeln!(self.out, "({})", heading.replace(char::is_control, " "))?;
        }
        writeln!(
            self.out,
            "{}",
            unmark(&reply.text, &reply.pings, now).trim_end()
        )?;
        for file in reply.attachments.drain(..).map(File::from) {
            let path = self.folder.join(&file.name);
            match std::fs::create_dir_all(&self.folder)
                .and_then(|()| std::fs::write(&path, &file.bytes))
            {
                Ok(()) => writeln!(self.out, "File: {}", path.display())?,
                Err(error) => writeln!(self.out, "Cannot write {}: {error}", path.display())?,
            }
            if let Some(graphics) = self.graphics.filter(|_| file.name.ends_with(".png")) {
                writeln!(self.out, "{}", graphics.encode(&file.bytes))?;
            }
        }
        for row in &reply.rows {
            let line: Vec<String> = match row {
                Row::Buttons(buttons) => buttons
                    .iter()
                    .map(|button| format!("[{}]", button.label))
                    .collect(),
                Row::Menu { choices, .. } => {
                    let entry = |(place, choice): (usize, &Choice)| match menu_key(place, choice) {
                        key if key == choice.value => format!("({})", choice.label),
                        key => format!("({key}: {})", choice.label),
                    };
                    choices.iter().enumerate().map(entry).collect()
                }
            };
            writeln!(self.out, "{}", line.join(" "))?;
        }
        writeln!(self.out)
    }
}

/// What to type for a menu's entry: the value that its label starts with, or else a letter.
pub fn menu_key(place: usize, choice: &Choice) -> String {
    if choice.label.starts_with(&choice.value) {
        choice.value.clone()
    } else {
        ('a'..).nth(place).into_iter().collect()
    }
}

/// Discord's markup as plain text.
fn unmark(mut text: &str, pings: &[Person], now: Timestamp) -> String {
    let mut plain = String::new();
    while let Some(letter) = text.chars().next() {
        text = &text[letter.len_utf8()..];
        match (letter, text.chars().next()) {
            ('\\', Some(escaped)) => {
                plain.push(escaped);
                text = &text[escaped.len_utf8()..];
            }
            ('<', _) if let Some((tag, rest)) = text.split_once('>') => {
                plain += &untag(tag, pings, now).unwrap_or_else(|| tag.to_owned());
                text = rest;
            }
            ('-', Some('#')) => text = text[1..].trim_start(),
            ('*' | '`' | '\u{200b}', _) => {}
            _ => plain.push(letter),
        }
    }
    plain
}

/// A mention, a channel or a time.
fn untag(tag: &str, pings: &[Person], now: Timestamp) -> Option<String> {
    if let Some(channel) = tag.strip_prefix('#') {
        return Some(format!(
            "#{}",
            input::channel_name(ChannelId(channel.parse().ok()?))
        ));
    }
    if let Some(time) = tag.strip_prefix("t:") {
        let ahead = time.strip_suffix(":R")?.parse::<i64>().ok()? - now.as_second();
        let span = wording::span(SignedDuration::from_secs(ahead));
        return Some(if ahead < 0 {
            format!("{span} ago")
        } else {
            format!("in {span}")
        });
    }
    let pinged = pings
        .iter()
        .find(|person| tag == format!("@{}", person.id))?;
    Some(format!("@{}", pinged.name.replace(char::is_control, " ")))
}
