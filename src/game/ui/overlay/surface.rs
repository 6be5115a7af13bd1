//! An [`Overlay`]: a piece of egui that takes the picture's measures, colours and styles of text.

use super::{
    art,
    controls::{Control, PictureControls, Weight},
};
use crate::game::{
    core::*,
    draw::{Cut, Face, Glyph, Look, Picture, PictureArea, Placement, Style, palette::Palette},
    ui::{colour, egui, logged},
};
use bevy::{ecs::system::SystemParam, prelude::*};
use egui::{
    Align, FontFamily, FontId, Response, Sense, TextFormat, TextStyle, Ui, WidgetInfo, WidgetType,
    text::LayoutJob,
};

/// What a system takes in order to get an [`Overlay`].
#[derive(SystemParam)]
pub struct OverlayContext<'w> {
    area: Res<'w, PictureArea>,
    language: Res<'w, CurrentLanguage>,
    settings: Res<'w, Preferences>,
    controls: ResMut<'w, PictureControls>,
    requests: ResMut<'w, Requests>,
}

impl OverlayContext<'_> {
    /// Returns an overlay that puts its widgets into `ui`.
    pub fn on<'a>(&'a mut self, ui: &'a mut Ui) -> Overlay<'a> {
        let look = Look {
            language: self.language.0,
            colours: Palette::of(&self.settings),
            unit: self.area.unit(),
        };
        Overlay {
            look,
            area: *self.area,
            ui,
            controls: &mut self.controls,
            requests: &mut self.requests,
        }
    }
}

/// Puts widgets on the picture. All of its rectangles are in pixels.
#[derive(Deref)]
pub struct Overlay<'a> {
    #[deref]
    look: Look,
    pub area: PictureArea,
    ui: &'a mut Ui,
    controls: &'a mut PictureControls,
    requests: &'a mut Requests,
}

/// Turns a rectangle of the picture's pixels into egui's points.
pub(super) fn in_points(area: Rect, ui: &Ui) -> egui::Rect {
    let min = egui::pos2(area.min.x, area.min.y);
    let max = egui::pos2(area.max.x, area.max.y);
    egui::Rect { min, max } / ui.pixels_per_point()
}

