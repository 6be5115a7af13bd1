//! The whole scene without a window or a renderer, for tests and benchmarks.

use super::{
    Launch, Screen,
    action::Action,
    field::Run,
    keys,
    stage::{OnStage, Playback, Transport},
};
use crate::{
    Seed,
    farm::{
        DroneId, Farm, Field, Strategy,
        trials::{Series, Source},
    },
    script::Sorter,
};
use bevy::{
    ecs::query::{ReadOnlyQueryData, ReleaseStateQueryData},
    input::InputPlugin,
    prelude::*,
    time::TimeUpdateStrategy,
};
use std::time::Duration;

/// A game in which each frame takes a sixtieth of a second.
pub struct Rehearsal(pub(super) App);

impl Rehearsal {
    pub(super) fn new(launch: Launch) -> Self {
        Self::with(launch, |_| {})
    }

    /// `prepare` comes between building the scene and setting up its shows.
    pub(super) fn with(launch: Launch, prepare: impl FnOnce(&mut App)) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AssetPlugin::default(), InputPlugin))
            .init_asset::<Image>()
            .init_asset::<Font>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60))
            .add_plugins((super::scene, keys::plugin));
        prepare(&mut app);
        launch.set_up(app.world_mut());
        let mut rehearsal = Self(app);
        rehearsal.wait_for_plans();
        rehearsal
    }

    /// The farm, with its plan made and the drone at the start.
    pub fn of_farm(field: Field, strategy: Strategy) -> Self {
        let series = Series { source: Source::Given(field), seed: Seed(0) };
        Self::new(Launch {
            series,
            sorter: Sorter::BuiltIn(strategy),
            ..Launch::new(Screen::Farm, Seed(0))
        })
    }

    pub(super) fn wait_for_plans(&mut self) {
        self.0.update();
        while super::is_working(self.0.world_mut()) {
            std::thread::yield_now();
            self.0.update();
        }
    }

    pub(super) fn all<Data: ReadOnlyQueryData + ReleaseStateQueryData>(
        &mut self,
    ) -> impl Iterator<Item = Data::Item<'_, 'static>> {
        let mut query = self.0.world_mut().query::<Data>();
        let items: Vec<_> = query.iter(self.0.world()).map(Data::release_state).collect();
        items.into_iter()
    }

    /// Asks for something, and runs the frame in which it happens.
    pub(super) fn act(&mut self, action: impl Into<Action>) {
        self.0.world_mut().write_message(action.into());
        self.0.update();
    }

    /// How many commands the run has.
    pub fn length(&mut self) -> usize {
        self.all::<(&Playback, &OnStage)>()
            .next()
            .map_or(0, |(playback, _)| playback.span().1 as usize)
    }

    /// Drags the scrub bar there, and brings every entity up to date.
    pub fn seek(&mut self, command: usize) {
        self.act(Transport::Seek(command as f64));
    }

    /// What seeking would cost without the trace's checkpoints. Returns the ticks replayed.
    pub fn replay_from_the_start(&mut self, commands: usize) -> u64 {
        let replay = |run: &Run| {
            let mut farm: Farm = run.trace().farm_at(0);
            (0..commands)
                .filter_map(|position| run.trace().step(position))
                .for_each(|step| _ = farm.apply(DroneId::FIRST, step.command));
            farm.tally().ticks
        };
        self.all::<&Run>().map(replay).sum()
    }
}
