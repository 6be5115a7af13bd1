//! `tilefarm levels`: writes the level files again, after a change to the puzzle generator.

use super::{Failure, output};
use crate::puzzles::{Kind, LevelFile};
use std::{fs, path::PathBuf};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// Where to write them; the game is built with those in assets/levels
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub(super) fn run(Args { folder }: Args) -> Result<(), Failure> {
    for kind in Kind::ALL {
        let file = LevelFile::generate(kind);
        let path = folder.join(file.name);
        fs::create_dir_all(&folder)
            .and_then(|()| fs::write(&path, file.text))
            .map_err(|error| Failure::Other(format!("cannot write {}: {error}", path.display())))?;
        output::line(path.display())?;
    }
    Ok(())
}
