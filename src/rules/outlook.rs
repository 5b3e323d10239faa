//! What could happen next, as facts of the rules.

use super::{Card, Game, Move, Post, PostSet, Seat, Turn};
use super::{Map, Position};

/// What one move would cost one rival.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Threat {
    pub by: Seat,
    pub played: Move,
    pub victim: Seat,
    pub charmed: Option<Post>,
    /// The victim's alone, and never the charmed post.
    pub scattered: PostSet,
}

impl Game {
    /// Every move that would charm or scatter a rival's markers if its seat were to move now,
    /// once for each victim. None once the game is over.
    pub(crate) fn threats(&self) -> Vec<Threat> {
        let map = self.map();
        let position = self.position();
        let mut threats = Vec::new();
        for by in position.remaining().filter(|_| position.turn().is_some()) {
            for turn in position.options(map, by) {
                let played = turn.played;
                for victim in position.seats().filter(|&seat| seat != by) {
                    let charmed = played.post().filter(|_| turn.charmed() == Some(victim));
                    let scattered = turn.lost(victim);
                    if charmed.is_some() || !scattered.is_empty() {
                        threats.push(Threat {
                            by,
                            played,
                            victim,
                            charmed,
                            scattered,
                        });
                    }
                }
            }
        }
        threats
    }

    /// The markers that one match would scatter.
    pub(crate) fn one_match_from_scattering(&self) -> PostSet {
        (self.threats().iter())
            .filter(|threat| threat.played.card() == Some(Card::Match))
            .map(|threat| threat.scattered)
            .collect()
    }
}

impl Position {
    /// What each of the moves of `seat` would do, if it were to move.
    pub(crate) fn options(&self, map: &Map, seat: Seat) -> impl Iterator<Item = Turn> {
        let before = self.with_turn(seat);
        before
            .legal(map)
            .map(move |played| Turn::new(map, before, seat, played))
    }

    /// By seat: the empty posts that it gets to in fewer turns than any other, by landing and placing,
    /// if nobody is in the way. It is the same whoever is to move.
    pub(crate) fn race(&self, map: &Map) -> [PostSet; Seat::LIMIT] {
        let mut first = [PostSet::NONE; Seat::LIMIT];
        let runners = self.remaining().filter(|_| self.turn().is_some());
        let strides = Vec::from_iter(runners.map(|seat| (seat, self.strides(map, seat))));
        let longest = strides.iter().map(|(_, own)| own.len()).max().unwrap_or(0);
        let mut open = self.empty();
        for turn in 0..longest {
            let mut reached = PostSet::NONE;
            for (seat, own) in &strides {
                let new = own.get(turn).copied().unwrap_or_default() & open;
                first.iter_mut().for_each(|other| *other -= new);
                first[seat.index()] |= new - reached;
                reached |= new;
            }
            open -= reached;
        }
        first
    }

    /// By seat: the posts that it holds or gets to first. It is a count, and no forecast. `None` until
    /// everybody has landed, and once the game is over.
    pub(crate) fn land(&self, map: &Map) -> Option<[PostSet; Seat::LIMIT]> {
        let has_landed = self.remaining().all(|seat| !self.held(seat).is_empty());
        let mut land = (has_landed && self.turn().is_some()).then(|| self.race(map))?;
        for seat in self.seats() {
            land[seat.index()] |= self.held(seat);
        }
        Some(land)
    }

