//! The Journey: its map, the guide through its first levels, and its ending.

mod card;
mod finale;
mod guide;
mod map;
mod pointer;
#[cfg(test)]
pub mod tests;

use bevy::prelude::*;

use self::card::Card;
use crate::{
    app::{
        base::{
            action::{ActionKind, Role},
            feedback::Notice,
            icon::Icon,
            layout::{Form, Layout},
            library::Library,
            routes::TransferAction,
            screen::{CurrentScreen, Screen, ShownChapter},
            stage::Stage,
            strings::LocalizedText,
            theme,
        },
        session::{Session, StartAction},
        shell::{
            ShellApp, facts, key_bar_height, levels,
            page::{Page, page_width, pane},
        },
        widgets::{
            Dimmed, Fit, Focus, Pointed, TARGET, column, heavy, icon_button, label, line, plain,
            star,
        },
    },
    rules::{
        Options,
        journey::{Chapter, LEVELS},
    },
    store::journey::Journey,
};

/// The level whose card is shown.
#[derive(Resource)]
struct Selected(u32);

impl Selected {
    fn chapter(&self) -> Chapter {
        Chapter::of_level(self.0).unwrap_or_default()
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum JourneyAction {
    /// Shows a level's card, or plays the level if that is shown already.
    Level(u32),
    /// Goes to the next chapter, or the one before.
    Chapter(i8),
    Play,
}

impl ActionKind for JourneyAction {
    fn icon(self) -> Option<Icon> {
        (self == Self::Play).then_some(Icon::Play)
    }

    fn role(self) -> Role {
        match self {
            Self::Level(number) => {
                Role::Icon(LocalizedText::new("level-spoken").with_count("number", number))
            }
            Self::Chapter(_) | Self::Play => Role::Button,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Selected(1))
        .add_plugins((finale::plugin, guide::plugin, pointer::plugin))
        .add_screen(Screen::Journey, spawn)
        .add_systems(OnEnter(Screen::Journey), select_next)
        .add_systems(
            Update,
            (follow_focus, show_chapter)
                .chain()
                .run_if(in_state(Screen::Journey))
                .in_set(Stage::React),
        )
        .add_observer(choose);
}

/// Selects the level that was just left, unless it was won. Then it is the one to play next.
fn select_next(
    mut selected: ResMut<Selected>,
    library: Res<Library>,
    session: Res<Session>,
    mut shown: ResMut<ShownChapter>,
) {
    let journey = library.journey();
    let last = session
        .current
        .filter(|options| options.chapter().is_some())
        .map(|options: Options| options.edition);
    selected.0 = match last {
        Some(number) if journey.level(number).stars == 0 => number,
        Some(number) if number < LEVELS && journey.level(number + 1).stars == 0 => number + 1,
        _ => journey.next_level(),
    };
    shown.0 = selected.chapter();
}

/// Shows the card of the level that the keys have moved to. A mouse on its way to the Play button
/// passes over other levels, so it must click.
fn follow_focus(
    focus: Res<Focus>,
    pointed: Res<Pointed>,
    mut selected: ResMut<Selected>,
    mut screen: CurrentScreen,
    mut last: Local<Option<JourneyAction>>,
) {
    let focused = focus.0.and_then(|ui_action| ui_action.get());
    if std::mem::replace(&mut *last, focused) != focused
        && let Some(JourneyAction::Level(number)) = focused
        && focus.0 != pointed.hovered
        && number != selected.0
    {
        selected.0 = number;
        screen.redraw();
    }
}

fn show_chapter(selected: Res<Selected>, mut shown: ResMut<ShownChapter>) {
    shown.set_if_neq(ShownChapter(selected.chapter()));
}

fn choose(
    action: On<JourneyAction>,
    mut selected: ResMut<Selected>,
    library: Res<Library>,
    mut screen: CurrentScreen,
    mut commands: Commands,
) {
    let journey = library.journey();
    match *action {
        JourneyAction::Level(number) if number != selected.0 => selected.0 = number,
        JourneyAction::Chapter(by) => {
            let place = (selected.chapter() as usize).wrapping_add_signed(by.into());
            let Some(chapter) = Chapter::ALL.get(place) else { return };
            let unfinished = chapter.levels().min_by_key(|&number| journey.level(number).stars);
            selected.0 = unfinished.unwrap_or(1);
        }
        _ if journey.is_open(selected.0) => {
            return commands.trigger(StartAction::Level(selected.0));
        }
        _ => drop(commands.write_message(Notice::news(card::how_to_open(selected.0)))),
    }
    screen.redraw();
}

fn spawn(mut page: Page, selected: Res<Selected>, library: Res<Library>) {
    let (journey, chapter) = (library.journey(), selected.chapter());
    let foot = if page.prompts.of(page.prompts.context()).is_empty() {
        8.0
    } else {
        key_bar_height(&page.layout)
    };
    page.begin_at(JourneyAction::Level(selected.0));
    page.spawn("mode-journey", Vec::new(), |sheet, layout, _| {
        let (card, width) = (Card::of(selected.0, &journey, &library, layout), page_width(layout));
        let height = layout.size.y - foot - TARGET - layout.pick(46.0, 14.0, 18.0);
        let gap = layout.pick(24.0, 10.0, 6.0);
        let is_upright = layout.form == Form::Upright;
        let card_size = if is_upright {
            Vec2::new(width, card.upright_height(height))
        } else {
            Vec2::new(
                (width * 0.3).clamp(layout.pick(320.0, 280.0, 0.0), 380.0).floor(),
                height.min(620.0) - 4.0,
            )
        };
        let room = if is_upright {
            Vec2::new(width, height - card_size.y - gap)
        } else {
            Vec2::new(width - card_size.x - gap, height)
        };
        sheet.spawn(if is_upright { column(gap) } else { line(gap) }).with_children(|both| {
            both.spawn(Node { height: px(room.y), ..pane(Some(room.x), 0.0) }).with_children(
                |left| {
                    let heading = layout.pick(112.0, 46.0, 48.0);
                    spawn_heading(left, chapter, Vec2::new(room.x, heading), layout);
                    map::spawn(
                        left,
                        chapter,
                        selected.0,
                        &journey,
                        room - Vec2::Y * heading,
                        layout,
                    );
                },
            );
            card.spawn(both, card_size);
        });
        spawn_corner(sheet, &journey, layout);
    });
}

/// Spawns the count of stars, and the button that opens a level of the player's own.
fn spawn_corner(sheet: &mut ChildSpawnerCommands, journey: &Journey, layout: &Layout) {
    let place = Node {
        position_type: PositionType::Absolute,
        top: px(layout.pick(28, 8, 10)),
        right: px(0),
        ..line(5.0)
    };
    let all = LocalizedText::Literal(format!("/ {}", 3 * LEVELS));
    sheet.spawn(place).with_children(|corner| {
        corner.spawn(star(true, layout.pick(30.0, 24.0, 24.0)));
        corner.spawn((
            heavy(
                LocalizedText::number(journey.total_stars()),
                layout.pick(24.0, 19.0, 19.0),
                theme::TEXT,
            ),
            TextLayout::no_wrap(),
        ));
        corner.spawn((
            plain(all, 13.0, theme::QUIET_TEXT),
            TextLayout::no_wrap(),
            Node { margin: UiRect::right(px(layout.pick(14, 8, 4))), ..default() },
        ));
        corner.spawn(icon_button(Icon::Folder, "open-level", TransferAction::Import));
    });
}

fn spawn_heading(parent: &mut ChildSpawnerCommands, chapter: Chapter, size: Vec2, layout: &Layout) {
    let (place, count) = (chapter as u32, Chapter::ALL.len() as u32);
    let number = LocalizedText::new("chapter-number")
        .with_count("number", place + 1)
        .with_count("count", count);
    parent.spawn(Node { height: px(size.y), ..pane(Some(size.x), 2.0) }).with_children(|heading| {
        heading.spawn(line(8.0)).with_children(|top| {
            // The arrows stay where they are, however long the name is.
            let (large, width) =
                (layout.pick(44.0, 22.0, 24.0), (size.x - 2.0 * (TARGET + 8.0)).min(230.0));
            let name = (
                heavy(facts::chapter_name(chapter), large, theme::TEXT),
                Fit { size: large, width },
            );
            let node =
                Node { flex_grow: f32::from(layout.form != Form::Wide), ..pane(Some(width), 0.0) };
            top.spawn((node, children![label(number), name]));
            top.spawn(icon_button(Icon::Back, "chapter-before", JourneyAction::Chapter(-1)))
                .insert_if(Dimmed, || place == 0);
            top.spawn(icon_button(Icon::Next, "chapter-after", JourneyAction::Chapter(1)))
                .insert_if(Dimmed, || place + 1 == count);
        });
        if layout.form == Form::Wide {
            let about = chapter.twist().map_or("about-chapter-dusk".into(), levels::about_twist);
            heading.spawn((
                plain(about, 15.0, theme::QUIET_TEXT),
                Node { width: px(size.x), ..default() },
            ));
        }
    });
}
