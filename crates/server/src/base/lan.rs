//! Which of this machine's addresses a neighbour can reach.

use std::net::{IpAddr, Ipv4Addr};

use route_manager::{Route, RouteManager};

/// How the names of VPNs' interfaces begin. One may hold the default route, but it leads elsewhere.
const TUNNELS: [&str; 12] = [
    "tun",
    "utun",
    "tap",
    "wg",
    "ppp",
    "ipsec",
    "zt",
    "cscotun",
    "tailscale",
    "nordlynx",
    "openvpn",
    "proton",
];
/// The same for containers and virtual machines. With the default route, one is the real network.
const BRIDGES: [&str; 11] = [
    "docker", "podman", "cni", "br-", "bridge", "virbr", "lxcbr", "lxdbr", "veth", "vmnet",
    "vboxnet",
];

struct Interface<'a> {
    name: &'a str,
    address: IpAddr,
    /// The metric of its default route, if it has one. The system uses the lowest.
    default_metric: Option<u32>,
}

/// This machine's addresses on its networks, with the likeliest to reach a friend first. It reads
/// the system's tables, and sends nothing.
pub fn lan_addresses() -> Vec<Ipv4Addr> {
    let mut routes = RouteManager::new().and_then(|mut it| it.list()).unwrap_or_default();
    routes.retain(|route| route.destination().is_ipv4() && route.prefix() == 0);
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    likeliest_first(interfaces.iter().map(|it| Interface {
        name: &it.name,
        address: it.ip(),
        default_metric:
            routes.iter().filter(|to| to.if_index() == it.index).filter_map(metric).min(),
    }))
}

/// Returns `None` for a route that ordinary traffic does not take.
#[cfg(target_os = "linux")]
fn metric(route: &Route) -> Option<u32> {
    const MAIN_TABLE: u8 = 254;
    (route.table() == MAIN_TABLE).then(|| route.metric().unwrap_or(0))
}

#[cfg(windows)]
fn metric(route: &Route) -> Option<u32> {
    Some(route.metric().unwrap_or(0))
}

/// Every connected interface has a default route, and all but the one in use are scoped.
#[cfg(target_os = "macos")]
fn metric(route: &Route) -> Option<u32> {
    Some(route.if_scope().into())
}

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
fn metric(_: &Route) -> Option<u32> {
    Some(0)
}

fn likeliest_first<'a>(interfaces: impl Iterator<Item = Interface<'a>>) -> Vec<Ipv4Addr> {
    let rank = |Interface { name, address, default_metric }| match address {
        IpAddr::V4(address) if !address.is_loopback() => {
            let is_among =
                |kinds: &[&str]| kinds.iter().any(|it| name.to_lowercase().starts_with(it));
            let is_tunnel = is_among(&TUNNELS);
            let is_virtual = is_tunnel || (is_among(&BRIDGES) && default_metric.is_none());
            let route = (default_metric.is_none(), default_metric);
            Some((address.is_link_local(), is_virtual, route, !address.is_private(), address))
        }
        _ => None,
    };
    let mut ranked: Vec<_> = interfaces.filter_map(rank).collect();
    ranked.sort();
    ranked.into_iter().map(|(.., address)| address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(interfaces: &[(&str, &str, Option<u32>)]) -> Vec<String> {
        let interfaces = interfaces.iter().map(|&(name, address, default_metric)| Interface {
            name,
            address: address.parse().unwrap(),
            default_metric,
        });
        likeliest_first(interfaces).iter().map(Ipv4Addr::to_string).collect()
    }

    #[test]
    fn a_real_network_comes_before_those_of_containers_and_tunnels() {
        let found = ranked(&[
            ("lo", "127.0.0.1", None),
            ("docker0", "172.17.0.1", None),
            ("eth1", "169.254.0.7", None),
            ("tun0", "10.8.0.2", Some(0)),
            ("wlan0", "fe80::1", None),
            ("wlan0", "192.168.1.20", None),
        ]);
        assert_eq!(found, ["192.168.1.20", "10.8.0.2", "172.17.0.1", "169.254.0.7"]);
    }

    #[test]
    fn the_default_route_wins_whatever_the_others_are_called() {
        let found = ranked(&[
            ("Ethernet 2", "10.0.3.1", None),
            ("wlan0", "192.168.1.20", Some(600)),
            ("br-lan", "198.51.100.7", Some(100)),
        ]);
        assert_eq!(found, ["198.51.100.7", "192.168.1.20", "10.0.3.1"]);
    }
}
