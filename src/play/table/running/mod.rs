//! A game in progress.

mod absence;
mod consent;
mod handover;
mod head_start;
mod moves;
mod state;
mod swap;

use super::action::Act;
use super::event::Event;
use super::seats::{Actor, Seats};
use super::step::Step;
use super::votes::Motion;
use crate::play::{InvitationId, Refusal, UserId};
use crate::rules::{Game, Move, Seat};
pub use state::{Before, Running, Waiting};

/// Why somebody is awaited. A new duty earns a ping.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Duty {
    /// These two name the turn, by [`Running::turns_begun`].
    Move(u64),
    Decide(u64),
    Vote(Motion),
    Answer(InvitationId),
    ComeBack,
}

impl Running {
    pub(super) fn start(seats: Seats, game: Game, rated: bool, step: &mut Step) -> Self {
        let mut running = Self::new(seats, game, rated, step.now);
        running.deal_head_starts(step);
        running.begin_turn(None, step);
        step.tell(Event::Started);
        running
    }

    pub(super) fn act(&mut self, actor: Actor, act: Act, step: &mut Step) -> Result<(), Refusal> {
        let user = actor.user;
        let actor = self.seats.as_seen_here(actor);
        match act {
            Act::SitDown | Act::Reserve(_) | Act::AddComputer(_) | Act::Start | Act::Change(_) => {
                Err(Refusal::AlreadyStarted)
            }
            Act::Accept(newest) => self.accept(user, newest, step),
            Act::Decline(newest) => {
                self.seats.take_invitation(user, newest)?;
                step.tell(Event::Declined { who: user });
                Ok(())
            }
            Act::Leave => self.leave_team(user, step),
            Act::Invite(guest) => self.invite(user, guest, step),
            Act::Substitute { seat, heir } => self.substitute(actor, seat, heir, step),
            Act::ComeBack => self.come_back(user, step),
            Act::Play(wanted) => self.play_by_hand(user, wanted, step),
            Act::Swap => self.swap_by_hand(user, step),
            Act::KeepPassing => {
                let seat = self.playing_seat(user)?;
                let index = self.game.turns().len();
                self.play_by_hand(user, Move::Pass, step)?;
                self.seats.chair_mut(seat).passing = Some(index);
                Ok(())
            }
            Act::Plan { entries, fallback } => {
                let seat = self.set_plan(user, entries, fallback)?;
                // Whoever makes a plan is no longer absent.
                let chair = self.seats.chair(seat);
                if chair.plan.is_some() && (chair.is_held() || self.waiting == Waiting::Anyone) {
                    self.come_back(user, step)?;
                }
                Ok(())
            }
            Act::Undo => self.ask_to_undo(user, step),
            Act::Finish => self.ask_to_finish(user, step),
            Act::Cancel if actor.manager => {
                step.call_off(Event::Cancelled { by: Some(user) });
                Ok(())
            }
            Act::Cancel => self.agree(user, Motion::Cancel, step),
            Act::Vote { motion, agrees } => self.answer(user, motion, agrees, step),
            Act::Snooze => self.snooze(user, step),
            Act::GiveTime => self.give_time(user, step),
            Act::LetComputerPlay => self.let_computer_play(user, step),
        }
    }

    /// Follows every action, so that none has to remember to.
    pub(super) fn settle(&mut self, step: &mut Step) -> Result<(), Refusal> {
        // A stored game can have begun as a rated one.
        self.rated &= !self.seats.has_computer_seat();
        while !step.called_off {
            let Some(seat) = self.turn() else { break };
            self.seats.update_entrants(self.is_first_round());
            self.drop_lapsed_invitations();
            self.drop_past_lines();
            if !self.tally(step) && !self.move_unattended(seat, step)? {
                self.sleep_if_deserted(step);
                break;
            }
        }
        Ok(())
    }

    pub(super) fn duties(&self) -> Vec<(UserId, Duty)> {
        let mut duties: Vec<(Seat, Duty)> = Vec::new();
        for seat in self.game.position().remaining() {
            if self.seats.chair(seat).is_held() {
                duties.push((seat, Duty::ComeBack));
            } else if self.waiting == Waiting::Others {
                duties.push((seat, Duty::Decide(self.turns_begun)));
            } else if self.waiting == Waiting::Player && self.turn() == Some(seat) {
                duties.push((seat, Duty::Move(self.turns_begun)));
            }
        }
        for vote in &self.votes {
            duties.extend(
                self.undecided(vote)
                    .into_iter()
                    .map(|seat| (seat, Duty::Vote(vote.motion))),
            );
        }
        let of_people = |(seat, duty): (Seat, Duty)| {
            self.seats
                .chair(seat)
                .people
                .iter()
                .map(move |&user| (user, duty))
        };
        duties.into_iter().flat_map(of_people).collect()
    }
}
