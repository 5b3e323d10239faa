use super::*;

fn load(file: &str, token: &str) -> Result<Config, String> {
    load_in(file, &[("DISCORD_TOKEN", token)])
}

fn load_in(file: &str, variables: &[(&str, &str)]) -> Result<Config, String> {
    let variables = [("HOME", "/home/ann")].iter().chain(variables);
    let environment = Environment(
        variables
            .map(|&(name, value)| (name.into(), value.into()))
            .collect(),
    );
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bot.toml");
    std::fs::write(&path, file).unwrap();
    Config::load(
        &Flags {
            config: Some(path),
            ..Flags::default()
        },
        &environment,
    )
    .map_err(|error| error.to_string())
}

#[test]
fn a_token_is_taken_as_pasted() {
    for pasted in ["a.b-c", " a.b-c\n", "Bot a.b-c", "\"bot  a.b-c\""] {
        assert_eq!(load("", pasted).unwrap().token.unwrap().reveal(), "a.b-c");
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
        (
            "token =\u{a0}'SECRET'",
            "line 1 (token): there is a no-break",
        ),
        ("backup_keep\u{a0}= 3", "there is a no-break"),
        ("```toml\ntoken = 'SECRET'\n```", "line 1: a code fence"),
        ("token = ['SECRET']", "expected the token, in quotes"),
        ("token = 'SECRET x'", "a space or an odd character"),
        (
            "\nlog_level = 'loud'",
            "line 2 (log_level): expected error, warn, info or debug",
        ),
        ("api_url = 'localhost:3000'", "expected an address like"),
        ("privacy_url = 'privacy.md'", "expected a web address"),
    ] {
        let error = load(file, "").unwrap_err();
        assert!(
            error.contains(message) && !error.contains("SECRET"),
            "{error}"
        );
    }
}

#[test]
fn the_example_file_is_valid_and_gives_the_defaults() {
    assert_eq!(
        load(include_str!("../../config.example.toml"), ""),
        load("", "")
    );
}

#[test]
fn what_is_plainly_no_token_is_told_so() {
    for (given, cause) in [
        ("<token>", "placeholder"),
        ("your-token", "placeholder"),
        ("${DISCORD_TOKEN}", "variable's name"),
        ("/run/secrets/token", "DISCORD_TOKEN_FILE"),
        ("a.SECRET.c # the bot's", "comment"),
        ("DISCORD_TOKEN=a.SECRET.c", "only what follows"),
        ("123456789012345678", "application's id"),
    ] {
        let error = load("", given).unwrap_err();
        assert!(
            error.contains(cause) && !error.contains("SECRET"),
            "{error}"
        );
    }
}

#[test]
fn a_token_comes_from_a_file_but_not_from_two_places() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "a.b-c\n").unwrap();
    let named = ("DISCORD_TOKEN_FILE", file.path().to_str().unwrap());
    assert_eq!(
        load_in("", &[named]).unwrap().token.unwrap().reveal(),
        "a.b-c"
    );
    assert!(
        load_in("", &[named, ("DISCORD_TOKEN", "d")])
            .unwrap_err()
            .contains("keep one")
    );
    let error = load_in("", &[("DISCORD_TOKEN_FILE", "a.SECRET.c")]).unwrap_err();
    assert!(error.contains("the path of a text file") && !error.contains("SECRET"));
}

#[test]
fn a_folder_is_expanded_or_refused_by_name() {
    for written in ["~/games", "$HOME/games", "${HOME}/games"] {
        let config = load(
            &format!("data_dir = '{written}'\nbackup_dir = '{written}/safe'"),
            "",
        )
        .unwrap();
        assert_eq!(config.data_dir, Path::new("/home/ann/games"));
        assert_eq!(config.backups.folder, Path::new("/home/ann/games/safe"));
    }
    assert_eq!(load("backup_dir = ''", ""), load("", ""));
    for (written, cause) in [
        (r#""C:\bots\new""#, "control character"),
        ("'$NOWHERE/games'", "NOWHERE, which is not set"),
        ("'~bo/games'", "cannot be expanded"),
        ("'%APPDATA%/games'", "cannot be expanded"),
    ] {
        let error = load(&format!("backup_dir = {written}"), "").unwrap_err();
        assert!(
            error.starts_with("backup_dir: ") && error.contains(cause),
            "{error}"
        );
    }
    let error = load_in("", &[("CHARTAGON_DATA_DIR", "\"/data\"")]).unwrap_err();
    assert!(
        error.starts_with("CHARTAGON_DATA_DIR: ") && error.contains("has quotes"),
        "{error}"
    );
}

#[test]
fn the_images_health_address_gives_way_to_the_hosts() {
    let variables = Vec::from_iter(
        include_str!("../../Dockerfile")
            .split_whitespace()
            .filter_map(|word| word.split_once('=')),
    );
    let port = |file| {
        load_in(file, &variables)
            .unwrap()
            .health_address
            .unwrap()
            .port()
    };
    assert_eq!([port(""), port("health_address = 8000")], [9184, 8000]);
}

#[test]
fn a_line_of_ours_in_a_dot_env_is_read_or_named() {
    let error = Environment::parse("A=1\nDISCORD_TOKEN=Bot SECRET")
        .err()
        .unwrap()
        .to_string();
    assert!(
        error.starts_with(".env, line 2") && !error.contains("SECRET"),
        "{error}"
    );
}
