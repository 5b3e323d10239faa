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

/// How many posts a seat holds or gets to first. It is a count, and no forecast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Land {
    pub seat: Seat,
    pub posts: usize,
    pub change: isize,
}

impl std::fmt::Display for Land {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.change {
            0 => write!(f, "{}", self.posts),
            gain @ 1.. => write!(f, "{} (+{gain})", self.posts),
            loss => write!(f, "{} (−{})", self.posts, -loss),
        }
    }
}

impl Game {
    /// Every move that would charm or scatter a rival's markers if its seat were to move now,
    /// once for each victim. None once the game is over.
    pub(crate) fn threats(&self) -> Vec<Threat> {
        let (map, position) = (self.map(), self.position());
        let mut threats = Vec::new();
        for by in position.remaining().filter(|_| position.turn().is_some()) {
            let before = position.with_turn(by);
            for played in before.legal(map) {
                let mut after = before;
                let scattered = after.play(map, played);
                let turn = Turn {
                    seat: by,
                    played,
                    scattered,
                    before,
                    after,
                };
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

    /// Each seat's land, and how the last move has changed it.
    pub(crate) fn land(&self) -> Option<Vec<Land>> {
        let now = self.position().land(self.map())?;
        let before = self
            .turns()
            .last()
            .and_then(|turn| turn.before.land(self.map()));
        let of_seat = |seat: Seat| {
            let [posts, earlier] =
                [now, before.unwrap_or(now)].map(|land| land[seat.index()].len());
            Land {
                seat,
                posts,
                change: posts as isize - earlier as isize,
            }
        };
        Some(self.position().remaining().map(of_seat).collect())
    }
}

impl Position {
    /// By seat: the empty posts that it gets to first by landing and placing, if nobody is in the
    /// way. Of seats that need as many turns, the one that moves sooner is first.
    pub(crate) fn race(&self, map: &Map) -> [PostSet; Seat::LIMIT] {
        let mut first = [PostSet::NONE; Seat::LIMIT];
        let Some(next) = self.turn() else {
            return first;
        };
        let mut order: Vec<Seat> = self.seats_after(next).collect();
        order.rotate_right(1);
        order.retain(|&seat| !self.has_resigned(seat));
        let strides = Vec::from_iter(order.iter().map(|&seat| self.strides(map, seat)));
        let mut open = self.empty();
        for turn in 0..strides.iter().map(Vec::len).max().unwrap_or(0) {
            for (seat, strides) in order.iter().zip(&strides) {
                let new = strides.get(turn).copied().unwrap_or_default() & open;
                first[seat.index()] |= new;
                open -= new;
            }
        }
        first
    }

    /// By seat: the posts that it holds or gets to first. `None` until everybody has landed, and
    /// once the game is over.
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
        let (mut strides, mut ahead) = (Vec::new(), self.empty());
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
            let (by, played, victim) = (it.by, it.played, it.victim);
            let (charmed, scattered) = (it.charmed, it.scattered);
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
    fn the_race_counts_turns_and_then_turn_order() {
        assert_eq!(race(&game(row("PmmmP", &[]), 2, "1,5")), "#112#");
        assert_eq!(race(&game(row("PmmmmP", &[]), 2, "1,6,2")), "##122#");
        assert_eq!(race(&game(row("PppmmmmP", &[]), 2, "1,8")), "#111122#");
    }

    #[test]
    fn land_is_counted_once_everybody_has_landed_with_what_the_last_move_changed() {
        let land = |moves| {
            let land = game(row("PpppppppP", &[]), 2, moves).land()?;
            Some(Vec::from_iter(land.iter().map(Land::to_string)).join(", "))
        };
        assert_eq!(land("1"), None);
        assert_eq!(land("1,9").unwrap(), "5, 4");
        assert_eq!(land("1,9,2").unwrap(), "5, 4");
        assert_eq!(land("1,9,2,6,3").unwrap(), "3 (−2), 6 (+2)");
        assert_eq!(land("1,9,resign 1"), None);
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
        assert_eq!(race(&game), "11---11");
    }
}
