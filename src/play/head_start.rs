//! Head starts, and what they are worth in skill. docs/performance.md has the measurements.

use super::ids::UserId;
use crate::computer::Level;
use crate::rules::Seat;

/// By how many points each level beats the lowest on a `small` island, step by step. A point is
/// worth more the better both play. They are fitted so that the rounded gaps of two and of four
/// levels come out even.
const LEADS: [f64; Level::COUNT] = [
    0.0, 2.9, 6.45, 9.45, 13.0, 16.0, 18.6, 21.55, 23.2, 25.15, 26.0, 27.7, 28.4, 29.3, 30.0, 30.6,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeadStart {
    /// By the gap in ratings.
    Auto,
    Given {
        to: Receiver,
        points: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receiver {
    Member(UserId),
    AllBut(UserId),
    Computer,
    Seat(Seat),
}

/// Its rating, in the unit of a member's skill.
pub fn skill_of(level: Level) -> f64 {
    f64::from(level.rating() - 500) / 40.0
}

/// Each level's skill and lead.
fn ladder() -> Vec<(f64, f64)> {
    Level::all().map(skill_of).zip(LEADS).collect()
}

/// Along the line through `points`, which goes on straight at both ends.
fn interpolate(points: &[(f64, f64)], x: f64) -> f64 {
    let above = points[1..points.len() - 1]
        .iter()
        .filter(|point| point.0 < x)
        .count();
    let (x0, y0) = points[above];
    let (x1, y1) = points[above + 1];
    y0 + (x - x0) * (y1 - y0) / (x1 - x0)
}

/// How much wider margins are than between two on a `small` island.
fn scale(posts: usize, players: usize) -> f64 {
    posts as f64 / players as f64 / 16.0
}

/// The head starts that make these skills even, on an island of so many posts.
pub fn evening(skills: &[f64], posts: usize) -> Vec<u8> {
    let lead = |skill: f64| interpolate(&ladder(), skill) * scale(posts, skills.len());
    let best = skills.iter().copied().map(lead).fold(f64::MIN, f64::max);
    // Both must still be able to win.
    let most = (posts * 3 / 2 / skills.len()) as f64;
    skills
        .iter()
        .map(|&skill| (best - lead(skill)).min(most).round() as u8)
        .collect()
}

/// The skill that would do as well without a head start as `skill` does with this one.
pub fn skill_with(skill: f64, points: usize, posts: usize, players: usize) -> f64 {
    if points == 0 {
        return skill;
    }
    let lead = interpolate(&ladder(), skill) + points as f64 / scale(posts, players);
    interpolate(
        &Vec::from_iter(ladder().into_iter().map(|(skill, lead)| (lead, skill))),
        lead,
    )
}

/// What `auto` gives these levels.
pub fn between_levels(levels: &[Level], posts: usize) -> Vec<u8> {
    evening(&Vec::from_iter(levels.iter().copied().map(skill_of)), posts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_take_an_evened_game_for_even() {
        for (weak, strong, posts) in [
            (15.0, 25.0, 32),
            (20.0, 33.0, 48),
            (2.0, 12.0, 99),
            (30.0, 45.0, 70),
        ] {
            let [points, none] = evening(&[weak, strong], posts)[..] else {
                panic!()
            };
            assert_eq!(none, 0);
            let with = |points: u8| skill_with(weak, points.into(), posts, 2);
            assert!(
                (with(points - 1)..with(points + 1)).contains(&strong),
                "{weak} {strong}"
            );
        }
    }

    #[test]
    fn no_gap_in_ratings_settles_the_game_before_it_begins() {
        assert_eq!(evening(&[-500.0, 500.0], 32), [24, 0]);
        assert_eq!(evening(&[25.0; 3], 48), [0; 3]);
    }
}
