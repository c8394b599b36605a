//! Arranges the room for each form of window.

use bevy::prelude::*;

use super::{
    actions::RoomAction,
    analysis::{Analysis, Findings},
    canvas, findings,
    keeping::{self, KeepDialog},
    room::{Room, Side},
    showing::ShowAction,
    tools::{self, GAP},
};
use crate::{
    app::{
        base::{
            icon::Icon,
            layout::{Form, Layout},
            library::Library,
            routes::{Navigate, PracticeAction},
            screen::Screen,
        },
        input::Context,
        shell::{
            facts::game_name,
            key_bar_height,
            page::{Page, page_width, pane, panes},
        },
        widgets::{
            Chosen, Pane, TARGET, button, column, icon_button, label, panel, primary_button, rigid,
            row, spawn_list,
        },
    },
    rules::GameKind,
    store::Store,
};

#[derive(Clone, Copy)]
struct Parts<'a> {
    room: &'a Room,
    analysis: &'a Analysis,
    store: &'a Store,
    layout: &'a Layout,
    /// The units under the heading and the tabs.
    size: Vec2,
}

pub(super) fn spawn(
    mut page: Page,
    room: Res<Room>,
    analysis: Res<Analysis>,
    library: Res<Library>,
) {
    let tab =
        |kind| (game_name(kind), RoomAction::Game(kind).into(), kind == room.document().kind());
    page.begin_at(PracticeAction::Play);
    page.spawn("practice", GameKind::ALL.map(tab).into(), |sheet, layout, prompts| {
        let foot =
            if prompts.of(Context::Editor).is_empty() { 8.0 } else { key_bar_height(layout) };
        let size =
            Vec2::new(page_width(layout), layout.size.y - layout.pick(92.0, 60.0, 116.0) - foot);
        let parts = Parts { room: &room, analysis: &analysis, store: &library, layout, size };
        match layout.form {
            Form::Wide => parts.spawn_wide(sheet),
            Form::Short => parts.spawn_short(sheet),
            Form::Upright => parts.spawn_upright(sheet),
        }
    });
}

