//! The same game in a terminal, through the same commands.

mod input;
mod output;
mod scrollback;
mod session;
#[cfg(test)]
mod tests;
mod text_board;

use output::Boards;
use std::io::{self, BufRead, IsTerminal, Write};
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use jiff::Timestamp;

use crate::app::App;
use crate::formats;
use crate::view::{Language, say};
use output::Screen;
use session::Session;

/// Reads commands until the input ends. Pictures and files go to `folder`.
pub fn run(app: App, folder: &Path, language: Language) -> io::Result<()> {
    let interactive = io::stdin().is_terminal();
    let boards = Boards::detect();
    let mut session = Session::new(
        app,
        Screen::new(anstream::stdout(), folder, boards),
        rand::random(),
    );
    session.speak(language);
    let welcome = say!(session.screen.language, console_welcome);
    session
        .screen
        .show(None, welcome.into(), Timestamp::now())?;
    session.resume(Timestamp::now())?;

    // The terminal answers a picture on the input, so nothing else may be reading while one is shown.
    let ((ask, asked), (sender, lines)) = (mpsc::channel(), mpsc::channel());
    std::thread::spawn(move || {
        let input = io::stdin().lock().split(b'\n').map_while(Result::ok);
        asked
            .iter()
            .zip(input)
            .try_for_each(|((), line)| sender.send(line))
    });
    let (mut prompt, mut is_reading) = (interactive, false);
    loop {
        if !std::mem::replace(&mut is_reading, true) {
            _ = ask.send(());
        }
        if prompt {
            write!(session.screen.out, "> ")?;
            session.screen.out.flush()?;
        }
        prompt = match lines.recv_timeout(Duration::from_secs(1)) {
            Ok(line) => {
                (is_reading, session.screen.boards) = (false, boards);
                let line = formats::text(&line)
                    .map_err(|error| io::Error::other(format!("the input: {error}")))?;
                if matches!(line.trim().trim_start_matches('/'), "quit" | "exit") {
                    return Ok(());
                }
                session.enter(&line, Timestamp::now())?;
                interactive
            }
            Err(RecvTimeoutError::Timeout) => {
                if boards == Boards::AsPictures {
                    session.screen.boards = Boards::AsText;
                }
                session.catch_up(Timestamp::now())? && interactive
            }
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        };
    }
}
