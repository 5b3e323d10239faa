//! Being added to a server, and what that server then changes.

use serde_json::json;

use crate::stand_in::{Bot, Discord, Member, eventually};
use crate::{ISLAND, NONE};

#[test]
fn add_app_is_made_to_add_the_bot_unless_the_host_has_set_it() {
    let discord = Discord::new();
    drop(Bot::running(&discord));
    let install = discord.world().install.clone().unwrap();
    assert_eq!(
        install["0"]["oauth2_install_params"]["scopes"],
        json!(["applications.commands", "bot"])
    );
    assert_eq!(
        install["1"]["oauth2_install_params"]["scopes"],
        json!(["applications.commands"])
    );

    let (discord, own) = (
        Discord::new(),
        json!({"0": {"oauth2_install_params": {"scopes": ["bot"], "permissions": "8"}}}),
    );
    discord.world().install = Some(own.clone());
    drop(Bot::running(&discord));
    assert_eq!(discord.world().install, Some(own));
}

#[test]
fn a_server_that_cannot_choose_its_language_gets_that_of_most_of_its_players() {
    let discord = Discord::new();
    discord.world().communities.insert(2);
    let _bot = Bot::running(&discord);
    let open = |server: u64, id: u64, own: &'static str| {
        let host = Member {
            server,
            locales: [own, "en-US"],
            ..discord.member(id, 100 * server + id)
        };
        host.run("game new", json!({"map": ISLAND})).text
    };
    assert!(open(1, 1, "sv-SE").contains("dagar"));
    assert!(open(1, 2, "en-GB").contains("dagar"));
    assert!(open(1, 3, "en-US").contains("days"));
    assert!(open(2, 1, "sv-SE").contains("days"));
}
