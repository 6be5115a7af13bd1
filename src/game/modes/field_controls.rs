//! What the farm and the race have in common: their keys, and the controls for a field and its view.

use super::field_saves::TakeFieldBack;
use crate::{
    farm::{Extent, Preset, Reach, Strategy, planner::Effort},
    game::{core::*, farm::*, platform::OpenDialog, ui::*},
    scene::FarmView,
    script::Sorter,
};
use bevy::prelude::*;

/// The menu of strategies is at most this tall, in points, which lets it show them all.
const MENU_HEIGHT: f32 = 480.0;

pub(super) fn keys() -> Vec<Shortcut> {
    use {KeyCode::*, PlannerRequest::ChangeEffort, PlaybackRequest::*};
    let effort = [(BracketLeft, ChangeEffort(-1)), (BracketRight, ChangeEffort(1))];
    vec![
        Shortcut::new("key-step", [(ArrowLeft, StepBack), (ArrowRight, StepForward)]).repeating(),
        Shortcut::one("key-harvest", KeyH, HarvestRequest),
        Shortcut::one("key-close-up", KeyZ, ViewRequest::ToggleCloseUp),
        Shortcut::one("key-new-field", KeyN, FieldRequest::Reroll),
        Shortcut::one("key-take-field-back", KeyU, TakeFieldBack),
        Shortcut::new("key-effort", effort),
        Shortcut::one("key-stop-planning", KeyX, PlannerRequest::Stop),
    ]
}

/// Shows the main button, which says the text `id` while nothing plays, and otherwise offers to
/// halt.
pub(super) fn play_button(ui: &mut Ui, panel: &mut PanelContext, id: &str, playback: &Playback) {
    if panel.main_button(ui, if playback.is_playing() { "halt" } else { id }) {
        panel.send(PlaybackRequest::PlayOrPause);
    }
}

/// Shows the switch between bubble and cocktail, over a menu of every other strategy and of
/// `scripts`, which are paths. Returns the name of the one that is clicked.
pub(super) fn strategies(
    ui: &mut Ui,
    panel: &PanelContext,
    session: &FarmSession,
    scripts: &[&str],
) -> Option<String> {
    let on_the_switch = [Strategy::Bubble, Strategy::Cocktail].map(Strategy::name);
    let mut clicked = None;
    ui.columns(on_the_switch.len(), |columns| {
        for (ui, name) in columns.iter_mut().zip(on_the_switch) {
            let colours = panel.colours();
            let id = format!("strategy-{name}");
            let fill = if session.has_lane(name) { colours.cool } else { colours.raised };
            if panel.big_button(ui, &id, fill) {
                clicked = Some(name.to_owned());
            }
        }
    });
    let ready_made: Vec<_> = Sorter::ready_made().collect();
    let others = ready_made.iter().map(Sorter::name).filter(|name| !on_the_switch.contains(name));
    let mut others: Vec<_> = others.chain(scripts.iter().copied()).collect();
    let chosen: Vec<_> = others
        .iter()
        .filter(|name| session.has_lane(name))
        .map(|name| title_of(panel, name))
        .collect();
    let shown = if chosen.is_empty() { say!(panel, "more-strategies") } else { chosen.join(", ") };
    let menu =
        egui::ComboBox::from_id_salt("strategies").selected_text(shown).width(ui.available_width());
    others.sort_by_key(|name| group_of(name, scripts));
    let menu = menu.truncate().height(MENU_HEIGHT).show_ui(ui, |ui| {
        let mut last_group = None;
        for name in others {
            let group = group_of(name, scripts);
            if last_group.replace(group) != Some(group) {
                panel.remark(ui, say!(panel, group.title_id()));
            }
            let id = format!("strategy-{name}");
            let file = crate::files::file_name(name);
            let is_script = scripts.contains(&name);
            let entry_id = if is_script { file } else { &id };
            let title = title_of(panel, name);
            let mut entry = panel.entry(ui, entry_id, title, String::new(), session.has_lane(name));
            if !is_script {
                entry = entry.on_hover_text(say!(panel, format!("{id}-explained")));
            }
            if entry.clicked() {
                clicked = Some(name.to_owned());
            }
        }
    });
    panel.named("more-strategies", menu.response);
    clicked
}

/// The groups of the menu of strategies, in their order there.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Neighbours,
    FarReaching,
    Scripts,
}

impl Group {
    fn title_id(self) -> &'static str {
        match self {
            Self::Neighbours => "strategies-of-neighbours",
            Self::FarReaching => "strategies-far-reaching",
            Self::Scripts => "strategies-of-your-own",
        }
    }
}

