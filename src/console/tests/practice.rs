//! Practice is a table like any other, in a private message.

use super::{Scene, labels};
use crate::app::{Anchor, Error};
use crate::bot::TableIntent;
use crate::features::press::Pressable;
use crate::features::table::practice::open_game;
use crate::play::table::Table;
use crate::rules::Ties;

impl Scene {
    fn practising() -> Self {
        let mut scene = Self::new();
        scene.say("ann: /help; Play the computer; Gentle");
        scene
    }

    pub(super) fn practice(&mut self) -> Option<Table> {
        let call = self.call("ann");
        let open = self
            .session
            .app
            .with_context(&call, |cx| Ok::<_, Error>(open_game(cx)?));
        open.unwrap().map(|record| record.table)
    }

    /// To the end of ann's practice game. Returns its last message.
    pub(super) fn follow_hints(&mut self) -> String {
        loop {
            self.wait(1);
            let hint = self.says("Hint", "💡");
            let mut shown = self.say(labels(&hint)[0]);
            if labels(&shown)[0] == "Confirm" {
                shown = self.say("Confirm");
            }
            assert!(
                shown.starts_with("(only for ann)") && shown.contains("board.png"),
                "{shown}"
            );
            if self.practice().is_none() {
                return shown;
            }
        }
    }

    fn practice_moves(&mut self) -> usize {
        self.practice().unwrap().game().unwrap().turns().len()
    }
}

#[test]
fn it_has_the_tables_tie_rule_tools_undo_and_review_and_says_nothing_in_the_channel() {
    let mut scene = Scene::practising();
    let game = scene.practice().unwrap().game().unwrap().clone();
    assert_eq!(game.setup().ties, Ties::Later);
    let moved = scene.say(&game.legal_moves()[0].to_string());
    assert!(
        moved.contains("ann landed") && moved.contains("Computer (gentle) landed"),
        "{moved}"
    );
    assert_eq!(scene.practice_moves(), 2);

    scene.says(
        "Think; Threats; Back to the game",
        "Computer (gentle) landed",
    );
    scene.say("Undo");
    assert_eq!(scene.practice_moves(), 0);
    assert_eq!(scene.wait(30 * 24 * 60), "");

    scene.follow_hints();
    scene.says("Review", "prospects.png");
    scene.says("ann: /games", "no game");
}

#[test]
fn an_old_board_catches_up_and_nobody_else_can_reach_the_game() {
    let mut scene = Scene::practising();
    let table = scene.practice().unwrap();
    let first = TableIntent::Play(table.game().unwrap().legal_moves()[0]);
    let id = first
        .on(Anchor::Position(
            table.id,
            table.running().unwrap().revision,
        ))
        .id();
    assert!(!scene.press("bob", &id).contains("board.png"));
    for _ in 0..2 {
        assert!(scene.press("ann", &id).contains("board.png"));
        assert_eq!(scene.practice_moves(), 2);
    }
}

#[test]
fn a_new_game_takes_the_place_of_the_old_and_forgetting_removes_it() {
    let mut scene = Scene::practising();
    scene.say("/help; Play the computer; Easy");
    assert_eq!(scene.backup().matches("\n{\"table\"").count(), 1);
    scene.say("ann: /forget; Confirm");
    assert_eq!(scene.backup().matches("\n{\"table\"").count(), 0);
}
