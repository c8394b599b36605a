//! Every mode of every game, as a row that says how it differs from another.

use super::{
    Clock, Coaching, Figure::*, Figures, Finish, GameKind, ModeSource, ModeSpec, Stack, pictures,
    thresholds,
};
use crate::rules::{Choice, Measure, blocks::DRILL_TARGETS};

/// A way to play a game. Files hold these numbers, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mode {
    Marathon = 0,
    Classic = 1,
    Sprint = 2,
    Ultra = 3,
    Dig = 4,
    Race = 5,
    ThreeMinutes = 6,
    Zen = 7,
    Puzzles = 8,

    Daily = 10,
    Versus = 11,
    Finesse = 12,
    Journey = 13,
    Ascent = 14,
    Master = 15,
    Survival = 16,
    Custom = 17,
}

/// Lists a game's rows in the order of its menu. The first is the default.
pub(super) fn rows(kind: GameKind) -> &'static [ModeSpec] {
    match kind {
        GameKind::Fusion => FUSION_MODES,
        GameKind::Blocks => BLOCKS_MODES,
        GameKind::Twenty48 => TWENTY48_MODES,
    }
}

/// Makes the daily challenge that is played as `spec`. It is the same for everyone.
const fn daily(spec: ModeSpec, picture: &'static [&'static str]) -> ModeSpec {
    ModeSpec {
        mode: Mode::Daily,
        name: "daily",
        played_as: Some(spec.mode),
        source: ModeSource::Day,
        choices: &[],
        has_undo: false,
        restarts_at_once: false,
        picture,
        ..spec
    }
}

/// A plain game of Fusion, which the other games' plain rows build on.
const FUSION: ModeSpec = ModeSpec {
    mode: Mode::Marathon,
    name: "marathon",
    played_as: None,
    source: ModeSource::AnySeed,
    stack: Stack::Empty,
    takes_position: false,
    finish: Finish::Never,
    measure: Measure::Score,
    is_ranked: true,
    clock: Clock::Runs,
    thresholds: Some(thresholds::fusion_marathon),
    choices: &[Choice::Wide],
    rows: &[],
    usual_rows: 0,
    has_levels: false,
    is_graded: false,
    has_hold: true,
    wipes_full_well: false,
    offers_twists: false,
    has_undo: false,
    restarts_at_once: false,
    resizes_in_play: false,
    coaching: Some(Coaching::Points),
    picture: pictures::FUSION_MARATHON,
    figures: Figures {
        wide: &[&[Score], &[Best, Chain], &[Level, Rows]],
        compact: &[&[Score], &[Best, Chain], &[Level, Rows]],
        upright_above: &[Score, Level, Rows],
        upright_beside: &[Chain],
    },
    endless_figures: None,
    has_progress_bar: true,
};

const UNHURRIED: Figures = Figures {
    wide: &[&[Score], &[Best, Chain], &[Pieces, Rows]],
    compact: &[&[Score], &[Best, Chain], &[Pieces, Rows]],
    upright_above: &[Score, Chain, Rows],
    upright_beside: &[],
};

const FUSION_MARATHON: ModeSpec = ModeSpec {
    choices: &[Choice::Level, Choice::Wide, Choice::NoGravity],
    has_levels: true,
    ..FUSION
};

const PUZZLES: ModeSpec = ModeSpec {
    mode: Mode::Puzzles,
    name: "puzzles",
    source: ModeSource::Puzzles,
    thresholds: Some(thresholds::puzzles),
    picture: pictures::FUSION_PUZZLES,
    clock: Clock::Off,
    choices: &[],
    has_hold: false,
    has_undo: true,
    restarts_at_once: true,
    coaching: None,
    figures: Figures { upright_above: &[], upright_beside: &[], ..FUSION.figures },
    ..FUSION
};

