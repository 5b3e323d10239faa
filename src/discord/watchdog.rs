//! Judging one connection by what arrives on it. Time is passed in.

use std::time::{Duration, Instant};

/// From the start of a connect to its first event.
pub const HANDSHAKE: Duration = Duration::from_secs(20);
/// A heartbeat that is unanswered for this long stops the clocks.
const LATE: Duration = Duration::from_secs(5);
/// And for this long, it ends the connection.
const UNANSWERED: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Live,
    /// It may yet recover.
    Deaf,
    /// Only a new connection can help.
    Lost,
}

pub struct Watchdog {
    began: Instant,
    /// Whether an event has arrived, which only a working session sends.
    pub has_worked: bool,
    /// When anything last arrived.
    pub heard: Instant,
    /// The first heartbeat since then.
    unanswered: Option<Instant>,
}

impl Watchdog {
    pub fn new(now: Instant) -> Self {
        Self {
            began: now,
            has_worked: false,
            heard: now,
            unanswered: None,
        }
    }

    pub fn note_frame(&mut self, is_event: bool, now: Instant) {
        self.has_worked |= is_event;
        (self.heard, self.unanswered) = (now, None);
    }

    pub fn note_heartbeat(&mut self, now: Instant) {
        self.unanswered.get_or_insert(now);
    }

    pub fn verdict(&self, now: Instant) -> Verdict {
        match (self.has_worked, self.unanswered) {
            (false, _) if now >= self.began + HANDSHAKE => Verdict::Lost,
            (false, _) => Verdict::Deaf,
            (true, Some(sent)) if now >= sent + UNANSWERED => Verdict::Lost,
            (true, Some(sent)) if now >= sent + LATE => Verdict::Deaf,
            (true, _) => Verdict::Live,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::*;
    use super::*;

    #[test]
    fn it_waits_for_a_first_event_and_then_for_each_heartbeats_answer() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut watchdog = Watchdog::new(start);
        watchdog.note_frame(false, at(18));
        assert_eq!(
            [19, 20].map(|time| watchdog.verdict(at(time))),
            [Deaf, Lost]
        );

        watchdog.note_frame(true, at(19));
        watchdog.note_heartbeat(at(40));
        watchdog.note_heartbeat(at(43));
        assert_eq!(
            [44, 45, 54, 55].map(|time| watchdog.verdict(at(time))),
            [Live, Deaf, Deaf, Lost]
        );
        watchdog.note_frame(false, at(50));
        assert_eq!(watchdog.verdict(at(90)), Live);
    }
}
