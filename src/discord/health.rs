//! `/health` and Prometheus' `/metrics`.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use axum::http::StatusCode;
use axum::routing::get;

use super::fatal::FatalError;

#[derive(Default)]
pub struct Health {
    pub connected: AtomicBool,
    pub writable: AtomicBool,
    pub interactions: AtomicU64,
    pub deferred: AtomicU64,
    pub posts: AtomicU64,
    pub failures: AtomicU64,
}

impl Health {
    fn verdict(&self) -> (StatusCode, &'static str) {
        match (self.connected.load(Relaxed), self.writable.load(Relaxed)) {
            (_, false) => (StatusCode::SERVICE_UNAVAILABLE, "the store cannot write\n"),
            (false, _) => (StatusCode::SERVICE_UNAVAILABLE, "the gateway is down\n"),
            _ => (StatusCode::OK, "ok\n"),
        }
    }

    fn metrics(&self) -> String {
        let metrics = [
            ("gateway_up", self.connected.load(Relaxed).into()),
            ("store_up", self.writable.load(Relaxed).into()),
            ("interactions_total", self.interactions.load(Relaxed)),
            ("deferred_total", self.deferred.load(Relaxed)),
            ("posts_total", self.posts.load(Relaxed)),
            ("failed_requests_total", self.failures.load(Relaxed)),
        ];
        let lines = |(name, value): (&str, u64)| {
            let kind = if name.ends_with("_up") {
                "gauge"
            } else {
                "counter"
            };
            format!("# TYPE chartagon_{name} {kind}\nchartagon_{name} {value}\n")
        };
        metrics.map(lines).concat()
    }

    pub async fn serve(self: Arc<Self>, address: SocketAddr) -> Result<(), FatalError> {
        let unusable =
            |error: std::io::Error| FatalError::Start(format!("health_address {address}: {error}"));
        let listener = tokio::net::TcpListener::bind(address)
            .await
            .map_err(unusable)?;
        tracing::info!(
            "health and metrics are at http://{}",
            listener.local_addr().map_err(unusable)?
        );
        let health = self.clone();
        let routes = axum::Router::new()
            .route("/health", get(move || std::future::ready(health.verdict())))
            .route("/metrics", get(move || std::future::ready(self.metrics())));
        tokio::spawn(async { axum::serve(listener, routes).await });
        Ok(())
    }
}
