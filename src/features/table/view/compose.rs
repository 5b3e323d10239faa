//! Putting a table's messages together.

use super::subject::Subject;
use super::{buttons, news, standing, terms};
use crate::app::{Form, PendingNews, Snapshot};
use crate::play::delivery::{Delivery, Thread};
use crate::play::table::{By, Event, Lobby, Phase, Running};
use crate::render::Focus;
use crate::rules::Seat;
use crate::view::{Attachment, Block, Language, MESSAGE_LIMIT, Message, Text, board, say, turn};

/// A table's live message: its news, how things stand, and all that can be pressed.
pub fn announcement(pending: &PendingNews) -> Message {
    let language = pending.snapshot.language;
    let Snapshot {
        table, delivery, ..
    } = &pending.snapshot;
    if pending.form == Form::Later {
        let subject = Subject::new(language, &pending.snapshot, &[]);
        return fit(
            &subject,
            untold(&subject, delivery),
            standing::standing(&subject),
        );
    }
    // An edit keeps the mentions that it had, and notifies nobody.
    let kept = pending.edits();
    let mut mentions = kept.map_or(pending.pings.clone(), |live| live.pinged.clone());
    mentions.retain(|user| kept.is_none() || table.awaited().contains(user));
    let subject = Subject::new(language, &pending.snapshot, &mentions);

    let mut lines = retold(&subject, delivery);
    lines.extend(untold(&subject, delivery));
    let is_new = delivery
        .events()
        .any(|event| matches!(event, Event::Opened { .. }));
    // No lobby has shown them.
    if let Ok(running) = table.running()
        && is_new
    {
        lines.insert(lines.len().min(1), terms::of_game(&subject, running));
    }
    lines.extend(questions(&subject, Some(delivery)));
    // A role that is mentioned in a thread is added to it, so a thread's link has this.
    if delivery.thread == Thread::None && is_new {
        lines.extend(call_for_players(language, &pending.snapshot));
    }
    let mut message = fit(&subject, lines, standing::standing(&subject)).attach(picture(&subject));
    message.silent = pending.is_silent() || kept.is_some();
    buttons::live(&subject, message, is_reminded(delivery))
}

fn is_reminded(delivery: &Delivery) -> bool {
    delivery
        .recap
        .iter()
        .chain(delivery.events())
        .filter(|event| event.sets_clock())
        .last()
        == Some(&Event::Reminder)
}

/// Pings the server's role for open games.
pub fn call_for_players(language: Language, snapshot: &Snapshot) -> Option<Text> {
    let role = snapshot
        .server
        .role
        .filter(|_| snapshot.table.has_free_seat() && !snapshot.delivery.private)?;
    Some(say!(language, lobby_call_role, role))
}

/// The live message once more, for a console that has started anew.
pub fn live(language: Language, snapshot: &Snapshot) -> Message {
    again(language, snapshot, None)
}

/// The same under a `heading`, as for a direct message.
pub fn again(language: Language, snapshot: &Snapshot, heading: Option<Text>) -> Message {
    let subject = Subject::new(language, snapshot, &[]);
    let delivery = &snapshot.delivery;
    let lines = [
        Vec::from_iter(heading),
        retold(&subject, delivery),
        // That would say that the game goes on.
        delivery
            .parked
            .map_or_else(|| untold(&subject, delivery), |_| Vec::new()),
        questions(&subject, Some(delivery)),
    ]
    .concat();
    let message = fit(&subject, lines, standing::standing(&subject)).attach(picture(&subject));
    if snapshot.table.is_finished() {
        message.buttons(buttons::look_back(&subject))
    } else {
        buttons::live(&subject, message, is_reminded(delivery))
    }
}

