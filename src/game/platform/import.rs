//! Boards, fields, scripts, scenes, packs, links, share codes, saves and hand-ins that are opened, dropped or pasted.

use super::AddPack;
use crate::{
    Seed,
    farm::trials::{Series, Source},
    files::{self, FileError, GridError, WithNotes, disk},
    game::{core::*, farm::FieldRequest, tiles::PuzzleBoard, ui::*},
    grade::{Class, Work},
    link::{Link, SharedScript},
    message::{Explain, Message, message},
    pack::Pack,
    puzzles::{PuzzleId, Shared},
    scene::{FarmSetup, Scene, SceneError, Subject, TileSetup, TileStart},
    script::{Program, Sorter},
    store::Bundle,
    tiles::solver::SequenceTable,
};
use bevy::prelude::*;
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// Asks to open a file or a text from outside the game, whose kind is not known yet.
#[derive(Clone, Debug)]
pub enum Import {
    File(PathBuf),
    Text(String),
}

impl Request for Import {
    fn needs_own_frame(&self) -> bool {
        true
    }
}

/// A script's path, to [`Open`].
#[derive(Clone, Debug)]
pub struct ScriptFile(pub PathBuf);

/// A save folder of scripts, to [`Open`].
#[derive(Clone, Debug)]
pub struct ScriptFolder(pub PathBuf);

/// A pack to [`Open`] in the level editor, with its path if it came from a file.
#[derive(Clone, Debug)]
pub struct PackToEdit {
    pub pack: Arc<Pack>,
    pub path: Option<PathBuf>,
}

/// Students' work, to [`Open`] in the class table.
#[derive(Clone, Debug)]
pub enum ClassWork {
    /// Files, folders and zips. A pack or a lesson among them is what to mark against.
    Files(Vec<PathBuf>),
    /// A folder of scripts that seem to sort.
    Sorts(PathBuf),
    /// The hand-ins in a pasted text.
    Pasted(Work),
}

impl Import {
    /// A script or a scene is known by its file's ending, and a share code by its start. Anything
    /// else is read as what the screen `opens`. Returns the request that opens it.
    pub fn read(&self, opens: ImportKind) -> Result<WithNotes<AnyRequest>, Message> {
        let plain = |value| WithNotes { value, notes: Vec::new() };
        let scene = |scene: Result<Scene, SceneError>| match scene {
            Ok(scene) => Ok(plain(open_scene(scene.into()))),
            Err(error) => Err(error.message()),
        };
        let pack = |pack: Result<Pack, Message>| {
            Ok(plain(AddPack { pack: pack?.into(), level: None }.into()))
        };
        match self {
            _ if opens == ImportKind::OwnPack
                && let Some(found) = self.pack_to_edit() =>
            {
                found.map(|pack| plain(Open(pack).into()))
            }
            Self::Text(text) if Pack::is_meant_by(text) => {
                pack(Pack::read(message!("pasted-text"), text))
            }
            // A scene's words may quote a link or a share code.
            Self::Text(text) if text.contains("[[step]]") => {
                scene(Scene::read_foreign(message!("pasted-text"), text))
            }
            Self::Text(text) if let Some(work) = Work::hand_ins_in(text) => match &work {
                Work::HandIns(all) if let [Err(cause)] = &all[..] => Err(cause.clone()),
                _ => Ok(plain(Open(ClassWork::Pasted(work)).into())),
            },
            Self::File(path) if opens == ImportKind::ClassWork || Class::is_meant_by(path) => {
                if !disk::exists(path) {
                    return Err(files::about(path, files::text::LoadError::Missing.message()));
                }
                Ok(plain(Open(ClassWork::Files(disk::with_companions(path))).into()))
            }
            Self::Text(text) if let Some(link) = Link::read(text) => {
                link.map(|link| plain(Open(link).into()))
            }
            Self::File(path) if Bundle::is_path(path) => {
                Bundle::open(path).map(|bundle| plain(Open(Arc::new(bundle)).into()))
            }
            Self::Text(text) if let Some(found) = Shared::find_in(text) => found
                .map(open_shared)
                .map(plain)
                .map_err(|cause| message!("code-refused", cause = cause.message())),
            Self::Text(text) if let Some(path) = pasted_path(text) => Self::File(path).read(opens),
            Self::File(path) if disk::is_folder(path) => {
                Ok(plain(Open(ScriptFolder(path.clone())).into()))
            }
            Self::File(path) if Sorter::is_script_path(path) => match files::text::load(path) {
                Ok(_) => Ok(plain(Open(ScriptFile(path.clone())).into())),
                Err(cause) => Err(files::about(path, cause.message())),
            },
            Self::File(path) if opens == ImportKind::Pack || holds_pack(path) => {
                pack(Pack::open(&not_standard_input(path)))
            }
            Self::Text(text) if opens == ImportKind::Pack => {
                pack(Pack::read(message!("pasted-text"), text))
            }
            Self::File(path) if Scene::is_path(path) || opens == ImportKind::Lesson => {
                scene(Scene::open(&not_standard_input(path)))
            }
            Self::Text(text) if opens == ImportKind::Lesson => {
                scene(Scene::read_foreign(message!("pasted-text"), text))
            }
            _ if opens == ImportKind::OwnPack => Err(message!("maker-not-a-pack")),
            _ if opens == ImportKind::ClassWork => Err(message!("hand-in-expected")),
            _ if opens == ImportKind::ShareCode => Err(message!("code-expected")),
            _ if opens == ImportKind::Board => {
                self.read_with(files::open_board, files::parse_board, |board| {
                    Open(PuzzleBoard(board, None))
                })
            }
            Self::Text(text) if let Some(script) = pasted_script(text) => {
                Ok(plain(Open(script).into()))
            }
            _ => self.read_with(files::open_field, files::parse_field, FieldRequest::Load),
        }
    }