const JOURNEY: ModeSpec = ModeSpec {
    mode: Mode::Journey,
    name: "journey",
    source: ModeSource::Journey,
    measure: Measure::Pieces,
    thresholds: Some(thresholds::journey),
    picture: pictures::FUSION_JOURNEY,
    has_hold: true,
    coaching: Some(Coaching::Points),
    ..PUZZLES
};

/// The row that stands in for the Journey's in the last level of each chapter.
pub(in crate::rules) const JOURNEY_RIVAL: ModeSpec =
    ModeSpec { clock: Clock::Decides, has_undo: false, ..JOURNEY };

const FUSION_MODES: &[ModeSpec] = &[
    FUSION_MARATHON,
    JOURNEY,
    ModeSpec {
        mode: Mode::Ascent,
        name: "ascent",
        clock: Clock::Off,
        choices: &[],
        offers_twists: true,
        thresholds: Some(thresholds::ascent),
        picture: pictures::FUSION_ASCENT,
        figures: UNHURRIED,
        has_progress_bar: false,
        ..FUSION
    },
    ModeSpec {
        mode: Mode::Race,
        name: "race",
        finish: Finish::GoalTile,
        measure: Measure::Pieces,
        choices: &[Choice::Wide, Choice::NoGravity],
        thresholds: Some(thresholds::fusion_race),
        picture: pictures::FUSION_RACE,
        has_levels: true,
        figures: Figures {
            wide: &[&[Pieces], &[Best, Chain], &[Time, Level]],
            compact: &[&[Pieces], &[Split, Chain], &[Time, Level]],
            upright_above: &[Pieces, Time, Level],
            upright_beside: &[Split],
        },
        ..FUSION
    },
    ModeSpec {
        mode: Mode::Zen,
        name: "zen",
        clock: Clock::Off,
        thresholds: Some(thresholds::fusion_zen),
        picture: pictures::FUSION_ZEN,
        has_undo: true,
        figures: UNHURRIED,
        has_progress_bar: false,
        ..FUSION
    },
    PUZZLES,
    ModeSpec {
        mode: Mode::Versus,
        name: "versus",
        measure: Measure::Time,
        clock: Clock::Decides,
        choices: &[Choice::Opponent],
        thresholds: Some(thresholds::versus),
        picture: pictures::FUSION_VERSUS,
        ..FUSION
    },
    daily(FUSION_MARATHON, pictures::FUSION_DAILY),
];

const BLOCKS: ModeSpec = ModeSpec {
    thresholds: Some(thresholds::blocks_marathon),
    picture: pictures::BLOCKS_MARATHON,
    choices: &[Choice::Rules, Choice::RandomColours],
    figures: Figures {
        wide: &[&[Score], &[Best, Time], &[Level, Rows]],
        compact: &[&[Score], &[Best, Time], &[Level, Rows]],
        upright_above: &[Score, Level, Rows],
        upright_beside: &[Best, Time],
    },
    ..FUSION
};

const SPRINT: ModeSpec = ModeSpec {
    mode: Mode::Sprint,
    name: "sprint",
    finish: Finish::ChosenRowsWithSplits,
    measure: Measure::Time,
    clock: Clock::Decides,
    choices: &[Choice::Rows, Choice::Rules, Choice::RandomColours],
    rows: &[20, 40, 100],
    usual_rows: 40,
    restarts_at_once: true,
    coaching: Some(Coaching::Tidiness),
    thresholds: Some(thresholds::sprint),
    picture: pictures::SPRINT,
    figures: Figures {
        wide: &[&[RowsLeft], &[Stopwatch], &[Best, PiecesASecond], &[KeysAPiece, Faults]],
        compact: &[&[Stopwatch], &[Split, RowsLeft], &[PiecesASecond, KeysAPiece]],
        upright_above: &[Stopwatch, RowsLeft, PiecesASecond],
        upright_beside: &[Split, KeysAPiece],
    },
    ..BLOCKS
};

