//! A server's boards of best results.

use bevy::prelude::*;

use super::{name, refusal_text, server, unreachable_text};
use crate::{
    app::{
        base::{
            action::ActionKind,
            feedback::Notice,
            icon::Icon,
            idle::keep_awake,
            library::{Library, Preferences},
            screen::{Redraw, Screen},
            sockets::{SocketEvent, SocketId, SocketRequest},
            stage::Stage,
            strings::LocalizedText,
            theme,
        },
        session::{Session, StartAction, WatchReplay},
        shell::{
            ShellApp, facts,
            page::{Page, TurnPage, caption, spawn_invitation, spawn_pager, wide},
        },
        widgets::{button, heavy, line, outlined, spawn_list},
    },
    online::{
        Refusal, RoomGame, clean_name,
        leaders::{Answer, BoardName, Entry, PLACES, Question},
        message::{decode, encode_first},
    },
    rules::{GameKind, Measure, Mode, Options, Points},
    store::{Replay, Store, Summary},
};

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeadersAction {
    Send,
    /// Watches the entry at this place, from 0.
    Watch(usize),
}

impl ActionKind for LeadersAction {
    fn icon(self) -> Option<Icon> {
        Some(if self == Self::Send { Icon::Share } else { Icon::Film })
    }
}

#[derive(Resource, Default)]
struct Leaders {
    place: usize,
    /// The board's entries or why there are none. It is None while they are being fetched.
    entries: Option<Result<Vec<Entry>, LocalizedText>>,
    /// The question to put next, and the socket of the one that is being answered.
    next: Option<Question>,
    socket: Option<SocketId>,
    /// The name of the player whose replay has been asked for.
    watched: String,
}

pub(super) fn plugin(app: &mut App) {
    let is_asking = |leaders: Res<Leaders>| leaders.next.is_some() || leaders.socket.is_some();
    let asking =
        (hear, ask, keep_awake).chain().run_if(in_state(Screen::Leaders).and_then(is_asking));
    app.init_resource::<Leaders>()
        .add_screen(Screen::Leaders, spawn)
        .add_systems(OnEnter(Screen::Leaders), open)
        .add_systems(Update, asking.in_set(Stage::React))
        .add_observer(turn_page)
        .add_observer(act);
}

fn boards() -> Vec<Options> {
    let daily = |kind| Some(Options::new(kind, Mode::Daily)?.numbered(facts::today().0));
    let races = RoomGame::all().filter(|game| !game.is_battle()).map(RoomGame::options);
    GameKind::ALL.into_iter().filter_map(daily).chain(races).collect()
}

/// Returns the player's best game that the board would take.
fn own_best(options: Options, store: &Store) -> Option<Summary> {
    let is_fit = |game: &&Summary| {
        game.options == options
            && !game.aids.any()
            && game.outcome.is_over
            && store.has_replay(game.key())
    };
    let games = store.games().filter(is_fit).filter_map(|game| Some((game.result()?, *game)));
    let best = games
        .reduce(|best, game| if options.measure().is_better(game.0, best.0) { game } else { best });
    best.map(|(_, game)| game)
}

impl Leaders {
    fn fetch(&mut self) {
        (self.entries, self.next) =
            (None, BoardName::of(boards()[self.place]).ok().map(Question::Board));
    }
}

/// Opens at the board of the game that was played last, whose result the player may have come to send.
fn open(mut leaders: ResMut<Leaders>, session: Res<Session>) {
    let last = boards().into_iter().position(|options| Some(options) == session.current);
    leaders.place = last.unwrap_or(leaders.place);
    leaders.fetch();
}

fn turn_page(
    turn: On<TurnPage>,
    screen: Res<State<Screen>>,
    mut leaders: ResMut<Leaders>,
    mut redraw: ResMut<Redraw>,
) {
    if **screen == Screen::Leaders {
        leaders.place = leaders.place.saturating_add_signed(turn.0.into()).min(boards().len() - 1);
        leaders.fetch();
        redraw.0 = true;
    }
}

fn act(
    action: On<LeadersAction>,
    mut leaders: ResMut<Leaders>,
    mut library: ResMut<Library>,
    preferences: Res<Preferences>,
) {
    leaders.next = match (*action, &leaders.entries) {
        (LeadersAction::Watch(place), Some(Ok(entries))) => {
            let Some(Entry { id, name, .. }) = entries.get(place).cloned() else { return };
            leaders.watched = clean_name(&name).unwrap_or_default();
            Some(Question::Replay(id))
        }
        (LeadersAction::Watch(_), _) => return,
        (LeadersAction::Send, _) => {
            let best = own_best(boards()[leaders.place], &library);
            best.and_then(|best| library.replay(best.key())).map(|mut replay| {
                replay.others.clear();
                Question::Send { name: name(&preferences), replay: replay.to_bytes() }
            })
        }
    };
}

