use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::limits::{self, Checked};

use super::messages::Uploads;
use super::{APPLICATION, Fault, Shared, TOKEN, World, rate_limit};

fn refuse(status: u16, code: u32) -> Response {
    let mut body = json!({"code": code, "message": "refused by the stand-in"});
    if code == 50035 {
        body["errors"]["components"]["0"]["label"]["_errors"] =
            json!([{"code": "BASE_TYPE_MAX_LENGTH", "message": "Too long"}]);
    }
    (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
}

fn found(answer: Option<Value>, code_if_not: u32) -> Response {
    answer.map_or(refuse(404, code_if_not), |answer| {
        Json(answer).into_response()
    })
}

pub(super) async fn serve(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    let link = shared.world.lock().unwrap().link;
    let request = match link.one_way.is_zero() {
        true => request,
        // Left unread, it would stall on loopback for far longer than on the link.
        false => {
            let (head, body) = request.into_parts();
            let bytes = axum::body::to_bytes(body, usize::MAX)
                .await
                .unwrap_or_default();
            link.carry(bytes.len()).await;
            Request::from_parts(head, bytes.into())
        }
    };
    let response = answer(shared, request).await;
    link.carry(0).await;
    response
}

async fn answer(shared: Arc<Shared>, request: Request) -> Response {
    let line = format!(
        "{} {}",
        request.method(),
        request.uri().path().trim_start_matches("/api/v10")
    );
    let authorized = request
        .headers()
        .get("authorization")
        .is_some_and(|given| *given == format!("Bot {TOKEN}"));
    let query = request.uri().query().unwrap_or_default().to_owned();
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
    let response =
        shared.change(|world| world.respond(&line, &body, &uploads, &shared.address, &query));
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
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    let mut body = Value::Null;
    let mut uploads = Vec::new();
    while let Some(field) = form.next_field().await.ok()? {
        match field.file_name().map(String::from) {
            Some(name) => uploads.push((name, field.bytes().await.ok()?.to_vec())),
            None => body = serde_json::from_slice(&field.bytes().await.ok()?).ok()?,
        }
    }
    Some((body, uploads))
}

impl World {
    fn respond(
        &mut self,
        line: &str,
        body: &Value,
        uploads: &Uploads,
        address: &str,
        query: &str,
    ) -> Response {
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
        if !uploads.is_empty()
            && let Some((status, code)) = self.refuses_uploads
        {
            return refuse(status, code);
        }
        let response = self
            .route(line, body, uploads, address, query)
            .unwrap_or_else(|rule| {
                self.violations.push(format!("{line}: {rule}"));
                refuse(400, 50035)
            });
        for &channel in &self.needs_board {
            if self
                .shown(channel)
                .iter()
                .all(|message| message.private || message.components.is_empty())
            {
                self.violations
                    .push(format!("{line}: {channel} is left without a board"));
            }
        }
        (limits, response).into_response()
    }

    fn route(
        &mut self,
        line: &str,
        body: &Value,
        uploads: &Uploads,
        address: &str,
        query: &str,
    ) -> Checked<Response> {
        let number = |text: &str| {
            text.trim_start_matches("SECRET-")
                .parse::<u64>()
                .map_err(|error| error.to_string())
        };
        let answer = match line.split('/').collect::<Vec<_>>()[..] {
            ["GET ", "gateway"] => json!({"url": format!("ws://{address}")}),
            ["GET ", "gateway", "bot"] => {
                json!({"url": self.gateway_url.clone().unwrap_or(format!("ws://{address}")), "shards": self.shards,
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
                let commands = json!({"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}});
                let install = self
                    .install
                    .clone()
                    .unwrap_or(json!({"0": commands, "1": commands}));
                let mut application = json!({"id": APPLICATION.to_string(), "interactions_endpoint_url": null,
                    "integration_types_config": install, "bot_public": true, "bot_require_code_grant": false});
                application
                    .as_object_mut()
                    .unwrap()
                    .extend(self.application.clone());
                application
            }
            ["PATCH ", "applications", "@me"] => {
                limits::ensure(
                    self.application.get("bot_public") != Some(&json!(false)),
                    "a private application can have no install link",
                )?;
                self.install = Some(body["integration_types_config"].clone());
                json!({})
            }
            ["GET ", "channels", id] => self.channel(number(id)?),
            ["GET ", "guilds", id] => self.server(number(id)?),
            ["GET ", "guilds", _, "members", id] => {
                return Ok(found(self.member_of_server(number(id)?), 10007));
            }
            ["GET ", "channels", thread, "thread-members", user] => {
                return Ok(found(
                    self.member_of_thread(number(thread)?, number(user)?),
                    10007,
                ));
            }
            ["GET ", "guilds", _, "threads", "active"] => self.active_threads(),
            ["PUT ", "channels", _, "thread-members", _] => {
                return Err("that notifies them, whatever their hours".into());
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
                let registered = |(id, command): (u64, &Value)| json!({"id": id.to_string(), "name": command["name"]});
                (7000..).zip(&self.commands).map(registered).collect()
            }
            ["POST ", "interactions", id, token, "callback"] if number(id)? == number(token)? => {
                let answer = self.callback(number(id)?, body, uploads)?;
                return Ok(match answer {
                    Some(_) if !query.contains("with_response=true") => {
                        StatusCode::NO_CONTENT.into_response()
                    }
                    answer => found(answer, 10062),
                });
            }
            // Its first answer has not arrived.
            [_, "webhooks", _, token, ..]
                if self.attempts.contains_key(&number(token)?)
                    && self.interactions[&number(token)?].acknowledged.is_none() =>
            {
                return Ok(refuse(404, 10015));
            }
            ["PATCH ", "webhooks", _, token, "messages", "@original"] => {
                return Ok(found(
                    self.edit_original(number(token)?, body, uploads)?,
                    10008,
                ));
            }
            ["GET ", "webhooks", _, token, "messages", "@original"] => {
                let (channel, id) = self.original(number(token)?)?;
                self.describe(channel, id)
            }
            ["DELETE ", "webhooks", _, token, "messages", "@original"] => {
                let (_, id) = self.original(number(token)?)?;
                self.delete(id)?;
                return Ok(StatusCode::NO_CONTENT.into_response());
            }
            ["POST ", "webhooks", _, token] => self.follow_up(number(token)?, body, uploads)?,
            ["GET ", "channels", channel, "messages"] => {
                let shown = self.shown(number(channel)?).into_iter().rev();
                let listed = |message: super::Message| json!({"id": message.id.to_string(), "components": [{"components": message.components}]});
                shown
                    .filter(|message| !message.private)
                    .take(50)
                    .map(listed)
                    .collect()
            }
            ["GET ", "channels", channel, "messages", id] => {
                let id = number(id)?;
                let message = self.describe(number(channel)?, id);
                return Ok(found(
                    self.standing.contains_key(&id).then_some(message),
                    10008,
                ));
            }
            ["POST ", "channels", channel, "messages"] => {
                self.post(number(channel)?, body, uploads)?
            }
            ["PATCH ", "channels", channel, "messages", id] => {
                return Ok(found(
                    self.edit_in(number(channel)?, number(id)?, body, uploads)?,
                    10008,
                ));
            }
            ["DELETE ", "channels", _, "messages", id] => {
                return Ok(match self.delete(number(id)?)? {
                    true => StatusCode::NO_CONTENT.into_response(),
                    false => refuse(404, 10008),
                });
            }
            ["POST ", "channels", _, "threads"]
                if self.forum_tags.as_ref().is_some_and(|tags| {
                    !limits::items(tags).iter().any(|tag| {
                        tag["moderated"] == false && body["applied_tags"] == json!([tag["id"]])
                    })
                }) =>
            {
                return Ok(refuse(400, 40067));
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
}
