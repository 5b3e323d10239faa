use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::rules::testing::seeded;
use crate::rules::{Game, Map, Post, Seat, Setup};

const CLEAN: &str = r#"{"name": "Måsholm",
"posts": [{"id": 1, "x": 0, "y": 0, "terrain": "plain", "harbor": true},
          {"id": 2, "x": 90, "y": 40, "terrain": "forest", "harbor": true}],
"paths": [[1, 2]]}"#;

#[test]
fn files_as_people_save_them_read_the_same() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let marked = format!("\u{feff}{CLEAN}");
    let mut files = vec![
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    for unmarked in [
        utf16(CLEAN, u16::to_le_bytes),
        utf16(&CLEAN.replace('å', "a"), u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(CLEAN).0.into_owned(),
    ] {
        assert!(matches!(
            Map::from_json(&unmarked),
            Err(FileError::Encoding)
        ));
    }
    for (clean, messy) in [
        ("\n", "\r\n"),
        ("forest", " Forest "),
        ("harbor", "harbour"),
        ("harbor", "Harbor"),
        ("true", "\"Yes\""),
        ("90", "\"90\""),
        ("\"id\": 2", "\"id\": 2.0"),
        ("[1, 2]", "[\"1\", \"2\"], [2, 1]"),
        ("\"paths\"", "\"coast\": [], \"paths\""),
    ] {
        files.push(CLEAN.replace(clean, messy).into_bytes());
    }
    for file in files {
        assert_eq!(
            Map::from_json(&file).unwrap(),
            Map::from_json(CLEAN.as_bytes()).unwrap()
        );
    }
}

#[test]
fn a_broken_map_names_the_place_and_the_cause() {
    for (clean, broken, message) in [
        (
            "forest",
            "swamp",
            "posts[1].terrain: expected plain, forest or mountain, found \"swamp\" at line 3",
        ),
        ("90", "\"NaN\"", "posts[1].x: expected a number"),
        ("90", "1e300", "post 2 needs an x and a y between"),
        ("\"id\": 2", "\"id\": 1", "the id 1 is used twice"),
        ("\"id\": 2", "\"id\": 3", "there is no post 2"),
        ("[1, 2]", "[1, 7]", "the path [1, 7] leads to a post"),
        ("[1, 2]", "[2, 2]", "from a post to itself"),
        ("[1, 2]", "[1, 2, 1]", "a path lists exactly two posts"),
        ("true", "false", "post 1 has no way to a harbor"),
        (
            "]]}",
            "]]",
            "not valid JSON: EOF while parsing an object at line 4",
        ),
        (CLEAN, " ", "the file is empty"),
        (
            "Måsholm",
            &"x".repeat(FILE_LIMIT),
            "larger than the limit of 512 KiB",
        ),
    ] {
        let error = Map::from_json(CLEAN.replace(clean, broken).as_bytes())
            .unwrap_err()
            .to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_broken_record_names_the_place_and_the_cause() {
    let many = format!(
        r#""version": 1, "players": 2, "moves": [{}1]"#,
        "1,".repeat(20_000)
    );
    for (keys, message) in [
        (r#""version": 2"#, "has version 2"),
        (
            r#""version": 1, "players": 5, "moves": []"#,
            "2 to 4 players, not 5",
        ),
        (
            r#""version": 1, "players": 3, "moves": []"#,
            "3 players need a harbor each",
        ),
        (
            r#""version": 1, "players": 2, "markers": 70000, "moves": []"#,
            "1 to 1000 markers",
        ),
        (
            r#""version": 1, "players": 2, "moves": [1, "fly 2"]"#,
            "move 2: \"fly 2\" is not a move",
        ),
        (
            r#""version": 1, "players": 2, "moves": [1, 1]"#,
            "move 2 (\"1\"): 1 already holds a marker",
        ),
        (&many, "may have 20000 moves"),
    ] {
        let error = Game::from_json(format!(r#"{{"map": {CLEAN}, {keys}}}"#).as_bytes())
            .unwrap_err()
            .to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn files_are_written_with_the_released_keys_and_numbers() {
    let parse = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    let sample = include_str!("../../tests/cases/island-48.json");
    let written = Map::from_json(sample.as_bytes()).unwrap().to_json();
    assert_eq!(parse(&written), parse(sample));

    let map = parse(&CLEAN.replace("90", "-90.25").replace("40", "-0.0"));
    for record in [
        json!({"version": 1, "players": 2, "cards": true, "moves": [], "map": map}),
        json!({"version": 1, "players": 2, "cards": false, "markers": 9, "moves": ["1", "resign 2"], "map": map}),
    ] {
        let game = Game::from_json(record.to_string().as_bytes()).unwrap();
        assert_eq!(parse(&game.to_json()), record);
    }
}

#[test]
fn an_embedded_record_of_another_version_is_refused() {
    let text = format!(r#"{{"version": 2, "players": 2, "moves": [], "map": {CLEAN}}}"#);
    let file: RecordFile = serde_json::from_str(&text).unwrap();
    assert!(matches!(Game::try_from(file), Err(FileError::Version(2))));
}

#[test]
fn the_largest_record_fits_the_file_limit() {
    // Every move spends a marker, resigns, or is one of at most a round of passes between those.
    let spending_moves = Seat::LIMIT * usize::from(Setup::MARKER_LIMIT);
    assert!((spending_moves + Seat::LIMIT) * Seat::LIMIT <= MOVE_LIMIT);

    // No game is this large: every part has its longest spelling.
    let far = -1.234_567_890_123_456_7e-300;
    let post =
        json!({"id": Post::LIMIT, "x": far, "y": far, "terrain": "mountain", "harbor": false});
    let record = json!({
        "version": 1, "players": 4, "cards": false, "markers": Setup::MARKER_LIMIT,
        "moves": vec!["match 128"; MOVE_LIMIT],
        "map": {
            "name": "\u{1}".repeat(60),
            "posts": vec![post; Post::LIMIT],
            "paths": vec![[127, 128]; Map::PATH_LIMIT],
        },
    });
    let size = pretty(&serde_json::from_value::<RecordFile>(record).unwrap()).len();
    assert!(size < FILE_LIMIT, "{size}");
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_file_is_refused_or_reads_back(at in 0..260usize, noise: Vec<u8>, length in 0..4usize) {
        let mut file = format!(r#"{{"version": 1, "players": 2, "moves": ["1", "2"], "map": {CLEAN}}}"#).into_bytes();
        let at = at % file.len();
        file.splice(at..=at, noise.into_iter().take(length));
        match Game::from_json(&file) {
            Ok(game) => prop_assert_eq!(Game::from_json(game.to_json().as_bytes()).unwrap().to_json(), game.to_json()),
            Err(error) => prop_assert!((5..400).contains(&error.to_string().chars().count())),
        }
    }
}

#[test]
fn a_record_keeps_its_ties_and_head_starts() {
    let record = |extra: &str| {
        let map = crate::rules::testing::row("PP", &[]).to_json();
        let text =
            format!(r#"{{"version": 1, "players": 2, {extra} "moves": ["1", "2"], "map": {map}}}"#);
        crate::rules::Game::from_json(text.as_bytes())
    };
    for (extra, winners) in [
        ("", &[1, 2][..]),
        (r#""ties": "Later","#, &[2]),
        (r#""ties": "later", "head_start": ["1", 0],"#, &[1]),
    ] {
        let game = record(extra).unwrap();
        assert_eq!(
            Vec::from_iter(game.position().winners().iter().map(|seat| seat.number())),
            winners
        );
        assert_eq!(
            crate::rules::Game::from_json(game.to_json().as_bytes()).unwrap(),
            game
        );
    }
    for (extra, cause) in [
        (r#""ties": "first","#, "ties: expected shared or later"),
        (
            r#""head_start": [3],"#,
            "2 players need a number each, and it has 1",
        ),
        (
            r#""head_start": [0, -3],"#,
            "head_start[1]: expected a whole number from 0 to 255",
        ),
    ] {
        let error = record(extra).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

/// `tests/browser` checks the same cases.
#[test]
fn codes_and_refusals_are_those_of_the_editor() {
    use crate::rules::MapError::*;
    for line in include_str!("../../tests/cases/editor.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let outcome = match Map::from_json(case["text"].as_str().unwrap().as_bytes()) {
            Ok(map) if Setup::new(2).check(&map).is_ok() => map.to_code(),
            Ok(_) => "few-harbors".into(),
            Err(error) => match error {
                FileError::NotAMap | FileError::Empty => "not-a-map",
                FileError::BadCode => "bad-code",
                FileError::SeveralCodes => "several-codes",
                FileError::Json(_) => "broken-file",
                FileError::RepeatedId(_) => "repeated-id",
                FileError::MissingId(_) => "missing-id",
                FileError::Map(PostCount(_)) => "post-count",
                FileError::Map(PathCount(_)) => "path-count",
                FileError::Map(LoosePath(..)) => "loose-path",
                FileError::Map(Loop(_)) => "loop",
                FileError::Map(OffTheChart(_)) => "off-the-chart",
                FileError::Map(NoHarbor(_)) => "no-harbor",
                other => panic!("{other}"),
            }
            .into(),
        };
        assert_eq!(
            *case.get("code").unwrap_or(&case["refusal"]),
            outcome,
            "{}",
            case["about"]
        );
    }
}

#[test]
fn the_largest_map_has_a_code_that_fits_an_option_and_in_which_no_slip_goes_unnoticed() {
    let posts = (1..=128)
        .map(|id| json!({"id": id, "x": id, "y": 1023, "terrain": "forest", "harbor": true}));
    let paths =
        (0..128).flat_map(|from| (1..=8).map(move |step| [from + 1, (from + step) % 128 + 1]));
    let file = json!({"name": "🎲".repeat(60), "posts": Value::from_iter(posts), "paths": Vec::from_iter(paths)});
    let map = Map::from_json(file.to_string().as_bytes()).unwrap();
    let code = map.to_code();
    assert!(map.paths().count() == Map::PATH_LIMIT && code.len() < 6000);
    assert_eq!(Map::from_json(code.as_bytes()).unwrap(), map);
    for at in "isle1.".len()..code.len() {
        for slip in [&code[..at], &format!("{}{}", &code[..at], &code[at + 1..])] {
            assert!(
                matches!(Map::from_json(slip.as_bytes()), Err(FileError::BadCode)),
                "{at}"
            );
        }
    }
}

#[test]
fn a_picture_is_no_map() {
    let picture = include_bytes!("../../docs/board.png");
    assert!(matches!(
        Map::from_json(&[picture, &b"{posts}"[..]].concat()),
        Err(FileError::NotAMap)
    ));
}
