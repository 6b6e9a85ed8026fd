//! Which account on this computer made a connection.
//!
//! On Linux a link stays in the browser's command line, where every account can read it, for the seconds that the
//! browser takes to start. So a one-time code is refused to a connection that the system says is another account's.

#[cfg(target_os = "linux")]
use std::fs;

/// Only Linux tells.
#[cfg(not(target_os = "linux"))]
pub(crate) fn is_another_account(_from: u16, _to: u16) -> bool {
    false
}

/// Whether the connection from port `from` to port `to` of this computer belongs to another account. Root does not
/// count: it can read the secret anyway, and it owns the relays of WSL and of containers.
#[cfg(target_os = "linux")]
pub(crate) fn is_another_account(from: u16, to: u16) -> bool {
    let own = rustix::process::geteuid().as_raw();
    let tables = ["/proc/net/tcp", "/proc/net/tcp6"].map(|path| fs::read_to_string(path).unwrap_or_default());
    tables.iter().flat_map(|table| owners(table, from, to)).any(|owner| owner != own && owner != 0)
}

/// The user ids of the sockets in a `/proc/net/tcp` table that lead from port `from` to port `to`.
#[cfg(target_os = "linux")]
fn owners(table: &str, from: u16, to: u16) -> impl Iterator<Item = u32> {
    let port = |address: &str| u16::from_str_radix(address.rsplit(':').next()?, 16).ok();
    table.lines().filter_map(move |line| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [_, local, remote, _, _, _, _, owner, ..] if port(local)? == from && port(remote)? == to => owner.parse().ok(),
        _ => None,
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::net::{Ipv4Addr, TcpListener, TcpStream};

    use super::*;

    #[test]
    fn the_owner_is_that_of_the_connecting_end() {
        let table = "  sl  local_address rem_address   st tx_queue rx_queue tr tm->when retrnsmt   uid  timeout inode\n\
            0: 0100007F:0D05 0100007F:C350 01 00000000:00000000 00:00000000 00000000  1000        0 71\n\
            1: 0100007F:C350 0100007F:0D05 01 00000000:00000000 00:00000000 00000000  1001        0 72\n";
        assert_eq!(owners(table, 50_000, 3333).collect::<Vec<_>>(), [1001]);
    }

    #[test]
    fn this_account_is_found_in_the_real_table() {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let stream = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let (from, to) = (stream.local_addr().unwrap().port(), stream.peer_addr().unwrap().port());
        let table = fs::read_to_string("/proc/net/tcp").unwrap();
        assert_eq!(owners(&table, from, to).next(), Some(rustix::process::geteuid().as_raw()));
        assert!(!is_another_account(from, to));
    }
}
