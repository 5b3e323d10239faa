//! The options of typed commands: how they are declared, and read into typed values.

mod argument;
mod declaration;
mod error;

pub use argument::*;
pub(crate) use declaration::options;
pub use declaration::{Options, Param, conflict};
pub use error::OptionError;