impl Parts<'_> {
    fn spawn_board(self, parent: &mut ChildSpawnerCommands, size: Vec2) {
        let node = Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            flex_shrink: 0.0,
            ..column(0.0)
        };
        parent
            .spawn((Pane, node))
            .with_children(|place| canvas::spawn(place, self.room, size, self.layout));
    }

    /// Spawns the panel that scrolls, and returns it for anything that stays under its list.
    fn spawn_side<'a>(
        self,
        parent: &'a mut ChildSpawnerCommands,
        side: Side,
        width: f32,
    ) -> EntityCommands<'a> {
        let padding = self.layout.pick(18.0, 8.0, if side == Side::Tools { 4.0 } else { 8.0 });
        let (inner, document) = (width - 2.0 * padding - 2.0, self.room.document());
        let mut frame = parent.spawn((Pane, panel(pane(Some(width), 6.0), padding)));
        frame.with_children(|frame| {
            spawn_list(frame, 0.0, |list| {
                list.spawn(pane(Some(inner), self.layout.pick(10.0, 6.0, 6.0))).with_children(
                    |list| match side {
                        Side::Tools => {
                            tools::spawn_buttons(list, self.room, inner);
                            tools::spawn_brushes(list, self.room, inner);
                        }
                        Side::Findings => findings::spawn(list, document, self.analysis, inner),
                        Side::Saved => keeping::spawn_saved(list, self.store, document, inner),
                    },
                );
            });
        });
        frame
    }

    fn spawn_wide(self, sheet: &mut ChildSpawnerCommands) {
        let (document, width) =
            (self.room.document(), (self.size.x * 0.29).clamp(236.0, 320.0).floor());
        let inner = width - 2.0 * 18.0 - 2.0;
        let gap = if self.size.x < 1000.0 { 12.0 } else { 28.0 };
        sheet
            .spawn(Node {
                justify_content: JustifyContent::Center,
                column_gap: px(gap),
                ..panes(self.layout)
            })
            .with_children(|all| {
                all.spawn((Pane, pane(Some(width), 10.0))).with_children(|left| {
                    left.spawn(panel(rigid(column(10.0)), 18.0)).with_children(|tools| {
                        tools.spawn(label("paint"));
                        tools::spawn_brushes(tools, self.room, inner);
                        tools::spawn_pieces(tools, document, inner);
                        tools::spawn_buttons(tools, self.room, inner);
                        tools.spawn(button("keep-and-share", KeepDialog, false));
                    });
                    if document.has_pages() {
                        left.spawn(panel(rigid(column(0.0)), 10.0)).with_children(|pages| {
                            tools::spawn_pages(pages, document, width - 22.0, true)
                        });
                    }
                    left.spawn((
                        rigid(row(0.0)),
                        children![primary_button("play-from-here", PracticeAction::Play, 56.0)],
                    ));
                });
                self.spawn_board(
                    all,
                    Vec2::new(self.size.x - 2.0 * (width + gap), self.size.y)
                        .min(Vec2::new(520.0, f32::MAX)),
                );
                let side = if self.room.side == Side::Saved { Side::Saved } else { Side::Findings };
                self.spawn_side(all, side, width).with_children(|foot| {
                    if side == Side::Findings
                        && matches!(self.analysis.findings, Some(Findings::Clears(..)))
                    {
                        foot.spawn(button("show-solution", ShowAction::Show, false));
                    }
                    foot.spawn(rigid(row(6.0))).with_children(|both| {
                        both.spawn(button("saved", RoomAction::Side(Side::Saved), true))
                            .insert_if(Chosen, || side == Side::Saved);
                        both.spawn(button("drills", Navigate::Open(Screen::Drills), true));
                    });
                });
            });
    }

    /// Spawns the buttons for what a small window cannot show beside the tools.
    fn spawn_ways(self, line: &mut ChildSpawnerCommands) {
        line.spawn(icon_button(Icon::More, "keep-and-share", KeepDialog));
        for (sign, name, side) in
            [(Icon::Folder, "saved", Side::Saved), (Icon::Bulb, "findings", Side::Findings)]
        {
            line.spawn(icon_button(sign, name, RoomAction::Side(side)))
                .insert_if(Chosen, || self.room.side == side);
        }
        line.spawn(icon_button(Icon::Bolt, "drills", Navigate::Open(Screen::Drills)));
    }

    fn spawn_short(self, sheet: &mut ChildSpawnerCommands) {
        let (document, width) = (self.room.document(), 216.0);
        sheet
            .spawn(Node {
                justify_content: JustifyContent::Center,
                column_gap: px(10),
                ..panes(self.layout)
            })
            .with_children(|all| {
                self.spawn_side(all, self.room.side, width);
                self.spawn_board(all, Vec2::new(self.size.x - 2.0 * (width + 10.0), self.size.y));
                all.spawn((
                    Pane,
                    Node { justify_content: JustifyContent::Center, ..pane(Some(width), 8.0) },
                ))
                .with_children(|right| {
                    tools::spawn_pieces(right, document, width);
                    tools::spawn_pages(right, document, width, false);
                    right
                        .spawn(Node { justify_content: JustifyContent::SpaceBetween, ..row(GAP) })
                        .with_children(|line| self.spawn_ways(line));
                    right.spawn((
                        rigid(row(0.0)),
                        children![primary_button("play-from-here", PracticeAction::Play, TARGET)],
                    ));
                });
            });
    }

    fn spawn_upright(self, sheet: &mut ChildSpawnerCommands) {
        let (document, side) = (self.room.document(), self.room.side);
        let width = if side == Side::Tools { 2.0 * TARGET + GAP + 10.0 } else { 176.0 };
        let lines = 1 + u8::from(document.kind().has_well()) + u8::from(document.has_pages());
        let height = self.size.y - f32::from(lines) * (TARGET + 8.0);
        sheet
            .spawn(Node { justify_content: JustifyContent::SpaceAround, ..panes(self.layout) })
            .with_children(|both| {
                self.spawn_board(both, Vec2::new(self.size.x - width - 6.0, height));
                self.spawn_side(both, side, width);
            });
        tools::spawn_pieces(sheet, document, self.size.x);
        tools::spawn_pages(sheet, document, self.size.x, false);
        sheet.spawn(rigid(row(GAP))).with_children(|line| {
            self.spawn_ways(line);
            line.spawn(primary_button("play", PracticeAction::Play, TARGET));
        });
    }
}
