//! Gives every reader mutations of valid input, and then uses whatever it accepts.
//!
//! `TILEFALL_FUZZ_RUNS=N` tries N times as many inputs. A seed always makes the same input, so a
//! failure comes back in any run that is long enough to reach it.

mod bots;
mod mutation;
mod stored;
mod typed;
mod usage;

use std::{
    panic::{self, AssertUnwindSafe},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use rand::SeedableRng;

pub use self::mutation::Form;
use crate::{
    cli::memory,
    rules::{Generator, Number, testing::seeds},
};

/// How long one input may take. The slowest take well under a second on an idle machine.
const PATIENCE: Duration = Duration::from_secs(60);
const MOST_MEGABYTES: f64 = 500.0;
const MOST_FAILURES: usize = 5;

/// Gives `accepts` this many mutations of the samples. It must return whether the reader took the
/// input, and panic if anything is wrong.
pub fn fuzz(
    inputs: u64,
    form: Form,
    samples: impl IntoIterator<Item = impl Into<Vec<u8>>>,
    accepts: impl Fn(&[u8], &mut Generator) -> bool + Send + 'static,
) {
    let runs = std::env::var("TILEFALL_FUZZ_RUNS").ok();
    let runs: Option<u64> = runs.map(|runs| runs.parse().expect("the runs are a whole number"));
    let inputs = inputs * runs.unwrap_or(1);
    let samples: Vec<Vec<u8>> = samples.into_iter().map(Into::into).collect();
    for sample in &samples {
        let is_accepted = accepts(sample, &mut Generator::seed_from_u64(0));
        assert!(is_accepted, "a sample is refused: {}", sample.escape_ascii());
    }

    // The reader has a thread of its own, so that this one can tell of a hang.
    let ((ask, questions), (reply, answers)) = (mpsc::channel(), mpsc::channel());
    thread::spawn(move || {
        questions.iter().try_for_each(|(input, mut rng): (Vec<u8>, Generator)| {
            reply.send(panic::catch_unwind(AssertUnwindSafe(|| accepts(&input, &mut rng))).ok())
        })
    });
    let (mut accepted, mut failures) = (0, 0);
    for (seed, mut rng) in seeds(inputs) {
        let input = mutation::mutant(&samples, form, &mut rng);
        ask.send((input.clone(), rng)).unwrap();
        let case = || format!("seed {seed}, input b\"{}\"", input.escape_ascii());
        match answers.recv_timeout(PATIENCE) {
            Ok(Some(is_accepted)) => accepted += u64::from(is_accepted),
            Ok(None) | Err(RecvTimeoutError::Disconnected) => {
                eprintln!("That was {}", case());
                failures += 1;
            }
            Err(RecvTimeoutError::Timeout) => panic!("it hangs on {}", case()),
        }
        // An ordinary run shares its process with other tests, so only a long one checks memory.
        let megabytes = runs.and_then(|_| memory::megabytes("self", "VmHWM")).unwrap_or(0.0);
        assert!(megabytes < MOST_MEGABYTES, "{megabytes} MB were in use by {}", case());
        if failures == MOST_FAILURES {
            break;
        }
    }
    assert_eq!(failures, 0, "the failures are above");
    println!("{accepted} of {inputs} inputs were accepted");
    assert!(accepted >= inputs / 20, "too few got past the reader to test what follows it");
    assert!(inputs - accepted >= inputs / 20, "too few were refused");
}

/// Replaces each `N` in `text` with the largest tile that may be given.
pub fn with_largest_tiles(text: &str) -> String {
    text.replace('N', &Number::LARGEST_GIVEN.value().to_string())
}
