//! Ratings and past games.

use crate::play::Climb;
use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use super::intent::RatingIntent;
use crate::features::controls::pager;
use crate::features::press::{Pressable, Widget};
use crate::play::table::Table;
use crate::play::{Names, Ranking, Rating, UserId};
use crate::render::Graph;
use crate::rules::Seat;
use crate::view::{Attachment, Block, Choice, Language, Message, Naming, Text, clip, say};

const RIVALS_SHOWN: usize = 6;
const GAMES_SHOWN: usize = 5;
const LEVELS_SHOWN: usize = 15;

pub struct Ladder {
    /// Counting from 1, and of how many.
    pub page: [usize; 2],
    /// With their ranks. A rating is `None` if it is damaged.
    pub rows: Vec<(usize, UserId, Option<Rating>)>,
    pub names: Names,
}

pub struct Career {
    pub user: UserId,
    /// With its rank.
    pub rating: Option<(usize, Rating)>,
    /// Newest first.
    pub games: Vec<Table>,
    /// Only their own reader sees this, as it comes from every server.
    pub climb: Option<Climb>,
    pub names: Names,
}

fn points(rating: &Rating) -> Text {
    Text::words(format!(
        "{}{}",
        rating.points(),
        if rating.is_provisional() { "?" } else { "" }
    ))
}

pub fn leaderboard(language: Language, ladder: &Ladder) -> Message {
    if ladder.rows.is_empty() {
        return say!(language, ladder_empty).into();
    }
    let (naming, [page, pages]) = (Naming::new(language, &ladder.names), ladder.page);
    let row = |&(rank, user, ref rating): &(usize, UserId, Option<Rating>)| match rating {
        Some(rating) => say!(
            language,
            ladder_row,
            rank,
            naming.bold(user),
            points(rating),
            rating.wins,
            rating.games
        ),
        None => say!(language, ladder_damaged, rank, naming.bold(user)),
    };
    let note = say!(language, page_of, page, pages).then(say!(
        language,
        ladder_provisional,
        Rating::SETTLED_AFTER
    ));
    let share = RatingIntent::Leaderboard { page, share: true }
        .anywhere()
        .quiet(language.catalog().label_share());
    Message::from(say!(language, ladder_title))
        .with(ladder.rows.iter().map(row).map(Block::Line))
        .with([Block::Note(note)])
        .buttons(
            pager(language, ladder.page, |page| {
                RatingIntent::Leaderboard { page, share: false }.anywhere()
            })
            .into_iter()
            .chain([share]),
        )
}

/// A finished game, as one of its entrants had it.
struct Played<'a> {
    table: &'a Table,
    ranking: Ranking,
    own: Seat,
}

pub fn profile(language: Language, career: &Career) -> Message {
    let (naming, user) = (Naming::new(language, &career.names), career.user);
    let mut games = Vec::new();
    for table in &career.games {
        let own = table
            .seats()
            .all()
            .find(|&seat| table.seats().chair(seat).entrants.contains(&user));
        games.extend(table.ranking().zip(own).map(|(ranking, own)| Played {
            table,
            ranking,
            own,
        }));
    }
    let mut blocks = vec![Block::Line(match &career.rating {
        Some((rank, rating)) => say!(
            language,
            profile_rated,
            naming.bold(user),
            points(rating),
            *rank,
            rating.wins,
            rating.games
        ),
        None => say!(language, profile_unrated, naming.bold(user)),
    })];
    if let Some(climb) = career
        .climb
        .as_ref()
        .filter(|climb| !climb.heights.is_empty())
    {
        let levels = Vec::from_iter(climb.history().map(|level| Text::words(level.number())));
        let latest = levels[levels.len().saturating_sub(LEVELS_SHOWN)..].to_vec();
        blocks.push(Block::Line(say!(
            language,
            profile_level,
            climb.level().number(),
            Text::join(latest, " → ")
        )));
    }
    blocks.extend(head_to_head(naming, &games));
    if !games.is_empty() {
        blocks.push(Block::Line(say!(language, profile_recent)));
    }
    for game in games.iter().take(GAMES_SHOWN) {
        blocks.push(Block::Item(say!(
            language,
            profile_game,
            outcome(naming, game),
            game.table.since
        )));
    }
    let choice = |game: &Played| Choice {
        label: outcome(naming, game).plain(),
        value: game.table.id.to_string(),
    };
    let choices = games.iter().take(Choice::LIMIT).map(choice).collect();
    let menu = RatingIntent::PastGame.anywhere().menu(
        Widget::TableMenu(0),
        language.catalog().label_choose_game(),
        choices,
    );
    Message::fitted(language, blocks)
        .attach(
            career
                .rating
                .as_ref()
                .map(|(_, rating)| graph(naming, rating)),
        )
        .with((!games.is_empty()).then_some(Block::Menu(menu)))
        .buttons([RatingIntent::Profile {
            member: Some(user),
            share: true,
        }
        .anywhere()
        .quiet(language.catalog().label_share())])
}

