use super::*;

fn load(file: &str, token: &str) -> Result<Config, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bot.toml");
    std::fs::write(&path, file).unwrap();
    Config::load(
        &Flags {
            config: Some(path),
            ..Flags::default()
        },
        token,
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
