use super::subject::Subject;
use crate::app::Anchor;
use crate::play::table::{Chair, Lobby, Motion, Offer, Phase, Running, Waiting};
use crate::rules::{Card, Move};
use crate::view::control::{Button, Menu, Press, View};
use crate::view::message::{Block, Message, ROW, ROWS};
use crate::view::turn;

/// Each takes a line and two buttons.
pub const VOTES_SHOWN: usize = 3;

impl Subject<'_> {
    fn anchor(&self) -> Anchor {
        Anchor::Table(self.table.id)
    }

    /// For buttons that count only in this very position.
    fn position(&self) -> Anchor {
        self.table.running().map_or(self.anchor(), |running| {
            Anchor::Position(self.table.id, running.revision)
        })
    }
}

/// Adds the buttons of a game's one live message.
pub fn live(subject: &Subject, message: Message, reminded: bool) -> Message {
    let Some(running) = subject
        .table
        .running()
        .ok()
        .filter(|running| running.computer_to_move().is_none())
    else {
        return message.buttons(all(subject, reminded));
    };
    let (language, position) = (subject.language, subject.position());
    let posts = turn::buttons(language, &running.game, None, |played| {
        Press::Play(played).on(position)
    });
    let message = if posts.len() <= turn::MOST_BUTTONS {
        message.buttons(posts)
    } else {
        let choices = turn::choices(language, &running.game, None);
        message.menus(Menu::several(language, &choices, ROWS - 1, |menu| {
            Press::ChoosePost { card: None, menu }.on(position)
        }))
    };
    let rows = message
        .blocks
        .iter()
        .filter(|block| matches!(block, Block::Buttons(_) | Block::Menu(_)))
        .count();
    let (mut others, room) = (all(subject, reminded), (ROWS - rows) * ROW);
    if others.len() > room {
        others.truncate(room - 1);
        others.push(
            Press::Status
                .on(subject.anchor())
                .quiet(language.catalog().label_more()),
        );
    }
    message.buttons(others)
}

/// All but the posts, most needed first.
pub fn all(subject: &Subject, reminded: bool) -> Vec<Button> {
    let (catalog, anchor) = (subject.language.catalog(), subject.anchor());
    match &subject.table.phase {
        Phase::Lobby(lobby) => [in_lobby(subject, lobby), questions(subject)].concat(),
        Phase::Running(running) if running.waiting == Waiting::Finisher => Vec::new(),
        Phase::Running(running) => [
            swap(subject, running),
            questions(subject),
            about_time(subject, running, reminded),
            in_game(subject, running),
        ]
        .concat(),
        Phase::Over(outcome) if outcome.finished => {
            let rematch = |same_island: bool| Press::Rematch { same_island }.on(anchor);
            let mut buttons = vec![rematch(false).main(catalog.label_rematch())];
            if subject.table.settings.map.is_none() {
                buttons.push(rematch(true).quiet(catalog.label_same_island()));
            }
            buttons.extend(look_back(subject));
            buttons.extend(subject.in_server.then(|| {
                Press::SaveIsland
                    .on(anchor)
                    .quiet(catalog.label_save_island())
            }));
            buttons
        }
        Phase::Over(_) => Vec::new(),
    }
}

pub fn pick(subject: &Subject) -> Button {
    Press::Pick {
        card: None,
        page: None,
    }
    .on(subject.anchor())
    .main(subject.language.catalog().label_move())
}

pub fn in_words(subject: &Subject) -> Button {
    Press::BoardInWords { page: None }
        .on(subject.anchor())
        .quiet(subject.language.catalog().label_in_words())
}

pub fn look_back(subject: &Subject) -> [Button; 4] {
    let catalog = subject.language.catalog();
    [
        (Press::Review { share: false }, catalog.label_review()),
        (Press::Replay { share: false }, catalog.label_replay()),
        (Press::History { turn: None }, catalog.label_history()),
        (Press::Export, catalog.label_export()),
    ]
    .map(|(press, label)| press.on(subject.anchor()).quiet(label))
}

fn in_lobby(subject: &Subject, lobby: &Lobby) -> Vec<Button> {
    let (catalog, anchor) = (subject.language.catalog(), subject.anchor());
    if lobby.closed {
        return Vec::new();
    }
    if subject.table.origin.is_rematch() {
        return vec![
            Press::SitDown.on(anchor).main(catalog.label_accept()),
            Press::LeaveLobby.on(anchor).quiet(catalog.label_decline()),
        ];
    }
    vec![
        Press::SitDown.on(anchor).main(catalog.label_join()),
        Press::LeaveLobby.on(anchor).quiet(catalog.label_leave()),
        Press::Start.on(anchor).quiet(catalog.label_start()),
        Press::AddComputer {
            shown: lobby.seats.computers(),
            level: None,
        }
        .on(anchor)
        .quiet(catalog.label_add_computer()),
    ]
}

