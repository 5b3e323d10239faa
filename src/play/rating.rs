//! Ratings, per server, by the Weng-Lin method.

use std::cmp::Ordering;

use jiff::civil::Date;
use skillratings::Outcomes;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin};

use super::annals::Tally;
use super::head_start;
use super::ids::{ServerId, UserId};
use super::ranking::Ranking;
use crate::computer::Level;
use crate::rules::{Game, Seat};

/// Without a floor, a veteran's rating would stop following their play.
const LEAST_UNCERTAINTY: f64 = 2.5;
const HISTORY: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    pub server: ServerId,
    pub user: UserId,
    pub skill: f64,
    pub uncertainty: f64,
    pub games: usize,
    pub wins: usize,
    /// Points before and after the latest games.
    pub history: Vec<i32>,
    /// Of the last month in which they have played.
    pub tally: Option<Tally>,
}

/// What a game did to somebody's points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub user: UserId,
    pub before: i32,
    pub after: i32,
}

impl Rating {
    pub const SETTLED_AFTER: usize = 5;

    pub fn new(server: ServerId, user: UserId) -> Self {
        let fresh = WengLinRating::new();
        Self {
            server,
            user,
            skill: fresh.rating,
            uncertainty: fresh.uncertainty,
            games: 0,
            wins: 0,
            history: vec![1500],
            tally: None,
        }
    }

    pub fn points(&self) -> i32 {
        points_of(self.skill).round() as i32
    }

    pub fn is_provisional(&self) -> bool {
        self.games < Self::SETTLED_AFTER
    }

    fn update(&mut self, skill: f64, uncertainty: f64, won: bool) -> Change {
        let before = self.points();
        self.skill = skill;
        self.uncertainty = uncertainty.max(LEAST_UNCERTAINTY);
        self.games += 1;
        self.wins += usize::from(won);
        self.history.push(self.points());
        self.history
            .drain(..self.history.len().saturating_sub(HISTORY));
        Change {
            user: self.user,
            before,
            after: self.points(),
        }
    }
}

/// For head starts, an uncertain rating counts for less: a newcomer's as much as `easy`.
pub fn proven_skill(team: &[Rating]) -> f64 {
    let own = strength(team);
    let fresh = WengLinRating::new();
    let doubt = (own.uncertainty - LEAST_UNCERTAINTY) / (fresh.uncertainty - LEAST_UNCERTAINTY);
    own.rating - doubt * (fresh.rating - head_start::skill_of(Level::EASY))
}

/// A team is as strong as its average member, since only one of them moves at a time. One whose
/// members are all forgotten counts as a newcomer.
fn strength(team: &[Rating]) -> WengLinRating {
    if team.is_empty() {
        return WengLinRating::new();
    }
    let mean = |part: fn(&Rating) -> f64| team.iter().map(part).sum::<f64>() / team.len() as f64;
    WengLinRating {
        rating: mean(|member| member.skill),
        uncertainty: mean(|member| member.uncertainty),
    }
}

/// The mean of what a game of two against each of the others would leave, so that a game weighs the
/// same at any table.
fn after_duels(seat: Seat, ranking: &Ranking, before: &[WengLinRating]) -> WengLinRating {
    let duel = |other: Seat| {
        let outcome = match ranking.compare(seat, other) {
            Ordering::Greater => Outcomes::WIN,
            Ordering::Equal => Outcomes::DRAW,
            Ordering::Less => Outcomes::LOSS,
        };
        weng_lin(
            &before[seat.index()],
            &before[other.index()],
            &outcome,
            &WengLinConfig::new(),
        )
        .0
    };
    let duels = Vec::from_iter(ranking.seats().filter(|&other| other != seat).map(duel));
    let mean =
        |part: fn(&WengLinRating) -> f64| duels.iter().map(part).sum::<f64>() / duels.len() as f64;
    WengLinRating {
        rating: mean(|after| after.rating),
        uncertainty: mean(|after| after.uncertainty),
    }
}

/// Updates the ratings of `teams`, which go by seat. A team shares its change, and a head start
/// counts as so much more skill.
pub fn rate(game: &Game, ranking: &Ranking, teams: &mut [Vec<Rating>]) -> Vec<Change> {
    let evened = |(seat, team): (Seat, &Vec<Rating>)| {
        let own = strength(team);
        let points = game.position().head_start(seat);
        let rating =
            head_start::skill_with(own.rating, points, game.map().posts().len(), teams.len());
        WengLinRating { rating, ..own }
    };
    let before = Vec::from_iter(ranking.seats().zip(&*teams).map(evened));
    let mut changes = Vec::new();
    for (seat, team) in ranking.seats().zip(teams) {
        let old = before[seat.index()];
        let new = after_duels(seat, ranking, &before);
        let share = 1.0 / team.len() as f64;
        for member in team {
            let skill = member.skill + (new.rating - old.rating) * share;
            let uncertainty = member.uncertainty * (new.uncertainty / old.uncertainty).powf(share);
            changes.push(member.update(skill, uncertainty, ranking.is_winner(seat)));
        }
    }
    changes
}

/// Counts a game for the `month`. It goes by the ratings from before it.
pub fn tally(month: Date, ranking: &Ranking, teams: &mut [Vec<Rating>]) {
    let ratings = Vec::from_iter(teams.iter().map(|team| points_of(strength(team).rating)));
    let opponents = (teams.len() - 1) as f64;
    for (seat, team) in ranking.seats().zip(teams) {
        let beaten = ranking.count(seat, Ordering::Greater) as f64
            + ranking.count(seat, Ordering::Equal) as f64 / 2.0;
        let opposition = ratings.iter().sum::<f64>() - ratings[seat.index()];
        for member in team {
            member.tally = Some(Tally::after(
                member.tally,
                month,
                beaten / opponents,
                opposition / opponents,
            ));
        }
    }
}

fn points_of(skill: f64) -> f64 {
    500.0 + 40.0 * skill
}
