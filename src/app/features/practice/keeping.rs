//! Keeping positions under names, and sharing them as links, fumens and puzzles.

use bevy::prelude::*;

use super::{
    actions::{RoomAction, RoomDial},
    room::Room,
    typing::{Field, kept_as},
};
use crate::{
    app::{
        base::{
            action::{ActionKind, Role},
            feedback::Notice,
            host::HostRequest,
            icon::Icon,
            jobs::{Job, JobRunner},
            library::Library,
            routes::{Navigate, PracticeAction, TransferAction},
            screen::CurrentScreen,
            stage::Stage,
            strings::LocalizedText,
            system::web_address,
            theme,
        },
        session::Viewer,
        shell::{
            RebuildStep, ShellApp,
            dialogs::{Dialogs, answer, centred_name, half, spawn_button_lines},
            options::{self, spawn_dial},
            page::note,
        },
        widgets::{CENTRED_LINES, Chosen, Scale, Thumbnail, column, heavy, label, outlined},
    },
    practice::{Document, fumen_of_game},
    rules::{Choice, GameKind, fumen, fusion::MOST_SLIDES},
    store::{Store, import::LONGEST_TEXT},
};

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeepDialog;

impl ActionKind for KeepDialog {
    fn icon(self) -> Option<Icon> {
        Some(Icon::Link)
    }

