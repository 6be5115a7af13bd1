//! Each trail's chapters and levels, as the map shows them.

use crate::{
    farm::Size,
    game::{
        core::*,
        draw::{CactusLook, Picture, Stars},
        modes::trails::{self, MOST_STARS, Marks, Trail},
    },
    pack::{Pack, PackLevel},
    phrase::Phrase,
    puzzles::{self, Kind, Puzzle, PuzzleId},
    store::{Campaign, Progress},
};
use std::sync::Arc;

/// Each kind of puzzle is cut into this many chapters, named `<kind>-chapter-<number>`.
const PUZZLE_CHAPTERS: usize = 6;
/// A pack's chapter with more levels than this is cut into several.
const MOST_STOPS: usize = 8;

/// All the chapters of a trail, in order.
#[derive(Default)]
pub(super) struct Journey {
    pub chapters: Vec<Chapter>,
}

/// A named group of levels. The map shows one at a time.
pub(super) struct Chapter {
    pub title: String,
    /// What the chapter is about. It is empty where all levels ask the same, as puzzles do.
    pub summary: String,
    /// The words that close the chapter. They are here only once all its levels are solved.
    pub ending: Option<String>,
    pub stops: Vec<Stop>,
}

/// A level on the road.
pub(super) struct Stop {
    pub id: String,
    pub name: String,
    /// The name with the level's number.
    pub label: String,
    pub picture: Picture,
    pub stars: Stars,
    /// The marks above three stars, if the level has records and those stars are won.
    pub marks: Option<Marks>,
    /// Whether this is the level that the player opened last.
    pub was_open_last: bool,
    /// The request that opens the level.
    pub request: AnyRequest,
}

impl Stop {
    pub(super) fn is_solved(&self) -> bool {
        self.stars != Stars::default()
    }
}

impl Chapter {
    pub(super) fn is_solved(&self) -> bool {
        self.stops.iter().all(Stop::is_solved)
    }

    pub(super) fn has_every_star(&self) -> bool {
        self.stops.iter().all(|stop| stop.stars.earned == MOST_STARS)
    }

    pub(super) fn has(&self, stop: &Stop) -> bool {
        self.stops.iter().any(|own| own.id == stop.id)
    }
}

impl Journey {
    pub(super) fn stops(&self) -> impl Iterator<Item = &Stop> {
        self.chapters.iter().flat_map(|chapter| &chapter.stops)
    }

    /// Returns the level to play next: the first unsolved one from where the player was last, or
    /// else from the start.
    pub(super) fn next_stop(&self) -> Option<&Stop> {
        let onwards = self.stops().skip_while(|stop| !stop.was_open_last);
        onwards.chain(self.stops()).find(|stop| !stop.is_solved())
    }

    /// Returns the index of the chapter that the map opens at.
    pub(super) fn players_chapter(&self) -> usize {
        let last_open = self.stops().find(|stop| stop.was_open_last);
        let Some(stop) = last_open.or(self.next_stop()).or(self.stops().last()) else { return 0 };
        self.chapters.iter().position(|chapter| chapter.has(stop)).unwrap_or_default()
    }
}

/// Counts the stars of these levels. No levels get an empty text.
pub(super) fn stars_text<'a>(stops: impl IntoIterator<Item = &'a Stop>) -> String {
    let stars: Vec<_> = stops.into_iter().map(|stop| usize::from(stop.stars.earned)).collect();
    let earned: usize = stars.iter().sum();
    let most = usize::from(MOST_STARS) * stars.len();
    if most == 0 { String::new() } else { format!("★ {earned} / {most}") }
}

/// Returns a level's marker: a seedling that grows with the stars, and flowers at three.
fn plant(stars: Stars) -> Picture {
    // Stars that were won with help count as one.
    let growth = stars.earned.max(stars.helped.min(1));
    match usize::from(growth) {
        0 => Picture::Seedling,
        size => Picture::Cactus {
            size: Size::clamped(size),
            largest: Size::clamped(usize::from(MOST_STARS)),
            look: CactusLook::Plain,
        },
    }
}

fn stop_of_level(level: &PackLevel, progress: &Campaign, language: Language) -> Stop {
    let stars = trails::level_stars(level, progress);
    let name = level.title(language).to_owned();
    let offers_marks = level.file.best.is_some() && stars.earned == MOST_STARS;
    Stop {
        id: level.id().to_owned(),
        label: format!("{}. {name}", level.index() + 1),
        name,
        picture: plant(stars),
        stars,
        marks: offers_marks.then(|| trails::level_marks(level, progress)),
        was_open_last: progress.last_open == Some(level.key()),
        request: Open(level.clone()).into(),
    }
}

pub(super) fn of_pack(pack: &Arc<Pack>, progress: &Campaign, language: Language) -> Journey {
    let words = |phrase: &Phrase| phrase.get(language).to_owned();
    let levels = Vec::from_iter(pack.levels());
    let mut groups = Vec::new();
    for chapter in &pack.chapters {
        groups.push((Some(&chapter.file), &levels[chapter.levels.clone()]));
    }
    if groups.is_empty() {
        groups.push((None, &levels));
    }
    let mut chapters = Vec::new();
    for (file, levels) in groups {
        let first_part = chapters.len();
        let part_count = levels.len().div_ceil(MOST_STOPS).max(1);
        for part in levels.chunks(levels.len().div_ceil(part_count).max(1)) {
            chapters.push(Chapter {
                title: words(file.map_or(&pack.title, |file| &file.title)),
                summary: file.and_then(|file| file.summary.as_ref()).map(words).unwrap_or_default(),
                ending: None,
                stops: part.iter().map(|level| stop_of_level(level, progress, language)).collect(),
            });
        }
        let parts = &mut chapters[first_part..];
        if parts.iter().all(Chapter::is_solved)
            && let Some(last_part) = parts.last_mut()
        {
            last_part.ending = file.and_then(|file| file.ending.as_ref()).map(words);
        }
    }
    Journey { chapters }
}

pub(super) fn of_puzzles(kind: Kind, progress: &Progress, language: Language) -> Journey {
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
            marks: None,
            was_open_last: progress.attempt.as_ref().is_some_and(|attempt| attempt.puzzle == id),
            request: Open(id).into(),
        }
    };
    let levels = puzzles::levels(kind);
    let mut stops = levels.iter().enumerate().map(stop);
    let chapter = |number| Chapter {
        title: say!(language, format!("{}-chapter-{number}", Trail::Puzzles(kind).name_id())),
        summary: String::new(),
        ending: None,
        stops: stops.by_ref().take(levels.len().div_ceil(PUZZLE_CHAPTERS)).collect(),
    };
    Journey { chapters: (1..=PUZZLE_CHAPTERS).map(chapter).collect() }
}
