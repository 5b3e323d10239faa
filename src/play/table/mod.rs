//! One game, from its lobby to its end, as a state machine. [`Table::apply`] is the only way in.

mod action;
mod clock;
mod event;
mod lobby;
mod machine;
mod opening;
mod outcome;
mod phase;
mod plan;
mod running;
mod seats;
mod step;
mod votes;

pub use action::{Act, Action};
pub use clock::Clock;
pub use event::{By, Event};
pub use lobby::Lobby;
pub use machine::Table;
pub use outcome::Outcome;
pub use phase::Phase;
pub use plan::{Entry, Hold, Hopeless, Plan, When};
pub use running::{Before, Running, Waiting};
pub use seats::Actor;
pub use seats::{Chair, Computer, Invitation, Offer, Seats, Swap};
pub use step::{Origin, Retry};
pub use votes::{Motion, Vote};
