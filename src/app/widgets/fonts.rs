//! The two weights of Manrope, and Noto Sans for Chinese, which a page fetches when it needs it.

use bevy::{asset::uuid_handle, prelude::*, text::FontCx};
use parley::fontique::Script;

use crate::{
    app::base::{
        host::{Capabilities, DataReceived, HostRequest, Source},
        library::Preferences,
        screen::Screen,
        stage::Stage,
        theme::HEAVY_FONT_FILE,
    },
    store::settings::Language,
};

const PLAIN_FONT_FILE: &[u8] = include_bytes!("../../../assets/fonts/Manrope-SemiBold.ttf");
/// The font for Chinese. `scripts/subset-font` makes it, with only the characters of the messages.
#[cfg(not(target_arch = "wasm32"))]
const CHINESE_FONT_FILE: &[u8] = include_bytes!("../../../assets/fonts/NotoSansCJKsc-Subset.otf");
pub(super) const HEAVY_FONT: Handle<Font> = uuid_handle!("5c1d2b0e-8a57-4c0b-9d55-7e1f0a3b6c01");
pub(super) const PLAIN_FONT: Handle<Font> = uuid_handle!("5c1d2b0e-8a57-4c0b-9d55-7e1f0a3b6c02");

#[derive(Resource, Default)]
pub struct ChineseFont {
    pub file: Option<Vec<u8>>,
    pub is_on_its_way: bool,
}

impl ChineseFont {
    /// Takes the file if it is a font. A network's login page may have come in its place.
    fn register(&mut self, file: &[u8], context: &mut FontCx) {
        let families = context.collection.register_fonts(file.to_vec().into(), None);
        // Chinese punctuation counts as part of whichever script it stands beside.
        for script in [*b"Hani", *b"Latn", *b"Zyyy"] {
            context.collection.set_fallbacks(
                Script::from_bytes(script),
                families.iter().map(|(family, _)| *family),
            );
        }
        *self = Self { file: (!families.is_empty()).then(|| file.to_vec()), is_on_its_way: false };
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChineseFont>().add_systems(PreStartup, load_latin_fonts);
    #[cfg(not(target_arch = "wasm32"))]
    app.add_systems(PreStartup, |mut font: ResMut<ChineseFont>, mut context: ResMut<FontCx>| {
        font.register(CHINESE_FONT_FILE, &mut context)
    });
    let may_need_it = resource_changed::<Preferences>.or_eager(state_changed::<Screen>);
    app.add_systems(
        Update,
        (fetch.run_if(may_need_it), receive.run_if(on_message::<DataReceived>))
            .in_set(Stage::React),
    );
}

fn load_latin_fonts(mut fonts: ResMut<Assets<Font>>) -> Result {
    fonts.insert(&HEAVY_FONT, Font::from_bytes(HEAVY_FONT_FILE.into()))?;
    fonts.insert(&PLAIN_FONT, Font::from_bytes(PLAIN_FONT_FILE.into()))?;
    Ok(())
}

fn fetch(
    mut font: ResMut<ChineseFont>,
    preferences: Res<Preferences>,
    capabilities: Res<Capabilities>,
    screen: Res<State<Screen>>,
    mut requests: MessageWriter<HostRequest>,
) {
    // The settings name each language in its own script.
    let is_needed =
        capabilities.language(&preferences) == Language::Chinese || **screen == Screen::Settings;
    if is_needed && font.file.is_none() && !std::mem::replace(&mut font.is_on_its_way, true) {
        requests.write(HostRequest::FetchFont);
    }
}

fn receive(
    mut received: MessageReader<DataReceived>,
    mut font: ResMut<ChineseFont>,
    mut context: ResMut<FontCx>,
    mut texts: Query<&mut TextFont>,
) {
    for data in received.read().filter(|data| data.source == Source::Font) {
        font.register(&data.bytes, &mut context);
        texts.iter_mut().for_each(|mut text| text.set_changed());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fonts_have_every_character_of_the_messages() {
        let has =
            |file, sign| swash::FontRef::from_index(file, 0).unwrap().charmap().map(sign) != 0;
        for latin in [HEAVY_FONT_FILE, PLAIN_FONT_FILE] {
            let signs = Language::ALL.into_iter().flat_map(|language| language.messages().chars());
            let missing: String = signs
                .filter(|&sign| sign != '\n' && !has(latin, sign) && !has(CHINESE_FONT_FILE, sign))
                .collect();
            assert_eq!(missing, "", "run scripts/subset-font");
        }
    }
}
