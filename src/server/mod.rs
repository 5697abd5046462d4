//! Online rooms and the live page. Each room is a task that owns its game, and each socket is a task that talks to one.

mod client_address;
mod connection;
mod connection_deadline;
mod hub;
mod lan_address;
pub mod limits;
mod live;
mod origin;
mod pilots;
mod room;
mod room_list;
mod roster;
mod round;
mod routes;
mod site;
#[cfg(test)]
mod tests;
mod thinkers;
mod visitor;

pub use site::Site;

use crate::disk::SaveFile;
use connection_deadline::ConnectionDeadline;
use hub::Hub;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

/// How an operator has set a server up.
#[derive(Clone, Debug, Default)]
pub struct Config {
    /// The address that players use, if a proxy stands in front.
    pub public_url: Option<String>,
    /// The first letter of every room code, so that a proxy can route on it.
    pub shard: Option<char>,
    /// Where the live page keeps its best score.
    pub save: Option<SaveFile>,
    /// For a host who plays at this machine: its bare address leads to their room, and there is no other.
    pub has_one_room: bool,
}

/// A server that is listening, and answers once it is run.
pub struct Server {
    listener: std::net::TcpListener,
    address_for_others: SocketAddr,
    hub: Arc<Hub>,
    site: Option<Site>,
}

impl Server {
    pub fn bind(address: SocketAddr, config: Config) -> io::Result<Self> {
        let listener = std::net::TcpListener::bind(address)?;
        listener.set_nonblocking(true)?;
        let mut address = listener.local_addr()?;
        if address.ip().is_unspecified() {
            address.set_ip(lan_address::find().unwrap_or([127, 0, 0, 1].into()));
        }
        let url = config
            .public_url
            .as_deref()
            .map_or(format!("http://{address}"), |url| url.trim_end_matches('/').into());
        let hub = Arc::new(Hub::new(url, config));
        Ok(Self { listener, address_for_others: address, hub, site: None })
    }

    /// It is served at `/play/`, and the front page leads with it.
    pub fn with_site(self, site: Option<Site>) -> Self {
        Self { site, ..self }
    }

    /// What players open, with no slash at the end.
    pub fn url(&self) -> &str {
        &self.hub.url
    }

    /// Where others on the network find it.
    pub fn address_for_others(&self) -> SocketAddr {
        self.address_for_others
    }

    pub fn local_address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    /// Serves until `stop` is done, then says goodbye to everyone.
    pub async fn run(self, stop: impl Future<Output = ()>) -> io::Result<()> {
        let listener = TcpListener::from_std(self.listener)?;
        tokio::select! {
            () = accept(&listener, routes::router(self.hub.clone(), self.site)) => {}
            () = stop => {}
        }
        self.hub.close().await;
        Ok(())
    }
}

/// Not `axum::serve`, which would wait for ever for a request that never comes.
async fn accept(listener: &TcpListener, router: axum::Router) {
    let service = TowerToHyperService::new(router);
    let pending = Arc::new(Semaphore::new(limits::HTTP_CONNECTIONS));
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            // Out of file descriptors, most likely. Some will be freed.
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
            continue;
        };
        let (Ok(permit), Ok(())) = (pending.clone().try_acquire_owned(), stream.set_nodelay(true))
        else {
            continue;
        };
        let mut http = hyper::server::conn::http1::Builder::new();
        http.timer(TokioTimer::new())
            .header_read_timeout(limits::PATIENCE)
            .max_buf_size(limits::REQUEST_BYTES);
        let deadline = ConnectionDeadline::new(permit);
        let service = service.clone();
        let for_requests = deadline.clone();
        let answer = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(for_requests.clone());
            request.extensions_mut().insert(peer);
            service.call(request)
        });
        tokio::spawn(
            deadline.hold(http.serve_connection(TokioIo::new(stream), answer).with_upgrades()),
        );
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
