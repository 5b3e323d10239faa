//! A club that is kept playing for a year, through the real bot on a moved clock. `STORY` prints what its jobs say.

use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::server::{SERVER, place};
use super::users::Users;
use super::world::World;
use crate::app::Anchor;
use crate::bot::Input;
use crate::features::press::Pressable;
use crate::features::seek::intent::SeekIntent;
use crate::features::table::intent::TableIntent;
use crate::island::{Island, IslandKind, Size, draft};
use crate::play::annals::Annals;
use crate::play::{ChannelId, DAY, Place, TableId, UserId};
use crate::store::{Index, Stocked, TableRecord};

const STEP: SignedDuration = SignedDuration::from_hours(3);
const CLUB: ChannelId = ChannelId(100);
/// Whoever is to lose resigns after so many moves.
const MOVES: usize = 14;

struct Member {
    /// On the Elo scale.
    strength: f64,
    /// The chance that they look in during a step.
    speed: f64,
    wanted: usize,
    joins: Timestamp,
    vanishes: Timestamp,
    back: Timestamp,
    has_joined: bool,
    last_opponent: Option<UserId>,
    lost_to_time: usize,
}

#[derive(Debug, Default)]
struct Figures {
    steps: usize,
    steps_with_all_games: usize,
    games: usize,
    repeats: usize,
    rejoined: usize,
    paired_after_two_lapses: usize,
    champions: usize,
    strong_champions: usize,
}

struct Club {
    world: World,
    users: Users,
    rng: Pcg64Mcg,
    members: BTreeMap<UserId, Member>,
    /// The running games, each with its players, its loser and its thread.
    games: BTreeMap<TableId, ([UserId; 2], UserId, ChannelId)>,
    figures: Figures,
}

impl Club {
    fn new(size: u64) -> Self {
        let world = World::new(size);
        let mut rng = Pcg64Mcg::seed_from_u64(size);
        let mut member = |id: u64| {
            let joins =
                world.now + DAY * rng.random_range(0..if id.is_multiple_of(5) { 300 } else { 10 });
            let member = Member {
                strength: (0..12).map(|_| rng.random_range(-150.0..150.0)).sum(),
                speed: rng.random_range(0.2..0.9),
                wanted: rng.random_range(1..=3),
                joins,
                vanishes: joins
                    + DAY
                        * if id % 6 == 1 {
                            rng.random_range(20..300)
                        } else {
                            999
                        },
                back: joins,
                has_joined: false,
                last_opponent: None,
                lost_to_time: 0,
            };
            (UserId(id), member)
        };
        let members = (1..=size).map(&mut member).collect();
        Self {
            world,
            users: Users::new(size),
            rng,
            members,
            games: BTreeMap::new(),
            figures: Figures::default(),
        }
    }

    fn stock_islands(&mut self) {
        let kind = IslandKind {
            size: Size::Small,
            players: 2,
        };
        static MAP: std::sync::LazyLock<crate::rules::Map> =
            std::sync::LazyLock::new(|| draft(Size::Small, &mut Pcg64Mcg::seed_from_u64(1)));
        for _ in self.world.list(Index::Stock(kind)).len()..self.members.len().min(60) * 2 {
            let island = Island {
                seed: self.rng.random::<u32>().into(),
                map: MAP.clone(),
            };
            self.world
                .app
                .store
                .transact(|tx| tx.put(&Stocked { kind, island }))
                .unwrap();
        }
    }

    fn press(&mut self, user: UserId, place: Place, label: &str) {
        let mut shown = self.world.shown.iter().rev().take(2);
        let control = shown.find_map(|shown| shown.controls.iter().find(|(own, _)| own == label));
        if let Some((_, input)) = control.cloned() {
            self.world.request(user, place, &input, true);
        }
    }

    fn look_in(&mut self, user: UserId) {
        let now = self.world.now;
        let member = self.members.get_mut(&user).unwrap();
        if now < member.back || now > member.vanishes || !self.rng.random_bool(member.speed) {
            return;
        }
        // Whoever was taken for silent, and is not, presses the button in that message.
        if self.world.list(Index::RegularsOf(user)).is_empty() {
            self.figures.rejoined += usize::from(std::mem::replace(&mut member.has_joined, true));
            let label = format!("{} at a time", member.wanted);
            self.world.request(
                user,
                place(CLUB),
                &Input::Intent(SeekIntent::Offer.into()),
                true,
            );
            return self.press(user, place(CLUB), &label);
        }
        if self.rng.random_bool(0.001) {
            member.back = now + DAY * 7;
            self.users
                .type_line(&mut self.world, user, place(CLUB), "away for:7d");
        } else if let Some(other) = member
            .last_opponent
            .filter(|_| self.rng.random_bool(0.0003))
        {
            self.users.type_line(
                &mut self.world,
                user,
                place(CLUB),
                &format!("block member:{other}"),
            );
        }
        for id in self.world.list(Index::ToMove(user)) {
            let record: TableRecord = self.world.get(TableId(id)).unwrap();
            let game = record.table.game().unwrap();
            let intent = match game.turns().len() >= MOVES && self.games[&record.table.id].1 == user
            {
                true => TableIntent::Resign,
                false => TableIntent::Play(game.legal_moves()[0]),
            };
            // By its button, as games that got no thread share a channel.
            let id = intent.on(Anchor::Table(record.table.id)).id();
            self.world.request(
                user,
                record.delivery.place,
                &Input::Button { id, chosen: None },
                true,
            );
            self.press(user, record.delivery.place, "Confirm");
            self.world.shown.clear();
        }
    }

