//! A server's daily puzzle: when it is posted, who has solved it, and the streak.
//!
//! Its day runs from one post to the next, and is named by the date where the hour was chosen.

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp, ToSpan};

use super::ids::{ChannelId, MessageId, ServerId, UserId};
use super::zone::Zone;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Daily {
    pub server: ServerId,
    pub channel: ChannelId,
    pub hour: Time,
    pub zone: Zone,
    /// The last day whose message has been dealt with, and whether Discord refused that.
    pub posted: Option<Date>,
    pub refused: bool,
    pub due: Timestamp,
    /// Of the post that is due.
    pub failures: u32,
    /// Since the last post.
    pub solvers: Vec<Success>,
    /// As far back as they matter for the streak: the days whose puzzle somebody has solved, and
    /// those that had no post, and so neither add to it nor end it.
    pub days: Vec<Date>,
    pub skipped: Vec<Date>,
    /// The post that is up, until it has been edited to name its first solver.
    pub message: Option<MessageId>,
    /// When that edit is tried again.
    pub retry: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Success {
    pub day: Date,
    pub user: UserId,
}

/// Where no puzzle is posted, it changes at midnight UTC.
pub fn puzzle_day(now: Timestamp) -> Date {
    TimeZone::UTC.to_datetime(now).date()
}

/// Whether `day` can be the current one of a server, in any zone and with any hour.
pub fn is_recent(day: Date, now: Timestamp) -> bool {
    let today = puzzle_day(now);
    (today.saturating_sub(2.days())..=today.saturating_add(1.day())).contains(&day)
}

impl Daily {
    /// The others are only counted.
    pub const NAMED: usize = 15;
    /// A streak outlasts so many days without a post.
    const LONGEST_GAP: usize = 366;

    pub fn new(server: ServerId, channel: ChannelId, now: Timestamp) -> Self {
        Self {
            server,
            channel,
            due: now,
            ..Self::default()
        }
    }

    /// A message that was refused is tried again there.
    pub fn move_to(&mut self, channel: ChannelId, now: Timestamp) {
        self.channel = channel;
        self.message = None;
        if std::mem::take(&mut self.refused) {
            self.posted = self.posted.and_then(|day| day.yesterday().ok());
        }
        self.schedule(now);
    }

    /// The days around `now`, each with the time of its post.
    fn hours(&self, now: Timestamp) -> impl Iterator<Item = (Date, Timestamp)> {
        let zone = self.zone.time_zone();
        let days = self
            .date(now)
            .saturating_sub(2.days())
            .series(1.day())
            .take(6);
        days.filter_map(move |day| Some((day, zone.to_timestamp(day.to_datetime(self.hour)).ok()?)))
    }

    fn date(&self, now: Timestamp) -> Date {
        self.zone.time_zone().to_datetime(now).date()
    }

    /// For the first day from today on that has had no message. Its hour may have passed.
    pub fn schedule(&mut self, now: Timestamp) {
        let today = self.date(now);
        let next = self
            .hours(now)
            .find(|&(day, _)| day >= today && Some(day) > self.posted);
        self.due = next.map_or(now + SignedDuration::from_hours(24), |(_, at)| at);
    }

    /// After a clock that was ahead. What it had posted counts as today's.
    pub fn set_back(&mut self, now: Timestamp) {
        self.posted = self.posted.min(Some(self.date(now)));
        self.retry = None;
        self.schedule(now);
    }

    /// Whose puzzle a post that is due has.
    pub fn day_to_post(&self, now: Timestamp) -> Date {
        let begun = self.hours(now).filter(|&(_, at)| at <= now).last();
        let day = begun.map_or(self.date(now), |(day, _)| day);
        // No puzzle comes twice, though the last may have been named by another zone's date.
        if self.posted == Some(day) {
            day.saturating_add(1.day())
        } else {
            day
        }
    }

    /// The day whose puzzle is up.
    pub fn current(&self, now: Timestamp) -> Option<Date> {
        self.posted
            .filter(|&day| !self.refused && is_recent(day, now))
    }

    pub fn note_posted(&mut self, day: Date, refused: bool, now: Timestamp) {
        let oldest = self.streak_before(day).last().copied().unwrap_or(day);
        if let Some(last) = self.posted {
            let between = last
                .series(1.day())
                .skip(1)
                .take_while(|&missed| missed < day);
            self.skipped.extend(between.take(Self::LONGEST_GAP));
        }
        self.skipped
            .retain(|&skipped| skipped >= oldest && skipped != day);
        self.days.retain(|&solved| solved >= oldest);
        if refused {
            self.skipped.push(day);
        } else {
            self.solvers.retain(|solver| solver.day >= day);
        }
        self.posted = Some(day);
        self.refused = refused;
        let next = self.hours(now).map(|(_, at)| at).find(|&at| at > now);
        self.due = next.unwrap_or(now + SignedDuration::from_hours(24));
    }

    /// A puzzle that has been replaced here counts no more.
    pub fn note_solved(&mut self, day: Date, user: UserId) {
        if self
            .posts_before(Date::MAX)
            .next()
            .is_some_and(|last| day < last)
        {
            return;
        }
        let is_named = self.solvers_of(day).len() < Self::NAMED;
        let user = if is_named { user } else { UserId::FORGOTTEN };
        self.solvers.push(Success { day, user });
        if !self.days.contains(&day) {
            self.days.push(day);
        }
    }

    fn solvers_of(&self, day: Date) -> Vec<UserId> {
        self.solvers
            .iter()
            .filter(|solver| solver.day == day)
            .map(|solver| solver.user)
            .collect()
    }

    /// The post that has yet to name its first solver, with its day and that person.
    pub fn outdated(&self) -> Option<(MessageId, Date, UserId)> {
        let day = self.posted?;
        Some((self.message?, day, *self.solvers_of(day).first()?))
    }

    /// The days that had a post, from the last one before `day` backward.
    fn posts_before(&self, day: Date) -> impl Iterator<Item = Date> {
        let last = self
            .posted
            .map(|last| last.min(day.saturating_sub(1.day())));
        last.into_iter()
            .flat_map(|last| last.series(-1.day()))
            .filter(|day| !self.skipped.contains(day))
    }

    /// Of the last post before `day`.
    pub fn solvers_before(&self, day: Date) -> Vec<UserId> {
        self.posts_before(day)
            .next()
            .map(|last| self.solvers_of(last))
            .unwrap_or_default()
    }

    /// The posts in a row that have been solved, from the last one before `day` backward.
    pub fn streak_before(&self, day: Date) -> Vec<Date> {
        self.posts_before(day)
            .take_while(|day| self.days.contains(day))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::{date, time};

    use super::*;

    fn daily(zone: &str, hour: Time, now: Timestamp) -> Daily {
        let mut daily = Daily {
            zone: Zone::from_name(zone),
            hour,
            ..Daily::new(ServerId(1), ChannelId(1), now)
        };
        daily.schedule(now);
        daily
    }

    /// Returns the day, and the solvers and the streak that its message tells of.
    fn post(daily: &mut Daily, now: Timestamp, refused: bool) -> (Date, usize, usize) {
        let day = daily.day_to_post(now);
        let told = (
            day,
            daily.solvers_before(day).len(),
            daily.streak_before(day).len(),
        );
        daily.note_posted(day, refused, now);
        told
    }

    #[test]
    fn every_day_of_a_year_has_one_post_and_adds_to_the_streak_in_any_zone() {
        for (zone, hour) in [
            ("America/New_York", time(19, 0, 0, 0)),
            ("America/New_York", time(2, 30, 0, 0)),
            ("Europe/London", time(0, 30, 0, 0)),
            ("Pacific/Auckland", time(12, 30, 0, 0)),
            ("UTC-12", time(23, 59, 0, 0)),
            ("UTC+14", time(0, 0, 0, 0)),
        ] {
            let first = date(2027, 1, 1);
            let start = Zone::from_name(zone)
                .time_zone()
                .to_timestamp(first.into())
                .unwrap();
            let mut daily = daily(zone, hour, start);
            for (streak, day) in first.series(1.day()).take(365).enumerate() {
                let now = daily.due;
                assert_eq!(daily.date(now), day, "{zone}");
                assert_eq!(
                    post(&mut daily, now, false),
                    (day, streak.min(1), streak),
                    "{zone}"
                );
                let last_second = daily.due - SignedDuration::from_secs(1);
                assert_eq!(
                    [now, last_second].map(|at| daily.current(at)),
                    [Some(day); 2],
                    "{zone}"
                );
                daily.note_solved(day, UserId(1));
            }
        }
    }

    #[test]
    fn only_a_post_that_nobody_solves_ends_the_streak() {
        let at = |day: i8| {
            TimeZone::UTC
                .to_timestamp(date(2027, 1, day).at(9, 0, 0, 0))
                .unwrap()
        };
        let mut daily = daily("UTC", time(9, 0, 0, 0), at(1));
        let mut streaks = Vec::new();
        // The bot is off on the 3rd and the 4th.
        for (day, refused, solved) in [
            (1, false, true),
            (2, false, true),
            (5, false, true),
            (6, true, false),
            (7, false, true),
            (8, false, false),
            (9, false, true),
            (10, false, false),
        ] {
            let (day, _, streak) = post(&mut daily, at(day), refused);
            streaks.push(streak);
            if solved {
                daily.note_solved(day, UserId(1));
                daily.note_solved(day.yesterday().unwrap(), UserId(2));
            }
        }
        assert_eq!(streaks, [0, 1, 2, 3, 3, 4, 0, 1]);
    }
}
