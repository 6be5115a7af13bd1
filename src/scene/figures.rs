//! Runs the rules for a step: the numbers for its caption, and the stretch that it plays.

use super::{
    Clock, FarmSetup, Moment, Phrase, Slides, Step, Subject, TileSetup,
    caption::{Part, parts},
};
use crate::{
    farm::{
        Extent, Farm, Harvest, Line, Trace,
        trials::{self, Summary},
    },
    language::Language,
    names,
    script::{GAME_TICKS_AN_ACTION, Sorter},
    tiles::{
        Board, Game, Slide, Tile,
        solver::{self, Census, Fate, Limits, Solution},
    },
};
use indicatif::HumanCount;
use std::{cell::OnceCell, collections::HashMap};

/// A step, worked out.
#[derive(Clone, Debug, Default)]
pub(crate) struct Worked {
    figures: HashMap<String, String>,
    /// On the playhead's scale, where infinity is the end.
    pub(crate) stretch: (f64, f64),
    /// For a board: the game with its slides played, and the solver's answer if they are that.
    pub(crate) game: Option<(Game, Option<Solution>)>,
}

type Table<Facts> = &'static [(&'static str, fn(&Facts) -> String)];

fn count(count: impl TryInto<u64>) -> String {
    HumanCount(count.try_into().unwrap_or_default()).to_string()
}

fn tile(tile: Option<Tile>) -> String {
    tile.map_or(0, Tile::value).to_string()
}

pub(super) fn top_row(board: &Board, value: impl Fn(Tile) -> u64) -> String {
    let cells = board
        .rows()
        .take(1)
        .flatten()
        .map(|cell| cell.map_or(".".into(), |tile| value(tile).to_string()));
    cells.collect::<Vec<_>>().join(" ")
}

struct TileFacts {
    moves: u8,
    game: Game,
    /// The turn that the step ends at.
    turn: usize,
    solution: OnceCell<Solution>,
    census: OnceCell<Census>,
}

impl TileFacts {
    fn solution(&self) -> &Solution {
        self.solution.get_or_init(|| {
            solver::solve(&self.game.board(0), Limits::clamped(self.moves), &Default::default())
        })
    }

    fn census(&self) -> &Census {
        self.census.get_or_init(|| Census::of(&self.game.board(0)))
    }

    /// One tile of the largest pair that the first slide merges.
    fn first_merge(&self) -> Option<Tile> {
        let (board, slide) = (self.game.board(0), *self.game.slides().first()?);
        board
            .slide(slide)
            .journeys
            .iter()
            .filter(|journey| journey.absorbed)
            .filter_map(|journey| board.tile(journey.from))
            .max()
    }
}

const OF_A_BOARD: Table<TileFacts> = &[
    ("before", |facts| top_row(&facts.game.board(0), Tile::value).replace(' ', "\u{a0}")),
    ("after", |facts| top_row(&facts.game.board(facts.turn), Tile::value).replace(' ', "\u{a0}")),
    ("largest", |facts| tile(facts.game.board(facts.turn).largest())),
    ("score", |facts| count(facts.game.position(facts.turn).score)),
    ("slides", |facts| count(facts.game.slides().len())),
    ("pair", |facts| tile(facts.first_merge())),
    ("merged", |facts| tile(facts.first_merge().map(Tile::doubled))),
    ("marked", |facts| {
        facts.first_merge().map_or(0, |tile| tile.doubled().value() - 1).to_string()
    }),
    ("ways", |_| count(Slide::ALL.len())),
    ("moves", |facts| count(facts.moves)),
    ("sequences", |facts| count((Slide::ALL.len() as u64).pow(facts.moves.into()))),
    ("best", |facts| tile(facts.solution().best)),
    ("boards", |facts| count(facts.solution().nodes)),
    ("reaching", |facts| count(facts.census().reaching(facts.census().solution.best))),
    ("tried", |facts| count(facts.census().with_fate(Fate::Tried))),
];

struct LaneFacts {
    setup: FarmSetup,
    sorter: Sorter,
    trace: OnceCell<Trace>,
    to: Moment,
}

