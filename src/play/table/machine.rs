use jiff::{SignedDuration, Timestamp};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::action::Action;
use super::clock::Clock;
use super::event::Event;
use super::lobby::Lobby;
use super::outcome::Outcome;
use super::running::{Duty, Running, Waiting};
use super::seats::{Offer, STAND_IN, Seats, Swap};
use super::step::{Origin, Step};
use crate::play::{
    Circumstances, IslandOrder, Order, Profile, Ranking, Refusal, Settings, TableId, UserId,
};
use crate::rules::{Game, Seat};

const RULES_VERSION: u8 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub id: TableId,
    /// The version of the rules that the game is played by.
    pub rules: u8,
    pub settings: Settings,
    /// The island's seed, chosen or drawn.
    pub seed: u64,
    pub origin: Origin,
    pub phase: Phase,
    /// When the phase began.
    pub since: Timestamp,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Lobby(Lobby),
    Running(Running),
    Over(Outcome),
}

/// Making tables. Each comes with its first events.
impl Table {
    pub fn open(
        id: TableId,
        host: UserId,
        settings: Settings,
        seed: u64,
        circumstances: &Circumstances,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        if let Some(map) = &settings.map {
            settings
                .setup(settings.players)
                .check(map)
                .map_err(Refusal::Setup)?;
        }
        let mut seats = Seats::default();
        seats.add(vec![host], None);
        let lobby = Lobby::new(seats, None, circumstances.now);
        let (table, events) = Self::new(id, Origin::Opened, settings, seed, lobby, circumstances)?;
        Ok((table, [vec![Event::Opened { by: host }], events].concat()))
    }

    /// A lobby with the same people, each one seat earlier, in which the others have yet to accept.
    /// Unless told, it has a new island, or the same if that was somebody's own map.
    pub fn rematch(
        &self,
        id: TableId,
        by: UserId,
        same_island: Option<bool>,
        random: u64,
        circumstances: &Circumstances,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        self.seats().seat_of(by)?;
        let game = self
            .game()
            .filter(|_| !self.is_open())
            .ok_or(Refusal::StillRunning)?;
        let same = same_island.unwrap_or(self.settings.map.is_some());
        let settings = Settings {
            players: game.setup().players,
            order: Order::Joined,
            seed: self.settings.seed.filter(|_| same),
            map: self.settings.map.clone().filter(|_| same),
            swap: Some(self.seats().swap != Swap::Off),
            ..self.settings.clone()
        };
        let mut seats = Seats::default();
        for old in &self.seats().chairs {
            let people: Vec<UserId> = old
                .people
                .iter()
                .copied()
                .filter(|user| user.is_known())
                .collect();
            let computer = people
                .is_empty()
                .then_some(old.computer.unwrap_or(STAND_IN));
            let chair = seats.add(people.clone(), computer);
            if !people.contains(&by) {
                for guest in people {
                    seats.invite(guest, Offer::Rematch { chair })?;
                }
            }
        }
        // A swap has done that already: whoever landed first has the second seat.
        if self.seats().swap != Swap::Taken {
            seats.chairs.rotate_left(1);
        }
        let seed = if same {
            self.seed
        } else {
            settings.seed_or(random)
        };
        let lobby = Lobby::new(seats, same.then(|| game.map().clone()), circumstances.now);
        let (table, events) = Self::new(
            id,
            Origin::Rematch(self.id),
            settings,
            seed,
            lobby,
            circumstances,
        )?;
        Ok((table, [vec![Event::Rematch { by }], events].concat()))
    }

    /// Starts at once if `lobby` is full and has its island.
    pub(in crate::play) fn new(
        id: TableId,
        origin: Origin,
        settings: Settings,
        seed: u64,
        lobby: Lobby,
        circumstances: &Circumstances,
    ) -> Result<(Self, Vec<Event>), Refusal> {
        let phase = Phase::Lobby(lobby);
        let mut table = Self {
            id,
            rules: RULES_VERSION,
            settings,
            seed,
            origin,
            phase,
            since: circumstances.now,
        };
        let mut events = table.step(Action::Refresh, circumstances)?;
        events.extend(table.calls(&[]));
        Ok((table, events))
    }
}

/// Changing one.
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

    fn step(
        &mut self,
        action: Action,
        circumstances: &Circumstances,
    ) -> Result<Vec<Event>, Refusal> {
        let (now, pace) = (circumstances.now, self.settings.pace);
        if let Action::Begin(island) = &action {
            self.seed = island.seed;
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
        self.phase.keep_time(circumstances, pace);
        self.phase.carry_out(action, &mut step)?;
        while let Some(next) = self.phase.settle(self.seed ^ self.id.0, &mut step)? {
            self.phase = next;
            self.since = now;
        }
        self.phase.keep_time(circumstances, pace);
        Ok(step.events)
    }

    fn calls(&self, known: &[(UserId, Duty)]) -> Vec<Event> {
        let mut calls = Vec::new();
        for (who, duty) in self.duties() {
            if !known.contains(&(who, duty)) && !calls.contains(&Event::Called { who }) {
                calls.push(Event::Called { who });
            }
        }
        calls
    }
}

