//! From TOML to a [`Scene`], refusing each mistake with its line and what was expected.

use super::{
    FarmSetup, FarmView, MOST_LANES, Moment, Scene, Slides, Step, Subject, TileSetup, TileStart,
    TileView, figures,
    file::{Key, Loose, SceneFile, StepFile, VERSION, Versioned, place},
};
use crate::{
    Seed,
    farm::{
        Extent, Strategy,
        trials::{Series, Source},
    },
    files::{self, GridError, text},
    names,
    script::{Program, Sorter},
    tiles::{
        Board, Side, Slide,
        solver::{Census, Limits},
    },
};
use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive, path::Path, str::FromStr};
use toml::Spanned;

const USUAL_SEED: Seed = Seed(1);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct SceneError(String);

/// A mistake, and the byte where it is.
struct Mistake(usize, String);

type Checked<T> = Result<T, Mistake>;

fn refuse<T>(value: &Spanned<T>, cause: impl Display) -> Mistake {
    Mistake(value.span().start, cause.to_string())
}

impl From<toml::de::Error> for Mistake {
    fn from(error: toml::de::Error) -> Self {
        Self(error.span().map_or(0, |span| span.start), error.message().trim().into())
    }
}

impl Scene {
    pub(crate) fn is_path(path: &Path) -> bool {
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
    }

    pub(crate) fn open(path: &Path) -> Result<Self, SceneError> {
        let name = files::display_name(path);
        let bytes = text::load_or_standard_input(path)
            .map_err(|cause| SceneError(format!("{name}: {cause}")))?;
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        Self::read(&name, &text::decode(&bytes), Some(folder.unwrap_or(Path::new("."))))
    }

    /// Scripts that the scene names are looked for in `folder`.
    pub(crate) fn read(name: &str, toml: &str, folder: Option<&Path>) -> Result<Self, SceneError> {
        scene(toml, folder).map_err(|Mistake(offset, cause)| {
            let before = &toml[..toml.floor_char_boundary(offset)];
            let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
            let cause: Vec<_> =
                cause.lines().map(|line| text::printable(&line.replace('\t', "    "))).collect();
            SceneError(format!(
                "{name}: line {}, column {column}: {}",
                before.matches('\n').count() + 1,
                cause.join("\n")
            ))
        })
    }
}

fn scene(toml: &str, folder: Option<&Path>) -> Checked<Scene> {
    if let Some(offset) = toml.find(char::REPLACEMENT_CHARACTER) {
        return Err(Mistake(offset, "this is not UTF-8 or UTF-16; save the file as UTF-8".into()));
    }
    let Versioned { version } = toml::from_str(toml)?;
    if *version.get_ref() != VERSION {
        return Err(refuse(
            &version,
            format!("expected version {VERSION}; a later one needs a newer Tilefarm"),
        ));
    }
    let file: SceneFile = toml::from_str(toml)?;
    let compile = |(name, code): (&String, &Spanned<String>)| {
        let program = Program::from_text(name, code.get_ref(), folder)
            .map_err(|error| refuse(code, error))?;
        Ok((name.clone(), program))
    };
    let reader =
        Reader { scripts: file.scripts.iter().map(compile).collect::<Checked<_>>()?, folder };
    let (mut steps, mut before, mut reached) = (Vec::new(), StepFile::default(), Moment::Start);
    for written in file.step {
        let (start, mut keys) = (written.span().start, written.into_inner());
        let is_card = keys.heading.is_some() && !keys.starts_afresh() && !keys.directs();
        let from = if keys.starts_afresh() { Moment::Start } else { reached };
        if keys.subjects().is_empty() && !is_card {
            keys = keys.continuing(before.clone());
        }
        let step = reader.step(&keys, start, from)?;
        if step.subject.is_some() {
            (before, reached) = (keys, step.to);
        }
        steps.push(step);
    }
    if steps.is_empty() {
        return Err(Mistake(toml.trim_end().len(), "expected at least one [[step]]".into()));
    }
    Ok(Scene { title: file.title, steps })
}

struct Reader<'a> {
    scripts: BTreeMap<String, Program>,
    folder: Option<&'a Path>,
}

fn parsed<T: FromStr<Err: Display>, V>(
    key: &Key<V>,
    text: impl Fn(&V) -> String,
) -> Checked<Option<T>> {
    key.as_ref()
        .map(|value| text(value.get_ref()).parse().map_err(|error| refuse(value, error)))
        .transpose()
}

fn within<T: PartialOrd + Copy + Display>(
    key: &Key<T>,
    range: RangeInclusive<T>,
) -> Checked<Option<T>> {
    match key {
        Some(value) if !range.contains(value.get_ref()) => {
            Err(refuse(value, format!("expected {} to {}", range.start(), range.end())))
        }
        _ => Ok(key.as_ref().map(|value| *value.get_ref())),
    }
}

