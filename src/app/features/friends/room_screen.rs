//! A room between rounds, or its round as those see it who are not playing.

use bevy::prelude::*;

use super::{
    actions::{BotLevel, EmoteDialog, LobbyAction, LobbyDial, StopDialog},
    connection::{Clock, RoomConnection},
    members,
    qr::QrPicture,
    rounds,
};
use crate::{
    app::{
        base::{
            layout::{Form, Layout},
            screen::{OpenDialog, Screen},
            strings::LocalizedText,
            theme,
        },
        shell::{
            dialogs::{answer, centred_name},
            facts, other_boards,
            page::{Page, note, page_width, pane},
        },
        widgets::{
            Chosen, Dimmed, Focus, Pane, Scale, Scroll, TARGET, button, column, heavy, label, line,
            medal, panel, primary_button, rigid, row, spawn_list, spawn_stepper,
        },
    },
    bots::versus::LEVELS,
    online::{ROUNDS_TO_WIN, RoomGame, SEATS, message::RoomView, ms_of},
    rules::{Choice, GameKind, Medal},
};

/// The options of a race that the host can choose.
const OFFERED: [Choice; 3] = [Choice::Rows, Choice::Size, Choice::Goal];

/// What the lobby is made from.
#[derive(Clone, Copy)]
struct Lobby<'a> {
    connection: &'a RoomConnection,
    room: &'a RoomView,
    bot_level: u8,
    layout: &'a Layout,
}

/// The time since the round began, for those who watch it.
#[derive(Component)]
pub(super) struct RoundClock;

pub(super) fn run_clock(
    mut words: Single<&mut LocalizedText, With<RoundClock>>,
    connection: Res<RoomConnection>,
    clock: Clock,
) {
    let tick = connection.client.round.as_ref().and_then(|round| round.tick(clock.now()));
    words.set_if_neq(LocalizedText::time(ms_of(tick.unwrap_or(0))));
}

fn mode_name(game: RoomGame) -> LocalizedText {
    if game.is_battle() { "room-battle".into() } else { facts::mode_name(game.options().mode()) }
}

/// Moves the focus when a round begins or ends, since it would fall on whatever is nearest. The
/// list goes back to its top, where the outcome is.
pub(super) fn choose_focus(
    connection: Res<RoomConnection>,
    screen: Res<State<Screen>>,
    dialog: Res<OpenDialog>,
    mut focus: ResMut<Focus>,
    mut scroll: ResMut<Scroll>,
    mut was_in_round: Local<bool>,
) {
    let is_in_round = connection.client.is_in_round();
    let has_changed = std::mem::replace(&mut *was_in_round, is_in_round) != is_in_round;
    if (has_changed || screen.is_changed()) && dialog.0.is_none() {
        focus.0 = None;
        scroll.go_to(0.0);
    }
}

pub(super) fn spawn(
    mut page: Page,
    connection: Option<Res<RoomConnection>>,
    bot_level: Res<BotLevel>,
) {
    let Some((connection, room)) =
        connection.as_deref().and_then(|it| Some((it, it.client.room.as_ref()?)))
    else {
        return page.spawn("friends", Vec::new(), |_, _, _| {});
    };
    let (client, say) = (&connection.client, Some(("room-say".into(), EmoteDialog.into())));
    if let Some(round) = client.round.as_ref().filter(|_| client.is_in_round()) {
        let won: u32 = room.members.iter().map(|member| u32::from(member.wins)).sum();
        let heading = LocalizedText::new("room-round").with_count("number", won + 1);
        page.begin_at(EmoteDialog);
        return page.spawn_with_button(heading, say, |sheet, layout, _| {
            let names = Vec::from_iter(rounds::others(client, true).map(|it| it.name.clone()));
            let foot = TARGET + layout.pick(18.0, 6.0, 8.0);
            let room = Vec2::new(
                page_width(layout),
                layout.size.y - layout.pick(160.0, 100.0, 120.0) - foot,
            );
            if let Some(first) = round.boards.first() {
                other_boards::spawn(sheet, &names, first.playback.game().board(), room, layout);
            }
            let middle = JustifyContent::Center;
            let foot = Node { height: px(TARGET), justify_content: middle, ..rigid(line(12.0)) };
            sheet.spawn(foot).with_children(|foot| {
                let clock = heavy(LocalizedText::time(0), 22.0, theme::TEXT);
                let plate =
                    Node { min_width: px(96), align_items: AlignItems::Center, ..column(0.0) };
                foot.spawn((panel(plate, 6.0), children![(RoundClock, clock)]));
                let offer = match client.member() {
                    _ if client.is_host() => answer("room-stop", StopDialog),
                    Some(own) if own.is_seated && !own.is_ready => {
                        answer("room-play-next", LobbyAction::Ready)
                    }
                    _ => None,
                };
                if let Some((words, action)) = offer {
                    foot.spawn((
                        Node { width: px(200), ..default() },
                        children![button(words, action, true)],
                    ));
                }
            });
        });
    }
    page.begin_at(if client.is_host() { LobbyAction::Start } else { LobbyAction::Ready });
    page.spawn_with_button("friends".into(), say, |sheet, layout, _| {
        let lobby = Lobby { connection, room, bot_level: bot_level.0, layout };
        let whole = page_width(layout);
        if layout.form == Form::Upright {
            spawn_list(sheet, 8.0, |list| {
                // Once friends are in, they matter more than the way in.
                let is_alone = room.members.len() == 1;
                is_alone.then(|| lobby.spawn_invitation(list, whole));
                lobby.spawn_players(list, whole);
                lobby.spawn_game(list, whole);
                (!is_alone).then(|| lobby.spawn_invitation(list, whole));
            });
            return lobby.spawn_way_on(sheet);
        }
        let side = layout.pick((whole * 0.36).min(380.0).floor(), 236.0, 0.0);
        let gap = layout.pick(24.0, 14.0, 0.0);
        spawn_list(sheet, 0.0, |list| {
            list.spawn(Node { align_items: AlignItems::Start, ..rigid(row(gap)) }).with_children(
                |both| {
                    both.spawn((Pane, pane(Some(side), 8.0))).with_children(|left| {
                        // A low window shows only the first of these without scrolling.
                        let is_game_first = layout.form == Form::Short && room.members.len() > 1;
                        is_game_first.then(|| lobby.spawn_game(left, side));
                        lobby.spawn_invitation(left, side);
                        (!is_game_first).then(|| lobby.spawn_game(left, side));
                    });
                    both.spawn((Pane, pane(Some(whole - side - gap), 0.0)))
                        .with_children(|right| lobby.spawn_players(right, whole - side - gap));
                },
            );
        });
        lobby.spawn_way_on(sheet);
    });
}

