//! Starting the server: its port, its store and its engine.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use oxo_engine::{Engine, System};
use oxo_records::{Home, Store};
use oxo_rules::Rules;
use oxo_text::{Language, Text};

use crate::addresses::{Addresses, PublicUrl};
use crate::app::App;
use crate::connections::{Limiter, accept};
use crate::pairing::Pairing;
use crate::routes;
use crate::runner::Runner;

/// The port that is tried first when none is given.
pub const DEFAULT_PORT: u16 = 3333;
/// Ports after the default that are tried in order, so that a restart tends to find the same one.
const NEARBY_PORTS: u16 = 20;

/// How to start a [`Server`].
#[derive(Debug, Default)]
pub struct Config {
    /// The address on which other devices may connect. Without it only this computer can.
    pub host: Option<IpAddr>,
    /// Where a proxy or a tunnel offers the server.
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
            addresses: Addresses { address, listening: ip, public_url: config.public_url },
            pairing: Pairing::new(home.map(|home| home.database().with_file_name("pairing"))),
            runner: Runner::new(service, engine),
        };
        Ok(Server { listeners, app: Arc::new(app) })
    }

    /// Where a browser on this computer finds it.
    pub fn address(&self) -> SocketAddr {
        self.app.addresses.address
    }

    /// A link that makes one browser on this computer the host, if it is opened within `lifetime`. It holds a one-time
    /// code and not the secret, because links end up in command lines and logs.
    pub fn one_time_link(&self, lifetime: Duration) -> String {
        format!("http://{}/#/pair?code={}", self.address(), self.app.pairing.issue_code(lifetime).as_str())
    }

    /// The file that holds the secret, unless none could be written.
    pub fn pairing_file(&self) -> Option<&Path> {
        self.app.pairing.file()
    }

    /// The address that invitations give to other devices, if any can connect.
    pub fn public_ip(&self) -> Option<IpAddr> {
        self.app.addresses.public_ip()
    }

    /// Serves until the process ends. Whatever was acknowledged is saved, so it may end at any moment.
    pub fn run(self) -> io::Result<()> {
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
        let limiter = Limiter::new();
        let text = Text::new(self.app.language);
        let router = routes::router(self.app);
        runtime.block_on(async {
            for listener in self.listeners {
                listener.set_nonblocking(true)?;
                let listener = tokio::net::TcpListener::from_std(listener)?;
                tokio::spawn(accept(listener, router.clone(), Arc::clone(&limiter), text));
            }
            std::future::pending().await
        })
    }
}

/// A browser on this computer comes in by loopback, so one particular address needs a second listener.
fn listen(ip: IpAddr, own_ip: IpAddr, port: u16) -> io::Result<Vec<TcpListener>> {
    // Windows and macOS grant every address even while another server has the loopback one, which the browser opens.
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
