//! Boards, fields, scripts and scenes that arrive while the game runs: opened, dropped or pasted.

use super::{
    action::Action, board::TableAction, course::CourseAction, field::FarmAction, launch,
    notice::Notice, puzzles::PuzzleAction, stage::Screen, words::Words, workbench::ScriptAction,
};
use crate::{
    Seed,
    farm::trials::{Series, Source},
    files::{self, FileError, GridError, Noted},
    message::{Explain, Message, message},
    puzzles::{PuzzleId, Shared},
    scene::{FarmSetup, Scene, SceneError, Slides, Subject, TileSetup, TileStart},
    script::Sorter,
    tiles::solver::SequenceTable,
};
use bevy::prelude::*;
use std::path::{Path, PathBuf};

#[derive(Event, Clone, Debug)]
pub(super) enum Intake {
    File(PathBuf),
    Text(String),
}

impl Intake {
    /// A script or a scene is known by its ending, and anything else is what the screen shows.
    pub(super) fn read(&self, screen: Screen) -> Result<Noted<Action>, Message> {
        let plain = |value| Noted { value, notes: Vec::new() };
        let scene = |scene: Result<Scene, SceneError>| {
            scene.map(launch::opening).map(plain).map_err(|error| error.message())
        };
        match self {
            Self::Text(text) if let Some(found) = Shared::find_in(text) => found
                .map(shared)
                .map(plain)
                .map_err(|cause| message!("code-refused", cause = cause.message())),
            Self::File(path) if Sorter::is_script_path(path) => match files::text::load(path) {
                Ok(_) => Ok(plain(ScriptAction::Open(path.clone()).into())),
                Err(cause) => Err(files::about(path, cause.message())),
            },
            Self::File(path) if Scene::is_path(path) || screen == Screen::Lessons => {
                scene(Scene::open(&not_standard_input(path)))
            }
            Self::Text(text) if screen == Screen::Lessons => {
                scene(Scene::read(message!("pasted-text"), text, None))
            }
            _ if screen == Screen::Puzzles => Err(message!("code-expected")),
            _ if screen.shows_tiles() => {
                self.read_with(files::open_board, files::parse_board, TableAction::Load)
            }
            _ => self.read_with(files::open_field, files::parse_field, FarmAction::Load),
        }
    }

    fn read_with<T, A: Into<Action>>(
        &self,
        open: fn(&Path) -> Result<Noted<T>, FileError>,
        read: fn(&[u8]) -> Result<Noted<T>, GridError>,
        load: fn(T) -> A,
    ) -> Result<Noted<Action>, Message> {
        let Noted { value, notes } = match self {
            Self::File(path) => open(&not_standard_input(path)).map_err(|error| error.message()),
            Self::Text(text) => read(text.as_bytes()).map_err(|error| {
                message!("file-named", name = message!("pasted-text"), cause = error.message())
            }),
        }?;
        Ok(Noted { value: load(value).into(), notes })
    }
}

/// A code says what it holds, and so opens in the right tab from any other.
fn shared(shared: Shared) -> Action {
    let subject = match shared {
        Shared::Puzzle(_) => return PuzzleAction::Open(PuzzleId::Code(shared.code())).into(),
        Shared::Board(board) => Subject::Tiles(TileSetup {
            start: TileStart::Board(board),
            slides: Slides::These(Vec::new()),
            moves: SequenceTable::MOVES,
            view: default(),
        }),
        Shared::Field(field) => Subject::Farm(FarmSetup::new(
            Series { source: Source::Given(field), seed: Seed(0) },
            vec![Sorter::BuiltIn(default())],
        )),
    };
    CourseAction::Try(subject.into()).into()
}

/// Waiting for standard input would freeze the window, so here `-` is a file's name.
fn not_standard_input(path: &Path) -> PathBuf {
    if files::is_standard_input(path) { Path::new(".").join(path) } else { path.into() }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_in);
}

/// A refusal changes nothing but the notice.
fn take_in(
    intake: On<Intake>,
    screen: Res<Screen>,
    words: Res<Words>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    *notice = match intake.read(*screen) {
        Ok(Noted { value: load, notes }) => {
            load.carry_out(&mut commands);
            let notes: Vec<_> = notes.iter().map(|note| note.say(words.language)).collect();
            if notes.is_empty() { Notice::None } else { Notice::Remark(notes.join("\n")) }
        }
        Err(cause) => Notice::Problem(cause),
    };
}
