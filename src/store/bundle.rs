//! All the saves in one file, to carry them to another computer or browser.

use super::{
    Answers, Campaign, Document, Drafts, FarmBests, Games, OwnLessons, OwnPacks, Packs, Progress,
    Settings, Store, Workshop,
    format::{self, DecodeError},
};
use crate::{
    files::{self, text},
    message::{Message, message},
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, path::Path};

const FORMAT: &str = "tilefarm-saves";
const VERSION: u64 = 1;
const MOST_MIB: u64 = 64;
const MOST_BYTES: u64 = MOST_MIB << 20;

/// Every saved document, as one export holds them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Bundle {
    pub(crate) settings: Settings,
    pub(crate) games: Games,
    pub(crate) progress: Progress,
    pub(crate) campaign: Campaign,
    pub(crate) workshop: Workshop,
    pub(crate) drafts: Drafts,
    pub(crate) lesson: OwnLessons,
    pub(crate) answers: Answers,
    pub(crate) packs: Packs,
    pub(crate) own_packs: OwnPacks,
    pub(crate) farm_bests: FarmBests,
}

/// How many things of each kind an import added or bettered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Added {
    pub(crate) games: usize,
    pub(crate) levels: usize,
    pub(crate) puzzles: usize,
    pub(crate) scripts: usize,
    pub(crate) boards_and_fields: usize,
    pub(crate) lesson_steps: usize,
    pub(crate) answers: usize,
    pub(crate) packs: usize,
    pub(crate) own_levels: usize,
    pub(crate) farm_bests: usize,
}

/// A bundle as it is written in JSON. Each save file is held as its text, and so keeps its own
/// version and checksum.
#[derive(Serialize, Deserialize)]
struct BundleFile {
    format: String,
    version: u64,
    #[serde(default)]
    files: BTreeMap<String, String>,
}

impl Bundle {
    pub(crate) const EXTENSION: &str = "tilefarm";

    /// Whether `path` has the extension of a bundle.
    pub(crate) fn is_path(path: &Path) -> bool {
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(Self::EXTENSION))
    }

    /// Adds all of `other` but its settings, which would have to replace those here.
    pub(crate) fn import(&mut self, other: &Self) -> Added {
        let mut scripts = self.drafts.import(&other.drafts);
        let mut lane_scripts = other.workshop.scripts_of_lanes();
        // A lane holds its script as it was last run, which is of no use beside the script itself.
        let has_draft = |name: &str| other.drafts.drafts.iter().any(|draft| draft.name == name);
        lane_scripts.drafts.retain(|lane| !has_draft(&lane.name));
        scripts += self.drafts.import(&lane_scripts);
        Added {
            games: self.games.import(&other.games),
            levels: self.campaign.import(&other.campaign),
            puzzles: self.progress.import(&other.progress),
            scripts,
            boards_and_fields: self.workshop.import(&other.workshop),
            lesson_steps: self.lesson.import(&other.lesson),
            answers: self.answers.import(&other.answers),
            packs: self.packs.import(&other.packs),
            own_levels: self.own_packs.import(&other.own_packs),
            farm_bests: self.farm_bests.import(&other.farm_bests),
        }
    }

    /// Returns the contents of the bundle's file.
    pub(crate) fn to_text(&self) -> serde_json::Result<String> {
        fn file<D: Document>(document: &D) -> serde_json::Result<(String, String)> {
            Ok((D::NAME.into(), format::encode(&document.clone().within_limits())?))
        }
        let files = BTreeMap::from([
            file(&self.settings)?,
            file(&self.games)?,
            file(&self.progress)?,
            file(&self.campaign)?,
            file(&self.workshop)?,
            file(&self.drafts)?,
            file(&self.lesson)?,
            file(&self.answers)?,
            file(&self.packs)?,
            file(&self.own_packs)?,
            file(&self.farm_bests)?,
        ]);
        serde_json::to_string_pretty(&BundleFile { format: FORMAT.into(), version: VERSION, files })
    }

    /// Reads a bundle's file. It is refused whole if any part is damaged or from a later release.
    pub(crate) fn open(path: &Path) -> Result<Self, Message> {
        let bytes =
            text::load_up_to(path, MOST_BYTES).map_err(|cause| files::about(path, cause))?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err(files::about(path, message!("bundle-too-large", most = MOST_MIB)));
        }
        Self::from_text(&text::decode(&bytes)).map_err(|cause| files::about(path, cause))
    }

    /// Reads the contents of a bundle's file.
    pub(crate) fn from_text(text: &str) -> Result<Self, Message> {
        Self::read(text).map_err(|error| match error {
            DecodeError::Damaged => message!("bundle-damaged"),
            DecodeError::Newer => message!("bundle-newer"),
        })
    }

    fn read(text: &str) -> Result<Self, DecodeError> {
        let file: BundleFile = serde_json::from_str(text).map_err(|_| DecodeError::Damaged)?;
        if file.format != FORMAT {
            return Err(DecodeError::Damaged);
        }
        if file.version > VERSION {
            return Err(DecodeError::Newer);
        }
        Ok(Self {
            settings: file.document()?,
            games: file.document()?,
            progress: file.document()?,
            campaign: file.document()?,
            workshop: file.document()?,
            drafts: file.document()?,
            lesson: file.later_document()?,
            answers: file.later_document()?,
            packs: file.later_document()?,
            own_packs: file.later_document()?,
            farm_bests: file.later_document()?,
        })
    }
}

impl BundleFile {
    /// Decodes the document of type `D`. A missing one counts as damage.
    fn document<D: Document>(&self) -> Result<D, DecodeError> {
        format::decode(self.files.get(D::NAME).ok_or(DecodeError::Damaged)?.as_bytes())
    }

    /// Decodes a document that the first releases did not save, and so may be missing.
    fn later_document<D: Document>(&self) -> Result<D, DecodeError> {
        if self.files.contains_key(D::NAME) { self.document() } else { Ok(D::default()) }
    }
}

impl Store {
    /// Returns what is saved, with this window's changes even if they could not be written.
    pub(crate) fn export(&self) -> Bundle {
        self.flush();
        Bundle {
            settings: self.writer.latest(),
            games: self.writer.latest(),
            progress: self.writer.latest(),
            campaign: self.writer.latest(),
            workshop: self.writer.latest(),
            drafts: self.writer.latest(),
            lesson: self.writer.latest(),
            answers: self.writer.latest(),
            packs: self.writer.latest(),
            own_packs: self.writer.latest(),
            farm_bests: self.writer.latest(),
        }
    }
}