fn head_to_head(naming: Naming, games: &[Played]) -> Vec<Block> {
    let mut rivals: BTreeMap<UserId, Vec<Ordering>> = BTreeMap::new();
    for Played {
        table,
        ranking,
        own,
    } in games
    {
        for seat in ranking.seats().filter(|seat| seat != own) {
            for &rival in table
                .seats()
                .chair(seat)
                .entrants
                .iter()
                .filter(|rival| rival.is_known())
            {
                rivals
                    .entry(rival)
                    .or_default()
                    .push(ranking.compare(*own, seat));
            }
        }
    }
    let mut rivals = Vec::from_iter(rivals);
    rivals.sort_by_key(|(_, results)| Reverse(results.len()));
    let mut blocks = Vec::from_iter(
        rivals
            .first()
            .map(|_| Block::Line(say!(naming.language, profile_rivals, games.len()))),
    );
    for (rival, results) in rivals.iter().take(RIVALS_SHOWN) {
        let count = |wanted: Ordering| results.iter().filter(|&&result| result == wanted).count();
        let [won, lost, tied] = [Ordering::Greater, Ordering::Less, Ordering::Equal].map(count);
        blocks.push(Block::Item(say!(
            naming.language,
            profile_rival,
            naming.bold(*rival),
            won,
            lost,
            tied
        )));
    }
    blocks
}

fn outcome(
    naming: Naming,
    &Played {
        table,
        ref ranking,
        own,
    }: &Played,
) -> Text {
    let (language, names) = (naming.language, naming.seats(table.seats()));
    let others = ranking.seats().filter(|&seat| seat != own);
    let others = language.and(others.map(|seat| Text::quote(&clip(&names[seat.index()], 20))));
    let island = Text::quote(table.game().map_or("", |game| game.map().name()));
    if ranking.score(own).is_none() {
        say!(language, profile_gave_up, others, island)
    } else if !ranking.is_winner(own) {
        say!(language, profile_lost, others, island)
    } else if ranking.count(own, Ordering::Equal) > 0 {
        say!(language, profile_tied, others, island)
    } else {
        say!(language, profile_won, others, island)
    }
}

fn graph(naming: Naming, rating: &Rating) -> Attachment {
    let (language, history) = (naming.language, || rating.history.iter().copied());
    let (low, high) = (
        history().min().unwrap_or_default(),
        history().max().unwrap_or_default(),
    );
    let step = 50 * ((high - low) / 250 + 1);
    let levels = ((low - 1).div_euclid(step)..=high.div_euclid(step) + 1).map(|level| level * step);
    let graph = Graph {
        title: language.catalog().profile_graph_title(),
        unit: language.catalog().profile_graph_unit(),
        levels: levels
            .map(|points| (points as f32, points.to_string()))
            .collect(),
        lines: vec![(
            Seat::at(0),
            naming.name(rating.user),
            history().map(|points| points as f32).collect(),
        )],
        colors: language.colors(),
        marks: Vec::new(),
    };
    let alt = say!(
        language,
        profile_graph_alt,
        rating.history.len() - 1,
        low,
        high,
        rating.points()
    );
    Attachment::new("rating.png", Some(alt), move || graph.draw().to_png())
}
