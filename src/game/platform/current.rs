//! What is on screen, in the forms that can leave the game: a scene, a file's text or a link.

use crate::{
    game::{
        core::*,
        farm::{FarmSession, HandFlown, HarvestOnStop, HiddenField, Trials},
        scene::{self, ScenePlayer},
        tiles::{BoardView, MovesAllowed, SolverAnswer, TileSession},
    },
    link::Target,
    puzzles::Shared,
    scene::{Clock, FarmSetup, FarmView, Scene, Step, Subject},
};
use bevy::{ecs::system::SystemParam, prelude::*};
use std::sync::Arc;

/// The components of a 2048 session that a scene or a share code is made from.
type TileParts = (
    &'static TileSession,
    &'static Playback,
    &'static BoardView,
    &'static MovesAllowed,
    &'static SolverAnswer,
);

/// What a link to this session names, if that is not just its board or field.
#[derive(Component)]
pub struct LinkedAs(pub Target);

/// The fragment of a link that leads back to where the player is, with its `#`. Empty on a screen
/// that no link names. A browser keeps it in the page's address, so that a reload comes back there.
#[derive(Resource, Default, PartialEq)]
pub struct Place(pub String);

/// Reads whichever session or lesson is open, so that it can be shared, copied or recorded.
#[derive(SystemParam)]
pub struct OnScreen<'w, 's> {
    tiles: Option<ActiveSession<'w, 's, TileParts>>,
    /// A hidden farm only serves the debugger, and is nothing to show to others.
    farm: Option<Single<'w, 's, &'static FarmSession, (With<Active>, Without<HiddenField>)>>,
    flown: Option<ActiveSession<'w, 's, &'static HandFlown>>,
    harvest_on_stop: Option<ActiveSession<'w, 's, &'static HarvestOnStop>>,
    playback: Option<ActiveSession<'w, 's, &'static Playback>>,
    trials: Option<ActiveSession<'w, 's, &'static Trials>>,
    linked_as: Option<ActiveSession<'w, 's, &'static LinkedAs>>,
    player: Res<'w, ScenePlayer>,
    screen: Res<'w, State<Screen>>,
}

impl OnScreen<'_, '_> {
    /// Returns the lesson, while its screen is the open one.
    fn lesson(&self) -> Option<Arc<Scene>> {
        if *self.screen == scene::SCREEN { self.player.scene.clone() } else { None }
    }

    /// Whether [`Self::link_target`] would find anything.
    pub fn has_link(&self) -> bool {
        self.linked_as.is_some() || self.has_scene()
    }

    /// Whether [`Self::scene`] would find anything. This is cheap enough to ask in every frame.
    pub fn has_scene(&self) -> bool {
        self.tiles.is_some()
            || self.farm.is_some()
            || self.trials.is_some()
            || self.lesson().is_some()
    }

    /// Returns the open lesson, or else a scene of one step that shows the open session.
    pub fn scene(&self, language: Language) -> Option<Arc<Scene>> {
        if let Some(lesson) = self.lesson() {
            return Some(lesson);
        }
        let subject: Subject =
            if let Some((session, _, view, moves, answer)) = self.tiles.as_deref() {
                session.setup(view, moves.0, answer).into()
            } else if let Some(farm) = &self.farm {
                self.farm_setup(farm).into()
            } else {
                let trials = self.trials.as_ref()?;
                FarmSetup { view: FarmView::Trials, ..trials.setup.clone() }.into()
            };
        Some(Scene::of(subject.title(language), subject).into())
    }

    /// The farm as a scene has it, where a script stands for the player's own lane.
    fn farm_setup(&self, farm: &FarmSession) -> FarmSetup {
        let mut setup = farm.setup.clone();
        setup.harvest = self.harvest_on_stop.is_some();
        if let Some(player) = self.flown.as_ref().and_then(|flown| flown.as_script()) {
            setup.sorters.insert(0, player);
        }
        setup
    }

    /// Returns the lesson's step or the open level, or else a step that plays the session up to the
    /// playhead. With the playhead at the start or the end, the step plays all of it.
    pub fn step(&self, language: Language) -> Option<Step> {
        if self.lesson().is_some() {
            return self.player.shown_as_standalone();
        }
        match self.linked_as.as_ref().map(|linked_as| &linked_as.0) {
            Some(Target::Level(level)) => return Some(Step::of_level(level.clone())),
            // This is a level that a lesson has opened.
            Some(Target::Scene(scene, step)) => return scene.standalone_step(*step),
            _ => {}
        }
        let subject = self.scene(language)?.lone_subject()?.clone();
        let counts_game_ticks =
            subject.get::<FarmSetup>().is_some_and(|setup| setup.clock == Clock::GameTicks);
        let mut stop_at = None;
        if let Some(playback) = &self.playback
            && playback.time() > 0.0
            && !playback.is_finished()
        {
            let scale = if counts_game_ticks { playback.ticks_per_unit } else { 1.0 };
            stop_at = Some((playback.time() * scale).ceil() as u32);
        }
        Some(Step::of(subject, stop_at))
    }

    /// Returns the link target of the open level, puzzle or lesson. A plain board or field has
    /// none.
    pub fn named_target(&self) -> Option<Target> {
        if let Some(linked_as) = &self.linked_as {
            return Some(linked_as.0.clone());
        }
        Some(lesson_target(&*self.lesson()?, self.player.step))
    }

    /// Returns what a link must name for a friend to see the same.
    pub fn link_target(&self, language: Language) -> Option<Target> {
        self.named_target().or_else(|| Some(Target::Scene(self.scene(language)?, 0)))
    }

    /// Returns the board at the playhead, or else the farm's field.
    pub fn board_or_field(&self) -> Option<Shared> {
        match self.tiles.as_deref() {
            Some((session, playback, ..)) => {
                Some(Shared::Board(session.game.board(playback.done())))
            }
            None => Some(Shared::Field(self.farm.as_ref()?.field.clone())),
        }
    }
}

/// Returns what the page's address names at this step of a lesson. It leaves out the solutions of
/// the lesson's levels, unless they came in a link: taking them out runs that stranger's code.
pub fn lesson_target(scene: &Scene, step: usize) -> Target {
    // The score card comes after the last step, and has no link of its own.
    let step = step.min(scene.steps.len() - 1);
    match scene.lesson() {
        Some(lesson) => Target::Lesson(lesson, step),
        None => Target::Scene(scene.with_solutions(scene.came_by_link).into(), step),
    }
}
