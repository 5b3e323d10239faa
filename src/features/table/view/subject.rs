use crate::app::Snapshot;
use crate::play::table::{Motion, Table, Vote};
use crate::play::{ChairId, UserId};
use crate::rules::Seat;
use crate::view::board::Board;
use crate::view::{Language, Naming, Text, say};

/// The table that a message is about, and how it calls those who sit there.
pub struct Subject<'a> {
    pub language: Language,
    pub table: &'a Table,
    pub in_server: bool,
    pub naming: Naming<'a>,
    /// By seat.
    pub names: Vec<String>,
}

impl<'a> Subject<'a> {
    pub fn new(language: Language, snapshot: &'a Snapshot, pings: &'a [UserId]) -> Self {
        let naming = Naming::new(language, &snapshot.names).pinging(pings);
        Self {
            language,
            table: &snapshot.table,
            in_server: snapshot.delivery.place.server.is_some(),
            naming,
            names: naming.seats(snapshot.table.seats()),
        }
    }

    pub fn name(&self, seat: Seat) -> Text {
        Text::name(&self.names[seat.index()]).bold()
    }

    /// `None` before the game has started.
    pub fn board(&self) -> Option<Board<'a>> {
        Board::of(self.naming, self.table)
    }

    /// `None` for a chair that has left the lobby.
    pub fn chair(&self, id: ChairId) -> Option<Text> {
        Some(self.name(self.table.seats().find(id)?))
    }

    /// Each seat by its name, or by the mentions of those in it who are pinged.
    pub fn address(&self, seats: impl IntoIterator<Item = Seat>) -> Text {
        let of_seat = |seat: Seat| {
            let people = self.table.seats().chair(seat).people.iter();
            let pinged = people.filter(|user| self.naming.pings.contains(user));
            let mentions = Text::join(pinged.map(|&user| self.naming.address(user)), " ");
            if mentions.0.is_empty() {
                self.name(seat)
            } else {
                mentions
            }
        };
        self.language.and(seats.into_iter().map(of_seat))
    }

    /// What `who` has voted for, and whose yes it still needs.
    pub fn vote(&self, vote: &Vote, who: Text, is_maker: bool) -> Option<Text> {
        let language = self.language;
        let running = self.table.running().ok()?;
        let moves = |index: usize| running.game.turns().len().saturating_sub(index);
        let wish = match (vote.motion, is_maker) {
            (Motion::Cancel, true) => say!(language, vote_cancel, who),
            (Motion::Cancel, false) => say!(language, vote_cancel_agreed, who),
            (Motion::Finish, true) => say!(language, vote_finish, who),
            (Motion::Finish, false) => say!(language, vote_finish_agreed, who),
            (Motion::Undo(index), true) => say!(language, vote_undo, who, moves(index)),
            (Motion::Undo(index), false) => say!(language, vote_undo_agreed, who, moves(index)),
        };
        Some(wish.then(say!(
            language,
            vote_needs,
            self.address(running.undecided(vote))
        )))
    }
}
