//! Typing a name, a server's address and a room's code.

use bevy::prelude::*;

use super::{
    connection::{LastTrouble, RoomConnection},
    joining::FriendsAction,
    name, refusal_text, server,
};
use crate::{
    app::{
        base::{
            action::{ActionKind, DialogKeys, Role},
            library::Preferences,
            screen::CurrentScreen,
            strings::LocalizedText,
        },
        shell::{
            RebuildStep, ShellApp,
            dialogs::Dialogs,
            strategy_names::is_suggestion,
            text_entry::{TextDialog, TextEntry, TextKind},
        },
    },
    online::{Address, RoomCode, clean_name, message::Request},
    store::settings::Settings,
};

/// Opens the dialog for this field.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    OwnName,
    /// It holds what the player wanted the server for, which is done next.
    Server(Option<FriendsAction>),
    Code,
}

impl ActionKind for Field {}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
struct FriendsDialog(Field);

impl ActionKind for FriendsDialog {
    fn role(self) -> Role {
        Role::Dialog(DialogKeys::Text, Some(TakeText(self.0).into()))
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct TakeText(pub Field);

impl ActionKind for TakeText {}

enum Typed {
    Name(String),
    Server(String),
    Room(Address, RoomCode),
}

pub(super) fn plugin(app: &mut App) {
    app.add_to_rebuild(RebuildStep::Dialog, spawn_dialog).add_observer(open).add_observer(accept);
}

fn open(
    field: On<Field>,
    preferences: Res<Preferences>,
    trouble: Option<Res<LastTrouble>>,
    mut entry: ResMut<TextEntry>,
    mut screen: CurrentScreen,
) {
    *entry = match *field {
        // Nobody wants to erase a suggestion letter by letter.
        Field::OwnName if is_suggestion(&preferences.name) => TextEntry::of(TextKind::Name, ""),
        Field::OwnName => TextEntry::of(TextKind::Name, &*preferences.name),
        Field::Server(_) => TextEntry::of(TextKind::Address, &*preferences.server),
        Field::Code => {
            let failed = trouble.and_then(|trouble| trouble.code);
            TextEntry::of(TextKind::Code, failed.map(|code| code.to_string()).unwrap_or_default())
        }
    };
    screen.open_dialog(FriendsDialog(*field));
}

/// Returns what has been typed, or why that cannot be taken.
fn typed(field: Field, text: &str, settings: &Settings) -> Result<Typed, LocalizedText> {
    match (field, text.parse::<Address>().ok()) {
        (Field::OwnName, _) => clean_name(text).map(Typed::Name).map_err(refusal_text),
        (_, Some(link @ Address { room: Some(code), .. })) => Ok(Typed::Room(link, code)),
        (Field::Server(_), _) if text.is_empty() => Ok(Typed::Server(String::new())),
        (Field::Server(_), address) => {
            Ok(Typed::Server(address.ok_or("address-rule")?.to_string()))
        }
        (Field::Code, _) => {
            let code = text.parse().or(Err("code-rule"))?;
            Ok(Typed::Room(server(settings).ok_or("address-rule")?, code))
        }
    }
}

fn spawn_dialog(mut dialogs: Dialogs, entry: Res<TextEntry>, preferences: Res<Preferences>) {
    let Some(FriendsDialog(field)) = dialogs.open.get() else { return };
    let objection = typed(field, entry.text(), &preferences).err();
    let dialog = TextDialog {
        heading: match field {
            Field::OwnName => "your-name",
            Field::Server(_) => "server",
            Field::Code => "room-code",
        },
        placeholder: "none".into(),
        objection: objection.filter(|_| !entry.text().is_empty()),
    };
    dialog.spawn(&mut dialogs, &entry);
}

fn accept(
    action: On<TakeText>,
    entry: Res<TextEntry>,
    connection: Option<ResMut<RoomConnection>>,
    mut preferences: ResMut<Preferences>,
    mut screen: CurrentScreen,
    mut commands: Commands,
) {
    match typed(action.0, entry.text(), &preferences) {
        Ok(Typed::Name(name)) => {
            connection.into_iter().for_each(|mut it| it.client.ask(Request::Rename(name.clone())));
            preferences.name = name;
        }
        Ok(Typed::Server(address)) => {
            if let (Field::Server(Some(next)), false) = (action.0, address.is_empty()) {
                commands.trigger(next);
            }
            preferences.server = address;
        }
        Ok(Typed::Room(server, code)) if connection.is_none() => {
            commands.insert_resource(RoomConnection::new(server, Some(code), name(&preferences)))
        }
        Ok(Typed::Room(..)) | Err(_) => return,
    }
    screen.close_dialog();
}
