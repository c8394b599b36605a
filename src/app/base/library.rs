//! The store as resources, kept in step with the storage.

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowFocused};

use super::{
    devices::Attention,
    error_text,
    feedback::Notice,
    screen::{Redraw, Screen},
    stage::Stage,
};
use crate::store::{Store, settings::Settings};

#[derive(Resource, Deref, DerefMut)]
pub struct Library {
    #[deref]
    store: Store,
    /// What to do if the world is dropped without a last frame.
    on_drop: Option<Box<dyn FnOnce(&mut Store) + Send + Sync>>,
}

impl Library {
    pub fn new(store: Store) -> Self {
        Self { store, on_drop: None }
    }

    /// Replaces what was to be done on a drop.
    pub fn on_drop(&mut self, last_act: impl FnOnce(&mut Store) + Send + Sync + 'static) {
        self.on_drop = Some(Box::new(last_act));
    }
}

impl Drop for Library {
    fn drop(&mut self) {
        if let Some(last_act) = self.on_drop.take() {
            last_act(&mut self.store);
        }
    }
}

/// The settings in force. A change applies at once, and reaches the storage as soon as that is
/// free.
#[derive(Resource, Deref, DerefMut, PartialEq)]
pub struct Preferences(pub Settings);

/// The systems that write to the store. They run in `Last`, after all that has something to keep.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Flush;

/// The platform has seen another window write to the storage.
#[derive(Message)]
pub struct WrittenElsewhere;

/// The library has just taken in what other windows did.
#[derive(Message)]
pub struct Refreshed;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WrittenElsewhere>()
        .add_message::<Refreshed>()
        .add_systems(Update, (refresh, tell_problems).chain().in_set(Stage::React))
        .add_systems(Last, write_out.in_set(Flush));
}

fn keep_settings(library: &mut Store, settings: &Settings) {
    if library.settings() != settings {
        library.set_settings(settings.clone());
    }
}

/// The signs that the stored files may have changed.
#[derive(SystemParam)]
pub struct ReasonsToRefresh<'w, 's> {
    focus_changes: MessageReader<'w, 's, WindowFocused>,
    attention: Res<'w, Attention>,
    writes: MessageReader<'w, 's, WrittenElsewhere>,
}

/// Looks for another window's games and an editor's changes, whenever the player may have been
/// away or is about to see them.
pub fn refresh(
    mut library: ResMut<Library>,
    mut preferences: ResMut<Preferences>,
    screen: Res<State<Screen>>,
    mut redraw: ResMut<Redraw>,
    reasons: ReasonsToRefresh,
    mut refreshed: MessageWriter<Refreshed>,
    mut is_due: Local<bool>,
) {
    let ReasonsToRefresh { mut focus_changes, attention, mut writes } = reasons;
    let is_menu = !matches!(**screen, Screen::Play | Screen::Watch);
    let has_opened = screen.is_changed() && !screen.is_added() && is_menu;
    *is_due |= has_opened | (focus_changes.read().filter(|change| change.focused).count() > 0);
    *is_due |= writes.read().count() > 0 && attention.has_focus;
    if *is_due && library.is_idle() && *library.settings() == preferences.0 {
        let glance = |store: &Store| {
            (
                store.games().count(),
                store.saves().iter().map(|save| save.summary).collect::<Vec<_>>(),
            )
        };
        let before = glance(&library);
        library.refresh();
        preferences.set_if_neq(Preferences(library.settings().clone()));
        redraw.0 |= is_menu && glance(&library) != before;
        refreshed.write(Refreshed);
        *is_due = false;
    }
}

fn write_out(
    mut library: ResMut<Library>,
    preferences: Res<Preferences>,
    exits: MessageReader<AppExit>,
    mut is_due: Local<bool>,
) {
    *is_due |= preferences.is_changed();
    if (*is_due && library.is_idle()) || !exits.is_empty() {
        *is_due = false;
        keep_settings(&mut library, &preferences);
    }
    if !exits.is_empty() {
        library.flush();
    }
}

fn tell_problems(mut library: ResMut<Library>, mut notices: MessageWriter<Notice>) {
    notices.write_batch(
        library.new_problems().into_iter().filter_map(error_text::of_problem).map(Notice::warning),
    );
}
