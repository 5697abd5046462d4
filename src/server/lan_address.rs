//! The address at which friends on the same network can reach this machine.

use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// Reserved for documentation, so that only the default route leads to it.
const FAR_AWAY: Ipv4Addr = Ipv4Addr::new(198, 51, 100, 1);
/// How the adapters of containers and virtual machines are usually named, in lower case.
const VIRTUAL_NAMES: [&str; 10] =
    ["docker", "br-", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "podman", "lx"];

struct Adapter {
    name: String,
    address: IpAddr,
    is_up: bool,
    /// Such as a VPN's, which has nobody else on it.
    is_tunnel: bool,
}

pub fn find() -> Option<IpAddr> {
    let adapter = |it: if_addrs::Interface| Adapter {
        address: it.ip(),
        is_up: it.is_oper_up(),
        is_tunnel: it.is_p2p(),
        name: it.name.to_lowercase(),
    };
    let adapters = if_addrs::get_if_addrs().unwrap_or_default();
    choose(default_route_source(), adapters.into_iter().map(adapter).collect())
}

/// Connecting a UDP socket only looks the route up. Nothing is sent.
fn default_route_source() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((FAR_AWAY, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// The default route's address. With no such route, or one through a tunnel, a real adapter's.
fn choose(routed: Option<IpAddr>, mut adapters: Vec<Adapter>) -> Option<IpAddr> {
    let is_tunnelled = adapters.iter().any(|it| Some(it.address) == routed && it.is_tunnel);
    if routed.is_some() && !is_tunnelled {
        return routed;
    }
    adapters.retain(|it| {
        let is_virtual = VIRTUAL_NAMES.iter().any(|start| it.name.starts_with(start));
        it.is_up
            && it.address.is_ipv4()
            && !it.address.is_loopback()
            && !it.is_tunnel
            && !is_virtual
    });
    adapters.first().map(|it| it.address).or(routed)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(routed: Option<&str>) -> String {
        let adapters = [
            ("lo", "127.0.0.1", true, false),
            ("docker0", "172.17.0.1", true, false),
            ("virbr0", "192.168.122.1", true, false),
            ("eth0", "192.168.0.9", false, false),
            ("tun0", "10.8.0.2", true, true),
            ("wlan0", "10.0.0.7", true, false),
            ("wlan1", "10.0.1.7", true, false),
        ];
        let adapters = adapters.map(|(name, address, is_up, is_tunnel)| Adapter {
            name: name.into(),
            address: address.parse().unwrap(),
            is_up,
            is_tunnel,
        });
        choose(routed.map(|it| it.parse().unwrap()), adapters.into()).unwrap().to_string()
    }

    #[test]
    fn the_default_route_wins_and_without_one_a_real_adapter_that_is_up() {
        assert_eq!(chosen(Some("10.0.1.7")), "10.0.1.7");
        assert_eq!(chosen(None), "10.0.0.7");
        assert_eq!(chosen(Some("10.8.0.2")), "10.0.0.7", "a VPN's address is no use to friends");
    }
}
