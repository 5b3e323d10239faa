use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use jiff::civil::Date;

use super::alarms::Alarms;
use super::backups::BackupSchedule;
use super::limits::Limits;
use super::rate_limit::RateLimits;
use super::work::claims::Claims;
use crate::cache::Cache;
use crate::computer::Review;
use crate::play::TableId;
use crate::puzzle::{Puzzle, daily_seed, mine};
use crate::store::{Backups, Queue, Store};

/// Finds each day's puzzle once for all who ask.
#[derive(Clone, Default)]
pub struct DailyPuzzles(Cache<Date, Puzzle, 4>);

impl DailyPuzzles {
    pub fn of(&self, day: Date) -> Puzzle {
        self.0
            .lock()
            .get_or_insert(day, || mine(daily_seed(day), None))
            .clone()
    }
}

pub struct App {
    pub daily_puzzles: DailyPuzzles,
    /// So that turning a page takes no search.
    pub reviews: Cache<TableId, Arc<Review>, 64>,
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
            reviews: Cache::default(),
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

    /// Resolves once none of the table's messages is on its way.
    pub async fn delivered(&self, table: TableId) {
        self.claims.released(Queue::Post, table.0).await;
    }
}
