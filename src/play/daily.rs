//! A server's daily puzzle: when it is posted, who has solved it, and the streak.

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, ToSpan};

use super::ids::{ChannelId, ServerId, UserId};
use super::zone::Zone;

#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub server: ServerId,
    pub channel: ChannelId,
    pub hour: Time,
    pub zone: Zone,
    /// The last day whose message has been dealt with, and whether Discord refused that.
    pub posted: Option<Date>,
    pub refused: bool,
    pub due: Timestamp,
    /// Of the last few days.
    pub solvers: Vec<Success>,
    /// The days whose puzzle somebody has solved, as far back as they matter for the streak.
    pub days: Vec<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Success {
    pub day: Date,
    pub user: UserId,
}

/// The puzzle changes at midnight UTC, so that it is the same for everybody.
pub fn puzzle_day(now: Timestamp) -> Date {
    TimeZone::UTC.to_datetime(now).date()
}

impl Daily {
    /// The others are only counted.
    pub const NAMED: usize = 15;

    pub fn new(server: ServerId, channel: ChannelId, now: Timestamp) -> Self {
        Self {
            server,
            channel,
            hour: Time::midnight(),
            zone: Zone::default(),
            posted: None,
            refused: false,
            due: now,
            solvers: Vec::new(),
            days: Vec::new(),
        }
    }

    /// A message that was refused is tried again there.
    pub fn move_to(&mut self, channel: ChannelId, now: Timestamp) {
        self.channel = channel;
        if std::mem::take(&mut self.refused) {
            self.posted = None;
        }
        self.schedule(now);
    }

    /// For the first day from today on that has had no message. Its hour may have passed.
    pub fn schedule(&mut self, now: Timestamp) {
        let (today, zone) = (puzzle_day(now), self.zone.time_zone());
        let dates = today.saturating_sub(1.day()).series(1.day()).take(5);
        let mut hours =
            dates.filter_map(|date| zone.to_timestamp(date.to_datetime(self.hour)).ok());
        let next = hours.find(|&at| puzzle_day(at) >= today && Some(puzzle_day(at)) > self.posted);
        self.due = next.unwrap_or(now + SignedDuration::from_hours(24));
    }

    pub fn note_posted(&mut self, day: Date, refused: bool, now: Timestamp) {
        (self.posted, self.refused) = (Some(day), refused);
        let yesterday = day.saturating_sub(1.day());
        let first = yesterday
            .saturating_sub((self.streak(yesterday.saturating_sub(1.day())) as i64).days());
        self.solvers.retain(|solver| solver.day >= day);
        self.days.retain(|&solved| solved >= first);
        self.schedule(now);
    }

    pub fn note_solved(&mut self, day: Date, user: UserId) {
        let is_named = self.solvers_of(day).len() < Self::NAMED;
        self.solvers.push(Success {
            day,
            user: if is_named { user } else { UserId::FORGOTTEN },
        });
        if !self.days.contains(&day) {
            self.days.push(day);
        }
    }

    pub fn solvers_of(&self, day: Date) -> Vec<UserId> {
        self.solvers
            .iter()
            .filter(|solver| solver.day == day)
            .map(|solver| solver.user)
            .collect()
    }

    /// How many days in a row have been solved, up to `last`.
    pub fn streak(&self, last: Date) -> usize {
        last.series(-1.day())
            .take_while(|day| self.days.contains(day))
            .count()
    }
}
