use super::DEFAULT_PORT;
use std::str::FromStr;

/// A server, and perhaps one of its rooms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    secure: bool,
    authority: String,
    /// With none, connecting opens a new room.
    pub room: Option<String>,
}

impl Address {
    pub fn socket_url(&self) -> String {
        let scheme = if self.secure { "wss" } else { "ws" };
        let room = self.room.as_ref().map(|room| format!("/{room}"));
        format!("{scheme}://{}/ws{}", self.authority, room.unwrap_or_default())
    }

    /// Whether it could be a room's code, typed alone and taken for a machine's name.
    pub fn looks_like_a_code(&self) -> bool {
        let name = self.authority.strip_suffix(&format!(":{DEFAULT_PORT}")).unwrap_or_default();
        let is_code = (8..=9).contains(&name.len()) && name.chars().all(char::is_alphanumeric);
        is_code && name != "localhost" && self.room.is_none()
    }

    pub fn server(&self) -> &str {
        &self.authority
    }
}

impl FromStr for Address {
    type Err = &'static str;

    /// A share link, a socket's URL, or either as people type it: with no scheme, or no port.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_lowercase();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", &text));
        let mut parts = rest
            .split(['?', '#'])
            .next()
            .unwrap_or_default()
            .split('/')
            .filter(|part| !part.is_empty());
        let mut authority = parts.next().unwrap_or_default().to_owned();
        let room = parts.next_back().filter(|&part| part != "ws");
        let is_plain = |text: &str, others: &str| {
            !text.is_empty()
                && text.chars().all(|it| it.is_ascii_alphanumeric() || others.contains(it))
        };
        if !["", "http", "https", "ws", "wss"].contains(&scheme)
            || !is_plain(&authority, ".-_:[]")
            || !room.is_none_or(|room| is_plain(room, ""))
        {
            return Err("an address is like http://192.168.1.5:7878/r/CODE");
        }
        if scheme.is_empty() && (!authority.contains(':') || authority.ends_with(']')) {
            authority += &format!(":{DEFAULT_PORT}");
        }
        Ok(Self {
            secure: matches!(scheme, "https" | "wss"),
            authority,
            room: room.map(String::from),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_give_them() {
        for (typed, url) in [
            ("http://127.0.0.1:9/r/abc", "ws://127.0.0.1:9/ws/abc"),
            (" HTTPS://Snake.example/r/ABC/ ", "wss://snake.example/ws/abc"),
            ("wss://snake.example/ws", "wss://snake.example/ws"),
            ("192.168.1.5/abc", "ws://192.168.1.5:7878/ws/abc"),
            ("[::1]", "ws://[::1]:7878/ws"),
        ] {
            assert_eq!(typed.parse::<Address>().unwrap().socket_url(), url);
        }
        assert!(
            ["", "ftp://host", "two words", "host/r/a%20b"]
                .iter()
                .all(|typed| typed.parse::<Address>().is_err())
        );
    }
}
