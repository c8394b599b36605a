//! A data folder with every kind of file, and all that a player would miss of one.

use super::{Memory, journey::try_at, played, played_with};
use crate::{
    practice::{Document, drills::Drill},
    rules::{GameKind, testing::options},
    store::{Aids, OtherBoard, Replay, Share, Store, achievements::Feats},
};

pub fn position(name: &str, kind: GameKind) -> Document {
    let mut position = Document::sample(kind);
    position.name = name.into();
    position
}

pub fn round_in_a_room() -> Replay {
    let battle = options("game=blocks&mode=versus").in_a_room();
    let mut round = played_with(battle, 1, 20);
    let Replay { mut logs, summary, .. } = played_with(battle, 1, 30);
    round.others.push(OtherBoard {
        name: "琥珀 Fox".into(),
        log: logs.remove(0),
        ticks: summary.outcome.ticks,
    });
    round
}

pub fn full_folder() -> Memory {
    let (memory, mut friend) = (Memory::default(), Memory::default().open());
    let mut store = memory.open();
    let [raced, deleted, peak] =
        [2, 3, 4].map(|number| played(GameKind::Twenty48, number, 10 * number as usize));
    store.keep_if_best(peak.summary);
    for game in
        [try_at(1, 3, 1, Aids::default()), round_in_a_room(), raced.clone(), deleted.clone()]
    {
        store.finish(game);
    }
    store.delete_game(deleted.summary.key());
    let mut race = played_with(options("game=2048&mode=race"), 5, 20);
    (race.pacer, race.is_seed_chosen) = (Some(raced.summary.key()), true);
    store.save(race);
    store.pin(raced);
    store.keep_feats(Feats::of_streak(Drill::ALL[0], 4));
    for kind in GameKind::ALL {
        store.keep_position(position("Mine", kind));
    }
    store.keep_draft(position("", GameKind::Fusion));
    friend.finish(played(GameKind::Fusion, 6, 20));
    friend.keep_position(position("A friend's", GameKind::Blocks));
    store.restore(friend.backup(), Share::Games);
    store.flush();
    memory
}

/// Returns a line for each thing that the store holds.
pub fn inventory(store: &mut Store) -> Vec<String> {
    store.load_positions();
    let describe = |game: &Replay| {
        let others = Vec::from_iter(game.others.iter().map(|other| (&other.name, other.ticks)));
        let (summary, races) = (game.summary, game.pacer.is_some());
        let (query, score, stars) =
            (summary.options.to_query(), summary.outcome.score, summary.stars());
        format!("{query} score {score} stars {stars} races {races} others {others:?}")
    };
    let mut lines =
        Vec::from_iter(store.saves().into_iter().map(|it| format!("save {}", describe(it))));
    for key in store.watchable().iter().map(|game| game.key()) {
        let kind = if store.is_pinned(key) { "pin" } else { "replay" };
        lines.extend(store.replay(key).map(|replay| format!("{kind} {}", describe(&replay))));
    }
    lines.extend(
        store
            .positions()
            .iter()
            .map(|(_, it)| format!("position {} {}", it.kind().name(), it.name)),
    );
    lines.extend(
        store.best(options("game=2048")).map(|best| format!("best {}", best.outcome.score)),
    );
    lines.push(format!("streak {}", store.feats().streak(Drill::ALL[0])));
    lines.push(format!("games {} stars {}", store.games().count(), store.journey().total_stars()));
    lines.sort();
    lines
}
