//! Where a server is, as a person gives it.

use std::{fmt, str::FromStr};

use axum::http::Uri;

use crate::{
    online::RoomCode,
    rules::{notation::excerpt, query},
};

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
        let uri: Uri = format!("http://{rest}").parse().map_err(|_| wrong())?;
        let host = uri.authority().filter(|host| !host.host().is_empty()).ok_or_else(wrong)?;
        let (is_secure, port) = match &*scheme.to_lowercase() {
            _ if host.port().is_none() && host.as_str() != host.host() => return Err(wrong()),
            "" if host.port().is_none() => (false, format!(":{USUAL_PORT}")),
            "" | "http" | "ws" => (false, String::new()),
            "https" | "wss" => (true, String::new()),
            _ => return Err(wrong()),
        };
        let path = uri.path().trim_end_matches("index.html").trim_end_matches('/');
        let room = query::parameter(uri.query().unwrap_or_default(), "room");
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
            ("http://example.org", "ws://example.org/x"),
            ("HTTPS://example.org/games/index.html?room=kq7-m2x", "wss://example.org/games/x"),
        ] {
            let address: Address = text.parse().unwrap();
            assert_eq!(address.socket("/x"), socket);
            assert_eq!(address.room, text.contains("room").then(|| "KQ7M2X".parse().unwrap()));
        }
        for text in ["", "ftp://example.org", "a b", "host:99999", ":80", "host?room=1"] {
            assert!(text.parse::<Address>().is_err(), "{text}");
        }
    }
}
