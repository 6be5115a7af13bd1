//! Tells what kind of file a program is, by running it for a moment.

use super::{Program, Role, Rules, Scenario, dry_run::DryRun, run};
use crate::{
    Seed,
    farm::{Extent, Preset},
};

/// The seed of the dry runs here. It is fixed, so that a file is always classed in the same way.
const DRY_RUN_SEED: Seed = Seed(1);

impl Program {
    /// Returns what a dry run tells about the program. The run is made once, when first needed.
    pub(super) fn dry_run(&self) -> &DryRun {
        self.dry_run.get_or_init(|| self.make_dry_run())
    }

    fn make_dry_run(&self) -> DryRun {
        let scenario = Scenario::Run(self.rules_by_drones());
        let (outcome, launch) = run::dry_run_until_launch(self, &scenario, DRY_RUN_SEED);
        let role = if outcome.is_launcher {
            Some(Role::Launcher)
        } else if !outcome.did_nothing {
            Some(Role::Script)
        } else if !self.definitions().is_empty() {
            Some(Role::Definitions)
        } else {
            None
        };
        let launched = launch.and_then(|launch| {
            let rules = launch.scenario.rules()?;
            Some((launch.program.short_name().to_owned(), rules))
        });
        // Using up the few steps of a dry run is no fault of the script.
        let error = if outcome.was_cut_off { None } else { outcome.error };
        // A sort fails on bare grass, so a script that failed gets a second try on a planted field.
        let sorts = error.is_some() && !outcome.is_launcher && self.runs_as_sort();
        let error = if sorts { None } else { error };
        DryRun { role, launched, sorts, error }
    }

    /// Whether the program never plants, and starts without an error on a planted field.
    fn runs_as_sort(&self) -> bool {
        if self.plants() {
            return false;
        }
        let field = Preset::Random.field(Extent::default(), DRY_RUN_SEED).with_reach(self.reach());
        let (outcome, _) = run::dry_run_until_launch(self, &Scenario::Sort(field), DRY_RUN_SEED);
        outcome.error.is_none() || outcome.was_cut_off
    }

    /// Whether running the file would act, print or launch another.
    pub(crate) fn acts(&self) -> bool {
        let DryRun { role, sorts, .. } = self.dry_run();
        *sorts || matches!(role, Some(Role::Script | Role::Launcher))
    }

    /// Whether the file defines functions, and has no line that would act or print.
    pub(crate) fn only_defines(&self) -> bool {
        self.dry_run().role == Some(Role::Definitions)
    }

    /// Guesses the rules that a script which plants or launches was written for. `None` means that
    /// it sorts a field that is already planted.
    pub(crate) fn likely_rules(&self) -> Option<Rules> {
        if self.may_launch() {
            let launched = self.dry_run().launched.as_ref();
            return Some(launched.map_or(self.rules_by_drones(), |&(_, rules)| rules));
        }
        self.plants().then(|| self.rules_by_drones())
    }

    /// Picks the leaderboard that allows several drones only if the script may spawn them.
    fn rules_by_drones(&self) -> Rules {
        if self.spawns_drones() { Rules::Cactus } else { Rules::CactusSingle }
    }
}
