use std::collections::BTreeMap;

use super::intent::{LeagueIntent, Presentation};
use super::snapshot::LeagueSnapshot;
use super::standings::{Standings, points};
use crate::app::{Anchor, Question, Stakes};
use crate::features::controls::pager;
use crate::features::press::{Pressable, Widget};
use crate::features::table::view::terms;
use crate::play::league::{Entrant, Fixture, League, LeagueEvent, Round, Settlement, Stage};
use crate::play::table::Table;
use crate::play::{LeagueId, Outbox, TableId, UserId, puzzle_day};
use crate::view::{Block, Button, Choice, Language, Message, Naming, Text, clip, say};

/// The most results and withdrawals in one message.
const NEWS_SHOWN: usize = 5;
/// Of a message's text, for the names in a sign-up.
const ROOM_FOR_NAMES: usize = 1500;

/// A league, as one message shows it.
pub struct Season<'a> {
    language: Language,
    league: &'a League,
    naming: Naming<'a>,
    threads: &'a BTreeMap<TableId, Text>,
}

/// A league's public message. It pings the champion, and those whom a repeat has signed up. Players
/// are pinged in their own threads.
pub fn news(seen: &LeagueSnapshot, outbox: &Outbox<LeagueEvent>) -> Message {
    let language = Language::of(seen.locale.as_ref());
    let league = &seen.league;
    let mut pings = Vec::from_iter(league.winner());
    if outbox.items().any(|event| *event == LeagueEvent::Repeated) {
        pings.extend(league.entrants.iter().map(|entrant| entrant.user));
    }
    pings.retain(|user| user.is_known());
    let mut season = Season::new(language, seen);
    season.naming.pings = &pings;
    let naming = season.naming;
    let mut news = Vec::new();
    let mut stands = false;
    let mut has_results = false;
    let mut cancelled_by = None;
    for &event in outbox.items() {
        match event {
            LeagueEvent::Withdrew { who, by: None } => {
                news.push(say!(language, league_left, naming.bold(who)))
            }
            LeagueEvent::Withdrew { who, by: Some(by) } => news.push(say!(
                language,
                league_removed,
                naming.bold(by),
                naming.bold(who)
            )),
            LeagueEvent::ShutOut(who) => {
                news.push(say!(language, league_shut_out, naming.bold(who)))
            }
            LeagueEvent::Result(table) => news.extend(season.result(table, &seen.ended)),
            LeagueEvent::SignUp | LeagueEvent::Repeated => {}
            LeagueEvent::Round => {
                has_results |= league.games_at_once().is_none() && league.rounds.len() > 1
            }
            LeagueEvent::Ended { by } => {
                has_results = league.stage == Stage::Finished;
                cancelled_by = by;
            }
        }
        stands |= !matches!(
            event,
            LeagueEvent::Withdrew { .. } | LeagueEvent::ShutOut(_) | LeagueEvent::Result(_)
        );
    }
    let dropped = news.len().saturating_sub(NEWS_SHOWN);
    let mut blocks =
        Vec::from_iter((dropped > 0).then(|| Block::Note(say!(language, news_not_shown, dropped))));
    blocks.extend(news.drain(dropped..).map(Block::Line));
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

    Message::fitted(language, blocks)
        .attach(has_results.then(|| season.table().table()))
        .buttons(season.buttons())
}

/// Newest first.
pub fn seasons(naming: Naming, seasons: &[League]) -> Message {
    let language = naming.language;
    let name = |league: &League| {
        let title = language.league_title(league);
        Text::words(puzzle_day(league.since)).then(Text::quote(&clip(&title, 20)))
    };
    let title = |league: &League| {
        Some(Block::Line(
            name(league)
                .then(Text::words("🏆"))
                .then(naming.bold(league.winner()?)),
        ))
    };
    let choice = |league: &League| Choice::new(name(league).plain(), league.id);
    let menu = LeagueIntent::Season(LeagueId::default()).anywhere().menu(
        Widget::Menu(0),
        language.catalog().label_standings(),
        seasons.iter().map(choice).collect(),
    );
    let heading = Block::Line(say!(language, league_seasons, seasons.len()));
    Message::fitted(
        language,
        [heading]
            .into_iter()
            .chain(seasons.iter().filter_map(title))
            .collect(),
    )
    .menus([menu])
}

