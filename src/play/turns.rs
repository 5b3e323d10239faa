use jiff::Timestamp;

use super::{News, Refusal, Stage, Table, UserId};
use crate::formats::Embedded;
use crate::rules::{Game, Move, Seat, Turn};

impl Table {
    /// The game and the seat, if it is this user's turn.
    pub fn on_turn(&self, user: UserId) -> Result<(&Game, Seat), Refusal> {
        let seat = self.playing_seat(user)?;
        match self.turn() {
            Some(turn) if turn != seat => Err(Refusal::NotYourTurn(self.name(turn))),
            _ => Ok((self.running()?, seat)),
        }
    }

    /// What would happen if `user` played this now.
    pub fn preview(&self, user: UserId, wanted: Move) -> Result<Turn, Refusal> {
        let game = match wanted {
            Move::Resign(seat) if self.playing_seat(user)? == seat => self.running()?,
            Move::Resign(_) => return Err(Refusal::NotSeated),
            _ => self.on_turn(user)?.0,
        };
        game.preview(wanted).map_err(|reason| Refusal::Illegal { reason, wanted, legal: game.legal_moves() })
    }

    pub fn play(&mut self, user: UserId, wanted: Move, now: Timestamp) -> Result<(), Refusal> {
        let seat = self.preview(user, wanted)?.seat;
        self.withdraw_votes(seat);
        self.apply(wanted, now)
    }

    pub fn play_for_computer(&mut self, chosen: Move, now: Timestamp) -> Result<(), Refusal> {
        self.apply(chosen, now)
    }

    /// The one way by which a move enters the record.
    pub(super) fn apply(&mut self, wanted: Move, now: Timestamp) -> Result<(), Refusal> {
        let Some(Embedded(game)) = &mut self.record else { return Err(Refusal::NotStarted) };
        let turn = game.play(wanted).map_err(|reason| Refusal::Illegal { reason, wanted, legal: Vec::new() })?;
        self.outbox.push(News::Moved(game.turns().len() - 1));
        self.revision += 1;
        self.turn_began = now;
        if turn.after.turn().is_none() {
            self.enter(Stage::Finished, now);
        }
        Ok(())
    }
}
