use jiff::Timestamp;

use super::action::{Act, Action};
use super::clock::Clock;
use super::event::Event;
use super::lobby::Lobby;
use super::outcome::Outcome;
use super::phase::Phase;
use super::running::{Duty, Running, Waiting};
use super::seats::Seats;
use super::step::{Origin, Retry, Step};
use crate::play::{
    Circumstances, IslandOrder, Ranking, Refusal, Settings, TableId, Timeout, UserId,
};
use crate::rules::{Game, Map, Seat};

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub id: TableId,
    /// The version of the rules that the game is played by.
    pub rules: u8,
    pub settings: Settings,
    /// How often its lobby has changed them.
    pub changes: u32,
    /// The island's seed, chosen or drawn.
    pub seed: u64,
    pub origin: Origin,
    pub phase: Phase,
    /// When the phase began.
    pub since: Timestamp,
}

/// Changing a table.
impl Table {
    /// Carries out an action and all that follows from it by itself: votes are tallied, offers
    /// lapse, automatic moves are made, the clock is set, and whoever is newly awaited is called.
    /// A refusal changes nothing.
    pub fn apply(
        &mut self,
        action: Action,
        circumstances: &Circumstances,
    ) -> Result<Vec<Event>, Refusal> {
        let mut next = self.clone();
        let mut events = next.step(action, circumstances)?;
        events.extend(next.calls(&self.duties()));
        *self = next;
        Ok(events)
    }

    pub(super) fn step(
        &mut self,
        action: Action,
        circumstances: &Circumstances,
    ) -> Result<Vec<Event>, Refusal> {
        let now = circumstances.now;
        match &action {
            Action::Begin(island) => self.seed = island.seed,
            Action::By(_, Act::Change(settings)) => {
                let old = std::mem::replace(&mut self.settings, *settings.clone());
                self.changes += 1;
                if let Phase::Lobby(lobby) = &mut self.phase {
                    lobby.remember(old);
                }
            }
            Action::ClockSetBack => self.since = self.since.min(now),
            // No time passes by this, so the clock must not catch up.
            &Action::AdoptDowntime(more) => {
                if let Some(clock) = self.clock_mut() {
                    clock.downtime = clock.downtime.map(|known| known + more);
                }
                return Ok(Vec::new());
            }
            _ => {}
        }
        let mut step = Step {
            settings: &self.settings,
            origin: self.origin,
            now,
            profiles: &circumstances.profiles,
            ratings: &circumstances.ratings,
            events: Vec::new(),
            called_off: false,
        };
        self.phase.keep_time(circumstances, &self.settings);
        self.phase.carry_out(action, &mut step)?;
        while let Some(next) = self.phase.settle(self.seed ^ self.id.0, &mut step)? {
            self.phase = next;
            self.since = now;
        }
        self.phase.keep_time(circumstances, &self.settings);
        Ok(step.events)
    }

    pub(super) fn calls(&self, known: &[(UserId, Duty)]) -> Vec<Event> {
        let mut calls = Vec::new();
        for (who, duty) in self.duties() {
            if !known.contains(&(who, duty)) && !calls.contains(&Event::Called { who }) {
                calls.push(Event::Called { who });
            }
        }
        calls
    }
}

/// Looking at one.
impl Table {
    pub fn is_open(&self) -> bool {
        !matches!(self.phase, Phase::Over(_))
    }

    pub fn is_finished(&self) -> bool {
        matches!(&self.phase, Phase::Over(outcome) if outcome.finished)
    }

    /// The review's moment, while its better move has yet to be found.
    pub fn open_retry(&self) -> Option<Retry> {
        let moves = self.running().ok()?.game.turns().len();
        self.origin.retry().filter(|retry| retry.turn == moves)
    }

    /// Whether a stranger would know what they sit down to.
    pub fn is_standard(&self) -> bool {
        self.settings.is_standard() && !self.seats().has_computer_seat()
    }

    /// Whether anybody may sit down.
    pub fn has_free_seat(&self) -> bool {
        let Phase::Lobby(lobby) = &self.phase else {
            return false;
        };

        self.origin == Origin::Opened && !lobby.closed && lobby.taken() < self.settings.players
    }

    pub fn seats(&self) -> &Seats {
        match &self.phase {
            Phase::Lobby(Lobby { seats, .. })
            | Phase::Running(Running { seats, .. })
            | Phase::Over(Outcome { seats, .. }) => seats,
        }
    }

