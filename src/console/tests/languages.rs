use super::*;
use crate::render::MISFITS;
use crate::view::Language;

fn speaking(tag: &str) -> Scene {
    let mut scene = Scene::new();
    scene.session.speak(Language::near(tag).unwrap());
    scene
}

/// In the order of the first row.
#[rustfmt::skip]
const TYPED: [[&str; 8]; 8] = [
    ["en", "36 hours", "90 minutes", "off", "22-8", "21, boat 41", "if gold takes 21 then 2, else 3", "me 4"],
    ["sv", "1 dygn och 12 timmar", "en och en halv timme", "Av", "från kl 22 till 8", "21, båt 41", "om guld tar 21 så 2, annars 3", "4 poäng till mig"],
    ["de", "anderthalb Tage", "1 Std 30 Min", "aus", "von 22 bis 8 Uhr", "21, Boot 41", "wenn Gold nimmt 21 dann 2, sonst 3", "mir 4"],
    ["fr", "1 jour et demi", "1h30", "aucun", "de 22h à 8h", "21, canot 41", "si jaune prend 21 alors 2, sinon 3", "4 points pour moi"],
    ["es-419", "un día y medio", "90 minutos", "desactivado", "de las 22 a las 8", "21, bote 41", "si oro toma 21 entonces 2, si no 3", "yo 4"],
    ["pt-PT", "1 dia e 12 horas", "uma hora e meia", "nenhum", "das 22h às 8h", "21, bote 41", "se ouro pega 21 então 2, senão 3", "eu 4"],
    ["pl", "półtorej doby", "1 godz. 30 min", "wyłącz", "od 22 do 8", "21, łódź 41", "jeśli złoty zajmie 21 to 2, inaczej 3", "4 punkty dla mnie"],
    ["ja", "１日１２時間", "1時間半", "オフ", "午後10時から午前8時まで", "21、ボート41", "もし金21なら2、それ以外は3", "自分に4点"],
];

#[test]
fn what_is_typed_means_the_same_in_the_readers_language_and_in_english() {
    let outcome = |tag: &str, [_, long, short, off, quiet, line, plan, head_start]: [&str; 8]| {
        let mut scene = speaking(tag);
        let map = scene.long_map();
        let paces = [long, short, off].map(|pace| {
            scene.say(&format!(
                "#room{}; ann: /game new pace:{pace} head-start:{head_start}",
                scene.now.subsec_millisecond()
            ));
            scene.table().settings
        });
        scene.say(&format!(
            "#game; ann: /game new map:{map} order:joined; bob: /game join; ann: /move 1"
        ));
        let tried = scene.says(&format!("ann: /try {line}"), "41");
        scene.say(&format!("ann: /plan {plan}"));
        let plan = scene.table().seats().chairs[0]
            .plan
            .clone()
            .unwrap()
            .entries;
        (
            paces,
            plan,
            tried,
            scene.says(&format!("ann: /settings quiet:{quiet}"), "22:00"),
        )
    };
    for typed in TYPED {
        let [own, english] = [typed, TYPED[0]].map(|words| outcome(typed[0], words));
        assert_eq!(
            (own.0, own.1, own.3),
            (english.0, english.1, english.3),
            "{}",
            typed[0]
        );
        assert_eq!(
            own.2.lines().take(4).collect::<String>(),
            english.2.lines().take(4).collect::<String>()
        );
    }
}

#[test]
fn a_condition_without_its_if_is_not_taken_for_a_list() {
    let mut scene = Scene::playing(LONG, 2, "");
    scene.session.speak(Language::near("ja").unwrap());
    scene.say("bob: /plan 1なら21; /plan 1ならボート21");
    assert_eq!(scene.table().seats().chairs[1].plan, None);
}

/// A game of four with every setting that a picture names, to its end, with a look at its views on the way.
fn play_a_crowded_game(scene: &mut Scene, map: &str, language: Language) {
    scene.say(&format!("#four; ann: /game new map:{map} players:4 markers:9 ties:later head-start:green 9 rated:true order:joined; bob: /game join; cy: /game join; dee: /game join"));
    for turn in 0.. {
        let Some(&next) = scene.table().game().unwrap().legal_moves().last() else {
            break;
        };
        scene.wait(1);
        scene.say(&next.to_string());
        if scene.table().game().unwrap().turns().len() == turn {
            scene.say(&language.catalog().label_confirm());
        }
        if turn % 8 == 7 {
            scene.say("/board view:threats; /try; /history");
        }
    }
}

/// One game for all, since a review takes seconds.
#[test]
fn a_review_has_room_for_its_words_in_every_language() {
    let mut scene = speaking("en");
    let map = scene.file(include_str!("../../../tests/cases/island-48.json"));
    play_a_crowded_game(&mut scene, &map, Language::near("en").unwrap());
    for language in Language::all() {
        scene.session.speak(language);
        scene.wait(1);
        scene.says("/game review", "prospects.png");
        scene.says(&language.catalog().label_next(), "moment.png");
    }
    assert_eq!(MISFITS.take(), Default::default());
}

#[test]
fn every_picture_has_room_for_its_words_in_every_language() {
    for language in Language::all() {
        let mut scene = speaking(language.tag());
        let catalog = language.catalog();
        let map = scene.file(include_str!("../../../tests/cases/island-48.json"));
        scene.save_map("ann", &map);
        let mut lines = vec!["ann: /rules".to_owned(), "/puzzle".into(), "/maps".into()];
        lines.extend((1..=8).map(|lesson| format!("/learn {lesson}")));
        lines.push(format!("/game new map:{map} head-start:gold 12 rated:true order:joined; bob: /game join; /board view:threats; /board view:race; /board view:reach"));
        scene.say(&lines.join(";"));
        play_a_crowded_game(&mut scene, &map, language);
        scene.says("/profile", ".png");
        scene.say("#league; ann: /league new saved-map:Sample 48; /league join; bob: /league join; cy: /league join; ann: /league start");
        scene.says(
            &format!(
                "bob: /league leave; {}; /league standings; {}",
                catalog.label_confirm(),
                catalog.label_full_table()
            ),
            "standings.png",
        );
        scene.say(&format!(
            "ann: /league settle ann; {}",
            catalog.label_confirm()
        ));
        scene.says(
            &format!("/league standings; {}", catalog.label_cross_table()),
            "cross-table.png",
        );
    }
    assert_eq!(MISFITS.take(), Default::default());
}

#[test]
fn a_right_to_left_name_moves_nothing_around_it() {
    let mut scene = Scene::new();
    let map = scene.long_map();
    let shown = scene.say(&format!(
        "ليلى: /game new map:{map} order:joined; נועה: /game join; 1"
    ));
    assert!(
        shown.contains("🔵 \u{2068}ليلى\u{2069} 1 · 🟡 \u{2068}נועה\u{2069} 0"),
        "{shown}"
    );
    for name in ["ليلى", "נועה"] {
        assert_eq!(
            shown.matches(name).count(),
            shown.matches(&format!("{name}\u{2069}")).count()
        );
    }
}
