//! The arguments of the three films of sorting: `record race`, `record sorts` and `record grid`.

use super::LaneArgs;
use crate::{
    Seed,
    cli::{
        Failure,
        field_args::{FieldArgs, GeneratedField},
        sorter::{EffortArg, ReachArg, SorterName},
    },
    farm::{Extent, Preset, Reach},
    files,
    language::Language,
    message::message,
    scene::{FarmPart, FarmSetup, FarmView, Grid, LaneLooks, MOST_LANES, Phrase, Scene, Step},
    script::Sorter,
};
use std::path::PathBuf;

/// The strategies of `record sorts`. Those that look alike are kept apart.
const TEN_SORTS: &str = "bubble,selection,insertion,shell,cocktail,heapsort,odd-even,merge-sort,cocktail-bounded,quicksort";
/// The seconds that `record sorts` stays on each sorted row. Its sweep fits in them.
const SECONDS_BETWEEN_SORTS: f64 = 2.5;

// The options that say how a field is shown.
#[derive(Debug, clap::Args)]
struct ViewArgs {
    /// field, code, heat, bars, weave, colours or trials [default: bars for one row, else field]
    #[arg(long, value_name = "VIEW")]
    show: Option<FarmView>,
    /// Leave these out: chart, counters, drone, harvest, queue
    #[arg(long, value_name = "A,B…", value_delimiter = ',')]
    hide: Vec<FarmPart>,
    /// A PNG or JPEG that comes together as the field is sorted. The field is then 128x128 and
    /// shuffled, unless you choose another
    #[arg(long, value_name = "FILE", conflicts_with = "show")]
    picture: Option<PathBuf>,
}

// The arguments of `record race`.
#[derive(Debug, clap::Args)]
pub(super) struct RaceArgs {
    #[command(flatten)]
    field: FieldArgs,
    #[arg(long = "strategy", value_name = "A[,B…]", value_delimiter = ',')]
    #[arg(default_value = "bubble,cocktail", help = SorterName::help("A strategy for each lane"))]
    sorters: Vec<SorterName>,
    #[command(flatten)]
    effort: EffortArg,
    #[command(flatten)]
    reach: ReachArg,
    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    lanes: LaneArgs,
}

// The arguments of `record sorts`.
#[derive(Debug, clap::Args)]
#[command(mut_arg("size", |size| size.help("The size to generate, up to 128x128 [default: 64x1]")))]
#[command(mut_arg("preset", |preset| preset.help("The kind of field [default: shuffled]")))]
pub(super) struct SortsArgs {
    #[command(flatten)]
    field: FieldArgs,
    #[arg(long = "strategy", value_name = "A,B…", value_delimiter = ',')]
    #[arg(default_value = TEN_SORTS, help = SorterName::help("The strategies, in order"))]
    sorters: Vec<SorterName>,
    #[command(flatten)]
    effort: EffortArg,
    /// neighbours for the drone, or anywhere for the crane
    #[arg(long, value_name = "REACH", default_value = Reach::Anywhere.name())]
    reach: Reach,
    #[command(flatten)]
    view: ViewArgs,
}

// The arguments of `record grid`.
#[derive(Debug, clap::Args)]
pub(super) struct GridArgs {
    /// The size of each field [default: 32x1]
    #[arg(long, value_name = "N|WxH", allow_negative_numbers = true)]
    size: Option<Extent>,
    /// The same seed gives the same fields [default: a new one, which is shown]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<Seed>,
    #[arg(long = "strategy", value_name = "A,B…", value_delimiter = ',')]
    #[arg(default_value = "bubble,insertion,selection,shell,heapsort,merge-sort,quicksort")]
    #[arg(help = SorterName::help("A strategy for each row"))]
    sorters: Vec<SorterName>,
    /// A kind of field for each column
    #[arg(long = "preset", value_name = "A,B…", value_delimiter = ',')]
    #[arg(default_value = "shuffled,nearly-sorted,reversed,few-unique")]
    presets: Vec<Preset>,
    /// neighbours for the drone, anywhere for the crane, or both for a column of each
    #[arg(long = "reach", value_name = "A[,B]", value_delimiter = ',')]
    #[arg(default_value = Reach::Anywhere.name())]
    reaches: Vec<Reach>,
    #[command(flatten)]
    effort: EffortArg,
    #[command(flatten)]
    view: ViewArgs,
    #[command(flatten)]
    lanes: LaneArgs,
}

