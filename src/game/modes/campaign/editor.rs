//! A level's editor: the script, lines to add with a click, the hints, and Run.

use super::{
    CampaignRequest, OpenLevel,
    open_level::{file_name, starter},
    pass_card,
};
use crate::{
    game::{
        core::*,
        farm::{CodeCursor, Debugger, Run},
        platform::CampaignProgress,
        ui::*,
    },
    pack::{PackLevel, clicks},
    scene::Clock,
    store::Solution,
};
use bevy::prelude::{Children, InMut, Query, ResMut};
use egui::{Button, FontId, RichText, TextFormat, text::LayoutJob, vec2};

/// The size of code in buttons and hints, in points.
const CODE_SIZE: f32 = 14.0;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    session: ActiveSession<(&mut OpenLevel, &Debugger, &Playback, Option<&Children>)>,
    lanes: Query<(&Run, &CodeCursor)>,
    mut progress: ResMut<CampaignProgress>,
    mut input: ResMut<EditorInput>,
    mut notice: ResMut<Notice>,
) {
    let (open, debugger, playback, children) = session.into_inner();
    let open = open.into_inner();
    let panel = &mut panel;
    if std::mem::take(&mut open.gives_up_keyboard) {
        ui.memory_mut(|memory| memory.stop_text_input());
    }
    let before = open.text.clone();
    if !open.level.file.snippets.is_empty()
        && let Some(cursor) = CodeEditor::cursor(ui, &file_name(&open.level), &open.text)
    {
        open.cursor = Some(cursor);
    }
    let bottom_panel =
        egui::Panel::bottom("level buttons").frame(egui::Frame::NONE).show_separator_line(false);
    if !is_typing_on_small_screen(ui.ctx()) {
        bottom_panel.show(ui, |ui| {
            ui.add_space(6.0);
            // The hint comes first, so that no button moves when it opens.
            hint(ui, panel, open);
            size(ui, panel, open);
            let best = open.record(&progress).solutions().first().cloned();
            snippets(ui, panel, open, best.as_ref());
            buttons(ui, panel, open, &mut progress);
        });
    }
    let editor = CodeEditor {
        name: &file_name(&open.level),
        text: &mut open.text,
        error: open.program.as_ref().err(),
        debugger,
        playback,
        lane: lanes.iter_many(children.into_iter().flatten()).next(),
        is_simple: is_for_beginners(&open.level),
        clock: if open.level.example_field().is_none() || open.level.rules().is_some() {
            Clock::GameTicks
        } else {
            Clock::Ticks
        },
        shows_notes: false,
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

/// Whether the level is in the campaign's first chapter, whose editor leaves out the debugger.
fn is_for_beginners(level: &PackLevel) -> bool {
    let pack = level.pack();
    pack.is_campaign()
        && pack.chapters.first().is_some_and(|first| first.levels.contains(&level.index()))
}

/// Shows the size of the code, if the level limits it.
fn size(ui: &mut Ui, panel: &PanelContext, open: &OpenLevel) {
    let Some(most) = open.level.file.test.limits.size else { return };
    let colour =
        panel.colour(|colours| if open.size > most { colours.bad } else { colours.faint_ink });
    let text = RichText::new(say!(panel, "size-of", size = open.size, most)).color(colour);
    ui.label(text).on_hover_text(say!(panel, "size-explained"));
}

/// Shows the buttons that write a script without a keyboard.
fn snippets(ui: &mut Ui, panel: &mut PanelContext, open: &mut OpenLevel, best: Option<&Solution>) {
    if open.level.file.snippets.is_empty() {
        best_button(ui, panel, &open.text, best);
    } else if is_narrow(ui.ctx()) {
        ui.horizontal_wrapped(|ui| {
            snippet_buttons(ui, panel, open);
            edit_buttons(ui, panel, open, best);
        });
    } else {
        panel.remark(ui, say!(panel, "snippets-explained"));
        ui.horizontal_wrapped(|ui| snippet_buttons(ui, panel, open));
        ui.horizontal_wrapped(|ui| edit_buttons(ui, panel, open, best));
    }
}

/// Shows a button for each line that the level offers. A click adds that line at the cursor.
fn snippet_buttons(ui: &mut Ui, panel: &PanelContext, open: &mut OpenLevel) {
    let level = open.level.clone();
    for snippet in &level.file.snippets {
        let label = RichText::new(snippet).font(FontId::monospace(CODE_SIZE));
        let button = Button::new(label).fill(panel.colour(|colours| colours.wash(colours.cool)));
        let response = ui.add(button.min_size(vec2(0.0, 30.0)));
        if logged(&snippet.replace(' ', "_"), response).clicked() {
            open.edit_by_click(|head| clicks::append(head, snippet));
        }
    }
}

/// Shows the buttons that remove a line, end a block, and bring back the best solution.
fn edit_buttons(
    ui: &mut Ui,
    panel: &mut PanelContext,
    open: &mut OpenLevel,
    best: Option<&Solution>,
) {
    if panel.bar_button(ui, "remove-line") {
        open.edit_by_click(clicks::remove_last_line);
    }
    let place = clicks::place_for_line(&open.text, open.cursor);
    if clicks::is_in_block(&open.text[..place]) && panel.bar_button(ui, "end-block") {
        open.edit_by_click(clicks::end_block);
    }
    best_button(ui, panel, &open.text, best);
}

fn best_button(ui: &mut Ui, panel: &mut PanelContext, text: &str, best: Option<&Solution>) {
    if best.is_some_and(|best| best.text != text) {
        panel.action(ui, "open-best", CampaignRequest::OpenSolution(0));
    }
}

/// Shows the open hint on a card, if one is open.
fn hint(ui: &mut Ui, panel: &PanelContext, open: &mut OpenLevel) {
    let hints = &open.level.file.hints;
    let Some(place) = open.hint else { return };
    let Some(hint) = hints.get(place) else { return };
    let text = say!(
        panel,
        "hint-of",
        number = place + 1,
        count = hints.len(),
        hint = hint.get(panel.language())
    );
    // Code stands between backticks, so the parts are words and code by turns.
    let fonts = [FontId::proportional(15.0), FontId::monospace(CODE_SIZE)].into_iter().cycle();
    let ink = panel.colour(|colours| colours.ink);
    let mut job = LayoutJob::default();
    for (part, font) in text.split('`').zip(fonts) {
        let format = TextFormat { valign: egui::Align::Center, ..TextFormat::simple(font, ink) };
        job.append(part, 0.0, format);
    }
    let card = egui::Frame::new()
        .fill(panel.colour(|colours| colours.card(true)))
        .corner_radius(8)
        .inner_margin(8);
    card.show(ui, |ui| {
        ui.set_width(ui.available_width());
        let top_right = egui::Layout::right_to_left(egui::Align::Min);
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), top_right, |ui| {
            if panel.sign_button(ui, "close-hint", "×") {
                open.hint = None;
            }
            ui.vertical(|ui| ui.label(job));
        });
    });
}

