//! A game as a picture, and all that the picture shows in words.

use super::message::{Attachment, Block, Message};
use super::naming::Naming;
use super::text::Text;
use super::turn;
use super::{Language, say};
use crate::play::table::{Swap, Table};
use crate::play::{Ranking, TableId};
use crate::render::{self, Focus, Labels};
use crate::rules::{Card, Game, Map, Post, Seat, Setup};

const MOVES_TOLD: usize = 6;

#[derive(Clone)]
pub struct Board<'a> {
    pub language: Language,
    pub game: &'a Game,
    /// By seat. A seat without one goes by its color.
    pub names: Vec<String>,
    /// It knows who has swapped, and who has given up a seat.
    pub table: Option<&'a Table>,
}

/// A map without a game on it. `None` if it has too few harbors for one.
pub fn island(language: Language, map: &Map, name: &str) -> Option<Attachment> {
    let game = Game::new(map.clone(), Setup::new(2)).ok()?;

    let alt = say!(
        language,
        island_alt,
        Text::quote(map.name()),
        map.posts().len(),
        language.posts(map.harbors())
    );
    Some(Attachment::new(name, Some(alt), move || {
        render::island(&game, &Labels::new(language)).to_png()
    }))
}

impl<'a> Board<'a> {
    /// Of a game that is played at no table.
    pub fn new(language: Language, game: &'a Game, names: Vec<String>) -> Self {
        Self {
            language,
            game,
            names,
            table: None,
        }
    }

    /// `None` before the game has started.
    pub fn of(naming: Naming, table: &'a Table) -> Option<Self> {
        Some(Self {
            language: naming.language,
            game: table.game()?,
            names: naming.seats(table.seats()),
            table: Some(table),
        })
    }

    /// The same players in an earlier or a later position.
    pub fn at(&self, game: &'a Game) -> Self {
        Self {
            game,
            ..self.clone()
        }
    }

    fn labels(&self) -> Labels {
        Labels {
            result: self.result(),
            names: self.names.clone(),
            ..Labels::new(self.language)
        }
    }

    /// Who did better than whom, once the game is over.
    fn result(&self) -> Option<Ranking> {
        let position = self.game.position();
        match self.table {
            _ if position.turn().is_some() => None,
            Some(table) if table.is_finished() => table.ranking(),
            _ => Some(Ranking::of(self.game)),
        }
    }

    /// What happened on the move at `index`. The record gives the first landing to whoever has taken it over.
    pub fn story(&self, index: usize, name: impl Fn(Seat) -> Text) -> Text {
        let then = |seat: Seat| match self.table {
            Some(table) if index == 0 => table.seats().before_swap(seat),
            _ => seat,
        };
        turn::story(self.language, &self.game.turns()[index], |seat| {
            name(then(seat))
        })
    }

    /// `None` unless the first landing has been taken over.
    pub fn swap_story(&self, name: impl Fn(Seat) -> Text) -> Option<Text> {
        self.table
            .filter(|table| table.seats().swap == Swap::Taken)?;
        let landing = self.game.turns().first()?.played.post()?;
        Some(say!(
            self.language,
            story_swapped,
            name(Seat::at(0)),
            landing,
            name(Seat::at(1))
        ))
    }

    /// [`Self::story`], with the swap that followed it.
    pub fn whole_story(&self, index: usize) -> Text {
        let name = |seat: Seat| self.name(seat);
        let swap = self.swap_story(name).filter(|_| index == 0);
        self.story(index, name).then(swap.unwrap_or_default())
    }

    pub fn picture(&self, name: &str, focus: Focus) -> Attachment {
        let marked = match focus {
            Focus::Choice { stakes, .. } if !stakes.is_empty() => {
                say!(self.language, board_marked, self.language.posts(stakes))
            }
            _ => Text::default(),
        };
        self.draw(name, focus, self.labels(), marked.then(self.alt_text()))
    }

    /// A board that nobody should take for the game.
    pub fn aside(&self, name: &str, focus: Focus, banner: Text) -> Attachment {
        let labels = Labels {
            banner: Some(banner.plain()),
            ..self.labels()
        };
        self.draw(
            name,
            focus,
            labels,
            Text::join([banner, self.alt_text()], ". "),
        )
    }

