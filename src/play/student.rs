//! What one person has learned and solved, in whichever server.

use jiff::Timestamp;
use jiff::civil::Date;
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, glicko};

use super::annals::Streak;
use super::climb::Climb;
use super::daily::is_recent;
use super::ids::{ServerId, UserId};
use super::refusal::Refusal;
use crate::island::Size;
use crate::lessons;
use crate::puzzle::Puzzle;

/// Without a floor, the rating would stop following a solver who improves.
const LEAST_DEVIATION: f64 = 80.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    pub user: UserId,
    /// The ids of the lessons' steps that they have got right.
    pub learned: Vec<String>,
    /// For puzzles, by the Glicko method.
    pub rating: f64,
    pub deviation: f64,
    pub solved: usize,
    /// At the puzzles of the last few days, and at one more.
    pub attempts: Vec<Attempt>,
    /// Against `auto`.
    pub climb: Climb,
    /// For practice. Without one, it goes by the level.
    pub island: Option<Size>,
    pub streak: Option<Streak>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub seed: u64,
    /// If it is a daily puzzle.
    pub day: Option<Date>,
    pub puzzle: Puzzle,
    pub progress: Progress,
    /// The servers in which it has been solved.
    pub solved_in: Vec<ServerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Open,
    Missed,
    Solved,
    /// They have asked for the solution.
    Shown,
}

/// What an attempt's progress did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    pub points: i32,
    /// Only the first try is rated.
    pub change: Option<i32>,
}

impl Student {
    pub fn new(user: UserId) -> Self {
        Self {
            user,
            learned: Vec::new(),
            rating: 1100.0,
            deviation: 200.0,
            solved: 0,
            attempts: Vec::new(),
            climb: Climb::default(),
            island: None,
            streak: None,
        }
    }

    pub fn points(&self) -> i32 {
        self.rating.round() as i32
    }

    /// The index of the first step that is left.
    pub fn next_step(&self) -> Option<usize> {
        lessons::steps()
            .iter()
            .position(|step| !self.learned.contains(&step.id))
    }

    /// How many lessons they have finished.
    pub fn lessons_done(&self) -> usize {
        let is_done = |lesson: &usize| {
            lessons::steps()
                .iter()
                .all(|step| step.lesson != *lesson || self.learned.contains(&step.id))
        };
        (1..=lessons::count()).filter(is_done).count()
    }

    pub fn learn(&mut self, step: &lessons::Exercise) {
        if !self.learned.contains(&step.id) {
            self.learned.push(step.id.clone());
        }
    }

    pub fn attempt(&self, seed: u64) -> Result<&Attempt, Refusal> {
        self.attempts
            .iter()
            .find(|attempt| attempt.seed == seed)
            .ok_or(Refusal::PuzzleGone)
    }

    /// That day's, or else an extra one that is not tried yet.
    pub fn waiting(&self, day: Option<Date>) -> Option<&Attempt> {
        let fits = |attempt: &&Attempt| {
            attempt.day == day && (day.is_some() || attempt.progress == Progress::Open)
        };
        self.attempts.iter().find(fits)
    }

    /// Returns the one that is waiting already, if there is one.
    pub fn begin(&mut self, new: Attempt, now: Timestamp) -> Attempt {
        if let Some(waiting) = self.waiting(new.day) {
            return waiting.clone();
        }
        self.attempts
            .retain(|old| old.day != new.day && old.day.is_none_or(|day| is_recent(day, now)));
        self.attempts.push(new.clone());
        new
    }

    pub fn mark(&mut self, seed: u64, progress: Progress) -> Result<Marks, Refusal> {
        let before = self.points();
        let attempt = self.attempt(seed)?;
        let old = attempt.progress;
        let difficulty = attempt.puzzle.rating;
        let day = attempt.day;
        let is_open = matches!(old, Progress::Open | Progress::Missed);
        let is_newly_solved = is_open && progress == Progress::Solved;
        for attempt in self
            .attempts
            .iter_mut()
            .filter(|attempt| is_open && attempt.seed == seed)
        {
            attempt.progress = progress;
        }
        self.solved += usize::from(is_newly_solved);
        if let Some(day) = day.filter(|_| is_newly_solved) {
            self.streak = Some(Streak::after(self.streak, day));
        }
        if old == Progress::Open {
            self.rate(
                difficulty,
                if is_newly_solved {
                    Outcomes::WIN
                } else {
                    Outcomes::LOSS
                },
            );
        }
        Ok(Marks {
            points: self.points(),
            change: (old == Progress::Open).then(|| self.points() - before),
        })
    }

    /// The day of a daily puzzle that they have solved, the first time that they do so in `server`.
    pub fn solve_in(&mut self, seed: u64, server: ServerId) -> Option<Date> {
        let attempt = self
            .attempts
            .iter_mut()
            .find(|attempt| attempt.seed == seed)?;
        if attempt.progress != Progress::Solved || attempt.solved_in.contains(&server) {
            return None;
        }
        attempt.solved_in.push(server);
        attempt.day
    }

    fn rate(&mut self, difficulty: i32, outcome: Outcomes) {
        let own = GlickoRating {
            rating: self.rating,
            deviation: self.deviation,
        };
        let puzzle = GlickoRating {
            rating: difficulty.into(),
            deviation: LEAST_DEVIATION,
        };
        let (own, _) = glicko(&own, &puzzle, &outcome, &GlickoConfig { c: 0.0 });
        self.rating = own.rating;
        self.deviation = own.deviation.max(LEAST_DEVIATION);
    }
}
