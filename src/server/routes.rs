//! The web client, the sockets, the live page and the health check.

use super::connection_deadline::ConnectionDeadline;
use super::hub::Hub;
use super::room::Order;
use super::site::Site;
use super::{client_address, connection, limits, origin};
use crate::modes::Mode;
use crate::protocol::{Invitation, LobbyMode};
use axum::body::{Body, Bytes};
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Path, State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get};
use axum::{Extension, Router};
use futures_util::StreamExt;
use qrcode::QrCode;
use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use strum::VariantArray;

const POLICY: &str =
    "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'";
const PAGE: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! scripts {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../web/", $name, ".js")))),*]
    };
}

#[rustfmt::skip]
const SCRIPTS: &[(&str, &str)] = scripts![
    "board", "choices", "connection", "controls", "door", "invite", "items", "labels", "live", "lobby", "main", "news",
    "panels", "pen", "steering", "storage", "twists"
];

pub fn router(hub: Arc<Hub>, site: Option<Site>) -> Router {
    let page = file(PAGE, room_page().replace("HAS_SITE", &site.is_some().to_string()));
    let mut router = site.map(site_routes).unwrap_or_default();
    for (name, script) in SCRIPTS {
        router = router.route(&format!("/{name}.js"), file(SCRIPT, script));
    }
    router
        // The page finds a room's code in whatever was typed, or else says what to do.
        .route("/", page.clone())
        .route("/{*typed}", page)
        .route("/live", file(PAGE, include_bytes!("../../web/live.html")))
        .route("/live/events", get(events))
        .route("/qr/{code}", get(qr_code))
        .route("/style.css", file("text/css; charset=utf-8", include_bytes!("../../web/style.css")))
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

fn site_routes(site: Site) -> Router<Arc<Hub>> {
    let site = Arc::new(site);
    let answer = async move |path: Option<Path<String>>, headers: HeaderMap| {
        let Path(path) = path.unwrap_or(Path(String::new()));
        // Not on a thread that keeps rooms' time.
        let answer = tokio::task::spawn_blocking(move || site.answer(&path, &headers));
        answer.await.or(Err(StatusCode::INTERNAL_SERVER_ERROR))
    };
    Router::new()
        .route("/play", get(async || Redirect::temporary("/play/")))
        .route("/play/", get(answer.clone()))
        .route("/play/{*path}", get(answer))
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

/// Of a room's link. It says nothing of whether there is such a room.
async fn qr_code(State(hub): State<Arc<Hub>>, Path(code): Path<String>) -> Response {
    let is_code = code.len() <= 16 && code.chars().all(|it| it.is_ascii_alphanumeric());
    match is_code.then(|| QrCode::new(hub.link_to(&code))) {
        Some(Ok(picture)) => {
            let picture = picture.render::<qrcode::render::svg::Color>().build();
            ([(header::CONTENT_TYPE, "image/svg+xml")], picture).into_response()
        }
        _ => StatusCode::NOT_FOUND.into_response(),
    }
}

async fn invitation(hub: &Hub, code: Option<&str>) -> Option<Invitation> {
    let (answer, answered) = tokio::sync::oneshot::channel();
    hub.find(code)?.send(Order::Invite(answer)).await.ok()?;
    answered.await.ok()
}

/// A plain request is told who is in the room. It has this path so that a proxy routes it as it does the socket.
async fn socket(
    State(hub): State<Arc<Hub>>,
    Extension(peer): Extension<SocketAddr>,
    code: Option<Path<String>>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Response {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    if !origin::is_allowed(text(header::ORIGIN), text(header::HOST), &hub.url) {
        return (
            StatusCode::FORBIDDEN,
            "This page is not the server's own. Behind a proxy, give --public-url.",
        )
            .into_response();
    }
    let code = code.map(|Path(code)| code);
    let Ok(upgrade) = upgrade else {
        // A page's own requests name no origin, and another site's name may have been pointed here.
        let page = text(header::HOST).map(|host| format!("http://{host}"));
        let may_know =
            code.is_some() || origin::is_allowed(page.as_deref(), text(header::HOST), &hub.url);
        let invitation = axum::Json(invitation(&hub, code.as_deref()).await.filter(|_| may_know));
        return ([(header::CACHE_CONTROL, "no-store")], invitation).into_response();
    };
    let forwarded = headers.get_all("x-forwarded-for").iter().next_back();
    let forwarded = forwarded.and_then(|it| it.to_str().ok()).filter(|_| hub.is_behind_proxy);
    let client = client_address::of(peer.ip(), forwarded);
    let Ok(permit) = hub.sockets.clone().try_acquire_owned() else {
        return (StatusCode::SERVICE_UNAVAILABLE, "The server is full.").into_response();
    };
    let upgrade = upgrade.read_buffer_size(limits::USUAL_MESSAGE_BYTES).write_buffer_size(0);
    upgrade
        .max_message_size(limits::MESSAGE_BYTES)
        .max_frame_size(limits::MESSAGE_BYTES)
        .on_upgrade(async move |socket| {
            connection::serve(socket, &hub, code, client).await;
            drop(permit);
        })
}
