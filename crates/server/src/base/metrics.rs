//! Figures for Prometheus, and the log of requests. Both name a route's pattern and never its
//! address, since a private game's id is its key.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::header;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, HistogramVec, IntCounter, IntCounterVec, IntGauge, Opts, Registry,
    TEXT_FORMAT, TextEncoder,
};

use super::error::ApiError;

const SECONDS: [f64; 10] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2.5, 10.0];

pub struct Metrics {
    registry: Registry,
    requests: IntCounterVec,
    request_seconds: HistogramVec,
    pub append_seconds: Histogram,
    pub append_failures: IntCounter,
    pub sockets: IntGauge,
    pub slow_sockets: IntCounter,
    pub connections_refused: IntCounter,
    pub bus_gaps: IntCounter,
    pub quick_play_results: IntCounterVec,
}

impl Metrics {
    pub fn new() -> Metrics {
        let registry = Registry::new();
        let times = |name, help| HistogramOpts::new(name, help).buckets(SECONDS.into());
        let counter = |name, help| added(&registry, IntCounter::new(name, help));
        let requests = Opts::new("plummet_http_requests_total", "Requests answered");
        let request_seconds = times("plummet_http_request_seconds", "Time to answer a request");
        let append_seconds = times("plummet_append_seconds", "Time to store a move or other event");
        let results =
            Opts::new("plummet_quick_play_results_total", "Quick-play matches that ended");
        Metrics {
            quick_play_results: added(&registry, IntCounterVec::new(results, &["game", "played"])),
            requests: added(&registry, IntCounterVec::new(requests, &["route", "status"])),
            request_seconds: added(&registry, HistogramVec::new(request_seconds, &["route"])),
            append_seconds: added(&registry, Histogram::with_opts(append_seconds)),
            append_failures: counter(
                "plummet_append_failures_total",
                "Events that could not be stored",
            ),
            sockets: added(&registry, IntGauge::new("plummet_sockets", "Open sockets")),
            slow_sockets: counter("plummet_slow_sockets_total", "Sockets dropped for not reading"),
            connections_refused: counter(
                "plummet_connections_refused_total",
                "Connections past a limit",
            ),
            bus_gaps: counter("plummet_bus_gaps_total", "Times that the bus lost messages"),
            registry,
        }
    }

    /// The page that Prometheus reads, with `gauges` of a name, a description and a value each.
    pub fn page(&self, gauges: &[(&str, &str, usize)]) -> Result<Response, ApiError> {
        let mut families = self.registry.gather();
        for &(name, help, value) in gauges {
            let gauge = IntGauge::new(name, help).map_err(ApiError::storage)?;
            gauge.set(value as i64);
            families.extend(gauge.collect());
        }
        let text = TextEncoder::new().encode_to_string(&families).map_err(ApiError::storage)?;
        Ok(([(header::CONTENT_TYPE, TEXT_FORMAT)], text).into_response())
    }
}

fn added<Metric: Collector + Clone + 'static>(
    registry: &Registry,
    metric: prometheus::Result<Metric>,
) -> Metric {
    let metric = metric.expect("a well-named metric");
    registry.register(Box::new(metric.clone())).expect("a name of its own");
    metric
}

pub async fn observe(
    State(metrics): State<Arc<Metrics>>,
    request: Request,
    next: Next,
) -> Response {
    let (pattern, began) = (request.extensions().get::<MatchedPath>().cloned(), Instant::now());
    let (route, method) =
        (pattern.as_ref().map_or("file", MatchedPath::as_str), request.method().clone());
    let response = next.run(request).await;
    let (status, seconds) = (response.status(), began.elapsed().as_secs_f64());
    metrics.requests.with_label_values(&[route, status.as_str()]).inc();
    metrics.request_seconds.with_label_values(&[route]).observe(seconds);
    tracing::debug!(%method, route, status = status.as_u16(), seconds, "answered");
    response
}
