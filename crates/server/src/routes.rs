//! What answers at each path.

use std::net::SocketAddr;
use std::sync::Arc;

use axum::Router;
use axum::extract::{ConnectInfo, RawQuery, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::http::header::{ACCESS_CONTROL_ALLOW_ORIGIN, CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use crate::address::Address;
use crate::lobby::Lobby;
use crate::{code, connection, site};

/// Commands are small, and the default buffer of 128 KB is cleared on every read.
const READ_BUFFER_BYTES: usize = 4 << 10;

pub fn router(lobby: Arc<Lobby>) -> Router {
    let site = lobby.config.site.as_deref().map(site::router).unwrap_or_default();
    Router::new().route("/ws", get(upgrade)).route("/ws/status", get(status)).with_state(lobby).merge(site)
}

/// Any origin may connect, for static copies of the page. There are no cookies for a stranger's page to use.
/// Even a refusal is upgraded first: a browser hides a failed handshake's answer from the page.
async fn upgrade(
    State(lobby): State<Arc<Lobby>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let address = Address::of_request(peer.ip(), &headers, lobby.config.trust_proxy);
    let code = query.as_deref().and_then(code::in_query);
    let message_bytes = lobby.config.caps.message_bytes as usize;
    upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_frame_size(message_bytes)
        .max_message_size(message_bytes)
        .on_upgrade(move |socket| connection::serve(socket, lobby, address, code))
}

async fn status() -> impl IntoResponse {
    let headers = [(CONTENT_TYPE, "application/json"), (ACCESS_CONTROL_ALLOW_ORIGIN, "*"), (CACHE_CONTROL, "no-store")];
    (headers, r#"{"rainline":true}"#)
}