    /// The posts that `seat` can first get to with one marker, with two, and so on.
    fn strides(&self, map: &Map, seat: Seat) -> Vec<PostSet> {
        let mut strides = Vec::new();
        let mut ahead = self.empty();
        let mut new = self.placements(map, seat);
        while !new.is_empty() && strides.len() < self.markers_left(seat) {
            strides.push(new);
            ahead -= new;
            new = map.reach(new, self.empty()) & ahead;
        }
        strides
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Setup;
    use crate::rules::testing::*;

    /// As "by: move, victim, charmed, scattered".
    fn threats(game: &Game) -> Vec<String> {
        let line = |it: &Threat| {
            let by = it.by;
            let played = it.played;
            let victim = it.victim;
            let charmed = it.charmed;
            let scattered = it.scattered;
            format!("{by}: {played}, {victim}, {charmed:?}, {scattered:?}")
        };
        game.threats().iter().map(line).collect()
    }

    /// A character a post: who is first, `-` for nobody, and `#` where it is held.
    fn race(game: &Game) -> String {
        let mut row = vec!["#".to_owned(); game.map().posts().len()];
        for post in game.position().empty().iter() {
            let first = game
                .position()
                .race(game.map())
                .iter()
                .position(|posts| posts.contains(post));
            row[post.index()] = first.map_or("-".into(), |index| Seat::at(index).to_string());
        }
        row.concat()
    }

    #[test]
    fn threats_are_every_seats_whoever_is_to_move() {
        let ring = game(row("PppP", &[[1, 3]]), 2, "4,1,2");
        assert_eq!(
            threats(&ring),
            [
                "1: match 1, 2, Some(1), {}",
                "2: 3, 1, None, {2}",
                "2: match 2, 1, Some(2), {}"
            ]
        );
    }

    #[test]
    fn a_match_can_cut_a_group_off_from_its_harbor() {
        let cut = game(row("PPpp", &[[1, 4]]), 2, "2,1,3");
        assert!(cut.one_match_from_scattering().is_empty());
        let cut = game(row("pPPp", &[]), 2, "3,2,4");
        assert!(threats(&cut).contains(&"2: match 3, 1, Some(3), {4}".into()));
        assert_eq!(cut.one_match_from_scattering(), post(4).into());
    }

    #[test]
    fn a_move_that_scatters_two_rivals_is_two_threats() {
        // 3 and 5 are dead ends off harbor 4, which 1 and 2 lead to through plains.
        let paths = [[1, 4], [2, 4], [3, 4], [4, 5], [6, 7]];
        let sites = row("PPpPpPp", &[]);
        let sites = sites.posts().iter().map(|post| *sites.site(post)).collect();
        let map = Map::new("Star".into(), sites, &paths).unwrap();
        let found = threats(&game(map, 3, "1,2,6,3,5"));
        let boats: Vec<_> = found.iter().filter(|it| it.starts_with("3:")).collect();
        assert_eq!(
            boats,
            ["3: boat 4, 1, None, {3}", "3: boat 4, 2, None, {5}"]
        );
    }

    #[test]
    fn nobody_threatens_after_resigning_or_after_the_end() {
        let left = game(row("PPPp", &[]), 3, "1,2,3,resign 2");
        assert!(left.threats().iter().all(|it| it.by != Seat::at(1)));
        assert!(left.threats().iter().any(|it| it.victim == Seat::at(1)));
        assert_eq!(game(row("PPp", &[]), 2, "1,2,resign 1").threats(), []);
    }

    #[test]
    fn a_post_that_two_reach_in_as_many_turns_is_nobodys() {
        assert_eq!(race(&game(row("PmmmP", &[]), 2, "1,5")), "#1-2#");
        assert_eq!(race(&game(row("PmmmmP", &[]), 2, "1,6,2")), "##1-2#");
        assert_eq!(race(&game(row("PppmmmmP", &[]), 2, "1,8")), "#111122#");
    }

    #[test]
    fn land_is_counted_once_everybody_has_landed_and_is_the_same_whoever_is_to_move() {
        let land = |game: &Game| game.position().land(game.map());
        assert_eq!(land(&game(row("PpP", &[]), 2, "1")), None);
        assert_eq!(land(&game(row("PpP", &[]), 2, "1,3,resign 1")), None);
        for seed in 0..60 {
            let game = play_randomly(game(grid(6, 5, seed), 2 + seed as usize % 3, ""), 9, seed);
            for seat in game.position().seats() {
                assert_eq!(
                    game.position().with_turn(seat).land(game.map()),
                    land(&game)
                );
            }
        }
    }

    #[test]
    fn the_race_counts_landings_but_no_boats() {
        assert_eq!(race(&game(row("PmmmP", &[]), 2, "1")), "#1122");
        assert_eq!(race(&game(row("PpPPpP", &[]), 2, "3,4,resign 2")), "--##--");
        assert_eq!(race(&game(row("PpPpP", &[]), 2, "1,3,2")), "###22");
    }

    #[test]
    fn the_race_ends_with_the_supply() {
        let setup = Setup {
            markers: Some(2),
            ..Setup::new(2)
        };
        let game = Game::new(row("PmmmmmP", &[]), setup).unwrap();
        assert_eq!(race(&game), "-------");
        let mut game = game;
        for landing in ["1", "7"] {
            game.play(landing.parse().unwrap()).unwrap();
        }
        assert_eq!(race(&game), "#1---2#");
    }
}
