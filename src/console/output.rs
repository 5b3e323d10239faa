//! Showing a reply in a terminal.

use super::text_board;
use std::io::IsTerminal;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::input;
use crate::play::ChannelId;

use crate::view::{Block, Choice, File, Language, Menu, Message, Span, Text, Tone, isolate, say};

pub struct Screen<W> {
    pub out: W,
    pub language: Language,
    /// How many messages it has shown.
    pub shown: usize,
    folder: PathBuf,
    pub boards: Boards,
}

/// How a board is shown, beside the path of its file.
#[derive(Clone, Copy, PartialEq)]
pub enum Boards {
    Not,
    AsText,
    AsPictures,
}

impl Boards {
    pub fn detect() -> Self {
        // Asking would hang in a terminal that never answers.
        let may_be_kitty = std::env::var("TERM")
            .is_ok_and(|name| name.contains("kitty") || name.contains("ghostty"));
        if !io::stdout().is_terminal() {
            Self::Not
        } else if viuer::is_iterm_supported()
            || (may_be_kitty && viuer::get_kitty_support() != viuer::KittySupport::None)
        {
            Self::AsPictures
        } else {
            Self::AsText
        }
    }
}

impl<W: Write> Screen<W> {
    pub fn new(out: W, folder: &Path, boards: Boards) -> Self {
        Self {
            out,
            language: Language::default(),
            shown: 0,
            folder: folder.to_owned(),
            boards,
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
            let (game, file) = (attachment.game.clone(), attachment.draw());
            self.save(&file)?;
            match (self.boards, game) {
                (Boards::AsPictures, _) => self.picture(&file)?,
                (Boards::AsText, Some(game)) => {
                    let columns = usize::from(viuer::terminal_size().0).clamp(60, 100);
                    writeln!(
                        self.out,
                        "{}{}",
                        text_board::draw(&game, columns),
                        self.language.catalog().console_key()
                    )?;
                }
                _ => {}
            }
        }
        for block in &message.blocks {
            let row: Vec<String> = match block {
                Block::Buttons(buttons) => buttons
                    .iter()
                    .map(|button| match button.tone {
                        Tone::Link => format!("[{}: {}]", button.label, button.id),
                        _ => format!("[{}]", button.label),
                    })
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
        writeln!(self.out, "{}", line.plain())
    }

    fn picture(&mut self, file: &File) -> io::Result<()> {
        let Some(picture) = crate::render::decode(&file.bytes) else {
            return Ok(());
        };
        self.out.flush()?;
        let config = viuer::Config {
            absolute_offset: false,
            width: Some(70),
            ..viuer::Config::default()
        };
        viuer::print(&picture, &config)
            .map(drop)
            .map_err(io::Error::other)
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
