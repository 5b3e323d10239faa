//! The session as a page: on loopback, and only under a secret address.

mod json;

use std::io;
use std::net::Ipv4Addr;
use std::time::Duration;

use axum::extract::{Path, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tokio::sync::watch;
use tokio::task::spawn_blocking;

use super::input;
use super::session::{DIRECT, Output, Session, SharedSession};
use super::transcript::Transcript;
use crate::bot::Input;
use crate::play::MessageId;
use crate::view::Language;

/// Then the page gets the transcript as it is, for the times in it.
const LONGEST_WAIT: Duration = Duration::from_secs(30);

const SCRIPT: &str = "text/javascript";
/// Each with its path and type.
const PAGE: [(&str, &str, &str); 7] = [
    ("", "text/html", include_str!("page/page.html")),
    ("style.css", "text/css", include_str!("page/style.css")),
    ("main.js", SCRIPT, include_str!("page/main.js")),
    ("dom.js", SCRIPT, include_str!("page/dom.js")),
    ("session.js", SCRIPT, include_str!("page/session.js")),
    ("message.js", SCRIPT, include_str!("page/message.js")),
    ("field.js", SCRIPT, include_str!("page/field.js")),
];

/// The page loads nothing from elsewhere, no other can frame it, and no link gives its address away.
const GUARDS: [(HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    ),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

/// It serves until it is dropped.
pub struct PageServer {
    pub address: String,
    runtime: Runtime,
}

#[derive(Clone)]
struct Served {
    session: SharedSession,
    /// It can be read while the session is busy.
    transcript: watch::Receiver<Transcript>,
    language: Language,
}

#[derive(Deserialize)]
struct Request {
    speaker: String,
    channel: String,
    action: Action,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Meet,
    Enter(String),
    Complete(String),
    Press {
        message: String,
        id: String,
        chosen: Option<String>,
    },
}

impl PageServer {
    pub fn start(session: &SharedSession) -> io::Result<Self> {
        let runtime = Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()?;
        let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, 0)))?;
        let root = format!("/{:032x}/", rand::random::<u128>());
        let address = format!("http://{}{root}", listener.local_addr()?);
        let mut routes = Router::new()
            .route(&format!("{root}transcript/{{seen}}"), get(transcript))
            .route(
                &format!("{root}file/{{message}}/{{version}}/{{name}}"),
                get(file),
            )
            .route(&format!("{root}request"), post(request));
        for (path, kind, text) in PAGE {
            let file = (
                [(header::CONTENT_TYPE, format!("{kind}; charset=utf-8"))],
                text,
            );
            routes = routes.route(&format!("{root}{path}"), get(file));
        }
        let locked = session.lock();
        let served = Served {
            session: session.clone(),
            transcript: locked.transcript.subscribe(),
            language: locked.language,
        };
        let routes = routes
            .layer(middleware::map_response(guard))
            .with_state(served);
        runtime.spawn(axum::serve(listener, routes).into_future());
        Ok(Self { address, runtime })
    }

    pub fn until_interrupted(&self) -> io::Result<()> {
        self.runtime.block_on(tokio::signal::ctrl_c())
    }
}

async fn guard(mut response: Response) -> Response {
    response
        .headers_mut()
        .extend(GUARDS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// Answers once there is a later version than the one that the page has `seen`.
async fn transcript(State(mut served): State<Served>, Path(seen): Path<u64>) -> impl IntoResponse {
    let changed = served
        .transcript
        .wait_for(|transcript| transcript.version > seen);
    drop(tokio::time::timeout(LONGEST_WAIT, changed).await);
    let shown = json::transcript(
        &served.transcript.borrow(),
        served.language,
        Timestamp::now(),
    );
    ([(header::CACHE_CONTROL, "no-store")], Json(shown))
}

/// The version in its address lets the browser keep it. As an attachment, no file can run as the page.
async fn file(
    State(served): State<Served>,
    Path((message, _, name)): Path<(u64, u64, String)>,
) -> Result<impl IntoResponse, StatusCode> {
    let message = served
        .transcript
        .borrow()
        .find(MessageId(message))
        .map(|entry| entry.message.clone());
    let mut files = message.unwrap_or_default().take_attachments().into_iter();
    let found = files
        .find(|file| file.name == name)
        .ok_or(StatusCode::GONE)?;
    let drawn = spawn_blocking(|| found.draw())
        .await
        .or(Err(StatusCode::INTERNAL_SERVER_ERROR))?;
    let headers = [
        (
            header::CONTENT_TYPE,
            json::picture_type(&name).unwrap_or("application/octet-stream"),
        ),
        (header::CONTENT_DISPOSITION, "attachment"),
        (header::CACHE_CONTROL, "private, max-age=86400"),
    ];
    Ok((headers, drawn.bytes))
}

async fn request(
    State(served): State<Served>,
    Json(request): Json<Request>,
) -> Result<Json<Value>, (StatusCode, String)> {
    let answered = spawn_blocking(move || {
        // The terminal keeps its own place and speaker.
        let mut session = served.session.lock();
        let speaker = std::mem::replace(&mut session.speaker, input::person(&request.speaker));
        let was_muted = std::mem::replace(&mut session.screen.is_muted, true);
        let channel = session.channel;
        session.go_to(&request.channel);
        let answer = answer(&mut session, request.action);
        session.speaker = speaker;
        session.screen.is_muted = was_muted;
        session.channel = channel;
        answer
    });
    let answer = answered.await.unwrap_or_else(|error| Err(error.into()));
    answer
        .map(Json)
        .map_err(|error| (StatusCode::INTERNAL_SERVER_ERROR, error.to_string()))
}

/// Says who is speaking after it, and where.
fn answer(session: &mut Session<Output>, action: Action) -> io::Result<Value> {
    let now = Timestamp::now();
    match action {
        Action::Meet => session.record(|transcript| transcript.meet(&session.speaker)),
        Action::Enter(line) => session.enter(&line, now)?,
        Action::Complete(line) => return Ok(json!(session.complete(&line, now))),
        Action::Press {
            message,
            id,
            chosen,
        } => {
            let message = MessageId(message.parse().map_err(io::Error::other)?);
            session.tap(message, &Input::Button { id, chosen }, now)?;
        }
    }
    let channel = session
        .channel
        .map_or(DIRECT.to_owned(), input::channel_name);
    Ok(json!({"speaker": json::person(&session.speaker), "channel": channel}))
}
