//! What the room's buttons do, and the ways into it from a game.

use bevy::prelude::*;

use super::{
    room::{Room, Side},
    typing::kept_as,
};
use crate::{
    app::{
        base::{
            action::{ActionKind, DialogKeys, Role, SliderMove, UiAction},
            icon::Icon,
            library::Library,
            routes::{Navigate, OpenPosition, PracticeAction},
            screen::{CurrentScreen, Screen},
            strings::LocalizedText,
        },
        board::BoardId,
        session::{PlayerGame, Practise},
        shell::{
            options::{OptionSlider, SetOption},
            page::TurnPage,
        },
        widgets::Scroll,
    },
    practice::Document,
    rules::{GameKind, Number, fusion::MOST_SLIDES, puzzle::Goal},
};

pub const GOALS: [Option<Goal>; 5] = [
    None,
    Some(Goal::Tile(Number(6))),
    Some(Goal::Empty),
    Some(Goal::Chain(3)),
    Some(Goal::Rows(1)),
];

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomAction {
    Game(GameKind),
    Brush(usize),
    Mirror,
    Clear,
    RemovePage,
    /// Shows this beside the board, or what is usually there if it is shown already.
    Side(Side),
}

impl ActionKind for RoomAction {
    fn icon(self) -> Option<Icon> {
        match self {
            Self::Side(Side::Saved) => Some(Icon::Folder),
            Self::Side(Side::Findings) => Some(Icon::Bulb),
            Self::RemovePage => Some(Icon::Minus),
            _ => None,
        }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomDial {
    Goal,
    /// The number in the goal.
    Amount,
    Slides,
}

impl ActionKind for RoomDial {
    fn role(self) -> Role {
        if self == Self::Goal { Role::List } else { Role::Slider }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(use_tool)
        .add_observer(turn_dial)
        .add_observer(turn_page)
        .add_observer(set_option)
        .add_observer(play_or_travel)
        .add_observer(open_position);
}

fn use_tool(
    action: On<RoomAction>,
    mut room: ResMut<Room>,
    mut library: ResMut<Library>,
    mut scroll: ResMut<Scroll>,
    mut screen: CurrentScreen,
) {
    match *action {
        RoomAction::Game(kind) => room.open_game(kind, &mut library),
        RoomAction::Brush(brush) => room.set_brush(brush),
        RoomAction::Mirror => drop(room.edit(Document::mirror)),
        RoomAction::Clear => drop(room.edit(Document::clear)),
        RoomAction::RemovePage => drop(room.edit(Document::remove_page)),
        RoomAction::Side(side) => {
            library.load_positions();
            room.side = if room.side == side { Side::Tools } else { side };
            scroll.go_to(0.0);
        }
    }
    if screen.dialog().and_then(UiAction::dialog_keys) == Some(DialogKeys::Menu) {
        screen.close_dialog();
    }
    screen.redraw();
}

/// Returns the number in a goal that has one, as it is stepped and as it is written, and its most.
pub fn amount_of(goal: Goal) -> Option<(u32, LocalizedText, u32)> {
    match goal {
        Goal::Tile(tile) => {
            Some((tile.0.into(), LocalizedText::Literal(tile.value().to_string()), 17))
        }
        Goal::Chain(count) | Goal::Rows(count) => Some((count, LocalizedText::number(count), 20)),
        _ => None,
    }
}

pub fn place_of(goal: Option<Goal>) -> Option<usize> {
    GOALS.iter().position(|known| known.map(Goal::name) == goal.map(Goal::name))
}

fn turn_dial(
    change: On<SliderMove>,
    mut room: ResMut<Room>,
    mut screen: CurrentScreen,
    mut commands: Commands,
) {
    if screen.get() != Screen::Practice {
        return;
    } else if let Some((OptionSlider(choice), by)) = change.steps()
        && let Some(options) = room.document().options.stepped(choice, by.signum())
    {
        return commands.trigger(SetOption(choice, options.get(choice)));
    }
    let Some((dial, by)) = change.steps::<RoomDial>().map(|(dial, by)| (dial, by.signum())) else {
        return;
    };
    room.edit(|document| match (dial, document.goal) {
        (RoomDial::Goal, goal) => {
            let place = place_of(goal).unwrap_or(0) + GOALS.len();
            document.goal = GOALS[place.wrapping_add_signed(by.into()) % GOALS.len()];
        }
        (RoomDial::Amount, Some(goal)) if let Some((amount, _, most)) = amount_of(goal) => {
            let amount = amount.saturating_add_signed(by.into()).clamp(1, most);
            document.goal = Some(match goal {
                Goal::Tile(_) => Goal::Tile(Number(amount as u8)),
                Goal::Chain(_) => Goal::Chain(amount),
                _ => Goal::Rows(amount),
            });
        }
        (RoomDial::Amount, _) => {}
        (RoomDial::Slides, _) => {
            let slides = &mut document.page_mut().slides;
            *slides = slides.saturating_add_signed(by).min(MOST_SLIDES);
        }
    });
    screen.redraw();
}

fn turn_page(turn: On<TurnPage>, mut room: ResMut<Room>, mut screen: CurrentScreen) {
    if screen.get() == Screen::Practice {
        let change = |document: &mut Document| document.turn_page(turn.0.into());
        // Only a new page is worth a step of the undo.
        if turn.0 > 0 && room.document().place + 1 == room.document().pages.len() {
            room.edit(change);
        } else {
            room.amend(change);
        }
        screen.redraw();
    }
}

fn set_option(action: On<SetOption>, mut room: ResMut<Room>, mut screen: CurrentScreen) {
    if screen.get() == Screen::Practice {
        room.edit(|document| document.choose(action.0, action.1));
        screen.redraw();
    }
}

fn play_or_travel(
    action: On<PracticeAction>,
    mut room: ResMut<Room>,
    player: PlayerGame,
    mut screen: CurrentScreen,
    mut commands: Commands,
) {
    match *action {
        PracticeAction::Play => commands
            .trigger(Practise { document: room.document().clone().into(), drill_seed: None }),
        PracticeAction::Undo | PracticeAction::Redo => {
            room.travel(*action == PracticeAction::Undo);
            screen.redraw();
        }
        PracticeAction::TakePosition => {
            if let Some((game, options)) =
                player.boards.game(BoardId::PLAYER).zip(player.session.current)
            {
                let position = Document::of_game(game, options);
                if player.session.is_in_editor() {
                    // The player goes on with their own painting, so nothing is put aside.
                    room.edit(|document| *document = position);
                    return commands.trigger(Navigate::Open(Screen::Practice));
                }
                commands.trigger(OpenPosition(position));
            }
        }
        PracticeAction::CopyGame => {}
    }
}

fn open_position(
    opened: On<OpenPosition>,
    mut room: ResMut<Room>,
    mut library: ResMut<Library>,
    mut commands: Commands,
) {
    room.open_game(opened.0.kind(), &mut library);
    let mut opened = opened.0.clone();
    // Saving a friend's position must not replace one's own of the same name.
    library.load_positions();
    if kept_as(&opened.name, &opened, &library).is_some() {
        opened.name.clear();
    }
    room.replace(opened, &mut library);
    commands.trigger(Navigate::Open(Screen::Practice));
}
