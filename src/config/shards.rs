use crate::formats::Spelled;
use crate::play::ServerId;

/// The part of Discord that one process serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    pub first: u32,
    pub last: u32,
    pub count: u32,
}

impl Shards {
    pub fn all(count: u32) -> Self {
        Self {
            first: 0,
            last: count.max(1) - 1,
            count: count.max(1),
        }
    }

    /// Of all of the bot's shards, and so of its limits.
    pub fn share(self) -> f64 {
        f64::from(self.last - self.first + 1) / f64::from(self.count)
    }

    pub(super) fn new(
        range: Option<ShardRange>,
        count: Option<usize>,
    ) -> Result<Option<Self>, &'static str> {
        match (range, count.map(|count| count as u32)) {
            (None, None) => Ok(None),
            (_, None | Some(0)) => Err("needs a shard_count of 1 or more"),
            (None, Some(count)) => Ok(Some(Self::all(count))),
            (Some(ShardRange(first, last)), Some(count)) if last < count => {
                Ok(Some(Self { first, last, count }))
            }
            _ => Err("shards count from 0, so the last must be below shard_count"),
        }
    }

    pub fn serve(self, server: ServerId) -> bool {
        (self.first..=self.last).contains(&server.shard(self.count))
    }
}

pub(super) struct ShardRange(u32, u32);

impl Spelled for ShardRange {
    const EXPECTED: &str = "a shard or a range of them, like 2 or 0-3";
    fn read(text: &str) -> Option<Self> {
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        Some(Self(first.trim().parse().ok()?, last.trim().parse().ok()?))
            .filter(|range| range.0 <= range.1)
    }
}
