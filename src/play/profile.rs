//! When and how a person wants to hear from the bot.

use jiff::civil::{Date, Time};
use jiff::{SignedDuration, Timestamp};

use super::ids::{ChannelId, Locale, UserId};
use super::rating::Rating;
use super::refusal::Refusal;
use super::zone::Zone;

pub const DAY: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Profile {
    pub user: UserId,
    pub zone: Zone,
    /// From and until, in that zone.
    pub quiet: Option<[Time; 2]>,
    pub direct: bool,
    /// Whether they see the resulting board before a move counts.
    pub confirms: bool,
    /// Whether their only legal move is played for them.
    pub plays_forced: bool,
    /// Where direct messages to them go, once one has been sent.
    pub direct_channel: Option<ChannelId>,
    /// The language that they have chosen, and the one that their Discord had last.
    pub language: Option<Locale>,
    pub locale: Option<Locale>,
    /// The absences of the last year, from and until. Those within a day of each other are joined.
    pub absences: Vec<[Timestamp; 2]>,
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

    pub fn reads(&self) -> Option<&Locale> {
        self.language.as_ref().or(self.locale.as_ref())
    }

    pub fn away_until(&self, now: Timestamp) -> Option<Timestamp> {
        let [from, until] = *self.absences.last()?;
        // One that has yet to begin was set by a wall clock that was ahead.
        (until > now && from < now + SignedDuration::from_mins(1)).then_some(until)
    }

    /// Replaces the current absence. A length of zero ends it.
    pub fn go_away(&mut self, length: SignedDuration, now: Timestamp) -> Result<(), Refusal> {
        if length.is_zero() && self.away_until(now).is_none() {
            return Err(Refusal::NotAway);
        }
        self.absences
            .retain(|&[from, until]| from <= now && until > now - DAY * 365);
        let mut used = SignedDuration::ZERO;
        for [from, until] in &mut self.absences {
            *until = now.min(*until);
            used += until.duration_since(*from);
        }
        let most = (Self::ABSENCE_A_YEAR - used).clamp(SignedDuration::ZERO, Self::LONGEST_ABSENCE);
        if length > most {
            return Err(Refusal::AwayTooLong(most));
        }
        let recent = self.absences.pop_if(|[_, until]| *until > now - DAY);
        let earlier = recent.map_or(SignedDuration::ZERO, |[from, until]| {
            until.duration_since(from)
        });
        self.absences.push([now - earlier, now + length]);
        Ok(())
    }

    /// The end of the quiet hours that `at` falls in.
    pub fn quiet_until(&self, at: Timestamp) -> Option<Timestamp> {
        let [from, until] = self.quiet?;
        let zone = self.zone.time_zone();
        let night = |evening: Date| {
            let morning = if until <= from {
                evening.tomorrow().ok()?
            } else {
                evening
            };
            let start = zone.to_timestamp(evening.to_datetime(from)).ok()?;
            let end = zone.to_timestamp(morning.to_datetime(until)).ok()?;
            (start..end).contains(&at).then_some(end)
        };
        let today = zone.to_datetime(at).date();
        night(today.yesterday().ok()?).or_else(|| night(today))
    }

    /// The first moment from `at` on when a ping is welcome.
    pub fn reachable(&self, at: Timestamp) -> Timestamp {
        let back = self.away_until(at).unwrap_or(at);
        self.quiet_until(back).unwrap_or(back)
    }
}

/// What a table has to know of the world in order to keep time.
#[derive(Clone, Debug, Default)]
pub struct Circumstances {
    pub now: Timestamp,
    /// All the time that the bot has ever been off, or cut off from the table's server.
    pub downtime: SignedDuration,
    /// Of the people at the table who have one.
    pub profiles: Vec<Profile>,
    /// The same, but only while a head start has yet to be worked out from them.
    pub ratings: Vec<Rating>,
}

impl Circumstances {
    pub fn profile(&self, user: UserId) -> Profile {
        let stored = self.profiles.iter().find(|profile| profile.user == user);
        stored.cloned().unwrap_or_else(|| Profile::new(user))
    }
}