impl<'a> Season<'a> {
    pub fn new(language: Language, snapshot: &'a LeagueSnapshot) -> Self {
        Self {
            language,
            league: &snapshot.league,
            naming: Naming::new(language, &snapshot.names),
            threads: &snapshot.threads,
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

    /// They are shown in one way at a time.
    pub fn standings(&self, presentation: Presentation) -> Message {
        let standings = self.table();
        let catalog = self.language.catalog();
        let show = |presentation| LeagueIntent::Standings(presentation).on(self.anchor());
        let (page, picture) = match presentation {
            Presentation::Words { page } => (page, None),
            Presentation::Table => (1, Some(standings.table())),
            Presentation::CrossTable => (1, Some(standings.cross_table())),
        };
        let has_rows = picture.is_none() && !self.league.rounds.is_empty();
        let lines = self
            .state()
            .into_iter()
            .chain(standings.lines().filter(|_| has_rows));
        let (message, pages) = Message::page(lines, page);
        let others = [
            (
                Presentation::Words { page: 1 },
                catalog.label_list(),
                picture.is_some(),
            ),
            (
                Presentation::Table,
                catalog.label_full_table(),
                !self.league.entrants.is_empty(),
            ),
            (
                Presentation::CrossTable,
                catalog.label_cross_table(),
                standings.has_cross_table(),
            ),
        ];
        let others = others
            .into_iter()
            .filter(|&(other, _, applies)| applies && other != presentation);
        let pager = pager(self.language, pages, |page| {
            show(Presentation::Words { page })
        });
        let own = self
            .buttons()
            .into_iter()
            .filter(|button| button.id != show(Presentation::Words { page: 1 }).id());
        message
            .buttons(
                pager
                    .into_iter()
                    .filter(|_| picture.is_none())
                    .chain(others.map(|(other, label, _)| show(other).quiet(label))),
            )
            .buttons(
                own.chain([LeagueIntent::Seasons
                    .on(self.anchor())
                    .quiet(catalog.label_champions())]),
            )
            .attach(picture)
    }

    fn table(&self) -> Standings<'a> {
        Standings::new(self.naming, self.league, self.title())
    }

    pub fn ask_to_withdraw(&self, asker: UserId, who: UserId, stakes: Stakes) -> Question {
        let (text, intent) = if asker == who {
            (
                say!(self.language, league_ask_leave, self.name()),
                LeagueIntent::Leave,
            )
        } else {
            (
                say!(
                    self.language,
                    league_ask_remove,
                    self.naming.bold(who),
                    self.name()
                ),
                LeagueIntent::Remove(who),
            )
        };
        intent
            .on(self.anchor())
            .ask(self.language, text.then(stakes.text(self.language)))
    }

    pub fn ask_to_cancel(&self, asker: UserId) -> Question {
        let own = self
            .league
            .fixtures_of(asker)
            .next()
            .map(|_| say!(self.language, league_own_goes_on));
        let text =
            say!(self.language, league_ask_cancel, self.name()).then(own.unwrap_or_default());
        LeagueIntent::Cancel
            .on(self.anchor())
            .ask(self.language, text)
    }

    pub fn ask_to_settle(&self, game: &Fixture, player: UserId, verdict: Settlement) -> Question {
        let language = self.language;
        let players = self.entrants(&game.seats);
        let round = self.league.round_of(game.table);
        let text = match verdict {
            Settlement::Board => say!(language, league_ask_board, players, round),
            Settlement::Win => say!(
                language,
                league_ask_win,
                players,
                round,
                self.naming.bold(player)
            ),
            Settlement::Void => say!(language, league_ask_void, players, round),
        };
        LeagueIntent::Settle { player, verdict }
            .on(self.anchor())
            .ask(language, text.then(say!(language, league_settle_effect)))
    }

    fn anchor(&self) -> Anchor {
        Anchor::League(self.league.id)
    }

    fn title(&self) -> String {
        self.language.league_title(self.league)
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

    /// `words`, and a link to the game's thread.
    fn linked(&self, words: Text, table: TableId) -> Text {
        words.then(self.threads.get(&table).cloned().unwrap_or_default())
    }

    fn result(&self, table: TableId, ended: &[Table]) -> Option<Text> {
        let mut rounds = (1_usize..).zip(&self.league.rounds);
        let (round, game) = rounds.find_map(|(number, round)| {
            Some((number, round.games.iter().find(|game| game.table == table)?))
        })?;
        let played = ended.iter().find(|played| played.id == table);
        Some(self.linked(
            super::result::tell(self.naming, self.league, round, game, played)?,
            table,
        ))
    }

    fn buttons(&self) -> Vec<Button> {
        let catalog = self.language.catalog();
        let anchor = self.anchor();
        if self.league.stage != Stage::SignUp {
            let repeat = (!self.league.is_open()).then(|| {
                LeagueIntent::Repeat
                    .on(anchor)
                    .quiet(catalog.label_repeat_season())
            });
            return [LeagueIntent::Standings(Presentation::Words { page: 1 })
                .on(anchor)
                .quiet(catalog.label_standings())]
            .into_iter()
            .chain(repeat)
            .collect();
        }
        vec![
            LeagueIntent::Join.on(anchor).main(catalog.label_sign_up()),
            LeagueIntent::Leave
                .on(anchor)
                .quiet(catalog.label_withdraw()),
            LeagueIntent::Start
                .on(anchor)
                .quiet(catalog.label_start_season()),
        ]
    }

    fn state(&self) -> Vec<Block> {
        let Self { league, naming, .. } = *self;
        let language = self.language;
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
        let Self { league, naming, .. } = *self;
        let language = self.language;
        let settings = &league.settings;
        let count = league.entrants.len();
        let pace = language.pace(settings.pace, settings.timeout);
        let rated = terms::rating(language, settings);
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
        let map = settings
            .map
            .as_ref()
            .map(|map| say!(language, league_map, Text::name(map.name()).bold()));
        lines
            .into_iter()
            .chain(settings.is_live().then(|| say!(language, lobby_live)))
            .chain(
                league
                    .games_at_once()
                    .map(|most| say!(language, league_at_once, most)),
            )
            .chain(map)
            .chain(self.signed_up())
            .map(Block::Line)
            .collect()
    }

    /// As many as fit. The standings' picture has them all.
    fn signed_up(&self) -> Option<Text> {
        let entrants = &self.league.entrants;
        let mut used = 0;
        let name = |entrant: &Entrant| match self.naming.pings.contains(&entrant.user) {
            true => self.naming.address(entrant.user),
            false => Text::quote(&clip(&self.naming.name(entrant.user), 20)),
        };
        let mut names: Vec<Text> = entrants
            .iter()
            .map(name)
            .take_while(|name| {
                used += name.length() + 2;
                used < ROOM_FOR_NAMES
            })
            .collect();
        let others = entrants.len() - names.len();
        names.extend((others > 0).then(|| say!(self.language, puzzle_others, others)));
        (!names.is_empty()).then(|| say!(self.language, league_entrants, self.language.and(names)))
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
        let number = league.rounds.len();
        let games = say!(language, league_games, league.unfinished().count());
        let is_in_step = league.games_at_once().is_none();
        let mut blocks = vec![Block::Line(match league.planned_rounds() {
            _ if !is_in_step => say!(language, league_under_way, self.name(), games),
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
        if is_in_step && !round.byes.is_empty() {
            blocks.push(Block::Line(say!(
                language,
                league_byes,
                self.entrants(&round.byes)
            )));
        }
        blocks.extend(
            league
                .unfinished()
                .map(|game| Block::Item(self.linked(self.entrants(&game.seats), game.table))),
        );
        let waiting = league.schedule.len();
        blocks.extend((waiting > 0).then(|| Block::Note(say!(language, league_to_start, waiting))));
        blocks
    }
}
