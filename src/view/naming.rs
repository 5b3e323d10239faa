use super::text::{Span, Text};
use super::{Language, say};
use crate::play::table::Seats;
use crate::play::{Names, Occupant, UserId};

/// How one message calls people.
#[derive(Clone, Copy)]
pub struct Naming<'a> {
    pub language: Language,
    pub names: &'a Names,
    /// Whom it may notify.
    pub pings: &'a [UserId],
}

impl<'a> Naming<'a> {
    pub fn new(language: Language, names: &'a Names) -> Self {
        Self {
            language,
            names,
            pings: &[],
        }
    }

    pub fn pinging(self, pings: &'a [UserId]) -> Self {
        Self { pings, ..self }
    }

    pub fn name(self, user: UserId) -> String {
        match self.names.get(&user) {
            Some(name) => Text::tidy(name),
            None if user.is_known() => self.language.catalog().name_unknown(),
            None => self.language.catalog().name_forgotten(),
        }
    }

    pub fn bold(self, user: UserId) -> Text {
        Text::name(&self.name(user)).bold()
    }

    /// A mention for somebody who is pinged, and the name for anybody else.
    pub fn address(self, user: UserId) -> Text {
        if self.pings.contains(&user) {
            Span::Mention {
                user,
                name: self.name(user),
            }
            .into()
        } else {
            self.bold(user)
        }
    }

    pub fn occupant(self, occupant: &Occupant) -> String {
        let language = self.language;
        let name = |user: UserId| Text::quote(&self.name(user));
        let text = match *occupant {
            Occupant::Computer { level, number } => {
                say!(language, name_computer, number, language.level(level))
            }
            Occupant::People(ref people) => match people[..] {
                [] => say!(language, name_unknown),
                [one] => name(one),
                [first, second] => say!(language, name_pair, name(first), name(second)),
                [first, ..] => say!(language, name_team, name(first)),
            },
        };
        Text::tidy(&text.plain())
    }

    /// By seat.
    pub fn seats(self, seats: &Seats) -> Vec<String> {
        seats
            .all()
            .map(|seat| self.occupant(&seats.occupant(seat)))
            .collect()
    }

    /// "ann, bob and cy".
    pub fn all(self, seats: &Seats) -> Text {
        self.language
            .and(self.seats(seats).iter().map(|name| Text::name(name).bold()))
    }
}
