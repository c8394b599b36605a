//! Thinking that can be put aside and taken up again.
//!
//! A bot is an `async` function that calls [`pause`] after every fraction of a millisecond of work.
//! Nothing here waits for anything: it only lets the caller give a search up, or a browser with one
//! thread draw a frame, without changing what the search finds.

use std::{
    pin::{Pin, pin},
    task::{Context, Poll, Waker},
};

pub type Thought<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

pub async fn pause() {
    let mut has_paused = false;
    std::future::poll_fn(|_| {
        if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending }
    })
    .await
}

/// Runs a thought until it is done. It returns None if `goes_on` returns false at a pause.
pub fn think_while<T>(
    mut thought: Pin<&mut (impl Future<Output = T> + ?Sized)>,
    mut goes_on: impl FnMut() -> bool,
) -> Option<T> {
    loop {
        match thought.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => return Some(result),
            Poll::Pending if goes_on() => {}
            Poll::Pending => return None,
        }
    }
}

pub fn think_through<T>(thought: impl Future<Output = T>) -> T {
    think_while(pin!(thought), || true).expect("nothing stopped it")
}
