//! Achievements: noticing them during play, and the page that shows them with what they earn.

mod screen;
#[cfg(test)]
mod tests;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            feedback::{Notice, PlaySound},
            library::Library,
            screen::Screen,
            stage::Stage,
            strings::LocalizedText,
        },
        board::{BoardEvent, BoardId},
        session::{Autoplay, PlayerGame},
        shell::{ShellApp, medals::achievements_earned},
    },
    sound::Effect,
    store::{Store, achievements::Achievement},
};

pub(super) fn plugin(app: &mut App) {
    let status = |store: &Store| {
        LocalizedText::new("awards-earned")
            .with_text("earned", achievements_earned(store))
            .with_text("count", store.achievements().len())
    };
    app.add_screen(Screen::Awards, screen::spawn)
        .add_home_card("awards", Screen::Awards, status)
        .add_observer(screen::choose_look)
        .add_systems(
            Update,
            (note_feats, announce).chain().run_if(in_state(Screen::Play)).in_set(Stage::Mirror),
        );
}

fn name(achievement: &Achievement) -> LocalizedText {
    LocalizedText::new(format!("award-{}", achievement.id))
}

fn note_feats(
    mut events: MessageReader<BoardEvent>,
    player: PlayerGame,
    autoplay: Res<Autoplay>,
    screen: Res<State<Screen>>,
    mut library: ResMut<Library>,
) {
    // Events that are waiting as the screen opens happened in a replay.
    let own = events.read().filter(|it| it.board == BoardId::PLAYER && !screen.is_changed());
    let events: Vec<_> = own.map(|it| it.event.clone()).collect();
    let counts = player.session.aids.is_own_play()
        && !autoplay.is_on()
        && player.session.current.is_some_and(|options| options.has_feats());
    if let Some(game) = player.boards.game(BoardId::PLAYER).filter(|_| counts && !events.is_empty())
    {
        let mut feats = crate::store::achievements::Feats::default();
        feats.note(&events, game.board());
        library.keep_feats(feats);
    }
}

/// The achievements that were earned when the store last stood at these feats and this many games.
type Known = Option<((crate::store::achievements::Feats, usize), Vec<Achievement>)>;

fn announce(
    library: Res<Library>,
    screen: Res<State<Screen>>,
    mut known: Local<Known>,
    mut commands: Commands,
) {
    let standing = (library.feats(), library.games().size_hint().0);
    if !screen.is_changed() && known.as_ref().is_some_and(|(before, _)| *before == standing) {
        return;
    }
    let earned: Vec<_> =
        library.achievements().into_iter().filter(Achievement::is_earned).collect();
    let before = known.replace((standing, earned.clone())).filter(|_| !screen.is_changed());
    let Some((_, before)) = before else { return };
    let new: Vec<_> =
        earned.iter().filter(|now| before.iter().all(|old| old.id != now.id)).map(name).collect();
    if !new.is_empty() {
        let has_look = screen::LOOKS.iter().any(|&(pick, place)| {
            (before.len() + 1..=earned.len()).contains(&pick.achievements_needed(place))
        });
        let words = LocalizedText::new(if has_look { "award-new-with-look" } else { "award-new" });
        commands.write_message(Notice::news(words.with_phrase("name", LocalizedText::facts(new))));
        commands.write_message(PlaySound(Effect::Achievement));
    }
}
