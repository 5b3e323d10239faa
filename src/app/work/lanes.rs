//! Queues for work that takes the processor. Whoever waits in one holds no thread.
//!
//! A search cannot be interrupted, so each kind of work has threads of its own, and the operating
//! system's priorities decide between them.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use parking_lot::Mutex;
use rayon::{ThreadPool, ThreadPoolBuilder};
use strum::VariantArray;
use tokio::sync::oneshot;

use crate::play::UserId;

/// Most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Lane {
    /// Boards, and other single pictures.
    Boards,
    /// The moves of all but the top levels, and of stand-ins.
    QuickMoves,
    /// Puzzles, hints, and the islands of practice games.
    Learning,
    Islands,
    StrongMoves,
    /// Replays and reviews.
    Extras,
    /// Self-play on saved maps.
    Verdicts,
    /// Islands that nobody waits for yet.
    Stock,
}

impl Lane {
    pub fn threads(self) -> usize {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        if self == Self::Boards {
            cores.min(8)
        } else {
            (cores / 2).clamp(1, 4)
        }
    }

    /// How much may wait or run. Moves and islands wait in the store, and the tick hands out few.
    fn bound(self) -> usize {
        match self {
            // The outbox's share, and as much again for answers.
            Self::Boards => 128,
            // The last in line still gets its answer while Discord allows one.
            _ => 256,
        }
    }

    fn niceness(self) -> i32 {
        match self {
            Self::Boards => 0,
            Self::QuickMoves => 2,
            Self::Learning => 5,
            Self::Islands => 8,
            Self::StrongMoves | Self::Extras => 15,
            Self::Verdicts => 17,
            Self::Stock => 19,
        }
    }
}

pub struct Lanes(Vec<(ThreadPool, Arc<Mutex<Backlog>>)>);

/// A lane's work goes in rounds, each with one piece for each person who waits.
#[derive(Default)]
struct Backlog {
    /// In order, each with its round.
    waiting: VecDeque<(u64, Option<UserId>, Piece)>,
    round: u64,
    running: usize,
}

type Piece = Box<dyn FnOnce() + Send>;

impl Backlog {
    /// Returns how many pieces come before it.
    fn add(&mut self, owner: Option<UserId>, piece: Piece) -> usize {
        let last = self
            .waiting
            .iter()
            .rfind(|(_, other, _)| owner.is_some() && *other == owner);
        let round = last.map_or(self.round, |(round, ..)| round + 1);
        let place = self.waiting.partition_point(|(other, ..)| *other <= round);
        self.waiting.insert(place, (round, owner, piece));
        self.running + place
    }

    fn begin_next(&mut self) -> Option<Piece> {
        let (round, _, piece) = self.waiting.pop_front()?;
        self.round = round;
        self.running += 1;
        Some(piece)
    }
}

/// The lane is at its bound.
#[derive(Debug)]
pub struct LaneFull;

/// Work that is dropped before it begins is skipped.
pub struct Queued<T> {
    /// How much has to finish before it can begin.
    pub ahead: usize,
    result: oneshot::Receiver<T>,
}

impl<T> Queued<T> {
    /// `None` if it panicked.
    pub async fn result(self) -> Option<T> {
        self.result.await.ok()
    }
}

impl Lanes {
    pub fn new() -> std::io::Result<Self> {
        let pool = |&lane: &Lane| {
            let builder = ThreadPoolBuilder::new().num_threads(lane.threads());
            let pool = builder
                .start_handler(move |_| lower_priority(lane.niceness()))
                .build();
            Ok((pool.map_err(std::io::Error::other)?, Arc::default()))
        };
        Lane::VARIANTS
            .iter()
            .map(pool)
            .collect::<Result<_, _>>()
            .map(Self)
    }

    /// `owner` is whoever has asked for it.
    pub fn queue<T: Send + 'static>(
        &self,
        lane: Lane,
        owner: Option<UserId>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Queued<T>, LaneFull> {
        let (pool, backlog) = &self.0[lane as usize];
        let (sender, result) = oneshot::channel();
        let piece = Box::new(move || {
            if !sender.is_closed()
                && let Ok(value) = catch_unwind(AssertUnwindSafe(work))
            {
                drop(sender.send(value));
            }
        });
        let before = match &mut *backlog.lock() {
            full if full.waiting.len() + full.running >= lane.bound() => return Err(LaneFull),
            backlog => backlog.add(owner, piece),
        };
        let backlog = backlog.clone();
        pool.spawn_fifo(move || {
            let Some(piece) = backlog.lock().begin_next() else {
                return;
            };
            piece();
            backlog.lock().running -= 1;
        });
        Ok(Queued {
            ahead: (before + 1).saturating_sub(pool.current_num_threads()),
            result,
        })
    }
}

/// Only Linux can do this for a single thread.
fn lower_priority(_niceness: i32) {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(_niceness);
}

#[cfg(test)]
mod tests {
    use std::sync::RwLock;

    use super::*;

    #[test]
    fn people_take_turns() {
        let mut backlog = Backlog::default();
        let ahead = [1, 1, 1, 2, 2, 3].map(|user| backlog.add(Some(UserId(user)), Box::new(|| ())));
        assert_eq!(ahead, [0, 1, 2, 1, 3, 2]);
    }

    #[tokio::test]
    async fn a_full_lane_refuses_at_once_and_holds_up_no_other() {
        let lanes = Lanes::new().unwrap();
        let gate = Arc::new(RwLock::new(()));
        let mut waiting = Vec::new();
        let boards = {
            let _closed = gate.write().unwrap();
            for number in 0..Lane::Extras.bound() {
                let gate = gate.clone();
                waiting.push(
                    lanes
                        .queue(Lane::Extras, None, move || gate.read().map(|_| number).ok())
                        .unwrap(),
                );
            }
            assert!(lanes.queue(Lane::Extras, None, || ()).is_err());
            let (sender, done) = std::sync::mpsc::channel();
            let _board = lanes
                .queue(Lane::Boards, None, move || sender.send("board"))
                .unwrap();
            done.recv()
        };
        assert_eq!((boards, waiting[0].ahead), (Ok("board"), 0));
        let last = waiting.pop().unwrap();
        assert_eq!(last.ahead, 256 - Lane::Extras.threads());
        assert_eq!(last.result().await, Some(Some(255)));
        assert_eq!(
            lanes
                .queue(Lane::Extras, None, || -> u8 { panic!("on purpose") })
                .unwrap()
                .result()
                .await,
            None
        );
    }
}
