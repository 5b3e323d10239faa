//! Every place that tells a result tells the same.

use super::{HOUR, Scene};
use crate::render::{self, Focus, Labels};
use crate::rules::Seat;
use crate::view::board::Board;
use crate::view::{Language, Naming};

/// Whoever lands at 8 has seven posts to themselves.
const LOPSIDED: &str = "mmmmmmmPmmPm";

#[test]
fn a_seat_that_the_computer_holds_wins_nothing_however_far_it_leads() {
    let mut scene = Scene::playing(
        "mmmmmmmmmmmmmPmmmmmmmmmPmm",
        2,
        "rated:true cards:no pace:1h",
    );
    scene.say("14; 24");
    let mut end = String::new();
    while scene.table().is_open() {
        end = scene.wait(HOUR + 1);
        if let Ok(running) = scene.table().running() {
            end = scene.say(&format!(
                "bob: {}",
                running.game.legal_moves().pop().unwrap()
            ));
        }
    }
    for line in [
        "Game over: bob wins!",
        "ann did not see the game through",
        "bob 1605 (+105) · ann 1395 (-105)",
    ] {
        assert!(end.contains(line), "{end}");
    }
    scene.says("ann: /board text:true", "won by bob");
    scene.says("ann: /profile member:bob", "Won against ann");

    let seen = scene.snapshot();
    let board = Board::of(Naming::new(Language::default(), &seen.names), &seen.table).unwrap();
    assert_eq!(board.game.position().winners(), [Seat::at(0)]);
    let picture = board.picture("board.png", Focus::NextTurn).draw();
    let drawn = |result| {
        let labels = Labels {
            result,
            names: board.names.clone(),
            ..Labels::default()
        };
        render::board(board.game, &labels, &Focus::NextTurn).to_png()
    };
    assert!(picture.alt.unwrap().contains("won by bob"));
    assert!(picture.bytes == drawn(seen.table.ranking()) && picture.bytes != drawn(None));
}

#[test]
fn whoever_takes_a_seat_in_the_first_round_can_win_with_it() {
    let mut scene = Scene::playing(LOPSIDED, 2, "cards:no");
    scene.says(
        "ann: /game substitute eve; eve: Accept; 8; 11; 9; 10",
        "eve wins",
    );
    scene.says("eve: /profile", "Won against bob");
}

#[test]
fn the_first_landing_stays_with_whoever_made_it() {
    let mut scene = Scene::playing(LOPSIDED, 2, "swap:true");
    scene.say("8; bob: Swap");
    for command in ["/history", "/board text:true"] {
        let told = scene.says(command, "ann landed at 8. bob");
        assert!(!told.contains("bob landed"), "{told}");
    }
}
