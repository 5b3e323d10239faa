//! Moves that need nobody to be there: plans, standing passes and foregone endings.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{By, Circumstances, News, Person, Refusal, Table, UserId, Waiting};
use crate::rules::{Game, Illegal, Move, Post, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Post numbers, best first.
    posts: Vec<usize>,
    /// Played only when the time runs out.
    pub fallback: bool,
    /// How many moves the game had when it was made.
    since: usize,
    pub held: Option<Hold>,
}

/// Why a plan did not move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hold {
    Touched,
    WouldScatter,
    Undone,
}

impl Plan {
    pub const LIMIT: usize = 30;

    pub fn posts(&self) -> impl Iterator<Item = Post> {
        self.posts.iter().filter_map(|&number| Post::new(number))
    }

    fn next(&self, game: &Game, seat: Seat) -> Result<Option<Move>, Hold> {
        self.held.map_or(Ok(()), Err)?;
        if touched(game, seat, self.since) {
            return Err(Hold::Touched);
        }
        match self
            .posts()
            .find_map(|post| game.preview(Move::Place(post)).ok())
        {
            Some(turn) if !turn.lost(seat).is_empty() => Err(Hold::WouldScatter),
            turn => Ok(turn.map(|turn| turn.played)),
        }
    }
}

fn touched(game: &Game, seat: Seat, since: usize) -> bool {
    game.turns()
        .iter()
        .skip(since)
        .any(|turn| turn.charmed() == Some(seat) || !turn.lost(seat).is_empty())
}

/// Whether the pass at index `since` still speaks for `seat`. It ends with a new option, a charm or
/// a scatter, and at the last chance to play a card.
fn keeps_passing(game: &Game, seat: Seat, since: usize) -> bool {
    let (map, position) = (game.map(), game.position());
    let known: Vec<Move> = game
        .turns()
        .get(since)
        .into_iter()
        .flat_map(|turn| turn.before.legal(map))
        .collect();
    let placing = position
        .remaining()
        .filter(|&other| !position.placements(map, other).is_empty())
        .count();
    let last_chance = placing == 0 || position.empty().len() <= placing;
    !last_chance
        && !touched(game, seat, since)
        && position.legal(map).all(|legal| known.contains(&legal))
}

impl Table {
    pub fn plan(&self, user: UserId) -> Result<Option<&Plan>, Refusal> {
        Ok(self.chair(self.playing_seat(user)?).plan.as_ref())
    }

    /// No posts means no plan. Whoever makes one is no longer absent.
    pub fn set_plan(
        &mut self,
        who: &Person,
        posts: &[Post],
        fallback: bool,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let (seat, game) = (self.playing_seat(who.id)?, self.running()?);
        if let Some(&post) = posts
            .iter()
            .find(|&&post| !game.map().posts().contains(post))
        {
            return Err(Refusal::Illegal {
                reason: Illegal::NoSuchPost(post),
                wanted: Move::Place(post),
                legal: Vec::new(),
            });
        }
        let plan = Plan {
            posts: posts.iter().map(|post| post.number()).collect(),
            fallback,
            since: game.turns().len(),
            held: None,
        };
        self.chairs[seat.index()].plan = (!posts.is_empty()).then_some(plan);
        if !posts.is_empty() && (self.chair(seat).is_held() || self.clock.state == Waiting::Anyone)
        {
            self.come_back(who, now)?;
        }
        Ok(())
    }

    /// Passes now, and from now on until something changes.
    pub fn keep_passing(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        let (seat, index) = (self.playing_seat(user)?, self.running()?.turns().len());
        self.play(user, Move::Pass, now)?;
        self.chairs[seat.index()].passing = Some(index);
        Ok(())
    }

    /// Returns whether the plan made a move.
    pub(super) fn follow_plan(&mut self, seat: Seat, at_deadline: bool, now: Timestamp) -> bool {
        let (Some(record), chair) = (&self.record, &mut self.chairs[seat.index()]) else {
            return false;
        };
        let Some(plan) = chair
            .plan
            .as_mut()
            .filter(|plan| at_deadline || !plan.fallback)
        else {
            return false;
        };
        let next = plan.next(&record.0, seat);
        plan.held = next.err();
        let Ok(Some(next)) = next else { return false };
        plan.posts
            .retain(|&number| Post::new(number) != next.post());
        chair.plan.take_if(|plan| plan.posts.is_empty());
        chair.attend();
        self.apply(next, By::Plan, now).is_ok()
    }

    /// Makes every move that needs no decision, and then sets the clock right. Follows each change.
    pub fn settle(&mut self, circumstances: &Circumstances) {
        while self.move_unattended(circumstances.now) {}
        if self.clock.state == Waiting::Player {
            self.doze();
        }
        self.keep_time(circumstances);
    }

    fn move_unattended(&mut self, now: Timestamp) -> bool {
        let (Some(game), Some(seat)) = (self.game(), self.turn()) else {
            return false;
        };
        if game.position().is_foregone(game.map()) {
            self.fill_in(now);
            return false;
        }
        if self.computer_to_move().is_some() || self.clock.state == Waiting::Anyone {
            return false;
        }
        let passing = self
            .chair(seat)
            .passing
            .filter(|&since| keeps_passing(game, seat, since));
        self.chairs[seat.index()].passing = passing;
        if passing.is_some() {
            self.apply(Move::Pass, By::Plan, now).is_ok()
        } else {
            self.follow_plan(seat, false, now)
        }
    }

    fn fill_in(&mut self, now: Timestamp) {
        self.outbox.push(News::FilledIn);
        while let Some(&next) = self
            .running()
            .map(Game::legal_moves)
            .unwrap_or_default()
            .first()
        {
            if self.apply(next, By::Filler, now).is_err() {
                break;
            }
        }
    }
}
