use chartagon::rules::Map;
use serde_json::json;

use crate::stand_in::{Bot, Discord, Message};
use crate::{ISLAND, NONE};

/// Posts in a row, with a harbor at each end.
fn code(posts: usize, links: usize) -> String {
    let sites = (1..=posts).map(|id| json!({"id": id, "x": id, "y": 0, "terrain": "plain", "harbor": id == 1 || id == posts}));
    let paths =
        (1..posts).flat_map(|from| (from + 1..=posts).take(links).map(move |to| [from, to]));
    let file = json!({"name": format!("Row {posts}"), "posts": Vec::from_iter(sites), "paths": Vec::from_iter(paths)});
    Map::from_json(file.to_string().as_bytes())
        .unwrap()
        .to_code()
}

fn link<'a>(message: &'a Message, label: &str) -> Option<&'a str> {
    message
        .components
        .iter()
        .find(|button| button["label"] == label)?["url"]
        .as_str()
}

#[test]
fn a_pasted_code_is_shown_at_once_and_its_verdict_follows_in_the_same_message() {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    let ann = discord.member(1, 10);
    let saved = ann.run("maps", json!({"code": format!("```\n{}\n```", code(8, 1))}));
    assert!(
        saved.private && saved.text.contains("Saved") && saved.files.len() == 1,
        "{saved:?}"
    );
    let judged = discord.wait("the verdict", |world| {
        world
            .messages
            .iter()
            .rfind(|message| message.text.contains("player 1 wins"))
            .cloned()
    });
    assert_eq!((judged.id, judged.files.len()), (saved.id, 1));
    assert!(
        ann.press(&judged, "Edit").files[0]
            .text
            .contains(&code(8, 1))
    );
    let file = &ann.press(&judged, "Download").files[0].text;
    assert_eq!(
        Map::from_json(file.as_bytes()).unwrap().to_code(),
        code(8, 1)
    );
    for size in [3000, 600_000] {
        let refusal = ann
            .run("maps", json!({"file": "\u{1}JFIF".repeat(size / 5)}))
            .text;
        assert!(refusal.contains("Draw an island"), "{refusal}");
    }
}

#[test]
fn a_published_editor_is_linked_by_a_button_or_else_in_the_text() {
    let discord = Discord::new();
    let mut bot = Bot::new(&discord, "editor_url = 'https://example.org/editor.html'");
    bot.start(&discord);
    let ann = discord.member(1, 10);
    assert_eq!(
        link(&ann.run("maps", NONE), "Draw an island"),
        Some("https://example.org/editor.html")
    );
    let address = |code: String| format!("https://example.org/editor.html#{code}");
    let sample = address(Map::from_json(ISLAND.as_bytes()).unwrap().to_code());
    assert_eq!(
        link(&ann.run("maps", json!({"file": ISLAND})), "Edit"),
        Some(&*sample)
    );
    let long = ann.press(&ann.run("maps", json!({"code": code(120, 2)})), "Edit");
    assert!(long.text.contains(&address(code(120, 2))), "{long:?}");
    let longest = ann.press(
        &ann.run(
            "maps",
            json!({"code": code(128, 8), "name": "🎲".repeat(40)}),
        ),
        "Edit",
    );
    assert_eq!(longest.files[0].name, "island-editor.html");
}
