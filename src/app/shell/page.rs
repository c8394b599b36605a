//! What the screens with a heading and a way back have in common.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{OnScreen, facts::game_name, key_bar, slide_in::SlidesIn, whole_window};
use crate::{
    app::{
        base::{
            action::{ActionKind, UiAction},
            icon::Icon,
            layout::{Form, Layout},
            routes::Navigate,
            strings::LocalizedText,
            theme,
        },
        input::{Context, KeyPrompts},
        session::StartAction,
        widgets::{
            Chosen, Dimmed, Fill, Focus, PageTab, TARGET, boxed_thumbnail, chip, column, heavy,
            icon_button, line, panel, pill, plain, primary_button, row, sized_button,
            stacked_button,
        },
    },
    rules::Options,
};

const FEW_TABS: usize = 5;
/// The units that a tab needs to have its icon beside its words, and not above them.
const WIDTH_WITH_ICON: f32 = 100.0;

#[derive(SystemParam)]
pub struct Page<'w, 's> {
    pub layout: Res<'w, Layout>,
    pub prompts: KeyPrompts<'w>,
    focus: ResMut<'w, Focus>,
    commands: Commands<'w, 's>,
}

/// Goes to the next or the previous page of a list.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnPage(pub i8);

impl ActionKind for TurnPage {}

/// A tab's words, its action, and whether it is the open one.
pub type TabButton = (LocalizedText, UiAction, bool);

pub fn page_width(layout: &Layout) -> f32 {
    (layout.size.x - layout.pick(80.0, 28.0, 24.0)).min(layout.pick(1500.0, 1000.0, 520.0)).floor()
}

impl Page<'_, '_> {
    /// Sets where the focus is when the page opens, if it has no tabs.
    pub fn begin_at(&mut self, ui_action: impl Into<UiAction>) {
        if matches!(self.prompts.context(), Context::Page | Context::Editor) {
            self.focus.0.get_or_insert(ui_action.into());
        }
    }

    /// Spawns a heading with a way back, tabs, and a column under them for `fill`.
    pub fn spawn(
        &mut self,
        heading: impl Into<LocalizedText>,
        tabs: Vec<TabButton>,
        fill: impl FnOnce(&mut ChildSpawnerCommands, &Layout, &KeyPrompts),
    ) {
        self.spawn_sheet(heading.into(), tabs, None, fill);
    }

    /// Spawns a page as [`Self::spawn`] does, but with one button in place of tabs.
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
        let (gap, width) = (layout.pick(18.0, 6.0, 8.0), px(page_width(layout)));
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
                        heavy(heading, layout.pick(32.0, 22.0, 24.0), theme::TEXT),
                        TextLayout::no_wrap(),
                    );
                    head.spawn((
                        line(layout.pick(16.0, 10.0, 12.0)),
                        children![icon_button(Icon::Back, "hint-back", Navigate::Back), words],
                    ));
                    if let Some((words, ui_action)) = button {
                        head.spawn(chip(words, ui_action, 0.0));
                    }
                    if !tabs.is_empty() {
                        spawn_tabs(head, tabs, layout);
                    }
                });
                fill(sheet, layout, &self.prompts);
            });
            if !prompts.is_empty() {
                screen.spawn(key_bar(prompts, layout));
            }
        });
    }
}

fn spawn_tabs(head: &mut ChildSpawnerCommands, tabs: Vec<TabButton>, layout: &Layout) {
    let (count, are_many) = (tabs.len() as f32, tabs.len() > FEW_TABS);
    let (heading, gap) = match are_many {
        true => (layout.pick(210.0, 160.0, 0.0), layout.pick(5.0, 3.0, 3.0)),
        false => (layout.pick(270.0, 200.0, 0.0), 5.0),
    };
    let room = page_width(layout) - heading + gap;
    let width = (room / count - gap).floor().min(layout.pick(128.0, 104.0, room));
    head.spawn(Node { width: px((width + gap) * count - gap), ..row(gap) }).with_children(|bar| {
        for (words, ui_action, is_open) in tabs {
            let mut tab = if are_many && width < WIDTH_WITH_ICON {
                bar.spawn(stacked_button(words, ui_action, layout.pick(52.0, TARGET, 52.0)))
            } else {
                bar.spawn(sized_button(words, ui_action, Vec2::new(width, TARGET)))
            };
            tab.insert(PageTab).insert_if(Chosen, || is_open);
        }
    });
}

