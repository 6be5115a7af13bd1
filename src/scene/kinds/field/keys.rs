//! The keys of a field step, and how they are read and written.

use super::{Clock, FarmPart, FarmSetup, FarmView, Grid, grid::MOST_ROWS};
use crate::{
    farm::{
        Extent, Preset, Reach, Strategy,
        planner::Effort,
        trials::{Series, Source},
    },
    files,
    files::toml::{ReadResult, Table, Value},
    message::{Explain, Message, message},
    scene::{
        LaneLooks, MOST_LANES,
        context::Context,
        kinds::{Kind, Role, Subject},
        writing::{ScriptTable, StepTable, write_script},
    },
    script::{Example, Rules, Setting, Sorter, WrittenStart},
};
use std::str::FromStr;

/// The most fields that `trials` may ask for.
const MOST_TRIALS: u32 = 10_000;
/// The fewest cells across that `follow` may show around the drone.
const FEWEST_FOLLOWED_CELLS: u8 = 2;

pub(in crate::scene) const KIND: Kind = Kind {
    name: || message!("scene-kind-field"),
    keys: &[
        ("field", Role::Subject),
        ("size", Role::Subject),
        ("seed", Role::Run),
        ("preset", Role::Run),
        ("reach", Role::Run),
        ("strategies", Role::Lanes),
        ("names", Role::LaneLooks),
        ("colours", Role::LaneLooks),
        ("effort", Role::Run),
        ("rules", Role::Run),
        ("call", Role::Run),
        ("set", Role::Run),
        ("clock", Role::Run),
        ("trials", Role::View),
        ("show", Role::View),
        ("picture", Role::View),
        ("hide", Role::View),
        ("follow", Role::ThisStep),
        ("harvest", Role::ThisStep),
    ],
    read,
};

fn read(table: &Table, context: &mut Context) -> ReadResult<Subject> {
    let columns = Grid::new(read_one_or_more(table, "preset")?, read_one_or_more(table, "reach")?);
    let reach = columns.reaches[0];
    let source = read_source(table, columns.presets.first().copied().unwrap_or_default())?;
    let series = Series { source, seed: table.seed()? };
    let is_list = |key| table.get(key).is_some_and(|value| value.list().is_ok());
    let grid = (is_list("preset") || is_list("reach")).then_some(columns);
    let rules = table.read("rules", Value::parse)?;
    let most = if grid.is_some() { MOST_ROWS } else { MOST_LANES };
    let sorters = table.read("strategies", |names| read_sorters(names, most, rules, context))?;
    let mut sorters = sorters.unwrap_or(vec![Sorter::BuiltIn(Strategy::default())]);
    read_call_and_set(table, &mut sorters)?;
    let view = table.read("show", Value::parse::<FarmView>)?.unwrap_or_default();
    if view.needs_one_row() && series.extent().height() > 1 {
        table.forbid("show", message!("scene-one-row"))?;
    }
    if grid.is_some() && matches!(view, FarmView::Code | FarmView::Trials) {
        table.forbid("show", message!("scene-grid-view"))?;
    }
    if grid.is_some() || reach != Reach::default() {
        table.forbid("rules", message!("scene-rules-need-a-drone"))?;
    }
    // With `rules`, the scripts grow their own crop from bare grass. Only these views can show that.
    let can_show_farms = matches!(
        (sorters.len(), view),
        (1, FarmView::Automatic | FarmView::Field | FarmView::Code) | (_, FarmView::Trials)
    );
    if !can_show_farms || !sorters.iter().all(Sorter::is_script) {
        table.forbid("rules", message!("scene-rules"))?;
    }
    let effort =
        table.read("effort", |level| level.count(Effort::MIN.get()..=Effort::MAX.get()))?;
    let trials = table.read("trials", |trials| trials.count(1..=MOST_TRIALS))?;
    let clocks = [Clock::Ticks, Clock::GameTicks];
    let mut setup = FarmSetup {
        series,
        reach,
        grid,
        looks: LaneLooks::read(table, sorters.len())?,
        sorters,
        rules,
        clock: table.read("clock", |clock| clock.one_of(&clocks, clock_name))?.unwrap_or_default(),
        view,
        picture: table.read("picture", |path| context.file(path))?.flatten(),
        hidden: read_one_or_more(table, "hide")?,
        harvest: table.read("harvest", Value::boolean)?.unwrap_or_default(),
        follow: table
            .read("follow", |cells| cells.count(FEWEST_FOLLOWED_CELLS..=Extent::MAX_SIDE))?,
        trials: trials.unwrap_or(FarmSetup::USUAL_TRIALS),
    };
    setup.set_effort(effort.and_then(Effort::new).unwrap_or_default());
    if let Some(blamed) = table.get("strategies").or(table.get("size")) {
        setup.check_lanes().map_err(|cause| blamed.mistake(cause))?;
    }
    Ok(setup.into())
}

/// Reads a key that holds one name or a list of them.
fn read_one_or_more<T: FromStr<Err: Explain>>(table: &Table, key: &str) -> ReadResult<Vec<T>> {
    let Some(value) = table.get(key) else { return Ok(Vec::new()) };
    value.list().unwrap_or_else(|_| vec![value]).into_iter().map(Value::parse).collect()
}

