//! A secret plan, made by typing, by buttons, or from a line in the sandbox.

pub mod commands;
pub mod intent;
mod view;
