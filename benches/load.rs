//! The real binary under load, against the stand-in.
//!
//! `cargo bench --bench load -- LIVE STORED SECONDS RATE...` plays each rate of moves a second in
//! turn, over `LIVE` running games among `STORED`. With `crowd` among the arguments, 100 replays,
//! 100 reviews and 30 games of strong computers are queued first. Each move is a tap on the live board.
//! Five words run something else. `waits` times `/play` among few and many who wait.
//! `link` times a tap's board over 100 ms and 10 Mbit/s.
//! `starts` starts 20 games at once, with a full stock of islands.
//! `joins` times a bystander's board behind 90 presses of Join. `memory` compares the peak with and
//! without 90,000 ended games. `BOT` names another build to run. Linux only.

#[path = "../tests/stand_in/mod.rs"]
mod stand_in;

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::time::{Duration, Instant};

use chartagon::internals::{Focus, Labels, Size, board, clear_caches, draft, move_button};
use chartagon::rules::{Game, Move, Setup};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};
use stand_in::{Bot, Discord, Member};

/// How many ended games are asked about, half for a replay and half for a review.
const CROWD: u64 = 200;

/// Twenty games to a server.
fn member(discord: &Discord, game: u64, seat: u64) -> Member<'_> {
    Member {
        server: 1 + game / 20,
        ..discord.member(10 + game * 3 + seat, 10 + game)
    }
}

fn random_move(game: &mut Game, rng: &mut Pcg64Mcg) -> Option<(u64, Move)> {
    let places: Vec<Move> = game
        .legal_moves()
        .into_iter()
        // The bot would ask before a move that scatters its own player.
        .filter(|&legal| {
            matches!(legal, Move::Place(_))
                && game.clone().play(legal).unwrap().scattered.is_empty()
        })
        .collect();
    let turn = game.play(*places.choose(rng)?).unwrap();
    Some((turn.seat.number() as u64 - 1, turn.played))
}

/// Fills the store by restoring a backup made of copies of one real table. Returns the live games.
fn populate(
    discord: &Discord,
    bot: &mut Bot,
    live: u64,
    stored: u64,
    rng: &mut Pcg64Mcg,
) -> Vec<Game> {
    bot.start(discord);
    member(discord, 0, 0).run("game new", json!({"players": 3, "order": "joined"}));
    (1..3).for_each(|seat| drop(member(discord, 0, seat).run("game join", Value::Null)));
    discord.wait_for(10, "your turn");
    member(discord, 0, 0).run("settings", Value::Null);
    bot.kill();
    bot.cli(&["backup", "one"]);
    let text = std::io::read_to_string(flate2::read::GzDecoder::new(
        File::open(bot.path("one")).unwrap(),
    ))
    .unwrap();
    let mut line: Value = serde_json::from_str(
        text.lines()
            .find(|line| line.starts_with("{\"table"))
            .unwrap(),
    )
    .unwrap();
    line["table"]["delivery"]["outbox"]["waiting"] = json!([]);
    line["table"]["delivery"]["spent"]["waiting"] = json!([]);

    let mut out = BufWriter::new(flate2::write::GzEncoder::new(
        File::create(bot.path("many")).unwrap(),
        flate2::Compression::fast(),
    ));
    writeln!(out, "{}", text.lines().next().unwrap()).unwrap();
    let template = line["table"]["table"]["phase"]["running"].clone();
    let mut games = Vec::new();
    for index in 0..stored {
        let mut game = Game::new(draft(Size::Medium, rng), Setup::new(3)).unwrap();
        let moves = if (live..live + CROWD).contains(&index) {
            200
        } else {
            15
        };
        (0..moves).for_each(|_| _ = random_move(&mut game, rng));
        let host = member(discord, index, 0);
        let mut running = template.clone();
        running["game"] = serde_json::from_str(&game.to_json()).unwrap();
        running["before"] = json!(vec![json!({"time_left": "PT1H"}); game.turns().len()]);
        running["clock"]["stopped"] = Value::Null;
        for seat in 0..3 {
            let chair = &mut running["seats"]["chairs"][seat];
            chair["people"] = json!([host.id + seat as u64]);
            chair["entrants"] = chair["people"].clone();
            let name = json!({"server": host.server, "user": host.id + seat as u64, "name": format!("user{}", host.id + seat as u64), "since": "2026-01-01T00:00:00Z"});
            writeln!(out, "{}", json!({"name": name})).unwrap();
        }
        let record = &mut line["table"];
        record["table"]["id"] = json!(index + 1);
        record["table"]["phase"] = if index < live {
            json!({"running": running})
        } else {
            json!({"over": {"seats": running["seats"], "game": running["game"], "finished": false, "rated": false}})
        };
        record["delivery"]["place"] = json!({"server": host.server, "channel": host.channel});
        record["delivery"]["live"] = if index < live {
            json!({"channel": host.channel, "message": discord.world().plant(host.channel), "pinged": [], "events": []})
        } else {
            Value::Null
        };
        writeln!(out, "{line}").unwrap();
        games.extend((index < live).then_some(game));
    }
    writeln!(out, "{}", json!({"end": 4 * stored})).unwrap();
    drop(out);
    assert_eq!(bot.cli(&["restore", "many", "--force"]).0, 0);
    games
}

