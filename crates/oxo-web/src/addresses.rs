//! Where other devices find this server, and the links that lead there.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;
use std::{fmt, fs};

use axum::http::Uri;
use oxo_service::ServiceError;
use qrcode::{Color, QrCode};
use serde::Serialize;

use crate::error::ApiError;

/// Leaves room in a QR code for the rest of a link.
const URL_BYTES: usize = 512;

/// The address at which a proxy or a tunnel offers the server, such as `https://example.org/oxo/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    /// As browsers write it: in lower case, and without the scheme's own port.
    origin: String,
    host: String,
    /// Ends in a slash.
    path: String,
}

impl PublicUrl {
    pub(crate) fn origin(&self) -> &str {
        &self.origin
    }

    pub(crate) fn host(&self) -> &str {
        &self.host
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<PublicUrl, &'static str> {
        const SHAPE: &str = "use a whole address, such as https://example.org/oxo/";
        let text = text.trim();
        if text.len() > URL_BYTES {
            return Err("the address is too long for a QR code");
        }
        if text.contains(['?', '#', '@']) {
            return Err("the address cannot hold a query, a fragment or a user's name");
        }
        let uri: Uri = text.parse().map_err(|_| SHAPE)?;
        let (scheme, own_port) = match uri.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(SHAPE),
        };
        let authority = uri.authority().filter(|authority| !authority.host().is_empty()).ok_or(SHAPE)?;
        let host = authority.host().to_ascii_lowercase();
        let port = match authority.port_u16() {
            Some(port) if port != own_port => format!(":{port}"),
            None if authority.as_str() != authority.host() => return Err("the port must be a number up to 65535"),
            _ => String::new(),
        };
        let path = format!("{}/", uri.path().trim_end_matches('/'));
        Ok(PublicUrl { origin: format!("{scheme}://{host}{port}"), host, path })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin, self.path)
    }
}

/// Whether an address is one by which a computer calls itself.
pub(crate) fn is_own_address(ip: IpAddr) -> bool {
    ip == Ipv4Addr::LOCALHOST || ip == Ipv6Addr::LOCALHOST
}

pub(crate) struct Addresses {
    /// Where a browser on this computer finds the server.
    pub(crate) address: SocketAddr,
    /// The address that it listens on, which may stand for all of them.
    pub(crate) listening: IpAddr,
    pub(crate) public_url: Option<PublicUrl>,
}

#[derive(Serialize)]
pub(crate) struct Link {
    link: String,
    qr: Vec<String>,
    /// Whether it works on another device.
    reachable: bool,
}

impl Addresses {
    pub(crate) fn listens_to_others(&self) -> bool {
        !is_own_address(self.listening)
    }

    /// Looked up each time, since a laptop changes networks.
    pub(crate) fn public_ip(&self) -> Option<IpAddr> {
        if !self.listening.is_unspecified() {
            return self.listens_to_others().then_some(self.listening);
        }
        let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
        let live = interfaces.filter(|each| each.is_oper_up() && !each.is_loopback() && !each.is_link_local());
        let usable = live.filter(|each| each.ip().is_ipv4() || self.listening.is_ipv6());
        // Only Linux has this file. Elsewhere the kind of address decides alone.
        let routes = fs::read_to_string("/proc/net/route").unwrap_or_default();
        likeliest(usable.map(|each| (each.ip(), each.name)), &routes)
    }

    /// A link to the page at `fragment`, as in `/play?room=1`.
    pub(crate) fn link(&self, fragment: &str) -> Result<Link, ApiError> {
        let on_the_network = || Some(format!("http://{}/", SocketAddr::new(self.public_ip()?, self.address.port())));
        let base = self.public_url.as_ref().map(PublicUrl::to_string).or_else(on_the_network);
        let reachable = base.is_some();
        let link = format!("{}#{fragment}", base.unwrap_or_else(|| format!("http://{}/", self.address)));
        let code = QrCode::new(&link).map_err(|_| ServiceError::Internal)?;
        let row = |modules: &[Color]| modules.iter().map(|module| module.select('1', '0')).collect();
        Ok(Link { qr: code.to_colors().chunks(code.width()).map(row).collect(), link, reachable })
    }
}

/// Of some addresses with their interfaces, the default route's, or else the one most like a home network's.
fn likeliest(addresses: impl Iterator<Item = (IpAddr, String)>, routes: &str) -> Option<IpAddr> {
    let metric = |interface: &str| {
        let default = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
            [name, "00000000", _, _, _, _, metric, "00000000", ..] if name == interface => metric.parse().ok(),
            _ => None,
        };
        routes.lines().filter_map(default).min().unwrap_or(u64::MAX)
    };
    let kind = |ip: &IpAddr| match ip {
        IpAddr::V4(v4) if v4.is_private() => [192, 10, 172].iter().position(|&first| first == v4.octets()[0]),
        IpAddr::V4(_) => Some(3),
        IpAddr::V6(_) => Some(4),
    };
    addresses.min_by_key(|(ip, interface)| (metric(interface), kind(ip))).map(|(ip, _)| ip)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_route_decides_the_address() {
        let routes = "Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT\n\
            wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0\n\
            eth0\t00000000\t0100000A\t0003\t0\t0\t100\t00000000\t0\t0\t0\n\
            virbr0\t007AA8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0\n";
        let all = [("192.168.122.1", "virbr0"), ("192.168.1.7", "wlan0"), ("fd00::23", "eth0"), ("10.0.0.23", "eth0")];
        let choose = |count: usize, routes: &str| {
            let addresses = all[..count].iter().map(|&(ip, name)| (ip.parse().unwrap(), name.to_owned()));
            likeliest(addresses, routes).unwrap().to_string()
        };
        assert_eq!(choose(4, routes), "10.0.0.23");
        assert_eq!(choose(2, routes), "192.168.1.7");
        assert_eq!(choose(4, ""), "192.168.122.1");
    }

    #[test]
    fn a_public_url_is_read_as_a_browser_would() {
        for (typed, meant) in [
            ("HTTPS://Example.org:443", "https://example.org/"),
            (" https://example.org:8443/oxo ", "https://example.org:8443/oxo/"),
            ("http://[::1]:80/a/b/", "http://[::1]/a/b/"),
        ] {
            assert_eq!(typed.parse::<PublicUrl>().unwrap().to_string(), meant);
        }
        for typed in ["", "example.org", "/oxo", "ftp://example.org", "https://", "https://a:99999", "https://a/#/"] {
            assert!(typed.parse::<PublicUrl>().is_err(), "{typed}");
        }
    }
}
