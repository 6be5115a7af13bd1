//! The controls for a field, its drone and its code.

use super::{Dialog, desk::Desk};
use crate::{
    farm::{Extent, Preset, planner::Effort},
    game::{
        field::{CodeAction, FarmAction, Paddock, Sowing},
        palette,
        stage::{Playback, Transport},
        words::{grouped, say},
        workbench::{ScriptAction, Workbench},
    },
    scene::FarmView,
    script::{Rules, Sorter},
};
use bevy_egui::egui::Ui;

pub(super) fn show(
    ui: &mut Ui,
    desk: &mut Desk,
    paddock: &Paddock,
    playback: &Playback,
    bench: &Workbench,
) {
    strategies(ui, desk, paddock, bench);
    effort(ui, desk, paddock);
    ui.columns_const(|[left, right]| {
        play_button(left, desk, "sort", playback);
        if desk.big_button(right, "harvest", palette::GOLD) {
            desk.send(FarmAction::Harvest);
        }
    });
    match paddock.setup.rules {
        None => field(ui, desk, paddock),
        Some(_) => grass(ui, desk, paddock),
    }
    if paddock.setup.effort().is_none() {
        code(ui, desk, paddock);
    }
    view(ui, desk, paddock);
}

pub(super) fn play_button(ui: &mut Ui, desk: &mut Desk, id: &str, playback: &Playback) {
    if desk.main_button(ui, if playback.is_playing() { "halt" } else { id }) {
        desk.send(Transport::PlayOrPause);
    }
}

/// A line for a strategy that comes with the game. Returns whether it was clicked.
pub(super) fn strategy_entry(
    ui: &mut Ui,
    desk: &Desk,
    strategy: &Sorter,
    paddock: &Paddock,
) -> bool {
    let id = format!("strategy-{}", strategy.name());
    let entry = desk.entry(
        ui,
        &id,
        say!(desk.words, id),
        record(paddock, strategy.name()),
        paddock.runs(strategy.name()),
    );
    entry.on_hover_text(say!(desk.words, format!("{id}-explained"))).clicked()
}

/// Its ticks, once it has been watched to its end on this field, so that runs can be compared.
pub(super) fn record(paddock: &Paddock, name: &str) -> String {
    paddock
        .records
        .iter()
        .find(|(run, _)| run == name)
        .map(|&(_, ticks)| grouped(ticks))
        .unwrap_or_default()
}

fn strategies(ui: &mut Ui, desk: &mut Desk, paddock: &Paddock, bench: &Workbench) {
    desk.heading(ui, "strategy");
    desk.list(ui, |ui, desk| {
        for strategy in Sorter::ready_made() {
            if strategy_entry(ui, desk, &strategy, paddock) {
                desk.send(FarmAction::Choose(
                    strategy.with_effort(paddock.setup.effort().unwrap_or_default()),
                ));
            }
        }
        for (index, draft) in bench.drafts.iter().enumerate() {
            if desk
                .entry(
                    ui,
                    draft.short_name(),
                    draft.short_name().into(),
                    record(paddock, &draft.name),
                    paddock.runs(&draft.name),
                )
                .clicked()
            {
                desk.send(ScriptAction::Run(index));
            }
        }
    });
}

/// Shown while the planner has a lane.
pub(super) fn effort(ui: &mut Ui, desk: &mut Desk, paddock: &Paddock) {
    let Some(effort) = paddock.setup.effort() else { return };
    let (least, notches) = (Effort::MIN.get(), f64::from(Effort::MAX.get() - Effort::MIN.get()));
    let held = desk.row(ui, "effort", |ui| {
        ui.label(effort.get().to_string());
        desk.rail(
            ui,
            "effort",
            ui.available_width(),
            f64::from(effort.get() - least) / notches,
            &[],
        )
    });
    let wanted = held.and_then(|fraction| Effort::new(least + (fraction * notches).round() as u8));
    wanted.into_iter().for_each(|effort| desk.send(FarmAction::SetEffort(effort)));
}

