//! A season of games that runs by itself.

mod grouping;
mod pairing;
mod rounds;
mod schedule;
mod season;
mod standings;
#[cfg(test)]
mod tests;

pub use season::{
    Entrant, Fixture, League, LeagueAction, LeagueEvent, Pending, Round, Settlement, Stage,
};
pub use standings::Standing;