impl Lobby<'_> {
    /// Spawns a panel of `width` units, and has `fill` fill the width within it.
    fn spawn_panel(
        self,
        list: &mut ChildSpawnerCommands,
        width: f32,
        fill: impl FnOnce(&mut ChildSpawnerCommands, f32),
    ) {
        let padding = self.layout.pick(16.0, 8.0, 8.0);
        list.spawn(panel(rigid(column(6.0)), padding))
            .with_children(|panel| fill(panel, width - 2.0 * padding - 12.0));
    }

    fn spawn_invitation(self, list: &mut ChildSpawnerCommands, width: f32) {
        let (connection, side) = (self.connection, px(self.layout.pick(148, 123, 148)));
        self.spawn_panel(list, width, |panel, _| {
            panel.spawn(label("room-code"));
            let code = LocalizedText::Literal(connection.code.to_string());
            panel.spawn(centred_name(heavy(code, self.layout.pick(36.0, 26.0, 30.0), theme::TEXT)));
            let address = connection
                .hosting
                .as_ref()
                .map_or(Some(&connection.server), |it| it.public.as_ref());
            match address {
                None => panel.spawn(note("room-no-network")),
                Some(address) if connection.hosting.as_ref().is_some_and(|it| !it.has_page) => {
                    panel.spawn(note(
                        LocalizedText::new("room-no-page").with_text("address", address),
                    ))
                }
                Some(address) => {
                    let node = Node {
                        width: side,
                        height: side,
                        align_self: AlignSelf::Center,
                        ..default()
                    };
                    panel.spawn((QrPicture(connection.link()), rigid(node)));
                    panel.spawn(note(LocalizedText::new("room-scan").with_text("address", address)))
                }
            };
            panel.spawn(button("copy-link", LobbyAction::CopyLink, false));
        });
    }

    fn spawn_game(self, list: &mut ChildSpawnerCommands, width: f32) {
        let (game, options) = (self.room.game, self.room.game.options());
        if !self.connection.client.is_host() {
            return;
        }
        self.spawn_panel(list, width, |panel, inner| {
            panel.spawn(rigid(row(4.0))).with_children(|games| {
                for kind in GameKind::ALL {
                    games
                        .spawn(button(facts::game_name(kind), LobbyAction::Game(kind), true))
                        .insert_if(Chosen, || kind == options.kind());
                }
            });
            let modes = RoomGame::modes(options.kind());
            let place = modes.iter().position(|&mode| mode == options.mode()).unwrap_or(0);
            let scale = Scale::of_steps(0, place as _, (modes.len() - 1 - place) as _);
            panel.spawn(rigid(row(4.0))).with_children(|line| {
                spawn_stepper(line, LobbyDial::Mode.into(), mode_name(game), scale, inner)
            });
            self.spawn_options(panel, inner);
        });
    }

    fn spawn_options(self, parent: &mut ChildSpawnerCommands, width: f32) {
        let options = self.room.game.options();
        for choice in OFFERED.into_iter().filter(|&it| options.values(it).len() > 1) {
            let values = options.values(choice);
            let place = values.iter().position(|&it| it == options.get(choice)).unwrap_or(0);
            let scale = Scale::of_steps(0, place as _, (values.len() - 1 - place) as _);
            let words = facts::stated_option(options, choice);
            parent.spawn(rigid(row(4.0))).with_children(|line| {
                spawn_stepper(line, LobbyDial::Option(choice).into(), words, scale, width)
            });
        }
    }

    fn spawn_players(self, list: &mut ChildSpawnerCommands, width: f32) {
        let (client, members) = (&self.connection.client, &self.room.members);
        let seated = members.iter().filter(|member| member.is_seated).count();
        self.spawn_panel(list, width, |panel, inner| {
            if rounds::is_match_won(client) {
                let (medal, node) = medal(Medal::Gold, true, self.layout.pick(72.0, 40.0, 56.0));
                panel.spawn((medal, Node { align_self: AlignSelf::Center, ..node }));
            }
            if let Some(outcome) = rounds::outcome(client) {
                panel.spawn(centred_name(heavy(
                    outcome,
                    self.layout.pick(22.0, 16.0, 16.0),
                    theme::REWARD,
                )));
            }
            if client.recording().is_some_and(|(_, played)| played.game.moves_made() > 0) {
                panel.spawn(button("replay", LobbyAction::Replay, false));
            }
            if !client.is_host() {
                let (game, options) = (self.room.game, self.room.game.options());
                let chosen = OFFERED.into_iter().filter(|&it| !options.values(it).is_empty());
                let game = [facts::game_name(options.kind()), mode_name(game)]
                    .into_iter()
                    .chain(chosen.map(|choice| facts::stated_option(options, choice)));
                panel.spawn(heavy(LocalizedText::facts(game), 18.0, theme::TEXT));
            }
            let count = LocalizedText::new("room-players").with_text("count", seated);
            let watchers =
                LocalizedText::new("room-watching").with_text("count", members.len() - seated);
            let watchers = Some(watchers).filter(|_| members.len() > seated);
            let first_to =
                LocalizedText::new("room-first-to").with_count("count", ROUNDS_TO_WIN.into());
            let count =
                LocalizedText::facts([count.with_text("most", SEATS)].into_iter().chain(watchers));
            let both = Node {
                justify_content: JustifyContent::SpaceBetween,
                flex_wrap: FlexWrap::Wrap,
                ..rigid(row(8.0))
            };
            panel.spawn((both, children![note(count), note(first_to)]));
            let mut players = Vec::from_iter(members.iter().filter(|member| member.is_seated));
            players.sort_by_key(|member| {
                members::standing(client, member).map_or(u8::MAX, |it| it.place)
            });
            for member in players {
                members::spawn(panel, client, member, self.layout);
            }
            if client.is_host() && seated < SEATS {
                let (level, is_wide) = (self.bot_level, inner > 460.0);
                let scale = Scale::of_steps(
                    0,
                    (level - LEVELS.start()).into(),
                    (LEVELS.end() - level).into(),
                );
                panel.spawn(rigid(if is_wide { row(8.0) } else { column(6.0) })).with_children(
                    |bots| {
                        bots.spawn(button("room-add-bot", LobbyAction::AddBot, is_wide));
                        bots.spawn(rigid(row(4.0))).with_children(|line| {
                            let (name, width) = (
                                facts::value_name(Choice::Opponent, level),
                                if is_wide { 230.0 } else { inner },
                            );
                            spawn_stepper(line, LobbyDial::BotLevel.into(), name, scale, width)
                        });
                    },
                );
            }
        });
    }

    fn spawn_way_on(self, parent: &mut ChildSpawnerCommands) {
        let (client, height) = (&self.connection.client, self.layout.pick(58.0, 46.0, 52.0));
        let Some(own) = client.member() else { return };
        let width = self.layout.pick(px(560), px(420), percent(100));
        parent.spawn(Node { width, align_self: AlignSelf::End, ..rigid(line(8.0)) }).with_children(
            |line| {
                line.spawn(button(
                    if own.is_seated { "room-watch" } else { "room-sit" },
                    LobbyAction::Seat,
                    true,
                ));
                let (words, action) = match (client.is_host(), own.is_ready) {
                    (true, _) if rounds::is_match_won(client) => {
                        ("room-new-match", LobbyAction::Start)
                    }
                    (true, _) if client.round.is_some() => ("room-rematch", LobbyAction::Start),
                    (true, _) => ("room-start", LobbyAction::Start),
                    (false, true) => ("room-be-unready", LobbyAction::Ready),
                    (false, false) => ("room-be-ready", LobbyAction::Ready),
                };
                line.spawn(primary_button(words, action, height))
                    .insert_if(Dimmed, || !client.is_host() && !own.is_seated);
            },
        );
    }
}
