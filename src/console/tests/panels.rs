use super::*;
use crate::play::Timeout;

#[test]
fn a_host_changes_the_lobby_by_buttons_and_those_who_have_joined_are_asked_again() {
    let mut scene = Scene::new();
    scene.say("ann: /game new players:3 size:tiny; bob: Join");
    scene.says("bob: Settings", "Only ann");
    let asked = scene.says(
        "ann: Settings; ann: Pace; ann: 12 hours",
        "It starts when @bob accepts",
    );
    assert!(asked.contains("[Pace · 12 hours]"), "{asked}");
    scene.says("ann: Start", "has yet to answer");
    scene.say("ann: Out of time; ann: wait; ann: Cards; cy: Join");
    scene.says("dee: Join", "cannot seat you");
    assert!(scene.table().game().is_none());
    scene.says("bob: Accept", "your turn");
    let settings = scene.table().settings;
    assert_eq!(
        (settings.pace, settings.timeout, settings.cards),
        (Some(SignedDuration::from_hours(12)), Timeout::Wait, false)
    );
}

#[test]
fn somebody_who_declines_new_settings_leaves_the_lobby_open() {
    let mut scene = Scene::new();
    scene.says(
        "ann: /game new players:4; bob: Join; ann: Settings; ann: Rated; bob: Decline",
        "1 of 4 seats: ann",
    );
}

#[test]
fn every_button_of_every_panel_changes_its_setting() {
    for opening in [
        "/settings",
        "/server settings",
        "/game new players:4; admin: Settings",
    ] {
        let mut scene = Scene::new();
        let first = scene.say(&format!("admin: {opening}"));
        let mut shown = first.clone();
        for label in labels(&first)
            .into_iter()
            .filter(|label| !label.starts_with("Language"))
        {
            let (name, _) = label.split_once(" · ").unwrap();
            let before = format!(
                "[{name} · {}]",
                super::between(&shown, &format!("[{name} · "), "]")
            );
            shown = scene.say(&format!("admin: {name}"));
            if shown.contains("Choose another") {
                shown = scene.say(&format!("admin: {}", labels(&shown)[0]));
            }
            assert!(
                shown.contains(" · ") && !shown.contains(&before),
                "{before}: {shown}"
            );
        }
    }
    Scene::new().says(
        "ann: /settings; ann: Language; ann: Svenska",
        "[Tidszon · UTC]",
    );
}