    /// The game, once it has started.
    pub fn game(&self) -> Option<&Game> {
        match &self.phase {
            Phase::Lobby(_) => None,
            Phase::Running(running) => Some(&running.game),
            Phase::Over(outcome) => outcome.game.as_ref(),
        }
    }

    pub fn running(&self) -> Result<&Running, Refusal> {
        match &self.phase {
            Phase::Lobby(_) => Err(Refusal::NotStarted),
            Phase::Running(running) => Ok(running),
            Phase::Over(_) => Err(Refusal::Over),
        }
    }

    pub fn clock(&self) -> Option<&Clock> {
        match &self.phase {
            Phase::Lobby(Lobby { clock, .. }) | Phase::Running(Running { clock, .. }) => {
                Some(clock)
            }
            Phase::Over(_) => None,
        }
    }

    fn clock_mut(&mut self) -> Option<&mut Clock> {
        match &mut self.phase {
            Phase::Lobby(Lobby { clock, .. }) | Phase::Running(Running { clock, .. }) => {
                Some(clock)
            }
            Phase::Over(_) => None,
        }
    }

    /// When [`Action::Tick`] next has something to do.
    pub fn alarm(&self) -> Option<Timestamp> {
        match &self.phase {
            Phase::Lobby(lobby) if !lobby.closed => lobby.clock.alarm(),
            Phase::Running(running) if running.computer_to_move().is_none() => running.alarm(),
            _ => None,
        }
    }

    /// Its island, once that is settled.
    pub fn island(&self) -> Option<&Map> {
        match &self.phase {
            Phase::Lobby(lobby) => self.settings.map.as_ref().or(lobby.island.as_ref()),
            _ => self.game().map(Game::map),
        }
    }

    /// The island that it waits for.
    pub fn island_order(&self) -> Option<IslandOrder> {
        match &self.phase {
            Phase::Lobby(lobby) if lobby.closed => Some(
                self.settings
                    .island_order(lobby.seats.chairs.len(), self.seed),
            ),
            _ => None,
        }
    }

    /// How the entrants did, or are doing: as on the board, but last if they are out of their seat.
    pub fn ranking(&self) -> Option<Ranking> {
        let mut ranking = Ranking::of(self.game()?);
        for seat in self.seats().all() {
            if self.seats().chair(seat).is_forfeit() {
                ranking.forfeit(seat);
            }
        }
        Some(ranking)
    }

    /// The game, with the seats that rank last for good.
    pub fn record(&self) -> Option<Game> {
        let is_lost = |&seat: &Seat| {
            let chair = self.seats().chair(seat);
            chair.is_forfeit() && (chair.given_up || !self.is_open())
        };
        Some(
            self.game()?
                .clone()
                .with_given_up(self.seats().all().filter(is_lost)),
        )
    }

    /// Whether `seat` is out of the game because its time ran out.
    pub fn has_timed_out(&self, seat: Seat) -> bool {
        let has_resigned = self
            .game()
            .is_some_and(|game| game.position().has_resigned(seat));
        has_resigned
            && self.settings.timeout == Timeout::Resign
            && self.seats().chair(seat).missed > 0
    }

    /// [`Self::ranking`], by the seats that the game began with, as a league has them.
    pub fn ranking_as_paired(&self) -> Option<Ranking> {
        let ranking = self.ranking()?;
        let of_entrant = |seat: Seat| ranking.0[self.seats().before_swap(seat).index()];
        Some(Ranking(ranking.seats().map(of_entrant).collect()))
    }

    /// Everybody from whom the table wants something, once each.
    pub fn awaited(&self) -> Vec<UserId> {
        let mut people: Vec<UserId> = self.duties().into_iter().map(|(user, _)| user).collect();
        if let Phase::Running(running) = &self.phase
            && running.waiting == Waiting::Anyone
        {
            people.extend(running.players());
        }
        people.sort();
        people.dedup();
        people
    }

    fn duties(&self) -> Vec<(UserId, Duty)> {
        let invitations = self.seats().invitations.iter();
        let mut duties: Vec<(UserId, Duty)> = invitations
            .map(|open| (open.guest, Duty::Answer(open.id)))
            .collect();
        if let Phase::Running(running) = &self.phase {
            duties.extend(running.duties());
        }
        duties
    }
}
