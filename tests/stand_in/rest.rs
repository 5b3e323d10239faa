use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::limits::{self, Checked, ensure};
use super::member::GRANTED;
use super::{APPLICATION, Fault, Message, Shared, TOKEN, World, rate_limit};

type Uploads = Vec<(String, Vec<u8>)>;

/// An upload that large can miss an interaction's three seconds.
const LARGE: usize = 400_000;

fn refuse(status: u16, code: u32) -> Response {
    let mut body = json!({"code": code, "message": "refused by the stand-in"});
    if code == 50035 {
        body["errors"]["components"]["0"]["label"]["_errors"] =
            json!([{"code": "BASE_TYPE_MAX_LENGTH", "message": "Too long"}]);
    }
    (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
}

pub(super) async fn serve(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    let line = format!(
        "{} {}",
        request.method(),
        request.uri().path().trim_start_matches("/api/v10")
    );
    let authorized = request
        .headers()
        .get("authorization")
        .is_some_and(|given| *given == format!("Bot {TOKEN}"));
    // The bot was killed while it was sending.
    let Some((body, uploads)) = read(request).await else {
        return refuse(400, 0);
    };
    let fault = shared.change(|world| {
        match line
            .strip_prefix("POST /interactions/")
            .and_then(|rest| rest.split('/').next()?.parse().ok())
        {
            Some(id) => *world.attempts.entry(id).or_default() += 1,
            None => world.requests.push(line.clone()),
        }
        world.faults.as_mut().and_then(|faults| faults(&line))
    });
    match fault {
        Some(Fault::Hang) => std::future::pending().await,
        Some(Fault::Refuse(status, code)) => return refuse(status, code),
        Some(Fault::RateLimit { seconds, global }) => {
            if global {
                let now = Instant::now();
                shared.change(|world| {
                    world.global_pause = Some(now + Duration::from_secs_f64(seconds))
                });
            }
            return rate_limit::too_many(seconds, global);
        }
        _ if !authorized && !line.contains("/attachments/") => return refuse(401, 0),
        _ => {}
    }
    let response = shared.change(|world| world.respond(&line, &body, &uploads, &shared.address));
    match fault {
        Some(Fault::Garble) => "<html>".into_response(),
        Some(_) => refuse(502, 0),
        None => response,
    }
}

async fn read(request: Request) -> Option<(Value, Uploads)> {
    if !request
        .headers()
        .get("content-type")
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart"))
    {
        let bytes = axum::body::to_bytes(request.into_body(), usize::MAX)
            .await
            .ok()?;
        return Some((
            serde_json::from_slice(&bytes).unwrap_or_default(),
            Vec::new(),
        ));
    }
    let (mut form, mut body, mut uploads) = (
        Multipart::from_request(request, &()).await.ok()?,
        Value::Null,
        Vec::new(),
    );
    while let Some(field) = form.next_field().await.ok()? {
        match field.file_name().map(String::from) {
            Some(name) => uploads.push((name, field.bytes().await.ok()?.to_vec())),
            None => body = serde_json::from_slice(&field.bytes().await.ok()?).ok()?,
        }
    }
    Some((body, uploads))
}

impl World {
    fn respond(&mut self, line: &str, body: &Value, uploads: &Uploads, address: &str) -> Response {
        let limits = match self.rate_limits.admit(line) {
            Ok(headers) => headers,
            Err(too_many) => return *too_many,
        };
        if line.contains("/channels/")
            && self
                .global_pause
                .is_some_and(|until| Instant::now() < until)
        {
            self.violations
                .push(format!("{line}: sent during a global rate limit"));
        }
        if self
            .blocked_word
            .is_some_and(|word| body.to_string().contains(word))
        {
            return refuse(
                400,
                if line.ends_with("/threads") {
                    200_001
                } else {
                    200_000
                },
            );
        }
        let response = self
            .route(line, body, uploads, address)
            .unwrap_or_else(|rule| {
                self.violations.push(format!("{line}: {rule}"));
                refuse(400, 50035)
            });
        (limits, response).into_response()
    }

    fn route(
        &mut self,
        line: &str,
        body: &Value,
        uploads: &Uploads,
        address: &str,
    ) -> Checked<Response> {
        let number = |text: &str| {
            text.trim_start_matches("SECRET-")
                .parse::<u64>()
                .map_err(|error| error.to_string())
        };
        let answer = match line.split('/').collect::<Vec<_>>()[..] {
            ["GET ", "gateway"] => json!({"url": format!("ws://{address}")}),
            ["GET ", "gateway", "bot"] => {
                json!({"url": format!("ws://{address}"), "shards": self.shards,
                "session_start_limit": {"total": 1000, "remaining": 1000, "reset_after": 1, "max_concurrency": 1}})
            }
            ["GET ", "applications", _, "commands"] => self
                .commands
                .iter()
                .chain(&self.entry_point)
                .cloned()
                .collect(),
            ["GET ", "users", "@me"] => {
                json!({"id": APPLICATION.to_string(), "username": "Chartagon"})
            }
            ["GET ", "oauth2", "applications", "@me"] => {
                json!({"id": APPLICATION.to_string(), "interactions_endpoint_url": null})
            }
            ["GET ", "channels", id] => self.channel(number(id)?),
            ["GET ", "guilds", id] => {
                json!({"id": id, "roles": [{"id": id, "permissions": "0"}, {"id": "5", "permissions": GRANTED.to_string()}]})
            }
            ["GET ", "guilds", _, "members", id] => json!({"user": {"id": id}, "roles": ["5"]}),
            ["GET ", "guilds", _, "threads", "active"] => self.active_threads(),
            ["PUT ", "channels", thread, "thread-members", user] => {
                self.add_to_thread(number(thread)?, number(user)?)?;
                return Ok(StatusCode::NO_CONTENT.into_response());
            }
            ["GET ", "attachments", name] => return Ok(self.uploads[name].clone().into_response()),
            ["PUT ", "applications", application, "commands"]
                if number(application)? == APPLICATION =>
            {
                limits::commands(body)?;
                if self
                    .entry_point
                    .as_ref()
                    .is_some_and(|entry| !limits::items(body).contains(entry))
                {
                    return Ok(refuse(400, 50240));
                }
                self.commands = limits::items(body).to_vec();
                json!([])
            }
            ["POST ", "interactions", id, token, "callback"] if number(id)? == number(token)? => {
                return self.callback(number(id)?, body, uploads);
            }
            ["PATCH ", "webhooks", _, token, "messages", "@original"] => {
                let id = number(token)?;
                let private = self.interactions[&id]
                    .deferred_privately
                    .ok_or("an edit without a deferral")?;
                // Edits notify nobody.
                self.answer_with(
                    id,
                    Message {
                        private,
                        notifies: Vec::new(),
                        ..limits::message(body, uploads)?
                    },
                );
                self.posted(self.interactions[&id].channel)
            }

            ["POST ", "channels", channel, "messages"] => {
                let (channel, message) = (number(channel)?, limits::message(body, uploads)?);
                limits::text(body, "nonce", 1, 25)?;
                ensure(
                    body["enforce_nonce"] == true && !message.private,
                    "a post must be public, and enforce its nonce",
                )?;
                let next = self.messages.len();
                if *self
                    .nonces
                    .entry((channel, body["nonce"].to_string()))
                    .or_insert(next)
                    == next
                {
                    self.messages.push(Message { channel, ..message });
                }
                self.posted(channel)
            }
            ["POST ", "channels", parent, "threads"] => self.open_thread(number(parent)?, body)?,
            // A person's direct messages are the channel with their id.
            ["POST ", "users", "@me", "channels"] => {
                json!({"id": body["recipient_id"], "type": 1, "recipients": [{"id": body["recipient_id"], "username": "someone"}]})
            }
            _ => return Err("no such route".into()),
        };
        Ok(Json(answer).into_response())
    }

    fn callback(&mut self, id: u64, body: &Value, uploads: &Uploads) -> Checked<Response> {
        let interaction = self
            .interactions
            .get_mut(&id)
            .ok_or("no such interaction")?;
        ensure(interaction.acknowledged.is_none(), "answered twice")?;
        ensure(
            uploads.iter().map(|(_, bytes)| bytes.len()).sum::<usize>() < LARGE,
            "a large upload was not deferred",
        )?;
        if interaction.sent.elapsed() > Duration::from_secs(3) {
            return Ok(refuse(404, 10062));
        }
        interaction.acknowledged = Some(interaction.sent.elapsed());
        let data = &body["data"];
        match (interaction.kind, body["type"].as_u64().unwrap_or(0)) {
            (2 | 3, 4) => self.answer_with(id, limits::message(data, uploads)?),
            (2 | 3, 5) => interaction.deferred_privately = Some(data["flags"] == 64),
            (3, 7) => self.answer_with(
                id,
                Message {
                    private: true,
                    notifies: Vec::new(),
                    ..limits::message(data, uploads)?
                },
            ),
            (4, 8) => self.answer_with(
                id,
                Message {
                    private: true,
                    choices: limits::choices(&data["choices"], "name")?,
                    ..Message::default()
                },
            ),
            (kind, answer) => {
                return Err(format!("answer type {answer} to interaction type {kind}"));
            }
        }
        Ok(StatusCode::NO_CONTENT.into_response())
    }

    fn answer_with(&mut self, id: u64, message: Message) {
        let interaction = self.interactions.get_mut(&id).unwrap();
        interaction.answer = Some((self.messages.len(), interaction.sent.elapsed()));
        self.messages.push(Message {
            channel: interaction.channel,
            answers: Some(id),
            ..message
        });
    }

    pub(super) fn posted(&mut self, channel: u64) -> Value {
        json!({"id": self.next_id().to_string(), "channel_id": channel.to_string(), "content": "", "type": 0, "tts": false,
            "author": {"id": APPLICATION.to_string(), "username": "Chartagon"}, "timestamp": "2026-01-01T00:00:00Z", "pinned": false,
            "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": []})
    }
}
