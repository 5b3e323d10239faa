use super::picker::{passes, pickers, swap};
use super::subject::Subject;
use crate::app::Anchor;
use crate::computer::Level;
use crate::features::controls::offer;
use crate::features::help::intent::HelpIntent;
use crate::features::help::view::{play_a_friend, todays_puzzle};
use crate::features::maps::intent::MapsIntent;
use crate::features::plan::intent::PlanIntent;
use crate::features::press::Pressable;
use crate::features::seek::view::keep_button;
use crate::features::table::intent::TableIntent;
use crate::features::think::intent::{ThinkIntent, View};
use crate::play::Opponent;
use crate::play::table::{Chair, Lobby, Motion, Offer, Phase, Running, Vote, Waiting};
use crate::rules::{Card, Move};
use crate::view::{Button, Message, ROW, ROWS, Text, say};

impl Subject<'_> {
    /// Only three are shown, as each takes a line and two buttons.
    pub fn votes(&self) -> impl Iterator<Item = &Vote> {
        let running = self.table.running().into_iter();
        running.flat_map(|running| &running.votes).take(3)
    }

    fn anchor(&self) -> Anchor {
        Anchor::Table(self.table.id)
    }

    /// For buttons that agree to its settings as they are.
    fn terms(&self) -> Anchor {
        Anchor::Terms(self.table.id, self.table.changes)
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
    let language = subject.language;
    let position = subject.position();
    let mut places = running.game.legal_moves();
    places.retain(|legal| matches!(legal, Move::Place(_)));
    // Against the computer alone, nothing else is left to do.
    let leads = running.can_finish() && running.allows_hints();
    let finish = finish(subject);
    let message = message.buttons(leads.then(|| finish.clone())).with(offer(
        language,
        &running.game,
        &places,
        ROWS - 1 - usize::from(leads),
        |played| TableIntent::Play(played).on(position),
    ));
    let mut others = all(subject, reminded);
    let room = (ROWS - message.rows()) * ROW;
    others.retain(|other| !leads || other.id != finish.id);
    if subject.table.origin.is_practice() {
        others.truncate(room);
    } else if others.len() > room {
        others.truncate(room - 1);
        others.push(
            TableIntent::Status
                .on(subject.anchor())
                .quiet(language.catalog().label_more()),
        );
    }
    message.buttons(others)
}

/// All but the posts, most needed first.
pub fn all(subject: &Subject, reminded: bool) -> Vec<Button> {
    let catalog = subject.language.catalog();
    let anchor = subject.anchor();
    match &subject.table.phase {
        Phase::Lobby(_) => answers(subject),
        Phase::Running(running) if running.waiting == Waiting::Finisher => Vec::new(),
        Phase::Running(running) => {
            let is_persons_turn = running.computer_to_move().is_none();
            let mut buttons = swap(subject.language, subject.table.id, running);
            buttons.retain(|_| is_persons_turn);
            buttons.extend(questions(subject));
            buttons.extend(about_time(subject, running, reminded));
            buttons.extend(in_game(subject, running, is_persons_turn));
            buttons
        }
        Phase::Over(_) if subject.table.origin.is_practice() => after_practice(subject),
        Phase::Over(outcome) if outcome.finished => {
            let [review, ..] = look_back(subject);
            let rematch = TableIntent::Rematch { same_island: None }.on(anchor);
            let mut buttons = vec![rematch.main(catalog.label_rematch()), review];
            buttons.extend(subject.in_server.then(|| keep_button(subject.language)));
            buttons.push(
                TableIntent::Afterwards
                    .on(anchor)
                    .quiet(catalog.label_more()),
            );
            buttons
        }
        Phase::Over(_) => Vec::new(),
    }
}

