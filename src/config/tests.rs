use super::*;

fn load(file: &str, variables: &[(&str, &str)], data_dir: Option<&str>) -> Result<Config, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bot.toml");
    std::fs::write(&path, file).unwrap();
    let flags = Flags {
        config: Some(path),
        data_dir: data_dir.map(String::from),
        ..Flags::default()
    };
    let variable = |name: &str| {
        variables
            .iter()
            .find(|pair| pair.0 == name)
            .map(|pair| pair.1.to_owned())
    };
    Config::load(&flags, variable).map_err(|error| error.to_string())
}

#[test]
fn flags_beat_the_environment_which_beats_the_file() {
    let (file, variables) = (
        "\u{feff}data_dir = 'file'\r\n",
        [("CHARTAGON_DATA_DIR", "variable")],
    );
    assert_eq!(
        load(file, &variables, Some("flag")).unwrap().data_dir,
        Path::new("flag")
    );
    assert_eq!(
        load(file, &variables, None).unwrap().data_dir,
        Path::new("variable")
    );
    assert_eq!(
        load(file, &[("CHARTAGON_DATA_DIR", "")], None)
            .unwrap()
            .data_dir,
        Path::new("file")
    );
}

#[test]
fn a_token_is_taken_as_pasted() {
    for pasted in ["a.b-c", " a.b-c\n", "Bot a.b-c", "\"bot  a.b-c\""] {
        assert_eq!(
            load("", &[("DISCORD_TOKEN", pasted)], None)
                .unwrap()
                .token
                .unwrap()
                .reveal(),
            "a.b-c"
        );
    }
}

#[test]
fn errors_name_the_place_and_never_the_token() {
    for (file, message) in [
        (
            "token = 'SECRET'\ntokn = 'SECRET'",
            "bot.toml, line 2: unknown field `tokn`",
        ),
        ("token = SECRET", "line 1 (token)"),
        ("token = ['SECRET']", "expected the token, in quotes"),
        ("token = 'SECRET x'", "a space or an odd character"),
        (
            "\nlog_level = 'loud'",
            "line 2 (log_level): expected error, warn, info or debug",
        ),
        ("api_url = 'localhost:3000'", "expected an address like"),
        ("privacy_url = 'privacy.md'", "expected a web address"),
    ] {
        let error = load(file, &[], None).unwrap_err();
        assert!(
            error.contains(message) && !error.contains("SECRET"),
            "{error}"
        );
    }
}

#[test]
fn the_example_file_is_valid_and_gives_the_defaults() {
    assert_eq!(
        load(include_str!("../../config.example.toml"), &[], None),
        load("", &[], None)
    );
}
