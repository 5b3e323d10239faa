//! A table's one public message: its news, how things stand, and what to press.

use super::wording::{self, label};
use super::{Attachment, Audience, Button, Control, Reply, Tone};
use crate::app::Notice;
use crate::play::{Motion, News, Person, Stage, Table};
use crate::render::Focus;

pub fn announcement(notice: Notice) -> Reply {
    let table = &notice.table;
    let news = || table.outbox.news();
    let new_turn = news().any(|news| matches!(news, News::Started | News::Moved(_)));
    let motions: Vec<Motion> = [Motion::Cancel]
        .into_iter()
        .filter(|&motion| {
            table.is_open() && news().any(|news| matches!(news, News::Proposed(proposed, _) if *proposed == motion))
        })
        .collect();

    let mut pings: Vec<Person> = Vec::new();
    if news().any(|news| *news == News::Opened) {
        pings.extend(table.invited.clone());
    }
    let asked = motions.iter().flat_map(|&motion| table.undecided(motion));
    for seat in asked.chain(table.turn().filter(|_| new_turn)) {
        pings.extend(
            table.chair(seat).people.iter().filter(|person| !pings.contains(person)).cloned().collect::<Vec<_>>(),
        );
    }

    let mut reply =
        if new_turn || table.stage == Stage::Lobby { picture_and_buttons(table) } else { Reply::private("") };
    reply.text = wording::news::message(table, &pings, new_turn);
    let agree = motions.iter().map(|_| Control::on("game cancel", table).button(label::AGREE_TO_CANCEL, Tone::Danger));
    let reply = reply.buttons(agree);
    Reply { audience: Audience::Public, pings, notice: Some(notice), ..reply }
}

/// How things stand, for one person.
pub fn status(table: &Table) -> Reply {
    let words =
        table.game().map(|_| Control::on("board", table).with("text", true).button(label::IN_WORDS, Tone::Quiet));
    Reply { text: wording::news::standing(table, &[]), ..picture_and_buttons(table) }.buttons(words)
}

fn picture_and_buttons(table: &Table) -> Reply {
    let reply = Reply::private("").buttons(buttons(table));
    match table.game() {
        Some(game) => reply.attach(Attachment::board("board.png", game, table.names(), Focus::NextTurn)),
        None => reply,
    }
}

fn buttons(table: &Table) -> Vec<Button> {
    let button = |path: &'static str, label: &str, tone: Tone| Control::on(path, table).button(label, tone);
    match table.stage {
        Stage::Lobby | Stage::Starting => vec![
            button("game join", label::JOIN, Tone::Main),
            button("game leave", label::LEAVE, Tone::Quiet),
            button("game start", label::START, Tone::Quiet),
            button("game add-computer", label::ADD_COMPUTER, Tone::Quiet),
        ],
        Stage::Running => vec![button("pick", label::MOVE, Tone::Main), button("rules", label::RULES, Tone::Quiet)],
        Stage::Finished => {
            vec![
                button("game review", label::REVIEW, Tone::Quiet),
                button("game replay", label::REPLAY, Tone::Quiet),
                button("game export", label::EXPORT, Tone::Quiet),
            ]
        }
        Stage::Cancelled => Vec::new(),
    }
}
