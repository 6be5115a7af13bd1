//! A level's editor: the script, lines to add with a click, the hints, and Run.

use super::{CampaignRequest, OpenLevel};
use crate::{
    campaign::{self, Level, clicks},
    game::{
        core::*,
        farm::{CodeCursor, Debugger, Run},
        platform::CampaignProgress,
        ui::*,
    },
    store::Solution,
};
use bevy::prelude::{Children, InMut, Query, ResMut};
use egui::{Button, FontId, RichText, TextFormat, text::LayoutJob, vec2};

const CODE_SIZE: f32 = 14.0;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    session: ActiveSession<(&mut OpenLevel, &Debugger, &Playback, &Children)>,
    lanes: Query<(&Run, &CodeCursor)>,
    mut progress: ResMut<CampaignProgress>,
    (mut input, mut notice): (ResMut<EditorInput>, ResMut<Notice>),
) {
    let (open, debugger, playback, children) = session.into_inner();
    let open = open.into_inner();
    let panel = &mut panel;
    if std::mem::take(&mut open.gives_up_keyboard) {
        ui.memory_mut(|memory| memory.stop_text_input());
    }
    let before = open.text.clone();
    let below =
        egui::Panel::bottom("level buttons").frame(egui::Frame::NONE).show_separator_line(false);
    below.show(ui, |ui| {
        ui.add_space(6.0);
        // First, so that no button moves when it opens.
        hint(ui, panel, open);
        snippets(ui, panel, open, progress.level(&open.level.id).solutions());
        buttons(ui, panel, open, &mut progress);
    });
    let editor = CodeEditor {
        name: &OpenLevel::file_name(open.level),
        text: &mut open.text,
        error: open.program.as_ref().err(),
        debugger,
        playback,
        lane: lanes.iter_many(children).next(),
        is_simple: campaign::chapters()
            .iter()
            .take(1)
            .flat_map(|first| &first.levels)
            .any(|it| it.id == open.level.id),
        input: std::mem::take(&mut input),
    };
    editor.show(ui, panel);
    if open.text != before {
        open.text_changed(&mut progress);
        // A mistake that kept the old text from running may be mended.
        if notice.is_problem() {
            *notice = Notice::None;
        }
    }
}

fn snippets(ui: &mut Ui, panel: &mut PanelContext, open: &mut OpenLevel, solutions: &[Solution]) {
    if is_narrow(ui.ctx()) {
        egui::ScrollArea::horizontal().show(ui, |ui| {
            ui.horizontal(|ui| {
                add_lines(ui, panel, open);
                change_lines(ui, panel, &mut open.text, solutions);
            })
        });
    } else {
        panel.remark(ui, say!(panel, "snippets-explained"));
        ui.horizontal_wrapped(|ui| add_lines(ui, panel, open));
        ui.horizontal_wrapped(|ui| change_lines(ui, panel, &mut open.text, solutions));
    }
}

fn add_lines(ui: &mut Ui, panel: &PanelContext, open: &mut OpenLevel) {
    for snippet in &open.level.snippets {
        let label = RichText::new(snippet).font(FontId::monospace(CODE_SIZE));
        let button = Button::new(label).fill(panel.colour(|colours| colours.wash(colours.cool)));
        if logged(&snippet.replace(' ', "_"), ui.add(button.min_size(vec2(0.0, 30.0)))).clicked() {
            clicks::append(&mut open.text, snippet);
        }
    }
}

fn change_lines(ui: &mut Ui, panel: &mut PanelContext, text: &mut String, solutions: &[Solution]) {
    if panel.bar_button(ui, "remove-line") {
        clicks::remove_last_line(text);
    }
    if clicks::is_in_block(text) && panel.bar_button(ui, "end-block") {
        clicks::end_block(text);
    }
    if solutions.first().is_some_and(|best| best.text != *text) {
        panel.action(ui, "open-best", CampaignRequest::OpenSolution(0));
    }
}

