//! Passes a round between the room's client and the boards on screen.

use std::time::Duration;

use bevy::prelude::*;

use super::connection::{Clock, RoomConnection};
use crate::{
    app::{
        base::{
            feedback::{Notice, PlaySound},
            library::Library,
            routes::Navigate,
            screen::{Redraw, Screen},
            strings::LocalizedText,
            system,
        },
        board::{BoardEvent, BoardId, Boards},
        session::{ActiveGame, PlayRound, Session},
        shell::{facts::person_name, other_boards::BoardName},
    },
    online::{
        Client, ROUNDS_TO_WIN, ShownBoard, ShownRound,
        message::{End, Request},
        ms_of,
    },
    rules::{Measure, Moment},
    sound::Effect,
};

/// The others' boards run this far behind, so that their next input has mostly arrived.
const BUFFER_MS: u64 = 350;
/// The window ticks the player's game. Only if that falls this far behind, as under a menu or in a
/// hidden tab, does the room's clock take over.
const SLACK_MS: u64 = 100;
/// How long the player's last board stays in view.
const ENDING_MS: u64 = 1500;

/// The seconds left of a race at which that is said. It is also said when they begin to run.
const WARNINGS: [u64; 5] = [5, 10, 30, 60, u64::MAX];

/// A round's number and seed.
type RoundId = (u32, u64);

/// How far the window has come with the rounds.
#[derive(Default)]
pub struct Progress {
    /// The round that the player has been seated in, and the one whose end has been dealt with.
    seated: Option<RoundId>,
    closed: Option<RoundId>,
    has_given_up: bool,
    ended_at: Option<u64>,
    /// The round and the seconds of the last warning that its time is running out.
    warned: Option<(RoundId, u64)>,
    /// The round whose boards are on screen, and whether the player's own is among them.
    shown: Option<(RoundId, bool)>,
}

fn id_of(round: &ShownRound) -> RoundId {
    (round.number, round.seed)
}

/// Returns the boards that are shown small: all of them, or all but the player's own.
pub fn others(client: &Client, with_own: bool) -> impl Iterator<Item = &ShownBoard> {
    let own = client.game().map(|(place, _)| place).filter(|_| !with_own);
    let boards = client.round.iter().flat_map(|round| &round.boards).enumerate();
    boards.filter(move |&(place, _)| Some(place) != own).map(|(_, board)| board)
}

fn is_on_board(connection: &RoomConnection, session: &Session, boards: &Boards) -> bool {
    session.opening.is_online
        && boards.recording(BoardId::PLAYER).is_some()
        && connection
            .client
            .round
            .as_ref()
            .is_some_and(|round| Some(id_of(round)) == connection.progress.seated)
}

pub(super) fn take_own_game(
    mut connection: ResMut<RoomConnection>,
    session: Res<Session>,
    boards: Res<Boards>,
) {
    if let Some(played) =
        boards.recording(BoardId::PLAYER).filter(|_| is_on_board(&connection, &session, &boards))
    {
        connection.client.follow(played);
    }
}

pub(super) fn play(
    mut connection: ResMut<RoomConnection>,
    game: ActiveGame,
    mut boards: ResMut<Boards>,
    mut library: ResMut<Library>,
    mut events: MessageWriter<BoardEvent>,
    clock: Clock,
    mut commands: Commands,
) {
    let (now, is_on_board) = (clock.now(), is_on_board(&connection, &game.session, &boards));
    let RoomConnection { client, progress, .. } = &mut *connection;
    let caught_up = client.advance(now.saturating_sub(SLACK_MS));
    let Some(round) = &client.round else { return };
    let (id, is_over) = (id_of(round), round.standings.is_some());
    let own = client.recording();
    let is_in = own.is_some_and(|(place, played)| {
        !is_over && round.boards[place].end.is_none() && !played.game.board().is_over()
    });
    if is_over && progress.closed.replace(id) != Some(id) {
        if let Some(replay) = client.replay(system::now()) {
            library.finish(replay);
        }
        announce(client, round, game.screen(), &mut commands);
    }
    if let Some(left) = client.time_left(now)
        && let Some(due) = WARNINGS.into_iter().find(|&seconds| left / 1000 < seconds)
        && progress.warned.replace((id, due)) != Some((id, due))
    {
        let left = LocalizedText::time(left.next_multiple_of(1000));
        let words = if is_in { "room-time-left" } else { "room-others-have" };
        commands.write_message(Notice::news(LocalizedText::new(words).with_phrase("time", left)));
    }
    match own {
        Some((_, played)) if is_in && progress.seated != Some(id) => {
            (progress.seated, progress.has_given_up, progress.ended_at) = (Some(id), false, None);
            let countdown = Duration::from_millis((round.starts_at - now as i64).max(0) as u64);
            let others = others(client, false).map(|board| board.name.clone()).collect();
            // Seating the player clears the boards beside theirs.
            progress.shown = None;
            commands.trigger(PlayRound { recording: played.clone(), countdown, others });
        }
        Some((_, played)) if is_on_board => {
            boards.drive(BoardId::PLAYER).into_iter().for_each(|own| own.clone_from(played));
            if caught_up.len() < 32 {
                events.write_batch(BoardEvent::all(BoardId::PLAYER, caught_up));
            }
            if !is_in {
                boards.set_running(BoardId::PLAYER, false);
                if now >= *progress.ended_at.get_or_insert(now) + ENDING_MS {
                    commands.trigger(Navigate::Open(Screen::Room));
                }
            }
        }
        Some(_) if is_in && !std::mem::replace(&mut progress.has_given_up, true) => {
            client.ask(Request::GiveUp)
        }
        // The next round has begun without the player.
        _ if game.screen() == Screen::Play && !game.is_changing() => {
            commands.trigger(Navigate::Open(Screen::Room))
        }
        _ => {}
    }
}

