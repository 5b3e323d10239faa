//! The controls that features share: a position's moves, and the way from page to page.

use super::press::{Press, Widget};
use crate::rules::{Game, Move};
use crate::view::turn::{self, DETAIL};
use crate::view::{Block, Button, Choice, Language, Menu, Message, ROW, Text, Tone};

/// Offers `moves` in so many `rows`: as buttons if they fit, and else in menus, apart by card.
pub fn offer(
    language: Language,
    game: &Game,
    moves: &[Move],
    rows: usize,
    press: impl Fn(Move) -> Press,
) -> Vec<Block> {
    let buttons = |moves: &[Move]| {
        let button = |&played: &Move| {
            move_button(
                language,
                game,
                played,
                turn::label(language, played),
                press(played),
            )
        };
        Message::default().buttons(moves.iter().map(button))
    };
    if moves.len() <= rows * ROW {
        return buttons(moves).blocks;
    }
    let (places, cards): (Vec<Move>, Vec<Move>) = moves
        .iter()
        .partition(|played| matches!(played, Move::Place(_)));
    let choice = |&played: &Move| Choice::new(turn::label(language, played), played);
    let cards = Vec::from_iter(cards.iter().take(Choice::LIMIT).map(choice));
    let rows = rows - usize::from(!cards.is_empty());
    let menu = press(Move::Pass);
    let message = if places.len() <= rows * ROW {
        buttons(&places)
    } else {
        Message::default().menus(post_menus(
            language,
            &turn::choices(language, game, None),
            rows,
            &menu,
        ))
    };
    let cards = menu.menu(
        Widget::Menu(rows as u8),
        language.catalog().label_try_card(),
        cards,
    );
    message.menus([cards]).blocks
}

/// A lesson's few moves, without what they would do.
pub fn offer_plainly(
    language: Language,
    moves: &[Move],
    press: impl Fn(Move) -> Press,
) -> Vec<Block> {
    let button = |&played: &Move| press(played).main(turn::label(language, played));
    Message::default().buttons(moves.iter().map(button)).blocks
}

/// With only the notes that matter, so that five fit a row on a phone.
pub fn move_button(
    language: Language,
    game: &Game,
    played: Move,
    label: String,
    press: Press,
) -> Button {
    let Ok(turn) = game.preview(played) else {
        return press.main(label);
    };
    let label = Text::join(
        [Text::words(label)]
            .into_iter()
            .chain(turn::effects(language, &turn)),
        DETAIL,
    );
    press.button(
        label.plain(),
        if turn.lost(turn.seat).is_empty() {
            Tone::Main
        } else {
            Tone::Danger
        },
    )
}

/// As many menus of posts as `choices` need, up to `most`.
pub fn post_menus(language: Language, choices: &[Choice], most: usize, press: &Press) -> Vec<Menu> {
    let prompt = |part: &[Choice]| match part {
        [first, .., last] if choices.len() > Choice::LIMIT => language
            .catalog()
            .label_posts_between(first.value.as_str(), last.value.as_str()),
        _ => language.catalog().label_choose_post(),
    };
    press
        .clone()
        .menus(Widget::Menu, prompt, choices)
        .take(most)
        .collect()
}

/// One page of `items`, each with its number from 1, and that page's number among how many.
pub fn page_of<T>(
    items: &[T],
    size: usize,
    page: usize,
) -> (impl Iterator<Item = (usize, &T)> + Clone, [usize; 2]) {
    let pages = items.len().div_ceil(size).max(1);
    let page = page.clamp(1, pages);
    (
        (1..).zip(items).skip((page - 1) * size).take(size),
        [page, pages],
    )
}

/// Buttons to the pages before and after this one.
pub fn pager(
    language: Language,
    [page, pages]: [usize; 2],
    turn_to: impl Fn(usize) -> Press,
) -> Vec<Button> {
    let mut buttons = Vec::new();
    if page > 1 {
        buttons.push(turn_to(page - 1).quiet(language.catalog().label_previous()));
    }
    if page < pages {
        buttons.push(turn_to(page + 1).quiet(language.catalog().label_next()));
    }
    buttons
}
