//! A dialog for a line of text, with keys on the screen for a mouse, a finger or a gamepad.

use crate::{bots::LONGEST_NAME, online::CODE_SIGNS};
use bevy::prelude::*;

use super::{
    dialogs::{Dialogs, WIDTH, centred, half},
    facts::person_name,
    strategy_names::{is_suggestion, random_name},
};
use crate::app::{
    base::{
        action::{Role, UiAction},
        icon::Icon,
        routes::{Navigate, TextAction, TextPasted},
        screen::{CurrentScreen, OpenDialog},
        strings::LocalizedText,
        theme,
    },
    widgets::{
        Dimmed, Fill, Fit, Focus, TARGET, boxed, button, heavy, icon_button, plain, primary_button,
        row, sized_button,
    },
};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SIGNS: &str = "1234567890-+.,'!?&#:/_()@*";
const KEYS_IN_A_ROW: usize = 6;
const GAP: f32 = 4.0;

/// What is being typed.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum TextKind {
    #[default]
    Name,
    Time,
    Shapes,
    NumberedPieces,
    Comment,
    /// A room's code, or a link that is pasted.
    Code,
    Address,
}

impl TextKind {
    fn longest(self) -> usize {
        match self {
            Self::Name => LONGEST_NAME,
            Self::Time => 12,
            Self::Shapes | Self::NumberedPieces => 1000,
            // Even in Chinese, a fumen has room for this many.
            Self::Comment | Self::Code | Self::Address => 300,
        }
    }

    /// Returns the keys on the screen, unless they are those for any words.
    fn own_keys(self) -> Option<&'static str> {
        match self {
            Self::Name | Self::Comment | Self::Address => None,
            Self::Code => Some(CODE_SIGNS),
            Self::Time => Some("1234567890."),
            Self::Shapes => Some("IOTSZJL"),
            Self::NumberedPieces => Some("IOTSZJL1234567890#*"),
        }
    }

    fn rule(self) -> LocalizedText {
        match self {
            Self::Name | Self::Comment => {
                LocalizedText::new("name-rule").with_text("most", self.longest())
            }
            Self::Code => "code-rule".into(),
            Self::Address => "address-rule".into(),
            Self::Time => "time-rule".into(),
            Self::Shapes => "shapes-rule".into(),
            Self::NumberedPieces => "numbered-pieces-rule".into(),
        }
    }
}

#[derive(Resource, Default)]
pub struct TextEntry {
    kind: TextKind,
    text: String,
    shows_signs: bool,
}

impl TextEntry {
    /// Makes the entry for a dialog that is about to open, with the text that it begins with.
    pub fn of(kind: TextKind, text: impl Into<String>) -> Self {
        Self { kind, text: text.into(), shows_signs: false }
    }

    pub fn text(&self) -> &str {
        self.text.trim_end()
    }

    fn is_at_word(&self) -> bool {
        self.text.is_empty() || self.text.ends_with(' ')
    }

    /// Adds a character if there is room. Any run of white space becomes one space between words.
    fn push(&mut self, sign: char) {
        let sign = if sign.is_whitespace() { ' ' } else { sign };
        let is_spare = sign.is_control() || (sign == ' ' && self.is_at_word());
        if !is_spare && self.text.chars().count() < self.kind.longest() {
            self.text.push(if self.kind == TextKind::Shapes {
                sign.to_ascii_uppercase()
            } else {
                sign
            });
        }
    }