impl Phase {
    fn carry_out(&mut self, action: Action, step: &mut Step) -> Result<(), Refusal> {
        match (self, action) {
            (_, Action::Refresh) => {}
            (Self::Over(outcome), Action::Rate(changes)) if outcome.awaits_rating() => {
                if changes.is_none() {
                    step.tell(Event::RatingsUnreadable);
                }
                outcome.rated = changes.is_some();
                outcome.changes = changes;
            }
            (
                Self::Over(_),
                Action::By(..)
                | Action::Begin(_)
                | Action::ComputerPlays(_)
                | Action::ComputerSwaps,
            ) => {
                return Err(Refusal::Over);
            }
            (Self::Over(_), _) => {}

            (
                Self::Lobby(Lobby { clock, .. }) | Self::Running(Running { clock, .. }),
                Action::Told,
            ) => clock.stopped = None,
            (
                Self::Lobby(Lobby { clock, .. }) | Self::Running(Running { clock, .. }),
                Action::Unreachable,
            ) => {
                clock.stopped = Some(step.now);
            }
            (_, Action::Adjourn { by }) => step.call_off(Event::Adjourned { by: Some(by) }),

            (Self::Lobby(lobby), Action::By(actor, act)) => lobby.act(actor, act, step)?,
            (Self::Lobby(lobby), Action::Begin(island)) if lobby.closed => {
                lobby.island = Some(island.map)
            }
            (Self::Lobby(lobby), Action::Tick) => {
                if !lobby.closed && lobby.clock.has_run_out(step.now) {
                    step.call_off(Event::Expired);
                }
            }
            (Self::Lobby(lobby), Action::Forget(user)) => {
                lobby.seats.invitations.retain(|open| open.guest != user);
                if lobby.seats.seat_of(user).is_ok() {
                    lobby.leave(user, step)?;
                }
            }
            (Self::Lobby(_), Action::Away { .. } | Action::Withdraw(_)) => {}

            (Self::Running(running), Action::By(actor, act)) => running.act(actor, act, step)?,
            (Self::Running(running), Action::Tick) => running.tick(step)?,
            (Self::Running(running), Action::ComputerPlays(chosen)) => {
                running.play_for_computer(chosen, step)?
            }
            (Self::Running(running), Action::ComputerSwaps) => running.swap_for_computer(step)?,
            (Self::Running(running), Action::Withdraw(user)) => running.withdraw(user, step)?,
            (Self::Running(running), Action::Forget(user)) => running.forget(user, step),
            (Self::Running(running), Action::Away { who, until }) => {
                if running.playing_seat(who).is_ok() {
                    step.tell(Event::Away { who, until });
                }
            }
            (
                _,
                Action::Begin(_)
                | Action::ComputerPlays(_)
                | Action::ComputerSwaps
                | Action::Rate(_),
            ) => {
                return Err(Refusal::Stale);
            }
        }
        Ok(())
    }

    /// Does what follows by itself, and returns the next phase if this one has ended.
    fn settle(&mut self, shuffle: u64, step: &mut Step) -> Result<Option<Self>, Refusal> {
        match self {
            Self::Lobby(lobby) if step.called_off => Ok(Some(Self::Over(Outcome::new(
                lobby.seats.clone(),
                None,
                false,
                false,
            )))),
            Self::Lobby(lobby) => {
                lobby.settle(step);
                let island = step.settings.map.as_ref().or(lobby.island.as_ref());
                let Some(island) = island.filter(|_| lobby.closed) else {
                    return Ok(None);
                };
                let mut seats = lobby.seats.clone();
                if step.settings.order == Order::Random {
                    seats.chairs.shuffle(&mut Pcg64Mcg::seed_from_u64(shuffle));
                }
                let players = seats.chairs.len();
                if lobby.has_swap(step.settings, step.origin, players) {
                    seats.swap = Swap::Allowed;
                }
                let game = Game::new(island.clone(), step.settings.setup(players))
                    .map_err(Refusal::Setup)?;
                Ok(Some(Self::Running(Running::start(
                    seats,
                    game,
                    lobby.is_rated(step.settings),
                    step,
                ))))
            }
            Self::Running(running) => {
                running.settle(step)?;
                let finished = running.turn().is_none();
                Ok((finished || step.called_off).then(|| {
                    Self::Over(Outcome::new(
                        running.seats.clone(),
                        Some(running.game.clone()),
                        finished,
                        running.rated,
                    ))
                }))
            }
            Self::Over(_) => Ok(None),
        }
    }

    fn keep_time(&mut self, circumstances: &Circumstances, pace: Option<SignedDuration>) {
        match self {
            Self::Lobby(lobby) => lobby.clock.catch_up(circumstances, &[], None),
            Self::Running(running) => {
                let people = running.on_the_clock().iter();
                let profiles: Vec<Profile> =
                    people.map(|&user| circumstances.profile(user)).collect();
                running.clock.catch_up(circumstances, &profiles, pace);
            }
            Self::Over(_) => {}
        }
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

    /// Whether anybody may sit down.
    pub fn has_free_seat(&self) -> bool {
        let Phase::Lobby(lobby) = &self.phase else {
            return false;
        };
        let taken = lobby.seats.chairs.len() + usize::from(lobby.reserved_for().is_some());
        self.origin == Origin::Opened && !lobby.closed && taken < self.settings.players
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

    pub fn clock_mut(&mut self) -> Option<&mut Clock> {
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
            Phase::Running(running) if running.computer_to_move().is_none() => {
                running.clock.alarm()
            }
            _ => None,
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
        let mut ranking = Ranking::of(self.game()?.position());
        for seat in self.seats().all() {
            if self.seats().chair(seat).is_forfeit() {
                ranking.forfeit(seat);
            }
        }
        Some(ranking)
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
