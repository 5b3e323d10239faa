use super::subject::Subject;
use crate::app::Anchor;
use crate::play::InvitationId;
use crate::play::table::{Chair, Motion, Phase, Running, Waiting};
use crate::rules::Move;
use crate::view::control::{Button, Press};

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

pub fn ballots(subject: &Subject, motion: Motion) -> [Button; 2] {
    let catalog = subject.language.catalog();
    let (anchor, label) = match motion {
        Motion::Cancel => (subject.anchor(), catalog.label_agree_cancel()),
        Motion::Finish => (subject.anchor(), catalog.label_agree_finish()),
        Motion::Undo(_) => (subject.position(), catalog.label_agree_undo()),
    };
    let ballot = |agrees: bool| Press::Vote { motion, agrees }.on(anchor);
    [
        ballot(true).main(label),
        ballot(false).quiet(catalog.label_play_on()),
    ]
}

pub fn answers(subject: &Subject, newest: InvitationId) -> [Button; 2] {
    let catalog = subject.language.catalog();
    [
        Press::Accept(newest)
            .on(subject.anchor())
            .main(catalog.label_accept()),
        Press::Decline(newest)
            .on(subject.anchor())
            .quiet(catalog.label_decline()),
    ]
}

pub fn snooze(subject: &Subject) -> Button {
    Press::Snooze
        .on(subject.position())
        .quiet(subject.language.catalog().label_snooze())
}

pub fn in_words(subject: &Subject) -> Button {
    Press::BoardInWords { page: None }
        .on(subject.anchor())
        .quiet(subject.language.catalog().label_in_words())
}

pub fn look_back(subject: &Subject) -> [Button; 3] {
    let catalog = subject.language.catalog();
    [
        (Press::Review, catalog.label_review()),
        (Press::Replay, catalog.label_replay()),
        (Press::Export, catalog.label_export()),
    ]
    .map(|(press, label)| press.on(subject.anchor()).quiet(label))
}

/// The buttons that suit how things stand.
pub fn actions(subject: &Subject) -> Vec<Button> {
    let (catalog, table, anchor) = (subject.language.catalog(), subject.table, subject.anchor());
    match &table.phase {
        Phase::Lobby(lobby) if lobby.closed => Vec::new(),
        Phase::Lobby(_) if table.origin.is_rematch() => vec![
            Press::SitDown.on(anchor).main(catalog.label_accept()),
            Press::LeaveLobby.on(anchor).quiet(catalog.label_decline()),
        ],
        Phase::Lobby(lobby) => vec![
            Press::SitDown.on(anchor).main(catalog.label_join()),
            Press::LeaveLobby.on(anchor).quiet(catalog.label_leave()),
            Press::Start.on(anchor).quiet(catalog.label_start()),
            Press::AddComputer(lobby.seats.computers())
                .on(anchor)
                .quiet(catalog.label_add_computer()),
        ],
        Phase::Running(running) => in_game(subject, running),
        Phase::Over(outcome) if outcome.finished => {
            let rematch = |same_island: bool| Press::Rematch { same_island }.on(anchor);
            let mut buttons = vec![rematch(false).main(catalog.label_rematch())];
            if table.settings.map.is_none() {
                buttons.push(rematch(true).quiet(catalog.label_same_island()));
            }
            buttons.extend(look_back(subject));
            buttons
        }
        Phase::Over(_) => Vec::new(),
    }
}

fn in_game(subject: &Subject, running: &Running) -> Vec<Button> {
    let (catalog, anchor, position) = (
        subject.language.catalog(),
        subject.anchor(),
        subject.position(),
    );
    let mut buttons = vec![
        Press::Pick {
            card: None,
            page: None,
        }
        .on(anchor)
        .main(catalog.label_move()),
    ];
    match running.waiting {
        Waiting::Finisher => return Vec::new(),
        Waiting::Anyone => {}
        Waiting::Others => {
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
        Waiting::Player | Waiting::StandIn => {
            if running.game.preview(Move::Pass).is_ok() {
                buttons.push(
                    Press::Play(Move::Pass)
                        .on(position)
                        .quiet(catalog.label_pass()),
                );
            }
            buttons.push(Press::ShowPlan.on(anchor).quiet(catalog.label_plan()));
            if !running.game.turns().is_empty() {
                buttons.push(Press::Undo.on(position).quiet(catalog.label_undo()));
            }
            buttons.push(if running.can_finish() {
                Press::Finish.on(anchor).main(catalog.label_finish())
            } else {
                Press::Rules.on(anchor).quiet(catalog.label_rules())
            });
        }
    }
    if running.waiting == Waiting::Anyone || running.seats.chairs.iter().any(Chair::is_held) {
        buttons.push(Press::ComeBack.on(anchor).quiet(catalog.label_back()));
    }
    buttons
}
