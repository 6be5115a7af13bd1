//! What the game opens with.

use super::{
    action::Action,
    board::{Table, TableAction},
    course::CourseAction,
    field::Paddock,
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
    tiles::{Board, Side},
};
use bevy::prelude::*;

#[derive(Clone, Debug)]
pub(crate) struct Launch {
    pub(crate) screen: Screen,
    pub(crate) language: Language,
    pub(crate) side: Side,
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
            language: Language::default(),
            side: Side::CLASSIC,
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
        world.insert_resource(Words::new(self.language));
        world.spawn((Home(Screen::Classic), Table::classic(self.side, self.series.seed)));
        world.spawn((Home(Screen::Puzzle), Table::random_puzzle(self.side, self.series.seed)));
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
        world.trigger(TurnTo(self.screen));
        let board = self.board.map(|board| TableAction::Load(board).into());
        let script = self.script.map(|path| ScriptAction::Open(path).into());
        world.write_message_batch::<Action>(
            [board, script, self.scene.map(opening)].into_iter().flatten(),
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
