//! Tells the page what is on the canvas, since a screen reader cannot look into one.
//! `web/src/controls.js` makes an element for each control.

use super::hand_over;
use crate::{
    clock::Instant,
    game::{
        core::*,
        ui::{ScreenReader, egui},
    },
    page,
};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiInput, EguiOutput};
use egui::accesskit::{Action, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate};
use serde::Serialize;
use std::{collections::HashMap, time::Duration};
use wasm_bindgen::prelude::wasm_bindgen;

/// A page cannot know whether anyone listens. So it is always told, but no more often than this.
const PAUSE: Duration = Duration::from_millis(400);

/// One thing that a screen reader can read or press.
#[derive(Serialize)]
struct Control<'a> {
    /// This is text, because a number in a page has too few digits.
    id: String,
    /// Its role in ARIA, or `None` for plain text.
    role: Option<&'static str>,
    name: &'a str,
    value: Option<String>,
    pressed: Option<bool>,
    disabled: bool,
    /// Whether it is read out as soon as it appears.
    live: bool,
    /// Its left, top, width and height, in CSS pixels.
    place: [i32; 4],
}

/// A screen reader's press of a control.
#[derive(Clone, Debug)]
struct Press(NodeId, Action);

impl Request for Press {}

pub(super) fn plugin(app: &mut App) {
    app.add_request(press).add_systems(Last, tell_page.before(super::super::redraw_while_active));
}

/// Presses the control with this id, or gives it the keyboard if it is a field.
#[wasm_bindgen(js_name = pressControl)]
pub fn press_control(id: &str, is_field: bool) {
    if let Ok(id) = id.parse() {
        hand_over(Press(NodeId(id), if is_field { Action::Focus } else { Action::Click }));
    }
}

fn press(
    In(Press(target_node, action)): In<Press>,
    mut input: Single<&mut EguiInput>,
    mut activity: ResMut<Activity>,
) -> RequestResult {
    let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
    input.events.push(egui::Event::AccessKitActionRequest(request));
    activity.redraw();
    Ok(())
}

/// Sends the controls of a frame that was made for a screen reader. After a pause, asks for another.
fn tell_page(
    egui: Single<(&mut EguiContext, &EguiOutput)>,
    mut reader: ResMut<ScreenReader>,
    mut activity: ResMut<Activity>,
    mut last_told: Local<Option<Instant>>,
) {
    let (mut context, output) = egui.into_inner();
    let context = context.get_mut();
    context.enable_accesskit();
    let is_due = last_told.is_none_or(|told| told.elapsed() >= PAUSE);
    match &output.platform_output.accesskit_update {
        Some(tree) if reader.is_listening => {
            let controls = controls_of(tree, context.zoom_factor());
            page::show_controls(&serde_json::to_string(&controls).unwrap_or_default());
            *last_told = Some(Instant::now());
            reader.is_listening = false;
        }
        // This frame may have changed something, so the window must not sleep before the next telling.
        _ => {
            reader.is_listening = is_due || !activity.wants_frame();
            activity.poll_slowly();
        }
    }
}

/// Lists what the tree holds, in the order of reading.
fn controls_of(tree: &TreeUpdate, zoom: f32) -> Vec<Control<'_>> {
    let nodes: HashMap<NodeId, &Node> = tree.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut controls = Vec::new();
    let mut unread = Vec::from_iter(tree.tree.as_ref().map(|tree| tree.root));
    while let Some(id) = unread.pop() {
        let Some(node) = nodes.get(&id) else { continue };
        match Control::of(id, node, zoom) {
            Some(control) => controls.push(control),
            None => unread.extend(node.children().iter().rev()),
        }
    }
    controls
}

impl<'a> Control<'a> {
    /// Returns `None` for a node that only holds others, or that has nothing to say.
    fn of(id: NodeId, node: &'a Node, zoom: f32) -> Option<Self> {
        let role = match node.role() {
            Role::Label | Role::Image => None,
            Role::TextInput | Role::MultilineTextInput | Role::SpinButton => Some("textbox"),
            Role::Slider => Some("meter"),
            _ if node.supports_action(Action::Click) => Some("button"),
            _ => return None,
        };
        let name = node.label().or(node.description()).or(node.value())?;
        let number = node.numeric_value().map(|number| number.to_string());
        let value = node.value().map(str::to_owned).or(number);
        let bounds = node.bounds().unwrap_or_default();
        let place = [bounds.x0, bounds.y0, bounds.width(), bounds.height()];
        Some(Self {
            id: id.0.to_string(),
            role,
            name,
            value: role.and(value),
            pressed: node.toggled().map(|toggled| toggled == Toggled::True),
            disabled: node.is_disabled(),
            live: node.live().is_some(),
            place: place.map(|points| (points * f64::from(zoom)) as i32),
        })
    }
}