fn named<T: Copy + Default>(
    key: &Key<String>,
    choices: &[T],
    name: fn(T) -> &'static str,
) -> Checked<T> {
    key.as_ref().map_or(Ok(T::default()), |value| {
        names::find("view", value.get_ref(), choices, name).map_err(|error| refuse(value, error))
    })
}

fn none_of(keys: &[Option<usize>], cause: &str) -> Checked<()> {
    keys.iter().flatten().next().map_or(Ok(()), |&place| Err(Mistake(place, cause.into())))
}

/// Rows are parted by line ends or by `/`.
fn grid<T>(
    rows: &Spanned<String>,
    text: &str,
    read: fn(&[u8]) -> Result<files::Reading<T>, GridError>,
) -> Checked<T> {
    let reading = read(text.replace('/', "\n").as_bytes());
    reading
        .map(|reading| reading.value)
        .map_err(|error| refuse(rows, format!("in these rows, {error}")))
}

impl Reader<'_> {
    fn step(&self, keys: &StepFile, start: usize, from: Moment) -> Checked<Step> {
        let subject = match keys.subjects()[..] {
            [_, second, ..] => {
                return Err(Mistake(
                    second,
                    "expected only one of board, line, classic, field and size".into(),
                ));
            }
            [_] if keys.field.is_some() || keys.size.is_some() => {
                Some(Subject::Farm(self.farm(keys)?))
            }
            [_] => Some(Subject::Tiles(tiles(keys)?)),
            [] if keys.starts_afresh()
                || keys.directs()
                || keys
                    .heading
                    .as_ref()
                    .or(keys.caption.as_ref())
                    .or(keys.question.as_ref())
                    .is_none() =>
            {
                return Err(Mistake(
                    start,
                    "expected something to show: a board, line, classic, field, size or heading"
                        .into(),
                ));
            }
            [] => None,
        };
        if keys.caption.is_some() {
            none_of(&[place(&keys.question)], "expected a caption or a question, not both")?;
        }
        let caption = keys.caption.as_ref().or(keys.question.as_ref());
        for words in caption.into_iter().chain(&keys.heading) {
            words.get_ref().figures().try_for_each(|name| {
                figures::check(name, subject.as_ref()).map_err(|cause| refuse(words, cause))
            })?;
        }
        let from = moment(&keys.from, from, subject.as_ref())?.unwrap_or(from);
        let to = moment(&keys.to, from, subject.as_ref())?.unwrap_or(if keys.question.is_some() {
            from
        } else {
            Moment::End
        });
        Ok(Step {
            heading: keys.heading.clone().map(Spanned::into_inner),
            caption: caption.cloned().map(Spanned::into_inner),
            asks: keys.question.is_some(),
            speed: within(&keys.speed, 0.1..=1_000_000.0)?,
            hold: within(&keys.hold, 0.0..=600.0)?,
            subject,
            from,
            to,
        })
    }

    fn farm(&self, keys: &StepFile) -> Checked<FarmSetup> {
        none_of(
            &[place(&keys.slides), place(&keys.moves)],
            "this key is for a board, and the step shows a field",
        )?;
        let source = match &keys.field {
            Some(rows) => {
                none_of(
                    &[place(&keys.preset)],
                    "a preset goes with a size, not with a field written out",
                )?;
                Source::Given(grid(rows, rows.get_ref(), files::read_field)?)
            }
            None => Source::Preset(
                parsed(&keys.preset, String::clone)?.unwrap_or_default(),
                parsed::<Extent, _>(&keys.size, Loose::text)?.unwrap_or_default(),
            ),
        };
        let series = Series { source, seed: seed(keys)? };
        let sorters = match &keys.strategies {
            None => vec![Sorter::BuiltIn(Strategy::default())],
            Some(names) if (1..=MOST_LANES).contains(&names.get_ref().len()) => {
                names.get_ref().iter().map(|name| self.sorter(name)).collect::<Checked<_>>()?
            }
            Some(names) => {
                return Err(refuse(names, format!("expected 1 to {MOST_LANES} strategies")));
            }
        };
        let view = named(&keys.show, &FarmView::ALL, FarmView::name)?;
        if view.needs_one_row() && series.extent().height() > 1 {
            none_of(&[place(&keys.show)], "bars and weave show a field of one row")?;
        }
        if !matches!(sorters[..], [Sorter::Script(_)])
            || !matches!(view, FarmView::Field | FarmView::Code)
        {
            none_of(&[place(&keys.rules)], "rules go with one script, shown as field or code")?;
        }
        Ok(FarmSetup {
            rules: parsed(&keys.rules, String::clone)?,
            clock: keys.clock.as_ref().map(|clock| *clock.get_ref()).unwrap_or_default(),
            view,
            harvest: keys.harvest.as_ref().is_some_and(|harvest| *harvest.get_ref()),
            follow: within(&keys.follow, 2..=Extent::MAX_SIDE)?,
            trials: within(&keys.trials, 1..=10_000)?.unwrap_or(FarmSetup::USUAL_TRIALS),
            ..FarmSetup::new(series, sorters)
        })
    }

    fn sorter(&self, name: &Spanned<String>) -> Checked<Sorter> {
        match (self.scripts.get(name.get_ref()), self.folder) {
            (Some(program), _) => Ok(Sorter::Script(program.clone())),
            (None, Some(folder)) if Sorter::is_script_path(Path::new(name.get_ref())) => {
                Program::open(&folder.join(name.get_ref()))
                    .map(Sorter::Script)
                    .map_err(|error| refuse(name, error))
            }
            _ => name.get_ref().parse().map(Sorter::BuiltIn).map_err(|error| refuse(name, error)),
        }
    }
}