fn code(ui: &mut Ui, desk: &mut Desk, paddock: &Paddock) {
    desk.heading(ui, "code");
    if desk.button(
        ui,
        if matches!(paddock.setup.sorters[..], [Sorter::Script(_)]) {
            "edit-script"
        } else {
            "edit-copy"
        },
    ) {
        desk.send(ScriptAction::EditRunning);
    }
    line_steps(ui, desk);
    let examples: Vec<_> =
        Rules::ALL.iter().map(|&rules| (Some(rules), format!("rules-{}", rules.name()))).collect();
    if let Some(Some(rules)) = desk.choice(ui, "examples", &None, &examples) {
        desk.send(ScriptAction::Example(rules));
    }
}

pub(super) fn line_steps(ui: &mut Ui, desk: &mut Desk) {
    match desk.pair(ui, "previous-line", "next-line") {
        (true, _) => desk.send(CodeAction::PreviousLine),
        (_, true) => desk.send(CodeAction::NextLine),
        _ => {}
    }
}

pub(super) fn view(ui: &mut Ui, desk: &mut Desk, paddock: &Paddock) {
    desk.heading(ui, "view");
    let one_row = paddock.field.extent().height() == 1;
    let offered = FarmView::ALL.into_iter().filter(|&view| view != FarmView::Trials);
    let message = |view: FarmView| {
        format!(
            "view-{}{}",
            view.name(),
            if view.needs_one_row() && !one_row { "-of-a-row" } else { "" }
        )
    };
    let views: Vec<_> = [(None, "view-automatic".into())]
        .into_iter()
        .chain(offered.map(|view| (Some(view), message(view))))
        .collect();
    if let Some(view) =
        desk.choice(ui, "view", &Some(paddock.view()).filter(|_| !paddock.code_if_room), &views)
    {
        if view.is_some_and(FarmView::needs_one_row) && !one_row {
            let (sowing, _) = paddock.sowing();
            desk.send(FarmAction::Sow(Sowing {
                extent: Extent::clamped(sowing.extent.width(), 1),
                ..sowing
            }));
        }
        desk.send(FarmAction::SetView(view));
    }
    if desk.toggle(ui, "close-up", paddock.setup.follow.is_some()) {
        desk.send(FarmAction::ToggleCloseUp);
    }
}

pub(super) fn field(ui: &mut Ui, desk: &mut Desk, paddock: &Paddock) {
    desk.heading(ui, "field");
    let (old, custom) = paddock.sowing();
    let sides = 1..=Extent::MAX_SIDE;
    let width =
        desk.stepper(ui, "width", old.extent.width(), sides.clone()).unwrap_or(old.extent.width());
    let height =
        desk.stepper(ui, "height", old.extent.height(), sides).unwrap_or(old.extent.height());
    let presets: Vec<_> = Preset::ALL
        .iter()
        .map(|&preset| (Some(preset), format!("preset-{}", preset.name())))
        .collect();
    let picked = desk.choice(ui, "preset", &(!custom).then_some(old.preset), &presets).flatten();
    let seed = desk.seed(ui, old.seed).unwrap_or(old.seed);
    let sowing = Sowing {
        extent: Extent::clamped(width, height),
        preset: picked.unwrap_or(old.preset),
        seed,
    };
    if picked.is_some() || sowing != old {
        desk.send(FarmAction::Sow(sowing));
    }
    if desk.button(ui, "new-field") {
        desk.send(FarmAction::Reroll);
    }
    if desk.open_or_edit(ui, paddock.editing) {
        desk.send(FarmAction::SetEditing(!paddock.editing));
    }
}

/// A script that farms starts from bare grass, so only its luck can be chosen.
fn grass(ui: &mut Ui, desk: &mut Desk, paddock: &Paddock) {
    desk.heading(ui, "field");
    let (sowing, _) = paddock.sowing();
    desk.seed(ui, sowing.seed)
        .into_iter()
        .for_each(|seed| desk.send(FarmAction::Sow(Sowing { seed, ..sowing })));
    if desk.button(ui, "open") {
        *desk.dialog = Dialog::open();
    }
}
