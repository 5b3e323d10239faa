//! Finding a game: what somebody waits for, and who suits whom.

use std::collections::{HashMap, HashSet};

use jiff::civil::time;
use jiff::{SignedDuration, Timestamp};

use super::ids::UserId;
use super::profile::{DAY, Profile};
use super::rating::Rating;
use super::zone::Zone;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seek {
    pub user: UserId,
    pub players: Option<usize>,
    pub pace: PaceWish,
    pub since: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum PaceWish {
    Any,
    Off,
    Every(SignedDuration),
}

/// A table that waiting people can fill.
#[derive(Debug, PartialEq)]
pub struct Party {
    pub pace: Option<SignedDuration>,
    pub guests: Vec<UserId>,
}

impl PaceWish {
    pub fn exactly(pace: Option<SignedDuration>) -> Self {
        pace.map_or(Self::Off, Self::Every)
    }

    fn or(self, usual: Option<SignedDuration>) -> Option<SignedDuration> {
        match self {
            Self::Any => usual,
            Self::Off => None,
            Self::Every(pace) => Some(pace),
        }
    }
}

impl Seek {
    /// A faster game would time out on somebody who looks in a few times a day.
    pub const UNHURRIED: SignedDuration = SignedDuration::from_hours(12);

    const SHORTEST: SignedDuration = SignedDuration::from_mins(5);

    /// For how long somebody who asks for this pace can be taken to be ready for it.
    pub fn patience(pace: Option<SignedDuration>) -> SignedDuration {
        pace.map_or(DAY * 7, |pace| (pace * 14).clamp(Self::SHORTEST, DAY * 7))
    }

    pub fn end(&self) -> Timestamp {
        self.since + Self::patience(self.pace.or(None))
    }

    /// `usual` is the server's pace.
    pub fn accepts(
        &self,
        players: usize,
        pace: Option<SignedDuration>,
        usual: Option<SignedDuration>,
        now: Timestamp,
    ) -> bool {
        let is_unhurried =
            self.pace == PaceWish::Any && pace.is_none_or(|pace| pace >= Self::UNHURRIED);
        self.players.is_none_or(|wanted| wanted == players)
            && (pace == self.pace.or(usual) || is_unhurried)
            && now < self.since + Self::patience(pace)
    }

    /// Whether some table would suit both.
    pub fn could_meet(&self, other: &Self, usual: Option<SignedDuration>) -> bool {
        let players = self.players.or(other.players).unwrap_or(2);
        let suits = |pace| {
            [self, other]
                .iter()
                .all(|seek| seek.accepts(players, pace, usual, self.since))
        };
        suits(self.pace.or(usual)) || suits(other.pace.or(usual))
    }

    /// Of all the tables that this one and some `others` would accept, the one with the least
    /// mismatch. Each of the others comes with theirs. No two who are `apart` share a table.
    pub fn best_party(
        &self,
        others: &[(Self, u32)],
        usual: Option<SignedDuration>,
        apart: impl Fn(UserId, UserId) -> bool,
    ) -> Option<Party> {
        let mut others = others.to_vec();
        others.sort_by_key(|&(other, mismatch)| (mismatch, other.since));
        // So that no pace takes a pass over all who want another.
        let mut by_wish = HashMap::<PaceWish, Vec<usize>>::new();
        for (rank, (other, _)) in others.iter().enumerate() {
            by_wish.entry(other.pace).or_default().push(rank);
        }
        let party = |players: usize, pace: Option<SignedDuration>| {
            if !self.accepts(players, pace, usual, self.since) {
                return None;
            }
            let wishing = |wish| by_wish.get(&wish).into_iter().flatten().copied();
            let mut ranks =
                Vec::from_iter(wishing(PaceWish::exactly(pace)).chain(wishing(PaceWish::Any)));
            ranks.sort();
            let mut guests = Vec::new();
            let mut mismatches = Vec::new();
            for (other, mismatch) in ranks.into_iter().map(|rank| others[rank]) {
                if guests.len() + 1 < players
                    && other.accepts(players, pace, usual, self.since)
                    && !guests.iter().any(|&guest| apart(guest, other.user))
                {
                    guests.push(other.user);
                    mismatches.push(mismatch);
                }
            }
            let mean = mismatches.iter().sum::<u32>() / (players - 1) as u32;
            (guests.len() + 1 == players).then_some((mean, Party { pace, guests }))
        };
        let paces = [self]
            .into_iter()
            .chain(others.iter().map(|(other, _)| other))
            .map(|seek| seek.pace.or(usual));
        let mut tried = HashSet::new();
        let paces = paces.filter(|&pace| tried.insert(pace));
        let parties = paces.flat_map(|pace| {
            (2..=4)
                .rev()
                .filter_map(move |players| party(players, pace))
        });
        Some(parties.min_by_key(|(mismatch, _)| *mismatch)?.1)
    }
}

/// What makes somebody a good opponent for another.
#[derive(Clone, Copy)]
pub struct Candidate {
    points: i32,
    /// A bit for each of the next 24 hours, if they have given a zone or quiet hours.
    asleep: Option<u32>,
}

impl Candidate {
    /// In rating points, for an hour in which one sleeps and the other does not.
    const HOUR: u32 = 25;

    pub fn new(mut profile: Profile, rating: &Rating, now: Timestamp) -> Self {
        if profile.zone != Zone::default() {
            profile
                .quiet
                .get_or_insert([time(23, 0, 0, 0), time(7, 0, 0, 0)]);
        }
        let sleeps = |hour: &i64| {
            profile
                .quiet_until(now + SignedDuration::from_hours(*hour))
                .is_some()
        };
        Self {
            points: rating.points(),
            asleep: profile
                .quiet
                .map(|_| (0..24).filter(sleeps).map(|hour| 1 << hour).sum()),
        }
    }

    pub fn mismatch(self, other: Self) -> u32 {
        let hours = self
            .asleep
            .zip(other.asleep)
            .map_or(0, |(own, theirs)| (own ^ theirs).count_ones());
        self.points.abs_diff(other.points) + Self::HOUR * hours
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::ServerId;

    const USUAL: Option<SignedDuration> = Some(SignedDuration::from_hours(48));

    fn seek(user: u64, players: Option<usize>, hours: Option<i64>) -> Seek {
        let pace = hours.map_or(PaceWish::Any, |hours| {
            PaceWish::Every(SignedDuration::from_hours(hours))
        });
        Seek {
            user: UserId(user),
            players,
            pace,
            since: Timestamp::UNIX_EPOCH,
        }
    }

    #[test]
    fn the_nearest_who_fits_is_chosen_however_far_that_is() {
        let guests = |others: &[(Seek, u32)]| {
            seek(1, None, None)
                .best_party(others, USUAL, |_, _| false)
                .map(|party| party.guests)
        };
        let hurried = (seek(2, None, Some(1)), 0);
        let far = (seek(3, None, Some(24)), 900);
        let near = (seek(4, Some(2), Some(72)), 50);
        assert_eq!(guests(&[hurried]), None);
        assert_eq!(guests(&[hurried, far]), Some(vec![UserId(3)]));
        assert_eq!(guests(&[hurried, far, near]), Some(vec![UserId(4)]));
        assert_eq!(guests(&[(seek(5, Some(3), None), 0)]), None);
        assert_eq!(
            guests(&[(seek(5, Some(3), None), 0), (seek(6, Some(3), Some(24)), 0)]),
            Some(vec![UserId(5), UserId(6)])
        );
    }

    #[test]
    fn opposite_nights_count_as_400_points() {
        let living_in = |zone: &str| {
            let profile = Profile {
                zone: Zone::from_name(zone),
                ..Profile::default()
            };
            Candidate::new(
                profile,
                &Rating::new(ServerId(1), UserId(1)),
                Timestamp::UNIX_EPOCH,
            )
        };
        let mismatches = ["UTC+1", "UTC+2", "UTC+13", "UTC"]
            .map(|zone| living_in("UTC+1").mismatch(living_in(zone)));
        assert_eq!(mismatches, [0, 50, 400, 0]);
    }
}
