//! Discord's HTTP side. serenity supplies the routes and bodies. Sending is done here, because its
//! own rate limiter ignores `api_url`, retries for ever unheard, and fails on answers that it cannot
//! parse.

mod client;
mod code;
mod error;
mod rate_limit;
mod request;

pub use client::Rest;
pub use code::{Class, Code};
pub use error::{RestError, UNTRUSTED, is_untrusted};
pub use request::Request;
