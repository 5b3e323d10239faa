//! Looking back: ratings and past games.

use super::{App, Call, Error};
use crate::play::{Rating, Table, TableId, UserId};
use crate::store::Index;

pub struct Ladder {
    /// Counting from 1, and of how many.
    pub page: [usize; 2],
    /// With their ranks.
    pub rows: Vec<(usize, Rating)>,
}

pub struct Career {
    /// With its rank.
    pub rating: Option<(usize, Rating)>,
    /// Newest first.
    pub games: Vec<Table>,
}

impl Ladder {
    /// As many of the longest names as fit a message.
    const PAGE: usize = 15;
}

impl Career {
    pub const GAMES: usize = 100;
}

impl App {
    pub fn ladder(&self, call: &Call, page: usize) -> Result<Ladder, Error> {
        let server = call.place.server;
        self.store.transact(|tx| {
            let users = tx.newest(Index::Ladder(server), usize::MAX)?;
            let pages = users.len().div_ceil(Ladder::PAGE).max(1);
            let page = page.clamp(1, pages);
            let shown = (1..)
                .zip(users)
                .skip((page - 1) * Ladder::PAGE)
                .take(Ladder::PAGE);
            let rows = shown
                .filter_map(|(rank, user)| Some((rank, tx.get((server, UserId(user))).ok()??)))
                .collect();
            Ok(Ladder {
                page: [page, pages],
                rows,
            })
        })
    }

    pub fn career(&self, call: &Call, user: UserId) -> Result<Career, Error> {
        let server = call.place.server;
        let (rating, ids) = self.store.transact(|tx| {
            let rank = (1..)
                .zip(tx.newest(Index::Ladder(server), usize::MAX)?)
                .find(|&(_, other)| other == user.0)
                .map(|(rank, _)| rank);
            Ok::<_, Error>((
                rank.zip(tx.get((server, user))?),
                tx.newest(Index::History(server, user), Career::GAMES)?,
            ))
        })?;
        // One at a time, so that moves can come in between.
        let games = ids
            .into_iter()
            .filter_map(|id| self.store.transact(|tx| tx.get(TableId(id))).ok()?)
            .collect();
        Ok(Career { rating, games })
    }
}
