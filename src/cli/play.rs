//! `tilefarm play`: the game's window.

use super::{
    Failure,
    field_args::FieldArgs,
    lessons::LanguageArg,
    sorter::{EffortArg, ReachArg, SorterName},
};
use crate::link::Mode;
use clap::{ValueEnum, builder::PossibleValue};
use std::sync::LazyLock;

const EXAMPLES: &str = "\
Examples:
  tilefarm play 2048 board.txt
  tilefarm play farm --size 32 --seed 1 --strategy cocktail
  tilefarm play race --size 16 --strategy bubble,cocktail,mine.py
  tilefarm play lessons turtle --lang ko";

// The arguments of `play`: the screen to open, and what to put on it.
#[derive(Debug, Default, clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("file", |file| file.help("A board, a field, a script or a folder of them, a scene, a pack, a lesson's or a level's id, a share code or a link")))]
pub(super) struct Args {
    /// The game to start in [default: the home screen]
    #[arg(ignore_case = true)]
    game: Option<Game>,
    #[command(flatten)]
    field: FieldArgs,
    #[arg(long = "strategy", value_name = "A[,B…]", value_delimiter = ',')]
    #[arg(help = SorterName::help("The drone's strategy, or two to six to race"))]
    sorters: Vec<SorterName>,
    #[command(flatten)]
    effort: EffortArg,
    #[command(flatten)]
    reach: ReachArg,
    #[command(flatten)]
    language: LanguageArg,
}

/// What `play` starts in: one of the modes that a link can name too, or whatever a link names.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Game {
    Mode(Mode),
    Link,
}

impl ValueEnum for Game {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Game>> =
            LazyLock::new(|| Mode::ALL.map(Game::Mode).into_iter().chain([Game::Link]).collect());
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Mode(mode @ Mode::Daily) => {
                PossibleValue::new(mode.name()).help("Today's puzzle")
            }
            Self::Mode(mode) => PossibleValue::new(mode.name()),
            Self::Link => PossibleValue::new("link").help("Whatever a link names"),
        })
    }
}

#[cfg(not(feature = "game"))]
pub(super) fn run(_: Args) -> Result<(), Failure> {
    Err(Failure::without_game())
}

#[cfg(feature = "game")]
pub(super) fn run(args: Args) -> Result<(), Failure> {
    crate::game::run(crate::game::plugin, launch::from(args)?)
        .map_err(|error| Failure::Other(error.to_string()))
}

/// Files are read here, so that a wrong one is refused before any window opens.
#[cfg(feature = "game")]
mod launch {
    use super::{Args, Failure, Game, SorterName};
    use crate::{
        Seed,
        cli::{campaign::Chosen, lessons, output},
        farm::Extent,
        files,
        game::{AddPack, ClassWork, Launch, Open, PackToEdit, modes},
        link::{Link, Mode},
        puzzles::Shared,
        scene::{MOST_LANES, Scene},
        script::{Program, Sorter},
        store::Games,
        tiles::Side,
    };
    use std::path::Path;

