//! Telling when a game is as good as over.

use super::seat::leaders;
use super::{Card, Game, Map, Position, PostSet, Seat};

type Scores = [usize; Seat::LIMIT];

/// How many positions to look at before leaving the ending to the players.
const PATIENCE: usize = 400;

impl Game {
    /// The index of the first move that could not change the final scores.
    pub(crate) fn foregone_from(&self) -> Option<usize> {
        self.turns()
            .iter()
            .position(|turn| turn.before.is_foregone(self.map()))
    }

    /// Whether the player to move has a last chance for a card that they had not on their turn before.
    pub(crate) fn has_new_last_chance(&self) -> bool {
        let mut earlier = self.turns().iter().rev();
        let previous = earlier.find(|turn| Some(turn.seat) == self.position().turn());
        let known = previous
            .map(|turn| turn.before.last_chances(self.map()))
            .unwrap_or_default();
        self.position()
            .last_chances(self.map())
            .iter()
            .any(|card| !known.contains(card))
    }
}

impl Position {
    /// The empty posts that `seat` can walk to.
    pub(crate) fn hinterland(&self, map: &Map, seat: Seat) -> PostSet {
        let held = self.held(seat);
        let gates = if held.is_empty() {
            map.harbors()
        } else {
            map.around(held)
        };
        map.spread(gates & self.empty(), self.empty())
    }

    /// The empty posts that nobody but `seat` can walk to.
    pub(crate) fn enclosed(&self, map: &Map, seat: Seat) -> PostSet {
        let theirs = self.rivals(seat).map(|rival| self.hinterland(map, rival));
        self.hinterland(map, seat) - theirs.collect::<PostSet>()
    }

    /// The cards that could win posts for the player to move now, and that they may get no later turn for.
    pub(crate) fn last_chances(&self, map: &Map) -> Vec<Card> {
        let Some(seat) = self.turn() else {
            return Vec::new();
        };
        let own = self.placements(map, seat);
        let rivals = self.rivals(seat);
        let reach = |rival| self.placements(map, rival) | self.targets(map, rival, Card::Boat);
        let reaches = Vec::from_iter(rivals.map(reach).filter(|posts| !posts.is_empty()));
        let is_stuck = self
            .remaining()
            .all(|any| self.placements(map, any).is_empty());
        let may_end =
            is_stuck || self.empty().len() <= reaches.len() + usize::from(!own.is_empty());
        let is_last = |&card: &Card| {
            let targets = self.targets(map, seat, card);
            let useful = targets - own - self.enclosed(map, seat);
            let may_be_taken = card == Card::Boat
                && useful.len() <= reaches.len()
                && useful
                    .iter()
                    .all(|harbor| reaches.iter().any(|posts| posts.contains(harbor)));
            !useful.is_empty() && (may_end || may_be_taken)
        };
        self.cards(seat).filter(is_last).collect()
    }

    fn active(&self) -> impl Iterator<Item = Seat> {
        self.remaining().filter(|&seat| self.markers_left(seat) > 0)
    }

    /// Whether no empty post can be walked to by two players. Cards may still change that.
    pub(crate) fn is_uncontested(&self, map: &Map) -> bool {
        let lands = || self.active().map(|seat| self.hinterland(map, seat));
        lands().map(PostSet::len).sum::<usize>() == lands().collect::<PostSet>().len()
    }

    /// Whether every way to play on, short of resigning, ends with the same scores. It may miss
    /// such an ending, but never claims one wrongly.
    pub(crate) fn is_foregone(&self, map: &Map) -> bool {
        let mut patience = PATIENCE;
        (self.empty().len() <= 8 || self.is_uncontested(map))
            && self.certain_scores(map, &mut patience).is_some()
    }

    /// The winners, if the game is over or all that is left is for everybody to fill their own land.
    pub(crate) fn certain_winners(&self, map: &Map) -> Option<Vec<Seat>> {
        if self.turn().is_none() {
            return Some(self.winners());
        }
        if self.active().any(|seat| self.has_card(seat, Card::Match)) {
            return None;
        }
        let scores = self.filled_scores(map)?;
        let result = |seat: Seat| (scores[seat.index()], self.result(seat).1);
        Some(leaders(self.remaining(), result))
    }

    fn certain_scores(&self, map: &Map, patience: &mut usize) -> Option<Scores> {
        if self.turn().is_none() {
            return Some(std::array::from_fn(|seat| self.score(Seat::at(seat))));
        }
        *patience = patience.checked_sub(1)?;
        self.filled_scores(map).or_else(|| {
            let mut endings = self
                .legal(map)
                .map(|legal| self.after(map, legal).certain_scores(map, patience));
            let first = endings.next()??;
            endings.all(|scores| scores == Some(first)).then_some(first)
        })
    }

