//! Whose limits a request counts against.

use std::net::{IpAddr, Ipv6Addr};

/// `forwarded` is the header X-Forwarded-For, if there is meant to be a proxy. Anyone can send that, so it is
/// believed only from this machine or a private network, and only the part that the proxy itself added.
pub fn of(peer: IpAddr, forwarded: Option<&str>) -> IpAddr {
    let could_be_proxy = match peer.to_canonical() {
        IpAddr::V4(peer) => peer.is_loopback() || peer.is_private(),
        IpAddr::V6(peer) => peer.is_loopback() || peer.is_unique_local(),
    };
    let claimed = forwarded.and_then(|list| list.rsplit(',').next()?.trim().parse().ok());
    match claimed.filter(|_| could_be_proxy).unwrap_or(peer).to_canonical() {
        // One home has all the addresses that share their first half.
        IpAddr::V6(address) if !address.is_loopback() => {
            Ipv6Addr::from(address.to_bits() >> 64 << 64).into()
        }
        address => address,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_a_proxy_can_say_who_is_asking() {
        for (peer, forwarded, client) in [
            ("127.0.0.1", Some("1.1.1.1, 203.0.113.9"), "203.0.113.9"),
            ("127.0.0.1", Some("nonsense"), "127.0.0.1"),
            ("::ffff:203.0.113.9", Some("127.0.0.1"), "203.0.113.9"),
            ("2001:db8:1:2:3::4", None, "2001:db8:1:2::"),
        ] {
            assert_eq!(super::of(peer.parse().unwrap(), forwarded).to_string(), client);
        }
    }
}
