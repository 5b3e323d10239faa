//! The daily puzzle, and its message in each server that wants one.

use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};

use super::call::Error;
use super::delivery::{Undelivered, nonce};
use super::state::App;
use super::update::isolated;
use super::work::claims::Claim;
use super::{names, preferences};
use crate::play::{ChannelId, Daily, Locale, Names, ServerId, UserId};
use crate::puzzle::daily_seed;
use crate::store::{StoreError, Transaction};

const RETRY: SignedDuration = SignedDuration::from_mins(2);

/// The duty to post a day's puzzle.
pub struct DailyPost {
    pub server: ServerId,
    pub channel: ChannelId,
    pub day: Date,
    /// These two are of the posts before.
    pub solvers: Vec<UserId>,
    pub streak: usize,
    pub names: Names,
    pub locale: Option<Locale>,
    _claim: Claim,
}

impl DailyPost {
    pub(super) fn new(
        tx: &Transaction,
        daily: &Daily,
        claim: Claim,
        now: Timestamp,
    ) -> Result<Self, Error> {
        let day = daily.day_to_post(now);
        let solvers = daily.solvers_before(day);
        Ok(Self {
            server: daily.server,
            channel: daily.channel,
            day,
            streak: daily.streak_before(day).len(),
            names: names::load(
                tx,
                Some(daily.server),
                solvers.iter().copied().take(Daily::NAMED),
            )?,
            solvers,
            locale: preferences::of_server(tx, Some(daily.server))?
                .reads()
                .cloned(),
            _claim: claim,
        })
    }

    pub fn nonce(&self) -> String {
        nonce(self.channel.0, daily_seed(self.day))
    }
}

impl App {
    /// After a refusal it waits for the next day, and the server's settings say so.
    pub fn daily_posted(
        &self,
        post: DailyPost,
        outcome: Result<(), Undelivered>,
        now: Timestamp,
    ) -> Result<(), StoreError> {
        let note = |tx: &mut Transaction, mut daily: Daily| {
            match outcome {
                _ if daily.channel != post.channel => {}
                Err(Undelivered::Failed) => daily.due = now + RETRY,
                Err(Undelivered::RateLimited(wait)) => daily.due = now + wait,
                _ => daily.note_posted(post.day, outcome.is_err(), now),
            }
            Ok(tx.put(&daily)?)
        };
        self.store
            .transact(|tx| isolated(tx, post.server, note).map(drop))
    }
}
