//! Putting a table's messages together.

use super::subject::Subject;
use super::{buttons, news, standing};
use crate::app::{Notice, Snapshot};
use crate::play::UserId;
use crate::play::table::{Event, Invitation, Offer, Phase, Vote, Waiting};
use crate::render::Focus;
use crate::store::{Delivery, News};
use crate::view::board::Board;
use crate::view::catalog::{Language, say};
use crate::view::control::Button;
use crate::view::message::{Attachment, Block, MESSAGE_LIMIT, Message};
use crate::view::text::Text;

/// Each takes a line and two buttons.
const VOTES_SHOWN: usize = 3;

/// The one public message that tells all of a table's untold news.
pub fn announcement(language: Language, notice: &Notice) -> Message {
    let Snapshot {
        table, delivery, ..
    } = &notice.snapshot;
    let (subject, running) = (
        Subject::new(language, &notice.snapshot, &notice.pings),
        table.running().ok(),
    );
    let mut lines: Vec<Text> = delivery
        .outbox
        .items()
        .filter_map(|item| news::line(&subject, item))
        .collect();
    lines.dedup();
    let has = |test: fn(&Event) -> bool| delivery.events().any(test);
    // No lobby has shown them.
    if let Some(running) = running.filter(|_| has(|event| matches!(event, Event::Opened { .. }))) {
        lines.insert(
            lines.len().min(1),
            standing::terms(&subject, Some(running.game.map()), running.rated),
        );
    }
    let questions = Questions::asked(&subject, delivery, &notice.called);
    lines.extend(questions.untold_lines(&subject, delivery));

    // A call that comes with a question is about that.
    let is_asking = has(|event| matches!(event, Event::Voted { .. } | Event::Invited { .. }));
    let calls_mover = !is_asking
        && running.is_some_and(|running| {
            running
                .on_the_clock()
                .iter()
                .any(|user| notice.called.contains(user))
        });
    let new_turn = delivery.outbox.items().any(changes_turn);
    let stands =
        new_turn || calls_mover || lines.is_empty() || matches!(table.phase, Phase::Lobby(_));
    let mut answers = questions.buttons(&subject);
    if running.is_some_and(|running| running.deadline().is_some())
        && has(|event| *event == Event::Reminder)
    {
        answers.push(buttons::snooze(&subject));
    }
    let mut message = fit(
        &subject,
        lines,
        if stands {
            standing::standing(&subject)
        } else {
            Vec::new()
        },
    );
    message.silent = notice.is_silent();
    message = message
        .attach(picture(&subject).filter(|_| new_turn))
        .buttons(answers);
    if stands || running.is_some_and(|running| running.waiting != Waiting::Player) {
        message = message.buttons(buttons::actions(&subject));
    }
    message
}

/// How things stand, for one person.
pub fn status(language: Language, snapshot: &Snapshot) -> Message {
    let subject = Subject::new(language, snapshot, &[]);
    let everybody = snapshot.table.awaited();
    let questions = Questions::asked(&subject, &snapshot.delivery, &everybody);
    let words = snapshot.table.game().map(|_| buttons::in_words(&subject));
    fit(
        &subject,
        questions.lines(&subject),
        standing::standing(&subject),
    )
    .attach(picture(&subject))
    .buttons(questions.buttons(&subject))
    .buttons(buttons::actions(&subject).into_iter().chain(words))
}

pub fn past_game(language: Language, snapshot: &Snapshot) -> Message {
    let subject = Subject::new(language, snapshot, &[]);
    Message::of(standing::standing(&subject))
        .attach(picture(&subject))
        .buttons(buttons::look_back(&subject))
}

fn picture(subject: &Subject) -> Option<Attachment> {
    let board = Board {
        language: subject.language,
        game: subject.table.game()?,
        names: subject.names.clone(),
    };
    Some(board.picture("board.png", Focus::NextTurn))
}

/// Whether it changes the position or who plays it, or the board has to be shown anew.
fn changes_turn(news: &News) -> bool {
    use Event::*;
    matches!(
        news,
        News::Reopened
            | News::Unparked
            | News::SetBack
            | News::Event(
                Started | Moved { .. } | Undone { .. } | FilledIn | Back { .. } | HandedOver { .. }
            )
    )
}