    fn count_games(&mut self) {
        let open = Vec::from_iter(
            self.world
                .list(Index::OpenIn(SERVER))
                .into_iter()
                .map(TableId),
        );
        for (id, (players, _, thread)) in self.games.extract_if(.., |id, _| !open.contains(id)) {
            let table = self.world.get::<TableRecord>(id).unwrap().table;
            for (user, other) in [(players[0], players[1]), (players[1], players[0])] {
                let member = self.members.get_mut(&user).unwrap();
                member.last_opponent = Some(other);
                let mut chairs = table.seats().chairs.iter();
                let has_lapsed =
                    chairs.any(|chair| chair.entrants.contains(&user) && chair.missed > 0);
                member.lost_to_time += usize::from(has_lapsed && self.world.now > member.vanishes);
            }
            // It is archived. The newest keeps ids from being used twice.
            if self.world.server.channels.keys().last() != Some(&thread)
                && self.world.server.parent(thread).is_some()
            {
                self.world.server.channels.remove(&thread);
            }
        }
        for id in open {
            if self.games.contains_key(&id) {
                continue;
            }
            let record: TableRecord = self.world.get(id).unwrap();
            let players: [UserId; 2] = Vec::from_iter(record.table.seats().people())
                .try_into()
                .unwrap();
            let [one, other] = players.map(|user| &self.members[&user]);
            let first_wins = self
                .rng
                .random_bool(1.0 / (1.0 + 10f64.powf((other.strength - one.strength) / 400.0)));
            self.figures.games += 1;
            self.figures.repeats += usize::from(
                one.last_opponent == Some(players[1]) || other.last_opponent == Some(players[0]),
            );
            self.figures.paired_after_two_lapses +=
                usize::from(one.lost_to_time.max(other.lost_to_time) >= 2);
            self.games.insert(
                id,
                (
                    players,
                    players[usize::from(first_wins)],
                    record.delivery.place.channel,
                ),
            );
        }
    }

    fn play(mut self, days: i32) -> Figures {
        let mut now = self.world.now;
        for _ in 0..days * 8 {
            now += STEP;
            self.world.now = now.max(self.world.now);
            for user in Vec::from_iter(self.members.keys().copied()) {
                self.look_in(user);
            }
            self.count_games();
            self.stock_islands();
            self.world.catch_up();
            if std::env::var_os("STORY").is_some() {
                self.world.shown.iter().for_each(|shown| {
                    println!("{now} in {}: {:?}", shown.place.channel, shown.text)
                });
            }
            self.world.shown.clear();
            self.count_games();
            for (user, member) in &self.members {
                if member.has_joined && (member.back..member.vanishes).contains(&now) {
                    let games = self.games.values().filter(|game| game.0.contains(user));
                    self.figures.steps += 1;
                    self.figures.steps_with_all_games +=
                        usize::from(games.count() >= member.wanted);
                }
            }
        }
        for title in self.world.get::<Annals>(SERVER).unwrap().titles {
            let strength = self.members[&title.user].strength;
            let is_there = |member: &&Member| {
                crate::play::annals::month_of(member.joins) <= title.tally.month
                    && crate::play::annals::month_of(member.vanishes) >= title.tally.month
            };
            let present = Vec::from_iter(self.members.values().filter(is_there));
            let stronger = present
                .iter()
                .filter(|other| other.strength > strength)
                .count();
            self.figures.champions += 1;
            self.figures.strong_champions += usize::from(stronger * 10 < present.len());
        }
        println!(
            "{} members, {days} days: {:?}",
            self.members.len(),
            self.figures
        );
        self.figures
    }
}

fn check(figures: Figures) {
    assert!(
        figures.steps_with_all_games * 100 >= figures.steps * 90,
        "{figures:?}"
    );
    assert!(figures.repeats * 100 < figures.games * 5, "{figures:?}");
    assert!(
        figures.paired_after_two_lapses == 0 && figures.champions > 0,
        "{figures:?}"
    );
}

#[test]
fn forty_members_are_kept_playing_for_a_quarter() {
    check(Club::new(40).play(92));
}

#[test]
fn six_members_are_kept_playing_for_a_year() {
    let figures = Club::new(6).play(365);
    assert!(
        figures.games > 100 && figures.paired_after_two_lapses == 0,
        "{figures:?}"
    );
}

#[test]
#[ignore = "it takes minutes"]
fn two_hundred_members_are_kept_playing_for_a_year() {
    let figures = Club::new(200).play(365);
    assert!(
        2 * figures.strong_champions > figures.champions,
        "{figures:?}"
    );
    check(figures);
}
