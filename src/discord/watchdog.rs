//! Judging one shard's connection by what arrives on it. Time is passed in.

use std::time::{Duration, Instant};

/// From the start of a connect or a resume to its first event.
const HANDSHAKE: Duration = Duration::from_secs(20);
/// A heartbeat that is unanswered for this long stops the clocks.
const LATE: Duration = Duration::from_secs(5);
/// And for this long, it ends the connection.
const UNANSWERED: Duration = Duration::from_secs(15);
/// Heartbeats are about 41 seconds apart, so this is reached only if they are not even sent.
const SILENCE: Duration = Duration::from_secs(120);
/// serenity resumes without a pause, however often that fails.
const RESUMES: u32 = 3;

/// What happens on a connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    /// Anything at all has arrived.
    Heard,
    /// An event has arrived, which only a working session sends.
    Event,
    Heartbeat,
    Login,
    Resume,
    /// By Discord, with this code.
    Closed(u16),
    /// The session cannot be resumed.
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Live,
    /// It may yet recover.
    Deaf,
    /// Only a new connection can help.
    Lost,
}

#[derive(Clone, Copy)]
enum Phase {
    Connecting { since: Instant, resumes: u32 },
    Running { unanswered: Option<Instant> },
    Ended,
}

pub struct Watchdog {
    phase: Phase,
    heard: Instant,
}

impl Watchdog {
    pub fn new(now: Instant) -> Self {
        Self {
            phase: Phase::Connecting {
                since: now,
                resumes: 0,
            },
            heard: now,
        }
    }

    /// When the connection last worked for certain.
    pub fn heard(&self) -> Instant {
        self.heard
    }

    pub fn note(&mut self, happened: SocketEvent, now: Instant) {
        use Phase::*;
        if matches!(happened, SocketEvent::Heard | SocketEvent::Event) {
            self.heard = now;
        }
        self.phase = match (self.phase, happened) {
            (Ended, _) | (_, SocketEvent::Ended) => Ended,
            (_, SocketEvent::Event) | (Running { .. }, SocketEvent::Heard) => {
                Running { unanswered: None }
            }
            (Running { unanswered: None }, SocketEvent::Heartbeat) => Running {
                unanswered: Some(now),
            },
            (Running { .. }, SocketEvent::Resume | SocketEvent::Closed(_)) => Connecting {
                since: now,
                resumes: u32::from(happened == SocketEvent::Resume),
            },
            (Connecting { resumes, .. }, SocketEvent::Resume) if resumes == RESUMES => Ended,
            (Connecting { since, resumes }, SocketEvent::Resume) => Connecting {
                since,
                resumes: resumes + 1,
            },
            (phase, _) => phase,
        };
    }

    pub fn verdict(&self, now: Instant) -> Verdict {
        match self.phase {
            Phase::Ended => Verdict::Lost,
            Phase::Connecting { since, .. } if now >= since + HANDSHAKE => Verdict::Lost,
            Phase::Connecting { .. } => Verdict::Deaf,
            Phase::Running { unanswered } => match unanswered {
                Some(sent) if now >= sent + UNANSWERED => Verdict::Lost,
                Some(sent) if now >= sent + LATE => Verdict::Deaf,
                _ if now >= self.heard + SILENCE => Verdict::Lost,
                _ => Verdict::Live,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::SocketEvent::*;
    use super::Verdict::*;
    use super::*;

    /// The verdicts at `times`, after these events. All times are in seconds.
    fn judge<const N: usize>(activity: &[(u64, SocketEvent)], times: [u64; N]) -> [Verdict; N] {
        let start = Instant::now();
        let at = |seconds| start + Duration::from_secs(seconds);
        let mut watchdog = Watchdog::new(start);
        for &(time, happened) in activity {
            watchdog.note(happened, at(time));
        }
        times.map(|time| watchdog.verdict(at(time)))
    }

    #[test]
    fn a_first_connect_is_given_up_wherever_it_stalls() {
        // Hello, Identify, and a heartbeat with its answer, but no READY.
        let steps = [(1, Heard), (1, Login), (18, Heartbeat), (18, Heard)];
        for done in 0..=steps.len() {
            assert_eq!(judge(&steps[..done], [19, 20]), [Deaf, Lost]);
        }
    }

    #[test]
    fn a_resume_is_deaf_at_once_and_given_up_wherever_it_stalls() {
        let steps = [(1, Event), (50, Resume), (50, Heard), (50, Heartbeat)];
        for done in 2..=steps.len() {
            assert_eq!(judge(&steps[..done], [50, 69, 70]), [Deaf, Deaf, Lost]);
        }
        let resumed = [(1, Event), (50, Resume), (69, Event)];
        assert_eq!(judge(&resumed, [69, 100]), [Live, Live]);
    }

    #[test]
    fn failing_resumes_neither_gain_time_nor_go_on() {
        let mut activity = vec![(1, Event), (50, Closed(4000))];
        activity.extend([(60, Resume); 3]);
        assert_eq!(judge(&activity, [69, 70]), [Deaf, Lost]);
        activity.push((60, Resume));
        assert_eq!(judge(&activity, [60]), [Lost]);
    }

    #[test]
    fn an_unanswered_heartbeat_stops_the_clocks_and_then_the_connection() {
        let mut activity = vec![(1, Event), (40, Heartbeat), (43, Heartbeat)];
        assert_eq!(judge(&activity, [44, 45, 54, 55]), [Live, Deaf, Deaf, Lost]);
        activity.push((50, Heard));
        assert_eq!(judge(&activity, [50, 90]), [Live, Live]);
    }

    #[test]
    fn silence_ends_it_and_nothing_revives_it() {
        assert_eq!(judge(&[(1, Event)], [120, 121]), [Live, Lost]);
        assert_eq!(judge(&[(1, Ended), (2, Event)], [2]), [Lost]);
    }
}
