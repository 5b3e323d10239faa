//! What a server remembers from month to month: its champions, and the streaks of its solvers.

use std::cmp::Reverse;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use super::daily::puzzle_day;
use super::ids::{ServerId, UserId};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Annals {
    pub server: ServerId,
    /// The first day of the month that is being counted, once something has happened in it.
    pub month: Option<Date>,
    /// Its rated games.
    pub games: usize,
    pub solvers: Vec<Solver>,
    /// Oldest first.
    pub titles: Vec<Title>,
    /// The end of the last month, until it has been told.
    pub untold: Option<Recap>,
    pub failures: u32,
    pub retry: Option<Timestamp>,
}

/// One person's rated games of one month.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub month: Date,
    pub games: usize,
    /// Sums over those: the share of the opponents that they beat, and those opponents' mean rating.
    pub points: f64,
    pub opposition: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Title {
    pub user: UserId,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Solver {
    pub user: UserId,
    pub streak: Streak,
    /// Of this month.
    pub longest: usize,
}

/// Days in a row with the daily puzzle solved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Streak {
    pub last: Date,
    pub days: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Recap {
    pub month: Date,
    pub runs: Vec<Run>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub user: UserId,
    pub days: usize,
}

/// Months go by UTC.
pub fn month_of(now: Timestamp) -> Date {
    puzzle_day(now).first_of_month()
}

impl Tally {
    pub const FEWEST_GAMES: usize = 3;

    /// `earlier` counts only if it is of the same month.
    pub fn after(earlier: Option<Self>, month: Date, points: f64, opposition: f64) -> Self {
        let fresh = Self {
            month,
            games: 0,
            points: 0.0,
            opposition: 0.0,
        };
        let old = earlier.filter(|old| old.month == month).unwrap_or(fresh);
        Self {
            month,
            games: old.games + 1,
            points: old.points + points,
            opposition: old.opposition + opposition,
        }
    }

    /// The rating at which they have played. It counts two more games as ties, so that few games
    /// prove little, and no number of them adds more than 400 to the opponents' mean.
    pub fn performance(self) -> i32 {
        let games = self.games.max(1) as f64;
        (self.opposition / games + 800.0 * (self.points - games / 2.0) / (games + 2.0)).round()
            as i32
    }

    /// Nobody is champion by losing to the strong.
    pub fn qualifies(self) -> bool {
        self.games >= Self::FEWEST_GAMES && 2.0 * self.points > self.games as f64
    }

    /// It grows toward the champion.
    pub fn order(self) -> u64 {
        u64::from(self.qualifies()) << 32 | u64::from(self.performance().abs_diff(i32::MIN))
    }
}

impl Streak {
    /// With the puzzle of `day` solved.
    pub fn after(earlier: Option<Self>, day: Date) -> Self {
        match earlier {
            Some(old) if day <= old.last => old,
            Some(old) if old.days_on(day) > 0 => Self {
                last: day,
                days: old.days + 1,
            },
            _ => Self { last: day, days: 1 },
        }
    }

    /// None once a day has been missed.
    pub fn days_on(self, today: Date) -> usize {
        if today <= self.last.saturating_add(1.day()) {
            self.days
        } else {
            0
        }
    }
}

impl Annals {
    pub const FEWEST_GAMES: usize = 5;
    const RUNS_TOLD: usize = 3;

    pub fn due(&self) -> Option<Timestamp> {
        let end = self.month.and_then(|month| {
            TimeZone::UTC
                .to_timestamp(month.saturating_add(1.month()).into())
                .ok()
        });
        self.untold
            .as_ref()
            .map(|_| self.retry.unwrap_or_default())
            .or(end)
    }

    /// The month that has yet to be closed, though it is over.
    pub fn overdue(&self, now: Timestamp) -> Option<Date> {
        self.month.filter(|&month| month < month_of(now))
    }

    pub fn note_solved(&mut self, user: UserId, day: Date) {
        let old = self
            .solvers
            .extract_if(.., |solver| solver.user == user)
            .next();
        let streak = Streak::after(old.map(|old| old.streak), day);
        let longest = streak.days.max(old.map_or(0, |old| old.longest));
        self.solvers.push(Solver {
            user,
            streak,
            longest,
        });
    }

    /// `best` is whoever has the highest tally of that `month`.
    pub fn close(&mut self, month: Date, best: Option<Title>) {
        let has_enough = std::mem::take(&mut self.games) >= Self::FEWEST_GAMES;
        let title = best.filter(|best| has_enough && best.tally.qualifies());
        self.titles.extend(title);
        self.solvers.sort_by_key(|solver| Reverse(solver.longest));
        let longest = self
            .solvers
            .iter()
            .filter(|solver| solver.longest > 1 && solver.user.is_known());
        let runs = Vec::from_iter(longest.take(Self::RUNS_TOLD).map(|solver| Run {
            user: solver.user,
            days: solver.longest,
        }));
        self.untold = (title.is_some() || !runs.is_empty()).then_some(Recap { month, runs });
        // A server's day can lag behind UTC's.
        self.solvers.retain(|solver| {
            solver.streak.days_on(month.last_of_month()) > 0 && solver.user.is_known()
        });
        self.solvers
            .iter_mut()
            .for_each(|solver| solver.longest = 0);
        self.month = None;
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn neither_playing_most_nor_sitting_on_a_win_nor_losing_to_the_strong_takes_a_month() {
        let month = date(2030, 1, 1);
        let tally = |games: usize, wins: usize, opposition: f64| {
            let add = |tally, game| {
                Some(Tally::after(
                    tally,
                    month,
                    f64::from(game < wins),
                    opposition,
                ))
            };
            (0..games).fold(None, add).unwrap().order()
        };
        let best = tally(6, 5, 1600.0);
        assert!(
            [
                tally(40, 25, 1600.0),
                tally(1, 1, 2000.0),
                tally(3, 3, 1500.0),
                tally(4, 1, 2400.0)
            ]
            .iter()
            .all(|&other| other < best)
        );
    }

    #[test]
    fn a_streak_counts_days_in_a_row_and_goes_on_into_the_next_month() {
        let mut annals = Annals::default();
        for day in [3, 4, 4, 5, 7, 30, 31] {
            annals.note_solved(UserId(1), date(2030, 1, day));
        }
        annals.close(date(2030, 1, 1), None);
        assert_eq!(annals.untold.take().unwrap().runs[0].days, 3);
        annals.note_solved(UserId(1), date(2030, 2, 1));
        assert_eq!(annals.solvers[0].longest, 3);
    }
}
