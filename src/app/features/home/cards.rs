//! The cards of the home screen.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::{ActionKind, UiAction},
            icon::Icon,
            layout::{Form, Layout},
            routes::Navigate,
            screen::Screen,
            strings::LocalizedText,
            theme,
        },
        session::StartAction,
        shell::{
            HomeEntry,
            demo::Demo,
            dialogs::{Answer, answer},
            facts,
            final_boards::{boxed_final_board, is_worth_showing},
            medals::next_medal,
            page::pane,
            slide_in::SlidesIn,
        },
        widgets::{
            Control, Edge, Look, SpokenName, Thumbnail, boxed, column, heavy, icon, line, medal,
            outlined, plain, primary_button, row, sized_button, stacked_button, thumbnail_box,
        },
    },
    rules::{
        GameKind, Mode,
        journey::Chapter,
        notation::{self, Rows},
    },
    store::{Store, Summary, settings::Settings},
};

#[derive(Clone, Copy)]
pub(super) struct Cards<'a> {
    /// The game that was played last, which has the large card.
    pub first: GameKind,
    pub store: &'a Store,
    pub settings: &'a Settings,
    pub layout: &'a Layout,
}

/// Returns a few tiles that stand for a game.
fn emblem(kind: GameKind) -> Rows {
    let rows = match kind {
        GameKind::Fusion => notation::read_numbers(&[". 4 2", "8 8 ."]),
        GameKind::Blocks => notation::read_letters(&[".T.", "TTT"]),
        GameKind::Twenty48 => notation::read_numbers(&["2 4 .", ". 16 64"]),
    };
    rows.expect("the emblems are valid boards")
}

fn about(kind: GameKind) -> LocalizedText {
    LocalizedText::new(format!("about-{}", kind.name()))
}