    fn role(self) -> Role {
        Role::menu(Field::Name)
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeepAction {
    Open(u64),
    /// Removes the open position from those that are kept. It stays on the board.
    Forget(u64),
    CopyLink,
    CopyFumen,
    ExportPuzzle,
}

impl ActionKind for KeepAction {
    fn icon(self) -> Option<Icon> {
        Some(match self {
            Self::Open(_) => return None,
            Self::Forget(_) => Icon::Bin,
            Self::CopyLink => Icon::Link,
            Self::CopyFumen => Icon::Copy,
            Self::ExportPuzzle => Icon::Share,
        })
    }
}

/// The job that writes a whole game as a fumen. It exists only while it runs.
#[derive(Resource)]
struct GameFumen(Job<Option<String>>);

pub(super) fn plugin(app: &mut App) {
    app.add_to_rebuild(RebuildStep::Dialog, spawn_dialog)
        .add_observer(keep_or_share)
        .add_observer(start_game_fumen)
        .add_systems(
            Update,
            copy_game_fumen.run_if(resource_exists::<GameFumen>).in_set(Stage::React),
        );
}

fn copy(text: String, most: usize, said: &'static str, commands: &mut Commands) {
    if text.len() > most {
        commands.write_message(Notice::warning("position-too-long"));
    } else {
        commands.write_message(HostRequest::Copy(text, said));
    }
}

fn keep_or_share(
    action: On<KeepAction>,
    mut room: ResMut<Room>,
    mut library: ResMut<Library>,
    mut screen: CurrentScreen,
    mut commands: Commands,
) {
    let (document, address) = (room.document(), web_address());
    match *action {
        KeepAction::Open(id) => {
            if let Some((_, kept)) = library.positions().into_iter().find(|(other, _)| *other == id)
            {
                room.replace(Document::clone(&kept), &mut library);
            }
        }
        KeepAction::Forget(id) => {
            library.forget_position(id);
            commands.write_message(Notice::news("position-forgotten"));
        }
        KeepAction::CopyLink => {
            let said = if address.is_some() { "copied-link" } else { "copied-position" };
            copy(document.to_text(address.as_deref()), LONGEST_TEXT, said, &mut commands);
        }
        KeepAction::CopyFumen => {
            copy(document.to_fumen(), fumen::LONGEST_TEXT, "copied-pages", &mut commands)
        }
        KeepAction::ExportPuzzle => {
            if let Some(Ok(puzzle)) = document.puzzle() {
                let bytes = puzzle.to_string().into_bytes();
                let name = format!("tilefall-puzzle-{:08x}.txt", crc32fast::hash(&bytes));
                commands.write_message(HostRequest::Export { name, bytes });
            }
        }
    }
    screen.close_dialog();
}

fn start_game_fumen(
    action: On<PracticeAction>,
    viewer: Res<Viewer>,
    mut screen: CurrentScreen,
    mut commands: Commands,
) {
    if let (PracticeAction::CopyGame, Some(replay)) = (*action, &viewer.replay) {
        commands.insert_resource(GameFumen(Job::new(fumen_of_game(replay.playback()))));
        screen.close_dialog();
    }
}

fn copy_game_fumen(job: Res<GameFumen>, mut runner: ResMut<JobRunner>, mut commands: Commands) {
    let Some(text) = job.0.poll(&mut runner) else { return };
    commands.remove_resource::<GameFumen>();
    match text {
        Some(text) => commands.write_message(HostRequest::Copy(text, "copied-game-fumen")),
        None => commands.write_message(Notice::warning("game-too-long-for-a-fumen")),
    };
}

fn name_of(document: &Document, unnamed: &'static str) -> LocalizedText {
    if document.name.is_empty() {
        unnamed.into()
    } else {
        LocalizedText::Literal(document.name.clone())
    }
}

/// Spawns the positions that are kept for the open game, in a list of `width` units.
pub fn spawn_saved(list: &mut ChildSpawnerCommands, store: &Store, open: &Document, width: f32) {
    let mut all = store.positions();
    all.retain(|(_, kept)| kept.kind() == open.kind());
    list.spawn(label("saved-positions"));
    if all.is_empty() {
        list.spawn(note("saved-none"));
    }
    let open_id = kept_as(&open.name, open, store);
    for (id, kept) in all {
        let node =
            Node { padding: UiRect::all(px(6)), align_items: AlignItems::Center, ..column(4.0) };
        let picture =
            Thumbnail::of_board(&kept.shown(), Vec2::new((width - 20.0).min(150.0), 72.0));
        let name = (
            heavy(name_of(&kept, "earlier-draft"), 14.0, theme::TEXT),
            CENTRED_LINES,
            Node { width: px(width - 16.0), ..default() },
        );
        list.spawn((outlined(KeepAction::Open(id), node, theme::WELL), children![picture, name]))
            .insert_if(Chosen, || open_id == Some(id));
    }
}

fn spawn_dialog(mut dialogs: Dialogs, room: Res<Room>, library: Res<Library>) {
    if dialogs.open.get() != Some(KeepDialog) {
        return;
    }
    let document = room.document();
    let forget = kept_as(&document.name, document, &library)
        .and_then(|id| answer("position-forget", KeepAction::Forget(id)));
    let link = if web_address().is_some() { "copy-link" } else { "copy-code" };
    let lines = [
        [answer("position-keep", Field::Name), forget],
        [answer(link, KeepAction::CopyLink), answer("seed-paste", TransferAction::Paste)],
        [
            answer("copy-fumen", KeepAction::CopyFumen).filter(|_| document.has_pages()),
            answer("page-remove", RoomAction::RemovePage).filter(|_| document.pages.len() > 1),
        ],
        [answer("close", Navigate::Back), None],
    ];
    dialogs.spawn(|body, _, _| {
        body.spawn(half(8.0)).with_children(|form| {
            form.spawn(centred_name(heavy(name_of(document, "this-position"), 22.0, theme::TEXT)));
            for choice in [Choice::Rules, Choice::Wide, Choice::Size, Choice::EvenOdds] {
                if document.options.choices().any(|offered| offered == choice) {
                    options::spawn(form, document.options, choice, false, 224.0);
                }
            }
            if document.kind() == GameKind::Fusion {
                let slides = document.page().slides;
                let scale = Scale::of_steps(0, slides.into(), (MOST_SLIDES - slides).into());
                spawn_dial(
                    form,
                    "position-slides",
                    (RoomDial::Slides, LocalizedText::number(slides), scale),
                    224.0,
                );
            }
        });
        body.spawn(half(8.0)).with_children(|half| spawn_button_lines(half, &lines, 8.0));
    });
}
