//! What is being painted in each game, with its undo, and the board that shows it.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            idle::IdleTracker,
            library::Library,
            screen::{Redraw, Screen},
            stage::Stage,
        },
        board::{BoardId, Boards},
        session::{Outlined, Session},
    },
    practice::Document,
    rules::{Face, Game, GameKind, Header, Number, Recording, falling::Shape},
    store::Store,
};

const MOST_UNDOS: usize = 200;
/// The rest of the screen follows a stroke once that has paused for this long.
const SETTLING_TIME: Duration = Duration::from_millis(200);

struct Draft {
    document: Document,
    earlier: Vec<Document>,
    later: Vec<Document>,
    brush: usize,
    /// The position as it was opened, which can be had again from where it came.
    opened: Option<Document>,
}

/// What stands beside the board. A wide window always has the tools too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Side {
    #[default]
    Tools,
    Findings,
    Saved,
}

#[derive(Resource)]
pub struct Room {
    kind: GameKind,
    /// Each game's draft, once its tab has been open.
    drafts: [Option<Draft>; 3],
    pub side: Side,
    /// It rises with each change to what is shown.
    pub revision: u64,
    /// Whether the board shows something else than the open page.
    pub is_board_stale: bool,
    /// The time until the screen, the findings and the stored draft follow the latest change.
    pub settling: Option<Duration>,
}

/// The room's own systems, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum RoomStep {
    Follow,
    Analyse,
}

pub(super) fn plugin(app: &mut App) {
    let room = Room {
        kind: GameKind::Blocks,
        drafts: default(),
        side: default(),
        revision: 0,
        is_board_stale: true,
        settling: None,
    };
    let steps = (RoomStep::Follow, RoomStep::Analyse).chain();
    app.insert_resource(room)
        .configure_sets(Update, steps.run_if(in_state(Screen::Practice)).in_set(Stage::React))
        .add_systems(OnEnter(Screen::Practice), enter)
        .add_systems(OnTransition { exited: Screen::Home, entered: Screen::Practice }, choose_game)
        .add_systems(OnExit(Screen::Practice), leave)
        .add_systems(Update, (show_page, settle).chain().in_set(RoomStep::Follow));
}

/// Lists what a game's board can be painted with. The last is the eraser.
pub fn brushes(kind: GameKind) -> Vec<Option<Face>> {
    let numbers = |most| (1..=most).map(|power| Face::Number(Number(power)));
    let faces: Vec<_> = match kind {
        GameKind::Blocks => Shape::ALL.map(Face::Shape).into_iter().chain([Face::Grey]).collect(),
        GameKind::Fusion => numbers(11).chain([Face::Stone, Face::Wild]).collect(),
        GameKind::Twenty48 => numbers(14).collect(),
    };
    faces.into_iter().map(Some).chain([None]).collect()
}

impl Room {
    pub fn open_game(&mut self, kind: GameKind, store: &mut Store) {
        self.store_draft(store);
        self.kind = kind;
        self.drafts[kind as usize].get_or_insert_with(|| Draft {
            document: store.draft(kind).unwrap_or_else(|| Document::sample(kind)),
            earlier: Vec::new(),
            later: Vec::new(),
            brush: 0,
            opened: None,
        });
        (self.revision, self.is_board_stale) = (self.revision + 1, true);
    }

    /// Puts another position on the board. What was painted there goes among the kept ones.
    pub fn replace(&mut self, new: Document, store: &mut Store) {
        let Draft { document, opened, .. } = self.draft_mut();
        if opened.replace(new.clone()).is_none_or(|old| !old.is_like(document)) {
            store.put_draft_aside(document);
        }
        self.edit(|document| *document = new);
    }

    fn store_draft(&mut self, store: &mut Store) {
        if self.settling.take().is_some() {
            store.keep_draft(self.document().clone());
        }
    }