impl ViewArgs {
    /// Makes the setup that shows these sorters on the chosen field. `shuffled` is the size of a
    /// shuffled field, if that is to be the default.
    fn setup(
        self,
        mut field: FieldArgs,
        mut shuffled: Option<Extent>,
        sorters: Vec<Sorter>,
    ) -> Result<FarmSetup, Failure> {
        if self.picture.is_some() {
            shuffled = Some(Extent::clamped(Extent::MAX_SIDE, Extent::MAX_SIDE));
        }
        if let Some(extent) = shuffled
            && field.file.is_none()
        {
            field.generated.size.get_or_insert(extent);
            field.generated.preset.get_or_insert(Preset::Shuffled);
        }
        let series = field.series(sorters.iter().any(Sorter::is_script))?;
        let is_one_row = series.extent().height() == 1;
        let view = match (self.show, &self.picture) {
            (Some(view), _) if view.needs_one_row() && !is_one_row => {
                let name = view.name();
                let cause = format!("--show {name} needs a field of one row, such as --size 32x1");
                return Err(Failure::BadInput(cause));
            }
            (Some(view), _) => view,
            (None, Some(path)) => {
                // The picture is read now only so that a bad one is refused before anything is drawn.
                files::picture::open(path, series.extent()).map_err(Failure::bad_input)?;
                FarmView::Colours
            }
            (None, None) if is_one_row => FarmView::Bars,
            (None, None) => FarmView::Field,
        };
        let setup = FarmSetup::new(series, sorters);
        Ok(FarmSetup { view, hidden: self.hide, picture: self.picture, ..setup })
    }
}

impl RaceArgs {
    pub(super) fn setup(self) -> Result<FarmSetup, Failure> {
        let count = self.sorters.len();
        if count > MOST_LANES {
            return Err(Failure::BadInput(format!(
                "a race has at most {MOST_LANES} lanes, not {count}; `record grid` takes more"
            )));
        }
        let sorters = SorterName::load_all(&self.sorters, self.effort)?;
        let reach = self.reach.for_sorters(&sorters)?;
        let looks = self.lanes.looks(count)?;
        Ok(FarmSetup { reach, looks, ..self.view.setup(self.field, None, sorters)? })
    }
}

impl SortsArgs {
    /// Makes a scene with a title card, and then a step for each sort.
    pub(super) fn scene(self, title: Option<String>, language: Language) -> Result<Scene, Failure> {
        let sorters = SorterName::load_all(&self.sorters, self.effort)?;
        let reach = ReachArg { reach: Some(self.reach) }.for_sorters(&sorters)?;
        let mut all = self.view.setup(self.field, Some(Extent::clamped(64, 1)), sorters)?;
        all.hidden.push(FarmPart::Queue);
        let step = |sorter: &Sorter| {
            // The heading has the strategy's name, so its lane says what to expect of it.
            let mut looks = LaneLooks::default();
            if let Sorter::BuiltIn(strategy) = sorter {
                let growth = message!("growth-of-comparisons", order = strategy.growth());
                looks.names.push(Phrase::Any(growth.say(language)));
            }
            let setup = FarmSetup { reach, sorters: vec![sorter.clone()], looks, ..all.clone() };
            let mut step = Step::of(setup.into(), None);
            step.heading = Step::title_card(Phrase::Any(sorter.title(language))).heading;
            step.hold = Some(SECONDS_BETWEEN_SORTS);
            step
        };
        let usual_title = || message!("title-sorts", sorts = all.sorters.len()).say(language);
        let title = title.unwrap_or_else(usual_title);
        let mut steps = vec![Step::title_card(Phrase::Any(title.clone()))];
        steps.extend(all.sorters.iter().map(step));
        Ok(Scene::with_steps(title, steps))
    }
}

impl GridArgs {
    pub(super) fn setup(self) -> Result<FarmSetup, Failure> {
        if matches!(self.view.show, Some(FarmView::Code | FarmView::Trials)) {
            return Err(Failure::bad_input(message!("scene-grid-view")));
        }
        let sorters = SorterName::load_all(&self.sorters, self.effort)?;
        let looks = self.lanes.looks(sorters.len())?;
        let grid = Grid::new(self.presets, self.reaches);
        // A seed that is chosen here must be shown if any column uses it.
        let seeded = grid.presets.iter().copied().find(|preset| preset.uses_seed());
        let preset = seeded.or(grid.presets.first().copied());
        let generated = GeneratedField { size: self.size, seed: self.seed, preset };
        let field = FieldArgs { file: None, generated };
        let setup = self.view.setup(field, Some(Extent::clamped(32, 1)), sorters)?;
        let setup = FarmSetup { looks, ..setup }.in_grid(grid);
        setup.check_lanes().map_err(Failure::bad_input)?;
        Ok(setup)
    }
}
