//! The command line, through the real binary.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

/// The exit code, standard output and standard error.
fn run(folder: &Path, args: &str, input: &str) -> (i32, String, String) {
    fs::write(folder.join("input"), input).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_chartagon"));
    command
        .args(args.split_whitespace())
        .env_clear()
        .current_dir(folder);
    let output = command
        .stdin(fs::File::open(folder.join("input")).unwrap())
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn every_reference_position_is_replayed_exactly() {
    let folder = tempfile::tempdir().unwrap();
    let cases = include_str!("cases/positions.jsonl")
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    for case in cases {
        let (code, output, error) = run(
            folder.path(),
            "replay input --json",
            &case["record"].to_string(),
        );
        assert_eq!(code, 0, "{}: {error}", case["name"]);
        assert_eq!(
            serde_json::from_str::<Value>(&output).unwrap(),
            case["expect"],
            "{}",
            case["name"]
        );
    }
}

#[test]
fn a_printed_map_can_be_played_and_the_game_is_there_next_time() {
    let folder = tempfile::tempdir().unwrap();
    let (_, map, _) = run(folder.path(), "map --size Tiny --seed 3 --png map.png", "");
    fs::write(folder.path().join("my map.json"), &map).unwrap();
    let harbor = chartagon::rules::Map::from_json(map.as_bytes())
        .unwrap()
        .harbors()
        .iter()
        .next()
        .unwrap();

    let (code, output, error) = run(
        folder.path(),
        "",
        "ann: /game new map:my map.json order:joined\r\nbob: Join\r\n",
    );
    assert!(
        code == 0 && error.contains("no bot token") && output.contains("@ann, your turn"),
        "{output}{error}"
    );
    let (_, output, _) = run(folder.path(), "console", &format!("{harbor}"));
    assert!(
        output.contains(&format!("ann landed at {harbor}.")),
        "{output}"
    );
    for picture in ["map.png", "chartagon-data/console/board.png"] {
        assert!(
            fs::read(folder.path().join(picture))
                .unwrap()
                .starts_with(b"\x89PNG")
        );
    }
}

#[test]
fn bad_input_exits_with_2_and_one_message() {
    let folder = tempfile::tempdir().unwrap();
    for (args, input, message) in [
        ("run", "", "no bot token"),
        (
            "run --config input",
            "colour = 1",
            "input, line 1: unknown field `colour`",
        ),
        (
            "console --api-url nowhere",
            "",
            "--api-url: expected an address",
        ),
        ("console --data-dir input", "", "cannot use input"),
        ("replay missing.json", "", "missing.json: "),
        (
            "replay input",
            "{\"version\": 1,\n oops",
            "input: not valid JSON: key must be a string at line 2",
        ),
        (
            "map --size tiny --png no/such/folder.png",
            "",
            "no/such/folder.png: ",
        ),
    ] {
        let (code, output, error) = run(folder.path(), args, input);
        assert!(
            code == 2 && output.is_empty() && error.lines().count() == 1 && error.contains(message),
            "{args}: {error}"
        );
    }
}

#[test]
fn a_hint_is_one_legal_move() {
    let folder = tempfile::tempdir().unwrap();
    let record = format!(
        r#"{{"version": 1, "players": 2, "moves": ["1", "6"], "map": {}}}"#,
        include_str!("cases/island-48.json")
    );
    for args in ["--millis 20", "--level Easy --seed 4", "--level normal"] {
        let (_, output, _) = run(folder.path(), &format!("hint input {args}"), &record);
        let mut game = chartagon::rules::Game::from_json(record.as_bytes()).unwrap();
        assert!(
            output.lines().count() == 1 && game.play(output.parse().unwrap()).is_ok(),
            "{output}"
        );
    }
    let (code, _, error) = run(
        folder.path(),
        "hint input",
        &record.replace("\"6\"", "\"resign 2\""),
    );
    assert!(code == 2 && error.contains("the game is over"), "{error}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_console_speaks_the_systems_language_unless_told() {
    let folder = tempfile::tempdir().unwrap();
    for (system, flags, expected) in [
        ("sv_SE.UTF-8", "", "Chartagons konsol"),
        ("sv_SE.UTF-8", "--language ja", "コンソール"),
        ("C", "", "Chartagon console"),
        ("C", "--language xx", "the languages are de, en"),
    ] {
        let mut console = std::process::Command::new(env!("CARGO_BIN_EXE_chartagon"));
        console
            .arg("console")
            .args(flags.split_whitespace())
            .current_dir(folder.path());
        let output = console.env_clear().env("LANG", system).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(printed.contains(expected), "{printed}");
    }
}

#[test]
fn flags_beat_the_environment_which_beats_the_file() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("config.toml"),
        "\u{feff}data_dir = 'file'\r\n",
    )
    .unwrap();
    for (flags, variable, chosen) in [
        (&["--data-dir", "flag"][..], "variable", "flag"),
        (&[], "variable", "variable"),
        (&[], "", "file"),
    ] {
        let mut check = std::process::Command::new(env!("CARGO_BIN_EXE_chartagon"));
        check
            .current_dir(folder.path())
            .env("CHARTAGON_DATA_DIR", variable);
        let said = check.arg("check").args(flags).output().unwrap().stderr;
        assert!(
            String::from_utf8(said)
                .unwrap()
                .contains(&format!("no store at {chosen}")),
            "{chosen}"
        );
    }
}

#[test]
fn the_editor_and_the_verdict_take_a_file_or_a_code() {
    let folder = tempfile::tempdir().unwrap();
    let case: Value =
        serde_json::from_str(include_str!("cases/editor.jsonl").lines().next().unwrap()).unwrap();
    let [file, code] = ["text", "code"].map(|key| case[key].as_str().unwrap());
    let (_, page, _) = run(folder.path(), "editor input", file);
    assert!(page.starts_with("<!doctype html>") && page.contains(code));
    assert_eq!(
        run(folder.path(), &format!("editor {code} --out page.html"), "").0,
        0
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("page.html")).unwrap(),
        page
    );
    let verdict = run(folder.path(), "verdict input", file);
    assert!(verdict.1.contains("player 1 wins"), "{verdict:?}");
    assert_eq!(run(folder.path(), "verdict input", code), verdict);
    let (status, _, error) = run(folder.path(), "editor input --out page.html", "Buy milk");
    assert!(status == 2 && error.contains("no map file"), "{error}");
    assert_eq!(
        fs::read_to_string(folder.path().join("page.html")).unwrap(),
        page
    );
}

#[test]
fn a_dot_env_is_read_and_no_store_is_left_behind_in_a_folder_named_tilde() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join(".env"),
        "\u{feff}HOME=home\r\nOTHERS=a b\r\nCHARTAGON_DATA_DIR=\"~/games\" # here\r\n",
    )
    .unwrap();
    assert!(
        run(folder.path(), "check", "")
            .2
            .contains("no store at home/games")
    );
    fs::create_dir_all(folder.path().join("~/games/store")).unwrap();
    let (code, _, error) = run(folder.path(), "console", "");
    assert!(
        code == 2 && error.contains("/~/games\". Move them"),
        "{error}"
    );
    assert!(!folder.path().join("home").exists());
}
