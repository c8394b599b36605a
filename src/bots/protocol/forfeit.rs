//! All that is known of how an outside bot failed.

use std::{fmt, io, process::ExitStatus};

use super::Foul;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forfeit {
    pub foul: Foul,
    /// Whether the bot got as far as saying `ready`.
    pub has_started: bool,
    /// The system's reason, if it would not run the bot.
    pub refusal: Option<String>,
    /// The bot's exit status, if it ended by itself.
    pub status: Option<ExitStatus>,
    /// The last lines from either stream that were not messages, without control characters.
    pub last_output: Vec<String>,
}

impl Forfeit {
    pub(super) fn refused(error: &io::Error) -> Self {
        Self {
            foul: Foul::CannotStart(error.kind()),
            has_started: false,
            refusal: Some(error.to_string()),
            status: None,
            last_output: Vec::new(),
        }
    }
}

impl fmt::Display for Forfeit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match (&self.refusal, self.foul) {
            // The file is known to exist by now, so what is missing must be something else.
            (Some(refusal), Foul::CannotStart(io::ErrorKind::NotFound)) => {
                write!(out, "{refusal}; the interpreter that it names may be missing")?
            }
            (Some(refusal), _) => write!(out, "{refusal}")?,
            (None, foul) => write!(out, "{foul}")?,
        }
        if let Some(status) = self.status {
            write!(out, " ({status})")?;
        }
        if !self.last_output.is_empty() && self.foul != Foul::Flooded {
            write!(out, ". Its last output:\n  {}", self.last_output.join("\n  "))?;
        }
        Ok(())
    }
}
