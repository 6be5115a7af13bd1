//! The Share button and its dialog: a link to what is on screen, its share code or its scene.

use super::{OnScreen, ask_to_save_scene, window};
use crate::{
    game::{core::*, ui::*},
    link::{self, Link, NO_SITE, Solutions, Target},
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
    /// The index of the one that it does start at.
    start: usize,
    /// Whether the link holds the solutions of its levels.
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
    if on_screen.has_link()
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
        let dialog =
            ShareDialog { board_or_field, step, destination, ..ShareDialog::of(target, &panel) };
        dialog.open_in(&mut panel);
    }
}

impl ShareDialog {
    /// Opens the dialog with a link to `target`, whatever is on screen.
    pub fn open(panel: &mut PanelContext, target: Target) {
        Self::of(target, panel).open_in(panel);
    }

    fn of(target: Target, panel: &PanelContext) -> Self {
        let step_count = match &target {
            Target::Lesson(lesson, _) => lesson.scene().map_or(0, |scene| scene.steps.len()),
            Target::Scene(scene, _) => scene.steps.len(),
            _ => 0,
        };
        let mut dialog = Self {
            has_solutions: matches!(target, Target::Pack(_, Solutions::Kept)),
            target,
            fragment: Ok(String::new()),
            asks_for_site: site_for_links(&panel.settings).is_none(),
            board_or_field: None,
            step: None,
            destination: None,
            step_count,
            start: 0,
        };
        dialog.write_link(panel);
        dialog
    }

    /// A menu of the steps that a lesson's link can open at.
    fn choose_start(&mut self, ui: &mut Ui, panel: &PanelContext) {
        let name = |index: usize| say!(panel, "share-starts-at", number = index + 1);
        let menu = egui::ComboBox::from_id_salt("start")
            .selected_text(name(self.start))
            .width(ui.available_width());
        let menu = menu.show_ui(ui, |ui| {
            for index in 0..self.step_count {
                let line = ui.selectable_label(index == self.start, name(index));
                if logged(&format!("share-start-{}", index + 1), line).clicked() {
                    self.start = index;
                    self.write_link(panel);
                }
            }
        });
        panel.named("share-start", menu.response);
    }

    /// A box that puts the levels' solutions in the link to a lesson or a pack, if it has any.
    fn choose_solutions(&mut self, ui: &mut Ui, panel: &PanelContext) {
        let can_choose = match &self.target {
            Target::Scene(scene, _) => scene.has_solutions(),
            Target::Pack(pack, _) => pack.has_solutions(),
            _ => false,
        };
        let id = "share-with-solutions";
        if can_choose && logged(id, ui.checkbox(&mut self.has_solutions, say!(panel, id))).changed()
        {
            self.write_link(panel);
        }
    }

    /// Writes the link again, with what the player has chosen.
    fn write_link(&mut self, panel: &PanelContext) {
        let target = match self.target.clone() {
            Target::Lesson(lesson, _) => Target::Lesson(lesson, self.start),
            Target::Scene(scene, _) => {
                Target::Scene(scene.with_solutions(self.has_solutions).into(), self.start)
            }
            Target::Pack(pack, _) if self.has_solutions => Target::Pack(pack, Solutions::Kept),
            Target::Pack(pack, _) => Target::Pack(pack, Solutions::LeftOut),
            other => other,
        };
        self.fragment = Link { target, language: Some(panel.language()) }.address("");
    }

    fn open_in(mut self, panel: &mut PanelContext) {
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
        let site = site_for_links(&panel.settings);
        let address = format!("{}{fragment}", site.as_deref().unwrap_or(NO_SITE));
        let mut shown = address.as_str();
        let field = text_line(ui, &mut shown).code_editor();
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

/// The site that a link can lead others to, if there is one.
pub fn site_for_links(settings: &Preferences) -> Option<String> {
    link::public_site(&settings.site).or_else(|| link::public_site(&window::usual_site()))
}
