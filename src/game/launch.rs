//! What the game opens with.

use super::{
    action::Action,
    board::{ClassicAction, Records, Table, TableAction},
    course::CourseAction,
    field::Paddock,
    intake::Intake,
    preferences::Preferences,
    puzzles::{self, Achievements},
    stage::{Home, Playback, Screen, TurnTo},
    words::Words,
    workbench::{ScriptAction, Workbench},
};
use crate::{
    Seed,
    farm::{
        Extent, Preset, Strategy,
        trials::{Series, Source},
    },
    language::Language,
    scene::{FarmSetup, Scene, Subject},
    script::Sorter,
    store::Games,
    tiles::{Board, Side},
};
use bevy::prelude::*;

#[derive(Clone, Debug)]
pub(crate) struct Launch {
    pub(crate) screen: Screen,
    /// Whether the tab that was open last time comes before `screen`.
    pub(crate) resume: bool,
    /// `None` for the saved one, or else the system's.
    pub(crate) language: Option<Language>,
    /// `None` for the size last played.
    pub(crate) side: Option<Side>,
    /// Whether the seed was asked for, and so starts a new classic game.
    pub(crate) new_game: bool,
    /// A share code to open.
    pub(crate) code: Option<String>,
    pub(crate) board: Option<Board>,
    /// The field of both the farm and the race. Its seed is also that of the boards.
    pub(crate) series: Series,
    pub(crate) sorter: Sorter,
    pub(crate) racers: Vec<Sorter>,
    pub(crate) scene: Option<Scene>,
    /// A script to open, as if it had been dropped on the window.
    pub(crate) script: Option<std::path::PathBuf>,
}

impl Launch {
    pub(crate) fn new(screen: Screen, seed: Seed) -> Self {
        Self {
            screen,
            resume: false,
            language: Some(Language::default()),
            side: None,
            new_game: false,
            code: None,
            board: None,
            series: Series { source: Source::Preset(Preset::default(), Extent::default()), seed },
            sorter: Sorter::BuiltIn(Strategy::default()),
            racers: [Strategy::Bubble, Strategy::Cocktail].map(Sorter::BuiltIn).into(),
            scene: None,
            script: None,
        }
    }

    /// Puts a show behind each screen. They keep their state while another is on stage.
    pub(super) fn set_up(self, world: &mut World) {
        let (settings, seed) = (world.resource::<Preferences>().0.clone(), self.series.seed);
        let language = self.language.or(settings.language.and_then(|code| code.parse().ok()));
        world.insert_resource(Words::new(language.unwrap_or_else(Language::of_system)));
        let last_side = Side::clamped(world.resource::<Records>().current_side);
        let classic_side =
            self.side.filter(|side| Games::SIDES.contains(&side.get())).unwrap_or(last_side);
        world.spawn((Home(Screen::Classic), Table::classic(classic_side, seed)));
        world.spawn((
            Home(Screen::Solver),
            Table::random_puzzle(self.side.unwrap_or(Side::CLASSIC), seed),
        ));
        world.trigger(ClassicAction::SetSide(classic_side, seed));
        if self.new_game {
            world.trigger(ClassicAction::NewGame(seed));
        }
        let attempt = world.resource::<Achievements>().attempt.clone();
        puzzles::open(world, attempt);
        world.spawn(Home(Screen::Lessons));
        for (screen, sorters) in [(Screen::Farm, vec![self.sorter]), (Screen::Race, self.racers)] {
            for sorter in &sorters {
                if let Sorter::Script(program) = sorter {
                    world.resource_mut::<Workbench>().adopt(program, None);
                }
            }
            let mut paddock = Paddock::new(FarmSetup::new(self.series.clone(), sorters));
            paddock.code_if_room = true;
            world.spawn((Home(screen), paddock, Playback::of_commands()));
        }
        let last_screen = Screen::TABS
            .into_iter()
            .find(|screen| self.resume && settings.screen.as_deref() == Some(screen.tab()));
        world.trigger(TurnTo(last_screen.unwrap_or(self.screen)));
        let code = self.code.map(|code| Intake::Text(code).into());
        let board = self.board.map(|board| TableAction::Load(board).into());
        let script = self.script.map(|path| ScriptAction::Open(path).into());
        world.write_message_batch::<Action>(
            [board, script, code, self.scene.map(opening)].into_iter().flatten(),
        );
    }
}

/// A saved race or solve opens in its own tab, and anything with words as a lesson.
pub(super) fn opening(scene: Scene) -> Action {
    let bare: Option<Subject> = match &scene.steps[..] {
        [step] if step.caption.is_none() && step.heading.is_none() => step.subject.clone(),
        _ => None,
    };
    bare.map_or_else(
        || CourseAction::Begin(scene.into()),
        |subject| CourseAction::Try(subject.into()),
    )
    .into()
}
