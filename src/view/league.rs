use super::catalog::{Language, say};
use super::control::{Button, Press};
use super::message::{Attachment, Block, Message};
use super::naming::Naming;
use super::question::{self, Question};
use super::text::Text;
use crate::app::{Anchor, Bulletin, LeagueSnapshot, Stakes};
use crate::play::UserId;
use crate::play::league::{Fixture, League, LeagueEvent, Round, Stage, Standing, Verdict};
use crate::render::Sheet;

const LEAVERS_SHOWN: usize = 5;

/// A league, as one message shows it.
pub struct Season<'a> {
    language: Language,
    league: &'a League,
    naming: Naming<'a>,
}

/// A league's public message. Only the champion is pinged: the players are, in their own threads.
pub fn bulletin(language: Language, bulletin: &Bulletin) -> Message {
    let league = &bulletin.snapshot.league;
    let champion = league
        .champion()
        .map(|best| league.entrants[best.entrant].user);
    let pings = Vec::from_iter(champion.filter(|user| user.is_known()));
    let naming = Naming {
        language,
        names: &bulletin.snapshot.names,
        pings: &pings,
    };
    let season = Season {
        language,
        league,
        naming,
    };
    let (mut blocks, mut stands, mut has_results, mut cancelled_by) =
        (Vec::new(), false, false, None);
    for &event in bulletin.outbox.items() {
        match event {
            LeagueEvent::Withdrew { who, by: None } => {
                blocks.push(Block::Line(say!(language, league_left, naming.bold(who))))
            }
            LeagueEvent::Withdrew { who, by: Some(by) } => {
                blocks.push(Block::Line(say!(
                    language,
                    league_removed,
                    naming.bold(by),
                    naming.bold(who)
                )));
            }
            LeagueEvent::SignUp => {}
            LeagueEvent::Round => has_results |= league.rounds.len() > 1,
            LeagueEvent::Ended { by } => {
                (has_results, cancelled_by) = (league.stage == Stage::Finished, by)
            }
        }
        stands |= !matches!(event, LeagueEvent::Withdrew { .. });
    }
    blocks.truncate(LEAVERS_SHOWN);
    if let Some(by) = cancelled_by {
        blocks.push(Block::Line(say!(
            language,
            league_cancelled_by,
            season.name(),
            naming.bold(by)
        )));
    } else if stands {
        blocks.extend(season.state());
    }
    season.message(blocks, has_results)
}

impl<'a> Season<'a> {
    pub fn new(language: Language, snapshot: &'a LeagueSnapshot) -> Self {
        Self {
            language,
            league: &snapshot.league,
            naming: Naming::new(language, &snapshot.names),
        }
    }

    /// What is left of the sign-up message.
    pub fn closed_sign_up(&self) -> Message {
        Message::of([Block::Note(say!(
            self.language,
            league_sign_up_closed,
            self.name()
        ))])
    }

    pub fn standings(&self) -> Message {
        self.message(self.state(), !self.league.entrants.is_empty())
    }

    pub fn ask_to_withdraw(&self, asker: UserId, who: UserId, stakes: Stakes) -> Question {
        let (text, press) = if asker == who {
            (
                say!(self.language, league_ask_leave, self.name()),
                Press::LeaveLeague,
            )
        } else {
            (
                say!(
                    self.language,
                    league_ask_remove,
                    self.naming.bold(who),
                    self.name()
                ),
                Press::RemoveFromLeague(who),
            )
        };
        Question::grave(
            text.then(question::stakes(self.language, stakes)),
            press.on(self.anchor()),
        )
    }

    pub fn ask_to_cancel(&self) -> Question {
        Question::grave(
            say!(self.language, league_ask_cancel, self.name()),
            Press::CancelLeague.on(self.anchor()),
        )
    }

    pub fn ask_to_settle(&self, game: &Fixture, player: UserId, verdict: Verdict) -> Question {
        let (language, players, round) = (
            self.language,
            self.entrants(&game.seats),
            self.league.rounds.len(),
        );
        let text = match verdict {
            Verdict::Board => say!(language, league_ask_board, players, round),
            Verdict::Win => say!(
                language,
                league_ask_win,
                players,
                round,
                self.naming.bold(player)
            ),
            Verdict::Void => say!(language, league_ask_void, players, round),
        };
        Question::grave(
            text.then(say!(language, league_settle_effect)),
            Press::Settle { player, verdict }.on(self.anchor()),
        )
    }

    fn anchor(&self) -> Anchor {
        Anchor::League(self.league.id)
    }

    fn title(&self) -> String {
        self.league
            .name
            .clone()
            .unwrap_or_else(|| self.language.catalog().league_unnamed())
    }

    fn name(&self) -> Text {
        Text::name(&self.title()).bold()
    }

    fn entrants(&self, indexes: &[usize]) -> Text {
        self.language.and(
            indexes
                .iter()
                .map(|&index| self.naming.bold(self.league.entrants[index].user)),
        )
    }

