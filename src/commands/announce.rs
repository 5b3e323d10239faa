//! A table's one public message: its news, how things stand, and what to press.

use super::wording::{self, label};
use super::{Attachment, Audience, Button, Control, Reply, Tone, pace};
use crate::app::{Mail, Notice};
use crate::play::{Chair, Motion, News, Stage, Table, Waiting};
use crate::render::Focus;
use crate::rules::Move;

pub fn announcement(notice: Notice) -> Reply {
    let table = &notice.table;
    let calls_mover = table.outbox.news().any(|news| {
        matches!(
            news,
            News::Reminder | News::Nudge { .. } | News::MoreTime(_)
        )
    });
    let mut reply = Reply::private(wording::news::message(table, &notice.pings, calls_mover))
        .buttons(answers(table));
    if table.has_new_turn()
        || calls_mover
        || table.stage == Stage::Lobby
        || table.clock.state != Waiting::Player
    {
        reply = reply.buttons(actions(table));
    }
    reply
        .attachments
        .extend(board(table).filter(|_| table.has_new_turn()));
    Reply {
        audience: Audience::Public,
        pings: notice.pings.clone(),
        silent: notice.is_silent(),
        notice: Some(notice),
        ..reply
    }
}

/// A direct message. It has no buttons, as those work only in the game's channel.
pub fn letter(mail: &Mail) -> Reply {
    Reply::private(wording::personal::letter(&mail.table, mail.letter))
}

/// How things stand, for one person.
pub fn status(table: &Table) -> Reply {
    let words = table.game().map(|_| {
        Control::on("board", table)
            .with("text", true)
            .button(label::IN_WORDS, Tone::Quiet)
    });
    // Each takes a line and two buttons.
    let motions: Vec<_> = table.open_motions().into_iter().take(3).collect();
    let ballots = motions
        .iter()
        .flat_map(|&(motion, _)| ballots(table, motion));
    let reply = Reply::private(wording::news::status(table, &motions))
        .buttons(ballots)
        .buttons(actions(table).into_iter().chain(words));
    Reply {
        attachments: board(table).into_iter().collect(),
        ..reply
    }
}

fn board(table: &Table) -> Option<Attachment> {
    Some(Attachment::board(
        "board.png",
        table.game()?,
        table.names(),
        Focus::NextTurn,
    ))
}

fn ballots(table: &Table, motion: Motion) -> [Button; 2] {
    [
        pace::ballot(table, motion, true).button(label::agree(motion), Tone::Main),
        pace::ballot(table, motion, false).button(label::PLAY_ON, Tone::Quiet),
    ]
}

/// The buttons that answer the news.
fn answers(table: &Table) -> Vec<Button> {
    let told =
        |test: fn(&News) -> bool| table.stage == Stage::Running && table.outbox.news().any(test);
    let mut buttons: Vec<Button> = table
        .new_motions()
        .into_iter()
        .flat_map(|motion| ballots(table, motion))
        .collect();
    if told(|news| matches!(news, News::Offered(..))) {
        buttons.push(
            Control::on("game join", table)
                .with("as", "guest")
                .button(label::ACCEPT, Tone::Main),
        );
        buttons.push(Control::on("game leave", table).button(label::DECLINE, Tone::Quiet));
    }
    if told(|news| *news == News::Reminder) {
        buttons.push(Control::at("snooze", table).button(label::SNOOZE, Tone::Quiet));
    }
    buttons
}

/// The buttons that suit how things stand.
fn actions(table: &Table) -> Vec<Button> {
    let quiet =
        |path: &'static str, label: &str| Control::on(path, table).button(label, Tone::Quiet);
    let main = |path: &'static str, label: &str| Control::on(path, table).button(label, Tone::Main);
    let overdue = |wait: bool, label: &str| {
        Control::at("overdue", table)
            .with("wait", wait)
            .button(label, Tone::Quiet)
    };
    match (table.stage, table.clock.state) {
        _ if table.awaits_rematch() => vec![
            main("game join", label::ACCEPT),
            quiet("game leave", label::DECLINE),
        ],
        (Stage::Lobby | Stage::Starting, _) => vec![
            main("game join", label::JOIN),
            quiet("game leave", label::LEAVE),
            quiet("game start", label::START),
            quiet("game add-computer", label::ADD_COMPUTER),
        ],
        (Stage::Running, _) if table.finishing => Vec::new(),
        (Stage::Running, Waiting::Others) => {
            vec![
                main("pick", label::MOVE),
                overdue(false, label::LET_COMPUTER),
                overdue(true, label::MORE_TIME),
            ]
        }
        (Stage::Running, Waiting::Anyone) => {
            vec![main("pick", label::MOVE), quiet("game join", label::BACK)]
        }
        (Stage::Running, _) => {
            let moved = table.game().is_some_and(|game| !game.turns().is_empty());
            let may_pass = table
                .game()
                .is_some_and(|game| game.preview(Move::Pass).is_ok());
            let held = table.chairs.iter().any(Chair::is_held);
            let buttons = [
                Some(main("pick", label::MOVE)),
                may_pass.then(|| Control::at("pass", table).button(label::PASS, Tone::Quiet)),
                Some(
                    Control::on("plan", table)
                        .with("posts", "show")
                        .button(label::PLAN, Tone::Quiet),
                ),
                moved.then(|| Control::at("undo", table).button(label::UNDO, Tone::Quiet)),
                Some(if table.can_finish() {
                    main("game finish", label::FINISH)
                } else {
                    quiet("rules", label::RULES)
                }),
                held.then(|| quiet("game join", label::BACK)),
            ];
            buttons.into_iter().flatten().collect()
        }
        (Stage::Finished, _) => {
            let same = Control::on("game rematch", table)
                .with("island", "same")
                .button(label::SAME_ISLAND, Tone::Quiet);
            let rematch = [
                Some(main("game rematch", label::REMATCH)),
                table.settings.map.is_none().then_some(same),
            ];
            rematch
                .into_iter()
                .flatten()
                .chain(look_back(table))
                .collect()
        }
        (Stage::Cancelled, _) => Vec::new(),
    }
}

pub fn look_back(table: &Table) -> [Button; 3] {
    [
        ("game review", label::REVIEW),
        ("game replay", label::REPLAY),
        ("game export", label::EXPORT),
    ]
    .map(|(path, label)| Control::on(path, table).button(label, Tone::Quiet))
}
