//! What one address, and all of them together, may take of the server.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex},
};

use axum::http::HeaderMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::online::Refusal;

const MOST_CONNECTIONS: usize = 10_000;
const MOST_PLAIN_CONNECTIONS: usize = 4000;
const MOST_FROM_AN_ADDRESS: usize = 128;

const fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).expect("a quota is not 0")
}

/// Right codes count as wrong ones do, or a refusal would tell a guesser which it was.
const ENTRIES: Quota = Quota::per_minute(count(20)).allow_burst(count(60));
const RESULTS: Quota = Quota::per_minute(count(10)).allow_burst(count(30));
const QUESTIONS: Quota = Quota::per_second(count(5)).allow_burst(count(150));
/// A client sends a message only for a frame with input, and for its heartbeat.
const MESSAGES: Quota = Quota::per_second(count(120)).allow_burst(count(600));

#[derive(Default)]
struct Connections {
    by_address: HashMap<IpAddr, usize>,
    total: usize,
}

pub struct Limits {
    proxies: Vec<IpAddr>,
    connections: Arc<Mutex<Connections>>,
    /// Those that fetch files, or have yet to become WebSockets.
    plain: Arc<Mutex<Connections>>,
    pub entries: DefaultKeyedRateLimiter<IpAddr>,
    pub results: DefaultKeyedRateLimiter<IpAddr>,
    pub questions: DefaultKeyedRateLimiter<IpAddr>,
}

/// Counts a connection until it is dropped.
pub struct Ticket(Arc<Mutex<Connections>>, IpAddr);

impl Ticket {
    fn take(
        from: &Arc<Mutex<Connections>>,
        source: IpAddr,
        most: usize,
        share: usize,
    ) -> Result<Self, Refusal> {
        let mut all = from.lock().expect("nothing panics while it counts");
        if all.total >= most {
            return Err(Refusal::Busy);
        } else if all.by_address.get(&source) >= Some(&share) {
            return Err(Refusal::TooFast);
        }
        *all.by_address.entry(source).or_default() += 1;
        all.total += 1;
        Ok(Self(from.clone(), source))
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let mut all = self.0.lock().expect("nothing panics while it counts");
        all.total -= 1;
        if let Some(others @ 1..) = all.by_address.remove(&self.1).map(|count| count - 1) {
            all.by_address.insert(self.1, others);
        }
    }
}

/// Returns one address for all those of a home, which in IPv6 has a whole network of them.
fn home_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

pub fn for_messages() -> DefaultDirectRateLimiter {
    RateLimiter::direct(MESSAGES)
}

impl Limits {
    pub fn new(proxies: Vec<IpAddr>) -> Self {
        Self {
            proxies,
            connections: Arc::default(),
            plain: Arc::default(),
            entries: RateLimiter::keyed(ENTRIES),
            results: RateLimiter::keyed(RESULTS),
            questions: RateLimiter::keyed(QUESTIONS),
        }
    }

    fn is_proxy(&self, peer: IpAddr) -> bool {
        peer.to_canonical().is_loopback() || self.proxies.contains(&peer.to_canonical())
    }

    /// Returns the address that a connection counts against.
    pub fn source(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let named = headers.get("x-real-ip").filter(|_| self.is_proxy(peer));
        let named = named.and_then(|value| value.to_str().ok()?.parse::<IpAddr>().ok());
        home_of(named.unwrap_or(peer))
    }

    /// Counts a WebSocket.
    pub fn admit(&self, source: IpAddr) -> Result<Ticket, Refusal> {
        Ticket::take(&self.connections, source, MOST_CONNECTIONS, MOST_FROM_AN_ADDRESS)
    }

    /// Counts a connection that has said nothing yet. A proxy's are everybody's.
    pub fn admit_plain(&self, peer: IpAddr) -> Result<Ticket, Refusal> {
        let share = if self.is_proxy(peer) { MOST_PLAIN_CONNECTIONS } else { MOST_FROM_AN_ADDRESS };
        Ticket::take(&self.plain, home_of(peer), MOST_PLAIN_CONNECTIONS, share)
    }

    pub fn connections(&self) -> usize {
        self.connections.lock().expect("nothing panics while it counts").total
    }

    pub fn forget_the_quiet(&self) {
        for limiter in [&self.entries, &self.results, &self.questions] {
            limiter.retain_recent();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    #[test]
    fn only_a_proxy_may_say_whose_connection_it_is() {
        let (limits, mut headers) = (Limits::new(vec![address("10.0.0.1")]), HeaderMap::new());
        headers.insert("x-real-ip", "192.0.2.7".parse().unwrap());
        for (peer, source) in [
            ("127.0.0.1", "192.0.2.7"),
            ("::ffff:10.0.0.1", "192.0.2.7"),
            ("10.0.0.2", "10.0.0.2"),
            ("2001:db8:1:2:3:4:5:6", "2001:db8:1:2::"),
        ] {
            assert_eq!(limits.source(address(peer), &headers), address(source));
        }
    }

    #[test]
    fn plain_connections_have_limits_too_and_a_proxy_may_use_them_all() {
        for (peer, most) in [("192.0.2.1", MOST_FROM_AN_ADDRESS), ("::1", MOST_PLAIN_CONNECTIONS)] {
            let (limits, peer) = (Limits::new(Vec::new()), address(peer));
            let tickets: Vec<_> = (0..5000).map_while(|_| limits.admit_plain(peer).ok()).collect();
            assert_eq!(tickets.len(), most);
            assert!(limits.admit(peer).is_ok(), "those that are in can go on to a room");
        }
    }

    #[test]
    fn an_address_has_a_limit_of_connections_and_gets_them_back() {
        let (limits, one) = (Limits::new(Vec::new()), address("192.0.2.1"));
        let mut tickets: Vec<_> = (0..200).map_while(|_| limits.admit(one).ok()).collect();
        assert_eq!(tickets.len(), MOST_FROM_AN_ADDRESS);
        assert!(limits.admit(address("192.0.2.2")).is_ok());
        tickets.pop();
        assert!(limits.admit(one).is_ok());
        drop(tickets);
        assert_eq!(limits.connections(), 0);
        assert!(limits.connections.lock().unwrap().by_address.is_empty());
    }
}
