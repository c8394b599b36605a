//! Words that come and go during play: chains, clears, praise and points.

use bevy::prelude::*;

use crate::{
    app::{
        base::{layout::Layout, strings::LocalizedText, theme},
        board::{BoardEvent, BoardId, LEAST_PRAISED_TILE, chained_merges, is_clean_fuse},
        render::{BoardView, fleeting, is_big_clear},
        session::PlayerGame,
        shell::{Depth, OnScreen},
        widgets::{CENTRED_LINES, Edge, Fill, column, heavy, pill},
    },
    rules::{
        Event, Game, Number, Points,
        blocks::{Clear, Spin, Verdict},
    },
};

const CALLOUT_MS: u64 = 2000;
const MOST_FLOATING: usize = 4;

/// Where chains and clears are called out.
#[derive(Component)]
pub(super) struct CalloutArea {
    pub width: f32,
    /// How many lines fit under the headline.
    pub details: usize,
}

/// Returns an area that takes a column's spare height beside the well, so that no call-out hides
/// the falling piece.
pub(super) fn callout_area(width: f32, details: usize) -> impl Bundle {
    let node = Node {
        justify_content: JustifyContent::Center,
        align_items: AlignItems::Center,
        flex_grow: 1.0,
        // What the area holds must never push the panels apart.
        height: px(0),
        min_height: px(0),
        ..column(0.0)
    };
    (CalloutArea { width, details }, node)
}

/// Returns a tween that pops a node up, keeps it for `ms`, and shrinks it away.
pub(super) fn appearance(ms: u64) -> impl Bundle {
    fleeting(ms, move |transform: &mut UiTransform, time| {
        let (shown, left) = (time * ms as f32, (1.0 - time) * ms as f32);
        let growth = 0.5 + 0.5 * EaseFunction::BackOut.sample_clamped(shown / 200.0);
        transform.scale = Vec2::splat(growth * (left / 100.0).min(1.0));
    })
}

pub(super) fn players_events<'a>(
    events: &'a mut MessageReader<BoardEvent>,
) -> impl Iterator<Item = &'a Event> {
    events.read().filter(|message| message.board == BoardId::PLAYER).map(|message| &message.event)
}

fn points(points: Points) -> LocalizedText {
    LocalizedText::new("points").with_points("points", points)
}

/// Returns the headline of a clear, and the lines under it. A plain single row is not worth a word.
fn describe(clear: &Clear, is_match: bool) -> Option<(LocalizedText, Vec<LocalizedText>)> {
    let headline = match clear.spin {
        _ if clear.emptied_well => "callout-empty-well",
        Spin::Full => "callout-spin",
        Spin::Mini => "callout-mini-spin",
        Spin::None if clear.rows > 1 || clear.combo > 0 => "callout-rows",
        Spin::None => return None,
    };
    let back_to_back = clear.back_to_back.then(|| "callout-back-to-back".into());
    let combo = (clear.combo > 0)
        .then(|| LocalizedText::new("callout-combo").with_count("clears", clear.combo + 1));
    let gain = if is_match {
        (clear.garbage > 0)
            .then(|| LocalizedText::new("callout-sent").with_count("rows", clear.garbage))
    } else {
        Some(points(clear.points))
    };
    let details = [back_to_back, combo, gain].into_iter().flatten().collect();
    Some((LocalizedText::new(headline).with_count("rows", clear.rows as u32), details))
}

#[derive(Clone)]
struct Callout {
    headline: LocalizedText,
    details: Vec<LocalizedText>,
    /// How large the call-out is, from 0 for a remark to 1 for praise.
    weight: f32,
}

impl Callout {
    fn new(headline: impl Into<LocalizedText>, weight: f32) -> Self {
        Self { headline: headline.into(), details: Vec::new(), weight }
    }
}

/// What the call-outs remember of the piece in hand.
#[derive(Default)]
pub(super) struct Turn {
    /// The game's id and its turn.
    number: (u64, u64),
    best_tile: Option<Number>,
    /// The latest praise, which stays on top for the rest of its chain.
    praise: Option<LocalizedText>,
    /// The stones that the turn has sent so far.
    stones: u32,
}

fn of_event(event: &Event, game: &Game) -> Option<Callout> {
    Some(match *event {
        Event::Chained { step: step @ 2.., points: total } => {
            let headline = LocalizedText::new("callout-chain").with_count("steps", step);
            Callout { headline, details: vec![points(total)], weight: 0.14 * step.min(6) as f32 }
        }
        Event::BlocksScored(clear) => {
            let (headline, details) = describe(&clear, game.duel().is_some())?;
            let weight =
                if is_big_clear(&clear) { 1.0 } else { 0.14 * (clear.combo + 1).min(6) as f32 };
            Callout { headline, details, weight }
        }
        Event::Drilled(Verdict::Right) => Callout::new("finesse-right", 0.4),
        Event::Drilled(Verdict::Misplaced) => Callout::new("finesse-misplaced", 0.0),
        Event::Drilled(Verdict::Wasteful(keys)) => {
            Callout::new(LocalizedText::new("finesse-wasteful").with_count("keys", keys), 0.0)
        }
        Event::WellWiped => Callout::new("callout-wiped", 0.0),
        _ => return None,
    })
}

