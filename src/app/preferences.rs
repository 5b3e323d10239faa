//! A server's settings, and the language in which each reader is addressed.

use super::call::Call;
use super::isolation::readable;
use crate::play::{Locale, Profile, ServerId, ServerSettings, UserId};
use crate::store::{Name, Server, StoreError, Transaction};
use crate::view::Language;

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
    if Language::of(locale.as_ref()) != Language::of(of_server(tx, call.place.server)?.reads())
        && matches!(tx.get::<Profile>(call.who.id), Ok(None))
    {
        tx.put(&Profile {
            locale,
            ..Profile::new(call.who.id)
        })?;
    }
    Ok(())
}

/// The server's settings and the caller's language, after what has changed in Discord.
pub fn follow(
    tx: &mut Transaction,
    call: &Call,
) -> Result<(ServerSettings, Option<Locale>), StoreError> {
    let mut settings = of_server(tx, call.place.server)?;
    if call.place.server.is_some() && settings.locale != call.locales.server {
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
}

/// A request from a server shows that the bot is in it.
pub fn note_server(tx: &mut Transaction, call: &Call) -> Result<(), StoreError> {
    let Some(id) = call.place.server else {
        return Ok(());
    };
    match tx.get::<Server>(id) {
        Ok(Some(server)) if server.gone.is_none() => Ok(()),
        Ok(Some(server)) => tx.put(&Server {
            gone: None,
            ..server
        }),
        _ => tx.put(&Server {
            id,
            ..Server::default()
        }),
    }
}

/// Counts the caller, whose name is stored, among the server's readers of `language`.
pub fn count_reader(
    tx: &mut Transaction,
    call: &Call,
    language: Language,
) -> Result<(), StoreError> {
    let server = call.place.server;
    let new = language.locale();
    if server.is_some()
        && let Some(mut name) = readable(tx.get::<Name>((server, call.who.id)))?
        && name.reads.as_ref() != Some(&new)
        && tx
            .get::<ServerSettings>(call.place.server.unwrap_or_default())
            .is_ok()
    {
        let mut settings = of_server(tx, server)?;
        settings.count_reader(name.reads.as_ref(), &new);
        name.reads = Some(new);
        tx.put(&name)?;
        tx.put(&settings)?;
    }
    Ok(())
}
