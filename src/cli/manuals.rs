//! `tilefarm completions` and `tilefarm man-pages`: the help, for shells and for `man`.

use super::{Cli, Failure, output};
use crate::files;
use clap::CommandFactory;
use clap_complete::Shell;
use std::{fs, path::PathBuf};

const EXAMPLES: &str = "\
Examples:
  tilefarm completions bash > tilefarm.bash";

// The argument of `completions`: the shell to write them for.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct CompletionArgs {
    #[arg(ignore_case = true)]
    shell: Shell,
}

// The argument of `man-pages`: the folder to write to.
#[derive(Debug, clap::Args)]
pub(super) struct ManArgs {
    /// Where to write a page for each command
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub(super) fn completions(CompletionArgs { shell }: CompletionArgs) -> Result<(), Failure> {
    // Generate into a buffer, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "tilefarm", &mut script);
    output::line(String::from_utf8_lossy(&script).trim_end())
}

pub(super) fn man_pages(ManArgs { folder }: ManArgs) -> Result<(), Failure> {
    let name = files::display_name(&folder);
    fs::create_dir_all(&folder)
        .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
        .map_err(|error| Failure::Other(format!("cannot write to {name}: {error}")))
}
