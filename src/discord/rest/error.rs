//! What Discord's errors mean. Their codes decide that, not their HTTP status.

use std::time::Duration;

use jiff::SignedDuration;
use serde_json::Value;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// It is likely to pass. So is anything that is not known.
    Passing,
    BadToken,
    /// Somebody has to change something in Discord.
    Denied(Barrier),
    /// By a server's AutoMod, for words in it.
    Blocked,
    /// Its files are refused. Without them it may pass.
    BadFiles,
    BadBody,
    ThreadArchived,
    /// The interaction takes no more answers.
    Expired,
    /// Somebody has deleted it, or it is not the bot's to edit.
    MessageGone,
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

    pub fn class(&self) -> Class {
        let Self::Refused { status, code, .. } = *self else {
            return Class::Passing;
        };
        match code {
            10003 => Class::Denied(Barrier::ChannelGone),
            10004 => Class::Denied(Barrier::ServerGone),
            160_005 => Class::Denied(Barrier::ThreadLocked),
            // Whoever or whatever it names is unknown.
10002 | 10007 | 10013 | 10087 | 50033 | 50055
// No access or permission, closed direct messages, or an account that Discord wants verified.
| 20001 | 20012 | 20024 | 40002 | 50001 | 50007 | 50009 | 50013 | 50095 | 50178 | 50278 | 60003
// The wrong kind of channel, or a forum with no tag that the bot may set.
| 40058 | 40066 | 40067 | 50003 | 50008 | 50024
// No room for another thread or member.
| 30013 | 30033 | 160_006 | 160_007 => Class::Denied(Barrier::NoPermission),
20031 | 200_000 | 200_001 | 240_000 => Class::Blocked,
20009 | 30015 | 40005 | 50045 | 50046 | 50110 | 50123 | 50146 | 400_001 => Class::BadFiles,
30032 | 50006 | 50035 | 50041 | 50109 => Class::BadBody,
10008 | 50005 | 50021 => Class::MessageGone,
50083 => Class::ThreadArchived,
10015 | 10062 | 40043 | 40060 | 40094 | 50027 => Class::Expired,
            _ if status == 401 => Class::BadToken,
            _ => Class::Passing,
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
