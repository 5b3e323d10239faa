//! Looking back: ratings and past games.

use std::collections::BTreeSet;

use super::call::{Call, Error};
use super::names;
use super::state::App;
use super::update::readable;
use crate::play::table::Table;
use crate::play::{Names, Rating, TableId, UserId};
use crate::store::{Index, Stored, TableRecord};

pub struct Ladder {
    /// Counting from 1, and of how many.
    pub page: [usize; 2],
    /// With their ranks. A rating is `None` if it is damaged.
    pub rows: Vec<(usize, UserId, Option<Rating>)>,
    pub names: Names,
}

pub struct Career {
    pub user: UserId,
    /// With its rank.
    pub rating: Option<(usize, Rating)>,
    /// Newest first.
    pub games: Vec<Table>,
    pub names: Names,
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
        let server = call.server()?;
        self.read(call, |tx| {
            let users = tx.newest(Index::Ladder(server), usize::MAX)?;
            let pages = users.len().div_ceil(Ladder::PAGE).max(1);
            let page = page.clamp(1, pages);
            let mut rows = Vec::new();
            for (rank, user) in (1..)
                .zip(users)
                .skip((page - 1) * Ladder::PAGE)
                .take(Ladder::PAGE)
            {
                rows.push((
                    rank,
                    UserId(user),
                    readable(tx.get((server, UserId(user))))?,
                ));
            }
            let names = names::load(tx, Some(server), rows.iter().map(|&(_, user, _)| user))?;
            Ok(Ladder {
                page: [page, pages],
                rows,
                names,
            })
        })
    }

    /// With the games that the caller can see. If it is to be `shared`, everybody here has to be able to.
    pub fn career(&self, call: &Call, user: UserId, shared: bool) -> Result<Career, Error> {
        let server = call.server()?;
        let (rating, ids) = self.read(call, |tx| {
            let ladder = tx.newest(Index::Ladder(server), usize::MAX)?;
            let rank = ladder
                .iter()
                .position(|&other| other == user.0)
                .map(|index| index + 1);
            Ok((
                rank.zip(tx.get((server, user))?),
                tx.newest(Index::History(server, user), Career::GAMES)?,
            ))
        })?;
        let (mut games, mut users) = (Vec::new(), BTreeSet::from([user]));
        // One at a time, so that moves can come in between.
        for id in ids {
            if let Some(record) = self
                .store
                .transact(|tx| readable(tx.get::<TableRecord>(TableId(id))))?
                && call.can_see_table(&record.table, record.delivery.room())
                && (!shared || call.access.may_post(record.delivery.room(), call.room()))
            {
                record.table.collect_users(&mut users);
                games.push(record.table);
            }
        }
        let mut names = self.names(call, &Vec::from_iter(users))?;
        names.insert(call.who.id, call.who.name.clone());
        Ok(Career {
            user,
            rating,
            games,
            names,
        })
    }
}
