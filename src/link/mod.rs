//! Links: an address whose fragment says what to open. `docs/links.md` has the format.
//!
//! A link comes from a stranger. It has a file's limits, and can name no file.

mod finding;
mod packing;
mod site;
#[cfg(test)]
mod tests;

use crate::{
    files::text::MAX_FILE_BYTES,
    hand_in::HandIn,
    language::Language,
    message::{Explain, Message, message},
    names,
    pack::{Pack, PackLevel, campaign},
    progress::ProgressToken,
    puzzles::Shared,
    scene::{Lesson, Scene},
    script::{Rules, WrittenStart},
};
use finding::FoundFragment;
use packing::{pack, unpack};
pub(crate) use site::{NO_SITE, public_site};
use std::{collections::HashSet, sync::Arc};

/// The keys that say what a link opens. A fragment that begins with one of these is ours.
const KINDS: [&str; 9] =
    ["play", "lesson", "level", "pack", "my-pack", "code", "scene", "script", "hand-in"];
/// No more hand-ins are read from one text once they come to this many bytes.
const MOST_HAND_IN_BYTES: usize = 64 << 20;
const LONGEST_SCRIPT_NAME: usize = 40;

/// What an address asks the game to open, and in which language.
#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub(crate) target: Target,
    /// This is `None` if the visitor's own language is to be used.
    pub(crate) language: Option<Language>,
}

/// The thing that a link opens. A lesson or a scene comes with a step, which counts from 0 here and
/// from 1 in an address.
#[derive(Clone, Debug)]
pub(crate) enum Target {
    Mode(Mode),
    Lesson(Lesson, usize),
    /// A level. Unless it is the campaign's, its pack travels inside the link, without solutions.
    Level(PackLevel),
    /// A pack other than the campaign, which travels inside the link.
    Pack(Arc<Pack>, Solutions),
    /// A pack that the visitor already has, by its key, and perhaps the id of one of its levels. The
    /// page's address has this form, so a reload neither reveals solutions nor undoes an update.
    OnMap {
        pack: String,
        level: Option<String>,
    },
    Code(Shared),
    Scene(Arc<Scene>, usize),
    Script(SharedScript),
    HandIn(Arc<HandIn>),
}

/// Whether a link to a pack holds the solutions that the pack has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Solutions {
    Kept,
    LeftOut,
}

/// A screen that a link can open. The names are those of `tilefarm play`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mode {
    Classic,
    Campaign,
    Puzzles,
    Daily,
    Lessons,
    Solver,
    Farm,
    Race,
    Editor,
    Class,
    Bots,
}

/// A script that travels whole inside a link, with how it is to be started.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SharedScript {
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) rules: Option<Rules>,
    pub(crate) start: WrittenStart,
}

impl SharedScript {
    /// Writes the part of an address after its `#`.
    fn fragment(&self) -> Result<String, Message> {
        let mut fragment = format!("script={}", pack(&format!("{}\n{}", self.name, self.text))?);
        if let Some(rules) = self.rules {
            fragment += &format!("&rules={}", rules.name());
        }
        if let Some(call) = &self.start.call {
            fragment += &format!("&call={}", pack(call)?);
        }
        if !self.start.sets.is_empty() {
            fragment += &format!("&set={}", pack(&self.start.sets.join("\n"))?);
        }
        Ok(fragment)
    }
}

impl Mode {
    pub(crate) const ALL: [Self; 11] = {
        use Mode::*;
        [Classic, Campaign, Puzzles, Daily, Lessons, Solver, Farm, Race, Editor, Class, Bots]
    };

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Classic => "2048",
            Self::Campaign => "campaign",
            Self::Puzzles => "puzzles",
            Self::Daily => "daily",
            Self::Lessons => "lessons",
            Self::Solver => "solver",
            Self::Farm => "farm",
            Self::Race => "race",
            Self::Editor => "editor",
            Self::Class => "class",
            Self::Bots => "bots",
        }
    }
}

impl Link {
    /// Whether `text` holds an address with a fragment of ours.
    pub(crate) fn is_in(text: &str) -> bool {
        FoundFragment::in_text(text).is_some()
    }

