//! Showing a message in a terminal.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use textwrap::core::Word;
use textwrap::wrap_algorithms::wrap_first_fit;

use super::{input, text_board};
use crate::play::ChannelId;
use crate::rules::Game;
use crate::view::{
    Block, Button, Choice, File, Language, Menu, Message, Span, Text, Tone, isolate, say,
};

pub struct Screen<W> {
    pub out: W,
    pub language: Language,
    /// How many messages it has shown.
    pub shown: usize,
    pub boards: Boards,
    /// In columns and rows.
    pub size: fn() -> (u16, u16),
    /// While the page is used.
    pub is_muted: bool,
    folder: PathBuf,
}

/// How a board is shown, beside its file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Boards {
    /// In a pipe, where no line is wrapped either.
    Not,
    AsText,
    AsPictures,
}

impl Boards {
    pub fn detect() -> Self {
        let name = std::env::var("TERM").unwrap_or_default();
        // These pass on the variables of the terminal around them, but no picture.
        let is_multiplexed = ["TMUX", "STY", "ZELLIJ"]
            .iter()
            .any(|variable| std::env::var_os(variable).is_some())
            || name.starts_with("tmux")
            || name.starts_with("screen");
        // Asking would hang in a terminal that never answers.
        let is_kitty = || {
            (name.contains("kitty") || name.contains("ghostty"))
                && viuer::get_kitty_support() != viuer::KittySupport::None
        };
        if !io::stdout().is_terminal() {
            Self::Not
        } else if !is_multiplexed && (viuer::is_iterm_supported() || is_kitty()) {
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
            boards,
            size: viuer::terminal_size,
            is_muted: false,
            folder: folder.to_owned(),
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
        if self.is_muted {
            return Ok(());
        }
        let words = |text: &Text| render(self.language, text, !message.silent, now);
        let lines = message.blocks.iter().filter_map(|block| match block {
            Block::Item(text) => Some(format!("- {}", words(text))),
            _ => block.text().map(words),
        });
        let heading = heading.map(|heading| format!("({})", heading.plain()));
        let text = String::from_iter(
            heading
                .into_iter()
                .chain(lines)
                .map(|line| self.wrap(&line)),
        );
        let controls = self.controls(&message);
        self.out.write_all(text.as_bytes())?;

        // An empty line and the prompt follow.
        let used = text.lines().count() + controls.lines().count() + 2;
        let rows = usize::from((self.size)().1).saturating_sub(used);
        for attachment in message.take_attachments() {
            let game = attachment.game.clone();
            let file = attachment.draw();
            let saved = self.wrap(&self.save(&file).plain());
            match (self.boards, game) {
                (Boards::AsText, Some(game)) => self.board(&game, rows, &saved)?,
                (Boards::AsPictures, _) => self.picture(&file, rows, &saved)?,
                _ => self.out.write_all(saved.as_bytes())?,
            }
        }
        self.out.write_all(format!("{controls}\n").as_bytes())
    }

    fn columns(&self) -> usize {
        usize::from((self.size)().0).max(1)
    }

    fn wrap(&self, line: &str) -> String {
        match self.boards {
            Boards::Not => format!("{line}\n"),
            _ => textwrap::fill(line, self.columns()) + "\n",
        }
    }

    /// A pipe gets a line for each row. A terminal's lines are filled, and break between buttons.
    fn controls(&self, message: &Message) -> String {
        let mut rows = Vec::new();
        let mut letters = 0;
        for block in &message.blocks {
            match block {
                Block::Buttons(buttons) => rows.push(Vec::from_iter(buttons.iter().map(button))),
                Block::Menu(menu) => rows.extend([
                    vec![format!("{}:", menu.prompt)],
                    entries(menu, &mut letters),
                ]),
                _ => {}
            }
        }
        if self.boards != Boards::Not {
            let spaced = Vec::from_iter(rows.iter().flatten().map(|control| format!("{control} ")));
            let words = Vec::from_iter(spaced.iter().map(|control| Word::from(control)));
            let lines = wrap_first_fit(&words, &[self.columns() as f64])
                .into_iter()
                .filter(|line| !line.is_empty());
            rows = Vec::from_iter(
                lines.map(|line| Vec::from_iter(line.iter().map(|word| word.word.to_owned()))),
            );
        }
        rows.iter().map(|row| row.join(" ") + "\n").collect()
    }

    /// Says where.
    fn save(&self, file: &File) -> Text {
        let path = self.folder.join(&file.name);
        let shown = Text::words(path.display());
        match std::fs::create_dir_all(&self.folder)
            .and_then(|()| std::fs::write(&path, &file.bytes))
        {
            Ok(()) => say!(self.language, console_file, shown),
            Err(error) => say!(self.language, console_unwritable, shown, Text::words(error)),
        }
    }

    fn board(&mut self, game: &Game, rows: usize, saved: &str) -> io::Result<()> {
        let key = self.wrap(&self.language.catalog().console_key());
        let rows = rows.saturating_sub(key.lines().count());
        let text = match text_board::draw(game, self.columns(), rows) {
            Some(board) if board.lines().count() + saved.lines().count() > rows => board + &key,
            Some(board) => board + &key + saved,
            None => self.wrap(&self.language.catalog().console_narrow()) + saved,
        };
        self.out.write_all(text.as_bytes())
    }

    fn picture(&mut self, file: &File, rows: usize, saved: &str) -> io::Result<()> {
        self.out.write_all(saved.as_bytes())?;
        let Some(picture) = crate::render::decode(&file.bytes) else {
            return Ok(());
        };
        self.out.flush()?;
        // A letter is about twice as tall as it is wide.
        let fitting = 2 * rows.saturating_sub(saved.lines().count()) as u32 * picture.width()
            / picture.height();
        let config = viuer::Config {
            absolute_offset: false,
            width: Some(fitting.clamp(30, 70).min(self.columns() as u32)),
            ..viuer::Config::default()
        };
        viuer::print(&picture, &config)
            .map(drop)
            .map_err(io::Error::other)
    }
}

fn button(button: &Button) -> String {
    match button.tone {
        Tone::Link => format!("[{}: {}]", button.label, button.id),
        _ => format!("[{}]", button.label),
    }
}

fn entries(menu: &Menu, letters: &mut usize) -> Vec<String> {
    let entry = |choice: &Choice| match menu_key(choice, letters) {
        key if key == choice.value => format!("({})", choice.label),
        key => format!("({key}: {})", choice.label),
    };
    menu.choices.iter().map(entry).collect()
}

/// What to type for a menu's entry: the value that its label starts with, or else the next of its message's `letters`.
pub fn menu_key(choice: &Choice, letters: &mut usize) -> String {
    if choice.label.starts_with(&choice.value) {
        return choice.value.clone();
    }
    let place = std::mem::replace(letters, *letters + 1);
    char::from(b'a' + (place % 26) as u8)
        .to_string()
        .repeat(place / 26 + 1)
}

fn render(language: Language, text: &Text, pings: bool, now: Timestamp) -> String {
    text.0
        .iter()
        .map(|span| words(language, span, pings, now))
        .collect()
}

pub fn words(language: Language, span: &Span, pings: bool, now: Timestamp) -> String {
    match span {
        Span::Words(words) | Span::Code(words) | Span::Link(words) => words.clone(),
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
    }
}
