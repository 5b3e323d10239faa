//! A strict stand-in for Discord, on loopback, with the real bot connected to it.

// Each test and benchmark uses its own part of this.
#![allow(dead_code, unused_imports)]

mod bot;
mod channels;
mod gateway;
mod limits;
mod member;
mod messages;
mod rate_limit;
mod rest;
mod servers;

use std::collections::HashMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use serde_json::Value;

pub use bot::Bot;
pub use channels::Thread;
pub use gateway::Stall;
pub use member::{GRANTED, Member};
pub use servers::{OWNER, VIEW, view};

pub const TOKEN: &str = "c3RhbmQtaW4.SECRET.token";
pub const APPLICATION: u64 = 900;
/// Only a test that is about to fail waits this long.
const GIVE_UP: Duration = Duration::from_secs(90);

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub id: u64,
    /// Whether this is a later version of a message.
    pub edited: bool,
    pub channel: u64,
    /// The interaction that it answers.
    pub answers: Option<u64>,
    /// The message whose button it answers, which Discord shows above it.
    pub quotes: Option<u64>,
    pub private: bool,
    pub text: String,
    pub mentions: Vec<u64>,
    /// Who gets a notification.
    pub notifies: Vec<u64>,
    pub notifies_roles: Vec<u64>,
    pub files: Vec<File>,
    pub components: Vec<Value>,
    /// Autocomplete's values.
    pub choices: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    pub size: usize,
    /// Empty for pictures, to save memory.
    pub text: String,
}

impl Message {
    /// Whether it is only what is left of an old message.
    pub fn is_shrunk(&self) -> bool {
        self.edited
            && self.files.is_empty()
            && self.components.is_empty()
            && self.text.lines().all(|line| line.starts_with("-# "))
    }

    pub fn button(&self, label: &str) -> Option<String> {
        Some(
            self.components
                .iter()
                .find(|component| component["label"] == label)?["custom_id"]
                .as_str()?
                .to_owned(),
        )
    }

    /// Its label can have a note after the number.
    pub fn post_button(&self, post: &str) -> Option<String> {
        let mut labels = self
            .components
            .iter()
            .filter_map(|component| component["label"].as_str());
        self.button(labels.find(|label| {
            label.split(|letter: char| !letter.is_ascii_digit()).next() == Some(post)
        })?)
    }

    /// The id of the menu that offers `value`.
    pub fn menu_with(&self, value: &str) -> Option<String> {
        let offers = |menu: &&Value| {
            limits::items(&menu["options"])
                .iter()
                .any(|option| option["value"] == value)
        };
        Some(
            self.components.iter().find(offers)?["custom_id"]
                .as_str()?
                .to_owned(),
        )
    }

    /// The first menu's id and values.
    pub fn menu(&self) -> Option<(String, Vec<String>)> {
        let menu = self
            .components
            .iter()
            .find(|component| component["type"] == 3)?;
        let values = menu["options"]
            .as_array()?
            .iter()
            .map(|option| option["value"].as_str().unwrap().to_owned());
        Some((menu["custom_id"].as_str()?.to_owned(), values.collect()))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// An HTTP status and Discord's error code.
    Refuse(u16, u32),
    Hang,
    /// The request is carried out, and then the answer is a 502.
    LoseAnswer,
    /// It is carried out, and the answer is a 200 that is not JSON.
    Garble,
    RateLimit {
        seconds: f64,
        global: bool,
    },
}

pub struct Interaction {
    pub channel: u64,
    kind: u64,
    pub sent: Instant,
    /// How long the first answer took.
    pub acknowledged: Option<Duration>,
    deferred_privately: Option<bool>,
    pressed: Option<u64>,
    /// The message that its token calls the original.
    original: Option<u64>,
    /// The message that answered it, and when.
    pub answer: Option<(usize, Duration)>,
}

/// What lies between the bot and Discord.
#[derive(Clone, Copy, Default)]
pub struct Link {
    pub one_way: Duration,
    pub per_byte: Duration,
}

impl Link {
    async fn carry(self, bytes: usize) {
        if !self.one_way.is_zero() {
            tokio::time::sleep(self.one_way + self.per_byte * bytes as u32).await;
        }
    }
}

/// Decides by `METHOD /path`.
type Faults = Box<dyn FnMut(&str) -> Option<Fault> + Send>;

#[derive(Default)]
pub struct World {
    pub commands: Vec<Value>,
    /// Every version of every message.
    pub messages: Vec<Message>,
    /// By id: the place in `messages` of each message that has not been deleted.
    pub standing: std::collections::BTreeMap<u64, usize>,
    pub interactions: HashMap<u64, Interaction>,
    /// What the real Discord would have refused.
    pub violations: Vec<String>,
    /// `METHOD /path` of all but interaction answers.
    pub requests: Vec<String>,
    /// By interaction: how often the bot tried to answer it.
    pub attempts: HashMap<u64, usize>,
    pub logins: usize,
    pub shards: u64,
    /// The servers that the bot is in.
    pub servers: std::collections::BTreeSet<u64>,
    pub faults: Option<Faults>,
    /// Closes every new gateway session with this code.
    pub close_with: Option<u16>,
    pub threads: Vec<channels::Thread>,
    pub announcement_channels: std::collections::BTreeSet<u64>,
    pub forums: std::collections::BTreeSet<u64>,
    channels: std::collections::BTreeMap<u64, channels::Channel>,
    pub people: servers::People,
    /// The command that opens the application's Activity.
    pub entry_point: Option<Value>,
    /// `integration_types_config`, once it differs from the portal's defaults.
    pub install: Option<Value>,
    /// The servers whose language is their own choice.
    pub communities: std::collections::BTreeSet<u64>,
    /// With this status and code.
    pub refuses_uploads: Option<(u16, u32)>,
    /// Fields of the application that differ from the portal's defaults.
    pub application: serde_json::Map<String, Value>,
    pub pins: std::collections::BTreeSet<u64>,
    /// Where the gateway is, if not here.
    pub gateway_url: Option<String>,
    pub link: Link,
    /// It is a violation if one of these channels is ever left without a message that has buttons.
    pub needs_board: std::collections::BTreeSet<u64>,
    /// Until it is found, a twin whose answer was lost may quote a board that is gone.
    pub has_twins: bool,
    /// For a forum that requires one: its tags.
    pub forum_tags: Option<Value>,
    /// What AutoMod blocks.
    pub blocked_word: Option<&'static str>,
    pub rate_limits: rate_limit::RateLimits,
    /// Until when the bot has been told to hold back every request.
    global_pause: Option<Instant>,