fn hint(ui: &mut Ui, panel: &PanelContext, open: &OpenLevel) {
    let hints = open.level.hints();
    let Some((place, hint)) = open.hint.and_then(|place| Some((place, hints.get(place)?))) else {
        return;
    };
    let text = say!(
        panel,
        "hint-of",
        number = place + 1,
        count = hints.len(),
        hint = hint.say(panel.language())
    );
    let mut job = LayoutJob::default();
    for (part, font) in text
        .split('`')
        .zip([FontId::proportional(15.0), FontId::monospace(CODE_SIZE)].into_iter().cycle())
    {
        job.append(
            part,
            0.0,
            TextFormat {
                valign: egui::Align::Center,
                ..TextFormat::simple(font, panel.colour(|colours| colours.ink))
            },
        );
    }
    let card = egui::Frame::new()
        .fill(panel.colour(|colours| colours.card(true)))
        .corner_radius(8)
        .inner_margin(8);
    card.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(job);
    });
}

fn buttons(
    ui: &mut Ui,
    panel: &mut PanelContext,
    open: &mut OpenLevel,
    progress: &mut CampaignProgress,
) {
    let level = open.level;
    ui.add_space(2.0);
    ui.columns_const(|[first, second, third]| {
        if panel.main_button(first, "run-script") {
            panel.send(CampaignRequest::Run);
        }
        if panel.big_button(
            second,
            if open.hint.is_some() { "next-hint" } else { "hint" },
            panel.colours().raised,
        ) {
            panel.send(CampaignRequest::Hint);
        }
        let stuck = Button::new(RichText::new(say!(panel, "stuck")).heading());
        let size = vec2(third.available_width(), target_size(third.ctx(), 1.3 * ROW_HEIGHT));
        egui::Popup::menu(&logged("stuck", third.add_sized(size, stuck))).show(|ui| {
            ui.set_width(260.0);
            if panel.button(ui, "start-over") {
                open.text = started_over(level, &open.text, panel.language());
            }
            if panel.button(ui, "show-solution") {
                progress.level_mut(&level.id).solution_shown = true;
                show_solution(panel, level);
            }
            if !progress.level(&level.id).other_scripts().is_empty()
                && panel.button(ui, "other-script")
            {
                progress.level_mut(&level.id).switch_script();
                open.show_saved_script(progress);
            }
            // The best of all has a button of its own.
            for (index, solution) in
                progress.level(&level.id).solutions().iter().enumerate().skip(1)
            {
                let id =
                    if solution.helped { "open-best-with-help" } else { "open-other-solution" };
                panel.request_button(ui, id, CampaignRequest::OpenSolution(index));
            }
        });
    });
}

/// The starter again. What the player wrote stays above it as comments, so that nothing is lost.
fn started_over(level: &Level, text: &str, language: Language) -> String {
    let starter = level.starter(language);
    let own = text.lines().filter(|line| !line.trim().is_empty());
    let is_untouched = own.clone().all(|line| starter.lines().any(|given| given == line));
    let as_comment =
        |line: &str| format!("{}{line}\n", if line.starts_with('#') { "" } else { "# " });
    let kept = own.filter(|_| !is_untouched).map(as_comment);
    kept.chain([starter.clone()]).collect()
}

fn show_solution(panel: &mut PanelContext, level: &'static Level) {
    panel.dialog.open(move |ui, panel| {
        panel.heading(ui, "our-solution");
        egui::ScrollArea::vertical().max_height(ui.ctx().content_rect().height() - 180.0).show(
            ui,
            |ui| {
                let code = RichText::new(level.solution.trim_end())
                    .font(FontId::monospace(CODE_SIZE + 1.0));
                ui.add(egui::Label::new(code).selectable(true));
            },
        );
        if panel.button(ui, "close") {
            ui.close();
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn starting_over_twice_loses_no_line() {
        let level = campaign::levels().next().unwrap();
        let again = |text: String| started_over(level, &text, Language::English);
        let text = again(again("# mine\nmove(West)\n".into()));
        assert!(
            text.starts_with("# mine\n# move(West)\n")
                && text.ends_with(&level.starter(Language::English))
        );
    }
}
