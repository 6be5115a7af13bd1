//! Each trail's levels, as the map shows them.

use crate::{
    campaign,
    farm::Size,
    game::{
        core::*,
        draw::{CactusLook, Picture, Stars},
        modes::trails::{self, CampaignLevel, Trail},
    },
    puzzles::{self, Kind, Puzzle, PuzzleId},
    store::{Campaign, Progress},
};

/// Each kind of puzzle is cut into this many chapters, named `<kind>-chapter-<number>`.
const PUZZLE_CHAPTERS: usize = 6;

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

pub(super) fn of_trail(
    trail: Trail,
    campaign: &Campaign,
    progress: &Progress,
    language: Language,
) -> Vec<Chapter> {
    match trail {
        Trail::Campaign => of_campaign(campaign, language),
        Trail::Puzzles(kind) => of_puzzles(kind, progress, language),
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

fn of_campaign(campaign: &Campaign, language: Language) -> Vec<Chapter> {
    let stop = |level: &'static campaign::Level| {
        let stars = trails::level_stars(level, campaign);
        let request = Open(CampaignLevel(&level.id)).into();
        let name = level.title().say(language);
        let number = 1 + campaign::levels().take_while(|other| other.id != level.id).count();
        Stop {
            id: level.id.clone(),
            label: format!("{number}. {name}"),
            name,
            picture: plant(stars),
            stars,
            request,
        }
    };
    let chapter = |chapter: &'static campaign::Chapter| Chapter {
        title: chapter.title().say(language),
        summary: chapter.summary().say(language),
        stops: chapter.levels.iter().map(stop).collect(),
    };
    campaign::chapters().iter().map(chapter).collect()
}

fn of_puzzles(kind: Kind, progress: &Progress, language: Language) -> Vec<Chapter> {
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
