//! The frame of every dialog, and the parts that dialogs are made of.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Depth, key_bar, whole_window};
use crate::app::{
    base::{
        action::{Role, UiAction},
        layout::{Form, Layout},
        library::Library,
        screen::{OpenDialog, Screen},
        strings::LocalizedText,
        theme::{self, Tone},
    },
    input::KeyPrompts,
    widgets::{
        CENTRED_LINES, Dialog, Enlarged, Fill, Focus, button, column, heavy, panel, plain, row,
    },
};

pub const WIDTH: f32 = 292.0;

/// What a system needs to spawn a dialog.
#[derive(SystemParam)]
pub struct Dialogs<'w, 's> {
    pub open: Res<'w, OpenDialog>,
    layout: Res<'w, Layout>,
    prompts: KeyPrompts<'w>,
    commands: Commands<'w, 's>,
}

impl Dialogs<'_, '_> {
    pub fn spawn(&mut self, fill: impl FnOnce(&mut ChildSpawnerCommands, &Layout, &KeyPrompts)) {
        let (layout, prompts) = (&*self.layout, &self.prompts);
        spawn_frame(&mut self.commands, prompts, layout, |body| fill(body, layout, prompts));
    }

    /// Spawns a question. The button that agrees says what it will do, in the message `verb`.
    pub fn ask(
        &mut self,
        heading: impl Into<LocalizedText>,
        detail: impl Into<LocalizedText>,
        verb: &'static str,
    ) {
        let (heading, detail) = (heading.into(), detail.into());
        self.spawn(|body, _, prompts| question(body, heading, detail, verb, prompts));
    }
}

/// Spawns a panel over a veil, with the current key hints under it.
fn spawn_frame(
    commands: &mut Commands,
    prompts: &KeyPrompts,
    layout: &Layout,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) {
    // A low window has the two halves of a dialog side by side.
    let halves = if layout.form == Form::Short {
        Node { align_items: AlignItems::Center, ..row(20.0) }
    } else {
        column(layout.pick(20.0, 0.0, 14.0))
    };

    // A dialog does not scroll, and a low window has little height to spare.
    let room_for_text = Enlarged(layout.pick(f32::MAX, 1.1, f32::MAX));
    let middle = Node { flex_grow: 1.0, align_items: AlignItems::Center, ..default() };
    let veil = Fill(theme::VEIL);
    commands.spawn((Dialog, whole_window(0.0), veil, Depth::Dialog.index())).with_children(
        |root| {
            root.spawn(middle).with_children(|middle| {
                middle
                    .spawn((panel(halves, layout.pick(28.0, 16.0, 20.0)), room_for_text))
                    .with_children(fill);
            });
            // The bar is opaque to cover the hints of the screen behind, if there are any to show
            // instead.
            let prompts = prompts.of(prompts.context());
            let cover = Fill(if prompts.is_empty() { theme::CLEAR } else { theme::BACKGROUND });
            root.spawn((key_bar(prompts, layout), cover));
        },
    );
}

/// Returns the id of the message that says whether a game that is left will be saved.
pub fn fate_of_game(library: &Library) -> &'static str {
    if library.is_working() { "ask-saved" } else { "ask-not-saved" }
}

pub fn half(gap: f32) -> Node {
    Node { width: px(WIDTH), ..column(gap) }
}

pub fn centred(words: impl Bundle) -> impl Bundle {
    (words, TextLayout::justify(Justify::Center), Node { width: percent(100), ..default() })
}

/// Centres words that hold a typed name, which may have no space to break at.
pub fn centred_name(words: impl Bundle) -> impl Bundle {
    (words, CENTRED_LINES, Node { width: percent(100), ..default() })
}

fn question(
    body: &mut ChildSpawnerCommands,
    heading: LocalizedText,
    detail: LocalizedText,
    verb: &'static str,
    prompts: &KeyPrompts,
) {
    let Some([yes, no]) = prompts.context().answers() else { return };
    body.spawn((
        half(8.0),
        children![
            centred(heavy(heading, 26.0, theme::TEXT)),
            centred(plain(detail, 15.0, theme::QUIET_TEXT)),
            (
                Node { margin: UiRect::top(px(14)), ..row(10.0) },
                children![button(verb, yes, true), button("cancel", no, true)]
            ),
        ],
    ));
}

/// Spawns lines of up to two buttons, each with its message.
pub fn spawn_button_lines(half: &mut ChildSpawnerCommands, lines: &[[Answer; 2]], gap: f32) {
    for &line in lines.iter().filter(|line| line.iter().any(Option::is_some)) {
        let buttons =
            line.into_iter().flatten().map(|(words, ui_action)| button(words, ui_action, true));
        half.spawn((row(gap), Children::spawn(SpawnIter(buttons))));
    }
}

/// A button of a dialog, with the id of its words. `None` leaves the button out.
pub type Answer = Option<(&'static str, UiAction)>;

pub fn answer(words: &'static str, ui_action: impl Into<UiAction>) -> Answer {
    Some((words, ui_action.into()))
}

/// Spawns a heading and its sentences, beside or over the answers.
pub fn spawn_choice(
    body: &mut ChildSpawnerCommands,
    (heading, tone): (&'static str, Tone),
    sentences: impl IntoIterator<Item = LocalizedText>,
    answers: &[[Answer; 2]],
) {
    body.spawn(half(8.0)).with_children(|half| {
        half.spawn(centred(heavy(heading, 24.0, tone)));
        for sentence in sentences {
            half.spawn(centred(plain(sentence, 15.0, theme::QUIET_TEXT)));
        }
    });
    body.spawn(half(8.0)).with_children(|half| spawn_button_lines(half, answers, 8.0));
}

/// Gives the focus to a dialog that opens, and gives it back when the dialog closes.
pub fn lend_focus(
    dialog: Res<OpenDialog>,
    screen: Res<State<Screen>>,
    mut focus: ResMut<Focus>,
    mut lender: Local<Option<(Screen, Option<UiAction>)>>,
) {
    let Some(dialog) = dialog.0 else {
        // What had the focus is gone if the dialog led to another screen, and a game sets its own.
        let has_stayed =
            lender.is_some_and(|(lent_on, _)| lent_on == **screen && lent_on != Screen::Play);
        focus.0 = lender.take().filter(|_| has_stayed).map_or(focus.0, |(_, ui_action)| ui_action);
        return;
    };
    lender.get_or_insert((**screen, focus.0));
    if let Role::Dialog(_, first) = dialog.role() {
        focus.0 = first;
    }
}
