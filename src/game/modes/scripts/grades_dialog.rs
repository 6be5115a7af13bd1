//! The table of a class's scripts, from which some are raced and a failure is watched.

use super::folder_view::{FolderView, ShowFolder};
use crate::{
    Seed,
    farm::{
        Extent, Preset,
        trials::{Series, Source},
    },
    files::{self, csv, text::printable},
    game::{core::*, farm::FarmSession, platform::ask_to_save_text, ui::*},
    grade::{self, Class, Grade},
    message::Message,
    pack::FieldCase,
    scene::{FarmSetup, MOST_LANES, Subject},
    script::Sorter,
};
use bevy::prelude::{InMut, Res, Resource};
use egui::{Label, RichText};
use std::{
    collections::BTreeSet,
    ops::RangeInclusive,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

/// The seed is always the same, so that a second grading agrees with the first.
const SEED: Seed = Seed(1);
/// The sides of field that a teacher can grade on.
const SIDES: RangeInclusive<u8> = 2..=32;
/// The dialog's greatest width, in points.
const WIDTH: f32 = 640.0;
/// The width of a column of figures, in points.
const FIGURE_WIDTH: f32 = 76.0;
/// A race needs at least this many ticked scripts.
const FEWEST_RACERS: usize = 2;

/// The table that was last shown. It is kept, since a teacher leaves it for each race.
#[derive(Resource, Clone)]
pub(super) struct LastTable(Arc<Mutex<Table>>);

/// The grades, and a note of the files that were left out.
type Graded = Result<(Vec<Grade>, Option<Message>), Message>;

/// The dialog's state: a folder's grades, or the job that is working them out.
struct Table {
    folder: PathBuf,
    /// The fields that the scripts are tried on.
    series: Series,
    job: Option<Job<Graded>>,
    graded: Option<Graded>,
    /// The indices of the grades whose scripts are ticked for a race.
    chosen: BTreeSet<usize>,
}

impl LastTable {
    pub(super) fn start(folder: PathBuf) -> Self {
        Self(Arc::new(Mutex::new(Table::start(folder, Extent::default()))))
    }

    pub(super) fn open(&self, dialog: &mut Dialog) {
        let table = Arc::clone(&self.0);
        dialog.open(move |ui, panel| {
            table.lock().unwrap_or_else(PoisonError::into_inner).show(ui, panel);
        });
    }
}

/// Shows the side panel's button that leads back to the table.
pub(super) fn button(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    table: Option<Res<LastTable>>,
    _on_a_field: ActiveSession<&FarmSession>,
) {
    if let Some(table) = table
        && panel.button(ui, "back-to-grades")
    {
        table.open(&mut panel.dialog);
    }
}

impl Table {
    fn start(folder: PathBuf, extent: Extent) -> Self {
        let series = Series { source: Source::Preset(Preset::Random, extent), seed: SEED };
        let job_folder = folder.clone();
        let job_series = series.clone();
        let job = Job::start(move |token| {
            let Class { submissions, note } = Class::in_folder(&job_folder)?;
            let fields = (&job_series, grade::USUAL_TRIALS);
            Ok((grade::grade_all(&submissions, fields, token)?, note))
        });
        Self { folder, series, job: Some(job), graded: None, chosen: BTreeSet::new() }
    }

    fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        if let Some(result) = Job::take_result(&mut self.job).transpose() {
            self.graded = Some(result.flatten());
        }
        ui.set_width(widest_dialog(ui).min(WIDTH));
        let name = files::file_name(&self.folder.display().to_string()).to_owned();
        ui.label(RichText::new(say!(panel, "grades-heading", name = name.as_str())).heading());
        let trials = grade::USUAL_TRIALS;
        let seed = SEED.to_string();
        panel.remark(ui, say!(panel, "grades-explained", trials, seed));
        if let Some(side) = panel.stepper(ui, "size", self.series.extent().width(), SIDES) {
            *self = Self::start(self.folder.clone(), Extent::clamped(side, side));
        }
        match &self.graded {
            None => {
                let done = self.job.as_ref().map_or(0.0, |job| job.token.fraction());
                ui.add(egui::ProgressBar::new(done).animate(true));
            }
            Some(Err(problem)) => {
                ui.colored_label(ui.visuals().error_fg_color, problem.say(panel.language()));
            }
            Some(Ok((grades, note))) => {
                show_grades(ui, panel, grades, &mut self.chosen);
                if let Some(note) = note {
                    panel.remark(ui, note.as_sentence(panel.language()));
                }
                self.actions(ui, panel, grades);
            }
        }
        let (lists, closes) = panel.pair(ui, "start-one", "close");
        if lists {
            panel.send(ShowFolder(self.folder.clone(), FolderView::Files));
        }
        if lists || closes {
            ui.close();
        }
    }

    /// Shows the buttons that export the grades and race the ticked scripts.
    fn actions(&self, ui: &mut Ui, panel: &mut PanelContext, grades: &[Grade]) {
        let lanes = self.chosen.iter().filter_map(|&index| grades[index].program.clone());
        let lanes: Vec<_> = lanes.map(Sorter::Script).collect();
        let (exports, races) = ui.columns_const(|[left, right]| {
            let text = say!(panel, "race-chosen", count = lanes.len(), most = MOST_LANES);
            let race = |ui: &mut Ui| {
                panel.big_button_saying(ui, ("race-chosen", text), panel.colours().accent)
            };
            let exports = panel.big_button(left, "export-csv", panel.colours().raised);
            let races = right.add_enabled_ui(lanes.len() >= FEWEST_RACERS, race).inner;
            (exports, races)
        });
        if exports {
            ask_to_save_text(panel, "grades.csv", csv::file(&Grade::csv_rows(grades)));
        }
        if races {
            watch(ui, panel, FarmSetup::new(self.series.clone(), lanes));
        }
    }
}

