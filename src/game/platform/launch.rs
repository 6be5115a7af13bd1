//! What the game opens with. Each mode reads its own part when it starts.

use super::{Import, import::open_scene};
use crate::{
    Seed,
    farm::{
        Extent, Preset, Reach, Strategy,
        trials::{Series, Source},
    },
    game::{core::*, tiles::PuzzleBoard, ui::Screens},
    scene::Scene,
    script::Sorter,
    tiles::{Board, Side},
};
use bevy::prelude::*;

/// What the command line or the page's address asks the game to open with.
#[derive(Resource, Clone, Debug)]
pub struct Launch {
    pub screen: Screen,
    /// The language to use, or `None` for the saved one, or else the system's.
    pub language: Option<Language>,
    /// The size of the 2048 board, or `None` for the size last played.
    pub side: Option<Side>,
    /// Whether the seed was asked for, and so starts a new classic game.
    pub new_game: bool,
    /// Whether the launch says what `screen` is to show. Its saved state is then set aside.
    pub is_specific: bool,
    /// Whether to open today's puzzle.
    pub daily: bool,
    /// A share code or a link to open.
    pub code: Option<String>,
    pub board: Option<Board>,
    /// The field of both the farm and the race. Its seed is also that of the boards.
    pub series: Series,
    pub reach: Reach,
    pub sorter: Sorter,
    pub racers: Vec<Sorter>,
    pub scene: Option<Scene>,
    /// A script or a folder of them to open, as if it had been dropped on the window.
    pub script: Option<std::path::PathBuf>,
    /// A request to make once the screen is open, such as for a level or a pack.
    pub request: Option<AnyRequest>,
}

impl Launch {
    /// Whether `screen` must show what was asked for, in place of its saved state.
    pub fn starts_afresh(&self, screen: Screen) -> bool {
        self.is_specific && self.screen == screen
    }

    /// Opens `screen`, and asks for nothing in particular on it.
    pub fn new(screen: Screen, seed: Seed) -> Self {
        Self {
            screen,
            language: Some(Language::default()),
            side: None,
            new_game: false,
            is_specific: false,
            daily: false,
            code: None,
            board: None,
            series: Series { source: Source::Preset(Preset::default(), Extent::default()), seed },
            reach: Reach::default(),
            sorter: Sorter::BuiltIn(Strategy::default()),
            racers: [Strategy::Bubble, Strategy::Cocktail].map(Sorter::BuiltIn).into(),
            scene: None,
            script: None,
            request: None,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostStartup, open_first_screen);
}

fn open_first_screen(
    launch: Res<Launch>,
    settings: Res<Preferences>,
    screens: Res<Screens>,
    mut language: ResMut<CurrentLanguage>,
    mut requests: ResMut<Requests>,
    mut commands: Commands,
) {
    language.0 = launch.language.unwrap_or_else(|| settings.own_language());
    let wanted = screens.all.iter().find(|info| info.screen == launch.screen);
    // The wanted screen's mode may have been left out of the game.
    let first = wanted.or(screens.tabs().next());
    commands.request(first.map_or(launch.screen, |info| info.screen));
    let Launch { board, script, code, scene, request, .. } = launch.clone();
    if let Some(board) = board {
        requests.send(Open(PuzzleBoard(board, None)));
    }
    if let Some(path) = script {
        requests.send(Import::File(path));
    }
    if let Some(code) = code {
        requests.send(Import::Text(code));
    }
    if let Some(scene) = scene {
        requests.send(open_scene(scene.into()));
    }
    requests.extend(request);
}
