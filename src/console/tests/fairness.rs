//! Ties, the swap, head starts and the stock of islands.

use super::{HOUR, LONG, Scene};
use crate::island::{Island, IslandKind, Size};
use crate::rules::testing::row;
use crate::store::Stocked;

/// 1 and 5 against 6 and 10 can only end level.
const EVEN: &str = "PmmmmmmmmP";

#[test]
fn the_second_seat_wins_a_level_score_unless_ties_are_shared() {
    let lobby = Scene::new().says(
        "ann: /game new",
        "with the swap · the second seat wins a level score",
    );
    assert!(
        !Scene::new()
            .say("ann: /game new players:3")
            .contains("level score"),
        "{lobby}"
    );
    let mut scene = Scene::playing(EVEN, 2, "cards:false rated:true");
    scene.says("ann: /board", "A level score is a win for bob");
    let end = scene.says("1; 10", "Game over: bob wins!");
    assert!(
        end.contains("The score is level") && end.contains("bob 1605"),
        "{end}"
    );
    scene.says("ann: /profile", "Lost against bob");
    let mut scene = Scene::playing(EVEN, 2, "cards:false ties:shared");
    scene.says("1; 10", "ann and bob share the win!");
}

#[test]
fn a_swap_takes_the_marker_and_the_seat_through_a_restart_and_a_rematch() {
    let mut scene = Scene::playing(LONG, 2, "swap:true");
    scene.says("ann: /board", "bob may then swap");
    scene.says("bob: /game swap", "right after the first landing");
    scene.says(
        "21",
        "Or press Swap if you would rather have the marker at 21",
    );
    scene.says("ann: /game swap", "It is bob's turn");
    let mut scene = scene.restarted(HOUR);
    let told = scene.says(
        "bob: /game swap",
        "bob swapped, and now plays Blue with the marker at 21",
    );
    assert!(
        told.contains("@ann, your turn") && !told.contains("[Swap]"),
        "{told}"
    );
    scene.says("ann: /game swap", "can swap once");
    scene.says("ann: /undo", "Your landing has been taken over");
    scene.says("1", "ann landed at 1");
    assert_eq!(scene.table().game().unwrap().turns().len(), 2);
    scene.say("20; ann: /game resign; ann: Confirm");
    scene.says("ann: Rematch; bob: Accept", "@bob, your turn");
    scene.says("21", "Or press Swap");
}

#[test]
fn the_swap_is_on_for_two_people_in_random_order_and_can_be_set_either_way() {
    for (options, on) in [
        ("", true),
        ("swap:false", false),
        ("order:joined", false),
        ("order:joined swap:true", true),
        ("players:3", false),
    ] {
        let lobby = Scene::new().say(&format!("ann: /game new {options}"));
        assert_eq!(lobby.contains("with the swap"), on, "{options}");
    }
    Scene::new().says(
        "ann: /game new players:3 swap:true",
        "The swap is for two players",
    );
    Scene::playing(LONG, 2, "").says("1; bob: /game swap", "without the swap");
}

#[test]
fn an_undo_takes_the_swap_back_and_leaves_the_landing() {
    let mut scene = Scene::playing(LONG, 2, "swap:true head-start:me 3");
    scene.says("21; bob: Swap", "bob 1 · 🟡 ann 3 (0 + 3 head start)");
    let undone = scene.says("bob: /undo", "bob took back the swap.");
    assert!(
        undone.contains("ann 4 (1 + 3 head start)") && undone.contains("[Swap]"),
        "{undone}"
    );
    scene.says("bob: Swap; 1; bob: /undo", "needs a yes from @ann");
    scene.says(
        "ann: Agree to undo",
        "bob took back the swap, and 1 move after it.",
    );
    assert_eq!(scene.table().game().unwrap().turns().len(), 1);
}

#[test]
fn no_plan_or_forced_move_gives_the_swap_away_unseen() {
    let mut scene = Scene::playing(LONG, 2, "swap:true");
    scene.says("bob: /plan 1, 2", "for your landing I wait for you");
    scene.says("ann: /plan 21, 22", "@bob, your turn");
    scene.says("bob: Swap; ann: /plan show", "the seats were swapped");
    assert_eq!(scene.table().game().unwrap().turns().len(), 1);
    Scene::playing(LONG, 2, "swap:true").says(
        "bob: /plan if 41 then 21; 41",
        "As planned, bob landed at 21",
    );
    Scene::playing(EVEN, 2, "swap:true").says("bob: /settings forced:true; 1", "[Swap]");
}

