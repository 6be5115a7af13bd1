//! Asks a level's `check` whether a drone's run reached the goal.

use super::{
    Failure, FailureKind, FieldCase, Flaw,
    author_code::{AuthorCode, quoted},
};
use crate::{
    farm::{Cell, Command, Extent, Farm, Obstacle, Size},
    files::text::printable,
    message::message,
    phrase::Phrase,
    progress::ProgressToken,
    script::{Data, Trial},
};

/// A check's reason is cut to this many letters, since more would not fit on screen.
const LONGEST_REASON: usize = 500;

/// The compiled goal of a drone's level.
#[derive(Clone, Debug)]
pub(super) struct Check {
    code: AuthorCode,
    /// Whether the code mentions `commands`. That list can be long, so it is made only if so.
    wants_commands: bool,
}

impl Check {
    pub(super) fn new(key: &'static str, code: &str) -> Result<Self, Flaw> {
        let forms: [&[&str]; 2] = [&["start", "end"], &["start", "end", "run"]];
        let wants_commands = code.contains("commands");
        Ok(Self { code: AuthorCode::with_parameters(key, code, "check", &forms)?, wants_commands })
    }

    /// Returns how the run missed the goal, or `None` if it did not.
    pub(super) fn shortfall(
        &self,
        case: &FieldCase,
        trial: &Trial,
        token: &ProgressToken,
    ) -> Result<Option<Failure>, Flaw> {
        let mut arguments = vec![rows_data(&Farm::planted(&case.field)), rows_data(&trial.farm)];
        if self.code.parameters.len() > arguments.len() {
            let commands = if self.wants_commands { &trial.commands[..] } else { &[] };
            arguments.push(run_data(case, trial, commands));
        }
        let answer = self.code.call(arguments, case.seed, token)?;
        read_answer(self.code.key, &answer, case.field.extent())
    }
}

/// Reads what the check in `key` returned: `None` to pass, or else what is wrong.
pub(super) fn read_answer(
    key: &'static str,
    answer: &Data,
    extent: Extent,
) -> Result<Option<Failure>, Flaw> {
    if *answer == Data::None {
        return Ok(None);
    }
    let bad = || Flaw::new(key, message!("pack-bad-check", got = quoted(answer)));
    read_shortfall(answer, extent).map(Some).ok_or_else(bad)
}

/// Makes a list of the farm's rows, with None for a rock.
fn rows_data(farm: &Farm) -> Data {
    let size_data = |size: Option<Size>| size.map_or(Data::None, |size| size.get().into());
    let row_data = |row: Vec<_>| Data::List(row.into_iter().map(size_data).collect());
    Data::List(farm.rows().into_iter().map(row_data).collect())
}

fn cell_data(cell: Cell) -> Data {
    Data::Tuple(vec![cell.x.into(), cell.y.into()])
}

fn command_data(&(command, cell): &(Command, Cell)) -> Option<Data> {
    let (name, [first, second]) = match command {
        Command::Move(direction) => ("move", [Data::Direction(direction), cell_data(cell)]),
        Command::Swap(direction) => ("swap", [Data::Direction(direction), cell_data(cell)]),
        Command::Compare(cells) => ("compare", cells.map(cell_data)),
        Command::Exchange(cells) => ("exchange", cells.map(cell_data)),
        _ => return None,
    };
    Some(Data::Tuple(vec![Data::Text(name.into()), first, second]))
}

/// Makes the dict that a check gets as its third argument.
fn run_data(case: &FieldCase, trial: &Trial, commands: &[(Command, Cell)]) -> Data {
    let tally = trial.farm.tally();
    let fixed = case.field.obstacles().filter(|&(_, obstacle)| obstacle == Obstacle::Fixed);
    let taken = trial.farm.harvest_at(trial.first_drone).taken.len();
    Data::record([
        ("drone", cell_data(trial.first_drone)),
        ("flag", case.flag.map_or(Data::None, cell_data)),
        ("fixed", Data::List(fixed.map(|(cell, _)| cell_data(cell)).collect())),
        ("taken", (taken as u64).into()),
        ("harvested", Data::Bool(trial.harvested)),
        ("helpers_busy", Data::Bool(trial.others_at_work)),
        ("swaps", tally.swaps.into()),
        ("moves", tally.moves.into()),
        ("ticks", tally.ticks.into()),
        ("measures", trial.measures.into()),
        ("drones", (trial.outcome.drones as u64).into()),
        ("commands", Data::List(commands.iter().filter_map(command_data).collect())),
        ("printed", Data::List(trial.printed.iter().cloned().map(Data::Text).collect())),
    ])
}

/// Reads what a check returned for a run that failed: a string, or a dict of a string for each
/// language and the cells to point at. Returns `None` for anything else.
fn read_shortfall(answer: &Data, extent: Extent) -> Option<Failure> {
    let english = answer.text().or_else(|| answer.get("en")?.text())?;
    if english.trim().is_empty() {
        return None;
    }
    let reason = Phrase::from_fn(|language| {
        let words = answer.get(language.code()).and_then(Data::text).unwrap_or(english);
        printable(&String::from_iter(words.chars().take(LONGEST_REASON)))
    });
    let cells = match answer.get("cells") {
        Some(cells) => cells.items()?,
        None => &[],
    };
    let marks = cells.iter().map(|cell| read_cell(cell, extent)).collect::<Option<_>>()?;
    Some(Failure { marks, ..Failure::new(FailureKind::Missed, reason) })
}

fn read_cell(cell: &Data, extent: Extent) -> Option<Cell> {
    let [x, y] = cell.items()? else { return None };
    let cell = Cell { x: x.count()?.try_into().ok()?, y: y.count()?.try_into().ok()? };
    extent.contains(cell).then_some(cell)
}
