use std::sync::atomic::AtomicBool;

use jiff::SignedDuration;

use super::alarms::Alarms;
use super::backups::BackupSchedule;
use super::call::{Call, Error};
use super::limits::Limits;
use super::rate_limit::RateLimits;
use super::work::claims::Claims;
use super::work::puzzles::DailyPuzzles;
use super::{lookup, names};
use crate::play::{Names, Refusal, UserId};
use crate::store::{Backups, Seen, Server, Store, StoreError, Transaction};

pub struct App {
    pub daily_puzzles: DailyPuzzles,
    pub(super) store: Store,
    pub(super) claims: Claims,
    pub(super) alarms: Alarms,
    pub(super) limits: Limits,
    /// How many islands of the default kind are kept ready.
    pub(super) island_stock: usize,
    pub(super) rate_limits: RateLimits,
    pub(super) backups: Option<BackupSchedule>,
    /// Whether the last tick was, and worked.
    pub(super) online: AtomicBool,
}

impl App {
    pub fn new(store: Store, limits: Limits, backups: Option<Backups>) -> Self {
        Self {
            store,
            daily_puzzles: DailyPuzzles::default(),
            claims: Claims::default(),
            alarms: Alarms::default(),
            limits,
            island_stock: 0,
            rate_limits: RateLimits::default(),
            backups: backups.map(BackupSchedule::new),
            online: AtomicBool::new(false),
        }
    }

    pub fn stocking(self, island_stock: usize) -> Self {
        Self {
            island_stock,
            ..self
        }
    }

    /// Resolves when a tick may find new work.
    pub async fn woken(&self) {
        self.claims.woken().await;
    }

    /// Charges the caller for an expensive command, once however often it is tried.
    pub fn spend(&self, call: &Call, points: u8) -> Result<(), Refusal> {
        if call.access.has_inquired() {
            return Ok(());
        }
        self.rate_limits
            .commands
            .spend(call.who.id, points, call.now)
    }

    /// Charges the caller for a message in the channel that is about no change.
    pub fn spend_on_sharing(&self, call: &Call) -> Result<(), Refusal> {
        self.rate_limits
            .noise
            .spend((call.who.id, call.place.channel), 6, call.now)
    }

    pub fn names(&self, call: &Call, users: &[UserId]) -> Result<Names, Error> {
        let mut names = self.read(call, |tx| {
            // It can be about a game in another server.
            let table = lookup::table(tx, call).ok();
            let server = table.map_or(call.place.server, |record| record.delivery.place.server);
            Ok(names::load(tx, server, users.iter().copied())?)
        })?;
        names.extend(
            call.mentioned
                .iter()
                .map(|person| (person.id, person.name.clone())),
        );
        Ok(names)
    }

    /// Keeps the names in a call, for a question whose answer will bring only their ids.
    pub fn remember_names(&self, call: &Call) -> Result<(), Error> {
        self.store.transact(|tx| Ok(names::remember(tx, call)?))
    }

    /// Looks something up, and follows a change of the caller's name.
    pub(super) fn read<T>(
        &self,
        call: &Call,
        work: impl FnOnce(&Transaction) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.store.transact(|tx| {
            names::refresh(tx, call)?;
            work(tx)
        })
    }

    /// Carries out a change once, and lets the tick tell of it.
    pub(super) fn request<T>(
        &self,
        call: &Call,
        work: impl FnOnce(&mut Transaction) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let result = self.store.transact(|tx| {
            admit(tx, call)?;
            work(tx)
        });
        self.claims.wake_tick();
        result
    }
}

/// Begins every change. Refuses a request that has been carried out before.
pub fn admit(tx: &mut Transaction, call: &Call) -> Result<(), Error> {
    if tx.get::<Seen>(call.id).is_ok_and(|seen| seen.is_some()) {
        return Err(Refusal::Repeated.into());
    }
    note_server(tx, call)?;
    names::refresh(tx, call)?;
    Ok(tx.put(&Seen {
        request: call.id,
        at: call.now,
    })?)
}

/// A request from a server shows that the bot is in it.
pub fn note_server(tx: &mut Transaction, call: &Call) -> Result<(), StoreError> {
    let Some(id) = call.place.server else {
        return Ok(());
    };
    match tx.get::<Server>(id) {
        Ok(Some(server)) if server.gone.is_none() => Ok(()),
        Ok(Some(server)) => tx.put(&Server {
            gone: None,
            ..server
        }),
        _ => tx.put(&Server {
            id,
            gone: None,
            down: SignedDuration::ZERO,
        }),
    }
}
