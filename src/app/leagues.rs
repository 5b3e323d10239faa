use jiff::Timestamp;

use super::call::{Anchor, Call, Error};
use super::results::Stakes;
use super::snapshot::LeagueSnapshot;
use super::state::App;
use super::update::{are_apart, readable, send};
use super::{lookup, names};
use crate::play::Outbox;
use crate::play::delivery::ThreadKind;
use crate::play::league::{League, LeagueAction, LeagueEvent, Verdict};
use crate::play::table::Action;
use crate::play::{LeagueId, Ranking, Refusal, Settings, TableId, UserId};
use crate::rules::Seat;
use crate::store::{LeagueRecord, TableRecord, Transaction};

/// Applies an action to a league, and ends the games that it puts an end to.
pub fn apply(
    tx: &mut Transaction,
    record: &mut LeagueRecord,
    action: LeagueAction,
    now: Timestamp,
) -> Result<(), Error> {
    let event = record.league.apply(action, now)?;
    if let Some(event) = event {
        record.outbox.push(event);
    }
    tx.put(record)?;
    match event {
        Some(LeagueEvent::Withdrew { who, .. })
            if let Ok((game, _)) = record.league.fixture_of(who) =>
        {
            send(tx, game.table, Action::Withdraw(who), now)?;
        }
        Some(LeagueEvent::Ended { by: Some(by) }) => {
            // Their own game is not theirs alone to end.
            for game in record
                .league
                .unfinished()
                .filter(|game| !record.league.plays_in(game, by))
            {
                send(tx, game.table, Action::Adjourn { by }, now)?;
            }
        }
        _ => {}
    }
    Ok(())
}

impl App {
    pub fn league(&self, call: &Call) -> Result<LeagueSnapshot, Error> {
        self.read(call, |tx| {
            Ok(LeagueSnapshot::of(tx, lookup::league(tx, call)?)?)
        })
    }

    /// Like [`Self::league`], but one that has not ended.
    pub fn open_league(&self, call: &Call) -> Result<LeagueSnapshot, Error> {
        self.read(call, |tx| {
            Ok(LeagueSnapshot::of(tx, lookup::open_league(tx, call)?)?)
        })
    }

    pub fn new_league(
        &self,
        call: &Call,
        name: &str,
        settings: Settings,
        threads: ThreadKind,
    ) -> Result<(), Error> {
        call.server()?;
        settings.check(settings.players)?;
        self.request(call, |tx| {
            if lookup::open_league(tx, call).is_ok() {
                return Err(Refusal::LeagueRunning.into());
            }
            let league = League::open(
                LeagueId(call.id),
                name,
                call.who.id,
                settings,
                call.random,
                call.now,
            );
            let mut outbox = Outbox::default();
            outbox.push(LeagueEvent::SignUp);
            names::remember(tx, call)?;
            Ok(tx.put(&LeagueRecord {
                league,
                place: call.place,
                threads,
                outbox,
                sign_up: None,
            })?)
        })
    }

    /// Opens the next season of the league that the call is about.
    pub fn repeat_league(&self, call: &Call) -> Result<(), Error> {
        self.request(call, |tx| {
            let old = lookup::league(tx, call)?;
            let mut league =
                old.league
                    .repeat(LeagueId(call.id), call.actor(), call.random, call.now)?;
            // Being signed up is an invitation, with a ping.
            for entrant in std::mem::take(&mut league.entrants) {
                if !are_apart(tx, call.who.id, entrant.user)? {
                    league.entrants.push(entrant);
                }
            }
            if lookup::open_league(
                tx,
                &Call {
                    place: old.place,
                    ..call.anchored(Anchor::Channel)
                },
            )
            .is_ok()
            {
                return Err(Refusal::LeagueRunning.into());
            }
            let mut outbox = Outbox::default();
            outbox.push(LeagueEvent::Repeated);
            names::remember(tx, call)?;
            Ok(tx.put(&LeagueRecord {
                league,
                outbox,
                sign_up: None,
                ..old
            })?)
        })
    }

    pub fn change_league(&self, call: &Call, action: LeagueAction) -> Result<League, Error> {
        self.request(call, |tx| {
            let mut record = lookup::open_league(tx, call)?;
            names::remember(tx, call)?;
            apply(tx, &mut record, action, call.now)?;
            Ok(record.league)
        })
    }

    /// What withdrawing would do to the rating of `player`.
    pub fn league_stakes(
        &self,
        call: &Call,
        league: &League,
        player: UserId,
    ) -> Result<Stakes, Error> {
        let Ok((game, seat)) = league.fixture_of(player) else {
            return Ok(Stakes::Nothing);
        };
        match self.read(call, |tx| Ok(readable(tx.get::<TableRecord>(game.table))?))? {
            Some(TableRecord { table, .. }) => {
                self.stakes(call, &table, table.seats().before_swap(Seat::at(seat)))
            }
            None => Ok(Stakes::Nothing),
        }
    }

    /// Ends the game of `player` at `table`, even if its record is damaged.
    pub fn settle_league_game(
        &self,
        call: &Call,
        table: TableId,
        player: UserId,
        verdict: Verdict,
    ) -> Result<(), Error> {
        self.request(call, |tx| {
            let mut record = lookup::open_league(tx, call)?;
            record.league.check_authority_over(call.actor(), player)?;
            let (game, seat) = record.league.fixture_of(player)?;
            if game.table != table {
                return Err(Refusal::Stale.into());
            }
            let board = readable(tx.get::<TableRecord>(table))?
                .and_then(|game| game.table.ranking_as_paired());
            let result = verdict.result(board.unwrap_or(Ranking::void(game.seats.len())), seat);
            names::remember(tx, call)?;
            apply(
                tx,
                &mut record,
                LeagueAction::Report(table, result),
                call.now,
            )?;
            send(tx, table, Action::Adjourn { by: call.who.id }, call.now)?;
            Ok(())
        })
    }
}
