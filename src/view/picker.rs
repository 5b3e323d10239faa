//! Choosing a move without typing it.

use super::catalog::{Language, say};
use super::control::{Button, Choice, Menu, Press, pager};
use super::message::{Block, Message};
use super::text::Text;
use super::{plan, turn};
use crate::app::Anchor;
use crate::play::TableId;
use crate::play::table::Running;
use crate::rules::{Card, Move, Seat};

pub fn picker(
    language: Language,
    id: TableId,
    running: &Running,
    seat: Seat,
    card: Option<Card>,
    page: usize,
) -> Message {
    let choices = turn::choices(language, &running.game, card);
    let pages: Vec<&[Choice]> = choices.chunks(Choice::LIMIT).collect();
    let page = page.min(pages.len()).max(1);
    let mut prompt = prompt(language, running, seat, card, !choices.is_empty());
    if pages.len() > 1 {
        prompt = prompt.then(say!(language, page_of, page, pages.len()));
    }
    let hold = running
        .seats
        .chair(seat)
        .plan
        .as_ref()
        .and_then(|plan| plan.held);
    let lines = hold
        .map(|hold| plan::hold(language, hold))
        .into_iter()
        .chain([prompt]);
    let (message, position) = (
        Message::of(lines.map(Block::Line)),
        Anchor::Position(id, running.revision),
    );
    // A card takes three taps this way, with its confirmation.
    if card.is_some() && choices.len() <= turn::MOST_BUTTONS {
        let posts = turn::buttons(language, &running.game, card, |played| {
            Press::Play(played).on(position)
        });
        return message
            .buttons(posts)
            .buttons(other_moves(language, id, running, card));
    }
    let shown = pages.get(page - 1).copied().unwrap_or_default();
    let menu = Menu::several(language, shown, 1, |menu| {
        Press::ChoosePost { card, menu }.on(position)
    });
    let turn_to = |page: usize| {
        Press::Pick {
            card,
            page: Some(page),
        }
        .on(Anchor::Table(id))
    };
    message
        .menus(menu)
        .buttons(pager(language, [page, pages.len()], turn_to))
        .buttons(other_moves(language, id, running, card))
}

fn prompt(
    language: Language,
    running: &Running,
    seat: Seat,
    card: Option<Card>,
    possible: bool,
) -> Text {
    match (card, possible) {
        (None, true) if running.game.position().held(seat).is_empty() => say!(language, pick_land),
        (None, true) => say!(language, pick_place),
        (None, false) => say!(language, pick_no_place),
        (Some(Card::Boat), true) => say!(language, pick_boat),
        (Some(Card::Boat), false) => say!(language, pick_no_boat),
        (Some(Card::Match), true) => say!(language, pick_match),
        (Some(Card::Match), false) => say!(language, pick_no_match),
    }
}

fn other_moves(
    language: Language,
    id: TableId,
    running: &Running,
    shown: Option<Card>,
) -> Vec<Button> {
    let (catalog, legal) = (language.catalog(), running.game.legal_moves());
    let mut buttons = Vec::new();
    for (card, label) in [
        (None, catalog.label_place()),
        (Some(Card::Boat), catalog.label_boat()),
        (Some(Card::Match), catalog.label_match()),
    ] {
        if card != shown
            && legal
                .iter()
                .any(|legal| legal.card() == card && legal.post().is_some())
        {
            buttons.push(
                Press::Pick {
                    card,
                    page: Some(1),
                }
                .on(Anchor::Table(id))
                .quiet(label),
            );
        }
    }
    if running.can_swap() {
        buttons.push(
            Press::Swap
                .on(Anchor::Position(id, running.revision))
                .main(catalog.label_swap()),
        );
    }
    if legal.contains(&Move::Pass) {
        let position = Anchor::Position(id, running.revision);
        buttons.push(
            Press::Play(Move::Pass)
                .on(position)
                .main(catalog.label_pass()),
        );
        buttons.push(
            Press::KeepPassing
                .on(position)
                .main(catalog.label_keep_passing()),
        );
    }
    buttons
}