/// Reads `call` and `set`, which apply to the first script in `strategies`.
fn read_call_and_set(table: &Table, sorters: &mut [Sorter]) -> ReadResult<()> {
    let Some(Sorter::Script(program)) = sorters.iter_mut().find(|it| it.is_script()) else {
        for key in ["call", "set"] {
            table.forbid(key, message!("scene-start"))?;
        }
        return Ok(());
    };
    let setting = |set: Value| set.text()?.parse().map_err(|cause| set.mistake(cause));
    let sets: Option<Vec<Setting>> =
        table.read("set", |sets| sets.list()?.into_iter().map(setting).collect())?;
    let call = table.get("call");
    let sets = sets.unwrap_or_default();
    if let Some(blamed) = call.or(table.get("set")) {
        let call = call.map(Value::text).transpose()?;
        let started = program.with_start(call, &sets);
        *program = started.map_err(|cause| blamed.mistake(cause))?;
    }
    Ok(())
}

/// Reads where the field comes from: the rows in `field`, or else a `size` and a `preset`.
fn read_source(table: &Table, preset: Preset) -> ReadResult<Source> {
    if let Some(rows) = table.get("field") {
        table.forbid("preset", message!("scene-preset"))?;
        return rows.grid(rows.text()?, files::read_field).map(Source::Given);
    }
    let size = table.require("size")?;
    let extent = size.number_or_text()?.parse::<Extent>();
    Ok(Source::Preset(preset, extent.map_err(|error| size.mistake(error.message()))?))
}

fn read_sorters(
    list: Value,
    most: usize,
    rules: Option<Rules>,
    context: &mut Context,
) -> ReadResult<Vec<Sorter>> {
    let names = list.list()?;
    if !(1..=most).contains(&names.len()) {
        return Err(list.mistake(message!("scene-strategies", most)));
    }
    names.into_iter().map(|name| read_sorter(name, rules, context)).collect()
}

/// Reads one entry of `strategies`: a script, an example that farms, or a ready-made sorter.
fn read_sorter(name: Value, rules: Option<Rules>, context: &mut Context) -> ReadResult<Sorter> {
    if let Some(program) = context.script(name)? {
        return Ok(Sorter::Script(program));
    }
    // A name that is not an example's must be a built-in strategy's or the planner's.
    let Ok(example) = name.text()?.parse::<Example>() else { return name.parse() };
    let Some(rules) = rules else {
        return Err(name.mistake(message!("scene-example", name = example.name())));
    };
    example.program(rules).map(Sorter::Script).map_err(|error| name.mistake(error.message()))
}

fn clock_name(clock: Clock) -> &'static str {
    match clock {
        Clock::Ticks => "ticks",
        Clock::GameTicks => "game-ticks",
    }
}

pub(super) fn write(
    setup: &FarmSetup,
    table: &mut StepTable,
    scripts: &mut ScriptTable,
) -> Result<(), Message> {
    match &setup.series.source {
        Source::Given(field) => table.set("field", field.to_string()),
        Source::Preset(_, size) => table.set("size", format!("{}x{}", size.width(), size.height())),
    }
    table.set_seed(setup.series.seed);
    if let Some(Grid { presets, reaches }) = &setup.grid {
        table.set_unless("preset", presets.iter().map(|it| it.name()).collect(), Vec::new());
        table.set("reach", Vec::from_iter(reaches.iter().map(|it| it.name())));
    } else {
        if let Source::Preset(preset, _) = setup.series.source {
            table.set_unless("preset", preset.name(), Preset::default().name());
        }
        table.set_unless("reach", setup.reach.name(), Reach::default().name());
    }
    let names = setup.sorters.iter().map(|sorter| write_sorter(sorter, scripts));
    table.set("strategies", names.collect::<Result<Vec<_>, _>>()?);
    setup.looks.write(table);
    table.set_unless("effort", setup.effort().unwrap_or_default().get(), Effort::default().get());
    table.set_if_some("rules", setup.rules.map(Rules::name));
    let mut starts = setup.sorters.iter().filter_map(|sorter| match sorter {
        Sorter::Script(program) => Some(program.written_start()),
        _ => None,
    });
    // A step has only one `call` and one `set`, and they belong to its first script.
    let WrittenStart { call, sets } = starts.next().unwrap_or_default();
    if starts.any(|start| start != WrittenStart::default()) {
        return Err(message!("scene-start"));
    }
    table.set_if_some("call", call);
    table.set_unless("set", sets, Vec::new());
    table.set_unless("clock", clock_name(setup.clock), clock_name(Clock::default()));
    table.set_unless("trials", setup.trials, FarmSetup::USUAL_TRIALS);
    table.set_unless("show", setup.view.name(), FarmView::default().name());
    table.set_if_some("picture", setup.picture.as_ref().map(|path| path.display().to_string()));
    let hidden = setup.hidden.iter().copied().map(FarmPart::name);
    table.set_unless("hide", hidden.collect(), Vec::new());
    table.set_if_some("follow", setup.follow);
    table.set_unless("harvest", setup.harvest, false);
    Ok(())
}

/// Returns the sorter's entry in `strategies`.
fn write_sorter(sorter: &Sorter, scripts: &mut ScriptTable) -> Result<String, Message> {
    match sorter {
        Sorter::Script(program) => write_script(program, scripts),
        _ => Ok(sorter.name().into()),
    }
}
