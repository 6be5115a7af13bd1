//! `tilefarm doctor`: what the game finds on this machine, and what to do about anything missing.

#[cfg(target_os = "linux")]
mod dialogs;

use super::{Failure, output};
use crate::{files, store, video};
use std::{fmt::Display, fs};

const EXAMPLES: &str = "\
Examples:
  tilefarm doctor";

// `doctor` takes no arguments. This type only carries the examples in its help.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {}

/// Prints each finding. Something missing is a finding too, so the command still succeeds.
pub(super) fn run(_: Args) -> Result<(), Failure> {
    #[cfg(feature = "game")]
    {
        report("display", crate::game::find_display())?;
        report("graphics", crate::game::find_adapter())?;
        report("sound", crate::game::find_speaker())?;
    }
    #[cfg(not(feature = "game"))]
    report("window", Err::<String, _>(Failure::WITHOUT_GAME))?;
    #[cfg(target_os = "linux")]
    report("dialogs", dialogs::find())?;
    report("ffmpeg", video::find_ffmpeg())?;
    report("saves", find_saves())
}

/// Prints one line of the report: what was found, or else what to do about it.
fn report(subject: &str, finding: Result<String, impl Display>) -> Result<(), Failure> {
    const SUBJECT_WIDTH: usize = 10;
    const STATUS_WIDTH: usize = 9;
    let (status, detail) = match finding {
        Ok(found) => ("ok", found),
        Err(advice) => ("missing", advice.to_string()),
    };
    // Further lines of the detail line up under its first.
    let indent = " ".repeat(SUBJECT_WIDTH + STATUS_WIDTH);
    let detail = detail.replace('\n', &format!("\n{indent}"));
    output::line(format_args!("{subject:SUBJECT_WIDTH$}{status:STATUS_WIDTH$}{detail}"))
}

/// Returns the folder for saves, after trying that a file can be written there.
fn find_saves() -> Result<String, String> {
    const ADVICE: &str = "set TILEFARM_DATA_DIR to a folder that you can write to";
    let folder = store::data_folder().ok_or(format!("there is no home folder; {ADVICE}"))?;
    let name = files::display_name(&folder);
    match fs::create_dir_all(&folder).and_then(|()| tempfile::tempfile_in(&folder)) {
        Ok(_) => Ok(name),
        Err(cause) => Err(format!("{name} cannot be written ({cause}); {ADVICE}")),
    }
}
