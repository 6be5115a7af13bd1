//! Run many for a script that farms from bare grass: it is ranked against others of its kind.

use super::{SCREEN, trial_controls};
use crate::{
    game::{core::*, farm::*, ui::*},
    scene::{FarmSetup, FarmView, MOST_LANES},
    script::{Example, Rules, Sorter},
};
use bevy::prelude::*;

pub const RANKING_SCREEN: Screen = Screen("ranking");

/// A ranking starts with only this many trials, because a whole farm takes far longer to play than
/// a sort.
const FIRST_TRIALS: u32 = 100;

/// A request to run the scripts of this setup many times, and show how they rank.
#[derive(Clone, Debug)]
pub struct RankScripts(pub Box<FarmSetup>);

impl Request for RankScripts {}

pub(super) fn plugin(app: &mut App) {
    app.add_screen(ScreenInfo {
        tab: SCREEN,
        chrome: Chrome::Workshop,
        back: || SCREEN.into(),
        ..ScreenInfo::new(RANKING_SCREEN, ImportKind::Field, Vec::new)
    })
    .add_panel(Slot::Controls(RANKING_SCREEN), panel)
    .add_request(rank);
}

impl RankScripts {
    /// Makes a ranking of the script that the farm runs, the other open scripts with the same
    /// rules, and the examples. No name or text is entered twice.
    pub(super) fn against_others(farm: &FarmSetup, rules: Rules, open: &ScriptList) -> Self {
        let for_this_board = open.0.iter().filter(|script| script.rules == Some(rules));
        let examples = Example::ALL.into_iter().filter_map(|example| example.program(rules).ok());
        let others = for_this_board.filter_map(|script| script.sorter.clone());
        let text_of = |sorter: &Sorter| Some(sorter.script()?.sources()[0].text.clone());
        let mut sorters = farm.sorters.clone();
        for other in others.chain(examples.map(Sorter::Script)) {
            let is_new = sorters.iter().all(|entered| {
                entered.name() != other.name() && text_of(entered) != text_of(&other)
            });
            if is_new && sorters.len() < MOST_LANES {
                sorters.push(other);
            }
        }
        let setup = FarmSetup {
            rules: Some(rules),
            view: FarmView::Trials,
            trials: FIRST_TRIALS,
            ..FarmSetup::new(farm.series.clone(), sorters)
        };
        Self(setup.into())
    }
}

fn rank(In(RankScripts(setup)): In<RankScripts>, mut commands: Commands) -> RequestResult {
    Trials::open(*setup, RANKING_SCREEN, &mut commands);
    Ok(())
}

fn panel(InMut(ui): InMut<Ui>, mut panel: PanelContext, session: ActiveSession<&Trials>) {
    panel.heading(ui, "run-many");
    let seed = session.setup.series.seed.to_string();
    panel.remark(ui, say!(panel, "ranking-explained", seed));
    let run = |setup| RankScripts(setup).into();
    trial_controls::show(ui, &mut panel, *session, run, SCREEN, "back-to-farm");
}