pub fn is_match_won(client: &Client) -> bool {
    client.room.iter().flat_map(|room| &room.members).any(|member| member.wins >= ROUNDS_TO_WIN)
}

/// Says how the last round came out, if it is over.
pub fn outcome(client: &Client) -> Option<LocalizedText> {
    let round = client.round.as_ref()?;
    let standings = round.standings.as_ref()?;
    if client.game().is_some_and(|(place, _)| standings[place].is_winner) {
        let has_match = client.member().is_some_and(|own| own.wins >= ROUNDS_TO_WIN);
        if has_match || !is_match_won(client) {
            return Some(if has_match { "room-match-yours" } else { "room-round-yours" }.into());
        }
    }
    let mut boards = round.boards.iter().zip(standings);
    let Some((winner, _)) = boards.find(|(_, standing)| standing.is_winner) else {
        return Some("room-round-over".into());
    };
    let words =
        LocalizedText::new(if is_match_won(client) { "room-match-won" } else { "room-round-won" });
    Some(words.with_phrase("name", person_name(&winner.name)))
}

fn announce(client: &Client, round: &ShownRound, screen: Screen, commands: &mut Commands) {
    let own = client.game().zip(round.standings.as_ref());
    if own.is_some_and(|((place, _), standings)| standings[place].is_winner) {
        commands.write_message(PlaySound(Effect::Medal { rank: 2 }));
    }
    match (screen, outcome(client)) {
        (Screen::Play, Some(words)) => {
            commands.write_message(Notice::news(words));
        }
        // The room has the outcome as its headline.
        (Screen::Room, _) => {
            commands.queue(|world: &mut World| world.resource_mut::<Redraw>().0 = true)
        }
        _ => {}
    }
}

pub(super) fn show_others(
    mut connection: ResMut<RoomConnection>,
    screen: Res<State<Screen>>,
    mut boards: ResMut<Boards>,
    mut events: MessageWriter<BoardEvent>,
    mut redraw: ResMut<Redraw>,
    clock: Clock,
) {
    let (RoomConnection { client, progress, .. }, with_own) =
        (&mut *connection, **screen != Screen::Play);
    let Some(round) = client.round.as_ref().filter(|_| client.is_in_round() || !with_own) else {
        return;
    };
    let is_new = progress.shown.replace((id_of(round), with_own)) != Some((id_of(round), with_own));
    redraw.0 |= is_new;
    let tick = round.tick(clock.now().saturating_sub(BUFFER_MS)).unwrap_or(0);
    for (place, board) in others(client, with_own).enumerate() {
        // The room does not send the player's own log back.
        let own = client.recording().filter(|&(own, _)| with_own && own == place);
        let (log, last_tick) = own
            .map_or((board.playback.log(), board.playback.last_tick()), |(_, played)| {
                (played.log(), played.game.ticks())
            });
        if is_new || boards.playback(BoardId::other(place)).is_none() {
            boards.watch(BoardId::other(place), board.playback.clone());
        }
        if let Some(shown) = boards.playback(BoardId::other(place))
            && let Some(more) = log.bytes().get(shown.log().bytes().len()..)
        {
            shown.extend(more, last_tick);
        }
        events.write_batch(boards.catch_up(BoardId::other(place), Moment::Tick(tick)));
    }
}

/// Says under each board that its round is over, or else how far it has come in a race. A watcher
/// of a battle sees its wins.
pub(super) fn label_boards(
    connection: Res<RoomConnection>,
    boards: Res<Boards>,
    mut names: Query<(&BoardName, &mut LocalizedText)>,
) {
    let with_own = connection.progress.shown.is_some_and(|(_, with_own)| with_own);
    let race =
        connection.client.round.as_ref().map(|round| round.game).filter(|it| !it.is_battle());
    for (&BoardName(place), mut words) in &mut names {
        let Some(board) = others(&connection.client, with_own).nth(place) else { continue };
        let member = connection.client.member_with(board.member);
        let wins = member.map_or(0, |it| it.wins);
        let news = match (board.end, race.zip(boards.game(BoardId::other(place)))) {
            (Some(End::Finished), Some((race, _))) if race.options().measure() == Measure::Time => {
                LocalizedText::stopwatch(ms_of(connection.client.last_tick(board)))
            }
            (Some(End::Finished), _) => "room-done".into(),
            (Some(_), _) => "room-out".into(),
            _ if member.is_some_and(|it| !it.is_present) => "room-away".into(),
            (None, Some((race, game))) => {
                LocalizedText::number(race.options().headway(game.board()))
            }
            (None, None) if with_own && wins > 0 => {
                LocalizedText::new("room-wins").with_count("count", wins.into())
            }
            (None, None) => {
                words.set_if_neq(person_name(&board.name));
                continue;
            }
        };
        words.set_if_neq(LocalizedText::facts([news, person_name(&board.name)]));
    }
}