    /// Reads the link in `text`, if it has one, whatever site that names.
    pub(crate) fn read(text: &str) -> Option<Result<Self, Message>> {
        FoundFragment::in_text(text).as_ref().map(Self::of_found)
    }

    /// Reads every link to a hand-in that `text` holds. A link that is there twice counts once.
    pub(crate) fn hand_ins_in(text: &str) -> Vec<Result<Arc<HandIn>, Message>> {
        let mut hand_ins = Vec::new();
        let mut seen = HashSet::new();
        let mut bytes = 0;
        for found in FoundFragment::all_in_text(text, &["hand-in"]) {
            if bytes > MOST_HAND_IN_BYTES {
                hand_ins.push(Err(message!("hand-in-too-many", mib = MOST_HAND_IN_BYTES >> 20)));
                break;
            }
            match Self::of_found(&found).map(|link| link.target) {
                Ok(Target::HandIn(hand_in)) => {
                    let text = hand_in.to_text().unwrap_or_default();
                    bytes += text.len();
                    if seen.insert(text) {
                        hand_ins.push(Ok(hand_in));
                    }
                }
                Ok(_) => {}
                Err(cause) => {
                    // A link that is refused may have been unpacked up to the limit first.
                    bytes += MAX_FILE_BYTES;
                    hand_ins.push(Err(cause));
                }
            }
        }
        hand_ins
    }

    fn of_found(found: &FoundFragment) -> Result<Self, Message> {
        let damaged = message!("link-damaged");
        let mut cause = damaged.clone();
        for fragment in found.candidates().iter().rev() {
            match Self::of_fragment(found.kind, fragment) {
                Ok(link) => return Ok(link),
                // A candidate that is too short or too long only looks damaged, which would
                // hide the real cause.
                Err(problem) if problem == damaged => {}
                Err(problem) => cause = problem,
            }
        }
        Err(message!("link-refused", cause))
    }

    /// Reads the part of an address after its `#`. Keys that this version does not know are
    /// skipped, since sites add their own.
    fn of_fragment(kind: &str, fragment: &str) -> Result<Self, Message> {
        let get = |key: &str| {
            fragment.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
        };
        let step_of = |scene: &Scene| {
            let step = get("step").unwrap_or("1");
            let count = scene.steps.len();
            let number = step.parse::<usize>().ok().filter(|number| (1..=count).contains(number));
            number.map(|number| number - 1).ok_or_else(|| message!("link-no-step", count))
        };
        let value = get(kind).unwrap_or_default();
        let target = match kind {
            "play" => {
                let mode = names::find("name-of-mode", value, &Mode::ALL, Mode::name);
                Target::Mode(error_as_message(mode)?)
            }
            "lesson" => {
                let lesson: Lesson = error_as_message(value.parse())?;
                let scene = error_as_message(lesson.scene())?;
                Target::Lesson(lesson, step_of(&scene)?)
            }
            "level" => {
                Target::Level(campaign().level(value).ok_or_else(|| message!("link-no-level"))?)
            }
            "pack" => {
                let pack = Arc::new(Pack::read(message!("link-pack"), &unpack(value)?)?);
                match get("at") {
                    Some(number) => Target::Level(level_at(&pack, number)?),
                    None => Target::Pack(pack, Solutions::Kept),
                }
            }
            "my-pack" => {
                Target::OnMap { pack: unpack(value)?, level: get("id").map(unpack).transpose()? }
            }
            "code" => {
                let shared = Shared::find_in(value).ok_or_else(|| message!("link-damaged"))?;
                Target::Code(error_as_message(shared)?)
            }
            "scene" => {
                let toml = unpack(value)?;
                let mut scene =
                    error_as_message(Scene::read_foreign(message!("link-scene"), &toml))?;
                scene.came_by_link = true;
                let step = step_of(&scene)?;
                Target::Scene(scene.into(), step)
            }
            "hand-in" => Target::HandIn(HandIn::read(&unpack(value)?)?.into()),
            // The only kind left is "script".
            _ => {
                let rules = error_as_message(get("rules").map(str::parse).transpose())?;
                // The first line is the script's name, unless it is the only line.
                let unpacked = unpack(value)?;
                let (name, text) = unpacked.split_once('\n').unwrap_or(("", &unpacked));
                let call = get("call").map(unpack).transpose()?;
                let sets = get("set").map(unpack).transpose()?.unwrap_or_default();
                let start = WrittenStart { call, sets: sets.lines().map(str::to_owned).collect() };
                Target::Script(SharedScript {
                    name: plain_name(name),
                    text: text.into(),
                    rules,
                    start,
                })
            }
        };
        let language = error_as_message(get("lang").map(str::parse).transpose())?;
        Ok(Self { target, language })
    }

