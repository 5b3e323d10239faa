//! Deadlines and reminders, and all that moves them.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::profile::DAY;
use super::{Circumstances, News, Profile, Refusal, Stage, Table, UserId};

const LOBBY_LIFE: SignedDuration = SignedDuration::from_hours(72);
/// The time to wake up in, between quiet hours and a deadline.
const GRACE: SignedDuration = SignedDuration::from_hours(2);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Clock {
    pub state: Waiting,
    pub began: Timestamp,
    /// The deadline and the reminder, before quiet hours push them back.
    due: Option<Timestamp>,
    remind: Option<Timestamp>,
    pub deadline: Option<Timestamp>,
    reminder: Option<Timestamp>,
    /// Whose ping was held back, and until when.
    hushed: Vec<(UserId, Timestamp)>,
    /// How much of the bot's downtime, and of the player's absence, has been credited.
    downtime: Option<SignedDuration>,
    away_until: Option<Timestamp>,
    /// Since when the channel cannot be reached, or that was last credited.
    stopped: Option<Timestamp>,
}

/// What the turn is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Waiting {
    #[default]
    Player,
    /// The time ran out, and the computer plays this turn.
    StandIn,
    /// The time ran out, and the others decide.
    Others,
    /// Everybody is absent.
    Anyone,
}

impl Clock {
    /// For a move to a store that has counted `more` downtime.
    pub fn recount_downtime(&mut self, more: SignedDuration) {
        self.downtime = self.downtime.map(|known| known + more);
    }

    pub(super) fn left(&self, now: Timestamp) -> Option<SignedDuration> {
        Some(
            self.due?
                .duration_since(self.away_until.map_or(now, |until| until.max(now))),
        )
    }
}

impl Table {
    /// Starts a turn, or a lobby's life. `left` is less than the pace only after an undo.
    pub(super) fn wind_clock(&mut self, now: Timestamp, left: Option<SignedDuration>) {
        let pace = self.settings.pace;
        let (due, remind) = match self.stage {
            Stage::Lobby | Stage::Starting => (Some(now + LOBBY_LIFE), None),
            Stage::Running => {
                let due = pace.map(|pace| now + left.unwrap_or(pace).max(pace / 10));
                (
                    due,
                    due.zip(pace)
                        .map(|(due, pace)| due - pace / 4)
                        .filter(|&remind| remind > now),
                )
            }
            Stage::Finished | Stage::Cancelled => (None, None),
        };
        let Clock {
            downtime, stopped, ..
        } = self.clock;
        let hushed = if self.is_open() {
            std::mem::take(&mut self.clock.hushed)
        } else {
            Vec::new()
        };
        self.clock = Clock {
            began: now,
            due,
            remind,
            hushed,
            downtime,
            stopped,
            ..Clock::default()
        };
    }

    /// Gives back the time that was not the player's to lose. Doing it twice gives nothing more.
    pub fn keep_time(&mut self, circumstances: &Circumstances) {
        let now = circumstances.now;
        let people = self
            .turn()
            .into_iter()
            .flat_map(|seat| &self.chair(seat).people);
        let profiles: Vec<Profile> = people
            .map(|person| circumstances.profile(person.id))
            .collect();
        let clock = &mut self.clock;

        let down = clock
            .downtime
            .replace(circumstances.downtime)
            .map(|known| circumstances.downtime - known);
        let stopped = clock
            .stopped
            .as_mut()
            .map(|since| now.duration_since(std::mem::replace(since, now)));
        // A team's clock runs while any of it is here.
        let away_until = profiles
            .iter()
            .map(|profile| profile.away_until(now))
            .min()
            .flatten();
        let known = std::mem::replace(&mut clock.away_until, away_until)
            .map_or(now, |until| until.max(now));
        let credit = down
            .max(stopped)
            .unwrap_or_default()
            .max(SignedDuration::ZERO)
            + away_until.unwrap_or(now).duration_since(known);
        // Once only quiet hours keep the turn open, the deadline that was shown is the one to go by.
        let shown = clock.deadline.filter(|_| clock.due <= Some(now));
        if credit.is_positive() {
            clock.due = clock.due.max(shown);
        }
        clock.began += credit;
        clock
            .due
            .iter_mut()
            .chain(&mut clock.remind)
            .for_each(|time| *time += credit);

        let grace = self.settings.pace.unwrap_or(GRACE).min(GRACE);
        let after_quiet = |at: Timestamp| {
            let ends = profiles
                .iter()
                .flat_map(|profile| [at, at - grace].map(|at| profile.quiet_until(at)));
            ends.flatten()
                .map(|end| end + grace)
                .max()
                .filter(|&later| later > at)
        };
        // A team's quiet hours might cover the whole day.
        clock.deadline = clock
            .due
            .and_then(|due| {
                std::iter::successors(Some(due), |&at| after_quiet(at))
                    .take(4)
                    .last()
            })
            .max(shown);
        clock.reminder = clock
            .remind
            .and_then(|at| profiles.iter().map(|profile| profile.reachable(at)).min());
        for (user, until) in &mut clock.hushed {
            *until = circumstances.profile(*user).reachable(now);
        }
    }