impl LaneFacts {
    /// A script that fails is counted up to its error, which its lane shows.
    fn sort(&self, series: &trials::Series) -> Trace {
        self.sorter.attempt(&series.field(0), series.seed).0
    }

    fn trace(&self) -> &Trace {
        self.trace.get_or_init(|| self.sort(&self.setup.series))
    }

    fn position(&self, moment: Moment) -> usize {
        let passes = || self.trace().passes();
        let pass = match moment {
            Moment::Start => return 0,
            Moment::After(ticks) => return ticks as usize,
            Moment::Pass(pass) => passes().get(pass as usize),
            Moment::Rows => passes().iter().find(|pass| matches!(pass.line, Line::Column(_))),
            Moment::End => None,
        };
        pass.map_or(usize::MAX, |pass| pass.first_step)
    }

    fn time(&self, moment: Moment) -> f64 {
        match (self.position(moment), self.setup.clock) {
            (usize::MAX, _) => f64::INFINITY,
            (ticks, Clock::Ticks) => ticks as f64,
            (game_ticks, Clock::GameTicks) => game_ticks as f64 / GAME_TICKS_AN_ACTION,
        }
    }

    fn extent(&self) -> Extent {
        self.setup.series.extent()
    }

    /// The farm where the step ends.
    fn farm(&self) -> Farm {
        self.trace().farm_at(self.position(self.to))
    }

    fn harvest(&self) -> Harvest {
        let farm = self.farm();
        farm.harvest_at(farm.drones().next().map(|(_, cell)| cell).unwrap_or_default())
    }

    fn sorted_lines(&self, rows: bool) -> usize {
        let farm = self.farm();
        farm.rows_and_columns()
            .filter(|&line| matches!(line, Line::Row(_)) == rows && farm.disorder_in(line) == 0)
            .count()
    }

    fn growth(&self) -> String {
        let wider =
            Extent::clamped(self.extent().width().saturating_mul(2), self.extent().height());
        let ticks = self.sort(&self.setup.series.resized(wider)).tally().ticks;
        format!("{:.1}", ticks as f64 / self.trace().tally().ticks.max(1) as f64)
    }

    fn mean(&self) -> String {
        let sorter = &self.sorter;
        let sort = |field: &_, seed| Ok::<_, ()>(sorter.attempt(field, seed).0);
        let trials =
            self.setup.series.run(self.setup.trials, &Default::default(), sort).unwrap_or_default();
        count(Summary::of(&trials).mean_ticks.round() as u64)
    }
}

const OF_A_FIELD: Table<LaneFacts> = &[
    ("width", |facts| count(facts.extent().width())),
    ("height", |facts| count(facts.extent().height())),
    ("cacti", |facts| count(facts.extent().area())),
    ("row", |facts| {
        facts
            .setup
            .series
            .field(0)
            .to_string()
            .lines()
            .next()
            .unwrap_or_default()
            .replace(' ', "\u{a0}")
    }),
    ("disorder", |facts| count(facts.trace().farm_at(0).disorder())),
    ("full-harvest", |facts| count(Harvest::amount_for(facts.extent().area()))),
    ("trials", |facts| count(facts.setup.trials)),
    ("taken", |facts| count(facts.harvest().taken.len())),
    ("harvest", |facts| count(facts.harvest().amount())),
    ("sorted-rows", |facts| count(facts.sorted_lines(true))),
    ("sorted-columns", |facts| count(facts.sorted_lines(false))),
    ("ticks", |facts| count(facts.trace().tally().ticks)),
    ("moves", |facts| count(facts.trace().tally().moves)),
    ("swaps", |facts| count(facts.trace().tally().swaps)),
    ("passes", |facts| count(facts.trace().passes().len())),
    ("swapping-passes", |facts| {
        count(facts.trace().passes().iter().filter(|pass| pass.swapped).count())
    }),
    ("growth", LaneFacts::growth),
    ("mean", LaneFacts::mean),
];

