//! Ratings and past games.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use jiff::civil::Date;

use super::intent::{Period, RatingIntent};
use crate::features::controls::pager;
use crate::features::press::{Pressable, Widget};
use crate::lessons;
use crate::play::league::League;
use crate::play::table::Table;
use crate::play::{Names, Ranking, Rating, Student, UserId};
use crate::render::Graph;
use crate::rules::Seat;
use crate::view::{Attachment, Block, Button, Choice, Language, Message, Naming, Text, clip, say};

const RIVALS_SHOWN: usize = 6;
const GAMES_SHOWN: usize = 5;
const TITLES_SHOWN: usize = 4;
const LEVELS_SHOWN: usize = 15;

pub struct Career {
    pub user: UserId,
    /// With its rank.
    pub rating: Option<(usize, Rating)>,
    /// Newest first.
    pub games: Vec<Table>,
    /// Only their own reader sees this, as it comes from every server.
    pub student: Option<Student>,
    pub today: Date,
    /// Those of which they are the champion.
    pub months: Vec<Date>,
    pub leagues: Vec<League>,
    pub names: Names,
}

fn points(rating: &Rating) -> Text {
    Text::words(format!(
        "{}{}",
        rating.points(),
        if rating.is_provisional() { "?" } else { "" }
    ))
}

/// Each row has a rank, and a rating unless that is damaged.
pub fn leaderboard(
    naming: Naming,
    rows: &[(usize, UserId, Option<Rating>)],
    [page, pages]: [usize; 2],
) -> Message {
    let language = naming.language;
    let periods = periods(language, Period::AllTime, page);
    if rows.is_empty() {
        return Message::from(say!(language, ladder_empty)).buttons(periods);
    }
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
    let turn_to = |page| Period::AllTime.page(page).anywhere();
    Message::from(say!(language, ladder_title))
        .with(rows.iter().map(row).map(Block::Line))
        .with([Block::Note(note)])
        .buttons(pager(language, [page, pages], turn_to))
        .buttons(periods)
}

/// The leaderboard's other two lists, and the button that posts the one that is `shown`.
pub fn periods(language: Language, shown: Period, page: usize) -> Vec<Button> {
    let catalog = language.catalog();
    let all = [
        (Period::Month, catalog.label_this_month()),
        (Period::AllTime, catalog.label_all_time()),
        (Period::Champions, catalog.label_champions()),
    ];
    let others = all.into_iter().filter(|(period, _)| *period != shown);
    let others = others.map(|(period, label)| period.page(1).quiet(label));
    let share = RatingIntent::Leaderboard {
        period: shown,
        page,
        share: true,
    };
    others.chain([share.quiet(catalog.label_share())]).collect()
}

/// A finished game, as one of its entrants had it.
struct Played<'a> {
    table: &'a Table,
    ranking: Ranking,
    own: Seat,
}

pub fn profile(language: Language, career: &Career) -> Message {
    let naming = Naming::new(language, &career.names);
    let user = career.user;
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
    blocks.extend(titles(language, career).map(Block::Line));
    blocks.extend(
        career
            .student
            .iter()
            .flat_map(|student| learning(language, student, career.today))
            .map(Block::Line),
    );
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
    let choice = |game: &Played| Choice::new(outcome(naming, game).plain(), game.table.id);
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
        .menus([menu])
        .buttons([RatingIntent::Profile {
            member: Some(user),
            share: true,
        }
        .quiet(language.catalog().label_share())])
}

/// The latest of each kind.
fn titles(language: Language, career: &Career) -> impl Iterator<Item = Text> {
    let months = career
        .months
        .iter()
        .rev()
        .take(TITLES_SHOWN)
        .map(|&month| month_name(month));
    let months = say!(
        language,
        profile_months,
        career.months.len(),
        language.commas(months)
    );
    let leagues = career
        .leagues
        .iter()
        .take(TITLES_SHOWN)
        .map(|league| Text::quote(&clip(&language.league_title(league), 20)));
    let leagues = say!(
        language,
        profile_leagues,
        career.leagues.len(),
        language.commas(leagues)
    );
    let lines = [
        (months, career.months.len()),
        (leagues, career.leagues.len()),
    ];
    lines
        .into_iter()
        .filter(|(_, count)| *count > 0)
        .map(|(line, _)| line)
}

fn learning(language: Language, student: &Student, today: Date) -> Vec<Text> {
    let mut lines = Vec::new();
    if student.solved > 0 {
        let streak = student.streak.map_or(0, |streak| streak.days_on(today));
        lines.push(say!(
            language,
            profile_puzzles,
            Text::words(student.points()),
            student.solved,
            streak
        ));
    }
    if student.lessons_done() > 0 {
        lines.push(say!(
            language,
            profile_lessons,
            student.lessons_done(),
            lessons::count()
        ));
    }
    let levels = Vec::from_iter(
        student
            .climb
            .history()
            .map(|level| Text::words(level.number())),
    );
    if !levels.is_empty() {
        let latest = levels[levels.len().saturating_sub(LEVELS_SHOWN)..].to_vec();
        lines.push(say!(
            language,
            profile_level,
            student.climb.level().number(),
            Text::join(latest, " → ")
        ));
    }
    lines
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
    let language = naming.language;
    let names = naming.seats(table.seats());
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
    let language = naming.language;
    let history = || rating.history.iter().copied();
    let low = history().min().unwrap_or_default();
    let high = history().max().unwrap_or_default();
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

pub fn month_name(month: Date) -> Text {
    Text::words(month.strftime("%Y-%m"))
}
