//! Accepting connections, and turning away those past the limits.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use oxo_service::lock;
use oxo_text::Text;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use crate::access::Peer;
use crate::error::ApiError;
use crate::limits;

/// Open files kept back from connections, for the database and the tables.
#[cfg(unix)]
const SPARE_FILES: usize = 64;
const ACCEPT_RETRY: Duration = Duration::from_millis(50);

/// Asks the system for enough open files, and makes do with fewer connections if it gives fewer.
fn connection_limit() -> usize {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
        let wanted = ((limits::CONNECTIONS + SPARE_FILES) as u64).min(maximum.unwrap_or(u64::MAX));
        let current = current.unwrap_or(u64::MAX);
        let raised =
            current >= wanted || setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum }).is_ok();
        (if raised { wanted } else { current } as usize).saturating_sub(SPARE_FILES).max(1)
    }
    #[cfg(not(unix))]
    limits::CONNECTIONS
}

/// Limits the connections, in all and from each device.
pub(crate) struct Limiter {
    most: usize,
    /// Open connections by address.
    open: Mutex<HashMap<IpAddr, usize>>,
}

/// Counts one connection for as long as it lives.
struct Slot(Arc<Limiter>, IpAddr);

impl Limiter {
    pub(crate) fn new() -> Arc<Limiter> {
        Arc::new(Limiter { most: connection_limit(), open: Mutex::default() })
    }

    fn admit(self: &Arc<Limiter>, peer: IpAddr) -> Option<Slot> {
        let mut open = lock(&self.open);
        let greedy = !peer.is_loopback() && open.get(&peer) >= Some(&limits::CONNECTIONS_PER_DEVICE);
        if greedy || open.values().sum::<usize>() >= self.most {
            return None;
        }
        *open.entry(peer).or_default() += 1;
        Some(Slot(Arc::clone(self), peer))
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut open = lock(&self.0.open);
        open.entry(self.1).and_modify(|count| *count -= 1);
        open.retain(|_, count| *count > 0);
    }
}

pub(crate) async fn accept(listener: tokio::net::TcpListener, router: Router, limiter: Arc<Limiter>, text: Text) {
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(ACCEPT_RETRY).await;
            continue;
        };
        let peer = SocketAddr::new(peer.ip().to_canonical(), peer.port());
        match limiter.admit(peer.ip()) {
            Some(slot) => tokio::spawn(serve(stream, Peer(peer), router.clone(), slot)),
            None => tokio::spawn(turn_away(stream, text)),
        };
    }
}

/// An error here is a visitor who left or does not speak HTTP, so nobody is told of it.
async fn serve(stream: TcpStream, peer: Peer, router: Router, _slot: Slot) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let routes = TowerToHyperService::new(router);
    let service = service_fn(|mut request| {
        request.extensions_mut().insert(peer);
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits::REQUEST_TIME).max_header_size(limits::HEAD_BYTES);
    http.serve_connection(TokioIo::new(stream), service).await.map_err(io::Error::other)
}

async fn turn_away(mut stream: TcpStream, text: Text) -> io::Result<()> {
    let body = ApiError::TooManyConnections.worded(text).body;
    let head = "HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/json\r\nconnection: close";
    stream.write_all(format!("{head}\r\ncontent-length: {}\r\n\r\n{body}", body.len()).as_bytes()).await?;
    stream.shutdown().await?;
    // Closing with the request unread would reset the connection, and the answer with it.
    tokio::time::timeout(ACCEPT_RETRY, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await?.map(drop)
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    #[test]
    fn one_device_cannot_take_every_connection() {
        let limiter = Arc::new(Limiter { most: limits::CONNECTIONS_PER_DEVICE + 1, open: Mutex::default() });
        let (device, here) = (IpAddr::from([203, 0, 113, 9]), Ipv4Addr::LOCALHOST.into());
        let mut slots: Vec<_> = std::iter::from_fn(|| limiter.admit(device)).collect();
        assert_eq!(slots.len(), limits::CONNECTIONS_PER_DEVICE);
        slots.push(limiter.admit(here).unwrap());
        assert!(limiter.admit(here).is_none());
        slots.clear();
        assert!(lock(&limiter.open).is_empty());
    }
}
