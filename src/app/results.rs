//! What a game's end brings: ratings, and a league's result.

use crate::play::table::{STAND_IN, Table};
use crate::play::{Change, Ranking, Rating, ServerId, Side, rate};
use crate::rules::{Game, Seat};
use crate::store::{StoreError, Transaction};

/// What it would do to the ratings if a seat were given up now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// The game is unrated, or this seat's result is settled already.
    Nothing,
    /// Not everybody has moved, so the game would count for nothing.
    Voided,
    /// It would rank last, and its entrants' points would change by so much on average.
    Last(i32),
}

fn sides(tx: &Transaction, table: &Table, server: ServerId) -> Result<Vec<Side>, StoreError> {
    let mut sides = Vec::new();
    for chair in &table.seats().chairs {
        let mut team = Vec::new();
        for &user in chair.entrants.iter().filter(|user| user.is_known()) {
            team.push(
                tx.get((server, user))?
                    .unwrap_or_else(|| Rating::new(server, user)),
            );
        }
        sides.push(Side {
            team,
            level: chair.computer.unwrap_or(STAND_IN),
        });
    }
    Ok(sides)
}

/// Writes none if one of them is damaged, so that a restore can still bring that one back.
pub fn write_ratings(
    tx: &mut Transaction,
    table: &Table,
    server: ServerId,
    game: &Game,
    ranking: &Ranking,
) -> Result<Option<Vec<Change>>, StoreError> {
    let mut sides = match sides(tx, table, server) {
        Err(error @ StoreError::Damaged { .. }) => {
            tracing::error!(%error, table = %table.id, "a game could not be rated");
            return Ok(None);
        }
        sides => sides?,
    };
    let changes = rate(game, ranking, &mut sides);
    for rating in sides.iter().flat_map(|side| &side.team) {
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
    if running.is_first_round() || chair.is_computers_own() {
        return Ok(Stakes::Voided);
    }
    let mut sides = match sides(tx, table, server) {
        // The game will not be rated.
        Err(StoreError::Damaged { .. }) => return Ok(Stakes::Nothing),
        sides => sides?,
    };
    ranking.forfeit(seat);
    let mut changes = rate(&running.game, &ranking, &mut sides);
    changes.retain(|change| chair.entrants.contains(&change.user));
    let total: i32 = changes
        .iter()
        .map(|change| change.after - change.before)
        .sum();
    Ok(Stakes::Last(total / changes.len().max(1) as i32))
}
