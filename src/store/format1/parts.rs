use jiff::Timestamp;
use serde::{Deserialize, Deserializer, de};

use crate::play::{Names, Numbered, Outbox, UserId};
use crate::store::form::Stored;

/// A value whose form is the same in format 2.
pub struct Same<T>(pub T);

impl<'de, T: Stored> Deserialize<'de> for Same<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::from_form(T::Form::deserialize(deserializer)?)
            .map(Self)
            .map_err(de::Error::custom)
    }
}

#[derive(Deserialize)]
pub struct OldPerson {
    pub id: u64,
    name: String,
}

/// The names that a record held. The first for each person counts.
#[derive(Default)]
pub struct People(pub Names);

impl People {
    pub fn id(&mut self, person: &OldPerson) -> UserId {
        let user = UserId(person.id);
        if user.is_known() {
            self.0.entry(user).or_insert_with(|| person.name.clone());
        }
        user
    }

    pub fn ids(&mut self, people: &[OldPerson]) -> Vec<UserId> {
        people.iter().map(|person| self.id(person)).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OldStage {
    Lobby,
    Starting,
    Running,
    Finished,
    Cancelled,
}

#[derive(Deserialize)]
pub struct OldOutbox<T> {
    waiting: Vec<(u64, T)>,
    last: u64,
    failures: u32,
    retry: Option<Timestamp>,
}

impl<T> OldOutbox<T> {
    /// The numbers stay, so that Discord still drops a repeat of the last message.
    pub fn upgrade<U, I: IntoIterator<Item = U>>(
        self,
        mut convert: impl FnMut(T) -> I,
    ) -> Outbox<U> {
        let mut waiting = Vec::new();
        for (number, old) in self.waiting {
            waiting.extend(
                convert(old)
                    .into_iter()
                    .map(|item| Numbered { number, item }),
            );
        }
        Outbox {
            waiting,
            last: self.last,
            failures: self.failures,
            retry: self.retry,
        }
    }
}
