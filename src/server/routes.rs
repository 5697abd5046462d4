//! The web client, the sockets, the live page and the health check.

use super::hub::Hub;
use super::lease::Lease;
use super::{connection, limits, origin};
use axum::body::Body;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use axum::{Extension, Router};
use futures_util::StreamExt;
use std::convert::Infallible;
use std::sync::Arc;

const POLICY: &str =
    "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'";
const PAGE: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

pub fn router(hub: Arc<Hub>) -> Router {
    let page = file(PAGE, include_bytes!("../../web/index.html"));
    Router::new()
        .route("/", page.clone())
        .route("/r/{code}", page)
        .route("/live", file(PAGE, include_bytes!("../../web/live.html")))
        .route("/live.js", file(SCRIPT, include_bytes!("../../web/live.js")))
        .route("/live/events", get(events))
        .route("/style.css", file("text/css; charset=utf-8", include_bytes!("../../web/style.css")))
        .route("/main.js", file(SCRIPT, include_bytes!("../../web/main.js")))
        .route("/connection.js", file(SCRIPT, include_bytes!("../../web/connection.js")))
        .route("/board.js", file(SCRIPT, include_bytes!("../../web/board.js")))
        .route("/controls.js", file(SCRIPT, include_bytes!("../../web/controls.js")))
        .route("/panels.js", file(SCRIPT, include_bytes!("../../web/panels.js")))
        .route(
            "/heading.ttf",
            file("font/ttf", include_bytes!("../../assets/fonts/Audiowide-Regular.ttf")),
        )
        .route(
            "/body.ttf",
            file("font/ttf", include_bytes!("../../assets/fonts/ChakraPetch-Medium.ttf")),
        )
        .route("/health", get(async |State(hub): State<Arc<Hub>>| axum::Json(hub.health())))
        .route("/ws", get(socket))
        .route("/ws/{code}", get(socket))
        .with_state(hub)
}

fn file(kind: &'static str, bytes: &'static [u8]) -> MethodRouter<Arc<Hub>> {
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    get(move || std::future::ready((headers, bytes)))
}

async fn events(State(hub): State<Arc<Hub>>, Extension(lease): Extension<Lease>) -> Response {
    let Some(events) = hub.live.watch() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "The live page is full.").into_response();
    };
    let headers = [
        ("content-type", "text/event-stream"),
        ("cache-control", "no-store"),
        // nginx would otherwise hold the events back until it had a buffer full.
        ("x-accel-buffering", "no"),
    ];
    let events = events.inspect(move |_| lease.renew()).map(Ok::<_, Infallible>);
    (headers, Body::from_stream(events)).into_response()
}

/// With no code, it opens a new room.
async fn socket(
    State(hub): State<Arc<Hub>>,
    code: Option<Path<String>>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    if !origin::is_allowed(text(header::ORIGIN), text(header::HOST), &hub.url) {
        return (
            StatusCode::FORBIDDEN,
            "This page is not the server's own. Behind a proxy, give --public-url.",
        )
            .into_response();
    }
    let Ok(permit) = hub.sockets.clone().try_acquire_owned() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "The server is full.").into_response();
    };
    let upgrade = upgrade.read_buffer_size(limits::MESSAGE_BYTES).write_buffer_size(0);
    upgrade
        .max_message_size(limits::MESSAGE_BYTES)
        .max_frame_size(limits::MESSAGE_BYTES)
        .on_upgrade(async move |socket| {
            connection::serve(socket, &hub, code.map(|Path(code)| code)).await;
            drop(permit);
        })
}

#[cfg(test)]
mod tests {
    use crate::play::{Level, Mode};
    use strum::VariantNames;

    #[test]
    fn the_page_offers_every_mode_and_maze() {
        for name in Mode::VARIANTS.iter().chain(Level::VARIANTS) {
            assert!(
                include_str!("../../web/index.html").contains(&format!("value=\"{name}\"")),
                "{name}"
            );
        }
    }
}
