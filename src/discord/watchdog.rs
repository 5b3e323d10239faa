//! Judging one connection by what arrives on it. Time is passed in.

use std::time::{Duration, Instant};

/// From the start of a connect to its first sign of life.
const HANDSHAKE: Duration = Duration::from_secs(20);
/// After this long without one, a session is asked for another.
const QUIET: Duration = Duration::from_secs(10);
/// Discord takes 120 messages a minute on a connection.
const BETWEEN_HEARTBEATS: Duration = Duration::from_secs(2);
/// A heartbeat that is unanswered for this long stops the clocks.
const LATE: Duration = Duration::from_secs(5);
/// And for this long, it ends the connection.
const UNANSWERED: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Liveness {
    Live,
    /// It may yet recover.
    Deaf,
    /// Only a new connection can help.
    Lost,
}

pub struct Watchdog {
    began: Instant,
    /// Whether an event has arrived, which only a working session sends.
    is_ready: bool,
    /// Heartbeats are answered on a socket whose resume has come to nothing, too.
    pub is_resuming: bool,
    /// When it last showed life.
    pub heard: Instant,
    /// The first heartbeat since then, and the latest of all.
    unanswered: Option<Instant>,
    last_heartbeat: Instant,
}

impl Watchdog {
    pub fn new(now: Instant) -> Self {
        Self {
            began: now,
            is_ready: false,
            is_resuming: false,
            heard: now,
            unanswered: None,
            last_heartbeat: now,
        }
    }

    pub fn has_heard(&self) -> bool {
        self.heard > self.began
    }

    pub fn note_event(&mut self, now: Instant) {
        self.is_ready = true;
        self.heard = now;
        self.unanswered = None;
    }

    pub fn note_answer(&mut self, now: Instant) {
        if !self.is_resuming {
            self.heard = now;
            self.unanswered = None;
        }
    }

    /// Whether to send one now, which is then waited for.
    pub fn take_heartbeat(&mut self, is_wanted: bool, now: Instant) -> bool {
        let is_in_doubt = !self.is_ready || self.unanswered.is_some() || now >= self.heard + QUIET;
        let is_due = (is_wanted || is_in_doubt) && now >= self.last_heartbeat + BETWEEN_HEARTBEATS;
        if is_due {
            self.last_heartbeat = now;
            self.unanswered.get_or_insert(now);
        }
        is_due
    }

    pub fn verdict(&self, now: Instant) -> Liveness {
        match self.unanswered {
            Some(sent) if now >= sent + UNANSWERED => Liveness::Lost,
            None if !self.has_heard() && now >= self.began + HANDSHAKE => Liveness::Lost,
            Some(sent) if now >= sent + LATE => Liveness::Deaf,
            _ if !self.is_ready || self.is_resuming => Liveness::Deaf,
            _ => Liveness::Live,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Liveness::*;
    use super::*;

    #[test]
    fn it_waits_for_ready_while_heartbeats_are_answered() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut watchdog = Watchdog::new(start);
        assert_eq!(
            [19, 20].map(|time| watchdog.verdict(at(time))),
            [Deaf, Lost]
        );
        for time in (2..3600).step_by(2) {
            assert!(watchdog.take_heartbeat(false, at(time)));
            watchdog.note_answer(at(time));
            assert_eq!(watchdog.verdict(at(time + 1)), Deaf);
        }
        watchdog.note_event(at(3600));
        assert_eq!(watchdog.verdict(at(3600)), Live);
    }

    #[test]
    fn a_quiet_session_is_asked_and_has_to_answer() {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut watchdog = Watchdog::new(start);
        watchdog.note_event(at(30));
        assert_eq!(
            [39, 40, 41, 42].map(|time| watchdog.take_heartbeat(false, at(time))),
            [false, true, false, true]
        );
        assert_eq!(
            [44, 45, 54, 55].map(|time| watchdog.verdict(at(time))),
            [Live, Deaf, Deaf, Lost]
        );
        watchdog.note_answer(at(50));
        assert_eq!(watchdog.verdict(at(59)), Live);

        watchdog.is_resuming = true;
        assert!(watchdog.take_heartbeat(true, at(52)));
        watchdog.note_answer(at(53));
        assert_eq!(
            [53, 67].map(|time| watchdog.verdict(at(time))),
            [Deaf, Lost]
        );
    }
}
