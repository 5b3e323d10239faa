//! What Discord's errors mean. Their codes decide that, not their HTTP status.

use std::time::Duration;

use jiff::SignedDuration;
use serde_json::Value;

use super::code::{Class, Code};
use crate::app::DeliveryError;
use crate::play::delivery::Barrier;

pub const UNTRUSTED: &str = "the server's certificate is not trusted; check this machine's clock, and that no proxy or firewall opens its TLS";

/// Two versions of rustls are behind this, and both are wrapped in other errors.
pub fn is_untrusted(error: &(dyn std::error::Error + 'static)) -> bool {
    let mut causes = std::iter::successors(Some(error), |error| error.source());
    causes.any(|cause| cause.to_string().contains("invalid peer certificate"))
}

/// Its text is safe to log: it never holds a URL, which can have an interaction's token in it.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("{0}")]
    Unreachable(&'static str),
    #[error("{UNTRUSTED}")]
    Untrusted,
    #[error("rate limited for {0:.1?}")]
    RateLimited(Duration),
    #[error("{status}: {message} ({code}){}", .fields.iter().map(|field| format!("; {field}")).collect::<String>())]
    Refused {
        status: u16,
        code: u64,
        message: String,
        /// What is wrong with which part of the body.
        fields: Vec<String>,
    },
}

impl RestError {
    pub(super) fn refused(status: u16, body: &Value) -> Self {
        let mut fields = Vec::new();
        list_fields(&body["errors"], "", &mut fields);
        let message = body["message"]
            .as_str()
            .unwrap_or("no reason given")
            .chars()
            .take(200)
            .collect();
        Self::Refused {
            status,
            code: body["code"].as_u64().unwrap_or(0),
            message,
            fields,
        }
    }

    pub(super) fn of(error: &reqwest::Error) -> Self {
        if is_untrusted(error) {
            return Self::Untrusted;
        }
        Self::Unreachable(if error.is_timeout() {
            "no answer in time"
        } else if error.is_connect() {
            "cannot connect"
        } else {
            "the request broke off"
        })
    }

    pub fn code(&self) -> Option<Code> {
        match *self {
            Self::Refused { code, .. } => Code::from_repr(code),
            _ => None,
        }
    }

    pub fn class(&self) -> Class {
        match (self.code(), self) {
            (Some(code), _) => code.class(),
            (None, Self::Refused { status: 401, .. }) => Class::BadToken,
            (None, _) => Class::Passing,
        }
    }

    /// Whether a bot that keeps meeting this as it starts needs its host.
    pub fn is_lasting(&self) -> bool {
        // A route that is not there means a wrong address.
        self.class() != Class::Passing
            || matches!(
                self,
                Self::Refused {
                    status: 404 | 405,
                    ..
                }
            )
    }

    pub fn as_delivery_error(&self) -> DeliveryError {
        match (self, self.class()) {
            (Self::RateLimited(wait), _) => {
                DeliveryError::RateLimited(SignedDuration::try_from(*wait).unwrap_or_default())
            }
            (_, Class::Denied(barrier)) => DeliveryError::Denied(barrier),
            // A new message brings an archived thread back unless it is locked.
            (_, Class::ThreadArchived) => DeliveryError::Denied(Barrier::ThreadLocked),
            (_, Class::Blocked | Class::BadBody | Class::BadFiles | Class::MessageGone) => {
                DeliveryError::Denied(Barrier::Rejected)
            }
            (
                Self::Refused {
                    status: 400..500, ..
                },
                Class::Passing,
            ) => DeliveryError::Refused,
            (_, Class::Passing | Class::BadToken | Class::Expired) => DeliveryError::Failed,
        }
    }
}

impl From<RestError> for DeliveryError {
    fn from(error: RestError) -> Self {
        error.as_delivery_error()
    }
}

fn list_fields(errors: &Value, path: &str, fields: &mut Vec<String>) {
    for (key, inner) in errors.as_object().into_iter().flatten() {
        match inner.as_array().filter(|_| key == "_errors") {
            Some(found) => fields.extend(found.iter().map(|error| {
                let [code, message] =
                    ["code", "message"].map(|key| error[key].as_str().unwrap_or_default());
                format!("{}: {message} ({code})", path.trim_start_matches('.'))
            })),
            None => list_fields(inner, &format!("{path}.{key}"), fields),
        }
    }
}