    /// The scores, if all that can happen is that everybody fills their own hinterland.
    fn filled_scores(&self, map: &Map) -> Option<Scores> {
        let mut scores = Scores::default();
        for seat in self.seats() {
            let active = self.active().any(|active| active == seat);
            let own = if active {
                self.hinterland(map, seat)
            } else {
                PostSet::NONE
            };
            let all = self.held(seat) | own;
            let harbored = map.spread(all & map.harbors(), all) == all;
            let can_sail =
                self.has_card(seat, Card::Boat) && (self.empty() - own).meets(map.harbors());
            // Who has yet to land gets only one of several regions.
            let can_choose = self.held(seat).is_empty() && !own.is_empty();
            let can_disturb =
                active && (self.has_card(seat, Card::Match) || can_sail || can_choose);
            if !harbored || can_disturb || self.markers_left(seat) < own.len() {
                return None;
            }
            scores[seat.index()] = all.len() + self.head_start(seat);
        }
        self.is_uncontested(map).then_some(scores)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeSet, HashSet};

    use proptest::prelude::*;

    use super::*;
    use crate::rules::testing::*;
    use crate::rules::{Game, Setup};

    fn every_ending(
        map: &Map,
        position: Position,
        seen: &mut HashSet<Position>,
        endings: &mut BTreeSet<Vec<usize>>,
    ) {
        if position.turn().is_none() {
            endings.insert(position.seats().map(|seat| position.score(seat)).collect());
        }
        for legal in position.legal(map) {
            let mut next = position;
            next.play(map, legal);
            if endings.len() < 2 && seen.insert(next) {
                every_ending(map, next, seen, endings);
            }
        }
    }

    #[test]
    fn a_long_private_walk_is_foregone_unless_a_match_is_left() {
        let map = row(&format!("{0}PP{0}", "p".repeat(20)), &[]);
        assert!(!game(map.clone(), 2, "21,22").position().is_foregone(&map));
        assert!(
            game(map.clone(), 2, "21,22")
                .position()
                .is_uncontested(&map)
        );
        assert!(
            game(map.clone(), 2, "21,22,20,23,match 22,match 22")
                .position()
                .is_foregone(&map)
        );
    }

    #[test]
    fn whoever_never_gets_another_turn_for_a_match_has_been_warned() {
        let mut warned = 0;
        let mut needless = 0;
        for seed in 0..300 {
            let mut game = game(grid(5, 4, seed), 2 + seed as usize % 3, "");
            while let Some(&first) = game.legal_moves().first() {
                let mut moves = game.legal_moves();
                moves.retain(|legal| legal.card().is_none());
                game.play(
                    moves
                        .get(seed as usize % 4)
                        .or(moves.first())
                        .copied()
                        .unwrap_or(first),
                )
                .unwrap();
            }
            for (index, turn) in game.turns().iter().enumerate() {
                let is_warned = turn.before.last_chances(game.map()).contains(&Card::Match);
                let has_use = !turn
                    .before
                    .targets(game.map(), turn.seat, Card::Match)
                    .is_empty();
                let is_last = game.turns()[index + 1..]
                    .iter()
                    .all(|later| later.seat != turn.seat);
                let keeps_use = !game
                    .position()
                    .targets(game.map(), turn.seat, Card::Match)
                    .is_empty();
                assert!(
                    is_warned || !(is_last && has_use && keeps_use),
                    "{seed}, move {index}"
                );
                warned += usize::from(is_warned);
                needless += usize::from(is_warned && !is_last);
            }
        }
        assert!(
            warned > 300 && 2 * needless < warned,
            "{needless} of {warned}"
        );
    }

    #[test]
    fn the_last_harbor_in_a_rival_s_reach_is_the_boat_s_last_chance() {
        let chances = |moves| {
            let game = game(row("mmmmPPmmPmmmm", &[]), 2, moves);
            game.position().last_chances(game.map())
        };
        assert_eq!(chances("5,6,4,boat 9"), []);
        assert_eq!(chances("5,6,4,7,3,8"), [Card::Boat]);
    }

    proptest! {
        #![proptest_config(seeded(1500))]

        #[test]
        fn no_choice_could_have_changed_a_foregone_ending(
            terrain in "[pm]{0,2}P[pfm]{0,3}M[pfmP]{0,3}F[pfm]{0,2}",
            extra in prop::collection::vec((0..99usize, 0..99usize), 0..4),
            players in 2..=3usize,
            cards: bool,
            markers in prop::option::of(1..9u16),
            resigns: bool,
            seed: u64,
        ) {
            let count = terrain.len();
            let extra: Vec<_> = extra.iter().map(|(a, b)| [a % count + 1, b % count + 1]).filter(|[a, b]| a != b).collect();
            let start = Game::new(row(&terrain, &extra), Setup { cards, markers, head_start: [0, seed as u8 % 3, 0, 0], ..Setup::new(players) }).unwrap();
            let mut game = play_randomly(start, 4, seed);
            if resigns && players == 3 && game.position().turn().is_some() {
                game.play("resign 2".parse().unwrap()).unwrap();
            }
            let game = play_randomly(game, usize::MAX, seed);
            for position in game.turns().iter().map(|turn| turn.before).filter(|position| position.is_foregone(game.map())) {
                let mut endings = BTreeSet::new();
                every_ending(game.map(), position, &mut HashSet::new(), &mut endings);
                prop_assert_eq!(endings.len(), 1, "{:?}", position);
            }
        }
    }
}
