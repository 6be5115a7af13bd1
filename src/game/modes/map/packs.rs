//! The map's page for packs: choosing among them, and the ways to open, make and mark one.

use super::{SCREEN, ShownTrail};
use crate::{
    game::{
        core::*,
        draw::*,
        modes::{homework::AskToHandIn, trails::Trail},
        platform::{AddPack, LinkedAs, OpenDialog, RemovePack, ShareDialog, Shelf},
        ui::*,
    },
    link::{Solutions, Target},
    pack::{EXAMPLE_PACK, Pack},
};
use bevy::prelude::*;
use std::sync::Arc;

/// The width of the top bar's menu of packs, in points.
const MENU_WIDTH: f32 = 220.0;

/// The pack that the player last chose to see.
#[derive(Resource, Default)]
pub(super) struct ShownPack(Option<Arc<Pack>>);

/// What the page's own buttons ask for.
#[derive(Clone, Copy, Debug)]
pub enum PacksRequest {
    AskForPack,
    OpenExample,
}

impl Request for PacksRequest {}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownPack>()
        .add_request(open_pack)
        .add_request(handle_request)
        .add_panel(Slot::Actions(SCREEN), actions)
        .add_systems(Update, link_to_pack.in_set(Phase::Prepare).run_if(in_state(SCREEN)));
}

impl ShownPack {
    /// Returns the shelf's version of the chosen pack, or else the latest pack.
    pub(super) fn on(&self, shelf: &Shelf) -> Option<Arc<Pack>> {
        let packs = shelf.packs();
        let is_chosen =
            |pack: &&Arc<Pack>| self.0.as_ref().is_some_and(|chosen| chosen.is_version_of(pack));
        packs.iter().find(is_chosen).or(packs.last()).cloned()
    }
}

fn open_pack(
    In(Open(pack)): In<Open<Arc<Pack>>>,
    mut shown: ResMut<ShownPack>,
    mut commands: Commands,
) -> RequestResult {
    shown.0 = Some(pack);
    commands.request(Open(Trail::Packs));
    Ok(())
}

fn handle_request(In(request): In<PacksRequest>, mut panel: PanelContext) -> RequestResult {
    match request {
        PacksRequest::AskForPack => OpenDialog::open_for(&mut panel, ImportKind::Pack),
        PacksRequest::OpenExample => {
            let pack = Pack::read("example", EXAMPLE_PACK)?.into();
            panel.send(AddPack { pack, level: None });
        }
    }
    Ok(())
}

/// Makes the page's address name the pack on screen, so that a reload comes back to it.
fn link_to_pack(
    trail: Res<ShownTrail>,
    shown: Res<ShownPack>,
    shelf: Res<Shelf>,
    mut linked_as: ActiveSession<&mut LinkedAs>,
) {
    if trail.0 != Trail::Packs || !(trail.is_changed() || shelf.is_changed()) {
        return;
    }
    linked_as.0 = match shown.on(&shelf) {
        Some(pack) => Target::Pack(pack, Solutions::LeftOut),
        None => super::link_to(Trail::Packs).0,
    };
}

/// Shows the top bar's menu, which chooses a pack, shares it or removes it.
fn actions(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    trail: Res<ShownTrail>,
    shown: Res<ShownPack>,
    shelf: Res<Shelf>,
) {
    if trail.0 != Trail::Packs {
        return;
    }
    let Some(pack) = shown.on(&shelf) else { return };
    let language = panel.language();
    let menu = egui::ComboBox::from_id_salt("packs")
        .selected_text(pack.title.get(language))
        .width(MENU_WIDTH)
        .truncate();
    let room = egui::vec2(MENU_WIDTH, ui.available_height());
    let menu = ui.allocate_ui(room, |ui| {
        menu.show_ui(ui, |ui| {
            for other in shelf.packs().into_iter().rev() {
                let line =
                    ui.selectable_label(Arc::ptr_eq(&other, &pack), other.title.get(language));
                if logged(&format!("pack-{}", other.key().replace(' ', "_")), line).clicked() {
                    panel.send(Open(other));
                }
            }
            ui.separator();
            if panel.button(ui, "share-pack") {
                ShareDialog::open(&mut panel, Target::Pack(pack.clone(), Solutions::LeftOut));
            }
            if panel.button(ui, "remove-pack") {
                ask_to_remove(&mut panel, pack.clone());
            }
        })
    });
    panel.named("choose-pack", menu.inner.response);
    panel.action(ui, "hand-in", AskToHandIn::Pack(pack));
}

fn ask_to_remove(panel: &mut PanelContext, pack: Arc<Pack>) {
    panel.dialog.open(move |ui, panel| {
        panel.heading(ui, "remove-pack-heading");
        ui.label(say!(panel, "remove-pack-explained", title = pack.title.get(panel.language())));
        if panel.confirm(ui, "remove-pack-confirm", None) {
            panel.send(RemovePack(pack.clone()));
            panel.send(Open(Trail::Packs));
            ui.close();
        }
    });
}

/// Shows the buttons under a pack's levels, or a welcome if there is no pack. Returns the room that
/// is left for the levels.
pub(super) fn show_frame(
    overlay: &mut Overlay,
    pack: Option<&Arc<Pack>>,
    screens: &Screens,
    mut area: Rect,
) -> Rect {
    let unit = overlay.unit;
    let mut buttons: Vec<(&str, AnyRequest)> =
        vec![("open-pack-button", PacksRequest::AskForPack.into())];
    // A teacher's screens are offered only if the game has them.
    for (id, tab) in [("make-levels", "pack-editor"), ("class-table", "class")] {
        buttons.extend(screens.tab_named(tab).map(|screen| (id, screen.into())));
    }
    let strip = area.with_gap(Rect::cut_bottom, 3.4 * unit, 0.8 * unit);
    let strip = strip.middle(vec2(13.0 * unit * buttons.len() as f32, strip.height()));
    overlay.card(strip.inflate(0.3 * unit), unit, overlay.colours.paper);
    for (place, (id, request)) in strip.columns(buttons.len(), 0.5 * unit).zip(buttons) {
        overlay.button(id, place, Weight::Plain, request);
    }
    if pack.is_none() {
        welcome(overlay, area);
    }
    area
}

/// Says what packs are, and offers the example.
fn welcome(overlay: &mut Overlay, area: Rect) {
    let unit = overlay.unit;
    let card = area.middle(vec2(40.0, 19.0) * unit);
    overlay.card(card, 0.9 * unit, overlay.colours.paper);
    let mut inside = card.inflate(-1.4 * unit);
    let heading = overlay.bold(1.6).coloured(overlay.colours.accent).centred();
    overlay.write(say!(overlay, "packs-welcome"), inside.cut_top(2.6 * unit), heading);
    let button = inside.with_gap(Rect::cut_bottom, 3.4 * unit, unit).middle(vec2(20.0, 3.4) * unit);
    overlay.paragraph(&say!(overlay, "packs-explained"), inside, overlay.plain(1.2).centred());
    overlay.button("open-example-pack", button, Weight::Main, PacksRequest::OpenExample);
}
