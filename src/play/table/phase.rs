//! What each phase does with an action, and when it gives way to the next.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use super::action::Action;
use super::event::Event;
use super::lobby::Lobby;
use super::outcome::Outcome;
use super::running::Running;
use super::seats::Swap;
use super::step::Step;
use crate::play::{Circumstances, Order, Profile, Refusal, Settings};
use crate::rules::Game;

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    Lobby(Lobby),
    Running(Running),
    Over(Outcome),
}

impl Phase {
    pub(super) fn carry_out(&mut self, action: Action, step: &mut Step) -> Result<(), Refusal> {
        match (self, action) {
            (_, Action::Refresh | Action::ClockSetBack | Action::AdoptDowntime(_)) => {}
            (Self::Over(outcome), Action::Rate(changes)) if outcome.awaits_rating() => {
                if changes.is_none() {
                    step.tell(Event::RatingsUnreadable);
                }
                outcome.rated = changes.is_some();
                outcome.changes = changes;
            }
            (Self::Over(outcome), Action::Climb(raised)) => {
                if let (Some((who, _)), Some(level)) = (outcome.climber(step.settings), raised) {
                    step.tell(Event::MovedUp { who, level });
                }
                outcome.has_climbed = true;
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
            (_, Action::Expire) => step.call_off(Event::Expired),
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
            (Self::Lobby(lobby), Action::Forget(user) | Action::Dismiss(user)) => {
                lobby.seats.invitations.retain(|open| open.guest != user);
                if lobby.seats.seat_of(user).is_ok() {
                    lobby.leave(user, step)?;
                }
            }
            (Self::Lobby(_), Action::Away { .. } | Action::Withdraw { .. }) => {}

            (Self::Running(running), Action::By(actor, act)) => running.act(actor, act, step)?,
            (Self::Running(running), Action::Tick) => running.tick(step)?,
            (Self::Running(running), Action::ComputerPlays(chosen)) => {
                running.play_for_computer(chosen, step)?
            }
            (Self::Running(running), Action::ComputerSwaps) => running.swap_for_computer(step)?,
            (Self::Running(running), Action::Withdraw { who, by }) => {
                running.withdraw(who, by, step)?
            }
            (Self::Running(running), Action::Forget(user)) => running.forget(user, step),
            (Self::Running(running), Action::Dismiss(user)) => {
                running.seats.invitations.retain(|open| open.guest != user)
            }
            (Self::Running(running), Action::Away { who, until }) => {
                if running.playing_seat(who).is_ok() && !step.settings.is_live() {
                    step.tell(Event::Away { who, until });
                }
            }
            (
                _,
                Action::Begin(_)
                | Action::ComputerPlays(_)
                | Action::ComputerSwaps
                | Action::Rate(_)
                | Action::Climb(_),
            ) => {
                return Err(Refusal::Stale);
            }
        }
        Ok(())
    }

    /// Does what follows by itself, and returns the next phase if this one has ended.
    pub(super) fn settle(
        &mut self,
        shuffle: u64,
        step: &mut Step,
    ) -> Result<Option<Self>, Refusal> {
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

    pub(super) fn keep_time(&mut self, circumstances: &Circumstances, settings: &Settings) {
        match self {
            Self::Lobby(lobby) => lobby.clock.catch_up(circumstances, &[], None),
            Self::Running(running) => {
                let people = running
                    .on_the_clock()
                    .iter()
                    .filter(|_| !settings.is_live());
                let profiles: Vec<Profile> =
                    people.map(|&user| circumstances.profile(user)).collect();
                running
                    .clock
                    .catch_up(circumstances, &profiles, settings.pace);
            }
            Self::Over(_) => {}
        }
    }
}
