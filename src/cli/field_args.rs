//! The arguments that choose a field: a file, or a size, a seed and a preset.

use super::{Failure, output};
use crate::{
    Seed,
    farm::{
        Extent, Preset,
        trials::{Series, Source},
    },
    files,
};
use std::path::PathBuf;

// The arguments that choose a field: a file, or else the options that generate one.
#[derive(Debug, Default, clap::Args)]
pub(super) struct FieldArgs {
    /// A file of rows of numbers, the top row first; `-` is standard input
    pub(super) file: Option<PathBuf>,
    #[command(flatten)]
    pub(super) generated: GeneratedField,
}

// The options from which a field is generated when no file is given.
#[derive(Debug, Default, clap::Args)]
pub(super) struct GeneratedField {
    /// The size to generate, up to 128x128 [default: 8]
    #[arg(long, value_name = "N|WxH", allow_negative_numbers = true)]
    pub(super) size: Option<Extent>,
    /// The same seed gives the same field [default: a new one, which is shown]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    pub(super) seed: Option<Seed>,
    #[arg(long, value_name = "NAME", help = preset_help())]
    pub(super) preset: Option<Preset>,
}

fn preset_help() -> String {
    let names: Vec<_> = Preset::ALL.iter().map(|preset| preset.name()).collect();
    format!("The kind of field: {} [default: {}]", names.join(", "), Preset::default().name())
}

/// Returns the seed that was given, or else a fresh one, which it announces.
pub(super) fn seed_or_fresh(given: Option<Seed>) -> Seed {
    given.unwrap_or_else(|| announce_seed(Seed::fresh()))
}

fn announce_seed(seed: Seed) -> Seed {
    output::note(format_args!("seed {seed}; repeat this with --seed {seed}"));
    seed
}

impl FieldArgs {
    /// Refuses a file with `--size` or `--preset`. Clap cannot, as `play` allows that for a script.
    pub(super) fn check_conflicts(&self) -> Result<(), Failure> {
        let GeneratedField { size, preset, .. } = self.generated;
        if self.file.is_none() || (size.is_none() && preset.is_none()) {
            return Ok(());
        }
        let option = if size.is_some() { "--size" } else { "--preset" };
        Err(Failure::BadInput(format!("a FILE cannot be used with {option}")))
    }

    /// Reads the file, if there is one. A seed chosen here is printed if it can affect the result,
    /// as it always can with a script.
    pub(super) fn series(&self, scripted: bool) -> Result<Series, Failure> {
        self.check_conflicts()?;
        let GeneratedField { size, seed, preset } = self.generated;
        let source = match &self.file {
            Some(path) => Source::Given(output::print_notes(files::open_field(path)?)),
            None => Source::Preset(preset.unwrap_or_default(), size.unwrap_or_default()),
        };
        let series = Series { source, seed: seed.unwrap_or_else(Seed::fresh) };
        if seed.is_none() && (scripted || series.uses_seed()) {
            announce_seed(series.seed);
        }
        Ok(series)
    }
}
