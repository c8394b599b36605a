//! What a long history costs at the start, and on the Records screen.

use std::{fs, io, path::Path, sync::Arc};

use super::{
    meter::{Meter, percentile},
    script::{Script, note},
};
use crate::{
    app::base::{idle::IdleTracker, routes::Navigate, screen::Screen},
    bots::{Bot, Strategy, View, think_through},
    rules::{GameKind, Header, Input, Options, Recording},
    store::{Aids, Replay, Store, files::Files},
};

const MOVES: u64 = 60;
/// The games that are really played. The others are copies of them under other ids and dates.
const DIFFERENT_GAMES: u64 = 30;

fn play(seed: u64) -> Recording {
    let kind = GameKind::ALL[seed as usize % GameKind::ALL.len()];
    let mut played = Recording::new(Header::new(Options::standard(kind), seed));
    let strategy = if kind.has_well() { Strategy::Greedy } else { Strategy::CORNER };
    let mut bot = Bot::new(&strategy, kind, seed);
    while played.game.board().moves() < MOVES && !played.game.board().is_over() {
        if let Some(view) = View::of(played.game.board()) {
            think_through(bot.plan(&view))
                .into_iter()
                .for_each(|action| played.push(Input::Act(action)));
        }
        played.game.pass(50);
    }
    played
}

/// Fills a data folder with finished games, and leaves it as a window would.
pub fn fill(folder: &Path, games: u64) -> io::Result<()> {
    let played = Vec::from_iter((0..DIFFERENT_GAMES).map(play));
    fs::create_dir_all(folder.join("replays"))?;
    for (number, played) in (0..games).zip(played.iter().cycle()) {
        let id = number.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let replay = Replay::of(played, id, Aids::default(), 1_700_000_000 + 600 * number);
        // The store would sync each file, which takes minutes for so many.
        fs::write(
            folder.join(format!("replays/{:016x}.tfreplay", replay.summary.key().0)),
            replay.to_bytes(),
        )?;
    }
    Store::open(Arc::new(Files::new(Some(folder.into())))).flush();
    Ok(())
}

pub(super) fn script(script: Script) -> Script {
    let stay_awake =
        |world: &mut bevy::prelude::World| world.resource_mut::<IdleTracker>().keep_awake_if(true);
    let open =
        script.frames(10, stay_awake).then(Meter::start).ui_action(Navigate::Open(Screen::Records));
    open.frames(2, stay_awake).then(|world| {
        let times = world.resource::<Meter>().frames.iter().map(|frame| frame.main_ms);
        note(world, "records", percentile(times, 1.0));
    })
}