    /// Returns as much of the text's end as the field has room for.
    fn in_view(&self) -> String {
        match self.text.char_indices().nth_back(LONGEST_NAME) {
            Some((start, _)) => format!("…{}", &self.text[start..]),
            None => self.text.clone(),
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let forget = |dialog: Res<OpenDialog>, mut entry: ResMut<TextEntry>| {
        if dialog.0.is_none() {
            *entry = default();
        }
    };
    app.init_resource::<TextEntry>()
        .add_systems(Last, forget.run_if(resource_changed::<OpenDialog>))
        .add_observer(edit)
        .add_observer(paste);
}

fn edit(
    action: On<TextAction>,
    mut entry: ResMut<TextEntry>,
    mut focus: ResMut<Focus>,
    mut screen: CurrentScreen,
) {
    // After a real key, Enter must accept the text, wherever the mouse has left the focus.
    if let (TextAction::Type(_), Some(Role::Dialog(_, accept))) =
        (*action, screen.dialog().map(UiAction::role))
    {
        focus.0 = accept;
    }
    match *action {
        TextAction::Key(sign) if entry.kind == TextKind::NumberedPieces && sign.is_alphabetic() => {
            [' ', sign, ' '].into_iter().for_each(|sign| entry.push(sign))
        }
        TextAction::Key(sign) if entry.kind == TextKind::Code => entry.push(sign),
        TextAction::Key(sign) if !entry.is_at_word() || entry.kind == TextKind::Address => {
            entry.push(sign.to_ascii_lowercase())
        }
        TextAction::Key(sign) | TextAction::Type(sign) => entry.push(sign),
        TextAction::Erase => drop(entry.text.pop()),
        TextAction::Suggest => entry.text = random_name(),
        TextAction::TurnKeys => entry.shows_signs ^= true,
    }
    screen.redraw();
}

fn paste(pasted: On<TextPasted>, mut entry: ResMut<TextEntry>, mut screen: CurrentScreen) {
    pasted.0.trim().chars().take(4 * entry.kind.longest()).for_each(|sign| entry.push(sign));
    screen.redraw();
}

pub struct TextDialog {
    pub heading: &'static str,
    /// It stands in the field while that is empty.
    pub placeholder: LocalizedText,
    /// Why the text cannot be taken, if it cannot.
    pub objection: Option<LocalizedText>,
}

impl TextDialog {
    /// Spawns the dialog that is open, whose role names the action that takes the text.
    pub fn spawn(self, dialogs: &mut Dialogs, entry: &TextEntry) {
        if let Some(Role::Dialog(_, Some(accept))) = dialogs.open.0.map(UiAction::role) {
            dialogs.spawn(|body, _, _| self.fill(body, entry, accept));
        }
    }

    fn fill(self, body: &mut ChildSpawnerCommands, entry: &TextEntry, accept: UiAction) {
        let (text, colour) = match &*entry.text {
            "" => (self.placeholder, theme::QUIET_TEXT),
            name if entry.kind == TextKind::Name && is_suggestion(name) => {
                (person_name(name), theme::REWARD)
            }
            _ => (LocalizedText::Literal(entry.in_view()), theme::REWARD),
        };
        let remark = match self.objection.clone() {
            Some(objection) => plain(objection, 14.0, theme::REWARD),
            None => plain(entry.kind.rule(), 14.0, theme::QUIET_TEXT),
        };
        let (field, _, border) = boxed(Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            height: px(TARGET),
            ..default()
        });
        body.spawn(half(8.0)).with_children(|half| {
            half.spawn(centred(heavy(self.heading, 24.0, theme::TEXT)));
            half.spawn((field, Fill(theme::WELL), border)).with_children(|field| {
                field.spawn((heavy(text, 20.0, colour), Fit { size: 20.0, width: WIDTH - 30.0 }));
                // The text's own width leaves out a space at its end, so the caret shows that.
                let margin = UiRect::left(px(if entry.text.ends_with(' ') { 8 } else { 2 }));
                field.spawn((
                    Node { width: px(2), height: px(26), margin, ..default() },
                    Fill(theme::FOCUS),
                ));
            });
            half.spawn(centred(remark));
            half.spawn(row(6.0)).with_children(|buttons| {
                let is_idle = self.objection.is_some()
                    || (entry.text.is_empty()
                        && matches!(entry.kind, TextKind::Name | TextKind::Time | TextKind::Code));
                buttons
                    .spawn(primary_button("text-done", accept, TARGET))
                    .insert_if(Dimmed, || is_idle);
                buttons.spawn(button("cancel", Navigate::Back, true));
                if entry.kind == TextKind::Name {
                    buttons.spawn(icon_button(Icon::Dice, "suggest-name", TextAction::Suggest));
                }
            });
        });
        body.spawn(Node {
            flex_direction: FlexDirection::Row,
            flex_wrap: FlexWrap::Wrap,
            column_gap: px(GAP),
            ..half(GAP)
        })
        .with_children(|keys| spawn_keys(keys, entry));
    }
}

fn spawn_keys(keys: &mut ChildSpawnerCommands, entry: &TextEntry) {
    let step = ((WIDTH + GAP) / KEYS_IN_A_ROW as f32).floor();
    let mut spawn = |words: LocalizedText, action: TextAction, width: f32| {
        keys.spawn(sized_button(words, action, Vec2::new(step * width - GAP, TARGET)));
    };
    let (signs, others) = if entry.shows_signs { (SIGNS, "ABC") } else { (LETTERS, "123") };
    for sign in entry.kind.own_keys().unwrap_or(signs).chars() {
        spawn(LocalizedText::Literal(sign.into()), TextAction::Key(sign), 1.0);
    }
    if entry.kind.own_keys().is_none() {
        spawn(LocalizedText::Literal(others.into()), TextAction::TurnKeys, 1.0);
    }
    if !matches!(entry.kind, TextKind::Time | TextKind::Shapes | TextKind::Code) {
        spawn("text-space".into(), TextAction::Key(' '), 1.5);
    }
    spawn("seed-erase".into(), TextAction::Erase, 1.5);
}
