use super::{ALT_LIMIT, address, bold, clip, count, fit_lines, list, plain, span, when};
use crate::play::{League, LeagueNews, Person, Stage, Standing};

pub const UNNAMED: &str = "Chartagon League";
pub const OPENED: &str =
    "Sign-up is opening in the channel. Press **Sign up** there if you play too.";
pub const LEFT: &str = "You are out of the league.";
pub const SURE_TO_LEAVE: &str =
    "Withdraw for the rest of the season? That resigns your game in this round.";
pub const SURE_TO_CANCEL: &str =
    "Cancel the league, and its running games? There will be no champion.";
pub const HEADS: [&str; 4] = ["points", "games", "rivals", "posts"];

pub const TIE_BREAKS: &str =
    "Ties go by rivals (the average points of your opponents), then by posts held.";

pub fn signed_up(league: &League) -> String {
    format!(
        "You are in, as number {}. I will ping you when your first game starts.",
        league.entrants.len()
    )
}

fn points(points: f32) -> String {
    format!("{points:.2}")
        .trim_end_matches('0')
        .trim_end_matches('.')
        .to_owned()
}

pub fn rows(league: &League) -> Vec<(String, [String; 4])> {
    let row = |own: Standing| {
        let entrant = &league.entrants[own.entrant];
        let name = if entrant.withdrawn {
            format!("(left) {}", entrant.person.name)
        } else {
            entrant.person.name.clone()
        };
        (
            name,
            [
                points(own.points()),
                own.games.to_string(),
                points(own.opponents_points()),
                own.posts.to_string(),
            ],
        )
    };
    league.standings().into_iter().map(row).collect()
}

pub fn alt_text(rows: &[(String, [String; 4])]) -> String {
    let lines: Vec<String> = (1..)
        .zip(rows)
        .map(|(rank, (name, figures))| format!("{rank}: {}, {}.", plain(name), figures[0]))
        .collect();
    clip(
        &format!("Standings, with points. {}", lines.join(" ")),
        ALT_LIMIT,
    )
}

pub fn bulletin(league: &League, pings: &[Person]) -> String {
    let gone = league.outbox.news().filter_map(|news| match news {
        LeagueNews::Withdrew(entrant) => Some(format!(
            "{} has left the league.",
            bold(&league.entrants[*entrant].person.name)
        )),
        _ => None,
    });
    let stands = league
        .outbox
        .news()
        .any(|news| !matches!(news, LeagueNews::Withdrew(_)));
    let state = if stands {
        state(league, pings)
    } else {
        String::new()
    };
    fit_lines(
        gone.take(5)
            .chain(state.lines().map(str::to_owned))
            .collect(),
    )
}

pub fn state(league: &League, pings: &[Person]) -> String {
    let (name, settings) = (bold(&league.name), &league.settings);
    let entrant = |&index: &usize| bold(&league.entrants[index].person.name);
    match (league.stage, league.rounds.last()) {
        (Stage::Lobby, _) => format!(
            "{name} is open for sign-up, for {} to {} people; {} so far.\nTables of {} · {} a turn · {}\nThe season starts when {} says so, or by itself {}.",
            League::FEWEST,
            League::MOST,
            league.entrants.len(),
            settings.players,
            settings.pace.map(span).unwrap_or_default(),
            if settings.rated == Some(true) {
                "rated"
            } else {
                "unrated"
            },
            bold(&league.organiser.name),
            league.due().map(when).unwrap_or_default(),
        ),
        (Stage::Cancelled, _) => format!("{name} is cancelled. `/league new` opens another."),
        (Stage::Finished, _) => match league.standings().first() {
            Some(best) => format!(
                "🏆 {} is the champion of {name}! Points: {}.",
                address(&league.entrants[best.entrant].person, pings),
                points(best.points())
            ),
            None => format!("{name} is over."),
        },
        (_, None) => format!("{name} is about to begin."),
        (_, Some(round)) => {
            let (number, system) = (
                league.rounds.len(),
                if league.is_swiss() {
                    "Swiss"
                } else {
                    "round robin"
                },
            );
            let planned = if league.is_swiss() || settings.players == 2 {
                format!(" of {}", league.planned_rounds())
            } else {
                String::new()
            };
            let head = format!(
                "{name}, round {number}{planned} ({system}): {} to play. `/games` leads to yours.",
                count(league.unfinished().count(), "game")
            );
            let byes = (!round.byes.is_empty()).then(|| {
                format!(
                    "Resting, for half a point: {}",
                    list(round.byes.iter().map(entrant), "and")
                )
            });
            let games = league
                .unfinished()
                .map(|game| format!("- {}", list(game.seats.iter().map(entrant), "and")));
            fit_lines([head].into_iter().chain(byes).chain(games).collect())
        }
    }
}
