//! Whose request it is, when a proxy stands between.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;

use super::addresses::Addresses;

/// The address that limits count by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Client(IpAddr);

impl Client {
    /// Anyone with one IPv6 address has a whole /64 of them.
    pub fn at(address: IpAddr) -> Client {
        Client(match address {
            IpAddr::V6(it) => Ipv6Addr::from_bits(it.to_bits() >> 64 << 64).into(),
            IpAddr::V4(_) => address,
        })
    }

    /// Each proxy adds whoever called it to the end, so the list is believed from there back to the
    /// first caller who is not a trusted proxy.
    pub fn of(addresses: &Addresses, peer: IpAddr, headers: &HeaderMap) -> Client {
        let lines = headers.get_all("x-forwarded-for").into_iter();
        let callers = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
        let mut address = peer;
        for caller in callers.rev() {
            match parse(caller).filter(|_| addresses.trusts(address)) {
                Some(caller) => address = caller,
                None => break,
            }
        }
        Client::at(address)
    }
}

/// Some proxies add a port.
fn parse(caller: &[u8]) -> Option<IpAddr> {
    let text = str::from_utf8(caller).ok()?.trim();
    let address = text.trim_matches(['[', ']']).parse().ok();
    address.or_else(|| Some(text.parse::<SocketAddr>().ok()?.ip())).map(|it| it.to_canonical())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_trusted_proxies_wrote_is_believed() {
        let trusted_proxies = ["127.0.0.1", "10.0.0.0/8"].map(|it| it.parse().unwrap()).into();
        let addresses = Addresses { trusted_proxies, public_url: None };
        for (peer, lines, believed) in [
            ("192.0.2.1", &["192.0.2.9"][..], "192.0.2.1"),
            ("127.0.0.1", &[], "127.0.0.1"),
            ("127.0.0.1", &["192.0.2.66, 192.0.2.9"], "192.0.2.9"),
            ("127.0.0.1", &["192.0.2.66", "192.0.2.9:4711, 10.1.2.3"], "192.0.2.9"),
            ("127.0.0.1", &["192.0.2.66, unknown"], "127.0.0.1"),
            ("127.0.0.1", &["::ffff:192.0.2.9"], "192.0.2.9"),
            ("127.0.0.1", &["[2001:db8::1:2]:80"], "2001:db8::"),
        ] {
            let mut headers = HeaderMap::new();
            lines
                .iter()
                .for_each(|line| _ = headers.append("x-forwarded-for", line.parse().unwrap()));
            let client = Client::of(&addresses, peer.parse().unwrap(), &headers);
            assert_eq!(client, Client(believed.parse().unwrap()), "{lines:?}");
        }
    }
}
