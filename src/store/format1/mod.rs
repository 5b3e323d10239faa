//! Reading the records of format 1. Parts that later formats have kept as they were go by their forms.

mod league;
mod news;
mod parts;
mod table;

use jiff::Timestamp;
use jiff::civil::Time;
use serde::Deserialize;

use super::any_record::{AnyRecord, Kind};
use super::form::DecodeError;
use super::record::Record;
use super::records::Name;
use crate::play::{Profile, Rating, ServerId, UserId, Zone};
use parts::{OldPerson, People};

#[derive(Deserialize)]
struct OldProfile {
    user: u64,
    zone: Option<String>,
    quiet: Option<[Time; 2]>,
    direct: bool,
    absences: Vec<[Timestamp; 2]>,
}

#[derive(Deserialize)]
struct OldRating {
    server: u64,
    person: OldPerson,
    skill: f64,
    uncertainty: f64,
    games: usize,
    wins: usize,
    history: Vec<i32>,
}

/// The record as it is stored today, and the names that it held.
pub fn upgrade(kind: Kind, json: &[u8], now: Timestamp) -> Result<Vec<AnyRecord>, DecodeError> {
    let mut people = People::default();
    let (record, since) = match kind {
        Kind::Profile => {
            let old: OldProfile = serde_json::from_slice(json)?;
            return Ok(vec![AnyRecord::Profile(Box::new(Profile {
                user: UserId(old.user),
                zone: old.zone.as_deref().map(Zone::from_name).unwrap_or_default(),
                quiet: old.quiet,
                direct: old.direct,
                absences: old.absences,
                ..Profile::default()
            }))]);
        }
        Kind::Rating => {
            let old: OldRating = serde_json::from_slice(json)?;
            let rating = Rating {
                server: ServerId(old.server),
                user: people.id(&old.person),
                skill: old.skill,
                uncertainty: old.uncertainty,
                games: old.games,
                wins: old.wins,
                history: old.history,
                tally: None,
            };
            rating.check()?;
            (AnyRecord::Rating(Box::new(rating)), Timestamp::UNIX_EPOCH)
        }
        Kind::League => {
            let record = league::upgrade(serde_json::from_slice(json)?, &mut people);
            record.check()?;
            let since = record.league.since;
            (AnyRecord::League(Box::new(record)), since)
        }
        Kind::Table => {
            let old: table::OldTable = serde_json::from_slice(json)?;
            let since = old.moved;
            let record = table::upgrade(old, &mut people, now)?;
            record.check()?;
            (AnyRecord::Table(Box::new(record)), since)
        }
        // These have not changed, or are newer.
        _ => return Ok(vec![AnyRecord::decode(kind, json)?]),
    };
    let server = record.home();
    let names = people.0.into_iter().map(|(user, name)| {
        AnyRecord::Name(Box::new(Name {
            server,
            user,
            name,
            since,
            reads: None,
        }))
    });
    Ok(names.chain([record]).collect())
}
