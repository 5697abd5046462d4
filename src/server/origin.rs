//! Keeping other sites' pages from opening a socket.

use axum::http::uri::Authority;
use std::net::IpAddr;

/// A browser always says which page is asking, and other clients say nothing.
///
/// Matching `host` is not enough, since any site can point its own name at this machine. So the page
/// must be at `public_url`, or at a name that no other site can own.
pub fn is_allowed(origin: Option<&str>, host: Option<&str>, public_url: &str) -> bool {
    let Some(origin) = origin else { return true };
    let is_ours = |authority: Authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name.parse::<IpAddr>().is_ok() || !name.contains('.') || name.ends_with(".local")
    };
    let same_host = origin
        .split_once("://")
        .map(|(_, authority)| authority)
        .filter(|&authority| Some(authority) == host);
    origin.eq_ignore_ascii_case(public_url)
        || same_host.and_then(|authority| authority.parse().ok()).is_some_and(is_ours)
}

#[cfg(test)]
mod tests {
    use super::is_allowed;

    #[test]
    fn only_our_own_pages_and_other_clients_get_in() {
        for (origin, host, allowed) in [
            (None, "anything", true),
            (Some("http://127.0.0.1:7878"), "127.0.0.1:7878", true),
            (Some("http://[::1]:7878"), "[::1]:7878", true),
            (Some("http://localhost:7878"), "localhost:7878", true),
            (Some("https://snake.example"), "127.0.0.1:7878", true),
            (Some("http://localhost:3000"), "localhost:7878", false),
            (Some("https://other.example"), "127.0.0.1:7878", false),
            (Some("http://other.example:7878"), "other.example:7878", false),
            (Some("null"), "127.0.0.1:7878", false),
        ] {
            assert_eq!(
                is_allowed(origin, Some(host), "https://snake.example"),
                allowed,
                "{origin:?}"
            );
        }
    }
}
