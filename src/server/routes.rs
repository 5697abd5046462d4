//! The web client, the sockets, the live page and the health check.

use super::connection_deadline::ConnectionDeadline;
use super::hub::Hub;
use super::{connection, limits, origin};
use crate::modes::Mode;
use crate::protocol::LobbyMode;
use axum::body::{Body, Bytes};
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use axum::{Extension, Router};
use futures_util::StreamExt;
use std::convert::Infallible;
use std::sync::Arc;
use strum::VariantArray;

const POLICY: &str =
    "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'";
const PAGE: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

pub fn router(hub: Arc<Hub>) -> Router {
    let page = file(PAGE, room_page());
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
        .route("/pen.js", file(SCRIPT, include_bytes!("../../web/pen.js")))
        .route("/items.js", file(SCRIPT, include_bytes!("../../web/items.js")))
        .route("/twists.js", file(SCRIPT, include_bytes!("../../web/twists.js")))
        .route("/controls.js", file(SCRIPT, include_bytes!("../../web/controls.js")))
        .route("/choices.js", file(SCRIPT, include_bytes!("../../web/choices.js")))
        .route("/storage.js", file(SCRIPT, include_bytes!("../../web/storage.js")))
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

/// With the lobby's controls in it, as the modes declare them, and the sprites.
fn room_page() -> String {
    let modes: Vec<LobbyMode> = Mode::VARIANTS.iter().map(|&mode| mode.into()).collect();
    let json = serde_json::json!(modes).to_string().replace('<', "\\u003c");
    include_str!("../../web/index.html")
        .replace("LOBBY_MODES", &json)
        .replace("STROKE_SPRITES", crate::render::STROKE_SPRITES)
}

fn file(kind: &'static str, contents: impl AsRef<[u8]> + Send + 'static) -> MethodRouter<Arc<Hub>> {
    let bytes = Bytes::from_owner(contents);
    let headers = [
        (header::CONTENT_TYPE, kind),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    get(move || std::future::ready((headers, bytes.clone())))
}

async fn events(
    State(hub): State<Arc<Hub>>,
    Extension(deadline): Extension<ConnectionDeadline>,
) -> Response {
    let Some(events) = hub.live.watch() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "The live page is full.").into_response();
    };
    let headers = [
        ("content-type", "text/event-stream"),
        ("cache-control", "no-store"),
        // nginx would otherwise hold the events back until it had a buffer full.
        ("x-accel-buffering", "no"),
    ];
    let events = events.inspect(move |_| deadline.renew()).map(Ok::<_, Infallible>);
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
    let upgrade = upgrade.read_buffer_size(limits::USUAL_MESSAGE_BYTES).write_buffer_size(0);
    upgrade
        .max_message_size(limits::MESSAGE_BYTES)
        .max_frame_size(limits::MESSAGE_BYTES)
        .on_upgrade(async move |socket| {
            connection::serve(socket, &hub, code.map(|Path(code)| code)).await;
            drop(permit);
        })
}