/// Returns the interactions that ask for replays and reviews.
fn queue_crowd(discord: &Discord, live: u64) -> Vec<u64> {
    for game in 0..30 {
        let host = Member {
            server: 1,
            ..discord.member(1_000_000 + game, 1_000_000 + game)
        };
        let map = include_str!("../tests/cases/island-48.json");
        host.run(
            "game new",
            json!({"players": 3, "computer": "strong", "map": map}),
        );
        host.run("game add-computer", json!({"level": "strong"}));
        // The two computers play on.
        host.press(&host.run("game resign", Value::Null), "Confirm");
    }
    let ask = |game: u64| {
        member(discord, game, 0)
            .send(
                ["game replay", "game review"][game as usize % 2],
                Value::Null,
            )
            .0
    };
    (live..live + CROWD).map(ask).collect()
}

fn start_many_at_once() {
    let discord = Discord::new();
    let mut bot = Bot::new(&discord, "island_stock = 24");
    bot.start(&discord);
    while !bot.log().contains("the stock of islands is full") {
        std::thread::sleep(Duration::from_secs(1));
    }
    let lobbies: Vec<_> = (0..20)
        .map(|game| member(&discord, game, 0).run("game new", Value::Null))
        .collect();
    let start = Instant::now();
    for (game, lobby) in (0..).zip(&lobbies) {
        member(&discord, game, 1).click_on(lobby, &lobby.button("Join").unwrap(), None);
    }
    for lobby in &lobbies {
        discord.wait_for(lobby.channel, "your turn");
    }
    println!("20 starts: every board in {:.0?}", start.elapsed());
}

/// In milliseconds, over all its threads.
fn processor_time(bot: &Bot) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", bot.pid())).unwrap();
    stat.split(' ')
        .skip(13)
        .take(2)
        .map(|ticks| ticks.parse::<f64>().unwrap() * 10.0)
        .sum()
}

fn peak_memory(bot: &Bot) -> u64 {
    let status = fs::read_to_string(format!("/proc/{}/status", bot.pid())).unwrap();
    status
        .split("VmHWM:")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap()
        .parse::<u64>()
        .unwrap()
        / 1024
}

