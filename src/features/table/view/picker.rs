//! Choosing a move without typing it.

use crate::app::Anchor;
use crate::features::controls::{move_button, pager, post_menus};
use crate::features::press::Pressable;
use crate::features::table::intent::TableIntent;
use crate::play::TableId;
use crate::play::table::{Hold, Running};
use crate::rules::{Card, Move, Seat};
use crate::view::{Block, Button, Choice, Language, Message, ROW, ROWS, Text, say, turn};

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
        .map(|why| held_plan(language, why))
        .into_iter()
        .chain([prompt]);
    let message = Message::of(lines.map(Block::Line));
    let position = Anchor::Position(id, running.revision);
    // A card takes three taps this way, with its confirmation.
    let mut moves = running.game.legal_moves();
    moves.retain(|legal| legal.card() == card && legal.post().is_some());
    if card.is_some() && moves.len() <= (ROWS - 1) * ROW {
        let posts = moves.iter().zip(&choices).map(|(&played, choice)| {
            move_button(
                language,
                &running.game,
                played,
                choice.value.clone(),
                TableIntent::Play(played).on(position),
            )
        });
        return message
            .buttons(posts)
            .buttons(other_moves(language, id, running, card));
    }
    let shown = pages.get(page - 1).copied().unwrap_or_default();
    let menu = post_menus(
        language,
        shown,
        1,
        &TableIntent::Play(moves.first().copied().unwrap_or(Move::Pass)).on(position),
    );
    let turn_to = |page: usize| TableIntent::Pick { card, page }.on(Anchor::Table(id));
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
    let mut cards = vec![None, Some(Card::Boat), Some(Card::Match)];
    cards.retain(|&card| card != shown);
    [
        pickers(language, id, running, &cards),
        swap(language, id, running),
        passes(language, id, running),
    ]
    .concat()
}

/// A button for the picker of each of the `cards` that can be played.
pub fn pickers(
    language: Language,
    id: TableId,
    running: &Running,
    cards: &[Option<Card>],
) -> Vec<Button> {
    let legal = running.game.legal_moves();
    let is_possible = |card: &&Option<Card>| {
        legal
            .iter()
            .any(|legal| legal.card() == **card && legal.post().is_some())
    };
    let button = |&card: &Option<Card>| {
        let label = match card {
            None => language.catalog().label_place(),
            Some(Card::Boat) => language.catalog().label_boat(),
            Some(Card::Match) => language.catalog().label_match(),
        };
        TableIntent::Pick { card, page: 1 }
            .on(Anchor::Table(id))
            .quiet(label)
    };
    cards.iter().filter(is_possible).map(button).collect()
}

pub fn swap(language: Language, id: TableId, running: &Running) -> Vec<Button> {
    let swap = TableIntent::Swap.on(Anchor::Position(id, running.revision));
    Vec::from_iter(
        running
            .can_swap()
            .then(|| swap.main(language.catalog().label_swap())),
    )
}

pub fn passes(language: Language, id: TableId, running: &Running) -> Vec<Button> {
    if !running.game.legal_moves().contains(&Move::Pass) {
        return Vec::new();
    }
    let press = |intent: TableIntent| intent.on(Anchor::Position(id, running.revision));
    vec![
        press(TableIntent::Play(Move::Pass)).main(language.catalog().label_pass()),
        press(TableIntent::KeepPassing).quiet(language.catalog().label_keep_passing()),
    ]
}

pub fn held_plan(language: Language, hold: Hold) -> Text {
    match hold {
        Hold::Touched => say!(language, plan_held_touched),
        Hold::WouldScatter => say!(language, plan_held_scatter),
        Hold::LastChance => say!(language, plan_held_last_chance),
        Hold::Undone => say!(language, plan_held_undone),
        Hold::Swapped => say!(language, plan_held_swapped),
    }
}
