use serde_json::json;

use crate::stand_in::{APPLICATION, Bot, Discord, Fault, eventually};

#[test]
fn the_doctor_passes_a_running_bot_without_logging_in_and_posts_a_picture() {
    let discord = Discord::new();
    let bot = Bot::running(&discord);
    eventually("a backup", || bot.log().contains("backed up"));
    let (code, said) = bot.cli(&["doctor", "10"]);
    assert_eq!(
        (
            code,
            said.lines().filter(|line| line.starts_with("ok ")).count()
        ),
        (0, 8),
        "{said}"
    );
    assert_eq!(
        (
            discord.wait_for(10, "This is a test").files.len(),
            discord.world().logins
        ),
        (1, 1)
    );
}

#[test]
fn the_doctor_says_what_to_mend() {
    let discord = Discord::new();
    let bot = Bot::new(&discord, "");
    let finds = |args: &[&str], wanted: i32, finding: &str| {
        let (code, said) = bot.cli(args);
        assert!(
            code == wanted && said.contains(finding) && !said.contains("SECRET"),
            "{code}: {said}"
        );
    };
    finds(&["doctor"], 2, "MEND commands: /away is not registered");
    finds(
        &["doctor"],
        2,
        "MEND Add App: it adds the commands without the bot",
    );

    // Everybody is denied files and threads, and then the bot is allowed threads.
    let files = 1u64 << 15;
    let threads = 1u64 << 35;
    discord.world().set_overwrites(10, &[
        json!({"id": APPLICATION.to_string(), "type": 1, "allow": threads.to_string(), "deny": "0"}),
        json!({"id": "1", "type": 0, "allow": "0", "deny": (files | threads).to_string()}),
]);
    finds(
        &["doctor", "--channel", "10"],
        2,
        "MEND permissions: it lacks Attach Files there",
    );
    discord.fail(|line| {
        line.contains("/channels/")
            .then_some(Fault::Refuse(403, 50001))
    });
    finds(&["doctor", "10"], 2, "cannot see channel 10");
    discord.world().sockets.refuse_with = Some(4008);
    finds(&["doctor"], 2, "closed it with the code 4008");
    discord.fail(|_| Some(Fault::Refuse(403, 12345)));
    finds(
        &["doctor"],
        2,
        "Discord refused (403: refused by the stand-in (12345))",
    );
    discord.fail(|_| Some(Fault::Refuse(503, 0)));
    finds(&["doctor"], 1, "?    token: Discord did not answer");
    discord.fail(|_| Some(Fault::Refuse(401, 0)));
    finds(&["doctor"], 2, "MEND token: Discord rejected the token");

    std::fs::create_dir_all(bot.path("chartagon-data/backups")).unwrap();
    std::fs::write(
        bot.path("chartagon-data/backups/chartagon-20200101-000000.jsonl.gz"),
        "cut",
    )
    .unwrap();
    finds(&["doctor"], 2, "not a whole backup");
}

#[test]
fn a_private_bot_and_one_without_an_install_link_are_left_as_they_are_and_pass() {
    for is_public in [false, true] {
        let discord = Discord::new();
        discord
            .world()
            .application
            .insert("bot_public".into(), json!(is_public));
        discord.world().install = Some(json!({"0": {}}));
        let bot = Bot::running(&discord);
        eventually("a backup", || bot.log().contains("backed up"));
        assert_eq!(bot.cli(&["doctor"]).0, 0);
        assert_eq!(discord.world().install, Some(json!({"0": {}})));

        discord
            .world()
            .application
            .insert("bot_require_code_grant".into(), json!(true));
        let (code, said) = bot.cli(&["doctor"]);
        assert!(code == 2 && said.contains("Code Grant"), "{said}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_bot_that_stands_by_stays_after_a_fault_that_needs_mending() {
    use std::io::BufRead;

    let discord = Discord::new();
    discord.world().close_with = Some(4004);
    let bot = Bot::new(&discord, "");
    let mut command = bot.command(&["run", "--stand-by"]);
    let mut process = command
        .stderr(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    let mut said = std::io::BufReader::new(process.stderr.take().unwrap()).lines();
    assert!(said.any(|line| line.unwrap().starts_with("Mend that")));
    assert!(process.try_wait().unwrap().is_none());
    eventually("its end", || {
        rustix::process::kill_process(
            rustix::process::Pid::from_child(&process),
            rustix::process::Signal::TERM,
        )
        .unwrap();
        process.try_wait().unwrap().is_some()
    });
    assert_eq!(
        (process.wait().unwrap().code(), discord.world().logins),
        (Some(2), 1)
    );
}