/// What the final message has no room for.
pub fn afterwards(subject: &Subject) -> Vec<Button> {
    let catalog = subject.language.catalog();
    let anchor = subject.anchor();
    let [_, rest @ ..] = look_back(subject);
    let mut buttons = Vec::from(rest);
    let same = TableIntent::Rematch {
        same_island: Some(true),
    }
    .on(anchor);
    buttons.extend(
        subject
            .table
            .settings
            .map
            .is_none()
            .then(|| same.quiet(catalog.label_same_island())),
    );
    buttons.extend(subject.in_server.then(|| {
        MapsIntent::SaveIsland
            .on(anchor)
            .quiet(catalog.label_save_island())
    }));
    buttons.push(
        MapsIntent::EditIsland
            .on(anchor)
            .quiet(catalog.label_edit_island()),
    );
    buttons
}

/// Those with which one takes a seat, or declines it.
pub fn answers(subject: &Subject) -> Vec<Button> {
    match &subject.table.phase {
        Phase::Lobby(lobby) => [in_lobby(subject, lobby), questions(subject)].concat(),
        _ => questions(subject),
    }
}

pub fn pick(subject: &Subject) -> Button {
    TableIntent::PICK
        .on(subject.anchor())
        .main(subject.language.catalog().label_move())
}

fn finish(subject: &Subject) -> Button {
    TableIntent::Finish
        .on(subject.anchor())
        .main(subject.language.catalog().label_finish())
}

pub fn in_words(subject: &Subject) -> Button {
    ThinkIntent::InWords { page: 1 }
        .on(subject.anchor())
        .quiet(subject.language.catalog().label_in_words())
}

pub fn look_back(subject: &Subject) -> [Button; 4] {
    let catalog = subject.language.catalog();
    [
        (
            ThinkIntent::Review {
                share: false,
                page: None,
            },
            catalog.label_review(),
        ),
        (ThinkIntent::Replay { share: false }, catalog.label_replay()),
        (ThinkIntent::History { turn: None }, catalog.label_history()),
        (ThinkIntent::Export, catalog.label_export()),
    ]
    .map(|(intent, label)| intent.on(subject.anchor()).quiet(label))
}

fn after_practice(subject: &Subject) -> Vec<Button> {
    let language = subject.language;
    let table = subject.table;
    let mut buttons = Vec::new();
    let computer = table
        .seats()
        .chairs
        .iter()
        .find_map(|chair| Some((chair.computer?, chair.is_auto)));
    if let Some((level, is_auto)) = computer.filter(|_| table.origin.retry().is_none()) {
        let winners = table
            .ranking()
            .map(|ranking| ranking.winners())
            .unwrap_or_default();
        let has_won =
            matches!(winners[..], [seat] if !table.seats().chair(seat).is_computers_own());
        let (level, label) = match Level::all().find(|&harder| harder > level && has_won) {
            _ if is_auto => (Opponent::Auto, language.catalog().label_play_again()),
            Some(harder) => (
                Opponent::Level(harder),
                say!(language, label_next_level, Text::words(harder.number())).plain(),
            ),
            None => (
                Opponent::Level(level),
                language.catalog().label_play_again(),
            ),
        };
        buttons.push(TableIntent::Practice(Some(level)).main(label));
    }
    buttons.extend(look_back(subject));
    buttons.extend(subject.in_server.then(|| play_a_friend(language)));
    buttons.push(todays_puzzle(language));
    buttons
}

fn in_lobby(subject: &Subject, lobby: &Lobby) -> Vec<Button> {
    let catalog = subject.language.catalog();
    let anchor = subject.anchor();
    if lobby.closed {
        return Vec::new();
    }
    if subject.table.origin.is_rematch() {
        return vec![
            TableIntent::SitDown
                .on(subject.terms())
                .main(catalog.label_accept()),
            TableIntent::LeaveLobby
                .on(anchor)
                .quiet(catalog.label_decline()),
        ];
    }
    vec![
        TableIntent::SitDown
            .on(subject.terms())
            .main(catalog.label_join()),
        TableIntent::LeaveLobby
            .on(anchor)
            .quiet(catalog.label_leave()),
        TableIntent::Start.on(anchor).quiet(catalog.label_start()),
        TableIntent::AskLevel {
            shown: lobby.seats.computers(),
        }
        .on(anchor)
        .quiet(catalog.label_add_computer()),
        TableIntent::Panel(None)
            .on(anchor)
            .quiet(catalog.label_settings()),
    ]
}