#[test]
fn a_team_swaps_as_one_and_a_stand_in_never_swaps() {
    // Whoever has 3 has the island.
    let lopsided = "PmPmmmmmmmmmmm";
    let mut scene = Scene::playing(lopsided, 2, "swap:true cards:false");
    scene.says(
        "bob: /game invite member:cy; cy: Accept; 3; cy: Swap",
        "bob & cy swapped",
    );
    let mut scene = Scene::playing(lopsided, 2, "swap:true cards:false pace:1h");
    scene.say("3");
    scene.hears(HOUR + 1, "The computer stood in: bob landed at 1");
}

#[test]
fn a_league_credits_whoever_won_after_a_swap() {
    let mut scene = Scene::new();
    scene.say("ann: /league new size:tiny; ann: Sign up; bob: Sign up; cy: Sign up; ann: Start the season");
    let league = |scene: &mut Scene| {
        let call = scene.call("ann");
        let load = |cx: &mut crate::app::Context| {
            let id = cx.tx.newest(crate::store::Index::Entered(cx.user()), 1)?[0];
            Ok(crate::features::league::snapshot::LeagueSnapshot::of(
                cx.tx,
                cx.tx.get(crate::play::LeagueId(id))?.unwrap(),
            )?)
        };
        scene.session.app.with_context(&call, load).unwrap()
    };
    let seen = league(&mut scene);
    let [opener, second] = [0, 1].map(|seat| {
        seen.names[&seen.league.entrants[seen.league.rounds[0].games[0].seats[seat]].user].clone()
    });
    let games = scene.say(&format!("{opener}: /games"));
    let thread = games
        .split('#')
        .nth(1)
        .unwrap()
        .split([' ', ':'])
        .next()
        .unwrap()
        .to_owned();
    scene.say(&format!("#{thread}"));
    let landing = scene.first_choice();
    scene.says(&format!("{landing}; {second}: /game swap"), "swapped");
    scene.say(&format!(
        "{opener}: /game resign; {opener}: Confirm; #general"
    ));
    let result = league(&mut scene).league.rounds[0].games[0].result.clone();
    assert!(matches!(result.unwrap().0[..], [None, Some(_)]));
}

#[test]
fn a_head_start_counts_in_the_score_and_in_the_ratings() {
    let mut scene = Scene::playing(EVEN, 2, "cards:false rated:true head-start:ann 1");
    let end = scene.says("1; 10", "ann: 5 posts + 1 head start = 6");
    let gain: i32 = end
        .split("(+")
        .nth(1)
        .unwrap()
        .split(')')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    assert!(
        end.contains("ann wins!") && (1..105).contains(&gain),
        "{end}"
    );
    assert!(
        scene
            .table()
            .game()
            .unwrap()
            .to_json()
            .contains("\"head_start\"")
    );
    for (typed, shown) in [
        ("opponent 4", "a head start of 4 against ann"),
        ("4 points for gold", "a head start of 4 for Gold"),
        ("4", "I cannot tell who gets the head start"),
        ("green 4", "no seat of that color"),
        ("purple 4", "I cannot tell who gets the head start"),
        ("me 32", "would settle the game"),
        ("me four", "takes auto, or who gets how many points"),
    ] {
        Scene::new().says(&format!("ann: /game new head-start:{typed}"), shown);
    }
}

#[test]
fn an_automatic_head_start_goes_to_the_weaker_side() {
    let mut scene = Scene::playing(LONG, 2, "rated:true head-start:auto");
    assert_eq!(scene.table().game().unwrap().setup().head_start, [0; 4]);
    scene.say("1; 21; 2; ann: /game resign; ann: Confirm; ann: Rematch; bob: Accept");
    assert!(matches!(
        scene.table().game().unwrap().setup().head_start,
        [0, 1..=9, 0, 0]
    ));
    let mut scene = Scene::new();
    scene.says("ann: /game new computer:strong order:joined head-start:auto map:tests/cases/island-48.json", "ann 22 (0 + 22 head start)");
}

#[test]
fn each_island_in_stock_starts_one_game_and_none_with_a_chosen_seed() {
    let mut scene = Scene::new().with_store(|store| {
        for seed in [7001, 7002] {
            let kind = IslandKind {
                size: Size::Tiny,
                players: 2,
            };
            let map = row(LONG, &[]);
            store
                .transact(|tx| {
                    tx.put(&Stocked {
                        kind,
                        island: Island { seed, map },
                    })
                })
                .unwrap();
        }
    });
    let mut start = |channel: &str, options: &str| {
        let told = scene.say(&format!(
            "#{channel}; ann: /game new size:tiny {options}; bob: Join"
        ));
        assert!(!told.contains("eed "), "{told}");
        (told, scene.table().seed)
    };
    assert!(matches!(start("a", "seed:7"), (told, 7) if told.contains("Emberwick")));
    for (channel, stocked) in [("b", 7002), ("c", 7001)] {
        let (told, seed) = start(channel, "");
        assert!(seed == stocked && !told.contains("being charted"), "{told}");
    }
    assert!(start("d", "").0.contains("The island is being charted"));
}
