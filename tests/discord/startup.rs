use crate::NONE;
use crate::stand_in::{APPLICATION, Bot, Discord, Fault};

#[test]
fn the_invite_link_asks_for_exactly_what_is_needed() {
    let discord = Discord::new();
    let bot = Bot::running(&discord);
    let needed = 1u64 << 10 | 1 << 11 | 1 << 15 | 1 << 16 | 1 << 35 | 1 << 38;
    assert!(bot.log().contains(&format!(
        "client_id={APPLICATION}&scope=bot+applications.commands&permissions={needed}\n"
    )));
}

#[test]
fn a_rejected_token_gets_one_message_and_no_retry() {
    let discord = Discord::new();
    let output = Bot::new(&discord, "")
        .command(&["run"])
        .env("DISCORD_TOKEN", "wrong.SECRET")
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), message.lines().count()),
        (Some(2), 1)
    );
    assert!(message.contains("rejected the token") && !message.contains("SECRET"));
    assert_eq!(discord.world().requests, ["GET /gateway/bot"]);
}

#[test]
fn a_token_rejected_by_the_gateway_ends_the_bot() {
    let discord = Discord::new();
    discord.world().close_with = Some(4004);
    let mut bot = Bot::new(&discord, "");
    bot.spawn();
    assert_eq!((bot.exit_code(), discord.world().logins), (Some(2), 1));
    assert!(bot.log().contains("rejected the token"));
}

#[test]
fn serenity_s_fallback_gateway_is_never_used() {
    let discord = Discord::new();
    discord.fail(|line| (line == "GET /gateway").then_some(Fault::Refuse(500, 0)));
    let _bot = Bot::running(&discord);
    assert!(
        discord
            .member(1, 10)
            .run("help", NONE)
            .text
            .contains("/game new")
    );
}

#[test]
fn help_links_the_privacy_page() {
    let discord = Discord::new();
    let mut bot = Bot::new(&discord, "privacy_url = 'https://example.org/a b_c?d=1'");
    bot.start(&discord);
    let help = discord.member(1, 10).run("help", NONE).text;
    assert!(
        help.ends_with("<https://example.org/a%20b_c?d=1>"),
        "{help}"
    );
}
