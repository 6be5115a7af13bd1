//! Each trail's levels, as the map shows them.

use crate::{
    farm::Size,
    game::{
        core::*,
        draw::{CactusLook, Picture, Stars},
        modes::trails::{self, Trail},
    },
    pack::{Pack, PackLevel},
    puzzles::{self, Kind, Puzzle, PuzzleId},
    store::{Campaign, Progress},
};
use std::sync::Arc;

/// Each kind of puzzle is cut into this many chapters, named `<kind>-chapter-<number>`.
const PUZZLE_CHAPTERS: usize = 6;
/// A pack's chapter with more levels than this takes several columns.
const MOST_STOPS: usize = 6;

/// A named group of levels, which is one column of the map.
pub(super) struct Chapter {
    pub title: String,
    /// What the chapter is about. It is empty where all levels ask the same, as puzzles do.
    pub summary: String,
    pub stops: Vec<Stop>,
}

/// A level on the path.
pub(super) struct Stop {
    pub id: String,
    pub name: String,
    /// The name with its number, which shows the order, since every other chapter runs upwards.
    pub label: String,
    pub picture: Picture,
    pub stars: Stars,
    /// The request that opens the level.
    pub request: AnyRequest,
}

impl Stop {
    /// Whether it is still to be solved.
    pub(super) fn is_unsolved(&self) -> bool {
        self.stars == Stars::default()
    }
}

impl Chapter {
    pub(super) fn is_unsolved(&self) -> bool {
        self.stops.iter().any(Stop::is_unsolved)
    }
}

/// Returns a level's marker: a seedling that grows with the stars, and flowers at three.
fn plant(stars: Stars) -> Picture {
    // Stars that were won with help count as one.
    let growth = stars.earned.max(stars.helped.min(1));
    match usize::from(growth) {
        0 => Picture::Seedling,
        size => Picture::Cactus {
            size: Size::clamped(size),
            largest: Size::clamped(usize::from(trails::MOST_STARS)),
            look: CactusLook::Plain,
        },
    }
}

pub(super) fn of_pack(pack: &Arc<Pack>, progress: &Campaign, language: Language) -> Vec<Chapter> {
    let stop = |level: &PackLevel| {
        let stars = trails::level_stars(level, progress);
        let name = level.title(language).to_owned();
        Stop {
            id: level.id().to_owned(),
            label: format!("{}. {name}", level.index() + 1),
            name,
            picture: plant(stars),
            stars,
            request: Open(level.clone()).into(),
        }
    };
    let levels = Vec::from_iter(pack.levels());
    let mut groups = Vec::new();
    for chapter in &pack.chapters {
        let summary = chapter.file.summary.as_ref().map_or("", |summary| summary.get(language));
        groups.push((&chapter.file.title, summary, &levels[chapter.levels.clone()]));
    }
    if groups.is_empty() {
        groups.push((&pack.title, "", &levels));
    }
    let mut columns = Vec::new();
    for (title, summary, levels) in groups {
        let column_count = levels.len().div_ceil(MOST_STOPS).max(1);
        for part in levels.chunks(levels.len().div_ceil(column_count).max(1)) {
            columns.push(Chapter {
                title: title.get(language).to_owned(),
                summary: summary.to_owned(),
                stops: part.iter().map(stop).collect(),
            });
        }
    }
    columns
}

pub(super) fn of_puzzles(kind: Kind, progress: &Progress, language: Language) -> Vec<Chapter> {
    let stop = |(index, puzzle): (usize, &Puzzle)| {
        let id = PuzzleId::Level { kind, index };
        let stars = trails::puzzle_stars(&id, puzzle, progress);
        let picture = if let Puzzle::Slides(puzzle) = puzzle {
            Picture::Tile(puzzle.target)
        } else {
            plant(stars)
        };
        let name = say!(language, "level-number", level = index + 1);
        Stop {
            id: format!("level-{}", index + 1),
            label: name.clone(),
            name,
            picture,
            stars,
            request: Open(id).into(),
        }
    };
    let levels = puzzles::levels(kind);
    let mut stops = levels.iter().enumerate().map(stop);
    let chapter = |number| Chapter {
        title: say!(language, format!("{}-chapter-{number}", Trail::Puzzles(kind).name_id())),
        summary: String::new(),
        stops: stops.by_ref().take(levels.len().div_ceil(PUZZLE_CHAPTERS)).collect(),
    };
    (1..=PUZZLE_CHAPTERS).map(chapter).collect()
}