pub(super) fn announce(
    mut events: MessageReader<BoardEvent>,
    area: Single<(Entity, &CalloutArea)>,
    player: PlayerGame,
    mut turn: Local<Turn>,
    mut commands: Commands,
) {
    let (Some(game), (entity, area)) = (player.boards.game(BoardId::PLAYER), *area) else { return };
    let (number, best_tile) = (
        (player.session.id, game.board().turns()),
        game.board().progress().map(|progress| progress.best),
    );
    let before = std::mem::replace(&mut turn.number, number);
    // What the last piece did must not be taken for this one's doing.
    if before != number {
        (turn.praise, turn.stones) = (None, 0);
        if game.board().well().is_some() || number.1 < before.1 {
            commands.entity(entity).despawn_children();
        }
    }
    let has_risen =
        std::mem::replace(&mut turn.best_tile, best_tile) < best_tile && before.0 == number.0;
    let (mut callout, mut level, mut praise) = (None, None, None);
    for event in players_events(&mut events) {
        match event {
            Event::LevelReached(new) => {
                level = Some(LocalizedText::new("callout-level").with_count("level", *new))
            }
            Event::Cleared(rows)
                if rows.iter().any(|row| is_clean_fuse(row, game.board()))
                    && turn.praise.is_none() =>
            {
                praise = praise.or(Some("callout-clean".into()))
            }
            Event::StonesSent(stones) => {
                turn.stones += stones;
                let sent = LocalizedText::new("callout-stones").with_count("stones", turn.stones);
                callout = Some(match callout {
                    Some(chain) => Callout { details: vec![sent], ..chain },
                    None => Callout::new(sent, 0.14),
                });
            }
            _ => callout = of_event(event, game).or(callout),
        }
        if let (Event::Merged(_) | Event::Cleared(_), Some(tile)) =
            (event, best_tile.filter(|&tile| has_risen && tile >= LEAST_PRAISED_TILE))
        {
            praise = Some(LocalizedText::new("callout-best-tile").with_text("tile", tile.value()));
        }
    }
    if callout.is_none() && level.is_none() && praise.is_none() {
        return;
    }
    turn.praise = praise.or(turn.praise.take());
    let weight = if turn.praise.is_some() {
        1.0
    } else {
        callout.as_ref().map_or(0.3, |callout| callout.weight)
    };
    let said = callout
        .into_iter()
        .flat_map(|callout| [callout.headline].into_iter().chain(callout.details));
    let lines = turn.praise.clone().into_iter().chain(said).chain(level).collect();
    commands
        .entity(entity)
        .despawn_children()
        .with_child((badge(area, lines, weight), appearance(CALLOUT_MS)));
}

/// Returns a box of lines for the area, the first of them larger by `weight`.
pub(super) fn badge(
    area: &CalloutArea,
    lines: Vec<LocalizedText>,
    weight: f32,
) -> impl Bundle + use<> {
    let (node, fill) = pill(theme::PANEL, (area.width / 16.0).floor());
    let node = Node {
        position_type: PositionType::Absolute,
        max_width: px(area.width),
        border: UiRect::all(px(2)),
        ..node
    };
    let edge = Edge(if weight >= 1.0 { theme::GOLD } else { theme::PANEL_BORDER });
    let size = ((area.width / 9.0).max(12.0) * (1.0 + 0.6 * weight)).round();
    let lines = lines.into_iter().take(1 + area.details).enumerate().map(move |(index, line)| {
        let words = if index == 0 {
            heavy(line, size, theme::REWARD)
        } else {
            heavy(line, (size * 0.55).max(12.0).round(), theme::TEXT)
        };
        (words, CENTRED_LINES)
    });
    (node, fill, edge, Depth::Floating.index(), Children::spawn(SpawnIter(lines)))
}

#[derive(Component)]
pub(super) struct FloatingPoints;

/// Floats the points of each merge up from it. The next merges replace them, or they would bury the
/// tiles.
pub(super) fn float_points(
    earlier: Query<Entity, With<FloatingPoints>>,
    mut events: MessageReader<BoardEvent>,
    views: Query<(&BoardView, &Transform)>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let merges = chained_merges(players_events(&mut events));
    let Some((view, place)) = views.iter().find(|(view, _)| view.slot.board == BoardId::PLAYER)
    else {
        return;
    };
    let cell = layout.units(view.slot.pitch);
    if !merges.is_empty() {
        earlier.iter().for_each(|points| commands.entity(points).try_despawn());
    }
    for (merge, step) in merges.into_iter().rev().take(MOST_FLOATING) {
        let (at, value) = (merge.at, merge.number.value() * Points::from(step));
        let centre =
            layout.unit_point(place.transform_point(view.slot.centre(at).extend(0.0)).truncate());
        let node = Node {
            position_type: PositionType::Absolute,
            left: px(centre.x),
            top: px(centre.y - cell * 0.36),
            ..default()
        };
        let rise = fleeting(650, move |transform: &mut UiTransform, time| {
            let risen = EaseFunction::QuadraticOut.sample_clamped(time);
            transform.translation = Val2::percent(-50, -50.0 - 50.0 * risen);
            transform.scale = Vec2::splat((time * 6.0).min((1.0 - time) * 5.0).min(1.0));
        });
        let pill =
            Node { padding: UiRect::horizontal(px(6)), border_radius: BorderRadius::MAX, ..node };
        let words = (
            heavy(points(value), if cell > 70.0 { 20.0 } else { 14.0 }, theme::REWARD),
            TextLayout::no_wrap(),
        );
        commands.spawn((
            (OnScreen, FloatingPoints),
            Depth::Floating.index(),
            pill,
            Fill(theme::WELL),
            rise,
            children![words],
        ));
    }
}