/// The answers to open votes and invitations.
fn questions(subject: &Subject) -> Vec<Button> {
    let catalog = subject.language.catalog();
    let mut buttons = Vec::new();
    for vote in subject.votes() {
        let (anchor, label) = match vote.motion {
            Motion::Cancel => (subject.anchor(), catalog.label_agree_cancel()),
            Motion::Finish => (subject.anchor(), catalog.label_agree_finish()),
            Motion::Undo(_) => (subject.position(), catalog.label_agree_undo()),
        };
        let ballot = |agrees: bool| {
            TableIntent::Vote {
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
    let offers = subject.table.seats().invitations.iter().filter(|open| {
        open.offer != Offer::Seat
            && (subject.table.game().is_some() || !subject.table.origin.is_rematch())
    });
    if let Some(newest) = offers.map(|open| open.id).max() {
        buttons.push(
            TableIntent::Accept(newest)
                .on(subject.terms())
                .main(catalog.label_accept()),
        );
        buttons.push(
            TableIntent::Decline(newest)
                .on(subject.anchor())
                .quiet(catalog.label_decline()),
        );
    }
    buttons
}

fn about_time(subject: &Subject, running: &Running, reminded: bool) -> Vec<Button> {
    let catalog = subject.language.catalog();
    let position = subject.position();
    let mut buttons = Vec::new();
    if running.waiting == Waiting::Others {
        buttons.push(
            TableIntent::LetComputerPlay
                .on(position)
                .quiet(catalog.label_let_computer()),
        );
        buttons.push(
            TableIntent::GiveTime
                .on(position)
                .quiet(catalog.label_more_time()),
        );
    }
    if running.waiting == Waiting::Anyone || running.seats.chairs.iter().any(Chair::is_held) {
        buttons.push(
            TableIntent::ComeBack
                .on(subject.anchor())
                .quiet(catalog.label_back()),
        );
    }
    if reminded && running.deadline().is_some() {
        buttons.push(
            TableIntent::Snooze
                .on(position)
                .quiet(catalog.label_snooze()),
        );
    }
    buttons
}

fn in_game(subject: &Subject, running: &Running, is_persons_turn: bool) -> Vec<Button> {
    let catalog = subject.language.catalog();
    let anchor = subject.anchor();
    let position = subject.position();
    let mut buttons = Vec::new();
    if is_persons_turn {
        let cards = Card::ALL.map(Some);
        buttons.extend(passes(subject.language, subject.table.id, running));
        buttons.extend(pickers(subject.language, subject.table.id, running, &cards));
    }
    if running.can_finish() && running.vote(Motion::Finish).is_none() {
        buttons.push(finish(subject));
    }
    buttons.push(
        ThinkIntent::View(View::Board)
            .on(anchor)
            .quiet(catalog.label_think()),
    );
    if running.allows_hints() && is_persons_turn {
        buttons.push(ThinkIntent::Hint.on(position).quiet(catalog.label_hint()));
    }
    // In practice nobody waits, so there is nothing to plan for.
    if !subject.table.origin.is_practice() {
        buttons.push(PlanIntent::Show.on(anchor).quiet(catalog.label_plan()));
    }
    if running.game.turns().len() > subject.table.origin.first_move() {
        buttons.push(TableIntent::Undo.on(position).quiet(catalog.label_undo()));
    }
    if running.is_first_round() {
        buttons.push(HelpIntent::Rules.on(anchor).quiet(catalog.label_rules()));
    }
    buttons
}
