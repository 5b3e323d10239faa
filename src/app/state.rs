use super::work::reviews::Reviews;
use std::sync::atomic::AtomicBool;

use super::alarms::Alarms;
use super::backups::BackupSchedule;
use super::limits::Limits;
use super::rate_limit::RateLimits;
use super::work::claims::Claims;
use super::work::puzzles::DailyPuzzles;
use crate::play::TableId;
use crate::store::{Backups, Queue, Store};

pub struct App {
    pub daily_puzzles: DailyPuzzles,
    pub reviews: Reviews,
    pub store: Store,
    pub claims: Claims,
    pub alarms: Alarms,
    pub limits: Limits,
    /// How many islands of the default kind are kept ready.
    pub island_stock: usize,
    /// Where the host has published these pages.
    pub privacy_url: Option<String>,
    pub editor_url: Option<String>,
    pub rate_limits: RateLimits,
    pub backups: Option<BackupSchedule>,
    /// Whether the last tick was, and worked.
    pub online: AtomicBool,
}

impl App {
    pub fn new(store: Store, limits: Limits, backups: Option<Backups>) -> Self {
        Self {
            store,
            daily_puzzles: DailyPuzzles::default(),
            reviews: Reviews::default(),
            claims: Claims::default(),
            alarms: Alarms::default(),
            limits,
            island_stock: 0,
            privacy_url: None,
            editor_url: None,
            rate_limits: RateLimits::default(),
            backups: backups.map(BackupSchedule::new),
            online: AtomicBool::new(false),
        }
    }

    /// Resolves when a tick may find new work.
    pub async fn woken(&self) {
        self.claims.woken().await;
    }

    /// Resolves once none of the table's messages is on its way.
    pub async fn delivered(&self, table: TableId) {
        self.claims.released(Queue::Post, table.0).await;
    }
}
