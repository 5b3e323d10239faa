//! A month's champion: the race, those of the past, and the word at its end.

use super::intent::Period;
use super::view::{month_name, periods};
use crate::app::{
    Claim, Context, Error, Job, Outgoing, Patience, Recipient, Reply, ReplyResult, Tick, annals,
    names, nonce, readable,
};
use crate::features::controls::pager;
use crate::features::league::standings::points;
use crate::features::press::Pressable;
use crate::play::Daily;
use crate::play::annals::{Annals, Recap, Tally, Title, month_of};
use crate::store::{Queue, StoreError, Stored, Transaction};
use crate::view::{Block, Message, Naming, Text, say};

/// As many of the longest names as fit a message.
const SHOWN: usize = 12;

fn row(naming: Naming, first: Text, Title { user, tally }: Title) -> Text {
    let performance = Text::words(tally.performance());
    say!(
        naming.language,
        month_row,
        first,
        naming.bold(user),
        performance,
        Text::words(points(tally.points as f32)),
        tally.games
    )
}

pub fn this_month(cx: &mut Context, share: bool) -> ReplyResult {
    let server = cx.call.server()?;
    let language = cx.language_if(share);
    let month = month_of(cx.call.now);
    let best = annals::best(cx.tx, server, month, SHOWN)?;
    let names = names::load(cx.tx, Some(server), best.iter().map(|title| title.user))?;
    let line = |(rank, &title): (usize, &Title)| {
        let rank = if title.tally.qualifies() {
            Text::words(rank)
        } else {
            Text::words("–")
        };
        Block::Line(row(Naming::new(language, &names), rank, title))
    };
    let message = Message::from(say!(language, month_title, month_name(month)))
        .with((1..).zip(&best).map(line))
        .with([Block::Note(say!(
            language,
            month_rule,
            Tally::FEWEST_GAMES,
            Annals::FEWEST_GAMES
        ))])
        .buttons(periods(language, Period::Month, 1));
    Reply::step(message).shared_if(share, cx)
}

pub fn champions(cx: &mut Context, page: usize, share: bool) -> ReplyResult {
    let server = cx.call.server()?;
    let language = cx.language_if(share);
    let annals = readable(cx.tx.get::<Annals>(server))?.unwrap_or_default();
    let names = names::load(cx.tx, Some(server), annals.titles.users())?;
    let line = |&title: &Title| {
        Block::Line(row(
            Naming::new(language, &names),
            month_name(title.tally.month),
            title,
        ))
    };
    let (list, pages) = Message::page(annals.titles.iter().rev().map(line), page);
    let heading = if annals.titles.is_empty() {
        say!(language, month_no_champions)
    } else {
        say!(language, month_champions)
    };
    let turn_to = |page| Period::Champions.page(page).anywhere();
    let message = Message::from(heading)
        .with(list.blocks)
        .buttons(pager(language, pages, turn_to))
        .buttons(periods(language, Period::Champions, pages[0]));
    Reply::step(message).shared_if(share, cx)
}

pub fn add_jobs(tick: &mut Tick) -> Result<(), StoreError> {
    let now = tick.now;
    tick.each_due(
        Queue::Month,
        Tick::UNHURRIED,
        |tx, mut annals: Annals, claim| {
            annals::close_if_over(tx, &mut annals, now)?;
            let daily = readable(tx.get::<Daily>(annals.server))?;
            annals.untold.take_if(|_| daily.is_none());
            tx.put(&annals)?;
            let untold = annals.untold.as_ref().zip(daily);
            untold
                .map(|(recap, daily)| tell(tx, &annals, recap, &daily, claim))
                .transpose()
        },
    )
}

/// Where the daily puzzle is posted, and without a sound.
fn tell(
    tx: &Transaction,
    annals: &Annals,
    recap: &Recap,
    daily: &Daily,
    claim: Claim,
) -> Result<Job, Error> {
    let server = Some(annals.server);
    let to = Recipient::in_server(tx, annals.server, daily.channel)?;
    let language = to.language;
    let title = annals
        .titles
        .last()
        .copied()
        .filter(|title| title.tally.month == recap.month);
    let names = names::load(tx, server, title.users().into_iter().chain(recap.users()))?;
    let naming = Naming::new(language, &names);
    let champion = match title {
        Some(title) => row(
            naming,
            say!(language, month_champion, month_name(recap.month)),
            title,
        ),
        None => say!(language, month_no_champion, month_name(recap.month)),
    };
    let runs = recap
        .runs
        .iter()
        .map(|run| naming.bold(run.user).then(Text::words(run.days)));
    let streaks =
        (!recap.runs.is_empty()).then(|| say!(language, month_streaks, language.commas(runs)));
    let blocks = [champion].into_iter().chain(streaks).map(Block::Line);
    let nonce = nonce(!annals.server.0, recap.month.month() as u64);
    let post = Outgoing::post(to, Message::of(blocks).silent(), nonce);
    let id = annals.server;
    Ok(Job::send(post, move |outcome| {
        Job::save(claim, id, move |tx, mut annals: Annals, now| {
            annals.retry = Patience::Day.retry(outcome, &mut annals.failures, now);
            if annals.retry.is_none() {
                annals.untold = None;
                annals.failures = 0;
            }
            Ok(tx.put(&annals)?)
        })
    }))
}