    fn message(&self, blocks: Vec<Block>, with_picture: bool) -> Message {
        Message::fitted(self.language, blocks)
            .attach(with_picture.then(|| self.sheet()))
            .buttons(self.buttons())
    }

    fn buttons(&self) -> Vec<Button> {
        let (catalog, anchor) = (self.language.catalog(), self.anchor());
        if self.league.stage != Stage::SignUp {
            return vec![Press::Standings.on(anchor).quiet(catalog.label_standings())];
        }
        vec![
            Press::SignUp.on(anchor).main(catalog.label_sign_up()),
            Press::LeaveLeague
                .on(anchor)
                .quiet(catalog.label_withdraw()),
            Press::StartLeague
                .on(anchor)
                .quiet(catalog.label_start_season()),
        ]
    }

    fn state(&self) -> Vec<Block> {
        let Self {
            language,
            league,
            naming,
        } = *self;
        let line = match (league.stage, league.rounds.last(), league.champion()) {
            (Stage::SignUp, ..) => return self.sign_up(),
            (Stage::Running, Some(round), _) => return self.round(round),
            (Stage::Running, None, _) => say!(language, league_about_to_begin, self.name()),
            (Stage::Cancelled, ..) => say!(language, league_cancelled, self.name()),
            (Stage::Finished, _, None) => say!(language, league_no_champion, self.name()),
            (Stage::Finished, _, Some(best)) => {
                let champion = naming.address(league.entrants[best.entrant].user);
                say!(
                    language,
                    league_champion,
                    champion,
                    self.name(),
                    Text::words(points(best.points()))
                )
            }
        };
        vec![Block::Line(line)]
    }

    fn sign_up(&self) -> Vec<Block> {
        let Self {
            language,
            league,
            naming,
        } = *self;
        let (settings, count) = (&league.settings, league.entrants.len());
        let (pace, rated) = (
            language.span(settings.pace.unwrap_or_default()),
            language.rated(settings.rated == Some(true)),
        );
        let lines = [
            say!(
                language,
                league_sign_up,
                self.name(),
                League::FEWEST,
                League::MOST,
                count
            ),
            say!(language, league_terms, settings.players, pace, rated),
            say!(
                language,
                league_starts,
                naming.bold(league.organiser),
                league.due().unwrap_or_default()
            ),
        ];
        lines.map(Block::Line).into()
    }

    fn round(&self, round: &Round) -> Vec<Block> {
        let Self {
            language, league, ..
        } = *self;
        let system = if league.is_swiss() {
            say!(language, league_swiss)
        } else {
            say!(language, league_round_robin)
        };
        let (number, games) = (
            league.rounds.len(),
            say!(language, league_games, league.unfinished().count()),
        );
        let mut blocks = vec![Block::Line(match league.planned_rounds() {
            Some(rounds) => say!(
                language,
                league_round_of,
                self.name(),
                number,
                rounds,
                system,
                games
            ),
            None => say!(language, league_round, self.name(), number, system, games),
        })];
        if !round.byes.is_empty() {
            blocks.push(Block::Line(say!(
                language,
                league_byes,
                self.entrants(&round.byes)
            )));
        }
        blocks.extend(
            league
                .unfinished()
                .map(|game| Block::Item(self.entrants(&game.seats))),
        );
        blocks
    }

    fn sheet(&self) -> Attachment {
        let (language, catalog) = (self.language, self.language.catalog());
        let rows: Vec<(String, [String; 4])> = self
            .league
            .standings()
            .iter()
            .map(|own| self.row(own))
            .collect();
        let mut alt = say!(language, standings_alt);
        for (rank, (name, figures)) in (1_usize..).zip(&rows) {
            alt = alt.then(say!(
                language,
                standings_alt_row,
                rank,
                Text::quote(name),
                Text::words(&figures[0])
            ));
        }
        let sheet = Sheet {
            title: self.title(),
            untitled: catalog.standings_untitled(),
            heads: [
                catalog.standings_points(),
                catalog.standings_games(),
                catalog.standings_rivals(),
                catalog.standings_posts(),
            ],
            note: catalog.standings_note(),
            rows,
            crowned: self.league.champion().is_some(),
        };
        Attachment::new("standings.png", Some(alt), move || sheet.draw().to_png())
    }

    fn row(&self, own: &Standing) -> (String, [String; 4]) {
        let entrant = &self.league.entrants[own.entrant];
        let mut name = self.naming.name(entrant.user);
        if entrant.withdrawn {
            name = say!(self.language, standings_left, Text::quote(&name)).plain();
        }
        (
            name,
            [
                points(own.points()),
                own.games.to_string(),
                points(own.opponents_points()),
                own.posts.to_string(),
            ],
        )
    }
}

fn points(points: f32) -> String {
    format!("{points:.2}")
        .trim_end_matches('0')
        .trim_end_matches('.')
        .to_owned()
}
