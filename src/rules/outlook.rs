//! What could happen next, as facts of the rules.

use super::{Card, Game, Move, Post, PostSet, Seat, Turn};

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

    /// Each empty post, and who gets there first by landing and placing, if nobody is in the way.
    /// Of seats that need as many turns, the one that moves sooner is first, so a post has one
    /// seat, or none if nobody can get there.
    pub(crate) fn race(&self) -> Vec<(Post, Vec<Seat>)> {
        let position = self.position();
        let mut runners = Vec::new();
        if let Some(next) = position.turn() {
            let mut order: Vec<Seat> = position.seats_after(next).collect();
            order.rotate_right(1);
            order.retain(|&seat| !position.has_resigned(seat));
            runners.extend(order.into_iter().map(|seat| (seat, self.strides(seat))));
        }
        let first = |post: Post| {
            let arrivals = runners.iter().filter_map(|(seat, strides)| {
                Some((strides.iter().position(|new| new.contains(post))?, *seat))
            });
            let first = arrivals.min_by_key(|&(turns, _)| turns);
            first.map(|(_, seat)| seat).into_iter().collect()
        };
        (position.empty().iter())
            .map(|post| (post, first(post)))
            .collect()
    }

    /// The posts that `seat` can first get to with one marker, with two, and so on.
    fn strides(&self, seat: Seat) -> Vec<PostSet> {
        let (map, position) = (self.map(), self.position());
        let (mut strides, mut ahead) = (Vec::new(), position.empty());
        let mut new = position.placements(map, seat);
        while !new.is_empty() && strides.len() < position.markers_left(seat) {
            strides.push(new);
            ahead -= new;
            new = map.reach(new, position.empty()) & ahead;
        }
        strides
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::testing::*;
    use crate::rules::{Map, Setup};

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
        for (post, seats) in game.race() {
            assert!(seats.len() < 2);
            row[post.index()] = seats.first().map_or("-".into(), Seat::to_string);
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