impl Overlay<'_> {
    /// Makes `area` a button that sends `request`. The caller draws it. `id` is for tests, and
    /// `name` for screen readers.
    pub fn control(
        &mut self,
        id: &str,
        name: &str,
        area: Rect,
        weight: Weight,
        request: impl Into<AnyRequest>,
    ) -> Response {
        let request = request.into();
        let area = self.large_enough(area);
        let place = in_points(area, self.ui);
        let response = self.ui.interact(place, egui::Id::new(("control", id)), Sense::click());
        let response = logged(id, response).on_hover_cursor(egui::CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
        if response.clicked() {
            self.requests.send(request.clone());
        }
        if weight == Weight::Main {
            self.on_enter(request.clone());
        }
        self.controls.all.push(Control {
            response: response.clone(),
            name: name.into(),
            area,
            weight,
            request,
        });
        response
    }

    /// Returns `area`, grown about its centre if it is too small for a finger.
    pub fn large_enough(&self, area: Rect) -> Rect {
        Rect::around(area.center(), area.size().max(Vec2::splat(self.area.least_target)))
    }

    /// Says what Enter asks for while nothing has the focus.
    pub fn on_enter(&mut self, request: impl Into<AnyRequest>) {
        self.controls.on_enter = Some(request.into());
    }

    /// Makes the arrow keys go from control to control, and no longer to the game.
    pub fn make_menu(&mut self) {
        self.controls.is_menu = true;
    }

    pub fn send(&mut self, request: impl Into<AnyRequest>) {
        self.requests.send(request);
    }

    pub fn is_pointed_at(&self, area: Rect) -> bool {
        self.ui.rect_contains_pointer(in_points(area, self.ui))
    }

    /// How many points the wheel has scrolled over the picture in this frame, down or to the right.
    pub fn wheel(&self) -> f32 {
        if !self.is_pointed_at(self.area.rect) {
            return 0.0;
        }
        let scrolled = self.ui.input(|input| input.smooth_scroll_delta);
        -(scrolled.x + scrolled.y)
    }

    /// A line through `points` that is `width` pixels wide.
    pub fn line(&self, points: &[Vec2], width: f32, ink: Srgba) {
        let scale = self.ui.pixels_per_point();
        let points = points.iter().map(|point| egui::pos2(point.x, point.y) / scale).collect();
        self.ui.painter().line(points, egui::Stroke::new(width / scale, colour(ink)));
    }

    /// A rounded rectangle.
    pub fn card(&self, area: Rect, radius: f32, fill: Srgba) {
        let radius = radius.min(area.size().min_element() / 2.0) / self.ui.pixels_per_point();
        self.ui.painter().rect_filled(in_points(area, self.ui), radius, colour(fill));
    }

    /// A disc that is `side` pixels across.
    pub fn dot(&self, centre: Vec2, side: f32, fill: Srgba) {
        let square = in_points(Rect::around(centre, Vec2::splat(side)), self.ui);
        self.ui.painter().circle_filled(square.center(), square.width() / 2.0, colour(fill));
    }

    /// One of our drawings, placed, turned and tinted as `placement` says.
    pub fn picture(&self, picture: Picture, placement: Placement) {
        let texture = art::texture(self.ui.ctx(), picture, placement.pixels(), self.area.density());
        let Some(texture) = texture else { return };
        let size = f32::from(placement.pixels()) * placement.stretch;
        let place = in_points(Rect::around(placement.centre, size), self.ui);
        let mut mesh = egui::Mesh::with_texture(texture);
        let whole = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::Vec2::ONE);
        mesh.add_rect_with_uv(place, whole, colour(placement.tint));
        mesh.rotate(egui::emath::Rot2::from_angle(placement.angle), place.center());
        self.ui.painter().add(mesh);
    }

    pub fn glyph(&self, glyph: Glyph, placement: Placement) {
        self.picture(Picture::Glyph(glyph), placement);
    }

    /// One line of text, level with the middle of `area`. It shrinks to fit.
    pub fn write(&mut self, text: impl Into<String>, area: Rect, style: Style) {
        let line = self.fit_line(text.into(), area, style);
        self.label(&[line.text], area, line.style);
    }

    /// Text over as many lines as it needs, in the middle of `area`.
    pub fn paragraph(&mut self, text: &str, area: Rect, style: Style) {
        let (rows, mut style) = self.fit_lines(text, area, style);
        let lines: Vec<_> = rows.into_iter().map(|(_, line)| line).collect();
        // A word that is wider than the area cannot be broken, so all the lines shrink with it.
        for line in &lines {
            style.size = self.fit_line(line.clone(), area, style).style.size;
        }
        self.label(&lines, area, style);
    }

    /// Shows lines that have been fitted to `area` already.
    fn label(&mut self, lines: &[String], area: Rect, style: Style) {
        let family = match style.face {
            Face::Plain => FontFamily::Proportional,
            Face::Bold => TextStyle::Heading.resolve(self.ui.style()).family,
            Face::Code => FontFamily::Monospace,
        };
        let size = style.size.floor().max(1.0) / self.ui.pixels_per_point();
        let mut format = TextFormat::simple(FontId::new(size, family), colour(style.colour));
        if lines.len() > 1 {
            format.line_height = Some(1.3 * size);
        }
        let mut job = LayoutJob::single_section(lines.join("\n"), format);
        // The alignment goes from 0, left, to 1, right. egui gets the nearest of its three.
        job.halign = match style.alignment {
            ..0.25 => Align::LEFT,
            ..0.75 => Align::Center,
            _ => Align::RIGHT,
        };
        let align = egui::Align2([job.halign, Align::Center]);
        let galley = self.ui.painter().layout_job(job);
        let place = align.align_size_within_rect(galley.size(), in_points(area, self.ui));
        let is_name_of_button =
            self.controls.all.last().is_some_and(|control| control.name == lines.join(" "));
        let painter = self.ui.painter().clone();
        let paint_at = |origin| painter.galley(origin, galley.clone(), colour(style.colour));
        let origin = if is_name_of_button {
            // A screen reader has these words already, and must not read them twice.
            let origin = place.min - galley.rect.min.to_vec2();
            paint_at(origin);
            origin
        } else {
            let label = self.ui.place(place, egui::Label::new(galley.clone()).selectable(false));
            egui::Align2([align.x(), Align::TOP]).pos_in_rect(&label.rect)
        };
        // In its light theme egui shapes letters for dark ink, and light ink comes out thin. A
        // second coat gives that the weight which it has in the dark theme.
        if style.colour.luminance() > 0.5 && !self.ui.visuals().dark_mode {
            paint_at(origin);
        }
    }
}
