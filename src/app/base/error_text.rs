//! Says in the player's language why a file, a puzzle or a link was refused, or what ails the store.

use std::io::ErrorKind;

use bevy::prelude::*;

use super::{feedback::Notice, host::Source, strings::LocalizedText};
use crate::{
    launch::LaunchError,
    rules::{
        Choice,
        fumen::FumenError,
        fusion::Step,
        notation::{NotationError, excerpt},
        puzzle::{Fault, MOST_PIECES, PuzzleError},
        query::QueryError,
    },
    store::{Problem, ReadError, SET_ASIDE, settings::Warning},
};

fn name_of(source: &Source) -> LocalizedText {
    match source {
        Source::File(name) => LocalizedText::new("import-file").with_text("name", excerpt(name)),
        Source::Clipboard => "import-clipboard".into(),
        Source::Link | Source::Network | Source::Font => "import-link".into(),
    }
}

pub fn of_file(source: &Source, error: ReadError) -> Notice {
    let message = match error {
        ReadError::Foreign => LocalizedText::new("import-foreign"),
        ReadError::Damaged => LocalizedText::new("import-damaged"),
        ReadError::NoMove => LocalizedText::new("import-no-move"),
        ReadError::Newer => LocalizedText::new("import-newer"),
        ReadError::TooLarge { megabytes } => {
            LocalizedText::new("import-too-large").with_count("limit", megabytes)
        }
        ReadError::TooLong { hours } => {
            LocalizedText::new("import-too-long").with_count("limit", hours)
        }
        ReadError::ManyPieces { pieces } => {
            LocalizedText::new("import-many-pieces").with_points("limit", pieces.into())
        }
        ReadError::LongText { characters } => {
            LocalizedText::new("import-long-text").with_points("limit", characters.into())
        }
    };
    Notice::warning(message.with_phrase("what", name_of(source)))
}

pub fn of_link(error: &LaunchError) -> Notice {
    Notice::warning(match error {
        LaunchError::Query(QueryError::Game(_)) => LocalizedText::new("link-game"),
        LaunchError::Query(QueryError::Mode { mode, .. }) => {
            LocalizedText::new("link-mode").with_text("mode", mode)
        }
        LaunchError::Query(QueryError::NoSuchOption { name, .. }) => {
            LocalizedText::new("link-option").with_text("name", name)
        }
        LaunchError::Query(QueryError::NeedsClassic) => {
            LocalizedText::new("link-option").with_text("name", Choice::RandomColours.name())
        }
        LaunchError::Query(QueryError::NeedsGarbage) => {
            LocalizedText::new("link-option").with_text("name", Choice::Messiness.name())
        }
        LaunchError::Query(QueryError::Value { name, found, .. }) => {
            LocalizedText::new("link-value").with_text("name", name).with_text("found", found)
        }
        LaunchError::Seed(_) => LocalizedText::new("link-seed"),
        LaunchError::FixedSeed(_) => LocalizedText::new("link-option").with_text("name", "seed"),
        LaunchError::Program => LocalizedText::new("link-program"),
        LaunchError::Room => LocalizedText::new("code-rule"),
        LaunchError::NoGame => LocalizedText::new("link-no-game"),
    })
}

pub fn of_fumen(error: FumenError) -> Notice {
    Notice::warning(match error {
        FumenError::Version => "fumen-version",
        FumenError::Damaged => "fumen-damaged",
        FumenError::TooLong => "fumen-too-long",
    })
}

pub fn of_bot(name: &str) -> Notice {
    Notice::warning(LocalizedText::new("link-bot").with_text("name", excerpt(name)))
}

pub fn of_puzzle(source: &Source, PuzzleError { line, fault }: PuzzleError) -> Notice {
    let place = LocalizedText::new("puzzle-fault")
        .with_phrase("what", name_of(source))
        .with_text("line", line);
    Notice::warning(place.with_phrase("fault", of_fault(fault)))
}

