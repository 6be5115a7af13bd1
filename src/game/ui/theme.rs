//! Gives egui the game's colours and sizes.

use super::{ROW_HEIGHT, fonts, is_for_fingers, keyboard, sizes::NARROW_BELOW, target_size};
use crate::{
    game::{core::Preferences, draw::palette::Palette},
    store::Settings,
};
use bevy::prelude::*;
use bevy_egui::{
    EguiContexts,
    egui::{self, Color32, FontFamily, FontId, Stroke, TextStyle},
};

/// In a window larger than this the panels grow with it, as the picture does.
const USUAL_WINDOW: Vec2 = vec2(1400.0, 820.0);

/// Scaling the panels up always leaves the window at least this many points.
const SMALLEST_WINDOW: Vec2 = vec2(720.0, 480.0);

/// On a phone or a tablet the panels can be made this much larger, whatever its size.
const LARGEST_ON_A_PHONE: f32 = 1.2;
/// Two clicks within this many seconds are a double one, as on most systems.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;

/// Turns one of Bevy's colours into egui's form.
pub fn colour(colour: Srgba) -> Color32 {
    let [red, green, blue, alpha] = colour.to_u8_array();
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

/// Keeps egui's style and zoom in step with the settings and the window's size.
pub(super) fn apply(
    mut contexts: EguiContexts,
    settings: Res<Preferences>,
    mut styled: Local<Option<(bool, f32)>>,
) -> Result {
    let context = contexts.ctx_mut()?;
    restyle(context, &settings, &mut styled);
    context.set_zoom_factor(growth(context) * settings.interface_scale.min(largest_scale(context)));
    Ok(())
}

/// Returns the window's size in logical pixels.
fn window_size(context: &egui::Context) -> Vec2 {
    let in_points = context.viewport_rect().size();
    (vec2(in_points.x, in_points.y) * context.zoom_factor()).round()
}

/// Returns how much the panels grow with the window, in whole eighths.
fn growth(context: &egui::Context) -> f32 {
    let growth = (window_size(context) / USUAL_WINDOW).min_element().max(1.0);
    (growth * 8.0).floor() / 8.0
}

/// Returns the largest size of the interface that this window has room for.
pub(super) fn largest_scale(context: &egui::Context) -> f32 {
    let window = window_size(context);
    // A keyboard on the screen takes height away, and that must not change the size of the text.
    if window.x < NARROW_BELOW || keyboard::is_on_screen() {
        return LARGEST_ON_A_PHONE;
    }
    (window / SMALLEST_WINDOW).min_element().max(1.0) / growth(context)
}

/// Installs the fonts, or else makes the style anew if it is out of date. `styled` remembers what
/// the style was last made for: whether it is dark, and the height of a row.
pub fn restyle(context: &egui::Context, settings: &Settings, styled: &mut Option<(bool, f32)>) {
    let bold = fonts::bold();
    let row_height = target_size(context, ROW_HEIGHT);
    let wanted = (settings.dark, row_height);
    if !context.fonts(|fonts| fonts.families().contains(&bold)) {
        // New fonts take effect in the next pass, and egui panics on a family that it lacks.
        fonts::install(context);
    } else if *styled != Some(wanted) {
        *styled = Some(wanted);
        let is_for_fingers = is_for_fingers(context);
        context.all_styles_mut(|style| {
            set_style(style, settings, &bold, row_height);
            if is_for_fingers {
                style.spacing.interact_size.x = row_height;
                // With this, even a word of two syllables makes a button wide enough.
                style.spacing.button_padding.x = 10.0;
            }
        });
        context.options_mut(|options| {
            options.input_options.max_double_click_delay = DOUBLE_CLICK_SECONDS;
        });
        // A slow frame between a press and its release must not undo the click.
        context.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
        // Circles that come from an image would get a grey edge.
        context.tessellation_options_mut(|options| options.prerasterized_discs = false);
        debug!("panels ready");
    }
}

fn set_style(style: &mut egui::Style, settings: &Settings, bold: &FontFamily, row_height: f32) {
    let colours = Palette::of(settings);
    let [paper, raised, line, ink, accent] =
        [colours.paper, colours.raised, colours.line, colours.ink, colours.accent].map(colour);
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(12.5)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Heading, FontId::new(15.0, bold.clone())),
        (TextStyle::Monospace, FontId::monospace(13.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = egui::vec2(6.0, 5.0);
    style.spacing.button_padding = egui::vec2(8.0, 3.0);
    style.spacing.interact_size.y = row_height;
    style.spacing.window_margin = 16.into();
    style.spacing.slider_rail_height = 6.0;
    style.spacing.combo_height = 400.0;
    style.spacing.scroll = egui::style::ScrollStyle::thin();
    style.spacing.scroll.fade.strength = 0.0;

    let visuals = &mut style.visuals;
    *visuals = if settings.dark { egui::Visuals::dark() } else { egui::Visuals::light() };
    visuals.panel_fill = paper;
    visuals.window_fill = paper;
    visuals.window_stroke = Stroke::new(1.0, line);
    visuals.extreme_bg_color = colour(colours.background);
    visuals.faint_bg_color = raised;
    visuals.code_bg_color = raised;
    visuals.weak_text_color = Some(colour(colours.faint_ink));
    visuals.error_fg_color = colour(colours.bad);
    visuals.window_corner_radius = 12.into();
    visuals.menu_corner_radius = 10.into();
    visuals.selection.bg_fill = colour(colours.paper.mix(&colours.accent, 0.32));
    visuals.selection.stroke = Stroke::new(1.0, ink);
    visuals.text_cursor.stroke.color = accent;
    visuals.text_cursor.blink = false;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, paper, line),
        (&mut widgets.inactive, raised, Color32::TRANSPARENT),
        (&mut widgets.hovered, line, Color32::TRANSPARENT),
        (&mut widgets.active, line, accent),
        (&mut widgets.open, line, Color32::TRANSPARENT),
    ] {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.bg_stroke = Stroke::new(1.0, outline);
        widget.fg_stroke = Stroke::new(1.5, ink);
        widget.corner_radius = 7.into();
        widget.expansion = 0.0;
    }
}
