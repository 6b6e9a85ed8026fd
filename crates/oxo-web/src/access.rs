//! Who is asking: the checks on every request.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::{ACCEPT_LANGUAGE, AUTHORIZATION, HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;
use oxo_service::Caller;
use oxo_text::{Language, Text};

use crate::addresses::{Addresses, is_own_address};
use crate::app::App;
use crate::error::{ApiError, over_http};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'";

const RESPONSE_HEADERS: [(&str, &str); 7] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-store"),
    // Without it nginx holds events back until its buffer is full.
    ("x-accel-buffering", "no"),
];

/// The address at the other end of the connection.
#[derive(Clone, Copy)]
pub(crate) struct Peer(pub(crate) SocketAddr);

/// Wraps every route: refuses other sites, says who the visitor is, and puts any error in their language.
pub(crate) async fn guard(
    State(app): State<Arc<App>>,
    Extension(Peer(peer)): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    let text = Text::new(language(headers).unwrap_or(app.language));
    let mut response = match admit(headers, peer.ip(), &app.addresses) {
        Ok(is_local) => {
            let is_host = header(headers, "oxo-pairing").is_some_and(|secret| app.pairing.admits(secret));
            let bearer = header(headers, AUTHORIZATION).and_then(|value| value.strip_prefix("Bearer "));
            let token = bearer.unwrap_or_default().to_owned();
            request.extensions_mut().insert(Caller { is_host, is_local, text, token });
            next.run(request).await
        }
        Err(error) => over_http(error.worded(text)),
    };
    if let Some(error) = response.extensions_mut().remove::<Arc<ApiError>>() {
        response = over_http(error.worded(text));
    }
    for (name, value) in RESPONSE_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn header(headers: &HeaderMap, name: impl axum::http::header::AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn language(headers: &HeaderMap) -> Option<Language> {
    let accepted = accept_language::parse(header(headers, ACCEPT_LANGUAGE).unwrap_or_default());
    header(headers, "oxo-language")
        .into_iter()
        .chain(accepted.iter().map(String::as_str))
        .find_map(|tag| tag.parse().ok())
}

/// Refuses a request meant for another host or sent by another site, and otherwise tells whether it is local. The only
/// names accepted are `localhost` and the public URL's, since whoever owns a name can point it at this computer.
fn admit(headers: &HeaderMap, peer: IpAddr, addresses: &Addresses) -> Result<bool, ApiError> {
    let host = header(headers, HOST).filter(|host| !host.contains('@')).ok_or(ApiError::ForeignHost)?;
    let authority: Authority = host.parse().map_err(|_| ApiError::ForeignHost)?;
    let ip = authority.host().trim_matches(['[', ']']).parse::<IpAddr>().ok();
    let public = addresses.public_url.as_ref();
    let by_own_name = authority.host().eq_ignore_ascii_case("localhost") || ip.is_some_and(is_own_address);
    let by_public_name = public.is_some_and(|url| authority.host().eq_ignore_ascii_case(url.host()));
    if !(by_own_name || by_public_name || addresses.listens_to_others() && ip.is_some()) {
        return Err(ApiError::ForeignHost);
    }
    let is_ours =
        |origin: &HeaderValue| *origin == format!("http://{host}") || public.is_some_and(|url| origin == url.origin());
    if !headers.get(ORIGIN).is_none_or(is_ours) {
        return Err(ApiError::ForeignOrigin);
    }
    // With a public URL, requests from anywhere arrive over loopback.
    Ok(by_own_name && peer.is_loopback() && public.is_none())
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    #[test]
    fn a_device_on_the_network_is_not_local_whatever_host_it_names() {
        let device = IpAddr::from([203, 0, 113, 9]);
        let address = (Ipv4Addr::LOCALHOST, 3333).into();
        let addresses = Addresses { address, listening: Ipv4Addr::UNSPECIFIED.into(), public_url: None };
        for host in ["localhost:3333", "127.0.0.1:3333", "[::1]:3333", "203.0.113.1:3333"] {
            let headers = HeaderMap::from_iter([(HOST, HeaderValue::from_static(host))]);
            assert!(!admit(&headers, device, &addresses).unwrap(), "{host}");
            let from_here = admit(&headers, address.ip(), &addresses).unwrap();
            assert_eq!(from_here, !host.starts_with("203"), "{host}");
        }
    }
}
