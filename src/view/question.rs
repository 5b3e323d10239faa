//! Asking before something that cannot be taken back.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::catalog::{Language, say};
use super::control::{Control, Press, Tone};
use super::message::{Attachment, Message};
use super::naming::Naming;
use super::text::Text;
use crate::app::{Anchor, Stakes};
use crate::computer::Level;
use crate::play::table::Table;
use crate::play::{TableId, UserId};
use crate::rules::{Move, Seat, Turn};

#[derive(Debug)]
pub struct Question {
    pub text: Text,
    /// What its Confirm button does.
    pub control: Control,
    pub tone: Tone,
    /// The board as it would be.
    pub preview: Option<Attachment>,
}

impl Question {
    pub fn grave(text: Text, control: Control) -> Self {
        Self {
            text,
            control,
            tone: Tone::Danger,
            preview: None,
        }
    }

    /// A Confirm button carries this, and counts only while the question would still be the same.
    pub fn digest(&self) -> u32 {
        let mut hasher = DefaultHasher::new();
        self.text.hash(&mut hasher);
        hasher.finish() as u32
    }

    pub fn message(&self, language: Language) -> Message {
        let catalog = language.catalog();
        let confirm = Control {
            confirms: Some(self.digest()),
            ..self.control
        };
        let mut buttons = vec![confirm.button(catalog.label_confirm(), self.tone)];
        if let Anchor::Position(table, _) = self.control.anchor {
            buttons.push(
                Press::Pick {
                    card: None,
                    page: None,
                }
                .on(Anchor::Table(table))
                .quiet(catalog.label_other_move()),
            );
        }
        Message::from(self.text.clone())
            .attach(self.preview.clone())
            .buttons(buttons)
    }
}

pub(super) fn stakes(language: Language, stakes: Stakes) -> Text {
    match stakes {
        Stakes::Nothing => say!(language, stakes_nothing),
        Stakes::Voided => say!(language, stakes_voided),
        Stakes::Last(points) => say!(language, stakes_last, Text::words(format!("{points:+}"))),
    }
}

pub fn play(language: Language, table: TableId, revision: u64, turn: &Turn) -> Question {
    let mut text = match turn.played {
        Move::Boat(post) => say!(language, ask_boat, post),
        Move::Match(post) => say!(language, ask_match, post),
        played => say!(language, ask_move, super::turn::noun(language, played)),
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
    Question {
        text,
        control: Press::Play(turn.played).on(Anchor::Position(table, revision)),
        tone,
        preview: None,
    }
}

/// The wish to resign outlasts other players' moves.
pub fn resign(language: Language, table: TableId, seat: Seat, at_stake: Stakes) -> Question {
    let text = say!(language, ask_resign).then(stakes(language, at_stake));
    Question::grave(
        text,
        Press::Play(Move::Resign(seat)).on(Anchor::Table(table)),
    )
}

pub fn leave_team(language: Language, table: TableId, at_stake: Stakes) -> Question {
    let text = say!(language, ask_leave_team).then(stakes(language, at_stake));
    Question::grave(text, Press::LeaveTeam.on(Anchor::Table(table)))
}

pub fn cancel(naming: Naming, table: &Table) -> Question {
    let text = say!(naming.language, ask_cancel, naming.all(table.seats()));
    Question::grave(text, Press::Cancel.on(Anchor::Table(table.id)))
}

pub fn substitute(
    naming: Naming,
    table: &Table,
    asker: UserId,
    seat: Seat,
    heir: Option<UserId>,
    at_stake: Stakes,
) -> Question {
    let language = naming.language;
    let owner = Text::name(&naming.occupant(&table.seats().occupant(seat))).bold();
    let mut text = match (heir, table.seats().seat_of(asker) == Ok(seat)) {
        (None, true) => say!(language, ask_give_own),
        (None, false) => say!(language, ask_give_other, owner),
        (Some(heir), true) => say!(language, ask_offer_own, naming.bold(heir)),
        (Some(heir), false) => say!(language, ask_offer_other, owner, naming.bold(heir)),
    };
    text = text.then(stakes(language, at_stake));
    // The offer may be accepted later.
    if heir.is_some() && at_stake == Stakes::Voided {
        text = text.then(say!(language, stakes_later));
    }
    Question::grave(
        text,
        Press::Substitute { seat, heir }.on(Anchor::Table(table.id)),
    )
}

pub fn level(language: Language, table: TableId, shown: usize) -> Message {
    let add = |level: Level| {
        Press::AddComputer {
            shown,
            level: Some(level),
        }
        .on(Anchor::Table(table))
    };
    Message::from(say!(language, ask_level)).buttons(super::practice::level_buttons(language, add))
}

pub fn forget(language: Language) -> Question {
    Question::grave(
        say!(language, forget_ask),
        Press::Forget.on(Anchor::Channel),
    )
}