const ULTRA: ModeSpec = ModeSpec {
    mode: Mode::Ultra,
    name: "ultra",
    finish: Finish::Seconds(120),
    thresholds: Some(thresholds::ultra),
    picture: pictures::ULTRA,
    clock: Clock::Decides,
    restarts_at_once: true,
    figures: Figures {
        wide: &[&[Score], &[TimeLeft], &[Best, PiecesASecond], &[KeysAPiece, Faults]],
        compact: &[&[Score], &[Split, TimeLeft], &[PiecesASecond, KeysAPiece]],
        upright_above: &[Score, TimeLeft, PiecesASecond],
        upright_beside: &[Split, KeysAPiece],
    },
    ..BLOCKS
};

const BLOCKS_MODES: &[ModeSpec] = &[
    ModeSpec {
        mode: Mode::Marathon,
        name: "marathon",
        finish: Finish::ChosenRows,
        choices: &[
            Choice::Rows,
            Choice::Level,
            Choice::Rules,
            Choice::RandomColours,
            Choice::NoGravity,
        ],
        rows: &[150, 0],
        has_levels: true,
        figures: Figures {
            wide: &[&[Score], &[Best, Time], &[Level, RowsLeft]],
            compact: &[&[Score], &[Best, Time], &[Level, RowsLeft]],
            upright_above: &[Score, Level, RowsLeft],
            upright_beside: &[Best, Time],
        },
        endless_figures: Some(BLOCKS.figures),
        ..BLOCKS
    },
    SPRINT,
    ULTRA,
    ModeSpec {
        mode: Mode::Dig,
        name: "dig",
        stack: Stack::Garbage,
        rows: &[10, 18, 100],
        usual_rows: 10,
        coaching: Some(Coaching::Digging),
        thresholds: Some(thresholds::dig),
        picture: pictures::DIG,
        ..SPRINT
    },
    ModeSpec {
        mode: Mode::Master,
        name: "master",
        finish: Finish::Sections(20),
        clock: Clock::Decides,
        has_levels: true,
        is_graded: true,
        thresholds: Some(thresholds::master),
        picture: pictures::MASTER,
        figures: Figures {
            wide: &[&[Score], &[Best, Time], &[Grade, Section]],
            compact: &[&[Score], &[Best, Time], &[Grade, Section]],
            upright_above: &[Score, Grade, Section],
            upright_beside: &[Best, Time],
        },
        ..BLOCKS
    },
    ModeSpec {
        mode: Mode::Survival,
        name: "survival",
        stack: Stack::Flood,
        measure: Measure::Endurance,
        clock: Clock::Decides,
        coaching: None,
        thresholds: Some(thresholds::survival),
        picture: pictures::SURVIVAL,
        figures: Figures {
            wide: &[&[Stopwatch], &[Best, NextRow], &[Pieces, Rows]],
            compact: &[&[Stopwatch], &[Best, NextRow], &[Pieces, Rows]],
            upright_above: &[Stopwatch, Rows],
            upright_beside: &[Best, NextRow],
        },
        has_progress_bar: false,
        ..BLOCKS
    },
    ModeSpec {
        mode: Mode::Zen,
        name: "zen",
        takes_position: true,
        clock: Clock::Off,
        wipes_full_well: true,
        has_undo: true,
        thresholds: Some(thresholds::blocks_zen),
        picture: pictures::BLOCKS_ZEN,
        figures: Figures {
            wide: &[&[Score], &[Best, Time], &[Pieces, Rows]],
            compact: &[&[Score], &[Best, Time], &[Pieces, Rows]],
            upright_above: &[Score, Pieces, Rows],
            upright_beside: &[Best],
        },
        has_progress_bar: false,
        ..BLOCKS
    },
    ModeSpec {
        mode: Mode::Versus,
        name: "versus",
        measure: Measure::Time,
        clock: Clock::Decides,
        choices: &[Choice::Opponent],
        thresholds: Some(thresholds::versus),
        coaching: Some(Coaching::Attack),
        picture: pictures::VERSUS,
        ..BLOCKS
    },
    ModeSpec {
        mode: Mode::Finesse,
        name: "finesse",
        stack: Stack::Targets,
        finish: Finish::Rows(DRILL_TARGETS),
        measure: Measure::Pieces,
        clock: Clock::Off,
        choices: &[],
        has_hold: false,
        restarts_at_once: true,
        coaching: None,
        thresholds: Some(thresholds::finesse),
        picture: pictures::FINESSE,
        figures: Figures {
            wide: &[&[TargetsLeft], &[Pieces, Faults], &[Best, Time]],
            compact: &[&[TargetsLeft], &[Pieces, Faults], &[Best, Time]],
            upright_above: &[TargetsLeft, Pieces, Time],
            upright_beside: &[Faults, Best],
        },
        ..BLOCKS
    },
    ModeSpec {
        mode: Mode::Custom,
        name: "custom",
        is_ranked: false,
        choices: &[
            Choice::Rules,
            Choice::Width,
            Choice::Height,
            Choice::Gravity,
            Choice::Previews,
            Choice::Hold,
            Choice::Dealer,
            Choice::Invisible,
            Choice::GarbageDelay,
            Choice::Messiness,
        ],
        has_undo: true,
        coaching: None,
        thresholds: None,
        picture: pictures::CUSTOM,
        figures: Figures {
            wide: &[&[Score], &[Time, Rows], &[PiecesASecond]],
            compact: &[&[Score], &[Time, Rows]],
            upright_above: &[Score, Pieces, Rows],
            upright_beside: &[Time],
        },
        has_progress_bar: false,
        ..BLOCKS
    },
    daily(ULTRA, pictures::BLOCKS_DAILY),
];

