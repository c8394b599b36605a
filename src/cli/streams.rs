//! Standard output and error, either of which its reader may have closed.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
};

/// Writes a line to standard error. A failure is ignored, so that the work goes on.
pub fn tell(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn print(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    ignore_closed_pipe(output.write_all(text.as_bytes()).and_then(|()| output.flush()))
}

/// A closed pipe is no error, since its reader has all that it wanted.
pub fn ignore_closed_pipe(outcome: io::Result<()>) -> io::Result<()> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}
