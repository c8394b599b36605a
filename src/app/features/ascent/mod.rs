//! The choice between two twists that Ascent offers at each new best tile.

#[cfg(test)]
mod tests;

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::{ActionKind, DialogKeys, Role},
            devices::Attention,
            icon::Icon,
            idle::IdleTracker,
            layout::{Form, Layout},
            routes::Navigate,
            screen::{CurrentScreen, Phase},
            stage::Stage,
            strings::LocalizedText,
            theme,
        },
        board::BoardId,
        session::{Autoplay, GameAction, PlayerGame},
        shell::{
            RebuildStep, ShellApp,
            dialogs::{Dialogs, WIDTH, centred},
            levels,
            page::{note, pane},
        },
        widgets::{column, heavy, icon_button, line, outlined, plain, row},
    },
    rules::{
        Action, Side,
        fusion::{Burden, Fusion, Twist},
    },
};

/// The keys that play also choose, so the cards wait until they have been still this long.
const QUIET: Duration = Duration::from_millis(600);
/// A mouse that never rests must not keep them away.
const LONGEST_WAIT: Duration = Duration::from_millis(1800);

/// The dialog of the choice that comes after this many others.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct OfferDialog(usize);

impl ActionKind for OfferDialog {
    fn role(self) -> Role {
        // Neither card has the focus, since the key that drops a piece would take it.
        Role::Dialog(DialogKeys::Menu, None)
    }
}

fn choice(side: Side) -> GameAction {
    GameAction::Play(Action::Choose(side))
}

pub(super) fn plugin(app: &mut App) {
    let is_ascent = |player: PlayerGame| {
        player.session.current.is_some_and(|options| options.spec().offers_twists)
    };
    app.add_to_rebuild(RebuildStep::Dialog, spawn).add_systems(
        Update,
        follow_offer.run_if(in_state(Phase::Running)).run_if(is_ascent).in_set(Stage::React),
    );
}

fn fusion<'a>(player: &'a PlayerGame) -> Option<&'a Fusion> {
    player.boards.game(BoardId::PLAYER)?.board().fusion()
}

fn follow_offer(
    player: PlayerGame,
    autoplay: Res<Autoplay>,
    (attention, time): (Res<Attention>, Res<Time>),
    mut screen: CurrentScreen,
    mut idle: ResMut<IdleTracker>,
    mut commands: Commands,
    (mut waited, mut opened): (Local<Duration>, Local<Option<OfferDialog>>),
) {
    let ascent = fusion(&player)
        .filter(|fusion| fusion.offer().is_some() && !autoplay.is_on())
        .and_then(Fusion::ascent);
    let wanted = ascent.map(|ascent| OfferDialog(ascent.taken.len()));
    match *opened {
        Some(dialog) if screen.shows(dialog) && wanted == Some(dialog) => {}
        Some(dialog) => {
            (*waited, *opened) = (Duration::ZERO, None);
            if screen.shows(dialog) {
                screen.close_dialog();
            } else if wanted == Some(dialog) {
                // Nothing can be played before the choice, so leaving it is a wish to pause.
                commands.trigger(GameAction::Pause);
            }
        }
        None if let Some(dialog) = wanted.filter(|_| screen.dialog().is_none()) => {
            *waited += time.delta();
            idle.keep_awake_if(true);
            if (*waited).min(attention.idle) >= QUIET || *waited >= LONGEST_WAIT {
                screen.open_dialog(dialog);
                *opened = Some(dialog);
            }
        }
        None => *waited = Duration::ZERO,
    }
}

fn spawn(mut dialogs: Dialogs, player: PlayerGame) {
    let (Some(OfferDialog(_)), Some(fusion)) = (dialogs.open.get(), fusion(&player)) else {
        return;
    };
    let (Some(offer), Some(ascent)) = (fusion.offer(), fusion.ascent()) else { return };
    dialogs.spawn(|body, layout, _| {
        let is_upright = layout.form == Form::Upright;
        let width = if is_upright { WIDTH } else { 2.0 * WIDTH - 20.0 };
        body.spawn(pane(Some(width), layout.pick(16.0, 8.0, 10.0))).with_children(|body| {
            let heading =
                LocalizedText::new("offer-heading").with_text("tile", ascent.next_tile().value());
            let heading = centred(heavy(heading, layout.pick(30.0, 20.0, 24.0), theme::REWARD));
            body.spawn((
                pane(Some(width), 2.0),
                children![heading, centred(plain("offer-detail", 15.0, theme::QUIET_TEXT))],
            ));
            body.spawn(if is_upright { column(10.0) } else { row(14.0) }).with_children(|cards| {
                for (side, burden) in Side::ALL.into_iter().zip(offer) {
                    spawn_card(
                        cards,
                        side,
                        burden,
                        fusion,
                        if is_upright { width } else { width / 2.0 - 7.0 },
                        layout,
                    );
                }
            });
            let corner = Node {
                position_type: PositionType::Absolute,
                top: px(-8),
                right: px(-8),
                ..default()
            };
            body.spawn((corner, children![icon_button(Icon::Pause, "pause", Navigate::Back)]));
        });
    });
}

/// Says what taking a burden changes about the pieces and the floor.
fn effects(burden: Burden, fusion: &Fusion) -> Vec<LocalizedText> {
    let (mix, floor) = burden.added_to(fusion.mix(), fusion.floor());
    let changed = Twist::ALL
        .into_iter()
        .filter(|&twist| mix.every[twist as usize] != fusion.mix().every[twist as usize]);
    let on_pieces = changed.map(|twist| {
        let name = LocalizedText::new(format!("twist-{}", twist.name()));
        LocalizedText::new("twist-every")
            .with_phrase("twist", name)
            .with_count("count", mix.every[twist as usize].into())
    });
    let sooner = floor.zip(fusion.floor()).filter(|(then, now)| then != now).map(|(then, now)| {
        LocalizedText::new("floor-sooner")
            .with_count("count", then.every.into())
            .with_count("now", now.every.into())
    });
    on_pieces.chain(sooner).collect()
}

fn spawn_card(
    cards: &mut ChildSpawnerCommands,
    side: Side,
    burden: Burden,
    fusion: &Fusion,
    width: f32,
    layout: &Layout,
) {
    let (twist, padding, sign) =
        (burden.twist(), layout.pick(16.0, 10.0, 10.0), layout.pick(64.0, 44.0, 44.0));
    let node = Node {
        width: px(width),
        padding: UiRect::all(px(padding)),
        ..column(layout.pick(10.0, 4.0, 4.0))
    };
    cards.spawn(outlined(choice(side), node, theme::RAISED)).with_children(|card| {
        card.spawn(line(12.0)).with_children(|top| {
            levels::spawn_twist_sign(top, twist, sign);
            let name = LocalizedText::new(format!(
                "twist-{}",
                twist.map_or("floor", |twist| twist.name())
            ));
            top.spawn((
                heavy(name, layout.pick(24.0, 19.0, 20.0), theme::TEXT),
                TextLayout::no_wrap(),
            ));
        });
        let changes = heavy(
            LocalizedText::Joined(effects(burden, fusion), " "),
            layout.pick(15.0, 13.0, 13.0),
            theme::TEXT,
        );
        let rule = note(twist.map_or("about-twist-floor".into(), levels::about_twist));
        card.spawn((
            pane(Some(width - 2.0 * padding - 4.0), layout.pick(8.0, 2.0, 2.0)),
            children![changes, rule],
        ));
    });
}