fn seed(keys: &StepFile) -> Checked<Seed> {
    let seed = parsed(&keys.seed, Loose::text)
        .map_err(|Mistake(place, _)| Mistake(place, "expected a whole number from 0 up".into()))?;
    Ok(seed.unwrap_or(USUAL_SEED))
}

fn tiles(keys: &StepFile) -> Checked<TileSetup> {
    let of_a_field = [
        place(&keys.preset),
        place(&keys.strategies),
        place(&keys.rules),
        place(&keys.clock),
        place(&keys.trials),
        place(&keys.follow),
        place(&keys.harvest),
    ];
    none_of(&of_a_field, "this key is for a field, and the step shows a board")?;
    let start = match (&keys.board, &keys.line) {
        (Some(rows), _) => TileStart::Board(grid(rows, rows.get_ref(), files::read_board)?),
        (_, Some(cells)) => TileStart::Line(line(cells)?),
        _ => {
            let side =
                parsed::<usize, _>(&keys.classic, Loose::text).ok().flatten().and_then(Side::new);
            let expected = || {
                Mistake(
                    place(&keys.classic).unwrap_or_default(),
                    format!("expected the board's side, 1 to {}", Side::MAX.get()),
                )
            };
            TileStart::Classic(side.ok_or_else(expected)?, seed(keys)?)
        }
    };
    let slides = keys
        .slides
        .as_ref()
        .map(|words| slides(words, &start))
        .transpose()?
        .unwrap_or(Slides::These(Vec::new()));
    let moves = within(&keys.moves, 0..=Limits::MAX_MOVES)?.unwrap_or(Census::MOVES);
    Ok(TileSetup { start, slides, moves, view: named(&keys.show, &TileView::ALL, TileView::name)? })
}

/// One row of cells, as the top row of a square board.
fn line(cells: &Spanned<String>) -> Checked<Board> {
    let length = cells.get_ref().split_whitespace().count();
    if Side::new(length).is_none() {
        return Err(refuse(
            cells,
            format!("expected 1 to {} cells with spaces between them", Side::MAX.get()),
        ));
    }
    let below = format!("\n{}", "0 ".repeat(length)).repeat(length - 1);
    grid(
        cells,
        &format!(
            "{}{below}",
            if length == 1 { format!("1\n{}", cells.get_ref()) } else { cells.get_ref().clone() }
        ),
        files::read_board,
    )
}

fn slides(words: &Spanned<String>, start: &TileStart) -> Checked<Slides> {
    let on_a_line = matches!(start, TileStart::Line(_));
    let choices = if on_a_line { &[Slide::Left, Slide::Right][..] } else { &Slide::ALL };
    match (words.get_ref().trim(), start) {
        ("best", TileStart::Board(_)) => Ok(Slides::Best),
        ("greedy", TileStart::Board(_)) => Ok(Slides::Greedy),
        (list, _) => {
            let each = list.split([' ', ',', '\n', '\t']).filter(|word| !word.is_empty());
            let slides = each
                .map(|word| names::find("slide", word, choices, Slide::name))
                .collect::<Result<_, _>>();
            slides.map(Slides::These).map_err(|error| refuse(words, error))
        }
    }
}

fn moment(key: &Key<Loose>, here: Moment, subject: Option<&Subject>) -> Checked<Option<Moment>> {
    let Some(value) = key else { return Ok(None) };
    let has_passes = matches!(subject, Some(Subject::Farm(FarmSetup { sorters, clock: super::Clock::Ticks, .. })) if matches!(sorters[0], Sorter::BuiltIn(_)));
    let text = value.get_ref().text();
    let moment = match text.trim() {
        "start" => Some(Moment::Start),
        "here" => Some(here),
        "end" => Some(Moment::End),
        "rows" if has_passes => Some(Moment::Rows),
        other => match other.strip_prefix("pass ") {
            Some(pass) => pass.trim().parse().ok().filter(|_| has_passes).map(Moment::Pass),
            None => other.parse().ok().map(Moment::After),
        },
    };
    let passes = if has_passes { "\"rows\", \"pass 1\", " } else { "" };
    moment.map(Some).ok_or_else(|| {
        refuse(
            value,
            format!("expected a count of ticks or slides, {passes}\"start\", \"here\" or \"end\""),
        )
    })
}