    fn draw(&self, name: &str, focus: Focus, labels: Labels, alt: Text) -> Attachment {
        let game = self.game.clone();
        let mut picture = Attachment::new(name, Some(alt), move || {
            render::board(&game, &labels, &focus).to_png()
        });
        picture.game = Some(self.game.clone());
        picture
    }

    pub fn time_lapse(&self) -> Message {
        let game = self.game.clone();
        let labels = self.labels();
        let caption = say!(
            self.language,
            board_time_lapse,
            Text::name(game.map().name()).bold(),
            game.turns().len()
        );
        let film = Attachment::new("replay.gif", Some(self.alt_text()), move || {
            render::time_lapse(&game, &labels)
        });
        Message::from(caption).attach([film])
    }

    pub fn export(&self, id: TableId) -> Message {
        let record = self.table.and_then(Table::record);
        let record = record.as_ref().unwrap_or(self.game).to_json();
        let file = Attachment::new(&format!("chartagon-{id}.json"), None, move || {
            record.clone().into_bytes()
        });
        Message::from(say!(self.language, board_exported)).attach([file])
    }

    /// All that the picture shows.
    pub fn in_words(&self) -> impl Iterator<Item = Block> {
        self.summary()
            .into_iter()
            .chain(self.card_targets())
            .chain(self.posts())
            .map(Block::Line)
    }

    pub fn name(&self, seat: Seat) -> Text {
        Text::name(
            self.names
                .get(seat.index())
                .unwrap_or(&self.language.colors()[seat.index()]),
        )
    }

    fn alt_text(&self) -> Text {
        Text::join(self.summary(), " ")
    }

    /// Most urgent first, as alt text may be cut short.
    pub fn summary(&self) -> Vec<Text> {
        let Self { language, game, .. } = *self;
        let map = game.map();
        let position = game.position();
        let scores = position
            .seats()
            .map(|seat| self.name(seat).then(language.score(position, seat)));
        let mut lines = vec![say!(
            language,
            board_summary,
            Text::quote(map.name()),
            game.turns().len(),
            language.and(scores)
        )];
        lines.push(self.state());
        let recent = game.turns().len() - game.recent_turns().len()..game.turns().len();
        lines.extend(recent.map(|index| self.whole_story(index)));
        lines.extend(self.land());
        lines.extend(turn::tie_rule(language, game, |seat| self.name(seat)));
        lines.extend(position.seats().map(|seat| self.holdings(seat)));
        for seat in position.seats().filter(|_| position.turn().is_some()) {
            for (group, gaps) in position.exposed_groups(map, seat) {
                lines.push(say!(
                    language,
                    board_exposed,
                    self.name(seat),
                    language.posts(group),
                    gaps.len(),
                    language.posts(gaps)
                ));
            }
        }
        let at_risk = self.game.one_match_from_scattering();
        lines.extend(
            (!at_risk.is_empty()).then(|| say!(language, board_at_risk, language.posts(at_risk))),
        );
        lines
    }

    /// "🔵 ann 4 · 🟡 bob 3".
    pub fn scores(&self) -> Text {
        let position = self.game.position();
        let score = |seat: Seat| {
            turn::token(seat)
                .then(self.name(seat))
                .then(self.language.score(position, seat))
        };
        Text::join(position.seats().map(score), turn::DETAIL)
    }

    /// What the picture's bar shows.
    fn land(&self) -> Option<Text> {
        let position = self.game.position();
        let land = position.land(self.game.map())?;
        let count = |seat: Seat| self.name(seat).then(Text::words(land[seat.index()].len()));
        let counts = Text::join(position.remaining().map(count), turn::DETAIL);
        Some(say!(self.language, standing_land, counts))
    }

    /// What the moves from the index `from` on have done to the scores.
    pub fn gains(&self, from: usize) -> Option<Text> {
        let before = &self.game.turns().get(from)?.before;
        let after = self.game.position();
        let gain = |seat: Seat| {
            let scores = format!("{} → {}", before.score(seat), after.score(seat));
            self.name(seat).bold().then(Text::words(scores))
        };
        Some(Text::join(after.seats().map(gain), turn::DETAIL))
    }

