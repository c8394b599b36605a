//! The brushes, the fields and the buttons that change the position.

use bevy::prelude::*;

use super::{
    actions::RoomAction,
    room::{Room, brushes},
    typing::Field,
};
use crate::{
    app::{
        base::{icon::Icon, routes::PracticeAction, strings::LocalizedText, theme},
        shell::page::{TurnPage, wide},
        widgets::{
            Chosen, Dimmed, Look, SpokenName, TARGET, Thumbnail, column, grid, heavy, icon,
            icon_button, label, line, outlined, plain, wide_icon_button,
        },
    },
    practice::{Document, write_pieces},
    rules::{Face, notation},
};

pub const GAP: f32 = 4.0;

/// Spawns the brushes, on as many lines as they need in `width` units.
pub fn spawn_brushes(parent: &mut ChildSpawnerCommands, room: &Room, width: f32) {
    let across = (((width + GAP) / (TARGET + GAP)) as usize).clamp(1, 5);
    parent.spawn(grid(across, GAP)).with_children(|cells| {
        for (place, brush) in brushes(room.document().kind()).into_iter().enumerate() {
            let node =
                Node { height: px(TARGET), justify_content: JustifyContent::Center, ..line(0.0) };
            let name = match brush {
                None => "eraser".into(),
                Some(Face::Grey | Face::Stone) => "brush-grey".into(),
                Some(Face::Wild) => "brush-wild".into(),
                face => LocalizedText::Literal(notation::write_cell(face)),
            };
            let mut cell = cells
                .spawn((outlined(RoomAction::Brush(place), node, theme::WELL), SpokenName(name)));
            cell.insert_if(Chosen, || place == room.brush());
            match brush {
                Some(_) => {
                    cell.with_child(Thumbnail::of_rows(vec![vec![brush]], Vec2::splat(32.0)))
                }
                None => cell.with_child(icon(Icon::Eraser, 24.0, theme::TEXT)),
            };
        }
    });
}

pub fn spawn_buttons(parent: &mut ChildSpawnerCommands, room: &Room, width: f32) {
    let [can_undo, can_redo] = room.can_travel();
    let across = if width >= 4.0 * (TARGET + GAP) { 4 } else { 2 };
    parent.spawn(grid(across, GAP)).with_children(|cells| {
        cells
            .spawn(wide_icon_button(Icon::Undo, "undo", PracticeAction::Undo, Look::Button))
            .insert_if(Dimmed, || !can_undo);
        cells
            .spawn(wide_icon_button(Icon::Redo, "redo", PracticeAction::Redo, Look::Button))
            .insert_if(Dimmed, || !can_redo);
        cells.spawn(wide_icon_button(Icon::Mirror, "mirror", RoomAction::Mirror, Look::Button));
        cells.spawn(wide_icon_button(Icon::Bin, "clear-board", RoomAction::Clear, Look::Button));
    });
}

/// Returns as much of a text as fits on a line of `width` units in type of this size.
fn clipped(text: &str, width: f32, size: f32) -> LocalizedText {
    let mut room = width / size - 1.0;
    let fits = |sign: &char| {
        room -= if !sign.is_ascii() {
            1.0
        } else if sign.is_ascii_uppercase() {
            0.68
        } else if sign.is_alphanumeric() {
            0.58
        } else {
            0.3
        };
        room >= 0.0
    };
    let start: String = text.replace(char::is_control, " ").chars().take_while(fits).collect();
    LocalizedText::Literal(if start.chars().count() < text.chars().count() {
        start + "…"
    } else {
        start
    })
}

fn field(field: Field, name: LocalizedText, text: impl Bundle, node: Node) -> impl Bundle {
    let node = Node {
        padding: UiRect::horizontal(px(10)),
        flex_direction: FlexDirection::Column,
        justify_content: JustifyContent::Center,
        overflow: Overflow::clip(),
        ..node
    };
    (outlined(field, node, theme::WELL), children![label(name), (text, TextLayout::no_wrap())])
}

/// Spawns the queue beside the hold, in `width` units.
pub fn spawn_pieces(parent: &mut ChildSpawnerCommands, document: &Document, width: f32) {
    if !document.kind().has_well() {
        return;
    }
    let words = |pieces: &[_], width: f32| match write_pieces(pieces, document.kind()) {
        text if text.is_empty() => heavy("none", 15.0, theme::QUIET_TEXT),
        text => heavy(clipped(&text.replace(' ', "  "), width - 22.0, 15.0), 15.0, theme::TEXT),
    };
    let hold = 66.0;
    parent.spawn(Node { flex_shrink: 0.0, ..line(GAP) }).with_children(|both| {
        both.spawn(field(
            Field::Queue,
            "queue".into(),
            words(&document.queue(), width - hold - GAP),
            wide(),
        ));
        let node = Node { width: px(hold), ..default() };
        both.spawn(field(
            Field::Hold,
            "hold".into(),
            words(document.page().hold.as_slice(), hold),
            node,
        ));
    });
}

/// Spawns the page's number and the start of its comment, between the ways to the other pages.
pub fn spawn_pages(
    parent: &mut ChildSpawnerCommands,
    document: &Document,
    width: f32,
    has_room: bool,
) {
    if !document.has_pages() {
        return;
    }
    let (place, count, comment) = (document.place, document.pages.len(), &document.page().comment);
    let name = LocalizedText::new("page-of").with_text("page", place + 1).with_text("pages", count);
    let (inner, is_whole_below) =
        (width - 2.0 * (TARGET + GAP) - 22.0, has_room && !comment.is_empty());
    let words = match &**comment {
        "" => plain("comment-add", 13.0, theme::QUIET_TEXT),
        _ if is_whole_below => plain("comment-change", 13.0, theme::QUIET_TEXT),
        comment => plain(clipped(comment, inner, 13.0), 13.0, theme::TEXT),
    };
    parent.spawn(Node { flex_shrink: 0.0, ..column(6.0) }).with_children(|pages| {
        pages.spawn(line(GAP)).with_children(|pager| {
            pager
                .spawn(icon_button(Icon::Back, "earlier", TurnPage(-1)))
                .insert_if(Dimmed, || place == 0);
            pager.spawn(field(Field::Comment, name, words, wide()));
            let (sign, name) =
                if place + 1 == count { (Icon::Plus, "page-add") } else { (Icon::Next, "later") };
            pager.spawn(icon_button(sign, name, TurnPage(1)));
        });
        if is_whole_below {
            // In a narrow pane the brushes take another line.
            let lines = if width < 260.0 { 2.8 } else { 4.5 };
            let words = plain(clipped(comment, lines * width, 14.0), 14.0, theme::TEXT);
            pages.spawn((
                words,
                TextLayout::linebreak(LineBreak::WordOrCharacter),
                Node { width: px(width), ..default() },
            ));
        }
    });
}