    /// The reminder and the deadline, while they count.
    fn bells(&self) -> [Option<Timestamp>; 2] {
        let ticking = self.clock.state == Waiting::Player && self.computer_to_move().is_none();
        [self.clock.reminder, self.clock.deadline].map(|bell| bell.filter(|_| ticking))
    }

    /// When [`Self::ring`] next has something to do.
    pub fn alarm(&self) -> Option<Timestamp> {
        let times = self
            .clock
            .hushed
            .iter()
            .map(|&(_, until)| until)
            .chain(self.bells().into_iter().flatten());
        times
            .min()
            .filter(|_| self.is_open() && self.clock.stopped.is_none())
    }

    pub fn ring(&mut self, now: Timestamp) {
        let past = |time: Option<Timestamp>| time.is_some_and(|time| time <= now);
        if !past(self.alarm()) {
            return;
        }
        let [reminds, expires] = self.bells().map(past);
        if expires {
            return match self.turn() {
                Some(seat) => self.time_out(seat, now),
                None => self.call_off(News::Expired, now),
            };
        }
        if reminds {
            (self.clock.remind, self.clock.reminder) = (None, None);
            self.outbox.push(News::Reminder);
        }
        let woken: Vec<_> = self
            .clock
            .hushed
            .extract_if(.., |&mut (_, until)| until <= now)
            .collect();
        for (user, _) in woken {
            if self.awaits(user) {
                self.outbox.push(News::Nudge {
                    user,
                    in_channel: false,
                });
            }
        }
    }

    /// Asks for one more reminder, halfway to the deadline.
    pub fn snooze(&mut self, user: UserId, now: Timestamp) -> Result<(), Refusal> {
        self.on_turn(user)?;
        let left = self
            .clock
            .deadline
            .filter(|&deadline| deadline > now)
            .ok_or(Refusal::Stale)?
            .duration_since(now);
        self.clock.remind = Some(now + left / 2);
        Ok(())
    }

    pub fn reminder(&self) -> Option<Timestamp> {
        self.clock.reminder
    }

    /// Owes `user` a ping at `until`, if the table still waits for them then.
    pub fn hush(&mut self, user: UserId, until: Timestamp) {
        if self.is_open() && self.clock.hushed.iter().all(|&(hushed, _)| hushed != user) {
            self.clock.hushed.push((user, until));
        }
    }

    /// Nobody loses time while their messages do not arrive.
    pub fn set_reachable(&mut self, reachable: bool, now: Timestamp) {
        self.clock.stopped = (!reachable).then(|| self.clock.stopped.unwrap_or(now));
    }

    /// Without a pace, a week of silence counts as timing out.
    pub(super) fn is_neglected(&self, now: Timestamp) -> bool {
        self.settings.pace.is_none() && now > self.clock.began + DAY * 7
    }
}
