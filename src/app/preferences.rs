//! A server's settings, and the language in which each reader is addressed.

use super::call::{Call, Error};
use super::state::{App, note_server};
use super::update::readable;
use crate::play::{Daily, Locale, Profile, Refusal, ServerId, ServerSettings, UserId, Zone};
use crate::store::{StoreError, Transaction};

/// Damaged settings mean the usual ones, not a server without games.
pub fn of_server(tx: &Transaction, server: Option<ServerId>) -> Result<ServerSettings, StoreError> {
    let Some(server) = server else {
        return Ok(ServerSettings::default());
    };
    Ok(readable(tx.get(server))?.unwrap_or(ServerSettings {
        server,
        ..ServerSettings::default()
    }))
}

pub fn read_by(tx: &Transaction, user: UserId) -> Result<Option<Locale>, StoreError> {
    Ok(readable(tx.get::<Profile>(user))?.and_then(|profile| profile.reads().cloned()))
}

/// Keeps the language of a player whom the server's would not suit, for direct messages.
pub fn remember_locale(tx: &mut Transaction, call: &Call) -> Result<(), StoreError> {
    let locale = call.locales.own.clone();
    if locale.is_some()
        && locale != call.locales.server
        && matches!(tx.get::<Profile>(call.who.id), Ok(None))
    {
        tx.put(&Profile {
            locale,
            ..Profile::new(call.who.id)
        })?;
    }
    Ok(())
}

impl App {
    /// The server's settings and the caller's language. Follows what has changed in Discord.
    pub fn preferences(&self, call: &Call) -> Result<(ServerSettings, Option<Locale>), StoreError> {
        self.store.transact(|tx| {
            let mut settings = of_server(tx, call.place.server)?;
            if call.place.server.is_some()
                && call.locales.server.is_some()
                && settings.locale != call.locales.server
            {
                settings.locale.clone_from(&call.locales.server);
                if tx.get::<ServerSettings>(settings.server).is_ok() {
                    note_server(tx, call)?;
                    tx.put(&settings)?;
                }
            }
            let Some(mut profile) = readable(tx.get::<Profile>(call.who.id))? else {
                return Ok((settings, call.locales.own.clone()));
            };
            if call.locales.own.is_some() && profile.locale != call.locales.own {
                profile.locale.clone_from(&call.locales.own);
                tx.put(&profile)?;
            }
            Ok((settings, profile.reads().cloned()))
        })
    }

    /// `change` is also given the manager's time zone.
    pub fn configure_server(
        &self,
        call: &Call,
        change: impl FnOnce(&mut ServerSettings, &mut Option<Daily>, Zone) -> Result<(), Refusal>,
    ) -> Result<(ServerSettings, Option<Daily>), Error> {
        let server = call.managed_server()?;
        self.request(call, |tx| {
            let (mut settings, mut daily) = (
                of_server(tx, Some(server))?,
                readable(tx.get::<Daily>(server))?,
            );
            let zone = readable(tx.get::<Profile>(call.who.id))?
                .unwrap_or_default()
                .zone;
            change(&mut settings, &mut daily, zone)?;
            tx.put(&settings)?;
            match &daily {
                Some(daily) => tx.put(daily)?,
                None => tx.remove::<Daily>(server)?,
            }
            Ok((settings, daily))
        })
    }
}