    /// Writes the link as an address on `site`. Fails if it could not be opened on another
    /// computer.
    pub(crate) fn address(&self, site: &str) -> Result<String, Message> {
        let step_part =
            |step: usize| if step == 0 { String::new() } else { format!("&step={}", step + 1) };
        let fragment = match &self.target {
            Target::Mode(mode) => format!("play={}", mode.name()),
            Target::Lesson(lesson, step) => format!("lesson={}{}", lesson.id, step_part(*step)),
            Target::Level(level) if level.pack().is_campaign() => format!("level={}", level.id()),
            Target::Level(level) => {
                format!(
                    "{}&at={}",
                    pack_fragment(level.pack(), Solutions::LeftOut)?,
                    level.index() + 1
                )
            }
            Target::Pack(levels, solutions) => pack_fragment(levels, *solutions)?,
            Target::OnMap { pack: key, level: None } => format!("my-pack={}", pack(key)?),
            Target::OnMap { pack: key, level: Some(id) } => {
                format!("my-pack={}&id={}", pack(key)?, pack(id)?)
            }
            Target::Code(shared) => format!("code={}", shared.code()),
            Target::Scene(scene, step) => {
                let toml = scene.without_files().to_toml()?;
                let packed = pack(&toml)?;
                // Reading it back as a stranger would shows whether it needs local files.
                Scene::read_foreign("", &toml).map_err(|_| message!("link-needs-files"))?;
                format!("scene={packed}{}", step_part(*step))
            }
            Target::Script(script) => script.fragment()?,
            Target::HandIn(hand_in) => format!("hand-in={}", pack(&hand_in.to_text()?)?),
        };
        let language = self.language.map(|language| format!("&lang={}", language.code()));
        Ok(format!("{site}#{fragment}{}", language.unwrap_or_default()))
    }
}

fn pack_fragment(levels: &Pack, solutions: Solutions) -> Result<String, Message> {
    let file = match solutions {
        Solutions::Kept => levels.file(),
        Solutions::LeftOut => levels.for_students(&ProgressToken::default())?,
    };
    Ok(format!("pack={}", pack(&file.to_toml()?)?))
}

/// Finds a level by its number, from 1. A number needs no escaping in an address, as an id would.
fn level_at(levels: &Arc<Pack>, number: &str) -> Result<PackLevel, Message> {
    let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    index.and_then(|index| levels.levels().nth(index)).ok_or_else(|| message!("link-no-level"))
}

/// Returns the HTML that shows `address` inside another page.
pub(crate) fn embedding(address: &str) -> String {
    let address = address.replace('&', "&amp;").replace('"', "&quot;");
    format!(
        "<iframe src=\"{address}\" title=\"Tilefarm\" width=\"960\" height=\"600\" \
         allow=\"fullscreen; clipboard-write\" style=\"max-width: 100%; border: 0\"></iframe>"
    )
}

/// Replaces a result's error with its message.
fn error_as_message<T>(result: Result<T, impl Explain>) -> Result<T, Message> {
    result.map_err(|error| error.message())
}

/// Turns a name from a link into a short file name that leads to no other folder.
fn plain_name(name: &str) -> String {
    let is_plain = |letter: &char| letter.is_alphanumeric() || "-_".contains(*letter);
    let stem = name.trim_end_matches(".py").chars().filter(is_plain).take(LONGEST_SCRIPT_NAME);
    let stem: String = stem.collect();
    format!("{}.py", if stem.is_empty() { "shared" } else { &stem })
}
