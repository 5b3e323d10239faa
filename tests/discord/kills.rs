//! `KILLS=1000 cargo test --release --test discord kills -- --nocapture` is the long form.

use std::time::{Duration, Instant};

use chartagon::rules::{Game, Move};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::json;

use crate::stand_in::{Bot, Discord, Member};
use crate::{ISLAND, NONE, exported};

const AT_ONCE: usize = 6;

/// Two people who move only when pinged, and try again when nothing seems to happen.
struct Pair<'a> {
    members: [Member<'a>; 2],
    /// Every move that has been announced.
    game: Game,
    /// The move being tried, and how many messages there were before its first try.
    trying: Option<(Move, usize)>,
    over: bool,
}

impl Pair<'_> {
    fn mover(&self) -> &Member<'_> {
        &self.members[self.game.position().turn().unwrap().number() - 1]
    }

    /// Returns whether the move being tried has been announced, with a ping for whoever is next.
    fn look(&mut self) -> bool {
        let Some((played, since)) = self.trying else {
            return false;
        };
        let mover = self.mover();
        let who = format!("**{}** ", mover.name);
        let what = format!(" at {played}.");
        let tells = |line: &str| {
            line.starts_with(&who) && line.split_inclusive('.').next().unwrap().ends_with(&what)
        };
        let world = mover.discord.world();
        // A slow answer tells the mover in private first.
        let told = world.messages[since..]
            .iter()
            .filter(|message| !message.private)
            .find(|message| message.channel == mover.channel && message.text.lines().any(tells))
            .cloned();
        drop(world);
        let Some(told) = told else { return false };
        self.game.play(played).unwrap();
        self.trying = None;
        self.over = told.text.contains("Game over");
        assert!(self.over || told.notifies == [self.mover().id], "{told:?}");
        true
    }

    fn try_to_move(&mut self, rng: &mut Pcg64Mcg) {
        let since = self.mover().discord.world().messages.len();
        // The bot would ask before any other.
        let mut harmless = self.game.legal_moves();
        harmless.retain(|&legal| {
            self.game
                .clone()
                .play(legal)
                .is_ok_and(|turn| turn.scattered.is_empty())
        });
        let Some(&fresh) = harmless.choose(rng) else {
            self.over = true;
            return;
        };
        let (played, _) = *self.trying.get_or_insert((fresh, since));
        self.mover().send("move", crate::post(played));
    }
}

#[test]
fn no_kill_loses_a_move_or_a_ping() {
    let kills: u64 = std::env::var("KILLS").map_or(25, |kills| kills.parse().unwrap());
    let discord = Discord::new();
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut bot = Bot::running(&discord);
    let seat = |table: u64| {
        let members = [0, 1].map(|seat| discord.member(2 * table + seat, table));
        members[0].run(
            "game new",
            json!({"map": ISLAND, "order": "joined", "cards": false}),
        );
        members[1].run("game join", NONE);
        Pair {
            game: exported(&members[0]),
            members,
            trying: None,
            over: false,
        }
    };
    let mut pairs: Vec<Pair> = (1..=AT_ONCE as u64 + kills / 3).map(seat).collect();

    for _ in 0..kills {
        // Most lives last until a few moves are announced, however slow the machine. The others end at once.
        let mut wanted = rng.random_range(0..8_usize);
        let mut fresh = true;
        let start = Instant::now();
        while fresh || wanted > 0 {
            for pair in pairs.iter_mut().filter(|pair| !pair.over).take(AT_ONCE) {
                let told = pair.look();
                wanted = wanted.saturating_sub(told.into());
                if (told || fresh) && !pair.over {
                    pair.try_to_move(&mut rng);
                }
            }
            fresh = false;
            assert!(
                start.elapsed() < Duration::from_secs(60),
                "the games stand still"
            );
            std::thread::sleep(Duration::from_millis(2));
        }
        std::thread::sleep(Duration::from_micros(rng.random_range(0..20_000)));
        bot.kill();
        if rng.random_bool(0.2) {
            bot.spawn();
            std::thread::sleep(Duration::from_millis(rng.random_range(0..30)));
            bot.kill();
        }
        bot.start(&discord);
    }

    for pair in &mut pairs {
        // A move that was saved has to be announced with no further help.
        if pair.trying.is_some()
            && exported(&pair.members[0]).turns().len() > pair.game.turns().len()
        {
            crate::stand_in::eventually("the ping", || pair.look());
        }
        let stored = exported(&pair.members[0]);
        assert!(
            stored.turns().starts_with(pair.game.turns()) && (pair.over || stored == pair.game)
        );
    }
    let moves: usize = pairs.iter().map(|pair| pair.game.turns().len()).sum();
    println!(
        "{kills} kills, {moves} moves, {} games finished",
        pairs.iter().filter(|pair| pair.over).count()
    );
    assert!(moves as u64 > kills);
    bot.kill();
    assert_eq!(bot.cli(&["check"]).0, 0);
    assert!(!bot.log().contains("both copies"));
    println!(
        "{} starts mended the store",
        bot.log().matches("the store is damaged").count()
    );
}
