use jiff::Timestamp;

use super::{By, Motion, News, Refusal, Stage, Table, UserId, Waiting};
use crate::formats::Embedded;
use crate::rules::{Game, Move, Seat, Turn};

impl Table {
    /// The game and the seat, if it is this user's turn.
    pub fn on_turn(&self, user: UserId) -> Result<(&Game, Seat), Refusal> {
        let seat = self.playing_seat(user)?;
        match self.turn().filter(|&turn| turn != seat) {
            Some(_)
                if self.clock.state == Waiting::Anyone || self.chair(seat).computer.is_some() =>
            {
                Err(Refusal::Absent)
            }
            Some(turn) => Err(Refusal::NotYourTurn(self.name(turn))),
            None => Ok((self.running()?, seat)),
        }
    }

    /// What would happen if `user` played this now.
    pub fn preview(&self, user: UserId, wanted: Move) -> Result<Turn, Refusal> {
        let game = match wanted {
            Move::Resign(seat) if self.playing_seat(user)? == seat => self.running()?,
            Move::Resign(_) => return Err(Refusal::NotSeated),
            _ => self.on_turn(user)?.0,
        };
        game.preview(wanted).map_err(|reason| Refusal::Illegal {
            reason,
            wanted,
            legal: game.legal_moves(),
        })
    }

    pub fn play(&mut self, user: UserId, wanted: Move, now: Timestamp) -> Result<(), Refusal> {
        let seat = self.preview(user, wanted)?.seat;
        // Whoever plays on no longer wants to cancel, and has dealt with what held their plan.
        self.votes
            .retain(|vote| (vote.motion, vote.seat) != (Motion::Cancel, seat.index()));
        let chair = &mut self.chairs[seat.index()];
        chair.plan.take_if(|plan| plan.held.is_some());
        chair.attend();
        self.apply(wanted, By::Player, now)
    }

    /// Resigns for somebody who is out of the league, if they are still playing.
    pub fn forfeit(&mut self, user: UserId, now: Timestamp) {
        drop(
            self.playing_seat(user)
                .and_then(|seat| self.apply(Move::Resign(seat), By::Player, now)),
        );
    }

    pub fn play_for_computer(&mut self, chosen: Move, now: Timestamp) -> Result<(), Refusal> {
        let by = match self.turn().map(|seat| self.chair(seat).people.is_empty()) {
            _ if self.finishing => By::Finisher,
            Some(false) => By::Clock,
            _ => By::Player,
        };
        self.apply(chosen, by, now)
    }

    /// The one way by which a move enters the record.
    pub(super) fn apply(&mut self, wanted: Move, by: By, now: Timestamp) -> Result<(), Refusal> {
        let Some(Embedded(game)) = &mut self.record else {
            return Err(Refusal::NotStarted);
        };
        let turn = game.play(wanted).map_err(|reason| Refusal::Illegal {
            reason,
            wanted,
            legal: Vec::new(),
        })?;
        let (index, uncontested) = (
            game.turns().len() - 1,
            turn.after.is_uncontested(game.map()),
        );
        if matches!(wanted, Move::Resign(_)) {
            self.note_departure();
        }
        if by != By::Filler {
            self.outbox.push(News::Moved(index, by));
        }
        self.seconds_left
            .push(self.clock.left(now).unwrap_or_default().as_secs());
        self.votes
            .retain(|vote| vote.motion != Motion::Finish || uncontested);
        self.revise();
        self.moved = now;
        if turn.after.turn().is_none() {
            self.enter(Stage::Finished, now);
        } else if turn.before.turn() == Some(turn.seat) {
            self.wind_clock(now, None);
        }
        Ok(())
    }
}
