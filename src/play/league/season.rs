use std::hash::{DefaultHasher, Hash, Hasher};

use jiff::Timestamp;

use crate::play::table::Actor;
use crate::play::{DAY, LeagueId, Ranking, Refusal, Settings, TableId, UserId};

const NAME_LIMIT: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct League {
    pub id: LeagueId,
    pub name: Option<String>,
    pub organiser: UserId,
    /// Of every game. `players` is the size of a full table.
    pub settings: Settings,
    pub seed: u64,
    pub stage: Stage,
    pub since: Timestamp,
    /// In the order of signing up.
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
    /// Whether games between those who are level come first among the tie-breaks of a round robin.
    pub head_to_head: bool,
    /// In a round robin: how many games each has at a time. Without it, a round waits for the one before.
    pub at_once: Option<usize>,
    /// With that: the games that have yet to begin.
    pub schedule: Vec<Pending>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pending {
    /// Its index.
    pub round: usize,
    pub seats: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    SignUp,
    Running,
    Finished,
    Cancelled,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub user: UserId,
    pub withdrawn: bool,
}

/// Entrants go by their index.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Round {
    pub games: Vec<Fixture>,
    pub byes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fixture {
    pub table: TableId,
    pub seats: Vec<usize>,
    pub result: Option<Ranking>,
}

#[derive(Clone, Debug)]
pub enum LeagueAction {
    /// The wall clock has been set back, so nothing can have begun later than now.
    ClockSetBack,
    Join(UserId),
    Withdraw(Actor, UserId),
    /// They cannot see the league any more, and a round is about to begin.
    ShutOut(UserId),
    /// No round could begin for too long.
    Expire,
    Start(Actor),
    Cancel(Actor),
    /// Only a game's first result counts.
    Report(TableId, Ranking),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LeagueEvent {
    /// Sign-up has opened, or its list has changed.
    SignUp,
    /// It has opened with the last season's players in it.
    Repeated,
    Round,
    Result(TableId),
    /// `by` is whoever took somebody else out.
    Withdrew {
        who: UserId,
        by: Option<UserId>,
    },
    /// They cannot see it any more.
    ShutOut(UserId),
    /// `by` is whoever cancelled it.
    Ended {
        by: Option<UserId>,
    },
}

/// How the organiser ends a stuck game.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
    serde::Serialize,
    serde::Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Settlement {
    /// By the posts held now.
    #[default]
    Board,
    /// The named player wins.
    Win,
    /// Nobody scores.
    Void,
}

impl League {
    pub const FEWEST: usize = 3;
    pub const MOST: usize = 64;
    pub const AT_ONCE: usize = 3;

    pub fn open(
        id: LeagueId,
        name: &str,
        organiser: UserId,
        settings: Settings,
        seed: u64,
        now: Timestamp,
    ) -> Self {
        let name: String = name.trim().chars().take(NAME_LIMIT).collect();
        Self {
            id,
            name: (!name.is_empty()).then_some(name),
            organiser,
            settings,
            seed,
            stage: Stage::SignUp,
            since: now,
            entrants: Vec::new(),
            rounds: Vec::new(),
            head_to_head: true,
            at_once: Some(Self::AT_ONCE),
            schedule: Vec::new(),
        }
    }

    /// The next season, at sign-up, with everybody who saw this one through.
    pub fn repeat(
        &self,
        id: LeagueId,
        actor: Actor,
        seed: u64,
        now: Timestamp,
    ) -> Result<Self, Refusal> {
        self.check_authority(actor)?;
        let stayed = self
            .entrants
            .iter()
            .filter(|entrant| !entrant.withdrawn && entrant.user.is_known());
        let name = self.name.as_deref().unwrap_or_default();
        Ok(Self {
            entrants: stayed.cloned().collect(),
            at_once: self.at_once.or(Some(Self::AT_ONCE)),
            ..Self::open(id, name, actor.user, self.settings.clone(), seed, now)
        })
    }

    pub fn apply(
        &mut self,
        action: LeagueAction,
        now: Timestamp,
    ) -> Result<Option<LeagueEvent>, Refusal> {
        match action {
            LeagueAction::Report(table, ranking) => {
                let mut games = self.rounds.iter_mut().flat_map(|round| &mut round.games);
                if let Some(game) = games.find(|game| game.table == table && game.result.is_none())
                {
                    game.result = Some(ranking);
                    return Ok((self.stage == Stage::Running).then_some(LeagueEvent::Result(table)));
                }
            }
            LeagueAction::ClockSetBack => self.since = self.since.min(now),
            _ if !self.is_open() => return Err(Refusal::NoLeague),
            LeagueAction::Join(user) => {
                self.check_sign_up()?;
                if self.index_of(user).is_ok() {
                    return Err(Refusal::AlreadySignedUp);
                }
                if self.entrants.len() >= Self::MOST {
                    return Err(Refusal::SignUpClosed);
                }
                self.entrants.push(Entrant {
                    user,
                    withdrawn: false,
                });
                if self.entrants.len() >= Self::MOST {
                    self.enter(Stage::Running, now);
                } else {
                    return Ok(Some(LeagueEvent::SignUp));
                }
            }
            LeagueAction::Withdraw(actor, who) => {
                let by = (actor.user != who).then_some(actor.user);
                if by.is_some() {
                    self.check_authority_over(actor, who)?;
                }
                let index = self.index_of(who)?;
                if self.stage == Stage::Running {
                    self.withdraw(index);
                    return Ok(Some(LeagueEvent::Withdrew { who, by }));
                }
                self.entrants.remove(index);
                return Ok(Some(LeagueEvent::SignUp));
            }
            LeagueAction::ShutOut(who) => {
                let index = self.index_of(who)?;
                if self.rounds.is_empty() {
                    self.entrants.remove(index);
                } else {
                    self.withdraw(index);
                }
                return Ok(Some(LeagueEvent::ShutOut(who)));
            }
            LeagueAction::Expire => {
                self.enter(Stage::Cancelled, now);
                return Ok(Some(LeagueEvent::Ended { by: None }));
            }
            LeagueAction::Start(actor) => {
                self.check_authority(actor)?;
                self.check_sign_up()?;
                if self.entrants.len() < Self::FEWEST {
                    return Err(Refusal::SmallField);
                }
                self.enter(Stage::Running, now);
            }
            LeagueAction::Cancel(actor) => {
                self.check_authority(actor)?;
                self.enter(Stage::Cancelled, now);
                return Ok(Some(LeagueEvent::Ended {
                    by: Some(actor.user),
                }));
            }
        }
        Ok(None)
    }

    pub(super) fn enter(&mut self, stage: Stage, now: Timestamp) {
        self.stage = stage;
        self.since = now;
    }

    pub fn is_open(&self) -> bool {
        matches!(self.stage, Stage::SignUp | Stage::Running)
    }

    /// Those who are still in it.
    pub fn players(&self) -> impl Iterator<Item = UserId> {
        let stayed = self.entrants.iter().filter(|entrant| !entrant.withdrawn);
        stayed.map(|entrant| entrant.user)
    }

    pub fn index_of(&self, user: UserId) -> Result<usize, Refusal> {
        let mut entrants = self.entrants.iter();
        entrants
            .position(|entrant| entrant.user == user && !entrant.withdrawn)
            .ok_or(Refusal::NotInLeague)
    }

    fn check_sign_up(&self) -> Result<(), Refusal> {
        if self.stage == Stage::SignUp {
            Ok(())
        } else {
            Err(Refusal::SignUpClosed)
        }
    }

    pub fn check_authority(&self, actor: Actor) -> Result<(), Refusal> {
        if actor.manager || actor.user == self.organiser {
            Ok(())
        } else {
            Err(Refusal::NotOrganiser(self.organiser))
        }
    }

    /// Nobody decides over their own opponent.
    pub fn check_authority_over(&self, actor: Actor, player: UserId) -> Result<(), Refusal> {
        self.check_authority(actor)?;
        match self
            .fixtures_of(player)
            .any(|(game, _)| self.plays_in(game, actor.user))
        {
            true => Err(Refusal::OwnGame),
            false => Ok(()),
        }
    }

    pub fn plays_in(&self, game: &Fixture, user: UserId) -> bool {
        game.seats
            .iter()
            .any(|&entrant| self.entrants[entrant].user == user)
    }

    /// The games that have begun, and have no result yet.
    pub fn unfinished(&self) -> impl Iterator<Item = &Fixture> {
        self.fixtures().filter(|game| game.result.is_none())
    }

    pub fn fixtures(&self) -> impl Iterator<Item = &Fixture> {
        self.rounds.iter().flat_map(|round| &round.games)
    }

    /// The unfinished games of `user`, each with the index of their seat in it.
    pub fn fixtures_of(&self, user: UserId) -> impl Iterator<Item = (&Fixture, usize)> {
        self.unfinished().filter_map(move |game| {
            let seat = game
                .seats
                .iter()
                .position(|&entrant| self.entrants[entrant].user == user)?;
            Some((game, seat))
        })
    }

    /// Counting from 1.
    pub fn round_of(&self, table: TableId) -> usize {
        let has_it = |round: &Round| round.games.iter().any(|game| game.table == table);
        self.rounds
            .iter()
            .position(has_it)
            .map_or(self.rounds.len(), |index| index + 1)
    }

    /// When [`Self::advance`] has work: sign-up closes after a week, and a game's end lets others begin.
    pub fn due(&self) -> Option<Timestamp> {
        match self.stage {
            Stage::SignUp => Some(self.since + DAY * 7),
            Stage::Running
                if self.unfinished().next().is_none()
                    || !self.startable(&self.schedule).is_empty() =>
            {
                Some(self.since)
            }
            _ => None,
        }
    }

    /// A number that is the same for the same round and purpose, and otherwise random.
    pub(super) fn random(&self, purpose: usize) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.id, self.seed, self.rounds.len(), purpose).hash(&mut hasher);
        hasher.finish() >> 1
    }
}

impl Settlement {
    /// The result of a game that stands as `board`, with the named player at index `named`.
    pub fn result(self, board: Ranking, named: usize) -> Ranking {
        let mut void = Ranking::void(board.0.len());
        match self {
            Self::Board => return board,
            Self::Win => void.0[named] = Some(board.0[named].unwrap_or_default()),
            Self::Void => {}
        }
        void
    }
}
