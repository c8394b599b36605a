//! Standard output and error, either of which its reader may have closed.

use std::{
    fmt::Display,
    io::{self, ErrorKind, Write},
};

/// A line for standard error. The work goes on whether or not anyone hears it.
pub fn tell(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// A reader that has gone has all that it wanted, so that is no error.
pub fn print(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    match output.write_all(text.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome,
    }
}
