//! What a game's end brings: ratings, and a league's result.

use std::cmp::Ordering;

use jiff::Timestamp;

use super::annals;
use crate::computer::Level;
use crate::play::annals::month_of;
use crate::play::table::Table;
use crate::play::{Change, Ranking, Rating, ServerId, Student, UserId, rate, tally};
use crate::rules::{Game, Seat};
use crate::store::{StoreError, Transaction};
use crate::view::{Language, Text, say};

/// What it would do to the ratings if a seat were given up now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// The game is unrated, or this seat's result is settled already.
    Nothing,
    /// The game would count for nothing, as not everybody has moved or the seat is taken away.
    Voided,
    /// It would rank last, and its entrants' points would change by so much on average.
    Last(i32),
}

impl Stakes {
    /// Whoever is put out of a seat that has not lapsed loses no points by it.
    pub fn voided_if(self, is_imposed: bool) -> Self {
        match self {
            Self::Last(_) if is_imposed => Self::Voided,
            stakes => stakes,
        }
    }

    /// Of two games together.
    pub fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Last(one), Self::Last(another)) => Self::Last(one + another),
            (Self::Last(_), _) | (_, Self::Nothing) => self,
            _ => other,
        }
    }

    pub fn text(self, language: Language) -> Text {
        match self {
            Self::Nothing => say!(language, stakes_nothing),
            Self::Voided => say!(language, stakes_voided),
            Self::Last(points) => say!(language, stakes_last, Text::words(format!("{points:+}"))),
        }
    }
}

fn teams(
    tx: &Transaction,
    table: &Table,
    server: ServerId,
) -> Result<Vec<Vec<Rating>>, StoreError> {
    let mut teams = Vec::new();
    for chair in &table.seats().chairs {
        let mut team = Vec::new();
        for &user in chair.entrants.iter().filter(|user| user.is_known()) {
            team.push(
                tx.get((server, user))?
                    .unwrap_or_else(|| Rating::new(server, user)),
            );
        }
        teams.push(team);
    }
    Ok(teams)
}

/// Without the head starts that only even the island, as they favor nobody.
fn as_rated(table: &Table, game: &Game) -> Game {
    let all = game.setup().head_start;
    let of_island = table.settings.setup(game.setup().players).head_start;
    game.with_head_start(std::array::from_fn(|seat| {
        all[seat].saturating_sub(of_island[seat])
    }))
}

/// Writes none if one of them is damaged, so that a restore can still bring that one back.
pub fn write_ratings(
    tx: &mut Transaction,
    table: &Table,
    server: ServerId,
    game: &Game,
    ranking: &Ranking,
    now: Timestamp,
) -> Result<Option<Vec<Change>>, StoreError> {
    let mut teams = match teams(tx, table, server) {
        Err(error @ StoreError::Damaged { .. }) => {
            tracing::error!(%error, table = %table.id, "a game could not be rated");
            return Ok(None);
        }
        teams => teams?,
    };
    annals::note(tx, server, now, |annals| annals.games += 1)?;
    tally(month_of(now), ranking, &mut teams);
    let changes = rate(&as_rated(table, game), ranking, &mut teams);
    for rating in teams.iter().flatten() {
        tx.put(rating)?;
    }
    Ok(Some(changes))
}

pub fn stakes(
    tx: &Transaction,
    table: &Table,
    server: Option<ServerId>,
    seat: Seat,
) -> Result<Stakes, StoreError> {
    let (Ok(running), Some(mut ranking), Some(server)) = (table.running(), table.ranking(), server)
    else {
        return Ok(Stakes::Nothing);
    };
    let chair = running.seats.chair(seat);
    if !running.rated || chair.given_up {
        return Ok(Stakes::Nothing);
    }
    if running.is_first_round() {
        return Ok(Stakes::Voided);
    }
    let mut teams = match teams(tx, table, server) {
        // The game will not be rated.
        Err(StoreError::Damaged { .. }) => return Ok(Stakes::Nothing),
        teams => teams?,
    };
    ranking.forfeit(seat);
    let mut changes = rate(&as_rated(table, &running.game), &ranking, &mut teams);
    changes.retain(|change| chair.entrants.contains(&change.user));
    let total: i32 = changes
        .iter()
        .map(|change| change.after - change.before)
        .sum();
    Ok(Stakes::Last(total / changes.len().max(1) as i32))
}

/// Counts a game against `auto`, and returns the new level if that is higher.
pub fn climb(
    tx: &mut Transaction,
    user: UserId,
    ranking: &Ranking,
    seat: Seat,
) -> Result<Option<Level>, StoreError> {
    let mut student = match tx.get(user) {
        Err(StoreError::Damaged { .. }) => return Ok(None),
        stored => stored?.unwrap_or_else(|| Student::new(user)),
    };
    let before = student.climb.level();
    let [beaten, beaten_by] =
        [Ordering::Greater, Ordering::Less].map(|order| ranking.count(seat, order));
    student.climb.note(beaten.cmp(&beaten_by));
    tx.put(&student)?;
    Ok(Some(student.climb.level()).filter(|&level| level > before))
}
