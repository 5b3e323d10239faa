//! Completing a half-typed command, from the same declarations that Discord is given.

use std::io::Write;

use jiff::Timestamp;
use serde::Serialize;

use super::input;
use super::session::Session;
use crate::app::Call;
use crate::bot::{self, Command, Input};
use crate::options::{Kind, Param, Value};
use crate::view::{Choice, Language};

#[derive(Serialize)]
pub struct Completion {
    /// All of the line, with it.
    pub line: String,
    pub label: String,
    pub help: String,
}

impl<W: Write> Session<W> {
    pub fn complete(&mut self, line: &str, now: Timestamp) -> Vec<Completion> {
        let Some((start, typed)) = line.split_once('/') else {
            return Vec::new();
        };
        let catalog = self.language.catalog();
        let lowercase = typed.to_ascii_lowercase();
        let is_typed = |command: &&Command| lowercase.starts_with(&format!("{} ", command.path));
        let Some(command) = bot::commands().iter().find(is_typed) else {
            let is_begun = |command: &&Command| {
                format!(" {}", command.path).contains(&format!(" {lowercase}"))
            };
            let begun = bot::commands()
                .iter()
                .filter(is_begun)
                .map(|command| Completion {
                    line: format!("{start}/{} ", command.path),
                    label: format!("/{}", command.path),
                    help: (command.help)(catalog),
                });
            return begun.collect();
        };
        let options = &lowercase[command.path.len()..];
        let word = options.rsplit(' ').next().unwrap_or_default();
        let (param, begun) = match word.split_once(':') {
            Some((name, begun)) => (
                command.params.iter().find(|param| param.name == name),
                begun,
            ),
            None => (
                command
                    .params
                    .first()
                    .filter(|first| first.required && options.trim() == word),
                word,
            ),
        };
        let before = &line[..line.len() - begun.len()];
        let speaker = input::speaker(line).0.unwrap_or(self.speaker.clone());
        let call = self.call(speaker, now);
        let values = param.map(|param| self.values(&call, command, param, begun));
        let values = values
            .into_iter()
            .flatten()
            .map(|Choice { label, value }| Completion {
                line: format!("{before}{value} "),
                label,
                help: String::new(),
            });
        let is_open = |param: &&Param| {
            param.name.starts_with(word) && !options.contains(&format!(" {}:", param.name))
        };
        let names = command
            .params
            .iter()
            .filter(is_open)
            .map(|param| Completion {
                line: format!("{before}{}:", param.name),
                label: format!("{}:", param.name),
                help: (param.help)(catalog),
            });
        values.chain(names).collect()
    }

    fn values(&self, call: &Call, command: &Command, param: &Param, begun: &str) -> Vec<Choice> {
        let values = match param.kind {
            Kind::Suggested => {
                let path = command.path.to_owned();
                let args = vec![(param.name.clone(), Value::Text(begun.to_owned()))];
                return bot::suggest(&self.app, call, &Input::Command { path, args });
            }
            Kind::Choice(choices) => Vec::from_iter(choices.iter().map(ToString::to_string)),
            Kind::Integer(least, most) if most - least < 10 => {
                Vec::from_iter((least..=most).map(|number| number.to_string()))
            }
            Kind::Flag => vec![true.to_string(), false.to_string()],
            Kind::User => Vec::from_iter(
                self.transcript
                    .borrow()
                    .people
                    .iter()
                    .map(|person| person.name.clone()),
            ),
            Kind::Language => {
                Vec::from_iter(Language::all().map(|language| language.tag().to_owned()))
            }
            Kind::Text | Kind::Integer(..) | Kind::File | Kind::Channel(_) | Kind::Role => {
                Vec::new()
            }
        };
        let fitting = values
            .into_iter()
            .filter(|value| value.to_ascii_lowercase().starts_with(begun));
        fitting
            .map(|value| Choice {
                label: value.clone(),
                value,
            })
            .collect()
    }
}
