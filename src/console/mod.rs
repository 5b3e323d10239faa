//! The same game without Discord, through the same commands: in a terminal, from a pipe, or as a page.

mod completion;
mod input;
mod output;
mod scrollback;
mod session;
mod terminal;
#[cfg(test)]
mod tests;
mod text_board;
mod transcript;
mod typing;
mod web;

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use jiff::Timestamp;
use parking_lot::Mutex;

use crate::app::App;
use crate::view::Language;
use output::{Boards, Screen};
use session::{Session, SharedSession};
use terminal::Keyboard;
use web::PageServer;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Terminal,
    Page,
    Both,
}

/// Runs until the input ends, or for the page alone until Ctrl-C. Pictures and files go to `folder`.
pub fn run(app: App, folder: &Path, language: Language, mode: Mode) -> io::Result<()> {
    let mut keyboard = Keyboard::open(mode != Mode::Page)?;
    let screen = Screen::new(keyboard.printer(), folder, Boards::detect());
    let mut session = Session::new(app, screen, rand::random());
    session.speak(language);
    session.screen.is_muted = mode == Mode::Page;
    let session = Arc::new(Mutex::new(session));

    let server = (mode != Mode::Terminal)
        .then(|| PageServer::start(&session))
        .transpose()?;
    if let Some(PageServer { address, .. }) = &server {
        writeln!(
            io::stdout(),
            "{}\n{address}\n",
            language.catalog().console_address()
        )?;
    }
    session.lock().begin(Timestamp::now())?;
    std::thread::scope(|scope| {
        let (_stops_when_dropped, stop) = mpsc::channel();
        scope.spawn(|| keep_up(&session, stop));
        match &server {
            Some(server) if mode == Mode::Page => server.until_interrupted(),
            _ => keyboard.type_into(&session),
        }
    })
}

/// Does what comes due while nobody types.
fn keep_up(session: &SharedSession, stop: Receiver<()>) {
    while stop.recv_timeout(Duration::from_secs(1)) == Err(RecvTimeoutError::Timeout) {
        let mut session = session.lock();
        // The terminal answers a picture on the input, which the prompt is reading.
        let boards = session.screen.boards;
        session.screen.boards = boards.min(Boards::AsText);
        let outcome = session.catch_up(Timestamp::now());
        session.screen.boards = boards;
        if let Err(error) = outcome {
            return tracing::error!(%error, "the console now goes on only when you type");
        }
    }
}
