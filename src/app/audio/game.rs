//! The sounds of a game: of its events, and of the small changes that the rules do not report.

use bevy::prelude::*;

use crate::{
    app::{
        base::{feedback::PlaySound, screen::Screen},
        board::{BoardEvent, BoardId, Boards, LEAST_PRAISED_TILE, chained_merges, is_clean_fuse},
        render::is_in_danger,
        session::Session,
    },
    rules::{
        Board, Ending, Event, Game, Number, Seat, TileId,
        blocks::{Spin, Verdict},
        falling::Placement,
        fusion::Change,
    },
    sound::Effect,
};

/// What can be heard to change from one frame to the next.
#[derive(Clone, Copy)]
pub(super) struct AudioSnapshot {
    board: BoardId,
    ticks: u64,
    presses: u64,
    /// The falling piece, known by one of its tiles.
    piece: Option<(TileId, Placement)>,
    held: Option<TileId>,
    moves: u64,
    turns: u64,
    slides: u8,
    incoming: u32,
    best_tile: Option<Number>,
    is_in_danger: bool,
}

impl AudioSnapshot {
    fn at(game: &Game, id: BoardId, presses: u64) -> Self {
        let (board, well) = (game.board(), game.board().well());
        Self {
            board: id,
            ticks: game.ticks(),
            presses,
            piece: well.and_then(|well| well.piece()).map(|(piece, at)| (piece.tiles[0].id, at)),
            held: well.and_then(|well| well.held()).map(|piece| piece.tiles[0].id),
            moves: board.moves(),
            turns: board.turns(),
            slides: if let Board::Fusion(fusion) = board { fusion.slides() } else { 0 },
            incoming: match board {
                Board::Blocks(blocks) => blocks.incoming().sum(),
                Board::Fusion(fusion) => fusion.incoming().unwrap_or(0),
                Board::Twenty48(_) => 0,
            },
            best_tile: board.progress().map(|progress| progress.best),
            is_in_danger: is_in_danger(board),
        }
    }

    fn changes_to(self, now: Self, game: &Game, has_dropped: bool) -> impl Iterator<Item = Effect> {
        let well = game.board().well();
        let is_pushed = now.presses > self.presses || well.is_some_and(|well| well.has_held_keys());
        let steered = self.piece.zip(now.piece).filter(|(old, new)| old.0 == new.0).and_then(
            |((_, old), (_, new))| match () {
                () if old.quarter_turns != new.quarter_turns => Some(Effect::Turn),
                () if old.corner.x != new.corner.x => Some(Effect::Move),
                // Gravity is silent.
                () => (old != new && is_pushed).then_some(Effect::SoftDrop),
            },
        );
        let has_moved = now.moves > self.moves;
        [
            (has_moved && well.is_none(), Effect::Slide),
            (has_moved && well.is_some() && !has_dropped, Effect::Lock),
            (now.turns - now.moves > self.turns - self.moves, Effect::Shove),
            (now.held != self.held, Effect::Hold),
            (
                now.best_tile > self.best_tile && now.best_tile >= Some(LEAST_PRAISED_TILE),
                Effect::BestTile { power: now.best_tile.map_or(0, |tile| tile.0) },
            ),
            (now.slides > self.slides, Effect::SlideEarned),
            (
                (now.is_in_danger && !self.is_in_danger) || now.incoming >= self.incoming + 4,
                Effect::Danger,
            ),
        ]
        .into_iter()
        .filter_map(|(has_happened, effect)| has_happened.then_some(effect))
        .chain(steered)
    }
}

fn small(count: impl TryInto<u8>) -> u8 {
    count.try_into().unwrap_or(u8::MAX)
}

