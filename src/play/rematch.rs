use jiff::Timestamp;

use super::{Chair, News, Order, Person, Refusal, Settings, Stage, Table, TableId};
use crate::formats::Embedded;

impl Table {
    /// A lobby with the same people, each one seat earlier, in which the others have yet to accept.
    /// Unless told, it has a new island, or the same if that was somebody's own map.
    pub fn rematch(
        &self,
        id: TableId,
        who: &Person,
        same_island: Option<bool>,
        luck: u64,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        self.seat_of(who.id)?;
        let game = self
            .game()
            .filter(|_| !self.is_open())
            .ok_or(Refusal::StillRunning)?;
        let same = same_island.unwrap_or(self.settings.map.is_some());
        let settings = Settings {
            players: self.chairs.len(),
            order: Order::Joined,
            seed: self.settings.seed.filter(|_| same),
            map: self.settings.map.clone().filter(|_| same),
            ..self.settings.clone()
        };
        let mut table = Self::open(
            id,
            self.place,
            who.clone(),
            settings,
            if same { self.seed } else { luck },
            now,
        )?;
        table.island = same.then(|| Embedded(game.map().clone()));
        table.rematch_of = Some(self.id);
        let again = |chair: &Chair| {
            let people: Vec<Person> = chair
                .people
                .iter()
                .filter(|person| person.is_somebody())
                .cloned()
                .collect();
            match people.is_empty() {
                true => Chair::of_computer(chair.computer.unwrap_or(super::absence::STAND_IN)),
                false => Chair {
                    pending: !chair.seats(who.id),
                    people,
                    ..Chair::default()
                },
            }
        };
        table.chairs = self.chairs.iter().map(again).collect();
        table.chairs.rotate_left(1);
        table.outbox.retain(|_| false);
        table.outbox.push(News::Rematch(who.clone()));
        table.start_if_accepted();
        Ok(table)
    }

    pub(super) fn accept_rematch(&mut self, who: &Person) -> Result<(), Refusal> {
        let seat = self.seat_of(who.id).map_err(|_| Refusal::NotAsked)?;
        if !std::mem::take(&mut self.chairs[seat.index()].pending) {
            return Err(Refusal::AlreadyAgreed);
        }
        self.outbox.push(News::Joined(who.clone()));
        self.start_if_accepted();
        Ok(())
    }

    fn start_if_accepted(&mut self) {
        if self.chairs.iter().all(|chair| !chair.pending) {
            self.stage = Stage::Starting;
        }
    }

    pub fn awaits_rematch(&self) -> bool {
        self.stage == Stage::Lobby && self.rematch_of.is_some()
    }
}
