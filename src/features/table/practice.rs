//! A table whose place is a private message. Only the answer to a press can change such a message,
//! so the computer's reply is worked out before that answer.

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::computer_turn::ComputerTurn;
use super::draft::Draft;
use super::fair_play;
use super::intent::TableIntent;
use super::view::{self, questions};
use crate::app::{Anchor, Audience, Context, Lane, Reply, ReplyResult, listed};
use crate::computer::{self, Level};
use crate::features::gate::{self, Asker};
use crate::features::press::Pressable;
use crate::island::{Size, draft};
use crate::play::table::{Act, Computer, Retry, Table};
use crate::play::{Opponent, Refusal, Settings, Student, TableId};
use crate::rules::{Game, Move, Seat};
use crate::store::{Index, StoreError, TableRecord};
use crate::view::{Block, Message, Text, say};

/// The person and the computer take turns at opening. Unless chosen, the island is tiny up to `gentle`.
pub fn open(cx: &mut Context, level: Option<Opponent>) -> ReplyResult {
    cx.charge(1)?;
    let Some(level) = level else {
        let resume = open_game(cx)?.map(|open| {
            TableIntent::Status
                .on(Anchor::Table(open.table.id))
                .quiet(cx.language.catalog().label_resume_game())
        });
        let question = questions::level(cx.language, cx.student()?.climb.level(), |level| {
            TableIntent::Practice(Some(level)).anywhere()
        });
        return Ok(Reply::step(
            question
                .menus([questions::island(cx.language, cx.student()?.island)])
                .with([Block::Note(say!(cx.language, practice_about))])
                .buttons(resume),
        ));
    };
    let computer = cx.computer(level)?;
    let usual = if computer.level <= Level::GENTLE {
        Size::Tiny
    } else {
        Size::Small
    };
    let size = cx.student()?.island.unwrap_or(usual);
    let seed = cx.call.random;
    let has_opened = |last: &TableRecord| {
        last.table.origin.retry().is_none()
            && last.table.seats().seat_of(cx.user()) == Ok(Seat::at(0))
    };
    let seat = Seat::at(own_games(cx)?.iter().any(has_opened).into());
    Ok(Reply::after(
        Lane::Learning,
        move || draft(size, &mut Pcg64Mcg::seed_from_u64(seed)),
        move |cx, map| {
            let game = Game::new(map, Settings::default().setup(2)).map_err(Refusal::Setup)?;
            begin(cx, game, seat, computer, None)
        },
    ))
}

pub fn choose_island(cx: &mut Context, island: Option<Size>) -> ReplyResult {
    let student = cx.own(Student::new)?;
    cx.tx.put(&Student { island, ..student })?;
    open(cx, None)
}

/// From just before the move at the index `turn`. The review stays, as it has more moments.
pub fn try_again(cx: &mut Context, turn: usize, better: Move) -> ReplyResult {
    cx.charge(1)?;
    let table = cx.game()?.table;
    let played = table
        .game()
        .filter(|_| !table.is_open())
        .ok_or(Refusal::StillRunning)?;
    fair_play::check_advice(cx, played.map())?;
    let slip = played.turns().get(turn).ok_or(Refusal::Stale)?;
    let game = played.rewound(turn);
    if !game.legal_moves().contains(&better) || game.position().turn() != Some(slip.seat) {
        return Err(Refusal::Stale.into());
    }
    let retry = Retry {
        turn,
        slip: slip.played,
        better,
    };
    let reply = begin(cx, game, slip.seat, Level::NORMAL.into(), Some(retry))?;
    Ok(reply.to(Audience::Private))
}

/// One whole game is kept, and one from a review.
fn begin(
    cx: &mut Context,
    game: Game,
    seat: Seat,
    computer: Computer,
    retry: Option<Retry>,
) -> ReplyResult {
    for old in own_games(cx)? {
        if old.table.origin.retry().is_some() == retry.is_some() {
            cx.tx.remove::<TableRecord>(old.table.id)?;
        }
    }
    let table = Table::practice(
        TableId(cx.call.id),
        game,
        (cx.user(), seat),
        computer,
        retry,
        cx.call.now,
    )?;
    let record = Draft::of(TableRecord::practice(table)).save(cx)?;
    show(cx, record, None)
}

fn own_games(cx: &Context) -> Result<Vec<TableRecord>, StoreError> {
    listed(cx.tx, Index::Practice(cx.user()))
}

/// The caller's whole game, if it is not over.
pub fn open_game(cx: &Context) -> Result<Option<TableRecord>, StoreError> {
    Ok(own_games(cx)?
        .into_iter()
        .find(|record| record.table.is_open() && record.table.origin.retry().is_none()))
}

/// The caller's game, if one of its boards was pressed. A stale one catches up.
pub fn pressed(cx: &Context) -> Result<Option<TableRecord>, StoreError> {
    let Anchor::Position(id, _) = cx.call.anchor else {
        return Ok(None);
    };
    let record = cx.tx.get::<TableRecord>(id)?;
    Ok(record
        .filter(|TableRecord { table, .. }| table.origin.is_practice() && cx.call.plays_at(table)))
}

/// At a review's moment, only a good move is played.
pub fn judge(cx: &mut Context, record: &TableRecord, retry: Retry, wanted: Move) -> ReplyResult {
    cx.charge(1)?;
    let id = record.table.id;
    let running = record.table.running()?;
    fair_play::check_advice(cx, running.game.map())?;
    let game = running.game.clone();
    let revision = running.revision;
    let weigh = move || computer::is_about_as_good(&game, wanted, retry.better, retry.slip);
    Ok(Reply::after(Lane::Learning, weigh, move |cx, is_good| {
        cx.call.anchor = Anchor::Position(id, revision);
        let draft = Draft::load(cx)?;
        let language = cx.language;
        let played = crate::view::turn::noun(language, wanted);
        if !is_good {
            return show(cx, draft.record, Some(say!(language, retry_wrong, played)));
        }
        let record = draft.act(cx, Act::Play(wanted))?.save(cx)?;
        show(cx, record, Some(say!(language, retry_right, played)))
    }))
}

/// The game's message, once it is the person's turn again.
pub fn show(cx: &mut Context, mut record: TableRecord, remark: Option<Text>) -> ReplyResult {
    if let Some(turn) = ComputerTurn::at(&record.table) {
        fair_play::check_advice(cx, turn.game.map())?;
        let id = record.table.id;
        let lane = turn.lane();
        return Ok(Reply::after(
            lane,
            || turn.think(),
            move |cx, choice| {
                let mut record = cx.tx.get(id)?.ok_or(Refusal::NoGame)?;
                choice.play(cx.tx, &mut record, cx.call.now)?;
                gate::commit(cx.tx, &mut record, Asker::Bot(cx.call.now))?;
                show(cx, record, remark)
            },
        ));
    }
    let message = view::practice(
        cx.language,
        &cx.snapshot(record.clone())?,
        remark,
        cx.call.place.server.is_some(),
    );
    if record.delivery.outbox.due().is_some() {
        record.delivery.recap_up_to(u64::MAX);
        record.delivery.outbox.delivered(u64::MAX);
        Draft::of(record).save(cx)?;
    }
    Ok(Reply::step(message))
}

/// A step about `table`. In practice it takes the board's place, so it leads back there.
pub fn beside(cx: &Context, table: &Table, message: Message) -> Reply {
    if !table.origin.is_practice() {
        return Reply::step(message);
    }
    let back = TableIntent::Status.on(Anchor::Table(table.id));
    Reply::step(message.last_button(back.quiet(cx.language.catalog().label_back_to_game())))
}