/// Shows the bottom row: Run, Hint, and the menu for a player who is stuck.
fn buttons(
    ui: &mut Ui,
    panel: &mut PanelContext,
    open: &mut OpenLevel,
    progress: &mut CampaignProgress,
) {
    ui.add_space(2.0);
    ui.columns_const(|[first, second, third]| {
        if panel.main_button(first, "run-script") {
            panel.send(CampaignRequest::Run);
        }
        let hint_id = if open.hint.is_some() { "next-hint" } else { "hint" };
        let hint_button = |ui: &mut Ui| panel.big_button(ui, hint_id, panel.colours().raised);
        if second.add_enabled_ui(!open.level.file.hints.is_empty(), hint_button).inner {
            panel.send(CampaignRequest::Hint);
        }
        let button = Button::new(RichText::new(say!(panel, "stuck")).heading());
        let size = vec2(third.available_width(), target_size(third.ctx(), BIG_BUTTON_HEIGHT));
        let stuck = logged("stuck", third.add_sized(size, button));
        egui::Popup::menu(&stuck).show(|ui| stuck_menu(ui, panel, open, progress));
    });
}

/// Shows the ways out for a player who is stuck: the starter, our solution, and earlier scripts.
fn stuck_menu(
    ui: &mut Ui,
    panel: &mut PanelContext,
    open: &mut OpenLevel,
    progress: &mut CampaignProgress,
) {
    let level = open.level.clone();
    ui.set_width(260.0);
    if panel.button(ui, "start-over") {
        open.cursor = None;
        open.text = started_over(&starter(&level, progress, panel.language()), &open.text);
    }
    if let Some(solution) = &level.file.solution
        && panel.button(ui, "show-solution")
    {
        open.record_mut(progress).solution_shown = true;
        show_solution(panel, solution.clone());
    }
    let has_other_scripts = !open.record(progress).other_scripts().is_empty();
    if has_other_scripts && panel.button(ui, "other-script") {
        open.record_mut(progress).switch_script();
        open.show_saved_script(progress);
    }
    // The first solution is the best, and has a button of its own outside this menu.
    for (index, solution) in open.record(progress).solutions().iter().enumerate().skip(1) {
        let button = Button::new(solution_label(&level, solution, panel.language()));
        if logged(
            &format!("solution-{index}"),
            ui.add_sized(vec2(ui.available_width(), row_height(ui)), button),
        )
        .clicked()
        {
            panel.send(CampaignRequest::OpenSolution(index));
        }
    }
}

fn solution_label(level: &PackLevel, solution: &Solution, language: Language) -> String {
    let size = solution.size();
    if let Some(points) = solution.points() {
        let id = if solution.helped { "open-helped-bot" } else { "open-own-bot" };
        return say!(language, id, points, size);
    }
    let id = if solution.helped { "open-helped-solution" } else { "open-own-solution" };
    say!(language, id, ticks = pass_card::ticks_text(level, solution.ticks), size)
}

/// Returns the level's starter, with what the player wrote above it as comments, so that nothing is
/// lost.
fn started_over(starter: &str, text: &str) -> String {
    let own = text.lines().filter(|line| !line.trim().is_empty());
    let is_untouched = own.clone().all(|line| starter.lines().any(|given| given == line));
    if is_untouched {
        return starter.to_owned();
    }
    let as_comment =
        |line: &str| format!("{}{line}\n", if line.starts_with('#') { "" } else { "# " });
    let kept: String = own.map(as_comment).collect();
    kept + starter
}

fn show_solution(panel: &mut PanelContext, solution: String) {
    panel.dialog.open(move |ui, panel| {
        panel.heading(ui, "our-solution");
        let height = ui.ctx().content_rect().height() - 180.0;
        egui::ScrollArea::vertical().max_height(height).show(ui, |ui| {
            let font = FontId::monospace(CODE_SIZE + 1.0);
            let code = RichText::new(solution.trim_end()).font(font);
            ui.add(egui::Label::new(code).selectable(true));
        });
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
        let level = crate::pack::campaign().levels().next().unwrap();
        let again = |text: String| started_over(&level.starter(Language::English), &text);
        let text = again(again("# mine\nmove(West)\n".into()));
        assert!(
            text.starts_with("# mine\n# move(West)\n")
                && text.ends_with(&level.starter(Language::English))
        );
    }
}
