use reqwest::multipart::{Form, Part};
use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{LightMethod, Route};

use crate::view::File;

#[derive(Clone)]
pub struct Request<'a> {
    pub(super) method: LightMethod,
    pub(super) route: Route<'a>,
    pub(super) body: Option<Value>,
    pub(super) files: &'a [File],
    /// For a route that serenity lacks, in place of the one named.
    pub(super) path: Option<&'static str>,
}

impl<'a> Request<'a> {
    pub fn new(method: LightMethod, route: Route<'a>) -> Self {
        Self {
            method,
            route,
            body: None,
            files: &[],
            path: None,
        }
    }

    pub fn get(route: Route<'a>) -> Self {
        Self::new(LightMethod::Get, route)
    }

    pub fn post(route: Route<'a>, body: impl Serialize) -> Self {
        Self::new(LightMethod::Post, route).with(body)
    }

    pub fn edit_application(body: Value) -> Self {
        Self {
            path: Some("/api/v10/applications/@me"),
            ..Self::new(LightMethod::Patch, Route::Oauth2ApplicationCurrent).with(body)
        }
    }

    pub fn with(self, body: impl Serialize) -> Self {
        Self {
            body: Some(json!(body)),
            ..self
        }
    }

    /// Lists them in the message too, which an interaction's first answer has under `data`.
    pub fn attach(mut self, files: &'a [File]) -> Self {
        if let Some(body) = self.body.as_mut().filter(|_| !files.is_empty()) {
            let message = if body.get("data").is_some() {
                &mut body["data"]
            } else {
                body
            };
            let describe = |(id, file): (usize, &File)| json!({"id": id, "filename": file.name, "description": file.alt});
            message["attachments"] = files.iter().enumerate().map(describe).collect();
        }
        Self { files, ..self }
    }

    /// Whether it counts against the bot's rate limits. An interaction's answers do not.
    pub fn is_limited(&self) -> bool {
        !matches!(
            self.route,
            Route::InteractionResponse { .. }
                | Route::WebhookOriginalInteractionResponse { .. }
                | Route::WebhookFollowupMessages { .. }
        )
    }

    /// Without this, Discord does not say which message an answer has become.
    pub(super) fn query(&self) -> Option<Vec<(&'static str, String)>> {
        let is_message = self.body.as_ref().is_some_and(|body| body["type"] == 4);
        let is_answer = matches!(self.route, Route::InteractionResponse { .. });
        (is_answer && is_message).then(|| vec![("with_response", true.to_string())])
    }

    pub(super) fn form(&self) -> reqwest::Result<Form> {
        let mut form = Form::new().text("payload_json", json!(self.body).to_string());
        for (id, file) in self.files.iter().enumerate() {
            let kind = match file.name.rsplit('.').next() {
                Some("png") => "image/png",
                Some("gif") => "image/gif",
                Some("html") => "text/html",
                _ => "application/json",
            };
            let part = Part::stream_with_length(file.bytes.clone(), file.bytes.len() as u64);
            form = form.part(
                format!("files[{id}]"),
                part.file_name(file.name.clone()).mime_str(kind)?,
            );
        }
        Ok(form)
    }
}
