//! A deadline and a reminder, and all that moves them.

use jiff::{SignedDuration, Timestamp};

use crate::play::{Circumstances, Profile};

/// The most time to wake up in, between quiet hours and a deadline.
const GRACE: SignedDuration = SignedDuration::from_hours(2);
/// Quiet hours give one turn one night at most, however they are changed meanwhile.
const NIGHT: SignedDuration = SignedDuration::from_hours(16);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clock {
    pub began: Timestamp,
    /// When the time allowed is used up.
    pub due: Option<Timestamp>,
    /// What quiet hours add to that.
    pub overtime: SignedDuration,
    /// When to remind, and how much longer that waits for somebody to be reachable.
    pub remind: Option<Timestamp>,
    pub reminder_delay: SignedDuration,
    /// How much of the bot's downtime, and of the player's absence, has been given back.
    pub downtime: Option<SignedDuration>,
    pub away_until: Option<Timestamp>,
    /// While it stands still: up to when that has been given back.
    pub stopped: Option<Timestamp>,
}

impl Clock {
    /// It stands still until those whom it waits for have been told.
    pub fn new(allowed: Option<SignedDuration>, now: Timestamp) -> Self {
        Self {
            began: now,
            due: allowed.map(|allowed| now + allowed),
            stopped: Some(now),
            ..Self::default()
        }
    }

    /// Reminds when so much is left, unless less than that is left already.
    pub fn reminding(self, left: SignedDuration) -> Self {
        let remind = self.due.map(|due| due - left).filter(|&at| at > self.began);
        Self { remind, ..self }
    }

    pub fn deadline(&self) -> Option<Timestamp> {
        Some(self.due? + self.overtime)
    }

    pub fn reminder(&self) -> Option<Timestamp> {
        Some(self.remind? + self.reminder_delay)
    }

    /// The sooner of the two, while it runs.
    pub fn alarm(&self) -> Option<Timestamp> {
        let sooner = self.reminder().into_iter().chain(self.deadline()).min();
        sooner.filter(|_| self.stopped.is_none())
    }

    pub fn has_run_out(&self, now: Timestamp) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }

    /// Of the time allowed. Negative in overtime.
    pub fn left(&self, now: Timestamp) -> Option<SignedDuration> {
        Some(self.due?.duration_since(self.counts_from(now)))
    }

    /// An absence is given back in advance, so time counts again only from its end.
    fn counts_from(&self, now: Timestamp) -> Timestamp {
        self.away_until.map_or(now, |until| until.max(now))
    }

    /// Gives back the time that was not `people`'s to lose. Doing it twice gives nothing more.
    pub fn catch_up(
        &mut self,
        circumstances: &Circumstances,
        people: &[Profile],
        pace: Option<SignedDuration>,
    ) {
        let now = circumstances.now;
        self.give_back_outage(circumstances);
        self.give_back_absence(people, now);
        // Nobody has more than their whole time left, whatever the wall clock has done.
        let ahead = self.began.duration_since(self.counts_from(now));
        self.shift(-ahead.max(SignedDuration::ZERO));
        self.avoid_quiet_hours(people, pace.map_or(GRACE, |pace| pace.min(GRACE)), now);
        if let Some(remind) = self.remind {
            let welcome = people.iter().map(|person| person.reachable(remind)).min();
            self.reminder_delay = welcome.unwrap_or(remind).duration_since(remind);
        }
    }

    fn shift(&mut self, by: SignedDuration) {
        self.began += by;
        self.due = self.due.map(|due| due + by);
        self.remind = self.remind.map(|remind| remind + by);
    }

    fn give_back_outage(&mut self, circumstances: &Circumstances) {
        let outage = match (self.stopped, self.downtime) {
            (Some(since), _) => circumstances.now.duration_since(since),
            (None, Some(known)) => circumstances.downtime - known,
            (None, None) => SignedDuration::ZERO,
        };
        self.shift(outage.max(SignedDuration::ZERO));
        self.downtime = Some(circumstances.downtime);
        self.stopped = self.stopped.map(|_| circumstances.now);
    }

    /// A team's clock runs while any of it is here.
    fn give_back_absence(&mut self, people: &[Profile], now: Timestamp) {
        let away_until = people
            .iter()
            .map(|person| person.away_until(now))
            .min()
            .flatten();
        self.shift(
            away_until
                .unwrap_or(now)
                .duration_since(self.counts_from(now)),
        );
        self.away_until = away_until;
    }

    fn avoid_quiet_hours(&mut self, people: &[Profile], grace: SignedDuration, now: Timestamp) {
        let Some(due) = self.due else { return };
        // Once only overtime keeps the turn open, the deadline that was shown has to hold.
        if due > self.counts_from(now) {
            self.overtime = SignedDuration::ZERO;
        }
        let limit = due + NIGHT + grace;
        let mut deadline = due + self.overtime;
        while deadline < limit {
            let nights = people.iter().flat_map(|person| {
                [
                    person.quiet_until(deadline),
                    person.quiet_until(deadline - grace),
                ]
            });
            let Some(morning) = nights.flatten().max() else {
                break;
            };
            deadline = limit.min(morning + grace);
        }
        self.overtime = deadline.duration_since(due);
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::time;

    use super::*;

    const HOUR: SignedDuration = SignedDuration::from_hours(1);

    fn at(hour: i32) -> Circumstances {
        Circumstances {
            now: Timestamp::UNIX_EPOCH + HOUR * hour,
            ..Circumstances::default()
        }
    }

    #[test]
    fn time_counts_from_when_the_clock_is_started() {
        let mut clock = Clock::new(Some(HOUR), at(0).now);
        clock.catch_up(&at(5), &[], Some(HOUR));
        assert_eq!((clock.alarm(), clock.deadline()), (None, Some(at(6).now)));
        clock.stopped = None;
        clock.catch_up(&at(9), &[], Some(HOUR));
        assert_eq!(clock.alarm(), Some(at(6).now));
    }

    #[test]
    fn a_team_that_is_quiet_all_day_gets_one_night() {
        let quiet = |from, until| Profile {
            quiet: Some([time(from, 0, 0, 0), time(until, 0, 0, 0)]),
            ..Profile::default()
        };
        let mut clock = Clock::new(Some(HOUR), at(0).now);
        clock.catch_up(&at(0), &[quiet(0, 13), quiet(12, 1)], Some(HOUR));
        assert_eq!(clock.deadline(), Some(at(18).now));
    }
}
