//! The dialog in which a student hands in their work, as a link or as a file.

use crate::{
    game::modes::trails::solution_stars,
    game::{
        core::*,
        modes::homework::AskToHandIn,
        platform::{CampaignProgress, ask_to_save_text, site_for_links},
        ui::*,
    },
    hand_in::HandIn,
    link::{Link, NO_SITE, Target},
    message::{Message, message},
    pack::PackLevel,
    store::{Answers, Campaign, HandIns},
};
use bevy::prelude::{In, Res, ResMut};
use egui::{RichText, vec2};

const LONGEST_NAME: usize = 60;
/// The list of what is included scrolls once it is this many points high.
const LIST_HEIGHT: f32 = 170.0;

/// Asks for the name that work is handed in under to be remembered.
#[derive(Clone, Debug)]
pub struct RememberName(pub String);

impl Request for RememberName {}

/// The work that is about to be handed in, and what the dialog says of it.
struct HandInDialog {
    hand_in: HandIn,
    /// Each part of the work: its title, and how far the student has come.
    parts: Vec<(String, String)>,
    problem: Option<Message>,
    /// Whether the name's field should take the focus.
    wants_focus: bool,
}

pub(super) fn remember_name(
    In(RememberName(name)): In<RememberName>,
    mut answers: ResMut<Saved<Answers>>,
) -> RequestResult {
    answers.student = name;
    Ok(())
}

pub(super) fn open(
    In(request): In<AskToHandIn>,
    progress: Res<CampaignProgress>,
    answers: Res<Saved<Answers>>,
    mut saved: ResMut<Saved<HandIns>>,
    mut panel: PanelContext,
) -> RequestResult {
    let (title, levels, lesson) = match &request {
        AskToHandIn::Pack(pack) => (pack.title.clone(), pack.levels().collect(), None),
        AskToHandIn::Lesson(lesson) => (lesson.title.clone(), lesson.levels(), Some(lesson)),
    };
    let mut hand_in =
        HandIn::gather(title, &levels, lesson.map(|it| it.key()), &progress, &answers);
    if saved.sender.is_empty() {
        saved.sender = format!("{:016x}", rand::random::<u64>());
    }
    hand_in.sender.clone_from(&saved.sender);
    hand_in.student.clone_from(&answers.student);

    let language = panel.language();
    let mut parts = Vec::new();
    let questions = lesson.map(|lesson| lesson.question_keys()).unwrap_or_default();
    if !questions.is_empty() {
        let is_answered = |key: &&String| {
            hand_in.lessons.values().any(|all| all.get(*key).is_some_and(Option::is_some))
        };
        let count = questions.values().filter(is_answered).count();
        parts.push((
            say!(language, "hand-in-questions"),
            say!(language, "hand-in-answered", count, all = questions.len()),
        ));
    }
    // The campaign is long, and nobody is set all of it.
    let is_listed = |level: &&PackLevel| {
        lesson.is_some() || !level.pack().is_campaign() || hand_in.levels.contains_key(&level.key())
    };
    for level in levels.iter().filter(is_listed) {
        parts.push((
            level.title(language).to_owned(),
            state_of(level, &hand_in, &progress, language),
        ));
    }
    let wants_focus = hand_in.student.is_empty();
    let mut dialog = HandInDialog { hand_in, parts, problem: None, wants_focus };
    panel.dialog.open(move |ui, panel| dialog.show(ui, panel));
    Ok(())
}

/// Says what is handed in for a level.
fn state_of(
    level: &PackLevel,
    hand_in: &HandIn,
    progress: &Campaign,
    language: Language,
) -> String {
    let Some(work) = hand_in.levels.get(&level.key()) else {
        return say!(language, "hand-in-not-begun");
    };
    let state = match progress.level(&level.key()).solutions().first() {
        Some(best) => "★".repeat(solution_stars(level, best).into()),
        None => say!(language, "hand-in-not-passed"),
    };
    if work.solution_shown { say!(language, "class-helped", scores = state) } else { state }
}

impl HandInDialog {
    fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        let title = self.hand_in.title.get(panel.language());
        ui.label(RichText::new(say!(panel, "hand-in-heading", title)).heading());
        ui.label(say!(panel, "hand-in-name"));
        let field = text_line(ui, &mut self.hand_in.student).char_limit(LONGEST_NAME);
        let field = panel.named(
            "hand-in-name",
            ui.add_sized(vec2(ui.available_width(), row_height(ui) + 4.0), field),
        );
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
        }
        if field.changed() {
            self.problem = None;
            panel.send(RememberName(self.hand_in.student.trim().into()));
        }
        self.list_parts(ui, panel);
        panel.remark(ui, say!(panel, "hand-in-explained"));
        if let Some(problem) = &self.problem {
            ui.colored_label(ui.visuals().error_fg_color, problem.say(panel.language()));
        }
        let (saves, copies) = ui.columns_const(|[left, right]| {
            (
                panel.big_button(left, "hand-in-save", panel.colours().raised),
                panel.main_button(right, "copy-link"),
            )
        });
        if saves {
            self.problem = self.save(panel).err();
        }
        if copies {
            self.problem = self.copy(ui, panel).err();
        }
        if panel.button(ui, "close") {
            ui.close();
        }
    }

    fn list_parts(&self, ui: &mut Ui, panel: &PanelContext) {
        let frame = egui::Frame::new()
            .fill(panel.colour(|colours| colours.background))
            .corner_radius(8)
            .inner_margin(8);
        frame.show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            ui.spacing_mut().interact_size.y = 20.0;
            egui::ScrollArea::vertical().max_height(LIST_HEIGHT).show(ui, |ui| {
                for (title, state) in &self.parts {
                    egui::Sides::new().shrink_left().truncate().show(
                        ui,
                        |ui| ui.label(title),
                        |ui| ui.label(state),
                    );
                }
                if self.parts.is_empty() {
                    ui.label(say!(panel, "hand-in-nothing"));
                }
            });
        });
    }

    /// Returns the hand-in, unless it lacks a name or any work.
    fn finished(&mut self) -> Result<HandIn, Message> {
        if self.hand_in.levels.is_empty()
            && self.hand_in.lessons.values().all(|guesses| guesses.is_empty())
        {
            return Err(message!("hand-in-nothing"));
        }
        let student = self.hand_in.student.trim().to_owned();
        if student.is_empty() {
            self.wants_focus = true;
            return Err(message!("hand-in-no-name"));
        }
        Ok(HandIn { student, ..self.hand_in.clone() })
    }

    fn save(&mut self, panel: &mut PanelContext) -> RequestResult {
        let hand_in = self.finished()?;
        ask_to_save_text(panel, &hand_in.file_name(), hand_in.to_text()?);
        Ok(())
    }

    fn copy(&mut self, ui: &Ui, panel: &mut PanelContext) -> RequestResult {
        let link = Link { target: Target::HandIn(self.finished()?.into()), language: None };
        let text = link.address(site_for_links(&panel.settings).as_deref().unwrap_or(NO_SITE))?;
        panel.send(CopyText { text, remark: say!(panel, "hand-in-copied") });
        ui.close();
        Ok(())
    }
}
