//! `oxo web`.

use std::net::{AddrParseError, IpAddr, Ipv4Addr};
use std::time::Duration;

use oxo_text::{printable_path, t};
use oxo_web::{Config, DEFAULT_PORT, PublicUrl, Server};

use crate::context::Context;
use crate::failure::Failure;
use crate::output::{say, warn};
use crate::rule_flags::RuleFlags;

/// How long the link that opens the browser works. Other accounts may see it in the list of processes.
const OPENING_TIME: Duration = Duration::from_secs(120);

/// Play and learn in a browser, on one device or two
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  oxo web --game achi\n  oxo web --host 0.0.0.0    # invite a friend on your network"
)]
pub(crate) struct Args {
    /// Let other devices join by invitation or pairing, on this IP address; 0.0.0.0 is every address [default: this computer only]
    #[arg(long, value_name = "ADDRESS", value_parser = parse_host)]
    host: Option<IpAddr>,
    /// Where an HTTPS proxy or tunnel offers this server, for links that work outside your network
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// The port; 0 is any free one [default: the first free one from 3333]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

fn parse_host(text: &str) -> Result<IpAddr, AddrParseError> {
    if text.eq_ignore_ascii_case("localhost") {
        Ok(Ipv4Addr::LOCALHOST.into())
    } else {
        text.trim_matches(['[', ']']).parse()
    }
}

impl Args {
    pub(crate) fn run(self, context: &Context) -> Result<(), Failure> {
        let (text, rules) = (context.text, self.rules.rules(context)?);
        let config = Config {
            host: self.host,
            public_url: self.public_url.clone(),
            port: self.port,
            rules: self.rules.given().then_some(rules),
            language: text.language(),
            home: context.home().ok().cloned(),
        };
        let server = Server::bind(config).map_err(|error| {
            let host = self.host.unwrap_or(Ipv4Addr::LOCALHOST.into()).to_string();
            let port = self.port.unwrap_or(DEFAULT_PORT).to_string();
            Failure::Data(t!(text, "web-cli-cannot-listen", host = host, port = port, detail = error.to_string()))
        })?;
        let _guard = crate::signals::guard(context.store().ok().as_ref());
        let address = t!(text, "web-cli-address", url = server.one_time_link(Duration::MAX));
        let secret = server.pairing_file().map(|file| t!(text, "web-cli-secret", path = printable_path(file)));
        let guests = match (&self.public_url, server.public_ip()) {
            (Some(public), _) => t!(text, "web-cli-public", url = public.to_string()),
            (None, Some(ip)) => t!(text, "web-cli-network", host = ip.to_string()),
            (None, None) => t!(text, "web-cli-loopback"),
        };
        let lines = [Some(address), secret, Some(guests), Some(t!(text, "web-cli-stop"))];
        // In one write, so that a script may stop reading once it has the address.
        say!("{}", lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))?;
        if !self.no_open && open::that_detached(server.one_time_link(OPENING_TIME)).is_err() {
            warn(&t!(text, "web-cli-no-browser"));
        }
        Ok(server.run()?)
    }
}
