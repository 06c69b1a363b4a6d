//! Starting, listening and stopping.

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::runtime::{Builder, Runtime};
use tokio::signal;
use tokio::time::timeout;

use crate::connection::FAREWELL;
use crate::lobby::Lobby;
use crate::{Config, Opener, routes};

/// A running server. Dropping it tells every client and ends every room; do that outside async code.
pub struct Server {
    address: SocketAddr,
    lobby: Arc<Lobby>,
    runtime: Runtime,
}

/// Starts on a runtime of its own, and stops when the result is dropped.
pub fn start(config: Config, open: Opener) -> io::Result<Server> {
    if !(config.speed.is_finite() && config.speed > 0.0) {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "the speed must be a number above zero"));
    }
    // The work is in the rooms' threads. These only move bytes.
    let runtime = Builder::new_multi_thread().worker_threads(2).thread_name("network").enable_all().build()?;
    let listener = runtime.block_on(TcpListener::bind(config.address))?;
    let address = listener.local_addr()?;
    let lobby = Arc::new(Lobby::new(config, open));
    runtime.spawn(accept(listener, lobby.clone()));
    Ok(Server { address, lobby, runtime })
}

impl Server {
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// How many rooms there are, including empty ones that are not yet freed.
    pub fn rooms(&self) -> usize {
        self.lobby.rooms()
    }

    /// Serves until Ctrl-C or SIGTERM, and then stops.
    pub fn wait(self) {
        self.runtime.block_on(async {
            tokio::select! {
                Ok(()) = signal::ctrl_c() => {}
                () = terminated() => {}
            }
        });
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.lobby.stop();
        // A room that hangs is left behind.
        let _ = self.runtime.block_on(async { timeout(2 * FAREWELL, self.lobby.stopping.closed()).await });
    }
}

/// In place of `axum::serve`, which would wait for a request's headers for ever.
async fn accept(mut listener: TcpListener, lobby: Arc<Lobby>) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(lobby.config.times.hello);
    let routes = TowerToHyperService::new(routes::router(lobby));
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        // This fails only for a socket that has already broken.
        let _ = stream.set_nodelay(true);
        let routes = routes.clone();
        let service = service_fn(move |mut request| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    }
}

async fn terminated() {
    #[cfg(unix)]
    if let Ok(mut signals) = signal::unix::signal(signal::unix::SignalKind::terminate()) {
        signals.recv().await;
        return;
    }
    std::future::pending().await
}
