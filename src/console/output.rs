//! Showing a reply in a terminal.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::Timestamp;

use super::input;
use crate::play::ChannelId;

use crate::view::{Block, Choice, File, Language, Menu, Message, Span, Text, isolate, say};

pub struct Screen<W> {
    pub out: W,
    pub language: Language,
    /// How many messages it has shown.
    pub shown: usize,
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
        if says(&["tmux", "screen"]) {
            None
        } else if says(&["kitty", "ghostty"]) {
            Some(Self::Kitty)
        } else {
            says(&["iterm", "wezterm", "mintty"]).then_some(Self::Iterm)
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
            language: Language::default(),
            shown: 0,
            folder: folder.to_owned(),
            graphics: Graphics::detect().filter(|_| terminal),
        }
    }

    /// `heading` says where the message goes, unless that is simply here.
    pub fn show(
        &mut self,
        heading: Option<Text>,
        mut message: Message,
        now: Timestamp,
    ) -> io::Result<()> {
        self.shown += 1;
        if let Some(heading) = heading {
            writeln!(self.out, "({})", heading.plain())?;
        }
        for block in &message.blocks {
            match block {
                Block::Line(text) | Block::Note(text) => writeln!(
                    self.out,
                    "{}",
                    render(self.language, text, !message.silent, now)
                )?,
                Block::Item(text) => writeln!(
                    self.out,
                    "- {}",
                    render(self.language, text, !message.silent, now)
                )?,
                _ => {}
            }
        }
        for attachment in message.take_attachments() {
            self.save(&attachment.draw())?;
        }
        for block in &message.blocks {
            let row: Vec<String> = match block {
                Block::Buttons(buttons) => buttons
                    .iter()
                    .map(|button| format!("[{}]", button.label))
                    .collect(),
                Block::Menu(menu) => {
                    writeln!(self.out, "{}:", menu.prompt)?;
                    entries(menu)
                }
                _ => continue,
            };
            writeln!(self.out, "{}", row.join(" "))?;
        }
        writeln!(self.out)
    }

    fn save(&mut self, file: &File) -> io::Result<()> {
        let path = self.folder.join(&file.name);
        let shown = Text::words(path.display());
        let line = match std::fs::create_dir_all(&self.folder)
            .and_then(|()| std::fs::write(&path, &file.bytes))
        {
            Ok(()) => say!(self.language, console_file, shown),
            Err(error) => say!(self.language, console_unwritable, shown, Text::words(error)),
        };
        writeln!(self.out, "{}", line.plain())?;
        match self.graphics {
            Some(graphics) if file.name.ends_with(".png") => {
                writeln!(self.out, "{}", graphics.encode(&file.bytes))
            }
            _ => Ok(()),
        }
    }
}

fn entries(menu: &Menu) -> Vec<String> {
    let entry = |(place, choice): (usize, &Choice)| match menu_key(place, choice) {
        key if key == choice.value => format!("({})", choice.label),
        key => format!("({key}: {})", choice.label),
    };
    menu.choices.iter().enumerate().map(entry).collect()
}

/// What to type for a menu's entry: the value that its label starts with, or else a letter.
pub fn menu_key(place: usize, choice: &Choice) -> String {
    if choice.label.starts_with(&choice.value) {
        choice.value.clone()
    } else {
        ('a'..).nth(place).into_iter().collect()
    }
}

fn render(language: Language, text: &Text, pings: bool, now: Timestamp) -> String {
    let of_span = |span: &Span| match span {
        Span::Words(words) | Span::Code(words) => words.clone(),
        Span::Link(url) => url.clone(),
        Span::Command { path, .. } => format!("/{path}"),
        Span::Bold(inner) => render(language, inner, pings, now),
        Span::Mention { name, .. } if pings => isolate(name, &format!("@{name}")),
        Span::Mention { name: words, .. } | Span::Quote(words) => isolate(words, words),
        Span::Channel(channel) | Span::Thread(_, channel) => {
            format!("#{}", input::channel_name(*channel))
        }
        Span::Role(role) => format!("@{}", input::channel_name(ChannelId(role.0))),
        Span::Time(time) => {
            let ahead = time.as_second() - now.as_second();
            let span = language.rough_span(jiff::SignedDuration::from_secs(ahead), 2);
            if ahead < 0 {
                say!(language, console_past, span)
            } else {
                say!(language, console_future, span)
            }
            .plain()
        }
    };
    text.0.iter().map(of_span).collect()
}
