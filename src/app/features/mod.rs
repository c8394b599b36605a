//! One folder for each feature. No feature imports another, and each registers itself.

pub(super) mod ascent;
pub(super) mod autoplay;
pub(super) mod awards;
pub(super) mod coach;
pub(super) mod daily;
pub(super) mod drills;
pub(super) mod friends;
pub(super) mod help;
pub(super) mod home;
pub(super) mod journey;
pub(super) mod modes;
pub(super) mod play;
pub(super) mod practice;
pub(super) mod puzzles;
pub(super) mod records;
pub(super) mod replays;
pub(super) mod results;
pub(super) mod settings;
pub(super) mod strategies;
pub(super) mod tournament;
pub(super) mod transfer;
pub(super) mod versus;

use bevy::prelude::*;

/// Adds every feature. The home screen has their buttons in this order.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins(home::plugin);
    app.add_plugins(modes::plugin);
    app.add_plugins(play::plugin);
    app.add_plugins(results::plugin);
    app.add_plugins(daily::plugin);
    app.add_plugins(awards::plugin);
    app.add_plugins(friends::plugin);
    app.add_plugins(tournament::plugin);
    app.add_plugins(practice::plugin);
    app.add_plugins(drills::plugin);
    app.add_plugins(records::plugin);
    app.add_plugins(replays::plugin);
    app.add_plugins(settings::plugin);
    app.add_plugins(puzzles::plugin);
    app.add_plugins(journey::plugin);
    app.add_plugins(ascent::plugin);
    app.add_plugins(help::plugin);
    app.add_plugins(strategies::plugin);
    app.add_plugins(autoplay::plugin);
    app.add_plugins(versus::plugin);
    app.add_plugins(coach::plugin);
    app.add_plugins(transfer::plugin);
}
