//! The Share button and its dialog: a link to what is on screen, its share code or its scene.

use super::{OnScreen, ask_to_save_scene, window};
use crate::{
    game::{core::*, ui::*},
    link::{self, Link, NO_SITE, Target},
    message::Message,
    puzzles::Shared,
    scene::Step,
    store::OwnLessons,
};
use bevy::prelude::{App, InMut, Res};

/// The ways to pass on what was on screen when the Share dialog opened.
pub struct ShareDialog {
    target: Target,
    /// The link without its site, which the player may yet change.
    fragment: Result<String, Message>,
    /// Whether no site was known when the dialog opened, so that it asks for one.
    asks_for_site: bool,
    board_or_field: Option<Shared>,
    /// What the button that adds to a lesson would add.
    step: Option<Step>,
    /// The title of the lesson that the step would go to, if the player has several.
    destination: Option<String>,
    /// How many steps the link could start at.
    step_count: usize,
    /// Whether the link to a lesson holds the solutions of its levels.
    has_solutions: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.add_panel(Slot::TopBar, button);
}

fn button(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    on_screen: OnScreen,
    lessons: Option<Res<Saved<OwnLessons>>>,
) {
    if on_screen.has_scene()
        && panel.bar_button(ui, "share-link")
        && let Some(target) = on_screen.link_target(panel.language())
    {
        let board_or_field = match &target {
            Target::Code(shared) => Some(shared.clone()),
            _ => on_screen.board_or_field(),
        };
        let step = on_screen.step(panel.language());
        let several = lessons.as_deref().filter(|lessons| lessons.all.len() > 1);
        let destination =
            several.and_then(|lessons| lessons.current()).map(|it| it.title_in(panel.language()));
        let step_count = match &target {
            Target::Scene(scene, _) => scene.steps.len(),
            _ => on_screen.lesson().map_or(0, |lesson| lesson.steps.len()),
        };
        let mut dialog = ShareDialog {
            board_or_field,
            step,
            destination,
            step_count,
            ..ShareDialog::of(target, &panel)
        };
        dialog.start_at(0, &panel);
        dialog.start(&mut panel);
    }
}

impl ShareDialog {
    /// Opens the dialog with a link to `target`, whatever is on screen.
    pub fn open(panel: &mut PanelContext, target: Target) {
        Self::of(target, panel).start(panel);
    }

    fn of(target: Target, panel: &PanelContext) -> Self {
        let fragment = fragment_of(&target, panel);
        let asks_for_site = site(&panel.settings).is_none();
        Self {
            target,
            fragment,
            asks_for_site,
            board_or_field: None,
            step: None,
            destination: None,
            step_count: 0,
            has_solutions: false,
        }
    }

    /// Makes a lesson's link open at the step that has this index.
    fn start_at(&mut self, index: usize, panel: &PanelContext) {
        if let Target::Lesson(_, step) | Target::Scene(_, step) = &mut self.target {
            *step = index;
            self.fragment = fragment_of(&self.target, panel);
        }
    }

    /// A menu of the steps that a lesson's link can open at.
    fn choose_start(&mut self, ui: &mut Ui, panel: &PanelContext) {
        let (Target::Lesson(_, start) | Target::Scene(_, start)) = self.target else { return };
        let name = |index: usize| say!(panel, "share-starts-at", number = index + 1);
        let menu = egui::ComboBox::from_id_salt("start")
            .selected_text(name(start))
            .width(ui.available_width());
        let menu = menu.show_ui(ui, |ui| {
            for index in 0..self.step_count {
                let line = ui.selectable_label(index == start, name(index));
                if logged(&format!("share-start-{}", index + 1), line).clicked() {
                    self.start_at(index, panel);
                }
            }
        });
        panel.named("share-start", menu.response);
    }

    /// A box that puts the solutions of a lesson's levels in its link, if they have any.
    fn choose_solutions(&mut self, ui: &mut Ui, panel: &PanelContext) {
        let Target::Scene(scene, _) = &mut self.target else { return };
        let id = "share-lesson-solutions";
        if scene.has_solutions()
            && logged(id, ui.checkbox(&mut self.has_solutions, say!(panel, id))).changed()
        {
            *scene = scene.with_solutions(self.has_solutions).into();
            self.fragment = fragment_of(&self.target, panel);
        }
    }

    fn start(mut self, panel: &mut PanelContext) {
        panel.dialog.open(move |ui, panel| self.show(ui, panel));
    }

    fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        panel.heading(ui, "share-heading");
        if self.step_count > 1 {
            self.choose_start(ui, panel);
        }
        self.choose_solutions(ui, panel);
        match &self.fragment {
            Ok(fragment) => self.show_link(ui, panel, fragment),
            Err(cause) => {
                ui.colored_label(ui.visuals().error_fg_color, cause.say(panel.language()));
            }
        }
        if let Some(shared) = &self.board_or_field {
            panel.copy_button(ui, "share-code", || shared.code());
        }
        if let Target::Scene(scene, _) = &self.target
            && panel.button(ui, "save-scene")
        {
            ask_to_save_scene(panel, "scene.toml", &scene.with_solutions(true));
        }
        if let Some(step) = &self.step
            && panel.button(ui, "add-to-lesson")
        {
            panel.send(Open(step.clone()));
            ui.close();
        }
        if self.step.is_some()
            && let Some(title) = &self.destination
        {
            panel.remark(ui, say!(panel, "add-to-lesson-explained", title));
        }
        ui.add_space(6.0);
        if panel.button(ui, "close") {
            ui.close();
        }
    }

    fn show_link(&self, ui: &mut Ui, panel: &mut PanelContext, fragment: &str) {
        let site = site(&panel.settings);
        let address = format!("{}{fragment}", site.as_deref().unwrap_or(NO_SITE));
        let mut shown = address.as_str();
        let field = egui::TextEdit::singleline(&mut shown).code_editor();
        panel.named("link", ui.add(field.desired_width(f32::INFINITY)));
        let explanation = if site.is_some() { "link-explained" } else { "link-without-site" };
        panel.remark(ui, say!(panel, explanation));
        if self.asks_for_site {
            panel.site_field(ui);
        }
        if panel.main_button(ui, "copy-link") {
            panel.send(CopyText { text: address.clone(), remark: say!(panel, "link-copied") });
            ui.close();
        }
        if site.is_some() && matches!(self.target, Target::Lesson(..) | Target::Scene(..)) {
            panel.copy_button(ui, "copy-embedding", || link::embedding(&address));
        }
    }
}

/// Returns a link to `target` without its site.
fn fragment_of(target: &Target, panel: &PanelContext) -> Result<String, Message> {
    Link { target: target.clone(), language: Some(panel.language()) }.address("")
}

/// The site that a link can lead others to, if there is one.
fn site(settings: &Preferences) -> Option<String> {
    link::public_site(&settings.site).or_else(|| link::public_site(&window::usual_site()))
}
