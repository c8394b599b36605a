//! Typing the queue, the held piece, a page's comment and the position's name.

use bevy::prelude::*;

use super::room::Room;
use crate::{
    app::{
        base::{
            action::{ActionKind, DialogKeys, Role},
            error_text,
            feedback::Notice,
            icon::Icon,
            library::Library,
            screen::CurrentScreen,
            strings::LocalizedText,
        },
        shell::{
            RebuildStep, ShellApp,
            dialogs::Dialogs,
            text_entry::{TextDialog, TextEntry, TextKind},
        },
    },
    practice::{Document, read_pieces, write_pieces},
    rules::GameKind,
    store::{MOST_POSITIONS, Store},
};

/// Opens the dialog for this field, with what it holds.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Queue,
    Hold,
    Comment,
    Name,
}

impl ActionKind for Field {
    fn icon(self) -> Option<Icon> {
        (self == Self::Name).then_some(Icon::Pin)
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct FieldDialog(Field);

impl ActionKind for FieldDialog {
    fn role(self) -> Role {
        Role::Dialog(DialogKeys::Text, Some(SetField(self.0).into()))
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetField(pub Field);

impl ActionKind for SetField {}

pub(super) fn plugin(app: &mut App) {
    app.add_to_rebuild(RebuildStep::Dialog, spawn_dialog).add_observer(open).add_observer(accept);
}

fn open(
    field: On<Field>,
    room: Res<Room>,
    mut entry: ResMut<TextEntry>,
    mut screen: CurrentScreen,
) {
    let (document, kind) = (room.document(), room.document().kind());
    let pieces = if kind == GameKind::Fusion { TextKind::NumberedPieces } else { TextKind::Shapes };
    *entry = match *field {
        Field::Queue => TextEntry::of(pieces, write_pieces(&document.queue(), kind)),
        Field::Hold => TextEntry::of(pieces, ""),
        Field::Comment => TextEntry::of(TextKind::Comment, &*document.page().comment),
        Field::Name => TextEntry::of(TextKind::Name, &*document.name),
    };
    screen.open_dialog(FieldDialog(*field));
}

/// Returns the id of the kept position that has this name in the document's game.
pub fn kept_as(name: &str, document: &Document, store: &Store) -> Option<u64> {
    let mut all = store.positions().into_iter();
    // Drafts that were put aside have no names, and go by what they hold.
    let is_it = |kept: &Document| {
        kept.name == name
            && kept.kind() == document.kind()
            && (!name.is_empty() || kept.is_like(document))
    };
    all.find(|(_, kept)| is_it(kept)).map(|(id, _)| id)
}

/// Returns the position with what has been typed, or why that cannot be taken.
fn typed(
    field: Field,
    text: &str,
    document: &Document,
    store: &Store,
) -> Result<Document, LocalizedText> {
    let mut new = document.clone();
    let pieces = || {
        read_pieces(text, document.kind()).map_err(|error| error_text::of_position(error.into()))
    };
    match (field, kept_as(text, document, store)) {
        (Field::Queue, _) => new.page_mut().queue = pieces()?,
        (Field::Hold, _) if pieces()?.len() > 1 => return Err("hold-only-one".into()),
        (Field::Hold, _) => new.page_mut().hold = pieces()?.pop(),
        (Field::Comment, _) => new.page_mut().comment = text.into(),
        // A position is replaced only by one that was opened from it.
        (Field::Name, Some(_)) if text != document.name => return Err("name-in-use".into()),
        (Field::Name, None) if store.positions().len() >= MOST_POSITIONS => {
            return Err("positions-full".into());
        }
        (Field::Name, _) => new.name = text.into(),
    }
    Ok(new)
}

fn spawn_dialog(
    mut dialogs: Dialogs,
    room: Res<Room>,
    entry: Res<TextEntry>,
    library: Res<Library>,
) {
    let Some(FieldDialog(field)) = dialogs.open.get() else { return };
    let dialog = TextDialog {
        heading: ["type-queue", "type-hold", "type-comment", "editor-type-name"][field as usize],
        placeholder: "none".into(),
        objection: typed(field, entry.text(), room.document(), &library).err(),
    };
    dialog.spawn(&mut dialogs, &entry);
}

fn accept(
    action: On<SetField>,
    entry: Res<TextEntry>,
    mut room: ResMut<Room>,
    mut library: ResMut<Library>,
    mut screen: CurrentScreen,
    mut notices: MessageWriter<Notice>,
) {
    let Ok(new) = typed(action.0, entry.text(), room.document(), &library) else { return };
    if action.0 == Field::Name {
        match kept_as(&new.name, &new, &library).or(kept_as("", &new, &library)) {
            _ if new.name.is_empty() => return,
            Some(old) => library.replace_position(old, new.clone()),
            None => drop(library.keep_position(new.clone())),
        }
        notices
            .write(Notice::news(LocalizedText::new("position-kept").with_text("name", &new.name)));
    }
    room.edit(|document| *document = new);
    screen.close_dialog();
}
