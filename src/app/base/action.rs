//! The actions that buttons and keys ask for.
//!
//! Each feature defines its actions as an `Event` that implements [`ActionKind`], and handles them
//! in an observer. Buttons, the focus and the key bindings hold any of them as a [`UiAction`].

use std::{
    any::{Any, type_name},
    collections::BTreeMap,
    fmt::{self, Debug},
    sync::{Mutex, PoisonError},
};

use bevy::{ecs::event::GlobalTrigger, prelude::*};

use super::{icon::Icon, routes::Navigate, strings::LocalizedText};
use crate::{
    sound::Effect,
    store::settings::{Controller, GameKey, Switch},
};

pub trait ActionKind:
    for<'a> Event<Trigger<'a> = GlobalTrigger> + Copy + Debug + PartialEq
{
    fn role(self) -> Role {
        Role::Button
    }

    /// Returns the icon that the action's buttons show before their words, where there is room.
    fn icon(self) -> Option<Icon> {
        None
    }

    /// Returns the sound that a press makes.
    fn sound(self) -> Option<Effect> {
        Some(Effect::Press)
    }

    /// Returns whether a key that is held down repeats the action.
    fn repeats(self) -> bool {
        false
    }
}

/// How a control with this action behaves, and what a screen reader calls it.
#[derive(Clone, PartialEq)]
pub enum Role {
    Button,
    /// A button that has no words of its own, with the name that a screen reader gives it.
    Icon(LocalizedText),
    /// One value of a setting. A screen reader also says the setting's name.
    Value,
    Switch(Switch),
    /// The action only names a slider or a stepper, whose changes come as [`SliderMove`]s.
    Slider,
    /// The action names a stepper that leafs through a list, and so has arrows for minus and plus.
    List,
    /// The action opens a dialog, or closes it if it is open. The dialog begins with this focus.
    Dialog(DialogKeys, Option<UiAction>),
}

impl Role {
    /// Returns the role of a yes-or-no dialog. No has the focus, so that a stray Space or Enter
    /// loses nothing.
    pub fn question(yes: impl Into<UiAction>) -> Self {
        Self::Dialog(DialogKeys::Question(yes.into()), Some(Navigate::Back.into()))
    }

    pub fn menu(focus: impl Into<UiAction>) -> Self {
        Self::Dialog(DialogKeys::Menu, Some(focus.into()))
    }
}

/// What the keys do while a dialog is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogKeys {
    Menu,
    /// Y runs this action, and N closes the dialog.
    Question(UiAction),
    /// The digit keys type a number.
    Digits,
    /// The keys type a line of text.
    Text,
    /// The next key that is pressed is bound to this slot.
    Capture(KeySlot),
    /// The keys of a game play in the practice well.
    TestWell,
    /// The keys move a cursor over the board of the practice room, and paint there.
    Paint,
}

/// The place of one of an action's keys, or the place for one more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeySlot {
    pub controller: Controller,
    pub action: GameKey,
    pub index: usize,
}

/// A change to a slider or a stepper.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SliderMove {
    pub slider: UiAction,
    pub change: SliderChange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SliderChange {
    By(i8),
    /// Moves the slider to this place on its track, from 0 at the start to `u16::MAX` at the end.
    To(u16),
    /// Asks to type the value.
    Type,
}

impl SliderMove {
    pub fn by(slider: impl Into<UiAction>, steps: i8) -> Self {
        Self { slider: slider.into(), change: SliderChange::By(steps) }
    }

    pub fn to(slider: impl Into<UiAction>, parts: u16) -> Self {
        Self { slider: slider.into(), change: SliderChange::To(parts) }
    }

    /// Returns the slider and the steps, if a slider of type `S` was stepped.
    pub fn steps<S: ActionKind>(self) -> Option<(S, i8)> {
        match self.change {
            SliderChange::By(steps) => Some((self.slider.get()?, steps)),
            SliderChange::To(_) | SliderChange::Type => None,
        }
    }
}

impl ActionKind for SliderMove {
    fn sound(self) -> Option<Effect> {
        matches!(self.change, SliderChange::By(_)).then_some(Effect::Focus)
    }

    fn repeats(self) -> bool {
        matches!(self.change, SliderChange::By(_))
    }
}

/// An action of any type. Equal actions are stored once, which makes this `Copy` and quick to
/// compare.
#[derive(Clone, Copy)]
pub struct UiAction(&'static Interned);

struct Interned {
    name: String,
    value: Box<dyn Any + Send + Sync>,
    role: fn(UiAction) -> Role,
    trigger: fn(UiAction, &mut World),
    icon: Option<Icon>,
    sound: Option<Effect>,
    repeats: bool,
}

impl UiAction {
    /// Returns the action if it is of type `A`.
    pub fn get<A: ActionKind>(self) -> Option<A> {
        self.0.value.downcast_ref().copied()
    }

    pub fn role(self) -> Role {
        (self.0.role)(self)
    }

    pub fn icon(self) -> Option<Icon> {
        self.0.icon
    }

    pub fn is_slider(self) -> bool {
        matches!(self.role(), Role::Slider | Role::List)
    }

    pub fn dialog_keys(self) -> Option<DialogKeys> {
        if let Role::Dialog(keys, _) = self.role() { Some(keys) } else { None }
    }

    pub fn sound(self) -> Option<Effect> {
        self.0.sound.filter(|_| !self.is_slider())
    }

    pub fn repeats(self) -> bool {
        self.0.repeats
    }

    /// Runs the observers of the action.
    pub fn trigger(self, world: &mut World) {
        match self.dialog_keys() {
            Some(_) => world.trigger(Navigate::ToggleDialog(self)),
            None => (self.0.trigger)(self, world),
        }
        world.flush();
    }

    fn intern(new: Interned) -> Self {
        static ALL: Mutex<BTreeMap<&str, &Interned>> = Mutex::new(BTreeMap::new());
        let mut all = ALL.lock().unwrap_or_else(PoisonError::into_inner);
        let known = all.get(&*new.name).copied();
        let interned = known.unwrap_or_else(|| Box::leak(Box::new(new)));
        all.insert(&interned.name, interned);
        Self(interned)
    }
}

/// Returns a name such as `Tournament(Start)`, by which tests and benchmarks find a button.
fn name(type_name: &str, value: &dyn Debug) -> String {
    let (kind, value) = (type_name.rsplit(':').next().unwrap_or_default(), format!("{value:?}"));
    if value.starts_with(kind) {
        value
    } else {
        format!("{}({value})", kind.trim_end_matches("Action"))
    }
}

impl<A: ActionKind> From<A> for UiAction {
    fn from(action: A) -> Self {
        Self::intern(Interned {
            name: name(type_name::<A>(), &action),
            value: Box::new(action),
            role: |action| action.get().map_or(Role::Button, A::role),
            trigger: |action, world| action.get::<A>().into_iter().for_each(|it| world.trigger(it)),
            icon: action.icon(),
            sound: action.sound(),
            repeats: action.repeats(),
        })
    }
}

impl Debug for UiAction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.name)
    }
}

impl PartialEq for UiAction {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for UiAction {}