    /// Works out which screen the window opens on, and what that screen holds.
    pub(super) fn from(
        Args { game, mut field, sorters, effort, reach, language }: Args,
    ) -> Result<Launch, Failure> {
        let for_a_field =
            field.generated.preset.is_some() || !sorters.is_empty() || reach.reach.is_some();
        let seeded = field.generated.seed.is_some();
        let sized = field.generated.size.is_some();
        let goes_home = game.is_none() && !sized && !seeded && !for_a_field;
        let has_other_file = field.file.as_deref().is_some_and(|file| !Scene::is_path(file));
        let is_specific = for_a_field || seeded || sized || has_other_file;
        let game = game.unwrap_or(if for_a_field || sized {
            Game::Mode(Mode::Farm)
        } else {
            Game::Mode(Mode::Classic)
        });
        if for_a_field && !matches!(game, Game::Mode(Mode::Farm | Mode::Race)) {
            return Err(Failure::BadInput(
                "--preset, --strategy and --reach are for the farm and the race".into(),
            ));
        }
        let seed = *field.generated.seed.get_or_insert_with(Seed::fresh);
        let mut launch = Launch {
            language: language.lang,
            is_specific,
            ..Launch::new(modes::classic::SCREEN, seed)
        };
        let holds_scripts = |file: &Path| Sorter::is_script_path(file) || file.is_dir();
        if !field.file.as_deref().is_some_and(holds_scripts) {
            field.check_conflicts()?;
        }
        if game == Game::Mode(Mode::Editor)
            && let Some(path) = field.file.take()
        {
            let pack = crate::pack::Pack::open(&path)
                .map_err(|cause| Failure::BadInput(cause.to_string()))?;
            let path = (!files::is_standard_input(&path)).then_some(path);
            launch.request = Some(Open(PackToEdit { pack: pack.into(), path }).into());
        }
        if let Some(name) = field.file.take_if(|_| game == Game::Mode(Mode::Campaign)) {
            launch.request = Some(match Chosen::find(&name)? {
                Chosen::Level(level) => Open(level).into(),
                Chosen::Pack(pack) => AddPack { pack, level: None }.into(),
            });
        }
        if let Some(name) =
            field.file.take_if(|file| game == Game::Mode(Mode::Lessons) || Scene::is_path(file))
        {
            launch.scene = Some(lessons::find(&name)?);
        }
        if goes_home {
            launch.screen = modes::home::SCREEN;
            return Ok(launch);
        }
        match game {
            Game::Mode(Mode::Daily) if field.file.is_some() => {
                return Err(Failure::BadInput("`daily` takes no file".into()));
            }
            Game::Link => {
                let address = field.file.unwrap_or_default().to_string_lossy().into_owned();
                let wrong = "that is no Tilefarm link. Give it whole and in quotes, with its #";
                let link = Link::read(&address).ok_or_else(|| Failure::BadInput(wrong.into()))?;
                link.map_err(|cause| Failure::BadInput(cause.to_string()))?;
                launch.screen = modes::home::SCREEN;
                launch.code = Some(address);
            }
            Game::Mode(Mode::Bots) => {
                launch.screen = modes::bots::SCREEN;
                if let Some(path) = &field.file
                    && !Program::open(path)?.is_bot()
                {
                    let name = files::display_name(path);
                    return Err(Failure::BadInput(format!(
                        "{name} is no bot: a bot defines `choose(board)`, and leaves the farm alone"
                    )));
                }
                launch.script = field.file;
            }
            Game::Mode(Mode::Campaign) => launch.screen = modes::map::SCREEN,
            Game::Mode(Mode::Class) => {
                launch.screen = modes::class::SCREEN;
                launch.request = field.file.map(|path| Open(ClassWork::Files(vec![path])).into());
            }
            Game::Mode(Mode::Daily) => {
                launch.screen = modes::puzzles::SCREEN;
                launch.daily = true;
            }
            Game::Mode(Mode::Editor) => launch.screen = modes::pack_editor::SCREEN,
            Game::Mode(Mode::Lessons) => launch.screen = modes::lessons::SCREEN,
            Game::Mode(Mode::Puzzles) => {
                launch.screen = modes::puzzles::SCREEN;
                launch.code = field.file.map(|code| code.to_string_lossy().into_owned());
                if let Some(code) = &launch.code {
                    let found = Shared::find_in(code)
                        .ok_or_else(|| Failure::BadInput("a share code starts with TF1-".into()))?;
                    found.map_err(|cause| Failure::BadInput(cause.to_string()))?;
                }
            }
            Game::Mode(Mode::Classic | Mode::Solver) => {
                if let Some(path) = &field.file {
                    launch.board = Some(output::print_notes(files::open_board(path)?));
                }
                launch.side = field.generated.size.map(board_side).transpose()?;
                // Only the solver takes the smallest and the largest boards.
                if game == Game::Mode(Mode::Solver)
                    || launch.side.is_some_and(|side| !Games::SIDES.contains(&side.get()))
                {
                    launch.screen = modes::solver::SCREEN;
                }
                launch.new_game =
                    seeded && launch.board.is_none() && launch.screen == modes::classic::SCREEN;
            }
            Game::Mode(Mode::Farm | Mode::Race) => {
                launch.script = field.file.take_if(|file| holds_scripts(file));
                // The script is compiled only to refuse a broken one before the window opens.
                if let Some(path) = &launch.script
                    && !path.is_dir()
                {
                    SorterName::Script(path.clone()).load(effort)?;
                }
                launch.series = field.series(false)?;
                // The editor knows a script by its absolute path.
                let with_absolute_path = |sorter| match sorter {
                    SorterName::Script(path) => {
                        SorterName::Script(std::path::absolute(&path).unwrap_or(path))
                    }
                    built_in => built_in,
                };
                let names: Vec<_> = sorters.into_iter().map(with_absolute_path).collect();
                let sorters = SorterName::load_all(&names, effort)?;
                launch.reach = reach.for_sorters(&sorters)?;
                launch.screen = if game == Game::Mode(Mode::Race) || sorters.len() > 1 {
                    modes::race::SCREEN
                } else {
                    modes::farm::SCREEN
                };
                match &sorters[..] {
                    [] => {}
                    [only] if game == Game::Mode(Mode::Farm) => launch.sorter = only.clone(),
                    [_, _, ..] if sorters.len() <= MOST_LANES => launch.racers = sorters,
                    _ => {
                        return Err(Failure::BadInput(format!(
                            "a race has 2 to {MOST_LANES} lanes, not {}",
                            sorters.len()
                        )));
                    }
                }
            }
        }
        Ok(launch)
    }

    /// Reads `--size` as the side of a 2048 board.
    fn board_side(size: Extent) -> Result<Side, Failure> {
        if size.width() == size.height()
            && let Some(side) = Side::new(size.width().into())
        {
            return Ok(side);
        }
        Err(Failure::BadInput(format!(
            "a board is square, from 1×1 to {0}×{0}, not {size}",
            Side::MAX.get()
        )))
    }
}