fn of_event(event: &Event, game: &Game, session: &Session) -> Vec<Effect> {
    vec![match event {
        Event::Refused(_) => Effect::Refused,
        Event::HardDropped { .. } => Effect::HardDrop,
        Event::Cleared(rows) if rows.iter().any(|row| is_clean_fuse(row, game.board())) => {
            return vec![Effect::Fuse, Effect::CleanFuse];
        }
        Event::Cleared(rows) if rows.iter().any(|row| row.fused.is_some()) => Effect::Fuse,
        Event::Cleared(rows) => Effect::Clear { rows: small(rows.len()) },
        Event::BlocksScored(clear) => {
            let bonuses = [
                (clear.spin != Spin::None).then_some(Effect::Spin),
                (clear.combo > 0).then_some(Effect::Combo { clears: small(clear.combo + 1) }),
                clear.emptied_well.then_some(Effect::EmptyWell),
            ];
            return bonuses.into_iter().flatten().collect();
        }
        Event::FloorRose => Effect::FloorRise,
        Event::Offered => Effect::Offer,
        Event::Chosen(_) => Effect::Chosen,
        Event::LevelReached(_) => Effect::Level,
        Event::WellWiped | Event::GarbageRose(_) => Effect::Shove,
        Event::RoundWon(Some(Seat::Player)) => Effect::Goal,
        Event::RoundWon(_) => Effect::Warning,
        Event::Drilled(Verdict::Right) => Effect::Clear { rows: 1 },
        Event::Drilled(_) => Effect::Refused,
        Event::GoalReached(_) if game.ending().is_none() => Effect::Goal,
        Event::GameOver if session.has_set_record => Effect::Record,
        Event::GameOver if matches!(game.ending(), Some(Ending::Finished | Ending::TimeUp)) => {
            Effect::Finish
        }
        Event::GameOver => Effect::GameOver,
        _ => return Vec::new(),
    }]
}

fn of_twist(event: &Event) -> Option<Effect> {
    let change = match event {
        Event::Twisted(twist) => twist.change,
        Event::StonesSent(_) => return Some(Effect::StonesSent),
        _ => return None,
    };
    Some(match change {
        Change::StoneDropped => Effect::StonesLand,
        Change::StoneCleared => Effect::Crumble,
        Change::Thawed => Effect::Thaw,
        Change::WildMerged => Effect::WildMerge,
        Change::AnchorRaised => Effect::AnchorRaised,
        Change::AnchorCleared(_) => Effect::AnchorCleared,
        Change::EmberBurned(count) => Effect::EmberBurn { is_last: count == 1 },
        Change::EmberPutOut => Effect::EmberPutOut,
        Change::EmberTurnedToStone => Effect::Harden,
    })
}

pub(super) fn listen(
    mut messages: MessageReader<BoardEvent>,
    boards: Res<Boards>,
    session: Res<Session>,
    screen: Res<State<Screen>>,
    mut sounds: MessageWriter<PlaySound>,
    mut last: Local<[Option<AudioSnapshot>; 2]>,
) {
    let messages: Vec<_> = messages.read().collect();
    let first = match **screen {
        Screen::Settings => BoardId::PRACTICE,
        Screen::Finale => BoardId::DEMO,
        _ => BoardId::PLAYER,
    };
    // A bot's well is silent, or it would drown the player's.
    let has_second = session.current.is_some_and(|options| options.is_for_two());
    for (id, last) in
        [Some(first), has_second.then_some(BoardId::RIVAL)].into_iter().flatten().zip(&mut *last)
    {
        let events: Vec<_> = messages
            .iter()
            .filter(|message| message.board == id)
            .map(|message| &message.event)
            .collect();
        let game = boards.game(id);
        let now = game.map(|game| AudioSnapshot::at(game, id, boards.moves_by_hand));
        let before = std::mem::replace(last, now).filter(|_| !screen.is_changed());
        if let Some((game, now)) = game.zip(now) {
            // Another game, or a jump to another time in this one, is no move.
            let before = before.filter(|old| old.board == id && old.ticks <= now.ticks);
            sounds.write_batch(
                effects(&events, before, now, game, &session).into_iter().map(PlaySound),
            );
        }
    }
}

fn effects(
    events: &[&Event],
    before: Option<AudioSnapshot>,
    now: AudioSnapshot,
    game: &Game,
    session: &Session,
) -> Vec<Effect> {
    let mut effects: Vec<_> =
        events.iter().flat_map(|event| of_event(event, game, session)).collect();
    let merges = chained_merges(events.iter().copied());
    let greatest = merges.iter().map(|(merge, step)| (*step, merge.number.0)).max();
    effects.extend(greatest.map(|(step, power)| Effect::Merge { power, chain: small(step) }));
    // Of several embers only the first is heard, so that must be the most urgent one.
    let mut twists: Vec<_> = events.iter().copied().filter_map(of_twist).collect();
    twists.sort_by_key(|&effect| effect == Effect::EmberBurn { is_last: false });
    effects.extend(twists);
    match before {
        Some(before) if events.contains(&&Event::Travelled) => {
            effects.push(if now.turns > before.turns { Effect::Redo } else { Effect::Undo })
        }
        Some(before) => {
            effects.extend(before.changes_to(now, game, effects.contains(&Effect::HardDrop)))
        }
        None => {}
    }
    effects
}