/// Says why a painted position cannot be played.
pub fn of_position(fault: Fault) -> LocalizedText {
    match fault {
        Fault::Unsettled(Step::Fall) => "position-falls".into(),
        Fault::Unsettled(Step::Clear) => "position-full-row".into(),
        Fault::Unsettled(Step::Merge) => "position-merges".into(),
        Fault::Missing(_) => "position-no-queue".into(),
        fault => LocalizedText::new("position-fault").with_phrase("fault", of_fault(fault)),
    }
}

pub fn of_fault(fault: Fault) -> LocalizedText {
    let about =
        |id, text: &dyn ToString| LocalizedText::new(id).with_text("text", text.to_string());
    let width =
        |found: usize, width: String| about("fault-width", &found).with_text("width", width);
    match fault {
        Fault::Field(text) => about("fault-field", &text),
        Fault::Twice(field) => about("fault-twice", &field),
        Fault::Missing(field) => about("fault-missing", &field),
        Fault::Goal(text) => about("fault-goal", &text),
        Fault::Idea(text) => about("fault-idea", &text),
        Fault::Count { field, range } => about("fault-count", &field)
            .with_text("least", range.start())
            .with_text("most", range.end()),
        Fault::LongTitle(limit) => about("fault-title", &limit),
        Fault::TooManyPieces => about("fault-pieces", &MOST_PIECES),
        Fault::Width { found, width: wanted } => {
            width(found, wanted.map_or("either".into(), |wanted| wanted.to_string()))
        }
        Fault::Notation(NotationError::Width { found, width: wanted, .. }) => {
            width(found, wanted.to_string())
        }
        Fault::Notation(NotationError::Height { most, .. }) => about("fault-height", &most),
        Fault::Notation(NotationError::Number(text)) => about("fault-tile", &text),
        Fault::Notation(NotationError::Cell(sign)) => about("fault-tile", &sign),
        Fault::Notation(NotationError::Shape(text)) => about("fault-shape", &text),
        Fault::Notation(NotationError::Piece(text)) => about("fault-piece", &text),
        Fault::Unsettled(Step::Fall) => "fault-fall".into(),
        Fault::Unsettled(Step::Clear) => "fault-clear".into(),
        Fault::Unsettled(Step::Merge) => "fault-merge".into(),
        Fault::Notation(NotationError::Ember(text)) => about("fault-ember", &text),
        Fault::NothingToDo => "fault-nothing".into(),
        Fault::StarOrder => "fault-stars".into(),
        Fault::Rival => "fault-rival".into(),
        Fault::Value { field, found, example } => {
            about("fault-value", &found).with_text("field", field).with_text("example", example)
        }
        Fault::AlreadyMet => "fault-met".into(),
        Fault::TooLarge(limit) => about("fault-size", &limit),
    }
}

pub fn of_problem(problem: Problem) -> Option<LocalizedText> {
    let at_line = |id, line: usize| LocalizedText::new(id).with_text("line", line);
    Some(match problem {
        Problem::Unavailable(cause) => {
            LocalizedText::new("store-unavailable").with_text("cause", cause_name(cause))
        }
        Problem::SetAside(file) => LocalizedText::new("store-set-aside")
            .with_text("file", file)
            .with_text("folder", SET_ASIDE),
        Problem::Newer => "store-newer".into(),
        Problem::Settings(Warning::Unusable { key, line, .. }) => {
            at_line("settings-unusable", line).with_text("key", key)
        }
        Problem::Settings(Warning::Clash { key, line, rival, .. }) => {
            at_line("settings-clash", line).with_text("key", key).with_text("rival", rival)
        }
        Problem::Settings(Warning::Syntax { line }) => at_line("settings-syntax", line),
        Problem::Settings(Warning::TooLarge) => "settings-too-large".into(),
        Problem::Settings(Warning::Newer) => "settings-newer".into(),
        // An unknown setting does no harm, and `tilefall settings` names it.
        Problem::Settings(Warning::Unknown { .. }) => return None,
    })
}

/// Returns the variant of the message `cause` that explains an error.
pub fn cause_name(cause: ErrorKind) -> &'static str {
    match cause {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => "full",
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "forbidden",
        ErrorKind::Unsupported => "blocked",
        ErrorKind::NotFound => "missing",
        ErrorKind::IsADirectory => "folder",
        _ => "other",
    }
}
