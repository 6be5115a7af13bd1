//! The game without a window or a renderer, for tests and benchmarks.

use super::{
    Launch,
    core::{Active, Activity, AnyRequest, Playback, PlaybackRequest, Requests},
    farm::Run,
    modes,
    platform::Saves,
};
use crate::{
    Seed,
    farm::{
        DroneId, Field, Strategy,
        trials::{Series, Source},
    },
    script::Sorter,
    store::{BoardRecord, Games, SavedGame, Store},
    threads,
    tiles::{Game, Side, Slide},
};
use bevy::{
    app::Plugins,
    ecs::query::{ReadOnlyQueryData, ReleaseStateQueryData},
    input::InputPlugin,
    prelude::*,
    state::app::StatesPlugin,
    time::TimeUpdateStrategy,
};
use std::{path::Path, time::Duration};

/// A game in which each frame takes a sixtieth of a second.
pub struct HeadlessGame(pub(super) App);

impl HeadlessGame {
    /// Builds the game from these plugins, and runs it until its first work is done.
    pub(super) fn with<M>(game: impl Plugins<M>, launch: Launch) -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AssetPlugin::default(), InputPlugin, StatesPlugin))
            .init_asset::<Image>()
            .init_asset::<Font>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60))
            .insert_resource(launch)
            .add_plugins(game);
        #[cfg(test)]
        app.add_plugins(super::tests::overlays::plugin);
        let mut game = Self(app);
        game.wait_for_work();
        game
    }

    /// Opens the farm, with its plan made and the drone at the start.
    pub fn of_farm(field: Field, strategy: Strategy) -> Self {
        let mut launch = Launch::new(modes::farm::SCREEN, Seed(0));
        launch.series = Series { source: Source::Given(field), seed: Seed(0) };
        launch.sorter = Sorter::BuiltIn(strategy);
        Self::with(super::plugin, launch)
    }

    /// Opens a game of 2048 on 8×8 that has had so many slides, with its saves in `folder`.
    pub fn of_long_game(slides: usize, folder: &Path) -> Self {
        let side = Side::clamped(8);
        let mut played = Game::classic(side, Seed(1));
        for slide in Slide::ALL.into_iter().cycle().take(4 * slides) {
            if played.slides().len() < slides {
                played.play(usize::MAX, slide);
            }
        }
        let saved = SavedGame {
            seed: Seed(1),
            slides: played.slides().into(),
            turn: slides,
            assisted: false,
        };
        let record = BoardRecord { game: Some(saved), ..default() };
        let games = Games { current_side: side.get(), boards: [(side.get(), record)].into() };
        Store::open(folder.into()).save(&games);
        let folder = folder.to_owned();
        let add_saves =
            move |app: &mut App| _ = app.insert_resource(Saves::in_folder(folder.clone()));
        let launch = Launch::new(modes::classic::SCREEN, Seed(1));
        Self::with((add_saves, super::plugin), launch)
    }

    /// Makes a slide in 2048, runs its frame, and writes the saves.
    pub fn slide_and_save(&mut self, slide: Slide) {
        self.act(modes::classic::ClassicRequest::Slide(slide));
        self.0.world().resource::<Saves>().save_now::<Games>();
    }

    /// Runs at least one frame, and then more until no background work is awaited.
    pub(super) fn wait_for_work(&mut self) {
        self.0.update();
        while self.0.world().resource::<Activity>().is_working() {
            threads::yield_now();
            self.0.update();
        }
    }

    /// Returns these components of every entity that has them.
    pub(super) fn all<Data: ReadOnlyQueryData + ReleaseStateQueryData>(
        &mut self,
    ) -> impl Iterator<Item = Data::Item<'_, 'static>> {
        let mut query = self.0.world_mut().query::<Data>();
        let items: Vec<_> = query.iter(self.0.world()).map(Data::release_state).collect();
        items.into_iter()
    }

    /// Makes a request, and runs the frame in which it is carried out.
    pub(super) fn act(&mut self, request: impl Into<AnyRequest>) {
        self.0.world_mut().resource_mut::<Requests>().send(request);
        self.0.update();
    }

    /// How many commands the run has.
    pub fn length(&mut self) -> usize {
        self.all::<(&Playback, &Active)>()
            .next()
            .map_or(0, |(playback, _)| playback.span().1 as usize)
    }

    /// Drags the timeline to this command, and brings every entity up to date.
    pub fn seek(&mut self, command: usize) {
        self.act(PlaybackRequest::Seek(command as f64));
    }

    /// Replays so many commands of each run, to show what a seek would cost without the trace's
    /// checkpoints. Returns the ticks replayed.
    pub fn replay_from_the_start(&mut self, commands: usize) -> u64 {
        let mut ticks = 0;
        for run in self.all::<&Run>() {
            let mut farm = run.trace().farm_at(0);
            for step in (0..commands).filter_map(|position| run.trace().step(position)) {
                farm.apply(DroneId::FIRST, step.command);
            }
            ticks += farm.tally().ticks;
        }
        ticks
    }
}
