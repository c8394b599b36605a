//! `tilefall engine`: the rules over standard input and output. See `docs/reference/engine.md`.

mod adviser;
mod fields;
#[cfg(test)]
mod fuzz;
mod session;
mod start;

use std::io::{self, BufRead, Read, Write};

use self::session::Session;
pub use self::session::final_state;
use super::Outcome;
use crate::cli::streams::ignore_closed_pipe;

pub const EXAMPLES: &str = r#####"Requests:
  {"new":"2048","seed":1,"size":4}
  {"new":"blocks","board":["####.#####"],"queue":"TIO"}
  {"new":"fusion","board":["2 . 4 . . 8"],"queue":["T 2 4 2 8"],"slides":1}
  {"play":["cw","left","drop"]}
  {"ask":"placements"}
  {"ask":"perfect-clear"}
  {"ask":"bot","name":"corner"}"#####;

const LONGEST_REQUEST: usize = 1_000_000;

/// Why a request was refused, in words for its sender.
type Refusal = Box<dyn std::error::Error>;

pub fn run() -> Outcome {
    Ok(ignore_closed_pipe(serve(io::stdin().lock(), io::stdout().lock()))?)
}

fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut session = Session::default();
    let mut line = Vec::new();
    loop {
        line.clear();
        let room = LONGEST_REQUEST + "\r\n".len();
        if input.by_ref().take(room as u64).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let was_cut = line.len() == room && !line.ends_with(b"\n");
        let answer = if was_cut || line.trim_ascii_end().len() > LONGEST_REQUEST {
            Err("the request is over the limit of 1 MB".into())
        } else {
            session.answer(&line)
        };
        let answer = answer
            .unwrap_or_else(|why| serde_json::json!({ "error": why.to_string() }).to_string());
        writeln!(output, "{answer}")?;
        output.flush()?;
        // The rest is skipped only after the answer, so that an endless line is refused at once.
        if was_cut {
            input.skip_until(b'\n')?;
        }
    }
}
