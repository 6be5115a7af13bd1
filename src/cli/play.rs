//! `tilefarm play`: the game's window.

use super::{Failure, field_args::FieldArgs, sorter::Sorter};

const EXAMPLES: &str = "\
Examples:
  tilefarm play 2048 board.txt
  tilefarm play farm --size 32 --seed 1 --strategy cocktail";

#[derive(Debug, Default, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The game to start in
    #[arg(ignore_case = true)]
    game: Option<Game>,
    #[command(flatten)]
    field: FieldArgs,
    #[arg(long, value_name = "NAME", help = Sorter::help("The drone's strategy"))]
    strategy: Option<Sorter>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Game {
    #[value(name = "2048")]
    Tiles,
    Farm,
}

#[cfg(not(feature = "game"))]
pub(super) fn run(_: Args) -> Result<(), Failure> {
    Err(Failure::Other("this build has no window: build with the `game` feature".to_owned()))
}

#[cfg(feature = "game")]
pub(super) fn run(args: Args) -> Result<(), Failure> {
    crate::game::play(launch::from(args)?).map_err(|error| Failure::Other(error.to_string()))
}

/// Files are read here, so that a wrong one is refused before any window opens.
#[cfg(feature = "game")]
mod launch {
    use super::{Args, Failure, FieldArgs, Game, Sorter};
    use crate::{
        Seed,
        cli::output,
        farm::Extent,
        files,
        game::{Launch, Screen},
        tiles::Side,
    };

    pub(super) fn from(Args { game, field, strategy }: Args) -> Result<Launch, Failure> {
        let FieldArgs { file, size, seed, preset } = field;
        let for_the_farm = preset.is_some() || strategy.is_some();
        let mut launch = Launch::new(Screen::Classic, seed.unwrap_or_else(Seed::fresh));
        match game.unwrap_or(if for_the_farm || size.is_some() { Game::Farm } else { Game::Tiles })
        {
            Game::Tiles if for_the_farm => {
                return Err(Failure::BadInput(
                    "--preset and --strategy are for the farm, not for 2048".into(),
                ));
            }
            Game::Tiles => {
                launch.board =
                    file.map(|path| files::open_board(&path)).transpose()?.map(output::noted);
                launch.side = size.map(board_side).transpose()?.unwrap_or(launch.side);
            }
            Game::Farm => {
                launch.screen = Screen::Farm;
                launch.field =
                    file.map(|path| files::open_field(&path)).transpose()?.map(output::noted);
                (launch.extent, launch.preset) =
                    (size.unwrap_or_default(), preset.unwrap_or_default());
                if let Some(Sorter::BuiltIn(strategy)) = strategy {
                    launch.strategy = strategy;
                }
            }
        }
        Ok(launch)
    }

    fn board_side(size: Extent) -> Result<Side, Failure> {
        let side = Side::new(size.width().into()).filter(|_| size.width() == size.height());
        side.ok_or_else(|| {
            Failure::BadInput(format!(
                "a board is square, from 1×1 to {0}×{0}, not {size}",
                Side::MAX.get()
            ))
        })
    }
}
