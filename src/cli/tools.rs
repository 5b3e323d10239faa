//! Commands that work on files alone.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use jiff::Timestamp;
use serde_json::{Value, json};
use strum::VariantNames;

use super::Error;
use crate::computer::{self, Budget, Level};
use crate::formats::{self, RecordFile};
use crate::island::{self, Size};
use crate::play::puzzle_day;
use crate::puzzle::{Puzzle, Theme, daily_seed, mine};
use crate::render::{self, Focus, Labels};
use crate::rules::{Game, Move, Post, Seat, Setup};
use crate::view::board::Board;
use crate::view::{Language, Text};

#[derive(clap::Args)]
pub struct MapArgs {
    /// How many posts: 20, 32, 48, 70 or 99 [default: by the number of players]
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(Size::VARIANTS).try_map(|size| size.parse::<Size>()))]
    size: Option<Size>,
    /// How many will play on it
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=4))]
    players: u8,
    /// The same seed gives the same island [default: random]
    #[arg(long)]
    seed: Option<u64>,
    /// Also draw it
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct ReplayArgs {
    /// A game record, as /game export gives it
    record: PathBuf,
    /// Print the position as JSON
    #[arg(long)]
    json: bool,
    /// Draw the last position
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Draw the whole game as a time-lapse
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
}

#[derive(clap::Args)]
pub struct HintArgs {
    /// A game record
    record: PathBuf,
    /// 1 to 16, or gentle, easy, normal or strong
    #[arg(long, default_value = "strong")]
    level: Level,
    /// Think for this long, on one thread [default: a fixed amount of work]
    #[arg(long)]
    millis: Option<u32>,
    /// Varies the choice among moves that look alike
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// The same seed gives the same puzzle. A day's is its date, like 20300107 [default: today's]
    #[arg(long)]
    seed: Option<u64>,
    /// Also draw it
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
}

pub fn puzzle(args: PuzzleArgs) -> Result<(), Error> {
    let today = || daily_seed(puzzle_day(Timestamp::now()));
    let Puzzle {
        game,
        solution,
        themes,
        rating,
    } = mine(args.seed.unwrap_or_else(today), None);
    save(args.png, || picture(&game))?;
    let puzzle = json!({
        "record": RecordFile::from(&game),
        "solution": solution.iter().map(Move::to_string).collect::<Value>(),
        "themes": themes.iter().map(Theme::to_string).collect::<Value>(),
        "rating": rating,
    });
    Ok(writeln!(io::stdout(), "{puzzle}")?)
}

fn picture(game: &Game) -> Vec<u8> {
    render::board(game, &Labels::default(), &Focus::NextTurn).to_png()
}

pub fn hint(args: HintArgs) -> Result<(), Error> {
    let game = read_record(&args.record)?;
    let budget = args.millis.map_or(Budget::Usual, |millis| {
        Budget::Until(Instant::now() + Duration::from_millis(millis.into()))
    });
    let chosen = computer::choose(&game, args.level.style(), budget, args.seed)
        .ok_or(Error::Over(args.record))?;
    Ok(writeln!(io::stdout(), "{chosen}")?)
}

pub fn map(args: MapArgs) -> Result<(), Error> {
    let players = usize::from(args.players);
    let map = island::generate(
        args.size.unwrap_or(Size::for_players(players)),
        players,
        args.seed.unwrap_or_else(rand::random),
    );
    let game = Game::new(map, Setup::new(players)).map_err(io::Error::other)?;
    save(args.png, || picture(&game))?;
    Ok(writeln!(io::stdout(), "{}", game.map().to_json())?)
}

pub fn replay(args: ReplayArgs) -> Result<(), Error> {
    let game = read_record(&args.record)?;
    save(args.png, || picture(&game))?;
    save(args.gif, || render::time_lapse(&game, &Labels::default()))?;
    let text = if args.json {
        position(&game).to_string()
    } else {
        let board = Board::new(Language::default(), &game, Vec::new());
        Text::join(board.summary(), "\n").plain()
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn read_record(path: &Path) -> Result<Game, Error> {
    let bytes = formats::read(path).map_err(|error| Error::Path(path.to_owned(), error))?;
    Game::from_json(&bytes).map_err(|error| Error::File(path.to_owned(), error))
}

fn save(path: Option<PathBuf>, make: impl FnOnce() -> Vec<u8>) -> Result<(), Error> {
    path.map_or(Ok(()), |path| {
        std::fs::write(&path, make()).map_err(|error| Error::Path(path, error))
    })
}

fn position(game: &Game) -> Value {
    let position = game.position();
    let by_seat =
        |value: &dyn Fn(Seat) -> Value| -> Value { position.seats().map(value).collect() };
    json!({
        "turn": position.turn().map(Seat::number),
        "posts": by_seat(&|seat| position.held(seat).iter().map(Post::number).collect()),
        "cards": by_seat(&|seat| position.cards(seat).map(|card| card.to_string()).collect()),
        "markers_left": by_seat(&|seat| position.markers_left(seat).into()),
        "legal": game.legal_moves().iter().map(Move::to_string).collect::<Value>(),
        "winners": game.winners().into_iter().map(Seat::number).collect::<Value>(),
    })
}
