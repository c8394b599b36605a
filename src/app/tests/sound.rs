//! What is heard when.

use bevy::prelude::{
    KeyCode::{self, *},
    Messages, *,
};

use super::Rig;
use crate::{
    app::audio::{SoundStarted, Soundtrack},
    rules::{
        GameKind,
        testing::{self, blocks, timed, twenty48},
    },
    sound::{Effect, Tune},
    store::{settings::Amount, tests::Memory},
};

impl Rig {
    /// Taps these keys, and returns the sounds of the next `ms`.
    pub(super) fn hear(&mut self, keys: &[KeyCode], ms: u64) -> Vec<Effect> {
        let take = |rig: &mut Self| {
            rig.app
                .world_mut()
                .resource_mut::<Messages<SoundStarted>>()
                .drain()
                .map(|heard| heard.0)
                .collect::<Vec<_>>()
        };
        take(self);
        self.tap(keys);
        let mut heard = take(self);
        for _ in 0..ms / 17 {
            self.frame();
            heard.extend(take(self));
        }
        heard
    }

    pub(super) fn soundtrack(&self) -> Soundtrack {
        *self.app.world().resource()
    }
}

#[test]
fn each_action_has_its_sound() {
    use Effect::*;
    let mut rig = Rig::with(blocks(timed(), &["###....###", "#.#....###"], "TIIO"));
    rig.wait(300);
    for (key, heard) in [
        (ArrowLeft, Move),
        (KeyX, Turn),
        (ArrowDown, SoftDrop),
        (KeyC, Hold),
        (KeyC, Refused),
        (Space, HardDrop),
    ] {
        assert_eq!(rig.hear(&[key], 300), [heard], "{key:?}");
    }
    assert_eq!(rig.hear(&[Space], 300), [HardDrop, Clear { rows: 1 }]);
    assert_eq!(rig.hear(&[], 1500), []);
    assert_eq!(rig.hear(&[Escape], 300), [Pause]);
    assert_eq!(rig.hear(&[ArrowDown], 300), [Focus]);

    let mut rig = Rig::with(twenty48(&["2 2 . .", "32 32 . .", ". . . .", ". . . ."]));
    assert_eq!(
        rig.hear(&[ArrowLeft], 300),
        [Merge { power: 6, chain: 1 }, Slide, BestTile { power: 6 }]
    );
    let mut rig = Rig::playing(GameKind::Twenty48);
    rig.hear(&[ArrowLeft, ArrowRight], 300);
    assert_eq!([KeyU, KeyI].map(|key| rig.hear(&[key], 300)), [[Undo], [Redo]]);
}

#[test]
fn a_chain_is_heard_step_by_step() {
    let mut rig = Rig::with(testing::fusion(
        timed(),
        &[". . 4 . . .", ". . 8 . . .", ". . 16 . . ."],
        &["O 64 128 4 256"],
        0,
    ));
    let merges = rig
        .hear(&[Space], 1000)
        .into_iter()
        .filter(|effect| matches!(effect, Effect::Merge { .. }));
    assert_eq!(
        merges.collect::<Vec<_>>(),
        [1, 2, 3].map(|chain| Effect::Merge { power: chain + 2, chain })
    );
}

#[test]
fn the_music_follows_the_game_the_level_and_the_pause() {
    assert_eq!(Rig::on_home(&Memory::default()).soundtrack().tune, Tune::Menu);
    let layers = [1, 2, 4, 6, 15].map(|level| {
        Rig::linked(&Memory::default(), &format!("game=blocks&level={level}")).soundtrack().layers
    });
    assert_eq!(layers, [1, 2, 3, 4, 4]);
    let mut rig = Rig::playing(GameKind::Fusion);
    let playing = rig.soundtrack();
    rig.tap(&[Escape]);
    let paused = rig.soundtrack();
    assert_eq!((playing.tune, paused.tune), (Tune::Fusion, Tune::Fusion));
    assert!(0.0 < paused.levels.music && paused.levels.music < playing.levels.music / 2.0);
}

#[test]
fn muting_and_losing_the_focus_silence_everything() {
    let is_silent = |rig: &Rig| rig.soundtrack().levels == default();
    for mut rig in [Rig::on_home(&Memory::default()), Rig::playing(GameKind::Blocks)] {
        rig.tap(&[KeyM]);
        assert!(is_silent(&rig) && rig.hear(&[ArrowLeft], 100).is_empty());
        rig.tap(&[KeyM]);
        rig.set(|settings| settings.set(Amount::Music, 0));
        assert!(rig.soundtrack().levels.music == 0.0 && !rig.hear(&[ArrowLeft], 100).is_empty());
        rig.lose_focus();
        assert!(is_silent(&rig));
    }
}
