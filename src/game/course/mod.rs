//! Going through a lesson or any other scene: each step sets up a show of its own.

mod captions;

use super::{
    Phase,
    action::Action,
    board::{Table, TableAction},
    field::{FarmAction, Paddock},
    job::Job,
    stage::{Awake, Playback, Screen, Stage, TurnTo, replace_show},
    study::Study,
};
use crate::{
    language::Language,
    scene::{FarmView, Scene, Step, Subject, Worked},
};
use bevy::prelude::*;
pub(super) use captions::SCENES;
use std::sync::Arc;

#[derive(Resource, Default)]
pub(super) struct Course {
    /// `None` while the lessons are listed.
    pub(super) scene: Option<Arc<Scene>>,
    /// The step that was asked for.
    pub(super) step: usize,
    /// The step on stage. It stays there until the next one is worked out.
    shown: Option<(Step, Worked)>,
    working: Option<Job<(Step, Worked)>>,
}

#[derive(Event, Clone, Debug)]
pub(super) enum CourseAction {
    Begin(Arc<Scene>),
    Next,
    Back,
    GoTo(usize),
    List,
    /// Takes a copy of the step's subject to the tab where it can be changed.
    TryStep,
    Try(Box<Subject>),
}

impl Course {
    pub(super) fn is_working(&self) -> bool {
        self.working.is_some()
    }

    pub(super) fn shown(&self) -> Option<&Step> {
        self.shown.as_ref().map(|(step, _)| step)
    }

    pub(super) fn caption(&self, language: Language) -> Option<String> {
        let (step, worked) = self.shown.as_ref()?;
        Some(worked.fill_in(step.caption.as_ref()?, language))
    }

    /// Past the last step comes the list.
    fn go_to(&mut self, step: usize, commands: &mut Commands) {
        match self.scene.as_ref().and_then(|scene| scene.steps.get(step)).cloned() {
            Some(wanted) => {
                self.step = step;
                self.working = Some(Job::start(move || {
                    let worked = wanted.work_out();
                    (wanted, worked)
                }));
            }
            None => {
                *self = Self::default();
                commands.queue(|world: &mut World| replace_show(world, Screen::Lessons, ()));
            }
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Course>().add_observer(obey).add_systems(
        Update,
        (
            open_step.in_set(Phase::Listen),
            keep_headroom.in_set(Phase::Clock),
            captions::draw.in_set(Phase::Draw),
        ),
    );
}

fn obey(action: On<CourseAction>, mut course: ResMut<Course>, mut commands: Commands) {
    let step = course.step;
    match action.event().clone() {
        CourseAction::Begin(scene) => {
            course.scene = Some(scene);
            course.go_to(0, &mut commands);
            commands.trigger(TurnTo(Screen::Lessons));
        }
        CourseAction::Next => course.go_to(step + 1, &mut commands),
        CourseAction::Back => course.go_to(step.saturating_sub(1), &mut commands),
        CourseAction::GoTo(step) => course.go_to(step, &mut commands),
        CourseAction::List => course.go_to(usize::MAX, &mut commands),
        CourseAction::TryStep => {
            let subject = course.shown().and_then(|step| step.subject.clone());
            subject
                .into_iter()
                .for_each(|subject| commands.trigger(CourseAction::Try(Box::new(subject))));
        }
        CourseAction::Try(subject) => {
            let (screen, staging): (_, Action) = match *subject {
                Subject::Tiles(setup) => {
                    (Screen::Solver, TableAction::Stage(Box::new(setup)).into())
                }
                Subject::Farm(mut setup) => {
                    setup.view = Some(setup.view)
                        .filter(|&view| view != FarmView::Trials)
                        .unwrap_or_default();
                    (
                        if setup.sorters.len() > 1 { Screen::Race } else { Screen::Farm },
                        FarmAction::Stage(Box::new(setup)).into(),
                    )
                }
            };
            commands.trigger(TurnTo(screen));
            staging.carry_out(&mut commands);
        }
    }
}

fn open_step(world: &mut World) {
    let mut course = world.resource_mut::<Course>();
    let Some(job) = &mut course.working else { return };
    if let Some((step, worked)) = job.take() {
        debug!(step = course.step + 1, "step opened");
        (course.shown, course.working) = (Some((step.clone(), worked.clone())), None);
        match (step.subject, worked.game) {
            (Some(Subject::Tiles(setup)), Some((game, solution))) => {
                let playback = Playback::of_slides().directed(worked.stretch, step.speed);
                replace_show(
                    world,
                    Screen::Lessons,
                    (Table::staged(&setup, game, solution), playback),
                );
            }
            (Some(Subject::Farm(setup)), _) if setup.view == FarmView::Trials => {
                replace_show(world, Screen::Lessons, Study::start(setup))
            }
            (Some(Subject::Farm(setup)), _) => {
                let playback = Playback::of_commands().directed(worked.stretch, step.speed);
                replace_show(world, Screen::Lessons, (Paddock::new(setup), playback));
            }
            _ => replace_show(world, Screen::Lessons, ()),
        }
    }
    world.resource_mut::<Awake>().stay();
}

fn keep_headroom(course: Res<Course>, screen: Res<Screen>, mut stage: ResMut<Stage>) {
    if *screen == Screen::Lessons {
        let headroom = course.shown().map_or(0.0, |step| captions::headroom(step, &stage));
        stage.set_if_neq(Stage { headroom, ..*stage });
    }
}