impl Cards<'_> {
    fn save(&self, kind: GameKind) -> Option<Summary> {
        Some(self.store.latest_save(self.settings.options(kind, None))?.summary)
    }

    /// Returns what the bright button does. The Journey opens on its map, once it has been begun.
    pub fn way_in(&self) -> UiAction {
        let options = self.settings.options(self.first, None);
        if options.is_level()
            && self.save(self.first).is_none()
            && self.store.journey().total_stars() > 0
        {
            Navigate::Open(Screen::Journey).into()
        } else {
            StartAction::Mode(self.first, options.mode()).into()
        }
    }

    /// Returns Fusion's second button: the Journey, or beside that Ascent once the first chapter is done.
    fn second_way(&self) -> Answer {
        match self.first {
            GameKind::Fusion if !self.settings.options(self.first, None).is_level() => {
                answer("mode-journey", Navigate::Open(Screen::Journey))
            }
            GameKind::Fusion if self.store.journey().is_past(Chapter::Dusk) => {
                answer("mode-ascent", StartAction::Mode(self.first, Mode::Ascent))
            }
            _ => None,
        }
    }

    /// Spawns the board of the game's save, or else its emblem.
    fn spawn_picture(&self, parent: &mut ChildSpawnerCommands, kind: GameKind, size: Vec2) {
        match self.save(kind).filter(is_worth_showing) {
            Some(save) => parent.spawn(boxed_final_board(&save, size)),
            None => parent.spawn((
                thumbnail_box(size).0,
                children![Thumbnail::of_rows(emblem(kind), size * 0.92)],
            )),
        };
    }

    /// Spawns the large card. An upright window has the live board in it, at this height.
    pub fn spawn_first(
        &self,
        list: &mut ChildSpawnerCommands,
        width: f32,
        live: Option<(Demo, f32)>,
    ) {
        let (kind, layout, save) = (self.first, self.layout, self.save(self.first));
        let (options, padding) = (self.settings.options(kind, None), layout.pick(22.0, 8.0, 10.0));
        let (node, fill, _) = boxed(Node {
            padding: UiRect::all(px(padding)),
            ..column(layout.pick(14.0, 6.0, 6.0))
        });
        let (value, has_played) =
            (self.store.medal_value(options), facts::standing(options, self.store));
        let goal = options
            .medals()
            .filter(|_| value.is_some())
            .and_then(|medals| next_medal(medals, value));
        let line_of_news = match (has_played, save) {
            (None, None) if options.is_level() || options.mode() == kind.modes()[0] => about(kind),
            (standing, _) => {
                LocalizedText::facts([facts::mode_name(options.mode())].into_iter().chain(standing))
            }
        };
        list.spawn((
            Node { border: UiRect::all(px(2)), ..node },
            fill,
            Edge(theme::FOCUS),
            SlidesIn(0),
        ))
        .with_children(|card| {
            let is_upright = live.is_some();
            if let Some((demo, height)) = live {
                let size = Vec2::new(width - 2.0 * padding - 4.0, height);
                let picture =
                    Control { ui_action: Picture(self.way_in()).into(), look: Look::Bare };
                let name = SpokenName(facts::way_in(options, self.store));
                card.spawn((Node::DEFAULT, picture, name)).with_children(|picture| {
                    match save.filter(is_worth_showing) {
                        Some(save) => picture.spawn(boxed_final_board(&save, size)),
                        None => picture
                            .spawn((thumbnail_box(size), children![demo.thumbnail(size - 10.0)])),
                    };
                });
            }
            card.spawn(line(layout.pick(18.0, 10.0, 8.0))).with_children(|top| {
                if !is_upright {
                    self.spawn_picture(
                        top,
                        kind,
                        layout.pick(Vec2::new(96.0, 76.0), Vec2::new(66.0, 48.0), Vec2::ZERO),
                    );
                }
                top.spawn(pane(None, 0.0)).with_children(|words| {
                    words.spawn((
                        heavy(facts::game_name(kind), layout.pick(30.0, 20.0, 24.0), theme::TEXT),
                        TextLayout::no_wrap(),
                    ));
                    words.spawn(plain(
                        line_of_news,
                        layout.pick(15.0, 13.0, 14.0),
                        theme::QUIET_TEXT,
                    ));
                    if let Some(goal) = goal.filter(|_| layout.form == Form::Wide) {
                        words.spawn(plain(goal, 14.0, theme::REWARD));
                    }
                });
                if let Some(earned) = self.store.medal(options) {
                    top.spawn(medal(earned, true, layout.pick(44.0, 32.0, 36.0)));
                }
            });
            let (play, height) =
                (facts::way_in(options, self.store), layout.pick(54.0, 46.0, 52.0));
            card.spawn(row(layout.pick(12.0, 8.0, 8.0))).with_children(|buttons| {
                buttons.spawn(primary_button(play, self.way_in(), height));
                let Some((words, second)) = self.second_way() else {
                    let size = Vec2::new(layout.pick(156.0, 136.0, 104.0), height);
                    buttons.spawn(sized_button(
                        layout.pick("all-modes", "all-modes", "modes"),
                        Navigate::Choose(kind),
                        size,
                    ));
                    return;
                };
                let both = Node {
                    width: px(layout.pick(172, 136, 132)),
                    flex_shrink: 0.0,
                    ..row(layout.pick(12.0, 8.0, 8.0))
                };
                buttons.spawn((
                    both,
                    children![
                        stacked_button(words, second, height),
                        stacked_button("modes", Navigate::Choose(kind), height)
                    ],
                ));
            });
        });
    }

    /// Spawns a card of `width` units for each other game.
    pub fn spawn_others(&self, parent: &mut ChildSpawnerCommands, width: f32) {
        let layout = self.layout;
        for (place, kind) in (1..).zip(GameKind::ALL.into_iter().filter(|&kind| kind != self.first))
        {
            let options = self.settings.options(kind, None);
            let (save, standing) = (self.save(kind), facts::standing(options, self.store));
            // The record is shown even beside a saved game.
            let beside_save = standing.clone().filter(|_| save.is_some());
            let (news, colour) = match (save, standing) {
                (Some(save), _) => (facts::under_way(&save), theme::FOCUS),
                (None, Some(standing)) => (standing, theme::QUIET_TEXT),
                (None, None) => ("no-record".into(), theme::QUIET_TEXT),
            };
            let parts = if layout.form == Form::Upright {
                Node { align_items: AlignItems::Center, ..column(2.0) }
            } else {
                line(layout.pick(18.0, 10.0, 0.0))
            };
            let node = Node {
                width: px(width),
                padding: UiRect::axes(px(layout.pick(22, 8, 6)), px(layout.pick(10, 6, 8))),
                ..parts
            };
            parent
                .spawn((outlined(Navigate::Choose(kind), node, theme::PANEL), SlidesIn(place)))
                .with_children(|card| {
                    let tall = ((layout.size.y - 520.0) * 0.3).clamp(40.0, 90.0);
                    self.spawn_picture(
                        card,
                        kind,
                        layout.pick(
                            Vec2::new(96.0, 58.0),
                            Vec2::new(60.0, 44.0),
                            Vec2::new(tall * 1.5, tall),
                        ),
                    );
                    let name = (
                        heavy(facts::game_name(kind), layout.pick(23.0, 17.0, 20.0), theme::TEXT),
                        TextLayout::no_wrap(),
                    );
                    let news = plain(news, layout.pick(14.0, 12.0, 13.0), colour);
                    match layout.form {
                        Form::Wide => card.spawn((
                            pane(None, 2.0),
                            children![
                                (
                                    Node {
                                        justify_content: JustifyContent::SpaceBetween,
                                        ..line(8.0)
                                    },
                                    children![name, news]
                                ),
                                plain(beside_save.unwrap_or(about(kind)), 14.0, theme::QUIET_TEXT)
                            ],
                        )),
                        form => {
                            let is_short = form == Form::Short;
                            let node = if is_short {
                                pane(None, 0.0)
                            } else {
                                Node { align_items: AlignItems::Center, ..column(0.0) }
                            };
                            let justify = TextLayout::justify(if is_short {
                                Justify::Left
                            } else {
                                Justify::Center
                            });
                            let record = beside_save
                                .map(|words| (plain(words, 12.0, theme::QUIET_TEXT), justify));
                            card.spawn((
                                node,
                                Children::spawn((
                                    Spawn(name),
                                    Spawn((news, justify)),
                                    SpawnIter(record.into_iter()),
                                )),
                            ))
                        }
                    };
                });
        }
    }

    /// Spawns a line of small cards, which lead to other features.
    pub fn spawn_entries(
        &self,
        parent: &mut ChildSpawnerCommands,
        entries: &[HomeEntry],
        width: f32,
        gap: f32,
    ) {
        let layout = self.layout;
        parent.spawn(Node { width: px(width), ..row(gap) }).with_children(|cards| {
            for (place, entry) in entries.iter().enumerate() {
                let node = Node {
                    padding: UiRect::axes(px(layout.pick(15, 8, 12)), px(layout.pick(14, 7, 9))),
                    justify_content: JustifyContent::Center,
                    ..pane(None, layout.pick(6.0, 1.0, 2.0))
                };
                let sign = icon(
                    entry.screen.icon().unwrap_or(Icon::Next),
                    layout.pick(24.0, 19.0, 22.0),
                    [theme::GOLD, theme::FOCUS, theme::HINT][place % 3],
                );
                let name = (
                    heavy(entry.words, layout.pick(18.0, 15.0, 17.0), theme::TEXT),
                    TextLayout::no_wrap(),
                );
                cards
                    .spawn((
                        outlined(Navigate::Open(entry.screen), node, theme::PANEL),
                        SlidesIn(3 + place),
                    ))
                    .with_children(|card| {
                        card.spawn((line(8.0), children![sign, name]));
                        if let Some(status) = entry.status {
                            card.spawn(plain(
                                status(self.store),
                                layout.pick(14.0, 12.0, 13.0),
                                theme::QUIET_TEXT,
                            ));
                        }
                    });
            }
        });
    }
}

/// The large picture on a phone, which does what the button under it does.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture(UiAction);

impl ActionKind for Picture {}

pub fn press_picture(picture: On<Picture>, mut commands: Commands) {
    let Picture(action) = *picture;
    commands.queue(move |world: &mut World| action.trigger(world));
}
