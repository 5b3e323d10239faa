use proptest::prelude::*;

use super::testing::*;
use super::*;

#[test]
fn a_post_is_read_as_people_type_it() {
    for text in ["12", " 12 ", "#12", "012", "12.", "post 12", "Post #12"] {
        assert_eq!(Post::read(text), Some(post(12)), "{text}");
    }
    for text in [
        "",
        "0",
        "129",
        "-1",
        "+12",
        "1 2",
        "1.5",
        "twelve",
        "99999999999999999999999",
    ] {
        assert_eq!(Post::read(text), None, "{text}");
    }
}

#[test]
fn an_illegal_move_has_its_reason() {
    use Illegal::*;
    let seat = |number| Seat::new(number).unwrap();
    for (terrain, moves, wanted, reason) in [
        ("PppP", "", "2", MustLand(post(2))),
        ("PppP", "", "9", NoSuchPost(post(9))),
        ("PppP", "", "boat 4", NoHomeHarbor),
        ("PppP", "", "pass", MustPlace),
        ("PppP", "", "resign 3", NoSuchSeat(seat(3))),
        ("PppP", "1", "1", Occupied(post(1))),
        ("PppP", "resign 1", "1", GameOver),
        ("PppP", "1,4", "boat 2", NotAHarbor(post(2))),
        ("PppP", "1,4", "match 2", NothingToCharm(post(2))),
        ("PppP", "1,4", "match 4", TooFarToCharm(post(4))),
        ("PpPPpP", "1,6,boat 3,5", "boat 4", NoCard(Card::Boat)),
        (
            "PmppP",
            "1,5",
            "3",
            OutOfReach(post(3), Obstacle::Mountain(post(2))),
        ),
        (
            "PpfpP",
            "1,5",
            "4",
            OutOfReach(post(4), Obstacle::Forest(post(3))),
        ),
        (
            "PpPpp",
            "1,3",
            "4",
            OutOfReach(post(4), Obstacle::Marker(post(3))),
        ),
        (
            "PppppP",
            "1,6",
            "5",
            OutOfReach(post(5), Obstacle::Distance(4)),
        ),
    ] {
        let mut game = game(row(terrain, &[]), 2, moves);
        assert_eq!(
            game.play(wanted.parse().unwrap()),
            Err(reason),
            "{terrain} {moves} {wanted}"
        );
    }
}

#[test]
fn the_last_of_128_posts_plays_like_any_other() {
    let game = game(row(&format!("P{}P", "p".repeat(126)), &[]), 2, "128,1");
    assert_eq!(
        game.legal_moves(),
        [125, 126, 127].map(|number| Move::Place(post(number)))
    );
}

fn any_game() -> impl Strategy<Value = Game> {
    let extra = prop::collection::vec((0..999usize, 0..999usize), 0..90);
    ("PFMP[pfmpfP]{0,124}", extra, 2..=4usize, any::<u64>()).prop_map(
        |(terrain, extra, players, seed)| {
            let count = terrain.len();
            let extra: Vec<_> = extra
                .iter()
                .map(|(a, b)| [a % count + 1, b % count + 1])
                .filter(|[a, b]| a != b)
                .collect();
            play_randomly(game(row(&terrain, &extra), players, ""), usize::MAX, seed)
        },
    )
}

/// Reach, by walking every way of up to three paths.
fn walked_reach(map: &Map, from: PostSet, empty: PostSet) -> PostSet {
    let is = |post, terrain| map.site(post).terrain == terrain;
    let mut reach = PostSet::NONE;
    for a in (map.around(from) & empty).iter() {
        reach |= a;
        for b in (map.neighbors(a) & empty)
            .iter()
            .filter(|_| !is(a, Terrain::Mountain))
        {
            reach |= b;
            if is(a, Terrain::Plain) && is(b, Terrain::Plain) {
                reach |= map.neighbors(b) & empty;
            }
        }
    }
    reach
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn invariants_hold_through_random_games(game in any_game()) {
        let map = game.map();
        for turn in game.turns() {
            let before = turn.before;
            let after = turn.after;
            let held: usize = after.seats().map(|seat| after.score(seat)).sum();
            let all: PostSet = after.seats().map(|seat| after.held(seat)).collect();
            prop_assert_eq!(held, all.len());
            prop_assert_eq!(after.empty(), map.posts() - all);
            for seat in after.seats() {
                prop_assert!(after.exposed_groups(map, seat).all(|(_, gaps)| !gaps.is_empty()));
                let placed = usize::from(seat == turn.seat && turn.played != Move::Pass);
                let charmed = usize::from(turn.charmed() == Some(seat));
                prop_assert_eq!(after.markers_left(seat) + placed, before.markers_left(seat));
                prop_assert_eq!(after.score(seat) + turn.lost(seat).len() + charmed, before.score(seat) + placed);
                let from = after.held(seat);
                let empty = after.empty();
                prop_assert_eq!(map.reach(from, empty), walked_reach(map, from, empty));
            }
            prop_assert!(!turn.scattered.meets(map.harbors()));
            prop_assert_eq!(after.turn().is_some(), after.legal(map).any(|legal| legal != Move::Pass));
            for seat in turn.skipped() {
                prop_assert!(after.placements(map, seat).is_empty());
                prop_assert!(Card::ALL.iter().all(|&card| after.targets(map, seat, card).is_empty()));
            }
        }
        prop_assert!(!game.position().winners().is_empty());
    }

    #[test]
    fn a_record_reads_back_as_the_same_game(game in any_game()) {
        prop_assert_eq!(Game::from_json(game.to_json().as_bytes()).unwrap(), game);
    }
}