/// The live message of a table in a private message, which is read `in_server` or not.
pub fn practice(
    language: Language,
    snapshot: &Snapshot,
    remark: Option<Text>,
    in_server: bool,
) -> Message {
    let subject = Subject {
        in_server,
        ..Subject::new(language, snapshot, &[])
    };
    let delivery = &snapshot.delivery;
    let task = snapshot.table.open_retry().map(|retry| {
        say!(
            language,
            retry_task,
            retry.turn + 1,
            turn::noun(language, retry.slip)
        )
    });
    let lines = [
        Vec::from_iter(task.into_iter().chain(remark)),
        retold(&subject, delivery),
        untold(&subject, delivery),
    ];
    let message =
        fit(&subject, lines.concat(), standing::standing(&subject)).attach(picture(&subject));
    buttons::live(&subject, message, false)
}

/// For whoever made a change that shows in another message.
pub fn receipt(language: Language, pending: &PendingNews) -> Message {
    let last = match pending.form {
        Form::Later => say!(language, done_computer_follows),
        Form::InPlace | Form::New => say!(language, done),
    };
    news_with(language, &pending.snapshot, last)
}

/// What is not told yet, and a note.
pub fn news_with(language: Language, snapshot: &Snapshot, note: Text) -> Message {
    let subject = Subject::new(language, snapshot, &[]);
    fit(
        &subject,
        untold(&subject, &snapshot.delivery),
        vec![Block::Note(note)],
    )
}

/// How things stand, for one person.
pub fn status(language: Language, snapshot: &Snapshot) -> Message {
    let subject = Subject::new(language, snapshot, &[]);
    let table = &snapshot.table;
    let pick = table.running().ok().map(|_| buttons::pick(&subject));
    let words = table.game().map(|_| buttons::in_words(&subject));
    fit(
        &subject,
        questions(&subject, None),
        [standing::standing(&subject), Vec::from_iter(seed(&subject))].concat(),
    )
    .attach(picture(&subject))
    .buttons(
        pick.into_iter()
            .chain(buttons::all(&subject, true))
            .chain(words),
    )
}

/// What somebody would sit down to, with the buttons for that.
pub fn terms_to_accept(language: Language, snapshot: &Snapshot) -> Message {
    let subject = Subject::new(language, snapshot, &[]);
    let blocks = match snapshot.table.phase {
        Phase::Lobby(_) => standing::standing(&subject),
        _ => Vec::new(),
    };
    fit(&subject, questions(&subject, None), blocks).buttons(buttons::answers(&subject))
}

/// The heading of a lobby's panel.
pub fn settings(language: Language, snapshot: &Snapshot, lobby: &Lobby) -> Message {
    let terms = terms::of_lobby(&Subject::new(language, snapshot, &[]), lobby);
    Message::from(terms).with([Block::Note(say!(language, panel_lobby))])
}

pub fn past_game(language: Language, snapshot: &Snapshot) -> Message {
    let subject = Subject::new(language, snapshot, &[]);
    Message::of(standing::standing(&subject))
        .with(seed(&subject))
        .attach(picture(&subject))
        .buttons(buttons::look_back(&subject))
}

pub fn afterwards(language: Language, snapshot: &Snapshot) -> Message {
    let subject = Subject::new(language, snapshot, &[]);
    Message::from(super::summary::title(language, snapshot)).buttons(buttons::afterwards(&subject))
}

/// Only for whoever asks to see the board.
fn seed(subject: &Subject) -> Option<Block> {
    let table = subject.table;
    let has_one =
        table.game().is_some() && table.settings.map.is_none() && !table.origin.is_practice();
    has_one.then(|| Block::Note(say!(subject.language, board_seed, Text::words(table.seed))))
}

fn picture(subject: &Subject) -> Option<Attachment> {
    if let Phase::Lobby(_) = subject.table.phase {
        return board::island(subject.language, subject.table.island()?, "island.png");
    }
    Some(subject.board()?.picture("board.png", Focus::NextTurn))
}

