//! Reading lines: with editing, history and completion from a person, and plainly from a pipe.

use std::io::{self, BufRead, IsTerminal, Write};

use anstream::ColorChoice;
use jiff::Timestamp;
use rustyline::completion::{Completer, Pair};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Editor, ExternalPrinter};

use super::session::{Output, SharedSession};
use crate::formats;

pub struct Keyboard(Option<Editor<Completions, MemHistory>>);

impl Keyboard {
    pub fn open(is_read: bool) -> io::Result<Self> {
        let config = Config::builder()
            .auto_add_history(true)
            .completion_type(CompletionType::List)
            .build();
        let is_person = is_read && io::stdin().is_terminal();
        let editor = is_person.then(|| Editor::with_history(config, MemHistory::new()));
        editor.transpose().map(Self).map_err(io::Error::other)
    }

    pub fn printer(&mut self) -> Output {
        match self.0.as_mut().map(Editor::create_external_printer) {
            Some(Ok(printer)) => Box::new(AbovePrompt(printer)),
            _ => Box::new(anstream::stdout()),
        }
    }

    pub fn type_into(self, session: &SharedSession) -> io::Result<()> {
        let lines: Box<dyn Iterator<Item = io::Result<String>>> = match self.0 {
            Some(mut editor) => {
                editor.set_helper(Some(Completions(session.clone())));
                Box::new(std::iter::from_fn(move || match editor.readline("> ") {
                    Err(ReadlineError::Eof | ReadlineError::Interrupted) => None,
                    line => Some(line.map_err(io::Error::other)),
                }))
            }
            None => Box::new(io::stdin().lock().split(b'\n').map(|line| {
                let text = formats::text(&line?);
                text.map_err(|error| io::Error::other(format!("the input: {error}")))
            })),
        };
        for line in lines {
            let line = line?;
            if matches!(line.trim().trim_start_matches('/'), "quit" | "exit") {
                break;
            }
            session.lock().enter(&line, Timestamp::now())?;
        }
        Ok(())
    }
}

/// Leaves what is being typed as it is.
struct AbovePrompt<P>(P);

impl<P: ExternalPrinter> Write for AbovePrompt<P> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut text = String::from_utf8_lossy(bytes).into_owned();
        if anstream::AutoStream::choice(&io::stdout()) == ColorChoice::Never {
            text = anstream::adapter::strip_str(&text).to_string();
        }
        self.0.print(text).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Completions(SharedSession);

impl Completer for Completions {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        at: usize,
        _: &rustyline::Context,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let completions = self.0.lock().complete(&line[..at], Timestamp::now());
        let pairs = completions.into_iter().map(|completion| Pair {
            display: completion.label,
            replacement: completion.line,
        });
        Ok((0, pairs.collect()))
    }
}

impl rustyline::hint::Hinter for Completions {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completions {}
impl rustyline::validate::Validator for Completions {}
impl rustyline::Helper for Completions {}