fn ask(
    mut leaders: ResMut<Leaders>,
    preferences: Res<Preferences>,
    mut requests: MessageWriter<SocketRequest>,
) {
    if let Some((question, server)) = leaders.next.take().zip(server(&preferences)) {
        let (id, address) = (SocketId::unused(), server.socket(crate::online::leaders::PATH));
        requests.write_batch(leaders.socket.replace(id).map(SocketRequest::Close));
        requests.write(SocketRequest::Open(id, address, encode_first(&question)));
    }
}

fn hear(
    mut leaders: ResMut<Leaders>,
    mut events: MessageReader<SocketEvent>,
    preferences: Res<Preferences>,
    mut redraw: ResMut<Redraw>,
    mut commands: Commands,
) {
    for event in events.read() {
        let (id, answer) = match event {
            SocketEvent::Frame(id, frame) => {
                (*id, Some(decode(frame).unwrap_or_else(Answer::Refused)))
            }
            SocketEvent::Closed(id) => (*id, None),
            SocketEvent::Hosting(_) => continue,
        };
        if leaders.socket.take_if(|own| *own == id).is_none() {
            continue;
        }
        commands.write_message(SocketRequest::Close(id));
        redraw.0 = true;
        let failure = match answer {
            Some(Answer::Board(entries)) => return leaders.entries = Some(Ok(entries)),
            Some(Answer::Placed(place)) => {
                let words =
                    place.map(|it| LocalizedText::new("leaders-placed").with_count("number", it));
                commands.write_message(Notice::news(words.unwrap_or("leaders-unplaced".into())));
                return leaders.fetch();
            }
            Some(Answer::Replay(file)) => match Replay::from_bytes(&file) {
                Ok(replay) => {
                    let whose =
                        [facts::person_name(&leaders.watched), facts::result(&replay.summary)];
                    commands.write_message(Notice::news(LocalizedText::facts(whose)));
                    return commands.trigger(WatchReplay { replay, jump: None });
                }
                Err(_) => refusal_text(Refusal::Damaged),
            },
            Some(Answer::Refused(refusal)) => refusal_text(refusal),
            None => server(&preferences).as_ref().map_or("server-lost".into(), unreachable_text),
        };
        match leaders.entries {
            None => leaders.entries = Some(Err(failure)),
            Some(_) => {
                commands.write_message(Notice::warning(failure));
            }
        }
    }
}

fn spawn(mut page: Page, leaders: Res<Leaders>, library: Res<Library>) {
    let all = boards();
    let options = all[leaders.place];
    let amount = |result: Points| match options.measure() {
        Measure::Pieces => facts::pieces(result),
        measure => facts::amount(measure, result),
    };
    page.begin_at(TurnPage(1));
    page.spawn("leaders", Vec::new(), |sheet, layout, _| {
        let title = LocalizedText::facts(
            [facts::game_name(options.kind())].into_iter().chain(facts::rule_facts(options)),
        );
        spawn_pager(sheet, title, leaders.place, all.len());
        let own = own_best(options, &library);
        if own.is_none() && matches!(&leaders.entries, Some(Ok(none)) if none.is_empty()) {
            return spawn_invitation(sheet, "leaders-empty".into(), options, layout);
        }
        spawn_list(sheet, 6.0, |list| {
            let (entries, remark) = match &leaders.entries {
                None => (&[][..], "connecting".into()),
                Some(Err(cause)) => (&[][..], cause.clone()),
                Some(Ok(none)) if none.is_empty() => (&[][..], "leaders-empty".into()),
                Some(Ok(entries)) => (&entries[..], "leaders-about".into()),
            };
            for (place, entry) in entries.iter().take(PLACES as usize).enumerate() {
                let name = facts::person_name(&clean_name(&entry.name).unwrap_or_default());
                let node = Node { padding: UiRect::axes(px(14), px(4)), ..line(12.0) };
                let wraps = TextLayout::linebreak(LineBreak::WordOrCharacter);
                list.spawn((
                    outlined(LeadersAction::Watch(place), node, theme::PANEL),
                    children![
                        heavy(LocalizedText::number(place as u32 + 1), 17.0, theme::REWARD),
                        (heavy(name, 17.0, theme::TEXT), wraps, wide()),
                        (
                            heavy(amount(entry.result.into()), 17.0, theme::TEXT),
                            TextLayout::no_wrap()
                        ),
                    ],
                ));
            }
            list.spawn(caption(remark));
        });
        if let Some(best) = own {
            let words =
                LocalizedText::new("leaders-send").with_phrase("result", facts::result(&best));
            sheet.spawn(button(words, LeadersAction::Send, false));
        }
        sheet.spawn(button("play", StartAction::Mode(options.kind(), options.mode()), false));
    });
}