/// The answers to open votes and invitations.
fn questions(subject: &Subject) -> Vec<Button> {
    let (catalog, mut buttons) = (subject.language.catalog(), Vec::new());
    for vote in subject
        .table
        .running()
        .into_iter()
        .flat_map(|running| &running.votes)
        .take(VOTES_SHOWN)
    {
        let (anchor, label) = match vote.motion {
            Motion::Cancel => (subject.anchor(), catalog.label_agree_cancel()),
            Motion::Finish => (subject.anchor(), catalog.label_agree_finish()),
            Motion::Undo(_) => (subject.position(), catalog.label_agree_undo()),
        };
        let ballot = |agrees: bool| {
            Press::Vote {
                motion: vote.motion,
                agrees,
            }
            .on(anchor)
        };
        buttons.extend([
            ballot(true).main(label),
            ballot(false).quiet(catalog.label_play_on()),
        ]);
    }
    let offers = subject
        .table
        .seats()
        .invitations
        .iter()
        .filter(|open| matches!(open.offer, Offer::Team { .. } | Offer::Takeover { .. }));
    if let Some(newest) = offers.map(|open| open.id).max() {
        buttons.push(
            Press::Accept(newest)
                .on(subject.anchor())
                .main(catalog.label_accept()),
        );
        buttons.push(
            Press::Decline(newest)
                .on(subject.anchor())
                .quiet(catalog.label_decline()),
        );
    }
    buttons
}

fn swap(subject: &Subject, running: &Running) -> Vec<Button> {
    let offered = running.can_swap() && running.computer_to_move().is_none();
    let button = Press::Swap
        .on(subject.position())
        .main(subject.language.catalog().label_swap());
    offered.then_some(button).into_iter().collect()
}

fn about_time(subject: &Subject, running: &Running, reminded: bool) -> Vec<Button> {
    let (catalog, position, mut buttons) =
        (subject.language.catalog(), subject.position(), Vec::new());
    if running.waiting == Waiting::Others {
        buttons.push(
            Press::LetComputerPlay
                .on(position)
                .quiet(catalog.label_let_computer()),
        );
        buttons.push(
            Press::GiveTime
                .on(position)
                .quiet(catalog.label_more_time()),
        );
    }
    if running.waiting == Waiting::Anyone || running.seats.chairs.iter().any(Chair::is_held) {
        buttons.push(
            Press::ComeBack
                .on(subject.anchor())
                .quiet(catalog.label_back()),
        );
    }
    if reminded && running.deadline().is_some() {
        buttons.push(Press::Snooze.on(position).quiet(catalog.label_snooze()));
    }
    buttons
}

fn in_game(subject: &Subject, running: &Running) -> Vec<Button> {
    let (catalog, anchor, position) = (
        subject.language.catalog(),
        subject.anchor(),
        subject.position(),
    );
    let legal = if running.computer_to_move().is_some() {
        Vec::new()
    } else {
        running.game.legal_moves()
    };
    let mut buttons = Vec::new();
    if legal.contains(&Move::Pass) {
        buttons.push(
            Press::Play(Move::Pass)
                .on(position)
                .main(catalog.label_pass()),
        );
        buttons.push(
            Press::KeepPassing
                .on(position)
                .quiet(catalog.label_keep_passing()),
        );
    }
    for (card, label) in [
        (Card::Boat, catalog.label_boat()),
        (Card::Match, catalog.label_match()),
    ] {
        if legal.iter().any(|legal| legal.card() == Some(card)) {
            buttons.push(
                Press::Pick {
                    card: Some(card),
                    page: None,
                }
                .on(anchor)
                .quiet(label),
            );
        }
    }
    if running.can_finish() && running.vote(Motion::Finish).is_none() {
        buttons.push(Press::Finish.on(anchor).main(catalog.label_finish()));
    }
    buttons.push(
        Press::View(View::Board)
            .on(anchor)
            .quiet(catalog.label_think()),
    );
    if running.allows_hints() && !legal.is_empty() {
        buttons.push(Press::Hint.on(position).quiet(catalog.label_hint()));
    }
    buttons.push(Press::ShowPlan.on(anchor).quiet(catalog.label_plan()));
    if !running.game.turns().is_empty() {
        buttons.push(Press::Undo.on(position).quiet(catalog.label_undo()));
    }
    if running.is_first_round() {
        buttons.push(Press::Rules.on(anchor).quiet(catalog.label_rules()));
    }
    buttons
}
