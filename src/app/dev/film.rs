//! With `TILEFALL_FILM=FOLDER`, every frame takes 20 ms of the game's time and is written there.

use std::{path::PathBuf, time::Duration};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    time::TimeUpdateStrategy,
};

use crate::app::base::idle::keep_awake;

const FRAME: Duration = Duration::from_millis(20);

pub fn plugin(app: &mut App) {
    let Some(folder) = std::env::var_os("TILEFALL_FILM").map(PathBuf::from) else { return };
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME))
        .add_systems(Update, keep_awake)
        .add_systems(Last, move |mut number: Local<u32>, mut commands: Commands| {
            *number += 1;
            let path = folder.join(format!("{:05}.ppm", *number));
            commands.spawn(Screenshot::primary_window()).observe(
                move |shot: On<ScreenshotCaptured>| -> Result {
                    let picture = shot.image.clone().try_into_dynamic()?.into_rgb8();
                    let header = format!("P6 {} {} 255\n", picture.width(), picture.height());
                    Ok(std::fs::write(&path, [header.as_bytes(), picture.as_raw()].concat())?)
                },
            );
        });
}
