//! One request, in its one transaction.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::apply::apply;
use super::call::Call;
use super::error::Error;
use super::isolation::readable;
use super::snapshot::Snapshot;
use super::state::App;
use super::{lookup, names, preferences};
use crate::play::table::{Action, Computer};
use crate::play::{ChannelId, Names, Opponent, Refusal, ServerSettings, Student, UserId};
use crate::store::{Record, Seen, StoreError, TableRecord, Transaction};
use crate::view::Language;

/// What a public message that tells of no change costs.
const SHARING: u8 = 6;
/// Whatever a request reads is charged afterwards, as that can grow with its server. A point's worth
/// takes a few milliseconds.
const EFFORT_A_POINT: usize = 2000;

pub struct Context<'a, 't> {
    pub app: &'a App,
    pub tx: &'a mut Transaction<'t>,
    pub call: Call,
    /// The caller's.
    pub language: Language,
    /// The usual ones in a direct message.
    pub server: ServerSettings,
    /// The points that it has taken from the caller's rate limits.
    work: u8,
    noise: u8,
}

impl App {
    /// Runs `work` in a transaction, which also follows changes of the caller's name and language.
    pub fn with_context<T>(
        &self,
        call: &Call,
        work: impl FnOnce(&mut Context) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let mut has_written = false;
        let result = self.store.transact(|tx| {
            let (server, locale) = preferences::follow(tx, call)?;
            names::refresh(tx, call)?;
            let language = Language::of(locale.as_ref());
            let result = work(&mut Context {
                app: self,
                tx,
                call: call.clone(),
                language,
                server,
                work: 0,
                noise: 0,
            });
            has_written = tx.write_count() > 0;
            if let points @ 1.. = tx.effort() / EFFORT_A_POINT {
                self.rate_limits
                    .commands
                    .overdraw(call.who.id, points, call.now);
            }
            result
        });
        if has_written {
            self.claims.wake_tick();
        }
        result
    }
}

impl Context<'_, '_> {
    /// Keeps what `work` writes only if it succeeds, and then notes that the request is carried out.
    pub fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let before = self.tx.write_count();
        let result = catch_unwind(AssertUnwindSafe(|| work(self))).unwrap_or(Err(Error::Panicked));
        match &result {
            Ok(_) if self.tx.write_count() == before => {}
            Ok(_) => {
                preferences::note_server(self.tx, &self.call)?;
                self.tx.put(&Seen {
                    request: self.call.id,
                    at: self.call.now,
                })?;
            }
            Err(error) => {
                self.tx.roll_back(before);
                if let Error::Needs(_) = error {
                    let limits = &self.app.rate_limits;
                    limits.commands.refund(&self.call.who.id, self.work);
                    limits.noise.refund(&self.speaker(), self.noise);
                }
            }
        }
        result
    }

    /// A second delivery of a request changes nothing.
    pub fn refuse_repeat(&self) -> Result<(), Refusal> {
        match self.tx.get::<Seen>(self.call.id) {
            Ok(Some(_)) => Err(Refusal::Repeated),
            _ => Ok(()),
        }
    }

    /// For work that takes the processor's time.
    pub fn charge(&mut self, points: u8) -> Result<(), Refusal> {
        self.app
            .rate_limits
            .commands
            .spend(self.call.who.id, points, self.call.now)?;
        self.work += points;
        Ok(())
    }

    /// For messages that move no game on.
    pub fn charge_noise(&mut self, points: u8) -> Result<(), Refusal> {
        self.app
            .rate_limits
            .noise
            .spend(self.speaker(), points, self.call.now)?;
        self.noise += points;
        Ok(())
    }

    pub fn charge_sharing(&mut self) -> Result<(), Refusal> {
        self.charge_noise(SHARING)
    }

    fn speaker(&self) -> (UserId, ChannelId) {
        (self.call.who.id, self.call.place.channel)
    }

    pub fn user(&self) -> UserId {
        self.call.who.id
    }

    /// A damaged record reads as a newcomer's, so this one is not for writing back.
    pub fn student(&self) -> Result<Student, StoreError> {
        Ok(readable(self.tx.get(self.user()))?.unwrap_or_else(|| Student::new(self.user())))
    }

    /// The caller's record, to be changed. A damaged one is not written over.
    pub fn own<R: Record<Id = UserId>>(&self, new: fn(UserId) -> R) -> Result<R, StoreError> {
        Ok(self.tx.get(self.user())?.unwrap_or(new(self.user())))
    }

    pub fn computer(&self, wanted: Opponent) -> Result<Computer, StoreError> {
        Ok(match wanted {
            Opponent::Auto => Computer {
                level: self.student()?.climb.level(),
                is_auto: true,
            },
            Opponent::Level(level) => level.into(),
        })
    }

    /// Of what is posted here for all to see.
    pub fn public_language(&self) -> Language {
        self.call
            .place
            .server
            .map_or(self.language, |_| Language::of(self.server.reads()))
    }

    /// Of an answer that is posted if it is to be shared.
    pub fn language_if(&self, share: bool) -> Language {
        if share {
            self.public_language()
        } else {
            self.language
        }
    }

    /// Those in which the caller may have read what to type. Discord describes options in its own.
    pub fn languages(&self) -> [Language; 3] {
        [
            self.language,
            Language::of(self.call.locales.own.as_ref()),
            self.public_language(),
        ]
    }

    /// The table that a button was made for, or else the channel's open or last one.
    pub fn table(&self) -> Result<Snapshot, Error> {
        self.snapshot(lookup::table(self.tx, &self.call)?)
    }

    /// Like [`Self::table`], but one whose game has started.
    pub fn game(&self) -> Result<Snapshot, Error> {
        self.snapshot(lookup::game(self.tx, &self.call)?)
    }

    /// With its clock as it stands now.
    pub fn snapshot(&self, mut record: TableRecord) -> Result<Snapshot, Error> {
        apply(self.tx, &mut record, Action::Refresh, self.call.now)?;
        let mut snapshot = Snapshot::of(self.tx, record)?;
        snapshot
            .names
            .entry(self.user())
            .or_insert_with(|| self.call.who.name.clone());
        Ok(snapshot)
    }

    /// In the server of the table that the request is about, which may be another.
    pub fn names(&self, users: &[UserId]) -> Result<Names, Error> {
        let table = lookup::table(self.tx, &self.call).ok();
        let server = table.map_or(self.call.place.server, |record| {
            record.delivery.place.server
        });
        let mut names = names::load(self.tx, server, users.iter().copied())?;
        names.extend(
            self.call
                .mentioned
                .iter()
                .map(|person| (person.id, person.name.clone())),
        );
        Ok(names)
    }

    /// The caller is one of this server's players from now on.
    pub fn remember_names(&mut self) -> Result<(), StoreError> {
        names::remember(self.tx, &self.call)?;
        preferences::count_reader(self.tx, &self.call, self.language)?;
        self.server = preferences::of_server(self.tx, self.call.place.server)?;
        Ok(())
    }
}
