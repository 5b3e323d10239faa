//! Asking before something that cannot be taken back.

use strum::VariantArray;

use super::terms;
use crate::app::{Anchor, Error, Question, Snapshot, Stakes};
use crate::computer::Level;
use crate::features::line::play_out;
use crate::features::press::{Press, Pressable, Widget};
use crate::features::table::intent::TableIntent;
use crate::island::Size;
use crate::play::table::Table;
use crate::play::{Opponent, TableId, UserId};
use crate::render::Focus;
use crate::rules::{Move, Seat, Turn};
use crate::view::{Block, Choice, Language, Menu, Message, Naming, Text, Tone, say, turn};

/// With the board as it would be.
pub fn play(language: Language, seen: &Snapshot, turn: &Turn) -> Result<Question, Error> {
    let mut text = match turn.played {
        Move::Boat(post) => say!(language, ask_boat, post),
        Move::Match(post) => say!(language, ask_match, post),
        played => say!(language, ask_move, turn::noun(language, played)),
    };
    let lost = turn.lost(turn.seat);
    if !lost.is_empty() {
        text = text.then(say!(language, ask_own_scatter, language.posts(lost)));
    }
    let tone = if lost.is_empty() {
        Tone::Main
    } else {
        Tone::Danger
    };
    let table = seen.table.id;
    let board = seen.board(language)?;
    let position = Anchor::Position(table, seen.table.running()?.revision);
    let (digest, confirm) = TableIntent::Play(turn.played)
        .on(position)
        .confirming(language, &text, tone);
    let after = play_out(language, board.game, &[turn.played])?;
    let preview = board.at(&after).aside(
        "preview.png",
        Focus::LastMove,
        say!(language, preview_banner),
    );
    let other = TableIntent::PICK
        .on(Anchor::Table(table))
        .quiet(language.catalog().label_other_move());
    Ok(Question {
        digest,
        message: Message::from(text)
            .attach([preview])
            .buttons([confirm, other]),
    })
}

/// The wish to resign outlasts other players' moves.
pub fn resign(language: Language, table: TableId, stakes: Stakes) -> Question {
    let text = say!(language, ask_resign).then(stakes.text(language));
    TableIntent::Resign
        .on(Anchor::Table(table))
        .ask(language, text)
}

pub fn leave_team(language: Language, table: TableId, stakes: Stakes) -> Question {
    let text = say!(language, ask_leave_team).then(stakes.text(language));
    TableIntent::Leave
        .on(Anchor::Table(table))
        .ask(language, text)
}

pub fn cancel(naming: Naming, table: &Table) -> Question {
    let language = naming.language;
    let text = say!(language, ask_cancel, naming.all(table.seats()));
    TableIntent::Cancel
        .on(Anchor::Table(table.id))
        .ask(language, text)
}

pub fn substitute(
    naming: Naming,
    table: &Table,
    asker: UserId,
    seat: Seat,
    heir: Option<UserId>,
    stakes: Stakes,
) -> Question {
    let language = naming.language;
    let owner = Text::name(&naming.occupant(&table.seats().occupant(seat))).bold();
    let mut text = match (heir, table.seats().seat_of(asker) == Ok(seat)) {
        (None, true) => say!(language, ask_give_own),
        (None, false) => say!(language, ask_give_other, owner),
        (Some(heir), true) => say!(language, ask_offer_own, naming.bold(heir)),
        (Some(heir), false) => say!(language, ask_offer_other, owner, naming.bold(heir)),
    };
    text = text.then(stakes.text(language));
    // The offer may be accepted later.
    if heir.is_some() && stakes == Stakes::Voided && table.seats().has_player(asker) {
        text = text.then(say!(language, stakes_later));
    }
    TableIntent::Substitute {
        seat: Some(seat),
        heir,
    }
    .on(Anchor::Table(table.id))
    .ask(language, text)
}

/// `own` is the level that `auto` would play at.
pub fn level(language: Language, own: Level, press: impl Fn(Opponent) -> Press) -> Message {
    let catalog = language.catalog();
    let labels = [
        catalog.label_gentle(),
        catalog.label_easy(),
        catalog.label_normal(),
        catalog.label_strong(),
    ];
    let named = Level::NAMED
        .into_iter()
        .zip(labels)
        .map(|((level, _), label)| press(Opponent::Level(level)).quiet(label));
    let choice = |level: Level| {
        let name = Level::NAMED
            .iter()
            .any(|&(named, _)| named == level)
            .then(|| language.level(level));
        Choice::new(
            Text::join(
                [Text::words(level.number()), name.unwrap_or_default()],
                turn::DETAIL,
            )
            .plain(),
            level.number(),
        )
    };
    let menu = press(Opponent::Auto).menu(
        Widget::Menu(0),
        catalog.label_choose_level(),
        Level::all().map(choice).collect(),
    );
    Message::from(say!(language, ask_level))
        .with([Block::Note(say!(language, auto_about, own.number()))])
        .buttons(
            [press(Opponent::Auto).main(catalog.label_auto())]
                .into_iter()
                .chain(named),
        )
        .menus([menu])
}

/// The menu of islands to practise on.
pub fn island(language: Language, chosen: Option<Size>) -> Menu {
    let catalog = language.catalog();
    let name = |size: Option<Size>| match size {
        Some(size) => terms::size(language, size).plain(),
        None => catalog.label_island_by_level(),
    };
    let sizes = Size::VARIANTS.iter().copied().map(Some).chain([None]);
    let choice = |size| {
        Choice::new(
            name(size),
            size.map_or("auto".to_owned(), |size| size.to_string()),
        )
    };
    TableIntent::PracticeOn(None).anywhere().menu(
        Widget::Menu(1),
        name(chosen),
        sizes.map(choice).collect(),
    )
}
