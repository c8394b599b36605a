//! What the screens with a heading and a way back have in common.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{OnScreen, key_bar, whole_window};
use crate::app::{
    base::{
        action::{ActionKind, UiAction},
        layout::{Form, Layout},
        routes::Navigate,
        strings::LocalizedText,
        theme,
    },
    input::{Context, KeyPrompts},
    widgets::{Chosen, Focus, Idle, PageTab, chip, column, heavy, line, plain, row, sign_button},
};

const MOST_TABS_IN_A_PHONES_LINE: usize = 5;

#[derive(SystemParam)]
pub struct Page<'w, 's> {
    pub layout: Res<'w, Layout>,
    pub prompts: KeyPrompts<'w>,
    focus: ResMut<'w, Focus>,
    commands: Commands<'w, 's>,
}

/// Goes to the next or the last page of a list.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnPage(pub i8);

impl ActionKind for TurnPage {}

/// A tab's words, its action, and whether it is the open one.
pub type TabButton = (LocalizedText, UiAction, bool);

pub fn page_width(layout: &Layout) -> f32 {
    (layout.size.x - layout.pick(48.0, 28.0, 24.0)).min(layout.pick(900.0, 820.0, 480.0)).floor()
}

impl Page<'_, '_> {
    /// Where the focus is when the page opens, if it has no tabs.
    pub fn begin_at(&mut self, ui_action: impl Into<UiAction>) {
        if self.prompts.context() == Context::Page {
            self.focus.0.get_or_insert(ui_action.into());
        }
    }

    /// A heading with a way back, tabs, and a column under them for `fill`.
    pub fn spawn(
        &mut self,
        heading: impl Into<LocalizedText>,
        tabs: Vec<TabButton>,
        fill: impl FnOnce(&mut ChildSpawnerCommands, &Layout, &KeyPrompts),
    ) {
        self.spawn_sheet(heading.into(), tabs, None, fill);
    }

    /// The same with one button in place of tabs.
    pub fn spawn_with_button(
        &mut self,
        heading: LocalizedText,
        button: Option<(LocalizedText, UiAction)>,
        fill: impl FnOnce(&mut ChildSpawnerCommands, &Layout, &KeyPrompts),
    ) {
        self.spawn_sheet(heading, Vec::new(), button, fill);
    }

    fn spawn_sheet(
        &mut self,
        heading: LocalizedText,
        tabs: Vec<TabButton>,
        button: Option<(LocalizedText, UiAction)>,
        fill: impl FnOnce(&mut ChildSpawnerCommands, &Layout, &KeyPrompts),
    ) {
        let (layout, prompts) = (&*self.layout, self.prompts.of(self.prompts.context()));
        if self.focus.0.is_none() && self.prompts.context() == Context::Page {
            self.focus.0 =
                tabs.iter().find(|(.., is_open)| *is_open).map(|(_, ui_action, _)| *ui_action);
        }
        let is_upright = layout.form == Form::Upright;
        let (gap, width) = (layout.pick(16.0, 8.0, 10.0), px(page_width(layout)));
        let padding = UiRect::new(
            px(0),
            px(0),
            px(layout.pick(28.0, 8.0, 10.0)),
            px(if prompts.is_empty() { 8 } else { 0 }),
        );
        let sheet = Node {
            width,
            padding,
            flex_grow: 1.0,
            flex_basis: px(0),
            min_height: px(0),
            ..column(gap)
        };
        let head = if is_upright && !tabs.is_empty() {
            column(gap)
        } else {
            Node { justify_content: JustifyContent::SpaceBetween, ..line(gap) }
        };
        self.commands.spawn((OnScreen, whole_window(0.0))).with_children(|screen| {
            screen.spawn(sheet).with_children(|sheet| {
                sheet.spawn(Node { flex_shrink: 0.0, ..head }).with_children(|head| {
                    let words = (
                        heavy(heading, layout.pick(30.0, 22.0, 24.0), theme::TEXT),
                        TextLayout::no_wrap(),
                    );
                    head.spawn((line(12.0), children![sign_button("back", Navigate::Back), words]));
                    if let Some((words, ui_action)) = button {
                        head.spawn(chip(words, ui_action, 120.0));
                    }
                    if tabs.is_empty() {
                        return;
                    }
                    let flex_wrap = if is_upright { FlexWrap::Wrap } else { FlexWrap::NoWrap };
                    head.spawn(Node { flex_wrap, row_gap: px(5), ..row(5.0) }).with_children(
                        |bar| {
                            let lines = if is_upright {
                                tabs.len().div_ceil(MOST_TABS_IN_A_PHONES_LINE)
                            } else {
                                1
                            };
                            let room = page_width(layout) - layout.pick(210.0, 160.0, 0.0) + 5.0;
                            let width = (room / tabs.len().div_ceil(lines) as f32 - 5.0)
                                .floor()
                                .min(layout.pick(96.0, 72.0, room));
                            for (words, ui_action, is_open) in tabs {
                                bar.spawn((PageTab, chip(words, ui_action, width)))
                                    .insert_if(Chosen, || is_open);
                            }
                        },
                    );
                });
                fill(sheet, layout, &self.prompts);
            });
            if !prompts.is_empty() {
                screen.spawn(key_bar(prompts, layout));
            }
        });
    }
}

/// Words between an arrow back and an arrow on, for `place` of `count`.
pub fn spawn_pager(
    parent: &mut ChildSpawnerCommands,
    words: LocalizedText,
    place: usize,
    count: usize,
) {
    parent.spawn(Node { min_height: px(44), flex_shrink: 0.0, ..line(8.0) }).with_children(
        |pager| {
            let arrow = |pager: &mut ChildSpawnerCommands, text: &'static str, by, is_idle| {
                if count > 1 {
                    pager.spawn(sign_button(text, TurnPage(by))).insert_if(Idle, || is_idle);
                }
            };
            arrow(pager, "earlier", -1, place == 0);
            pager.spawn((
                heavy(words, 15.0, theme::TEXT),
                TextLayout::justify(Justify::Center),
                wide(),
            ));
            arrow(pager, "later", 1, place + 1 >= count);
        },
    );
}

/// Takes a row's spare width, and no more.
pub fn wide() -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..default() }
}

/// A sentence or two in quiet type.
pub fn note(phrase: impl Into<LocalizedText>) -> impl Bundle {
    (plain(phrase, 13.0, theme::QUIET_TEXT), TextLayout::linebreak(LineBreak::WordOrCharacter))
}

/// Two columns side by side, or in an upright window one above the other. Each gets its width.
pub fn halves(layout: &Layout) -> (Node, f32) {
    let gap = layout.pick(20.0, 12.0, 14.0);
    match layout.form {
        Form::Upright => (column(gap), page_width(layout)),
        _ => (
            Node { align_items: AlignItems::Start, ..row(gap) },
            ((page_width(layout) - gap) / 2.0).floor(),
        ),
    }
}