/// Spawns words between an arrow back and an arrow on, for `place` of `count`.
pub fn spawn_pager(
    parent: &mut ChildSpawnerCommands,
    words: LocalizedText,
    place: usize,
    count: usize,
) {
    let node = Node {
        min_height: px(TARGET),
        flex_shrink: 0.0,
        border_radius: BorderRadius::all(px(13)),
        ..line(8.0)
    };
    parent.spawn((node, Fill(theme::PANEL))).with_children(|pager| {
        let arrow = |pager: &mut ChildSpawnerCommands, sign, name: &'static str, by, is_idle| {
            if count > 1 {
                pager.spawn(icon_button(sign, name, TurnPage(by))).insert_if(Dimmed, || is_idle);
            }
        };
        arrow(pager, Icon::Back, "earlier", -1, place == 0);
        pager.spawn((
            heavy(words, 15.0, theme::TEXT),
            TextLayout::justify(Justify::Center),
            wide(),
        ));
        arrow(pager, Icon::Next, "later", 1, place + 1 >= count);
    });
}

/// Returns how many cards of at least `least` units fit across a page, and how wide each is.
pub fn cards_across(least: f32, gap: f32, layout: &Layout) -> (usize, f32) {
    let count = ((page_width(layout) + gap) / (least * layout.text_scale + gap)).floor().max(1.0);
    (count as usize, ((page_width(layout) + gap) / count - gap).floor())
}

/// Returns a column that takes the rest of the height. It is `width` units wide, or else takes the
/// rest of the width.
pub fn pane(width: Option<f32>, gap: f32) -> Node {
    let size =
        width.map_or_else(wide, |width| Node { width: px(width), flex_shrink: 0.0, ..default() });
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), min_height: px(0), ..size }
}

/// Returns a row of panes that takes the rest of a page.
pub fn panes(layout: &Layout) -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(0),
        ..row(layout.pick(24.0, 14.0, 0.0))
    }
}

/// Fills a page that has nothing to show yet with a picture, a sentence and a way to play.
pub fn spawn_invitation(
    sheet: &mut ChildSpawnerCommands,
    sentence: LocalizedText,
    options: Options,
    layout: &Layout,
) {
    let (width, is_short) = (layout.pick(420.0, 280.0, 290.0), layout.form == Form::Short);
    let middle = Node {
        flex_grow: 1.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    let play = LocalizedText::new("play-game").with_phrase("game", game_name(options.kind()));
    let words = (
        heavy(sentence, layout.pick(20.0, 16.0, 16.0), theme::TEXT),
        TextLayout::justify(Justify::Center),
    );
    sheet.spawn(middle).with_child((
        panel(if is_short { line(16.0) } else { column(16.0) }, layout.pick(28.0, 16.0, 16.0)),
        SlidesIn(0),
        children![
            boxed_thumbnail(options.picture(), Vec2::new(width, layout.pick(220.0, 140.0, 130.0))),
            (
                Node { width: px(width), ..column(16.0) },
                children![
                    words,
                    (
                        row(0.0),
                        children![primary_button(
                            play,
                            StartAction::Mode(options.kind(), options.mode()),
                            54.0
                        )]
                    )
                ]
            ),
        ],
    ));
}

/// Returns a [`note`] in a box, for where it would otherwise stand on the sky.
pub fn caption(phrase: impl Into<LocalizedText>) -> impl Bundle {
    let (node, fill) = pill(theme::PANEL, 14.0);
    (
        Node { align_self: AlignSelf::Center, max_width: percent(100), ..node },
        fill,
        children![note(phrase)],
    )
}

/// Returns a node that takes a row's spare width, and no more.
pub fn wide() -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..default() }
}

/// Returns a sentence or two in quiet type.
pub fn note(phrase: impl Into<LocalizedText>) -> impl Bundle {
    (plain(phrase, 13.0, theme::QUIET_TEXT), TextLayout::linebreak(LineBreak::WordOrCharacter))
}

/// Returns a node for two columns, and the width of each. They stand side by side, or in an upright
/// window one above the other.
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