    /// The cards that those moves have played, and the markers that they have scattered.
    pub fn upsets(&self, from: usize) -> Text {
        let turns = &self.game.turns()[from..];
        let name = |seat: Seat| self.name(seat).bold();
        let cards = turns.iter().filter(|turn| turn.played.card().is_some());
        let cards = cards.map(|turn| turn::deed(self.language, turn, name));
        let losses = self.game.position().seats().filter_map(|seat| {
            let lost = turns.iter().map(|turn| turn.lost(seat)).collect();
            turn::loss(self.language, name(seat), lost)
        });
        Text::join(cards.chain(losses), " ")
    }

    /// Of the groups of `seat` that are about to be scattered, and the cards that it may not get to play.
    pub fn warnings(&self, seat: Seat) -> impl Iterator<Item = Text> {
        let language = self.language;
        let groups = self.game.position().exposed_groups(self.game.map(), seat);
        let cornered = groups.filter(|(_, gaps)| gaps.len() == 1).take(2);
        let cornered = cornered.map(move |(group, gap)| {
            say!(
                language,
                standing_last_gap,
                self.name(seat).bold(),
                group.len(),
                language.posts(gap)
            )
        });
        let cards = self
            .game
            .position()
            .last_chances(self.game.map())
            .into_iter();
        cornered.chain(cards.map(move |card| match card {
            Card::Boat => say!(language, standing_last_boat, self.name(seat).bold()),
            Card::Match => say!(language, standing_last_match, self.name(seat).bold()),
        }))
    }

    /// The moves from the index `from` on, or as many of the last as a message has room for.
    pub fn stories(&self, from: usize) -> impl Iterator<Item = Block> {
        let count = self.game.turns().len();
        (from.max(count.saturating_sub(MOVES_TOLD))..count)
            .map(|index| Block::Line(self.story(index, |seat| self.name(seat).bold())))
    }

    /// Whose turn it is, or who has won.
    pub fn state(&self) -> Text {
        let language = self.language;
        let position = self.game.position();
        if let Some(seat) = position.turn() {
            return say!(language, board_to_move, self.name(seat))
                .then(turn::options(language, self.game, seat));
        }
        match &self
            .result()
            .map(|result| result.winners())
            .unwrap_or_default()[..]
        {
            [] => say!(language, result_nobody),
            winners => say!(
                language,
                board_won,
                language.and(winners.iter().map(|&seat| self.name(seat)))
            ),
        }
    }

    fn holdings(&self, seat: Seat) -> Text {
        let language = self.language;
        let position = self.game.position();
        let name = self.name(seat);
        let held = position.held(seat);
        let held = if held.is_empty() {
            say!(language, board_nothing)
        } else {
            language.posts(held)
        };
        let card = |card: Card| match card {
            Card::Boat => say!(language, board_the_boat),
            Card::Match => say!(language, board_the_match),
        };
        let mut left: Vec<Text> = position.cards(seat).map(card).collect();
        if position.markers_are_short(seat) {
            left.push(say!(language, board_markers, position.markers_left(seat)));
        }
        if position.has_resigned(seat)
            || self
                .result()
                .is_some_and(|result| result.score(seat).is_none())
        {
            say!(language, board_holds_resigned, name, held)
        } else if position.turn().is_none() || left.is_empty() {
            say!(language, board_holds, name, held)
        } else {
            say!(language, board_holds_left, name, held, language.and(left))
        }
    }

    fn card_targets(&self) -> Vec<Text> {
        let language = self.language;
        let position = self.game.position();
        let Some(seat) = position.turn() else {
            return Vec::new();
        };
        let line = |card: Card| {
            let targets = position.targets(self.game.map(), seat, card);
            (!targets.is_empty()).then(|| match card {
                Card::Boat => say!(language, board_boat_targets, language.or(targets.iter())),
                Card::Match => say!(language, board_match_targets, language.or(targets.iter())),
            })
        };
        Card::ALL.into_iter().filter_map(line).collect()
    }

    fn posts(&self) -> impl Iterator<Item = Text> {
        let language = self.language;
        let map = self.game.map();
        map.posts().iter().map(move |post: Post| {
            let ground = language.ground(map.site(post));
            let neighbors = map.neighbors(post);
            let state = match self.game.position().owner(post) {
                Some(seat) => say!(language, board_post_held, post, ground, self.name(seat)),
                None => say!(language, board_post_empty, post, ground),
            };
            state.then(if neighbors.is_empty() {
                say!(language, board_no_paths)
            } else {
                say!(language, board_paths, language.posts(neighbors))
            })
        })
    }
}
