//! A line for each player of a room.

use bevy::prelude::*;

use super::{actions::LobbyAction, typing::Field};
use crate::{
    app::{
        base::{
            icon::Icon,
            layout::{Form, Layout},
            strings::LocalizedText,
            theme,
        },
        shell::{facts, page::pane},
        widgets::{Fill, Thumbnail, heavy, icon, icon_button, line, plain, row, star},
    },
    online::{
        Client, ROUNDS_TO_WIN,
        message::{MemberView, Standing},
        ms_of,
    },
    rules::{Face, Measure, Number},
};

/// Returns how a member did in the last round, if they played in it and it is over.
pub fn standing(client: &Client, member: &MemberView) -> Option<Standing> {
    let round = client.round.as_ref()?;
    let place = round.boards.iter().position(|board| board.member == member.id)?;
    Some(round.standings.as_ref()?[place])
}

/// Returns what is said under a player's name.
fn details(client: &Client, member: &MemberView, is_host: bool) -> LocalizedText {
    let is_own = client.member().is_some_and(|own| own.id == member.id);
    let measure = client.round.as_ref().map(|round| round.game.options().measure());
    let standing = standing(client, member).zip(measure);
    let state = match member {
        MemberView { is_present: false, .. } => "room-away",
        _ if is_host => "room-host",
        MemberView { is_ready: true, .. } => "room-ready",
        _ => "room-not-ready",
    };
    let is_battle = client.round.as_ref().is_some_and(|round| round.game.is_battle());
    let result = standing.and_then(|(standing, measure)| match measure {
        _ if is_battle => Some(LocalizedText::facts([
            LocalizedText::time(ms_of(standing.tick)),
            LocalizedText::new("room-attack").with_text("attack", standing.attack),
        ])),
        Measure::Pieces => standing.result.map(facts::pieces),
        _ => standing.result.map(|result| facts::amount(measure, result)),
    });
    let ping = LocalizedText::Literal(format!("{} ms", member.ping_ms));
    let facts = [
        standing
            .map(|(it, _)| LocalizedText::new("room-place").with_count("number", it.place.into())),
        result,
        (member.wins > 0)
            .then(|| LocalizedText::new("room-wins").with_count("count", member.wins.into())),
        is_own.then(|| "room-you".into()),
        Some(state.into()),
        Some(ping).filter(|_| !is_own && !member.is_bot && member.is_present && member.ping_ms > 0),
    ];
    LocalizedText::facts(facts.into_iter().flatten())
}

pub fn spawn(
    list: &mut ChildSpawnerCommands,
    client: &Client,
    member: &MemberView,
    layout: &Layout,
) {
    let is_host = client.room.as_ref().is_some_and(|room| room.host == Some(member.id));
    let node = Node {
        min_height: px(48),
        flex_shrink: 0.0,
        padding: UiRect::axes(px(layout.pick(10, 4, 4)), px(2)),
        border_radius: BorderRadius::all(px(14)),
        ..line(layout.pick(14.0, 6.0, 6.0))
    };
    list.spawn((node, Fill(theme::WELL))).with_children(|line| {
        // The tile tells players apart even if the fonts lack the script of their names.
        let tile = Face::Number(Number(1 + (member.id % 11) as u8));
        let side = if layout.form == Form::Wide { 40.0 } else { 34.0 };
        line.spawn(Thumbnail::of_rows(vec![vec![Some(tile)]], Vec2::splat(side)));
        let wraps = TextLayout::linebreak(LineBreak::WordOrCharacter);
        line.spawn((
            pane(None, 0.0),
            children![
                (
                    heavy(
                        facts::person_name(&member.name),
                        layout.pick(17.0, 15.0, 15.0),
                        theme::TEXT
                    ),
                    wraps
                ),
                (plain(details(client, member, is_host), 12.0, theme::QUIET_TEXT), wraps),
            ],
        ));
        line.spawn(Node { flex_shrink: 0.0, ..row(3.0) }).with_children(|marks| {
            for round in 0..ROUNDS_TO_WIN {
                marks.spawn(star(member.wins > round, layout.pick(20.0, 14.0, 14.0)));
            }
        });
        let is_ready = member.is_present && (member.is_ready || is_host);
        let (sign, tone) =
            if is_ready { (Icon::Check, theme::FOCUS) } else { (Icon::Clock, theme::QUIET_TEXT) };
        line.spawn(icon(if member.is_bot { Icon::Bot } else { sign }, 20.0, tone));
        if client.member().is_some_and(|own| own.id == member.id) {
            line.spawn(icon_button(Icon::Brush, "your-name", Field::OwnName));
        } else if client.is_host() {
            let name = LocalizedText::new("room-kick")
                .with_phrase("name", facts::person_name(&member.name));
            line.spawn(icon_button(Icon::Cross, name, LobbyAction::Kick(member.id)));
        }
    });
}