fn group_of(name: &str, scripts: &[&str]) -> Group {
    if scripts.contains(&name) {
        Group::Scripts
    } else if Strategy::FAR_REACHING.iter().any(|strategy| strategy.name() == name) {
        Group::FarReaching
    } else {
        Group::Neighbours
    }
}

/// Shows the switch between the drone and the crane.
pub(super) fn reach(ui: &mut Ui, panel: &mut PanelContext, session: &FarmSession) {
    ui.columns(Reach::ALL.len(), |columns| {
        for (ui, &reach) in columns.iter_mut().zip(Reach::ALL) {
            let id = format!("reach-{}", reach.name());
            let switch = ui.scope(|ui| panel.toggle(ui, &id, session.setup.reach == reach));
            if switch.inner {
                panel.send(LaneRequest::SetReach(reach));
            }
            switch.response.on_hover_text(say!(panel, format!("{id}-explained")));
        }
    });
}

/// The name that the player reads, for a strategy's name or a script's path.
pub(super) fn title_of(panel: &PanelContext, name: &str) -> String {
    match name.parse::<Sorter>() {
        Ok(sorter) => sorter.title(panel.language()),
        Err(_) => crate::files::file_name(name).into(),
    }
}

/// Shows the stepper for the planner's effort, while the planner has a lane.
pub(super) fn effort(ui: &mut Ui, panel: &mut PanelContext, session: &FarmSession) {
    let Some(effort) = session.setup.effort() else { return };
    let wanted = panel.stepper(ui, "effort", effort.get(), Effort::MIN.get()..=Effort::MAX.get());
    if let Some(effort) = wanted.and_then(Effort::new) {
        panel.send(PlannerRequest::SetEffort(effort));
    }
}

/// Shows the choice of view. Choosing one that needs a single row also makes a field of one row.
pub(super) fn view(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    session: ActiveSession<(&FarmSession, Has<AutomaticView>)>,
) {
    if !panel.section(ui, "view") {
        return;
    }
    let (session, is_automatic) = *session;
    let is_one_row = session.field.extent().height() == 1;
    let offered = FarmView::ALL.into_iter().filter(|&view| view != FarmView::Trials);
    let choice = |view: FarmView| {
        let ending = if view.needs_one_row() && !is_one_row { "-of-a-row" } else { "" };
        (Some(view), format!("view-{}{ending}", view.name()))
    };
    let mut views = vec![(None, "view-automatic".into())];
    views.extend(offered.map(choice));
    let chosen = if is_automatic { None } else { Some(session.view()) };
    if let Some(view) = panel.choice(ui, "view", &chosen, &views) {
        if view.is_some_and(FarmView::needs_one_row) && !is_one_row {
            let (spec, _) = session.spec();
            let extent = Extent::clamped(spec.extent.width(), 1);
            panel.send(FieldRequest::Generate(FieldSpec { extent, ..spec }));
        }
        panel.send(ViewRequest::Show(view));
    }
    if panel.toggle(ui, "close-up", session.setup.follow.is_some()) {
        panel.send(ViewRequest::ToggleCloseUp);
    }
}

/// Shows the controls that make, edit and open a field.
pub(super) fn field(
    ui: &mut Ui,
    panel: &mut PanelContext,
    session: &FarmSession,
    is_editing: bool,
) {
    let (old, is_custom) = session.spec();
    let sides = 1..=Extent::MAX_SIDE;
    let width =
        panel.stepper(ui, "width", old.extent.width(), sides.clone()).unwrap_or(old.extent.width());
    let height =
        panel.stepper(ui, "height", old.extent.height(), sides).unwrap_or(old.extent.height());
    let choice = |&preset: &Preset| (Some(preset), format!("preset-{}", preset.name()));
    let presets: Vec<_> = Preset::ALL.iter().map(choice).collect();
    // A field that the player has edited or opened comes from no preset.
    let present = if is_custom { None } else { Some(old.preset) };
    let picked = panel.choice(ui, "preset", &present, &presets).flatten();
    let seed = panel.seed(ui, old.seed).unwrap_or(old.seed);
    let extent = Extent::clamped(width, height);
    let preset = picked.unwrap_or(old.preset);
    let spec = FieldSpec { extent, preset, seed };
    if picked.is_some() || spec != old {
        panel.send(FieldRequest::Generate(spec));
    }
    panel.request_pair(ui, ("random", FieldRequest::Reroll), ("take-back", TakeFieldBack));
    if OpenDialog::beside_edit_button(ui, panel, is_editing) {
        panel.send(EditFieldRequest::SetEditing(!is_editing));
    }
}
