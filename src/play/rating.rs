//! Ratings, per server, by the Weng-Lin method.

use serde::{Deserialize, Serialize};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use super::{Level, Person, ServerId, Table};
use crate::rules::{Move, Seat};

/// Without a floor, a veteran's rating would stop following their play.
const LEAST_UNCERTAINTY: f64 = 2.5;
const HISTORY: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub server: ServerId,
    pub person: Person,
    skill: f64,
    uncertainty: f64,
    pub games: usize,
    pub wins: usize,
    /// Points before and after the latest games.
    pub history: Vec<i32>,
}

/// What a game did to somebody's points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub person: Person,
    pub points: [i32; 2],
}

impl Rating {
    pub const SETTLED_AFTER: usize = 5;

    pub fn new(server: ServerId, person: Person) -> Self {
        let WengLinRating {
            rating: skill,
            uncertainty,
        } = WengLinRating::new();
        Self {
            server,
            person,
            skill,
            uncertainty,
            games: 0,
            wins: 0,
            history: vec![1500],
        }
    }

    pub fn points(&self) -> i32 {
        (500.0 + 40.0 * self.skill).round() as i32
    }

    pub fn is_provisional(&self) -> bool {
        self.games < Self::SETTLED_AFTER
    }

    fn update(&mut self, new: WengLinRating, won: bool) -> Change {
        let before = self.points();
        (self.skill, self.uncertainty) = (new.rating, new.uncertainty.max(LEAST_UNCERTAINTY));
        (self.games, self.wins) = (self.games + 1, self.wins + usize::from(won));
        self.history.push(self.points());
        self.history
            .drain(..self.history.len().saturating_sub(HISTORY));
        Change {
            person: self.person.clone(),
            points: [before, self.points()],
        }
    }
}

impl Table {
    /// Whether the game counts for ratings, or would if the lobby started as it is.
    pub fn is_rated(&self) -> bool {
        let plain = self.settings.map.is_none()
            && self.settings.seed.is_none()
            && self.chairs.iter().all(|chair| chair.computer.is_none());
        if self.game().is_some() {
            self.rated
        } else {
            self.settings.rated.unwrap_or(plain)
        }
    }

    fn is_first_round(&self) -> bool {
        let turns = self.game().into_iter().flat_map(|game| game.turns());
        turns
            .filter(|turn| !matches!(turn.played, Move::Resign(_)))
            .count()
            < self.chairs.len()
    }

    /// A game that somebody leaves before everybody has moved counts for nothing.
    pub(super) fn note_departure(&mut self) {
        self.rated &= !self.is_first_round();
    }

    /// Nor does one in which the computer loses a seat of its own.
    pub(super) fn note_handover(&mut self, seat: Seat) {
        self.note_departure();
        self.fix_entrants();
        self.rated &= self
            .chair(seat)
            .entrants
            .as_ref()
            .is_some_and(|entrants| !entrants.is_empty());
    }

    /// Comes before a team changes. After the first round, that changes nobody's stake in the game.
    pub(super) fn close_entry(&mut self) {
        if self.is_open() && !self.is_first_round() {
            self.fix_entrants();
        }
    }

    fn fix_entrants(&mut self) {
        for chair in &mut self.chairs {
            chair.entrants.get_or_insert_with(|| chair.people.clone());
        }
    }

    /// Whose result a seat's is: not a stand-in's.
    pub fn entrants(&self, seat: Seat) -> impl Iterator<Item = &Person> {
        let chair = self.chair(seat);
        chair
            .entrants
            .as_ref()
            .unwrap_or(&chair.people)
            .iter()
            .filter(|person| person.is_somebody())
    }

    /// By seat: the posts held, or `None` for one whose players resigned or were replaced.
    pub fn merits(&self) -> Vec<Option<usize>> {
        let Some(position) = self.game().map(|game| game.position()) else {
            return Vec::new();
        };
        let merit = |seat: Seat| {
            let chair = self.chair(seat);
            let gone = |entrants: &Vec<Person>| {
                !entrants.is_empty() && !entrants.iter().any(|one| chair.seats(one.id))
            };
            let replaced = chair.is_held() || chair.entrants.as_ref().is_some_and(gone);
            (!replaced && !position.has_resigned(seat)).then(|| position.score(seat))
        };
        position.seats().map(merit).collect()
    }

    /// Updates `teams`, the entrants' ratings by seat, and notes the changes.
    pub fn rate(&mut self, teams: &mut [Vec<Rating>]) {
        let merits = self.merits();
        let ranks: Vec<usize> = merits
            .iter()
            .map(|own| 1 + merits.iter().filter(|&other| other > own).count())
            .collect();
        // A team is as strong as its average member, since only one of them moves at a time.
        let average = |(team, chair): (&Vec<Rating>, &super::Chair)| {
            let mean =
                |part: fn(&Rating) -> f64| team.iter().map(part).sum::<f64>() / team.len() as f64;
            match chair.computer.unwrap_or(Level::Normal) {
                level if team.is_empty() => [WengLinRating {
                    rating: [15.0, 25.0, 40.0][level as usize],
                    uncertainty: LEAST_UNCERTAINTY,
                }],
                _ => [WengLinRating {
                    rating: mean(|rating| rating.skill),
                    uncertainty: mean(|rating| rating.uncertainty),
                }],
            }
        };
        let before: Vec<[WengLinRating; 1]> = teams.iter().zip(&self.chairs).map(average).collect();
        let field: Vec<_> = before
            .iter()
            .zip(&ranks)
            .map(|(team, &rank)| (&team[..], MultiTeamOutcome::new(rank)))
            .collect();
        let after = weng_lin_multi_team(&field, &WengLinConfig::new());
        let mut changes = Vec::new();
        for (seat, team) in teams.iter_mut().enumerate() {
            let (old, new, share) = (before[seat][0], after[seat][0], 1.0 / team.len() as f64);
            for rating in team {
                let uncertainty =
                    rating.uncertainty * (new.uncertainty / old.uncertainty).powf(share);
                let new = WengLinRating {
                    rating: rating.skill + (new.rating - old.rating) * share,
                    uncertainty,
                };
                changes.push(rating.update(new, ranks[seat] == 1 && merits[seat].is_some()));
            }
        }
        self.changes = Some(changes);
    }
}
