//! Seeing what serenity does with a shard's socket.
//!
//! Its API tells nothing of a resume, a heartbeat or most close codes. But its functions open
//! tracing spans, and this is the one place that depends on their names. Each has a test in
//! `tests/discord/connection.rs`.

use std::fmt;
use std::io::Write;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serenity::all::{OnlineStatus, ShardMessenger};
use tokio::sync::mpsc::UnboundedSender;
use tracing::field::Field;
use tracing::span::{Attributes, Id, Record};
use tracing::{Dispatch, Event, Metadata, Subscriber};

use super::watchdog::SocketEvent;

/// An idle socket is read twice a second, and a closed one without any pause.
const SPINNING: u32 = 1000;

/// The logger for one shard's runner. It writes nothing, as serenity's lines can hold tokens.
pub fn watcher(activity: UnboundedSender<SocketEvent>, runner: ShardMessenger) -> Dispatch {
    Dispatch::new(Watcher {
        activity,
        runner,
        empty_reads: Mutex::new((Instant::now(), 0)),
    })
}

struct Watcher {
    activity: UnboundedSender<SocketEvent>,
    runner: ShardMessenger,
    /// Since when, and how many.
    empty_reads: Mutex<(Instant, u32)>,
}

impl Watcher {
    /// serenity can miss that its socket has closed, and then spins without ever yielding. Having
    /// something to send makes it notice.
    fn note_read(&self, arrived: bool) {
        let mut reads = self.empty_reads.lock();
        if arrived || reads.0.elapsed() > Duration::from_secs(1) {
            *reads = (Instant::now(), 0);
        }
        reads.1 += 1;
        if reads.1 == SPINNING {
            self.runner.set_status(OnlineStatus::Online);
        }
    }

    fn note(&self, span: &Attributes<'_>) {
        let happened = match span.metadata().name() {
            "recv_event" => return self.note_read(false),
            "handle_event" => {
                self.note_read(true);
                // A broken socket is no sign of life.
                if is_error(span) {
                    return;
                }
                SocketEvent::Heard
            }
            "handle_gateway_dispatch" => SocketEvent::Event,
            "handle_gateway_closed" => SocketEvent::Closed(close_code(span)),
            "heartbeat" => SocketEvent::Heartbeat,
            "identify" => SocketEvent::Login,
            "resume" => SocketEvent::Resume,
            "request_restart" => SocketEvent::Ended,
            _ => return,
        };
        let _ = self.activity.send(happened);
    }
}

/// Not a layer on a registry, which panics when the runner is dropped with spans still open.
impl Subscriber for Watcher {
    fn enabled(&self, what: &Metadata<'_>) -> bool {
        what.is_span() && what.target().starts_with("serenity::gateway")
    }

    fn new_span(&self, span: &Attributes<'_>) -> Id {
        self.note(span);
        Id::from_u64(1)
    }

    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn event(&self, _: &Event<'_>) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}

/// Whether its field begins with `Err`. The rest, which can be a whole server, is not written out.
fn is_error(span: &Attributes<'_>) -> bool {
    let mut start = [0; 3];
    span.record(&mut |_: &Field, value: &dyn fmt::Debug| drop(write!(&mut start[..], "{value:?}")));
    start == *b"Err"
}

/// The first number in `Some(CloseFrame { code: Library(4010), .. })`, or else 0.
fn close_code(span: &Attributes<'_>) -> u16 {
    let mut frame = String::new();
    span.record(&mut |_: &Field, value: &dyn fmt::Debug| frame = format!("{value:?}"));
    let before_reason = frame.split('"').next().unwrap_or_default();
    before_reason
        .trim_matches(|letter: char| !letter.is_ascii_digit())
        .parse()
        .unwrap_or(0)
}
