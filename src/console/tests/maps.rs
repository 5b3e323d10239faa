use super::*;
use crate::rules::Ties;

const SHORT: &str = "PmmmmPmmmmP";

/// Its first landing settles it.
const LOPSIDED: &str = "MMmmmmM";

#[test]
fn maps_are_saved_listed_played_and_deleted_by_their_owner_or_a_manager() {
    let mut scene = Scene::new();
    let map = scene.file(&row(SHORT, &[]).to_json());
    scene.says(
        &format!("ann: /maps name:Long Reef file:{map}"),
        "Long Reef: 11 posts, 3 harbors, saved by ann",
    );
    scene.says(
        &format!("bob: /maps name:LONG  reef file:{map}"),
        "called “Long Reef” here already",
    );
    scene.says("bob: /game new saved-map:reef", "no map called “reef”");
    scene.says(
        "bob: /league new saved-map:long reef players:4",
        "4 players need a harbor each",
    );
    assert!(
        scene
            .says("bob: /maps; Play on Long Reef", "Long Reef, 11 posts")
            .contains("island.png")
    );
    scene.says(
        "cy: Join; /game resign; Confirm; More; Save island",
        "already",
    );
    scene.says("cy: /maps island:true name:Again", "Saved");
    scene.says(
        "bob: /maps long reef; Delete",
        "Only ann or a server manager",
    );
    scene.say("ann: /forget; Confirm");
    scene.says("admin: /maps long reef", "saved by Former player");
    scene.says("Delete; Confirm", "is deleted");
    scene.says("bob: Play on Long Reef", "has been deleted");
    scene.says("bob: /maps", "1 of at most 100");
}

#[test]
fn a_record_is_a_map_and_what_surrounds_the_json_is_named() {
    let mut scene = Scene::new();
    let map = row(SHORT, &[]).to_json();
    let lines = map.lines().count();
    for (text, expected) in [
        (
            format!("Here it is:\n```json\n{map}\n```"),
            "line 2 has a code fence".to_owned(),
        ),
        (format!("// mine\n{map}"), "line 1 has a comment".into()),
        (
            format!("{map} /* end */"),
            format!("line {lines} has a comment"),
        ),
        (
            map.replacen("\"posts\"", "# all of them\n\"posts\"", 1),
            "line 3 has a comment".into(),
        ),
        (
            format!(
                "{{\"version\": 1, \"map\": {}}}",
                map.replacen("plain", "swamp", 1)
            ),
            "map.posts[0].terrain".into(),
        ),
        (
            format!("{{\"version\": 1, \"players\": 2, \"moves\": [\"1\"], \"map\": {map}}}"),
            "Row: 11 posts".into(),
        ),
    ] {
        scene.says(&format!("ann: /maps file:{}", scene.file(&text)), &expected);
    }
}

#[test]
fn ones_own_map_is_replaced_after_asking_and_a_running_game_keeps_the_old() {
    let mut scene = Scene::new();
    let [old, new, newer] =
        ["PmmmmP", "PmmmmmP", "PmmmmmmP"].map(|terrain| row(terrain, &[]).to_code());
    scene.says(&format!("ann: /maps code:{old}"), "Row: 6 posts");
    scene.say("Play on Row; bob: Join");
    scene.says(
        &format!("ann: /maps code:`{new}` name:row"),
        "Replace your map Row",
    );
    scene.says("bob: /maps row", "Row: 6 posts");
    let call = scene.call("ann");
    let Some((Input::Button { id: first, .. }, _)) =
        scene
            .session
            .scrollback
            .press(call.place.channel, call.who.id, "Confirm", false)
    else {
        panic!()
    };
    scene.says(&format!("ann: /maps {newer}"), "Replace your map Row");
    assert!(!scene.press("ann", &first).contains("Saved"));
    scene.says("ann: Confirm", "Row: 8 posts");
    assert!(scene.says("Download", &newer).contains("map.json"));
    scene.says("bob: /maps", "1 of at most 100");
    assert_eq!(scene.table().game().unwrap().map().to_code(), old);
}

#[test]
fn a_lopsided_map_is_evened_and_its_games_say_so_and_rate_as_even_ones() {
    let mut scene = Scene::new();
    let verdict = scene.says(
        &format!("ann: /maps code:{}", row(LOPSIDED, &[]).to_code()),
        "Lopsided for 2",
    );
    assert!(
        verdict.contains("It suits 2 players") && verdict.contains("may be off by 13 points"),
        "{verdict}"
    );
    scene.says("bob: /maps row; Even it", "Only ann or a server manager");
    let evened = scene.says("ann: /maps row; Even it", "Fair for 2");
    let points: u8 = between(&evened, "a head start of ", " for player 2")
        .parse()
        .unwrap();

    scene.says(
        "#swap; /game new saved-map:row swap:true; bob: Join",
        "your turn",
    );
    assert_eq!(scene.table().game().unwrap().setup().head_start, [0; 4]);
    scene.says(
        "#mine; ann: /game new saved-map:row head-start:gold 1 ties:later; bob: Join",
        "head start)",
    );
    let setup = scene.table().game().unwrap().setup();
    assert_eq!((setup.head_start[1], setup.ties), (points + 1, Ties::Later));

    let lobby = scene.says(
        "#rated; ann: /game new saved-map:row rated:true",
        &format!("an evened map, a head start of {points} for player 2"),
    );
    assert!(!lobby.contains("with the swap"), "{lobby}");
    scene.say("bob: Join; 1; 2");
    scene.says("ann: /game resign; Confirm", "(-105)");
    scene.says("Rematch", "an evened map");
    scene.say("bob: Accept");
    scene.says("ann: /maps row; Undo the evening", "Lopsided for 2");
    assert_eq!(scene.table().game().unwrap().setup().head_start[1], points);
}

#[test]
fn what_is_no_map_leads_to_the_editor_which_opens_on_a_saved_or_played_island() {
    let mut scene = Scene::playing("PmmmmP", 2, "");
    let page = |scene: &Scene| {
        std::fs::read_to_string(scene.folder.path().join("island-editor.html")).unwrap()
    };
    let code = scene.table().game().unwrap().map().to_code();
    scene.says(
        "ann: /maps file:docs/board.png",
        "it is no map file, game record or island code. To draw a map",
    );
    scene.says(&format!("/maps code:{}", &code[..30]), "cut short");
    scene.says("/maps; Draw an island", "open it in your browser");
    assert!(page(&scene).contains("\"code\":\"\""));
    for way in [
        "/game resign; Confirm; More; Edit island",
        "Save island; Edit",
    ] {
        scene.says(way, "island-editor.html");
        assert!(page(&scene).contains(&code));
    }
}
