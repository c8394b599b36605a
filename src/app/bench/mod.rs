//! The scenes of `tilefall bench`. Each runs in a real window, in a process of its own.

mod bare;
mod frames;
mod keys;
mod library;
mod machine;
mod meter;
mod resting;
mod script;
mod soak;
mod stalls;

use std::collections::BTreeMap;

use self::script::{Script, is_drawn};
pub use self::{library::fill, meter::percentile};
use crate::{app::platform, launch::Launch, store::files::Files};

/// What a scene has measured, by name.
pub type Figures = BTreeMap<String, f64>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Scene {
    Keys,
    Chain,
    Versus,
    Stalls,
    Rest,
    Start,
    Library,
    Autoplay,
    Screens,
}

/// Runs a scene and prints its figures as a line of JSON. With `bare_sprites`, a bare window with
/// that many sprites stands in for the game.
pub fn run(scene: Scene, bare_sprites: Option<u32>, files: Files) -> Result<(), &'static str> {
    let mut app = match bare_sprites {
        Some(sprites) => bare::window(sprites),
        None => platform::game(Launch::default(), files),
    };
    let start = Script::default().until(is_drawn);
    let script = match scene {
        Scene::Start => start,
        _ if bare_sprites.is_some() => frames::bare(start),
        Scene::Library => library::script(start),
        Scene::Keys => keys::script(start),
        Scene::Chain => frames::chain(start),
        Scene::Versus => frames::versus(start),
        Scene::Stalls => stalls::script(start),
        Scene::Rest => resting::script(start),
        Scene::Autoplay => soak::autoplay(start),
        Scene::Screens => soak::screens(start),
    };
    app.add_plugins((meter::plugin, script::plugin)).insert_resource(script);
    platform::run_to_the_end(app);
    Ok(())
}
