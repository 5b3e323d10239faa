//! Whom somebody has blocked.

use super::catalog::{Language, say};
use super::control::{Press, pager};
use super::message::{Block, Message};
use super::naming::Naming;
use super::text::Text;
use crate::app::BlocklistSnapshot;

/// Each has a button.
const PAGE: usize = 10;

pub fn list(language: Language, seen: &BlocklistSnapshot, page: usize) -> Message {
    let (blocks, naming) = (&seen.list.blocks, Naming::new(language, &seen.names));
    let effect = Block::Note(say!(language, block_effect));
    if blocks.is_empty() {
        return Message::from(say!(language, block_none)).with([effect]);
    }
    let pages = blocks.len().div_ceil(PAGE);
    let page = page.clamp(1, pages);
    let shown = blocks.iter().skip((page - 1) * PAGE).take(PAGE);
    let names = language.and(shown.clone().map(|block| naming.bold(block.user)));
    let lift = shown.map(|block| {
        let label = say!(
            language,
            label_unblock,
            Text::name(&naming.name(block.user))
        );
        Press::Unblock(block.fingerprint)
            .anywhere()
            .quiet(label.plain())
    });
    Message::from(say!(language, block_list, names))
        .with([effect])
        .buttons(lift)
        .buttons(pager(language, [page, pages], |page| {
            Press::Blocks(page).anywhere()
        }))
}