const TWENTY48: ModeSpec = ModeSpec {
    thresholds: Some(thresholds::classic),
    picture: pictures::CLASSIC,
    choices: &[Choice::Size, Choice::Goal, Choice::EvenOdds],
    has_hold: false,
    has_undo: true,
    figures: Figures {
        wide: &[&[Score], &[Best], &[Moves]],
        compact: &[&[Score], &[Best, Moves]],
        upright_above: &[Score, Best, Moves],
        upright_beside: &[],
    },
    ..FUSION
};

const THREE_MINUTES: ModeSpec = ModeSpec {
    mode: Mode::ThreeMinutes,
    name: "three-minutes",
    finish: Finish::Seconds(180),
    thresholds: Some(thresholds::timed_tiles),
    picture: pictures::THREE_MINUTES,
    clock: Clock::Decides,
    figures: Figures {
        wide: &[&[Score], &[TimeLeft], &[Best], &[Moves]],
        compact: &[&[Score], &[Split, TimeLeft]],
        upright_above: &[Score, Split, TimeLeft],
        upright_beside: &[],
    },
    ..TWENTY48
};

const TWENTY48_MODES: &[ModeSpec] = &[
    ModeSpec {
        mode: Mode::Classic,
        name: "classic",
        clock: Clock::Off,
        resizes_in_play: true,
        ..TWENTY48
    },
    ModeSpec {
        mode: Mode::Race,
        name: "race",
        finish: Finish::GoalTile,
        measure: Measure::Time,
        clock: Clock::Decides,
        thresholds: Some(thresholds::tile_race),
        picture: pictures::TILE_RACE,
        figures: Figures {
            wide: &[&[Stopwatch], &[Best], &[Moves]],
            compact: &[&[Stopwatch], &[Split, Moves]],
            upright_above: &[Stopwatch, Split, Moves],
            upright_beside: &[],
        },
        ..TWENTY48
    },
    THREE_MINUTES,
    daily(THREE_MINUTES, pictures::TWENTY48_DAILY),
];
