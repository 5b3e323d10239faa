//! Ticking, and carrying out the jobs that ticks hand out.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::bot::Bot;
use super::outbound::Outbound;
use super::post::{self, Recipient, post};
use super::{members, threads};
use crate::app::{Bulletin, DailyPost, Form, Job, Lane, Mail, Sent, Undelivered};
use crate::play::delivery::{Barrier, Letter, Posted};
use crate::play::league::Stage;
use crate::play::{MessageId, Tidiness};
use crate::view::{self};

const TICK: Duration = Duration::from_millis(500);
/// The least time between ticks, however busy the bot is.
const MIN_TICK: Duration = Duration::from_millis(20);
/// A longer gap between ticks means that the machine was suspended, or that its clock jumped.
const LAPSE: SignedDuration = SignedDuration::from_secs(10);

pub async fn work(bot: &Arc<Bot>) -> Infallible {
    let (mut last, mut has_failed) = (Timestamp::now(), false);
    loop {
        let (connected, now) = (bot.connection.is_live(), Timestamp::now());
        let lapsed = now.duration_since(std::mem::replace(&mut last, now)) > LAPSE;
        let hearing = (!lapsed).then(|| bot.connection.hearing()).flatten();
        let jobs = bot
            .blocking(move |app| app.tick(now, hearing.as_ref()))
            .await;
        bot.health.connected.store(connected, Relaxed);
        bot.health
            .writable
            .store(matches!(jobs, Some(Ok(_))), Relaxed);
        if let Some(Err(error)) = jobs.as_ref().filter(|_| !has_failed) {
            tracing::error!(%error, "games stand still until the store works again");
        }
        has_failed = matches!(jobs, Some(Err(_)));
        for job in jobs.and_then(Result::ok).unwrap_or_default() {
            let (bot, in_flight) = (bot.clone(), bot.in_flight.subscribe());
            tokio::spawn(async move {
                carry_out(&bot, job).await;
                drop(in_flight);
            });
        }
        tokio::time::sleep(MIN_TICK).await;
        let _ = tokio::time::timeout(TICK, bot.app.woken()).await;
    }
}

async fn carry_out(bot: &Arc<Bot>, job: Job) {
    match job {
        Job::Post(notice) => {
            let to = Recipient::new(
                notice.snapshot.delivery.place.channel,
                notice.snapshot.locale.as_ref(),
            );
            let live = notice
                .snapshot
                .delivery
                .live
                .as_ref()
                .filter(|_| notice.form == Form::InPlace)
                .map(|live| live.message);
            let compose = || view::table::announcement(&notice);
            let outcome = post::edit_or_post(bot, to, live, &notice.nonce(), compose)
                .await
                .map(|message| Sent {
                    message,
                    tidied: false,
                });
            bot.record(move |app, now| app.posted(notice, outcome, now))
                .await;
        }
        Job::Tidy(tidying) => {
            let Posted {
                channel, message, ..
            } = tidying.posted;
            let snapshot = &tidying.snapshot;
            let outcome = match snapshot.server.tidiness {
                Tidiness::Delete => post::delete(bot, channel, message).await,
                _ => {
                    post::edit(
                        bot,
                        Recipient::new(channel, snapshot.locale.as_ref()),
                        message,
                        &Outbound::spent(snapshot, &tidying.posted),
                    )
                    .await
                }
            };
            bot.record(move |app, now| app.tidied(tidying, outcome, now))
                .await;
        }
        Job::Mail(mut mail) => {
            let outcome = send_letter(bot, &mut mail).await;
            bot.record(move |app, now| app.mailed(mail, outcome, now))
                .await;
        }
        Job::OpenThread(opening) => {
            let outcome = threads::open(bot, &opening).await;
            bot.record(move |app, now| app.opened(opening, outcome, now))
                .await;
        }
        Job::Bulletin(bulletin) => {
            let outcome = post_bulletin(bot, &bulletin).await;
            bot.record(move |app, now| app.bulletin_posted(bulletin, outcome, now))
                .await;
        }
        Job::Daily(daily) => {
            let outcome = post_daily(bot, &daily).await;
            bot.record(move |app, now| app.daily_posted(daily, outcome, now))
                .await;
        }
        Job::Lapse(lapse) => {
            let to = Recipient::new(lapse.record.channel, lapse.locale.as_ref());
            let outcome = post(bot, to, &lapse.nonce(), || view::seek::lapse(&lapse))
                .await
                .map(drop);
            bot.record(move |app, now| app.lapse_told(lapse, outcome, now))
                .await;
        }
        Job::Task(task) => {
            // A task that is dropped comes again, with the next tick or the next start.
            let Ok(queued) = bot.lanes.queue(task.lane(), || task.compute()) else {
                return;
            };
            if let Some(Some(computed)) = bot.unless_stopping(queued.result()).await {
                bot.record(|app, now| app.finish_task(computed, now)).await;
            }
        }
        Job::Scrub(duty) => bot.record(|app, now| app.scrub(duty, now)).await,
        Job::Heartbeat(shard) => bot.connection.ask_for_heartbeat(shard),
        Job::BackUp(duty) => bot.record(|app, now| app.back_up(duty, now)).await,
    }
}

async fn post_daily(bot: &Bot, daily: &DailyPost) -> Result<(), Undelivered> {
    let (puzzles, day) = (bot.app.daily_puzzles.clone(), daily.day);
    let queued = bot
        .lanes
        .queue(Lane::Learning, move || puzzles.of(day))
        .map_err(|_| Undelivered::Failed)?;
    let puzzle = queued.result().await.ok_or(Undelivered::Failed)?;
    let to = Recipient::new(daily.channel, daily.locale.as_ref());
    post(bot, to, &daily.nonce(), || {
        view::puzzle::daily(to.language, daily, &puzzle)
    })
    .await
    .map(drop)
}

async fn post_bulletin(bot: &Bot, bulletin: &Bulletin) -> Result<Option<MessageId>, Undelivered> {
    let (to, is_open) = (
        Recipient::new(bulletin.place.channel, bulletin.snapshot.locale.as_ref()),
        bulletin.snapshot.league.stage == Stage::SignUp,
    );
    let compose = || view::league::bulletin(bulletin);
    let posted = post::edit_or_post(
        bot,
        to,
        bulletin.sign_up.filter(|_| is_open),
        &bulletin.nonce(),
        compose,
    )
    .await?;
    if let Some(sign_up) = bulletin.sign_up.filter(|_| !is_open) {
        let closed = Outbound::undrawn(
            view::league::Season::new(to.language, &bulletin.snapshot).closed_sign_up(),
        );
        // If it stays as it is, its buttons say that sign-up is over.
        let _ = post::edit(bot, to, sign_up, &closed).await;
    }
    Ok(posted)
}

async fn send_letter(bot: &Bot, mail: &mut Mail) -> Result<(), Undelivered> {
    if let Some(guest) = mail.guest()
        && !members::can_see(bot, guest, mail.snapshot.delivery.room()).await
    {
        return Err(Undelivered::Denied(Barrier::NoPermission));
    }
    let message = view::personal::letter(mail, bot.takes_direct_messages).unwrap_or_default();
    match mail.letter {
        Letter::Ping(user) | Letter::Parked(user) => post::direct(bot, mail, user, message).await,
        Letter::AddToThread(user) => {
            threads::add_member(bot, mail.snapshot.delivery.place.channel, user).await
        }
        Letter::ThreadLink(parent) => post(
            bot,
            Recipient::new(parent, mail.locale.as_ref()),
            &mail.nonce(),
            || message,
        )
        .await
        .map(drop),
    }
}