fn untold(subject: &Subject, delivery: &Delivery) -> Vec<Text> {
    let mut lines: Vec<Text> = delivery
        .outbox
        .items()
        .filter_map(|item| news::line(subject, item))
        .collect();
    lines.dedup();
    let finisher = delivery.events().find_map(|event| match *event {
        Event::Moved {
            index,
            by: By::Finisher,
        } => Some(index),
        _ => None,
    });
    let gains = finisher
        .filter(|_| subject.table.is_finished())
        .and_then(|from| subject.board()?.gains(from));
    lines.extend(gains.map(|gains| say!(subject.language, news_finished, gains)));
    lines
}

fn retold(subject: &Subject, delivery: &Delivery) -> Vec<Text> {
    let stands = |told: &&Event| !delivery.events().any(|event| event.overtakes(told));
    recap(subject, delivery)
        .iter()
        .filter(stands)
        .filter_map(|event| news::of_event(subject, event))
        .collect()
}

/// What earlier messages have told, and the player to move has not been there for.
fn recap<'a>(subject: &Subject, delivery: &'a Delivery) -> &'a [Event] {
    let told = &delivery.recap[..];
    let Some(game) = subject.table.game() else {
        // A lobby shows who is in it, and needs only its first line.
        return &delivery.recap[..delivery
            .recap
            .len()
            .min(usize::from(subject.table.is_open()))];
    };
    let mover = |running: &Running, index: usize, seat: Seat| {
        if index == 0 {
            running.seats.before_swap(seat)
        } else {
            seat
        }
    };
    let events: Vec<&Event> = told.iter().chain(delivery.events()).collect();
    let is_seen = |event: &&Event| match (*event, &subject.table.phase) {
        (&Event::Moved { index, by }, Phase::Running(running)) => {
            by == By::Player
                && game
                    .turns()
                    .get(index)
                    .is_some_and(|turn| Some(mover(running, index, turn.seat)) == running.turn())
        }
        (&Event::Swapped { by }, Phase::Running(running)) => {
            by == By::Player && running.turn() == Some(Seat::at(0))
        }
        // At the end, the last round.
        (&Event::Moved { index, .. }, _) => index + game.setup().players < game.turns().len() + 1,
        _ => false,
    };
    let after_seen = events.iter().rposition(is_seen).map_or(0, |at| at + 1);
    let start = events
        .iter()
        .position(|event| **event == Event::Started)
        .unwrap_or(0);
    told.get(after_seen.max(start)..).unwrap_or_default()
}

/// The open votes and invitations, but for those that the untold news has a line on.
fn questions(subject: &Subject, delivery: Option<&Delivery>) -> Vec<Text> {
    let events = || delivery.into_iter().flat_map(Delivery::events);
    let mut lines = Vec::new();
    for vote in subject.votes() {
        if !events()
            .any(|event| matches!(event, Event::Voted { motion, .. } if *motion == vote.motion))
        {
            let maker = vote.ayes.first().and_then(|&chair| subject.chair(chair));
            lines.extend(maker.and_then(|maker| subject.vote(vote, maker, true)));
        }
    }
    for open in &subject.table.seats().invitations {
        if !events().any(|event| {
            *event
                == Event::Invited {
                    invitation: open.id,
                }
        }) {
            lines.extend(news::invitation(subject, open));
        }
    }
    // A guest may have seen no lobby.
    if let Ok(running) = subject.table.running()
        && !running.seats.invitations.is_empty()
    {
        lines.push(terms::of_game(subject, running));
    }
    lines
}

/// The oldest news gives way if it is too much, but everybody who is pinged is mentioned.
fn fit(subject: &Subject, lines: Vec<Text>, standing: Vec<Block>) -> Message {
    let language = subject.language;
    let mut dropped = 0;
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
        let whole = Message::of(note).with(message.blocks.clone()).with(call);
        if whole.length() <= MESSAGE_LIMIT || message.blocks.is_empty() {
            return whole;
        }
        message.blocks.remove(0);
        dropped += 1_usize;
    }
}
