//! `tilefarm levels`: writes the level files again, after a change to the puzzle generator.

use super::{Failure, output};
use crate::{
    files::{display_name, text},
    puzzles::{Kind, LevelFile},
};
use std::{fs, path::PathBuf};

// The argument of `levels`: the folder to write to.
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
        // The first line of a level file says that this command wrote it.
        let is_own =
            |older: Vec<u8>| text::decode(&older).lines().next() == file.text.lines().next();
        if path.exists() && !text::load(&path).is_ok_and(is_own) {
            let name = display_name(&path);
            return Err(Failure::BadInput(format!(
                "{name} is not a level file, and would be lost; choose another folder"
            )));
        }
        fs::create_dir_all(&folder)
            .and_then(|()| text::save(&path, &file.text))
            .map_err(|error| Failure::Other(format!("cannot write {}: {error}", path.display())))?;
        output::line(path.display())?;
    }
    Ok(())
}