/// The oldest news gives way if it is too much, but everybody who is pinged is mentioned.
fn fit(subject: &Subject, lines: Vec<Text>, standing: Vec<Block>) -> Message {
    let (language, mut dropped) = (subject.language, 0);
    let mut message = Message::of(lines.into_iter().map(Block::Line)).with(standing);
    loop {
        let mentioned = message.mentions();
        let missing = subject
            .naming
            .pings
            .iter()
            .filter(|user| !mentioned.contains(user));
        let missing = Text::join(missing.map(|&user| subject.naming.address(user)), " ");
        let call =
            (!missing.0.is_empty()).then(|| Block::Line(say!(language, news_for_you, missing)));
        let note = (dropped > 0).then(|| Block::Note(say!(language, news_not_shown, dropped)));
        let length: usize = message
            .blocks
            .iter()
            .chain(&call)
            .chain(&note)
            .map(Block::length)
            .sum();
        if length <= MESSAGE_LIMIT || message.blocks.is_empty() {
            return Message::of(note).with(message.blocks).with(call);
        }
        message.blocks.remove(0);
        dropped += 1_usize;
    }
}

/// The open votes and invitations that a message puts to somebody.
struct Questions<'a> {
    votes: Vec<&'a Vote>,
    invitations: Vec<&'a Invitation>,
}

impl<'a> Questions<'a> {
    fn asked(subject: &Subject<'a>, delivery: &Delivery, called: &[UserId]) -> Self {
        let (seats, mut votes) = (subject.table.seats(), Vec::new());
        if let Ok(running) = subject.table.running() {
            // Whoever is called to move is not asked all over again.
            let new_turn = delivery.outbox.items().any(changes_turn);
            let is_called = |user: &UserId| {
                called.contains(user) && !(new_turn && running.on_the_clock().contains(user))
            };
            let is_asked = |vote: &&Vote| {
                let undecided = running.undecided(vote);
                let mut people = undecided.iter().flat_map(|&seat| &seats.chair(seat).people);
                tells_of_vote(delivery, vote) || people.any(is_called)
            };
            votes.extend(running.votes.iter().filter(is_asked).take(VOTES_SHOWN));
        }
        let is_asked = |open: &&Invitation| {
            matches!(open.offer, Offer::Team { .. } | Offer::Takeover { .. })
                && called.contains(&open.guest)
        };
        Self {
            votes,
            invitations: seats.invitations.iter().filter(is_asked).collect(),
        }
    }

    fn lines(&self, subject: &Subject) -> Vec<Text> {
        let vote = |vote: &&Vote| subject.vote(vote, subject.chair(*vote.ayes.first()?)?, true);
        let invitations = self
            .invitations
            .iter()
            .filter_map(|open| news::invitation(subject, open));
        self.votes
            .iter()
            .filter_map(vote)
            .chain(invitations)
            .collect()
    }

    /// For a ping that comes after the news, as when quiet hours have held it back.
    fn untold_lines(&self, subject: &Subject, delivery: &Delivery) -> Vec<Text> {
        let is_told = |open: &Invitation| {
            delivery.events().any(|event| {
                *event
                    == Event::Invited {
                        invitation: open.id,
                    }
            })
        };
        let untold = Self {
            votes: self
                .votes
                .iter()
                .copied()
                .filter(|vote| !tells_of_vote(delivery, vote))
                .collect(),
            invitations: self
                .invitations
                .iter()
                .copied()
                .filter(|open| !is_told(open))
                .collect(),
        };
        untold.lines(subject)
    }

    fn buttons(&self, subject: &Subject) -> Vec<Button> {
        let ballots = self
            .votes
            .iter()
            .flat_map(|vote| buttons::ballots(subject, vote.motion));
        let newest = self.invitations.iter().map(|open| open.id).max();
        ballots
            .chain(
                newest
                    .into_iter()
                    .flat_map(|newest| buttons::answers(subject, newest)),
            )
            .collect()
    }
}

fn tells_of_vote(delivery: &Delivery, vote: &Vote) -> bool {
    delivery
        .events()
        .any(|event| matches!(event, Event::Voted { motion, .. } if *motion == vote.motion))
}
