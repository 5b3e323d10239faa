use std::sync::Arc;

use bytes::Bytes;

use super::control::{Button, Menu};
use super::text::{Span, Text, clip};
use super::{Language, say};
use crate::play::{RoleId, UserId};
use crate::rules::Game;

/// Discord's limits, in UTF-16 units.
pub const MESSAGE_LIMIT: usize = 2000;
const ALT_LIMIT: usize = 1024;
/// Buttons in a row, and rows in a message.
pub const ROW: usize = 5;
pub const ROWS: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub blocks: Vec<Block>,
    /// Whether it makes no sound, even for those who follow every message.
    pub silent: bool,
}

#[derive(Clone, Debug, strum::EnumIs)]
pub enum Block {
    Line(Text),
    /// Of a list.
    Item(Text),
    /// In small print.
    Note(Text),
    File(Attachment),
    /// One row.
    Buttons(Vec<Button>),
    Menu(Menu),
}

impl Block {
    pub fn text(&self) -> Option<&Text> {
        match self {
            Self::Line(text) | Self::Item(text) | Self::Note(text) => Some(text),
            _ => None,
        }
    }

    pub fn is_control(&self) -> bool {
        matches!(self, Self::Buttons(_) | Self::Menu(_))
    }

    /// The most room that it can take of a message's text.
    pub fn length(&self) -> usize {
        self.text().map_or(0, |text| text.length() + 4)
    }
}

impl From<Text> for Message {
    fn from(text: Text) -> Self {
        Self::of([Block::Line(text)])
    }
}

impl Message {
    pub fn of(blocks: impl IntoIterator<Item = Block>) -> Self {
        Self {
            blocks: blocks.into_iter().collect(),
            silent: false,
        }
    }

    /// As many of `blocks` as fit, and how many did not.
    pub fn fitted(language: Language, mut blocks: Vec<Block>) -> Self {
        let all = blocks.len();
        let mut used = 0;
        blocks.retain(|block| {
            used += block.length();
            used < MESSAGE_LIMIT - 40
        });
        if blocks.len() < all {
            blocks.push(Block::Line(say!(language, and_more, all - blocks.len())));
        }
        Self::of(blocks)
    }

    /// One of the pages that `blocks` fill, with its number and how many there are.
    pub fn page(blocks: impl IntoIterator<Item = Block>, page: usize) -> (Self, [usize; 2]) {
        Self::page_of_groups(blocks.into_iter().map(|block| vec![block]), page)
    }

    /// Like that, with each group of blocks on one page.
    pub fn page_of_groups(
        groups: impl Iterator<Item = Vec<Block>>,
        page: usize,
    ) -> (Self, [usize; 2]) {
        // With room for a heading.
        const ROOM: usize = MESSAGE_LIMIT - 200;
        let mut pages = Vec::new();
        let mut last = Vec::new();
        let mut used = 0;
        for group in groups {
            let length: usize = group.iter().map(Block::length).sum();
            if used + length > ROOM && !last.is_empty() {
                pages.push(std::mem::take(&mut last));
                used = 0;
            }
            used += length;
            last.extend(group);
        }
        pages.push(last);
        let page = page.clamp(1, pages.len());
        let count = pages.len();
        (Self::of(pages.swap_remove(page - 1)), [page, count])
    }

    pub fn with(mut self, blocks: impl IntoIterator<Item = Block>) -> Self {
        self.blocks.extend(blocks);
        self
    }

    pub fn silent(mut self) -> Self {
        self.silent = true;
        self
    }

    /// Discord refuses one without choices, so that is left out.
    pub fn menus(self, menus: impl IntoIterator<Item = Menu>) -> Self {
        let menus = menus.into_iter().filter(|menu| !menu.choices.is_empty());
        self.with(menus.map(Block::Menu))
    }

    pub fn attach(self, files: impl IntoIterator<Item = Attachment>) -> Self {
        self.with(files.into_iter().map(Block::File))
    }

    /// Begins a new row.
    pub fn buttons(self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        self.with(buttons.chunks(ROW).map(|row| Block::Buttons(row.to_vec())))
    }

    /// In a row of its own, or else at the end of the last, if there is room.
    pub fn last_button(mut self, button: Button) -> Self {
        if self.rows() < ROWS {
            return self.buttons([button]);
        }
        if let Some(Block::Buttons(row)) = self.blocks.last_mut()
            && row.len() < ROW
        {
            row.push(button);
        }
        self
    }

