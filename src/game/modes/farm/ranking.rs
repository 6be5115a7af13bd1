//! Run many for a script that farms from bare grass: it is ranked against others of its kind.

use super::{SCREEN, trial_controls};
use crate::{
    game::{core::*, farm::*, ui::*},
    scene::{FarmSetup, FarmView, MOST_LANES},
    script::{Example, Rules, Sorter},
};
use bevy::prelude::*;

pub const RANKING_SCREEN: Screen = Screen("ranking");

/// A whole farm takes far longer to play than a sort.
const FIRST_TRIALS: u32 = 100;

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
    /// Enters the script that the farm runs, the other open ones for its board, and the examples.
    pub(super) fn against_others(farm: &FarmSetup, rules: Rules, open: &ScriptList) -> Self {
        let for_this_board = open.0.iter().filter(|script| script.rules == Some(rules));
        let examples = Example::ALL.into_iter().filter_map(|example| example.program(rules).ok());
        let others = for_this_board.filter_map(|script| script.sorter.clone());
        let text =
            |sorter: &Sorter| Some(sorter.program(rules.extent())?.sources()[0].text.clone());
        let mut sorters = farm.sorters.clone();
        for other in others.chain(examples.map(Sorter::Script)) {
            let is_new =
                sorters.iter().all(|it| it.name() != other.name() && text(it) != text(&other));
            sorters.extend((is_new && sorters.len() < MOST_LANES).then_some(other));
        }
        let setup = FarmSetup::new(farm.series.clone(), sorters);
        Self(
            FarmSetup { rules: Some(rules), view: FarmView::Trials, trials: FIRST_TRIALS, ..setup }
                .into(),
        )
    }
}

fn rank(In(RankScripts(setup)): In<RankScripts>, mut commands: Commands) -> RequestResult {
    Trials::open(*setup, RANKING_SCREEN, &mut commands);
    Ok(())
}

fn panel(InMut(ui): InMut<Ui>, mut panel: PanelContext, session: ActiveSession<&Trials>) {
    panel.heading(ui, "run-many");
    panel
        .remark(ui, say!(panel, "ranking-explained", seed = session.setup.series.seed.to_string()));
    let run = |setup| RankScripts(setup).into();
    trial_controls::show(ui, &mut panel, *session, run, (SCREEN, "back-to-farm"));
}