    pub sockets: gateway::Sockets,
    sessions: HashMap<u64, gateway::Session>,
    /// By channel: a place in `messages`.
    newest: HashMap<u64, usize>,
    /// By channel: when its newest message came.
    posted_at: HashMap<u64, Instant>,
    /// By channel: a press whose message is making way for a new one.
    making_way: HashMap<u64, u64>,
    nonces: HashMap<(u64, String), u64>,
    uploads: HashMap<String, Vec<u8>>,
    last_id: u64,
}

impl World {
    fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id()
    }

    fn last_id(&self) -> u64 {
        1_000_000_000_000_000_000 + self.last_id
    }

    /// All that was said in the open. Shrinking a message says nothing.
    pub fn public(&self, channel: u64) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages.iter().filter(move |message| {
            message.channel == channel && !message.private && !message.is_shrunk()
        })
    }

    pub fn connected(&self) -> usize {
        self.sessions.len()
    }
}

#[derive(Default)]
struct Shared {
    world: Mutex<World>,
    changed: Condvar,
    address: String,
}

impl Shared {
    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(
            &mut self
                .world
                .lock()
                .unwrap_or_else(|poisoned| poisoned.into_inner()),
        );
        self.changed.notify_all();
        result
    }
}

pub struct Discord {
    shared: Arc<Shared>,
    _runtime: tokio::runtime::Runtime,
}

impl Discord {
    pub fn new() -> Self {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()
            .unwrap();
        let listener = runtime
            .block_on(tokio::net::TcpListener::bind("127.0.0.1:0"))
            .unwrap();
        let shared = Arc::new(Shared {
            address: listener.local_addr().unwrap().to_string(),
            ..Shared::default()
        });
        shared.change(|world| world.shards = 1);
        let routes = axum::Router::new()
            .route("/", axum::routing::get(gateway::upgrade))
            .route(gateway::RESUME, axum::routing::get(gateway::upgrade))
            .route(
                &format!("{}/", gateway::RESUME),
                axum::routing::get(gateway::upgrade),
            )
            .fallback(rest::serve);
        let routes = routes
            .layer(axum::extract::DefaultBodyLimit::max(30 << 20))
            .with_state(shared.clone());
        let listener =
            axum::serve::ListenerExt::tap_io(listener, |stream| drop(stream.set_nodelay(true)));
        runtime.spawn(async { axum::serve(listener, routes).await });
        Self {
            shared,
            _runtime: runtime,
        }
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.shared.address)
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.shared.world.lock().unwrap()
    }

    pub fn fail(&self, faults: impl FnMut(&str) -> Option<Fault> + Send + 'static) {
        self.world().faults = Some(Box::new(faults));
    }

    pub fn heal(&self) {
        self.world().faults = None;
    }

    #[track_caller]
    pub fn wait<T>(&self, what: &str, found: impl Fn(&World) -> Option<T>) -> T {
        let waiting = |world: &mut World| found(world).is_none() && world.violations.is_empty();
        let (world, _) = self
            .shared
            .changed
            .wait_timeout_while(self.world(), GIVE_UP, waiting)
            .unwrap();
        let result = found(&world);
        let violations = world.violations.clone();
        let last = world.messages.last().cloned();
        drop(world);
        assert_eq!(violations, [""; 0]);
        result
            .unwrap_or_else(|| panic!("gave up waiting for {what}; the last message was {last:?}"))
    }

    /// The newest public message in `channel` that has `text` in it.
    #[track_caller]
    pub fn wait_for(&self, channel: u64, text: &str) -> Message {
        self.wait(text, |world| {
            world
                .public(channel)
                .rfind(|message| message.text.contains(text))
                .cloned()
        })
    }

    /// Waits until all but one of the channel's public messages have shrunk, and returns that one.
    #[track_caller]
    pub fn settle(&self, channel: u64) -> Message {
        self.wait("one live message", |world| {
            let mut live = world
                .shown(channel)
                .into_iter()
                .filter(|message| !message.private && !message.is_shrunk());
            live.next().filter(|_| live.next().is_none())
        })
    }

    #[track_caller]
    pub fn answer(&self, interaction: u64) -> Message {
        self.wait("an answer", |world| {
            Some(world.messages[world.interactions[&interaction].answer?.0].clone())
        })
    }
}

/// For what the stand-in cannot see happen.
#[track_caller]
pub fn eventually(what: &str, mut happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !happened() {
        assert!(start.elapsed() < GIVE_UP, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.world().violations, [""; 0]);
        }
    }
}