    pub fn length(&self) -> usize {
        self.blocks.iter().map(Block::length).sum()
    }

    pub fn rows(&self) -> usize {
        self.blocks
            .iter()
            .filter(|block| block.is_control())
            .count()
    }

    /// The only people whom it may notify, once each.
    pub fn mentions(&self) -> Vec<UserId> {
        let mut users: Vec<UserId> = self
            .blocks
            .iter()
            .filter_map(Block::text)
            .flat_map(Text::mentions)
            .collect();
        users.sort();
        users.dedup();
        users
    }

    pub fn roles(&self) -> impl Iterator<Item = RoleId> {
        let spans = self
            .blocks
            .iter()
            .filter_map(Block::text)
            .flat_map(|text| &text.0);
        spans.filter_map(|span| match span {
            Span::Role(role) => Some(*role),
            _ => None,
        })
    }

    /// As it is posted for all to see, where its buttons would not belong.
    pub fn shared(mut self, language: Language, by: &str) -> Self {
        self.blocks.retain(|block| !block.is_control());
        self.blocks
            .insert(0, Block::Note(say!(language, shared_by, Text::name(by))));
        self
    }

    /// For when a server's filter blocks somebody's words. Each quote becomes a number.
    pub fn without_quotes(&self, language: Language) -> Self {
        let mut message = self.clone();
        let mut quotes = Vec::new();
        for block in &mut message.blocks {
            if let Block::Line(text) | Block::Item(text) | Block::Note(text) = block {
                text.number_quotes(&mut quotes);
            }
        }
        let note = Block::Note(say!(language, names_left_out));
        let length = message.length() + note.length();
        message.with((length <= MESSAGE_LIMIT).then_some(note))
    }

    /// For when its files do not get through: what they show is told in words, as far as there is room.
    pub fn in_place_of_files<'a>(
        mut self,
        language: Language,
        alts: impl Iterator<Item = &'a str>,
    ) -> Self {
        let note = Block::Note(say!(language, files_left_out));
        let used = self.length() + note.length();
        let mut words = Vec::from_iter(alts).join(" ");
        while !words.is_empty() && used + Block::Line(Text::quote(&words)).length() > MESSAGE_LIMIT
        {
            words.truncate(
                words
                    .trim_end_matches('.')
                    .rfind('.')
                    .map_or(0, |end| end + 1),
            );
        }
        self.blocks
            .extend((!words.is_empty()).then(|| Block::Line(Text::quote(&words))));
        self.with((used <= MESSAGE_LIMIT).then_some(note))
    }

    pub fn without_files(mut self, language: Language) -> Self {
        let files = self.take_attachments();
        self.in_place_of_files(
            language,
            files.iter().filter_map(|file| file.alt.as_deref()),
        )
    }

    pub fn take_attachments(&mut self) -> Vec<Attachment> {
        let mut attachments = Vec::new();
        for block in std::mem::take(&mut self.blocks) {
            match block {
                Block::File(attachment) => attachments.push(attachment),
                other => self.blocks.push(other),
            }
        }
        attachments
    }
}

/// A file that is not drawn yet.
#[derive(Clone)]
pub struct Attachment {
    pub name: String,
    pub alt: Option<String>,
    /// What it shows, if it is a board.
    pub game: Option<Game>,
    make: Arc<dyn Fn() -> Vec<u8> + Send + Sync>,
}

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub alt: Option<String>,
    pub bytes: Bytes,
}

impl Attachment {
    pub fn new(
        name: &str,
        alt: Option<Text>,
        make: impl Fn() -> Vec<u8> + Send + Sync + 'static,
    ) -> Self {
        let alt = alt.map(|alt| clip(&alt.plain(), ALT_LIMIT));
        Self {
            name: name.to_owned(),
            alt,
            game: None,
            make: Arc::new(make),
        }
    }

    /// With its slow part done.
    pub fn drawn(self) -> Self {
        let bytes = (self.make)();
        Self {
            make: Arc::new(move || bytes.clone()),
            ..self
        }
    }

    /// The slow part of a message.
    pub fn draw(self) -> File {
        File {
            name: self.name,
            alt: self.alt,
            bytes: (self.make)().into(),
        }
    }
}

impl std::fmt::Debug for Attachment {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.name)
    }
}
