//! Times the main schedule, and our share of it.

use std::time::{Duration, Instant};

use bevy::{
    app::MainScheduleOrder, ecs::schedule::ScheduleLabel, input::InputSystems, prelude::*,
    ui::UiSystems,
};

use super::{machine::thread_time, script};
use crate::app::base::stage::Stage;

#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// The main schedule's time by the wall clock, so that a wait for a lock or a disk counts.
    pub main_ms: f64,
    /// The processor time of our systems, including the tweens and any of Bevy's that run among
    /// them.
    pub own_ms: f64,
    pub sprites: usize,
}

#[derive(Resource, Default)]
pub(super) struct Meter {
    /// The frames since the meter was started. None are kept before, or a soak would see them grow.
    pub frames: Vec<Frame>,
    is_on: bool,
    /// The processor time spent in the script, which is no part of a frame.
    pub script_time: Duration,
    /// The time that our stages have taken this frame, in the schedules that are mostly Bevy's.
    staged: Duration,
    stage_began: Duration,
}

impl Meter {
    pub fn start(world: &mut World) {
        world.insert_resource(Self { is_on: true, ..default() });
    }
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Metered;

pub(super) fn plugin(app: &mut App) {
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    let schedules = std::mem::replace(&mut order.labels, vec![Metered.intern()]);
    let bevys = [First.intern(), PreUpdate.intern(), PostUpdate.intern()];
    let frame = move |world: &mut World, sprites: &mut QueryState<(), With<Sprite>>| {
        let before = thread_time();
        script::advance(world);
        world.resource_mut::<Meter>().script_time += thread_time() - before;

        let (start, mut own) = (Instant::now(), Duration::ZERO);
        for &schedule in &schedules {
            let before = thread_time();
            let _ = world.try_run_schedule(schedule);
            own += (thread_time() - before) * u32::from(!bevys.contains(&schedule));
        }
        let (main_ms, sprites) = (ms(start.elapsed()), sprites.iter(world).len());
        let mut meter = world.resource_mut::<Meter>();
        let own_ms = ms(own + std::mem::take(&mut meter.staged));

        if meter.is_on {
            meter.frames.push(Frame { main_ms, own_ms, sprites });
        }
    };
    let begin = |mut meter: ResMut<Meter>| meter.stage_began = thread_time();
    let end =
        |mut meter: ResMut<Meter>| meter.staged = meter.staged + thread_time() - meter.stage_began;
    app.init_resource::<Meter>()
        .add_systems(Metered, frame)
        .add_systems(
            PreUpdate,
            (begin.after(InputSystems).before(Stage::Wake), end.after(Stage::ReceiveData)),
        )
        .add_systems(
            PostUpdate,
            (
                begin.after(UiSystems::Layout).after(UiSystems::Stack).before(Stage::AfterLayout),
                end.after(Stage::AfterLayout)
                    .before(TransformSystems::Propagate)
                    .before(UiSystems::PostLayout),
            ),
        );
    app.edit_schedule(Metered, |schedule| {
        schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
    });
}

pub(super) fn ms(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

/// Returns the smallest of the values that at least `share` of them do not exceed.
pub fn percentile(values: impl IntoIterator<Item = f64>, share: f64) -> Option<f64> {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values.get(((share * values.len() as f64).ceil() as usize).saturating_sub(1)).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_is_one_of_the_values() {
        let of_200 = |share| percentile((1..=200).rev().map(f64::from), share);
        assert_eq!([0.5, 0.99, 1.0].map(of_200), [100.0, 198.0, 200.0].map(Some));
        assert_eq!(percentile([], 0.5), None);
    }
}