fn show_grades(
    ui: &mut Ui,
    panel: &mut PanelContext,
    grades: &[Grade],
    chosen: &mut BTreeSet<usize>,
) {
    let heading = |id: &str| RichText::new(say!(panel, id)).small().weak();
    row(ui, [heading("grades-sorted"), heading("grades-mean")], |ui| {
        ui.label(heading("grades-script"));
    });
    let height = (ui.ctx().content_rect().height() - 340.0).max(120.0);
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        for (index, grade) in grades.iter().enumerate() {
            let colour = panel
                .colour(|colours| if grade.failure.is_some() { colours.bad } else { colours.ink });
            let sorted = RichText::new(format!("{}/{}", grade.sorted_trials, grade.trials));
            let mean =
                grade.mean_ticks.map_or("–".to_owned(), |mean| grouped(mean.round() as u64));
            row(ui, [sorted.color(colour), mean.into()], |ui| {
                let mut is_chosen = chosen.contains(&index);
                let may_change =
                    grade.program.is_some() && (is_chosen || chosen.len() < MOST_LANES);
                let checkbox = egui::Checkbox::new(&mut is_chosen, printable(&grade.name));
                if logged(&grade.name, ui.add_enabled(may_change, checkbox)).changed() {
                    if is_chosen {
                        chosen.insert(index);
                    } else {
                        chosen.remove(&index);
                    }
                }
            });
            show_failure(ui, panel, grade);
        }
    });
}

/// Lays out a row: a name that may be cut short, and then two figures in their columns.
fn row(ui: &mut Ui, figures: [RichText; 2], name: impl FnOnce(&mut Ui)) {
    egui::Sides::new().shrink_left().truncate().show(ui, name, |ui| {
        for figure in figures.into_iter().rev() {
            ui.add_sized([FIGURE_WIDTH, ui.spacing().interact_size.y], Label::new(figure));
        }
    });
}

/// Says what is wrong with a script, with a button to watch it on a field that it fails on.
fn show_failure(ui: &mut Ui, panel: &mut PanelContext, grade: &Grade) {
    let Some(failure) = &grade.failure else { return };
    ui.horizontal_wrapped(|ui| {
        ui.add_space(ui.spacing().icon_width + ui.spacing().icon_spacing);
        if let Some(program) = &grade.program
            && let Some(FieldCase { field, seed, .. }) = grade.counterexample()
        {
            let text = say!(panel, "watch-failure", extent = field.extent().to_string());
            let link = ui.button(RichText::new(text).small());
            if logged(&format!("watch-{}", grade.name), link).clicked() {
                let series = Series { source: Source::Given(field.clone()), seed: *seed };
                watch(ui, panel, FarmSetup::new(series, vec![Sorter::Script(program.clone())]));
            }
        }
        panel.remark(ui, failure.reason.get(panel.language()).to_owned());
    });
}

/// Closes the dialog, and plays `setup`.
fn watch(ui: &mut Ui, panel: &mut PanelContext, setup: FarmSetup) {
    panel.send(Open(Subject::from(setup)));
    panel.send(PlaybackRequest::PlayOrPause);
    ui.close();
}
