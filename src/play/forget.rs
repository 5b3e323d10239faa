//! Taking a person out of the records.

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{News, Person, Table, UserId};

impl Person {
    /// Stands for everybody who has asked to be forgotten.
    pub fn nobody() -> Self {
        Self::new(UserId(0), "Former player")
    }

    /// Only somebody can be pinged, written to or rated.
    pub fn is_somebody(&self) -> bool {
        self.id != UserId(0)
    }
}

/// `record` with `user` replaced by nobody, wherever in it they are named.
pub fn anonymized<T: Serialize + DeserializeOwned>(record: T, user: UserId) -> T {
    fn scrub(value: &mut Value, user: UserId) {
        match value {
            Value::Object(fields)
                if fields.contains_key("name") && fields.get("id") == Some(&user.0.into()) =>
            {
                *value = serde_json::json!(Person::nobody());
            }
            Value::Object(fields) => fields.values_mut().for_each(|field| scrub(field, user)),
            Value::Array(items) => items.iter_mut().for_each(|item| scrub(item, user)),
            _ => {}
        }
    }
    let mut value = serde_json::json!(record);
    scrub(&mut value, user);
    serde_json::from_value(value).unwrap_or(record)
}

impl Table {
    /// Everybody whose name the table holds.
    pub fn named(&self) -> impl Iterator<Item = &Person> {
        let entrants = self
            .chairs
            .iter()
            .flat_map(|chair| chair.entrants.iter().flatten());
        let news = self.outbox.news().filter_map(|news| match news {
            News::Joined(who) | News::Left(who) | News::Declined(who) => Some(who),
            _ => None,
        });
        self.attendees()
            .chain(entrants)
            .chain(news)
            .chain(self.changes.iter().flatten().map(|change| &change.person))
            .filter(|person| person.is_somebody())
    }

    /// An open game goes on without them if it can.
    pub fn forget(&mut self, who: &Person, now: Timestamp) {
        let stays = self.leave(who, now).is_err() && self.playing_seat(who.id).is_ok();
        if stays && self.substitute(who.id, false, None, None, now).is_err() {
            self.call_off(News::Cancelled, now);
        }
        self.chairs
            .iter_mut()
            .for_each(|chair| chair.offers.retain(|offer| offer.guest.id != who.id));
        self.letters.retain(|letter| letter.to() != who.id);
        *self = anonymized(self.clone(), who.id);
    }
}