    /// Reads a pack for the level editor, unless this is meant as something else.
    fn pack_to_edit(&self) -> Option<Result<PackToEdit, Message>> {
        let (pack, path) = match self {
            Self::File(path) if holds_pack(path) || !disk::exists(path) => {
                (Pack::open(&not_standard_input(path)).map(Arc::new), Some(path.clone()))
            }
            Self::Text(text) if Pack::is_meant_by(text) => {
                (Pack::read(message!("pasted-text"), text).map(Arc::new), None)
            }
            Self::Text(text) if let Some(path) = pasted_path(text) => {
                return Self::File(path).pack_to_edit();
            }
            Self::Text(text)
                if let Some(Ok(Link { target: crate::link::Target::Pack(pack, _), .. })) =
                    Link::read(text) =>
            {
                (Ok(pack), None)
            }
            _ => return None,
        };
        Some(pack.map(|pack| PackToEdit { pack, path }))
    }

    /// Reads a board or a field, with `open` for a file and `read` for a text, and makes its
    /// `request`.
    fn read_with<T, R: Request>(
        &self,
        open: fn(&Path) -> Result<WithNotes<T>, FileError>,
        read: fn(&[u8]) -> Result<WithNotes<T>, GridError>,
        request: fn(T) -> R,
    ) -> Result<WithNotes<AnyRequest>, Message> {
        let WithNotes { value, notes } = match self {
            Self::File(path) => open(&not_standard_input(path)).map_err(|error| error.message()),
            Self::Text(text) => read(text.as_bytes()).map_err(|error| {
                message!("file-named", name = message!("pasted-text"), cause = error.message())
            }),
        }?;
        Ok(WithNotes { value: request(value).into(), notes })
    }
}

/// Returns the request that opens a scene. A saved race or game opens on its own screen, and
/// anything with words as a lesson.
pub fn open_scene(scene: Arc<Scene>) -> AnyRequest {
    match scene.lone_subject() {
        Some(subject) => Open(subject.clone()).into(),
        None => Open(scene).into(),
    }
}

/// Returns the request that opens what a share code holds.
pub fn open_shared(shared: Shared) -> AnyRequest {
    let subject = match shared {
        Shared::Puzzle(_) => return Open(PuzzleId::Code(shared.code())).into(),
        Shared::Board(board) => {
            Subject::from(TileSetup::unplayed(TileStart::Board(board), SequenceTable::MOVES))
        }
        Shared::Field(field) => Subject::from(FarmSetup::new(
            Series { source: Source::Given(field), seed: Seed(0) },
            vec![Sorter::BuiltIn(default())],
        )),
    };
    Open(subject).into()
}

/// Returns the file or folder that a pasted text names. Only a whole path counts, since a board
/// such as `2` may also be some file's name.
fn pasted_path(text: &str) -> Option<PathBuf> {
    files::typed_path(text)
        .filter(|path| path.is_absolute() && (disk::is_file(path) || disk::is_folder(path)))
}

/// Returns a pasted text as a script, with the rules that its file would get, if it is one.
fn pasted_script(text: &str) -> Option<SharedScript> {
    if files::parse_field(text.as_bytes()).is_ok() {
        return None;
    }
    let program = Program::from_text("pasted.py", text, None).ok()?;
    program.uses_builtins().then(|| SharedScript {
        name: program.name().into(),
        text: program.sources()[0].text.clone(),
        rules: program.likely_rules(),
        start: default(),
    })
}

/// Whether a file is meant as a pack. Its ending cannot tell, since a scene has the same one.
pub fn holds_pack(path: &Path) -> bool {
    // Reading a pipe would use it up.
    disk::is_file(path)
        && files::text::load(path)
            .is_ok_and(|bytes| Pack::is_meant_by(&files::text::decode(&bytes)))
}

/// Waiting for standard input would freeze the window, so here `-` is a file's name.
fn not_standard_input(path: &Path) -> PathBuf {
    if files::is_standard_input(path) { Path::new(".").join(path) } else { path.into() }
}

pub(super) fn plugin(app: &mut App) {
    app.add_request(import);
}

fn import(In(import): In<Import>, panel: PanelContext, mut commands: Commands) -> RequestResult {
    let WithNotes { value: open, notes } = import.read(panel.screen().opens)?;
    let notes: Vec<_> = notes.iter().map(|note| note.say(panel.language())).collect();
    if !notes.is_empty() {
        commands.request(Notice::Remark(notes.join("\n")));
    }
    // A screen within a tab, such as Run many, leaves what is opened to the tab's own screen.
    commands.request(panel.screen().tab);
    commands.request(open);
    Ok(())
}
