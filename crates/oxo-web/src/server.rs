//! Listening, and counting connections.

use std::collections::HashMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use oxo_engine::{Engine, System};
use oxo_records::{Home, Store};
use oxo_rules::Rules;
use oxo_service::lock;
use oxo_text::{Language, Text};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use crate::access::Peer;
use crate::app::App;
use crate::error::ApiError;
use crate::pairing::Pairing;
use crate::reach::{PublicUrl, Reach};
use crate::work::Workshop;
use crate::{limits, routes};

/// The port that is tried first when none is given.
pub const DEFAULT_PORT: u16 = 3333;
/// Ports after the default that are tried in order, so that a restart tends to find the same one.
const NEARBY_PORTS: u16 = 20;
/// Open files kept back from connections, for the database and the tables.
#[cfg(unix)]
const SPARE_FILES: usize = 64;
const ACCEPT_RETRY: Duration = Duration::from_millis(50);

/// How to start a [`Server`].
#[derive(Debug, Default)]
pub struct Config {
    /// The address on which other devices may connect. Without it only this computer can.
    pub host: Option<IpAddr>,
    /// Where a proxy or a tunnel offers the server. With it, only the pairing secret gives the host's rights.
    pub public_url: Option<PublicUrl>,
    /// The port, which must be free. Without it, the first free one from [`DEFAULT_PORT`].
    pub port: Option<u16>,
    /// The rules of the first board.
    pub rules: Option<Rules>,
    /// The language for a browser that asks for none that oxo speaks.
    pub language: Language,
    /// Where games and tables are kept.
    pub home: Option<Home>,
}

/// A server that has its port, and answers once it [runs](Server::run).
pub struct Server {
    listeners: Vec<TcpListener>,
    app: Arc<App>,
}

impl Server {
    /// Takes the port and opens the saved games.
    pub fn bind(config: Config) -> io::Result<Server> {
        let ip = config.host.unwrap_or(Ipv4Addr::LOCALHOST.into());
        let own_ip = if ip == Ipv6Addr::LOCALHOST || ip == Ipv6Addr::UNSPECIFIED {
            Ipv6Addr::LOCALHOST.into()
        } else {
            Ipv4Addr::LOCALHOST.into()
        };
        let listeners = match config.port {
            Some(port) => listen(ip, own_ip, port)?,
            None => (DEFAULT_PORT..DEFAULT_PORT + NEARBY_PORTS)
                .find_map(|port| listen(ip, own_ip, port).ok())
                .map_or_else(|| listen(ip, own_ip, 0), Ok)?,
        };
        let home = config.home.as_ref();
        let open = || home.map(|home| Store::open(&home.database()));
        let address = SocketAddr::new(own_ip, listeners[0].local_addr()?.port());
        let engine = home.map_or_else(Engine::new, |home| Engine::with_cache(home.tables()));
        let service = oxo_service::Service::new(oxo_service::Config {
            host: &System,
            store: open(),
            history: open(),
            tables: Box::new(engine.clone()),
            rules: config.rules,
        });
        let app = App {
            language: config.language,
            reach: Reach { address, listening: ip, public_url: config.public_url },
            pairing: Pairing::new(home.map(|home| home.database().with_file_name("pairing"))),
            workshop: Workshop::new(service, engine),
        };
        Ok(Server { listeners, app: Arc::new(app) })
    }

    /// Where a browser on this computer finds it.
    pub fn address(&self) -> SocketAddr {
        self.app.reach.address
    }

    /// What to open in a browser on this computer to be the host.
    pub fn url(&self) -> String {
        let pairing = self.app.reach.public_url.is_some().then(|| format!("#{}", self.app.pairing.fragment()));
        format!("http://{}/{}", self.address(), pairing.unwrap_or_default())
    }

    /// The address that invitations give to other devices, if any can connect.
    pub fn public_ip(&self) -> Option<IpAddr> {
        self.app.reach.public_ip()
    }

    /// Serves until the process ends. Whatever was acknowledged is saved, so it may end at any moment.
    pub fn run(self) -> io::Result<()> {
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
        let gate = Arc::new(Gate { most: connection_limit(), open: Mutex::default() });
        let text = Text::new(self.app.language);
        let router = routes::router(self.app);
        runtime.block_on(async {
            for listener in self.listeners {
                listener.set_nonblocking(true)?;
                let listener = tokio::net::TcpListener::from_std(listener)?;
                tokio::spawn(accept(listener, router.clone(), Arc::clone(&gate), text));
            }
            std::future::pending().await
        })
    }
}

/// The host always comes in by loopback, so one particular address needs a second listener.
fn listen(ip: IpAddr, own_ip: IpAddr, port: u16) -> io::Result<Vec<TcpListener>> {
    // Windows and macOS grant every address even while another server has the loopback one, and so the host's page.
    if ip.is_unspecified()
        && let Err(error) = TcpListener::bind((own_ip, port))
        && error.kind() == io::ErrorKind::AddrInUse
    {
        return Err(error);
    }
    let mut listeners = vec![TcpListener::bind((ip, port))?];
    if ip != own_ip && !ip.is_unspecified() {
        listeners.push(TcpListener::bind((own_ip, listeners[0].local_addr()?.port()))?);
    }
    Ok(listeners)
}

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

struct Gate {
    most: usize,
    /// Open connections by address.
    open: Mutex<HashMap<IpAddr, usize>>,
}

/// Counts one connection for as long as it lives.
struct Ticket(Arc<Gate>, IpAddr);

impl Gate {
    fn admit(self: &Arc<Gate>, peer: IpAddr) -> Option<Ticket> {
        let mut open = lock(&self.open);
        let greedy = !peer.is_loopback() && open.get(&peer) >= Some(&limits::CONNECTIONS_PER_DEVICE);
        if greedy || open.values().sum::<usize>() >= self.most {
            return None;
        }
        *open.entry(peer).or_default() += 1;
        Some(Ticket(Arc::clone(self), peer))
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut open = lock(&self.0.open);
        open.entry(self.1).and_modify(|count| *count -= 1);
        open.retain(|_, count| *count > 0);
    }
}

async fn accept(listener: tokio::net::TcpListener, router: Router, gate: Arc<Gate>, text: Text) {
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(ACCEPT_RETRY).await;
            continue;
        };
        match gate.admit(peer.ip().to_canonical()) {
            Some(ticket) => tokio::spawn(serve(stream, router.clone(), ticket)),
            None => tokio::spawn(turn_away(stream, text)),
        };
    }
}

/// An error here is a visitor who left or does not speak HTTP, so nobody is told of it.
async fn serve(stream: TcpStream, router: Router, ticket: Ticket) -> io::Result<()> {
    stream.set_nodelay(true)?;
    let (routes, peer) = (TowerToHyperService::new(router), Peer(ticket.1));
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
    use super::*;

    #[test]
    fn one_device_cannot_take_every_connection() {
        let gate = Arc::new(Gate { most: limits::CONNECTIONS_PER_DEVICE + 1, open: Mutex::default() });
        let (device, here) = (IpAddr::from([203, 0, 113, 9]), Ipv4Addr::LOCALHOST.into());
        let mut tickets: Vec<_> = std::iter::from_fn(|| gate.admit(device)).collect();
        assert_eq!(tickets.len(), limits::CONNECTIONS_PER_DEVICE);
        tickets.push(gate.admit(here).unwrap());
        assert!(gate.admit(here).is_none());
        tickets.clear();
        assert!(lock(&gate.open).is_empty());
    }
}
