//! The whole bot under seeded random use, with its promises checked after every step.

mod promises;
mod scenes;
mod server;
mod users;
mod world;
mod year;

use std::collections::{BTreeMap, BTreeSet};

use promises::Promises;
use users::Users;
use world::World;

const STEPS: usize = 600;

/// `SEEDS` sets how many servers are played. `STORY` plays one alone, and prints all that is said.
#[test]
fn no_use_of_the_bot_breaks_a_promise() {
    let number = |name: &str| Some(std::env::var(name).ok()?.parse::<u64>().unwrap());
    let story = number("STORY");
    let seeds = story.map_or(0..number("SEEDS").unwrap_or(16), |seed| seed..seed + 1);
    let spare = 1000..1032;
    let mut broken = BTreeMap::new();
    let mut seen = BTreeSet::new();
    for seed in seeds.chain(spare.clone()) {
        // These are played only until all that is rare has happened.
        if spare.contains(&seed)
            && (story.is_some() || promises::RARE.iter().all(|rare| seen.contains(rare)))
        {
            break;
        }
        let mut world = World::new(seed);
        let mut users = Users::new(seed);
        let mut promises = Promises::default();
        for step in 0..STEPS {
            let told = world.shown.len();
            let request = users.act(&mut world);
            promises.check(&world, request.as_ref());
            if users.let_jobs_run() {
                world.catch_up();
                promises.check(&world, None);
            }
            if story.is_some() {
                let asked = request
                    .as_ref()
                    .map(|asked| (asked.user.0, asked.place.channel.0, &asked.what));
                println!("step {step}: {asked:?}");
                for shown in &world.shown[told..] {
                    println!("  in {}: {:?}", shown.place.channel, shown.text);
                }
            }
            for (promise, table) in promises.broken.drain(..) {
                let by = request.as_ref().map_or("a job", |request| &request.what);
                let example = format!("seed {seed}, step {step}, table {table}: {by}");
                broken.entry(promise).or_insert(example);
            }
        }
        seen.extend(promises.seen);
    }
    assert!(broken.is_empty(), "{broken:#?}");
    for rare in promises::RARE {
        assert!(seen.contains(rare), "it never came to {rare}: {seen:?}");
    }
}
