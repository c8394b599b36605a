//! Where a server is, as a person gives it.

use std::{fmt, str::FromStr};

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::RoomCode;
use crate::rules::{notation::excerpt, query};

pub const USUAL_PORT: u16 = 2048;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    is_secure: bool,
    /// The host, any port, and any path that a proxy serves it under.
    place: String,
    /// The room that a link names.
    pub room: Option<RoomCode>,
}

impl Address {
    /// Returns the query that leads a page to a room here. `page` is that page's own address.
    pub fn query(&self, code: RoomCode, page: &Self) -> String {
        if self.to_string() == page.to_string() {
            return format!("room={code}");
        }
        format!("room={code}&server={}", utf8_percent_encode(&self.to_string(), NON_ALPHANUMERIC))
    }

    pub fn socket(&self, path: &str) -> String {
        format!("{}://{}{path}", if self.is_secure { "wss" } else { "ws" }, self.place)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}://{}", if self.is_secure { "https" } else { "http" }, self.place)
    }
}

/// Reads a link, or a bare host with or without its port.
impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let wrong = || {
            let example = "192.168.1.5:2048 or https://example.org";
            format!("`{}` is not a server's address, such as {example}", excerpt(text))
        };
        let (scheme, rest) = text.trim().split_once("://").unwrap_or(("", text.trim()));
        let rest = rest.split('#').next().unwrap_or_default();
        let (place, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (host, path) = place.split_at(place.find('/').unwrap_or(place.len()));
        // The colons of an IPv6 address are within its brackets.
        let port = host.rsplit_once(':').filter(|(_, port)| !port.ends_with(']'));
        let is_plain = |sign: char| sign.is_ascii_alphanumeric() || "-._~%:[]/".contains(sign);
        if port
            .map_or(host.is_empty(), |(name, port)| name.is_empty() || port.parse::<u16>().is_err())
            || !place.chars().all(is_plain)
        {
            return Err(wrong());
        }
        let (is_secure, port) = match &*scheme.to_lowercase() {
            "" if port.is_none() => (false, format!(":{USUAL_PORT}")),
            "" | "http" | "ws" => (false, String::new()),
            "https" | "wss" => (true, String::new()),
            _ => return Err(wrong()),
        };
        let folders = path.split('/').filter(|name| !["", "index.html"].contains(name));
        let path = String::from_iter(folders.flat_map(|name| ["/", name]));
        let room = query::parameter(query, "room");
        // A page on a static host names its server.
        if let Some(server) = query::parameter(query, "server").filter(|it| !it.contains('?')) {
            let server = percent_encoding::percent_decode_str(&server).decode_utf8_lossy();
            let server = server.split('?').next().unwrap_or_default();
            return format!("{server}?room={}", room.unwrap_or_default()).parse();
        }
        let room = room.filter(|code| !code.is_empty());
        let room = room.map(|code| code.parse().map_err(|error| format!("{error}"))).transpose()?;
        Ok(Self { is_secure, place: format!("{host}{port}{path}"), room })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hosts_and_links_lead_to_their_sockets() {
        for (text, socket) in [
            ("localhost", "ws://localhost:2048/x"),
            (" 10.0.0.2:80/ ", "ws://10.0.0.2:80/x"),
            ("[::1]:9", "ws://[::1]:9/x"),
            ("a.org/my-index.html//index.html/", "ws://a.org:2048/my-index.html/x"),
            ("http://example.org", "ws://example.org/x"),
            ("HTTPS://example.org/games/index.html?room=kq7-m2x", "wss://example.org/games/x"),
        ] {
            let address: Address = text.parse().unwrap();
            assert_eq!(address.socket("/x"), socket);
            assert_eq!(address.room, text.contains("room").then(|| "KQ7M2X".parse().unwrap()));
        }
        let [page, server] =
            ["https://a.org/game", "b.org"].map(|it| it.parse::<Address>().unwrap());
        let room = "KQ7M2X".parse().unwrap();
        let link = format!("{page}/?{}", server.query(room, &page));
        assert_eq!(link.parse(), Ok(Address { room: Some(room), ..server }));
        for text in ["", "ftp://example.org", "a b", "host:99999", ":80", "host?room=1"] {
            assert!(text.parse::<Address>().is_err(), "{text}");
        }
    }
}