    fn draft(&self) -> &Draft {
        self.drafts[self.kind as usize].as_ref().expect("the room opens a game as it is entered")
    }

    fn draft_mut(&mut self) -> &mut Draft {
        self.drafts[self.kind as usize].as_mut().expect("the room opens a game as it is entered")
    }

    pub fn document(&self) -> &Document {
        &self.draft().document
    }

    pub fn brush(&self) -> usize {
        self.draft().brush
    }

    pub fn set_brush(&mut self, brush: usize) {
        self.draft_mut().brush = brush % brushes(self.kind).len();
    }

    fn note_change(&mut self) {
        (self.revision, self.settling) = (self.revision + 1, Some(SETTLING_TIME));
        self.is_board_stale = true;
    }

    /// Makes a change as part of the latest step of the undo.
    pub fn amend(&mut self, change: impl FnOnce(&mut Document)) {
        change(&mut self.draft_mut().document);
        self.note_change();
    }

    /// Makes a change that can be undone. Returns whether it changed anything.
    pub fn edit(&mut self, change: impl FnOnce(&mut Document)) -> bool {
        let (draft, mut new) = (self.document(), self.document().clone());
        change(&mut new);
        let has_changed = new != *draft;
        if has_changed {
            let draft = self.draft_mut();
            draft.earlier.push(std::mem::replace(&mut draft.document, new));
            draft.earlier.drain(..draft.earlier.len().saturating_sub(MOST_UNDOS));
            draft.later.clear();
            self.note_change();
        }
        has_changed
    }

    /// Returns whether there is anything to undo, and to redo.
    pub fn can_travel(&self) -> [bool; 2] {
        [&self.draft().earlier, &self.draft().later].map(|steps| !steps.is_empty())
    }

    pub fn travel(&mut self, is_back: bool) {
        let Draft { document, earlier, later, .. } = self.draft_mut();
        let (from, to) = if is_back { (earlier, later) } else { (later, earlier) };
        if let Some(other) = from.pop() {
            to.push(std::mem::replace(document, other));
            self.note_change();
        }
    }
}

fn enter(mut room: ResMut<Room>, mut library: ResMut<Library>) {
    let kind = room.kind;
    library.load_positions();
    room.open_game(kind, &mut library);
}

/// Opens the game that was played last, the first time that the room is entered by its door.
fn choose_game(mut room: ResMut<Room>, session: Res<Session>) {
    if room.revision == 0 {
        room.kind = session.game.unwrap_or(room.kind);
    }
}

fn leave(
    mut room: ResMut<Room>,
    mut library: ResMut<Library>,
    mut boards: ResMut<Boards>,
    mut outlined: ResMut<Outlined>,
) {
    room.store_draft(&mut library);
    boards.remove(BoardId::PRACTICE);
    outlined.0 = None;
}

fn show_page(mut room: ResMut<Room>, mut boards: ResMut<Boards>, mut outlined: ResMut<Outlined>) {
    if !std::mem::take(&mut room.is_board_stale) {
        return;
    }
    let document = room.document();
    let game = Game::from_board(document.shown());
    boards
        .insert(BoardId::PRACTICE, Recording::of_position(Header::new(document.options, 0), game));
    boards.set_running(BoardId::PRACTICE, false);
    let cells =
        document.page().piece.map(|at| at.cells().map(|cell| (cell, Face::Shape(at.shape))));
    outlined.0 = cells.map(|cells| (BoardId::PRACTICE, cells.into(), 1.0));
}

fn settle(
    mut room: ResMut<Room>,
    mut library: ResMut<Library>,
    mut redraw: ResMut<Redraw>,
    mut idle: ResMut<IdleTracker>,
    time: Res<Time>,
) {
    let Some(left) = room.settling else { return };
    idle.keep_awake_if(true);
    room.settling = Some(left.saturating_sub(time.delta()));
    if left.is_zero() {
        room.store_draft(&mut library);
        redraw.0 = true;
    }
}