/// The median, in milliseconds, of drawing and encoding these boards with nothing cached.
fn cold_board(games: &[Game]) -> f64 {
    let labels = Labels {
        names: ["user10", "user11", "user12"].map(String::from).into(),
        ..Labels::default()
    };
    let time = |game: &Game| {
        clear_caches();
        let start = Instant::now();
        std::hint::black_box(board(game, &labels, &Focus::NextTurn).to_png());
        start.elapsed()
    };
    median(games.iter().take(300).map(time).collect()).as_secs_f64() * 1000.0
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn join_many_at_once() {
    let discord = Discord::new();
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut bot = Bot::new(&discord, "");
    let mut games = populate(&discord, &mut bot, 60, 60, &mut rng);
    bot.start(&discord);
    let mut moves = (0..)
        .zip(&mut games)
        .filter_map(|(index, game)| Some((index, random_move(game, &mut rng)?)));
    let mut bystander = || {
        let (index, (seat, played)) = moves.next().unwrap();
        let live = discord.world().newest(10 + index);
        let tap =
            member(&discord, index, seat).click_on(&live, &move_button(index + 1, played), None);
        discord.answer(tap);
        discord.world().interactions[&tap].answer.unwrap().1
    };
    // With a pause, or they would wait for Discord's global limit.
    let rested = |_| {
        std::thread::sleep(Duration::from_millis(100));
        bystander()
    };
    let idle = median((0..21).map(rested).collect());
    let mut busy = Vec::new();
    for round in 1..=5 {
        let player = |game: u64, seat: u64| Member {
            server: round,
            ..discord.member(10_000 * round + 4 * game + seat, 1000 * round + game)
        };
        let lobbies = Vec::from_iter(
            (0..30).map(|game| player(game, 0).run("game new", json!({"players": 4}))),
        );
        for (game, lobby) in (0..).zip(&lobbies) {
            for seat in 1..4 {
                player(game, seat).click_on(lobby, &lobby.button("Join").unwrap(), None);
            }
        }
        busy.push(bystander());
        lobbies
            .iter()
            .for_each(|lobby| drop(discord.wait_for(lobby.channel, "your turn")));
    }
    let busy = median(busy);
    println!(
        "a board takes {idle:.1?} when idle, and {busy:.1?} behind 90 joins: {:.1} x",
        busy.div_duration_f64(idle)
    );
}

fn tap_over_a_link() {
    let discord = Discord::new();
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut bot = Bot::new(&discord, "");
    let mut games = populate(&discord, &mut bot, 60, 60, &mut rng);
    let link = stand_in::Link {
        one_way: Duration::from_millis(50),
        per_byte: Duration::from_nanos(800),
    };
    discord.world().link = link;
    bot.start(&discord);
    let mut times = Vec::new();
    let mut sizes = Vec::new();
    for (index, game) in (0..).zip(&mut games) {
        let [Some(typed), Some((seat, played))] = [(); 2].map(|()| random_move(game, &mut rng))
        else {
            continue;
        };
        // So the board is one that this build has posted, with its own buttons.
        member(&discord, index, typed.0).run("move", json!({"post": typed.1.to_string()}));
        std::thread::sleep(Duration::from_millis(500));
        let live = discord.world().newest(10 + index);
        let Some(button) = live.post_button(&played.to_string()) else {
            continue;
        };
        let tapped = Instant::now();
        member(&discord, index, seat).click_on(&live, &button, None);
        // Whether the tap's answer carries it or not.
        sizes.push(discord.wait("the next board", |world| {
            let mut newer = world
                .public(10 + index)
                .filter(|message| message.id >= live.id && message.text != live.text);
            newer.find_map(|message| Some(message.files.first()?.size))
        }));
        times.push(tapped.elapsed());
    }
    sizes.sort();
    let size = sizes[sizes.len() / 2];
    println!(
        "from tap to board: {:.0?}, with {} KB (at most {}); one trip and the bytes take {:.0?}",
        median(times),
        size / 1000,
        sizes[sizes.len() - 1] / 1000,
        2 * link.one_way + link.per_byte * size as u32
    );
}

/// Each waits in a channel of their own, for four players at a pace of their own.
fn ask_among_waits(waits: u64) -> Duration {
    let discord = Discord::new();
    let _bot = Bot::running(&discord);
    for id in 10..10 + waits {
        discord.member(id, id).run(
            "play",
            json!({"players": 4, "pace": format!("{}m", 1000 + id)}),
        );
    }
    let time = |_| {
        let (id, _) = discord.member(5, 5).send("play", Value::Null);
        assert!(discord.answer(id).text.contains("You are waiting"));
        discord.world().interactions[&id].answer.unwrap().1
    };
    median((0..11).map(time).collect())
}

fn main() {
    let has = |word: &str| std::env::args().any(|arg| arg == word);
    let numbers: Vec<u64> = std::env::args().flat_map(|arg| arg.parse()).collect();
    match numbers[..] {
        _ if has("waits") => {
            let [few, many] = [40, 400].map(ask_among_waits);
            println!(
                "/play: {few:.1?} among 40 waits, {many:.1?} among 400: {:.1} x",
                many.div_duration_f64(few)
            );
        }
        _ if has("link") => tap_over_a_link(),
        _ if has("starts") => start_many_at_once(),
        _ if has("joins") => join_many_at_once(),
        _ if has("memory") => {
            let [few, many] =
                [10_000, 100_000].map(|stored| play(10_000, stored, 30, &[50], false));
            println!(
                "peak memory: {many} against {few} MiB: {:.2} x",
                many as f64 / few as f64
            );
        }
        [] => _ = play(10_000, 10_000, 120, &[50], has("crowd")),
        [live, stored, seconds, ref rates @ ..] => {
            _ = play(live, stored, seconds, rates, has("crowd"))
        }
        _ => eprintln!("usage: load LIVE STORED SECONDS RATE..."),
    }
}

/// Returns the peak memory.
fn play(live: u64, stored: u64, seconds: u64, rates: &[u64], crowd: bool) -> u64 {
    let stored = if crowd {
        stored.max(live + CROWD)
    } else {
        stored
    };
    let discord = Discord::new();
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut bot = Bot::new(&discord, "");
    let mut games = populate(&discord, &mut bot, live, stored, &mut rng);
    let restart = |bot: &mut Bot, after: &str| {
        bot.kill();
        let start = Instant::now();
        bot.start(&discord);
        println!(
            "{live} live of {stored} games: ready in {:.2?} after {after}",
            start.elapsed()
        );
    };
    restart(&mut bot, "a restore");
    std::thread::sleep(Duration::from_secs(1));
    let before = processor_time(&bot);
    std::thread::sleep(Duration::from_secs(5));
    println!(
        "idle: {:.0} ms of processor time a second",
        (processor_time(&bot) - before) / 5.0
    );

    let asked = if crowd {
        queue_crowd(&discord, live)
    } else {
        Vec::new()
    };
    let mut turns = (0..live).cycle();
    for &rate in rates {
        let cold = cold_board(&games);
        let start = Instant::now();
        let before = processor_time(&bot);
        let mut sent = Vec::new();
        let first_message = discord.world().messages.len();
        while (sent.len() as u64) < rate * seconds {
            let index = turns.next().unwrap();
            let Some((seat, played)) = random_move(&mut games[index as usize], &mut rng) else {
                continue;
            };
            std::thread::sleep(
                (Duration::from_secs(1) * sent.len() as u32 / rate as u32)
                    .saturating_sub(start.elapsed()),
            );
            let mover = member(&discord, index, seat);
            let board = discord.world().newest(10 + index);
            sent.push(mover.click_on(&board, &move_button(index + 1, played), None));
        }
        let boards = || {
            discord.world().messages[first_message..]
                .iter()
                .filter(|message| {
                    !message.private && !message.files.is_empty() && message.channel < 10 + live
                })
                .count()
        };
        let mut seen = 0;
        while seen < sent.len() {
            stand_in::eventually("every board", || boards() > seen);
            seen = boards();
        }
        let spent = (processor_time(&bot) - before) / sent.len() as f64;
        let world = discord.world();
        let missed = sent
            .iter()
            .filter(|id| world.interactions[id].acknowledged.is_none())
            .count();
        let answers = sent.iter().filter_map(|id| world.interactions[id].answer);
        let mut times: Vec<Duration> = answers
            .filter(|&(message, _)| !world.messages[message].private)
            .map(|(_, time)| time)
            .collect();
        let deferred = sent.len() - times.len();
        times.sort();
        let share = |part: f64| {
            times
                .get((sent.len() as f64 * part) as usize)
                .map_or("deferred".to_owned(), |time| format!("{time:.0?}"))
        };
        println!(
            "{rate}/s for {seconds} s: p50 {}, p99 {}, {deferred} deferred, {missed} deadlines missed, all boards in {:.0?}, {spent:.1} ms of processor a move, {:.2} x its cold board, peak {} MiB",
            share(0.5),
            share(0.99),
            start.elapsed(),
            spent / cold,
            peak_memory(&bot),
        );
    }
    if crowd {
        let answers: Vec<_> = asked.iter().map(|&id| discord.answer(id)).collect();
        let made = answers
            .iter()
            .filter(|answer| !answer.files.is_empty())
            .count();
        let waiting = answers
            .iter()
            .filter(|answer| answer.text.contains("ahead of yours"))
            .count();
        println!(
            "of {CROWD} replays and reviews, {made} were made meanwhile and {waiting} still wait"
        );
    }
    let peak = peak_memory(&bot);
    restart(&mut bot, "a kill");
    peak
}
