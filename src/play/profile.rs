//! When and how a person wants to hear from the bot.

use jiff::civil::Time;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::{Refusal, UserId};

pub const DAY: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub user: UserId,
    /// An IANA name. UTC if there is none.
    pub zone: Option<String>,
    /// From and until, in that zone.
    pub quiet: Option<[Time; 2]>,
    pub direct: bool,
    /// The absences of the last year, from and until.
    absences: Vec<[Timestamp; 2]>,
}

impl Profile {
    pub const LONGEST_ABSENCE: SignedDuration = SignedDuration::from_hours(14 * 24);
    const ABSENCE_A_YEAR: SignedDuration = SignedDuration::from_hours(60 * 24);

    pub fn new(user: UserId) -> Self {
        Self {
            user,
            ..Self::default()
        }
    }

    pub fn away_until(&self, now: Timestamp) -> Option<Timestamp> {
        self.absences
            .last()
            .map(|&[_, until]| until)
            .filter(|&until| until > now)
    }

    /// Replaces the current absence. A length of zero ends it.
    pub fn go_away(&mut self, length: SignedDuration, now: Timestamp) -> Result<(), Refusal> {
        self.absences.retain(|&[_, until]| until > now - DAY * 365);
        self.absences
            .iter_mut()
            .for_each(|[_, until]| *until = now.min(*until));
        let used: SignedDuration = self
            .absences
            .iter()
            .map(|&[from, until]| until.duration_since(from))
            .sum();
        let most = Self::LONGEST_ABSENCE
            .min(Self::ABSENCE_A_YEAR - used)
            .max(SignedDuration::ZERO);
        if length > most {
            return Err(Refusal::AwayTooLong(most));
        }
        self.absences
            .extend(length.is_positive().then_some([now, now + length]));
        Ok(())
    }

    /// The end of the quiet hours that `at` falls in.
    pub fn quiet_until(&self, at: Timestamp) -> Option<Timestamp> {
        let [from, until] = self.quiet?;
        let zone = self
            .zone
            .as_deref()
            .and_then(|name| TimeZone::get(name).ok())
            .unwrap_or(TimeZone::UTC);
        let today = zone.to_datetime(at).date();
        let night = |evening: jiff::civil::Date| {
            let morning = if until <= from {
                evening.tomorrow().ok()?
            } else {
                evening
            };
            let [from, until] = [evening.to_datetime(from), morning.to_datetime(until)]
                .map(|local| zone.to_timestamp(local).ok());
            (from?..until?).contains(&at).then_some(until?)
        };
        night(today.yesterday().ok()?).or_else(|| night(today))
    }

    /// The first moment from `at` on when a ping is welcome.
    pub fn reachable(&self, at: Timestamp) -> Timestamp {
        let back = self.away_until(at).unwrap_or(at);
        self.quiet_until(back).unwrap_or(back)
    }
}

/// What a table has to know of the world in order to keep time.
#[derive(Clone, Debug)]
pub struct Circumstances {
    pub now: Timestamp,
    /// All the time that the bot has ever been off or cut off.
    pub downtime: SignedDuration,
    /// Of the people at the table who have one.
    pub profiles: Vec<Profile>,
}

impl Circumstances {
    pub fn profile(&self, user: UserId) -> Profile {
        self.profiles
            .iter()
            .find(|profile| profile.user == user)
            .cloned()
            .unwrap_or_else(|| Profile::new(user))
    }
}