fn look_up<Facts>(table: Table<Facts>, name: &str) -> Result<fn(&Facts) -> String, String> {
    names::find("figure", name, table, |(name, _)| name)
        .map(|(_, figure)| figure)
        .map_err(|error| error.to_string())
}

/// `cocktail.ticks` is about that lane, and `ticks` about the first.
fn lane_figure(name: &str, setup: &FarmSetup) -> Result<(usize, fn(&LaneFacts) -> String), String> {
    let Some((lane, name)) = name.rsplit_once('.') else {
        return Ok((0, look_up(OF_A_FIELD, name)?));
    };
    let lanes = || setup.sorters.iter().map(Sorter::short_name);
    let place = lanes().position(|known| known == lane || known.strip_suffix(".py") == Some(lane));
    let expected = || {
        format!(
            "no lane is called `{lane}`; this step has {}",
            lanes().collect::<Vec<_>>().join(", ")
        )
    };
    Ok((place.ok_or_else(expected)?, look_up(OF_A_FIELD, name)?))
}

/// Whether a step with this subject has such a figure, found without working it out.
pub(super) fn check(name: &str, subject: Option<&Subject>) -> Result<(), String> {
    match subject {
        Some(Subject::Tiles(_)) => look_up(OF_A_BOARD, name).map(drop),
        Some(Subject::Farm(setup)) if setup.rules.is_none() => lane_figure(name, setup).map(drop),
        _ => Err(format!("the figure `{name}` needs a board, or a field to sort")),
    }
}

impl Step {
    /// As slow as the searches and sorts that the step asks for.
    pub(crate) fn work_out(&self) -> Worked {
        let names = self.caption.iter().chain(&self.heading).flat_map(Phrase::figures);
        let mut worked = Worked::default();
        let mut fill = |figure: &dyn Fn(&str) -> Option<String>| {
            for name in names.clone() {
                worked
                    .figures
                    .entry(name.into())
                    .or_insert_with(|| figure(name).unwrap_or_default());
            }
        };
        match &self.subject {
            Some(Subject::Tiles(setup)) => {
                let turn = |moment| match moment {
                    Moment::Start => 0,
                    Moment::After(slides) => slides as usize,
                    _ => usize::MAX,
                };
                let facts = played(setup, turn(self.to));
                fill(&|name| Some(look_up(OF_A_BOARD, name).ok()?(&facts)));
                worked.stretch = (turn(self.from) as f64, turn(self.to) as f64);
                worked.game = Some((
                    facts.game,
                    facts.solution.into_inner().filter(|_| setup.slides == Slides::Best),
                ));
            }
            Some(Subject::Farm(setup)) => {
                let lane = |sorter: &Sorter| LaneFacts {
                    setup: setup.clone(),
                    sorter: sorter.clone(),
                    trace: OnceCell::new(),
                    to: self.to,
                };
                let lanes: Vec<_> = setup.sorters.iter().map(lane).collect();
                fill(&|name| {
                    lane_figure(name, setup).ok().map(|(lane, figure)| figure(&lanes[lane]))
                });
                worked.stretch = (lanes[0].time(self.from), lanes[0].time(self.to));
            }
            None => {}
        }
        worked
    }
}

fn played(setup: &TileSetup, turn: usize) -> TileFacts {
    let mut facts = TileFacts {
        moves: setup.moves,
        game: setup.start.game(),
        turn,
        solution: OnceCell::new(),
        census: OnceCell::new(),
    };
    let slides = match &setup.slides {
        Slides::These(slides) => slides.clone(),
        Slides::Best => facts.solution().moves.clone(),
        Slides::Greedy => solver::greedy_path(&facts.game.board(0), setup.moves),
    };
    for slide in slides {
        facts.game.play(usize::MAX, slide);
    }
    facts
}

impl Worked {
    pub(crate) fn fill_in(&self, phrase: &Phrase, language: Language) -> String {
        let text = |part| match part {
            Part::Words(words) => words,
            Part::Figure(name) => self.figures.get(name).map_or("", String::as_str),
        };
        parts(phrase.get(language)).into_iter().map(text).collect()
    }
}
