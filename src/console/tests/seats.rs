use super::{HOUR, LONG, Scene};

#[test]
fn a_seat_goes_to_a_member_who_accepts_or_to_the_computer() {
    let mut scene = Scene::playing(LONG, 3, "");
    scene.says("ann: /game substitute member:bob", "bob already has a seat");
    scene.says(
        "ann: /game substitute member:eve",
        "@eve, will you take over from ann?",
    );
    scene.says("dee: Accept", "not yours");
    scene.says("eve: Accept", "@eve, your turn");
    scene.says("ann: /move 1", "no seat");
    scene.says(
        "admin: /game substitute seat:Gold; Confirm",
        "Computer (normal) takes over from bob, as admin asked",
    );
    scene.says(
        "cy: /game substitute; Confirm; eve: /game substitute",
        "A game needs a person",
    );
}

impl Scene {
    /// By ann, at a pace of an hour, with `timeout:wait`.
    fn miss_three_deadlines(&mut self) {
        for _ in 0..2 {
            self.wait(HOUR);
            self.says("bob: /game substitute seat:blue", "three missed deadlines");
            self.say("bob: Give more time");
        }
        self.wait(HOUR);
        self.says("bob: Let the computer play", "keeps the seat");
    }
}

#[test]
fn the_others_can_replace_only_someone_who_has_timed_out() {
    for options in ["pace:1h timeout:wait", "pace:off"] {
        let mut scene = Scene::playing(LONG, 2, options);
        scene.says("bob: /game substitute seat:blue", "three missed deadlines");
        if options == "pace:off" {
            scene.wait(7 * 24 * HOUR + 1);
        } else {
            scene.miss_three_deadlines();
        }
        scene.says(
            "dee: /game substitute seat:blue",
            "takes the seat's own player",
        );
        scene.says(
            "bob: /game substitute seat:blue; Confirm",
            "Computer (normal) takes over",
        );
    }
}

#[test]
fn team_mates_are_all_pinged_and_any_may_move() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.says("bob: /game invite cy; cy: Accept", "cy now plays with bob");
    scene.says(
        "bob: /game invite dee; dee: Decline; dee: Accept",
        "has lapsed",
    );
    let turn = scene.says("1", "bob & cy 0");
    assert!(turn.contains("@bob") && turn.contains("@cy"));
    scene.says("cy: /move 41", "bob & cy landed at 41");
    scene.says("bob: /game leave; 2", "🟡 @cy, your turn");
    scene.says("cy: /game leave", "/game resign");
}

#[test]
fn a_team_can_form_in_the_lobby() {
    let mut scene = Scene::new();
    scene.says(
        "ann: /game new; ann: /game invite cy; cy: Join",
        "1 of 2 seats: ann & cy",
    );
}

#[test]
fn an_offer_of_an_absent_player_s_seat_lapses_when_they_are_back() {
    let mut scene = Scene::playing(LONG, 2, "pace:1h timeout:wait");
    scene.miss_three_deadlines();
    scene.says(
        "bob: /game substitute seat:blue member:eve",
        "will you take over from ann?",
    );
    scene.says("ann: /game join; eve: Accept", "has lapsed");
}
