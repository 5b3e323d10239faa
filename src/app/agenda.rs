//! Lists of games: a person's, and a server's.

use super::admission::is_unwelcome;
use super::call::{Call, Error};
use super::matching;
use super::snapshot::{LeagueSnapshot, Snapshot};
use super::state::App;
use super::tables::snapshot;
use super::update::readable;
use crate::play::league::Stage;
use crate::play::{LeagueId, TableId};
use crate::store::{Index, LeagueRecord, SeekRecord, TableRecord, Transaction};

/// How many of the server's newest lobbies are shown, and of a person's newest leagues looked at.
const NEWEST: usize = 25;

#[derive(Default)]
pub struct Agenda {
    /// Their lobbies and running games, and how many more are damaged.
    pub games: Vec<Snapshot>,
    pub damaged: usize,
    pub waits: Vec<SeekRecord>,
    /// The leagues in which they rest this round.
    pub byes: Vec<LeagueSnapshot>,
    /// Others' lobbies in this server that have a seat for them.
    pub lobbies: Vec<Snapshot>,
}

/// One page of a server's lobbies and running games.
pub struct Roster {
    /// Counting from 1, and of how many.
    pub page: [usize; 2],
    /// On all pages.
    pub count: usize,
    pub parked: usize,
    pub games: Vec<Listed>,
}

pub enum Listed {
    Game(Box<Snapshot>),
    /// The manager cannot see its channel.
    Hidden,
    Damaged,
}

impl Roster {
    /// As many with the longest names as fit a message.
    const PAGE: usize = 5;
}

fn load(tx: &Transaction, call: &Call, id: u64) -> Result<Option<Snapshot>, Error> {
    readable(tx.get(TableId(id)))?
        .map(|record| snapshot(tx, call, record))
        .transpose()
}

impl App {
    pub fn agenda(&self, call: &Call) -> Result<Agenda, Error> {
        let user = call.who.id;
        self.read(call, |tx| {
            let (mut agenda, own) = (
                Agenda::default(),
                tx.newest(Index::Playing(user), usize::MAX)?,
            );
            for &id in &own {
                agenda.games.extend(load(tx, call, id)?);
            }
            agenda.damaged = own.len() - agenda.games.len();
            agenda.waits = matching::load(tx, Index::SeeksOf(user))?;
            agenda.waits.retain(|wait| wait.is_waiting(call.now));
            for id in tx.newest(Index::Entered(user), NEWEST)? {
                if let Some(record) = readable(tx.get::<LeagueRecord>(LeagueId(id)))?
                    && let (Stage::Running, Ok(entrant), Some(round)) = (
                        record.league.stage,
                        record.league.index_of(user),
                        record.league.rounds.last(),
                    )
                    && round.byes.contains(&entrant)
                {
                    agenda.byes.push(LeagueSnapshot::of(tx, record)?);
                }
            }
            let offered = call
                .place
                .server
                .map(|server| tx.newest(Index::FreeSeats(server), usize::MAX))
                .transpose()?;
            for id in offered.into_iter().flatten().filter(|id| !own.contains(id)) {
                if agenda.lobbies.len() == NEWEST {
                    break;
                }
                if let Some(record) = readable(tx.get::<TableRecord>(TableId(id)))?
                    && record
                        .delivery
                        .rooms()
                        .into_iter()
                        .all(|room| call.can_see(room))
                    && !is_unwelcome(tx, record.table.seats(), user)?
                {
                    agenda.lobbies.push(snapshot(tx, call, record)?);
                }
            }
            Ok(agenda)
        })
    }

    /// Parked games come first, as they need a manager most, and then the oldest.
    pub fn roster(&self, call: &Call, page: usize) -> Result<Roster, Error> {
        let server = call.managed_server()?;
        self.read(call, |tx| {
            let (mut ids, parked) = (
                tx.newest(Index::OpenIn(server), usize::MAX)?,
                tx.newest(Index::Parked(server), usize::MAX)?,
            );
            ids.reverse();
            ids.sort_by_cached_key(|id| !parked.contains(id));
            let pages = ids.len().div_ceil(Roster::PAGE).max(1);
            let page = page.clamp(1, pages);
            let shown = ids
                .iter()
                .skip((page - 1) * Roster::PAGE)
                .take(Roster::PAGE);
            let listed = |&id: &u64| {
                Ok::<_, Error>(match load(tx, call, id)? {
                    Some(game) if call.can_see_table(&game.table, game.delivery.room()) => {
                        Listed::Game(game.into())
                    }
                    Some(_) => Listed::Hidden,
                    None => Listed::Damaged,
                })
            };
            let games = shown.map(listed).collect::<Result<_, _>>()?;
            Ok(Roster {
                page: [page, pages],
                count: ids.len(),
                parked: parked.len(),
                games,
            })
        })
    }
}
