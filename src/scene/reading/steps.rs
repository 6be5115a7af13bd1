//! Reads the `[[step]]` tables, each of which may inherit its subject from the step before.

use crate::{
    files::toml::{Mistake, ReadResult, Table, Value},
    message::message,
    pack::PackLevel,
    scene::{
        KeyOffsets, Moment, Phrase, Pointing, Quiz, Step, Subject,
        context::Context,
        kinds::{self, KINDS, Kind, Role, subject_keys},
        levels::CarriedLevels,
        question,
    },
};
use std::{collections::HashSet, ops::RangeInclusive};

/// The keys that a step of any kind may have.
const TEXT_KEYS: [&str; 3] = ["heading", "caption", "question"];
const TIMING_KEYS: [&str; 4] = ["from", "to", "speed", "hold"];
const OTHER_KEYS: [&str; 6] = ["point", "label", "dim", "voice", "id", "card"];
/// Besides its texts, a title card may have these.
const CARD_KEYS: [&str; 4] = ["hold", "voice", "id", "card"];

/// The table in a question that holds the step which answers it.
const EXPLANATION: &str = "explanation";
/// The key of a step that sets a level.
const LEVEL: &str = "level";
/// The values of `speed`, in actions a second.
const SPEEDS: RangeInclusive<f64> = 0.1..=1_000_000.0;
/// The values of `hold`, in seconds.
const HOLDS: RangeInclusive<f64> = 0.0..=600.0;

/// What the last step that had a subject hands on to the next.
#[derive(Clone)]
struct Previous<'a> {
    kind: &'static Kind,
    /// The keys that the next step may inherit.
    keys: Vec<(&'a str, Value<'a>)>,
    to: Moment,
}

pub(super) fn read_all(
    tables: Vec<Value>,
    levels: &CarriedLevels,
    context: &mut Context,
) -> ReadResult<Vec<Step>> {
    let known = known_keys();
    let mut previous = None;
    let mut ids = HashSet::new();
    let mut steps: Vec<Step> = Vec::new();
    for table in tables {
        let table = table.table(&known)?;
        let voice = table.read("voice", |path| context.file(path))?.flatten();
        let answers = steps.last().is_some_and(Step::is_answered_by_next);
        let explanation = table.get(EXPLANATION);
        let id = table.read("id", |value| read_id(value, &mut ids))?;
        let step = match table.get(LEVEL) {
            Some(level) => read_level(&table, levels.find(level)?)?,
            None => read(table, &mut previous, context)?,
        };
        let mut step = Step { id, voice, answers, ..step };
        if let Some(value) = explanation {
            if !step.asks {
                return Err(value.mistake(message!("scene-needs-question", key = EXPLANATION)));
            }
            let explanation = read_explanation(value, previous.clone(), context)?;
            step.explanation = Some(Box::new(explanation));
        }
        steps.push(step);
    }
    question::check_figures(&steps)?;
    Ok(steps)
}

/// Reads a step's `id`, and adds it to those that are `taken`.
fn read_id(value: Value, taken: &mut HashSet<String>) -> ReadResult<String> {
    let id = value.number_or_text()?.to_string();
    if taken.insert(id.clone()) {
        Ok(id)
    } else {
        Err(value.mistake(message!("scene-id-twice", id)))
    }
}

/// Reads a step that sets `level`. It inherits nothing, and hands nothing on.
fn read_level(table: &Table, level: PackLevel) -> ReadResult<Step> {
    let suits =
        |key: &str| [LEVEL, "heading", "caption"].contains(&key) || CARD_KEYS.contains(&key);
    if let Some((&key, value)) = table.values.iter().find(|(key, _)| !suits(key)) {
        return Err(value.mistake(message!("scene-not-with-level", key)));
    }
    Ok(Step { level: Some(level), ..read_common_keys(table, None, Moment::Start)? })
}

/// Reads a question's explanation, which inherits from the question as a next step would, but hands
/// nothing on.
fn read_explanation<'a>(
    value: Value<'a>,
    mut question: Option<Previous<'a>>,
    context: &mut Context,
) -> ReadResult<Step> {
    let mut known = known_keys();
    known.retain(|key| !["question", "voice", "id", LEVEL, EXPLANATION].contains(key));
    known.retain(|key| !question::KEYS.contains(key));
    Ok(Step { answers: true, ..read(value.table(&known)?, &mut question, context)? })
}

/// Returns every key that a step may have, once each, in the order that an error lists them.
fn known_keys() -> Vec<&'static str> {
    let of_kinds = KINDS.iter().flat_map(|kind| kind.keys).map(|&(key, _)| key);
    let all = TEXT_KEYS.into_iter().chain(of_kinds).chain(TIMING_KEYS);
    let all = all.chain(question::KEYS).chain(OTHER_KEYS).chain([EXPLANATION, LEVEL]);
    indexmap::IndexSet::<_>::from_iter(all).into_iter().collect()
}

/// Reads one step. If it names no subject and is no title card, it inherits from `previous`. A step
/// with a subject then becomes `previous`.
fn read<'a>(
    mut table: Table<'a>,
    previous: &mut Option<Previous<'a>>,
    context: &mut Context,
) -> ReadResult<Step> {
    let has_text = TEXT_KEYS.iter().any(|key| table.get(key).is_some());
    let suits_a_card =
        |key: &&str| TEXT_KEYS.contains(key) || CARD_KEYS.contains(key) || *key == EXPLANATION;
    if table.read("card", Value::boolean)? == Some(true) {
        let is_answer = |key: &&str| question::KEYS.contains(key);
        let stray = table.values.iter().find(|(key, _)| !suits_a_card(key) && !is_answer(key));
        return match stray {
            Some((&key, value)) => Err(value.mistake(message!("scene-not-on-a-card", key))),
            None => read_common_keys(&table, None, Moment::Start),
        };
    }
    let only_text = table.values.keys().all(suits_a_card);
    let is_title_card = only_text && table.get("heading").is_some();
    let (kind, here) = match (named_kind(&table)?, &previous) {
        (Some(kind), _) => (kind, Moment::Start),
        (None, Some(Previous { kind, keys, to })) if !is_title_card => {
            let restarts = table.values.keys().any(|key| kind.role_of(key) == Some(Role::Run));
            let new_lanes = table.values.keys().any(|key| kind.role_of(key) == Some(Role::Lanes));
            let is_outdated = |key| new_lanes && kind.role_of(key) == Some(Role::LaneLooks);
            for &(key, value) in keys.iter().filter(|(key, _)| !is_outdated(key)) {
                table.values.entry(key).or_insert(value);
            }
            (*kind, if restarts || new_lanes { Moment::Start } else { *to })
        }
        (None, _) if has_text && only_text => return read_common_keys(&table, None, Moment::Start),
        _ => {
            let keys = Vec::from_iter(subject_keys().map(|(key, _)| key)).join(", ");
            return Err(Mistake(table.offset, message!("scene-no-subject", keys)));
        }
    };
    let inheritable = kind.keys.iter().filter(|(_, role)| *role != Role::ThisStep);
    let keys = Vec::from_iter(inheritable.filter_map(|&(key, _)| Some((key, table.get(key)?))));
    let bytes = keys.iter().map(|(_, value)| value.span().len()).sum();
    context.count_bytes(bytes, table.offset)?;
    forbid_keys_of_other_kinds(&table, kind)?;
    let subject = (kind.read)(&table, context)?;
    let step = read_common_keys(&table, Some(subject), here)?;
    *previous = Some(Previous { kind, keys, to: step.to });
    Ok(step)
}

/// Returns the kind of the subject that the step itself names, if it names one.
fn named_kind(table: &Table) -> ReadResult<Option<&'static Kind>> {
    let mut named = subject_keys().filter_map(|(key, kind)| Some((table.get(key)?, kind)));
    let first = named.next();
    if let Some((second, _)) = named.next() {
        let mut keys = Vec::from_iter(subject_keys().map(|(key, _)| key));
        let last = keys.pop().unwrap_or_default();
        return Err(second.mistake(message!("scene-two-subjects", keys = keys.join(", "), last)));
    }
    Ok(first.map(|(_, kind)| kind))
}

fn forbid_keys_of_other_kinds(table: &Table, kind: &Kind) -> ReadResult<()> {
    for other in KINDS {
        let foreign = other.keys.iter().filter(|(key, _)| kind.role_of(key).is_none());
        if let Some(value) = foreign.filter_map(|(key, _)| table.get(key)).next() {
            let owner = (other.name)();
            let shown = (kind.name)();
            return Err(value.mistake(message!("scene-key-of-other-kind", owner, shown)));
        }
    }
    Ok(())
}

/// Reads the keys that a step of any kind may have. `here` is where the step starts unless it has a
/// `from`.
fn read_common_keys(table: &Table, subject: Option<Subject>, here: Moment) -> ReadResult<Step> {
    if table.get("caption").is_some() {
        table.forbid("question", message!("scene-caption-and-question"))?;
    }
    let asks = table.get("question").is_some();
    let caption_key = if asks { "question" } else { "caption" };
    let phrase = |key| table.read(key, |value| read_phrase(value, subject.as_ref()));
    let moment = |key, here| table.read(key, |value| read_moment(value, subject.as_ref(), here));
    let from = moment("from", here)?.unwrap_or(here);
    Ok(Step {
        caption: phrase(caption_key)?,
        heading: phrase("heading")?,
        asks,
        quiz: Quiz::read(table, subject.as_ref())?,
        pointing: Pointing::read(table, subject.as_ref(), phrase("label")?)?,
        from,
        to: moment("to", from)?.unwrap_or(if asks { from } else { Moment::End }),
        speed: table.read("speed", |speed| speed.number(SPEEDS))?,
        hold: table.read("hold", |hold| hold.number(HOLDS))?,
        subject,
        offsets: KeyOffsets {
            step: Some(table.offset),
            heading: table.offset_of("heading"),
            caption: table.offset_of(caption_key),
            answer: question::KEYS.iter().find_map(|key| table.offset_of(key)),
            from: table.offset_of("from"),
            to: table.offset_of("to"),
        },
        ..Step::default()
    })
}

fn read_phrase(value: Value, subject: Option<&Subject>) -> ReadResult<Phrase> {
    let phrase = value.phrase()?;
    kinds::check_figures(&phrase, subject).map_err(|cause| value.mistake(cause))?;
    Ok(phrase)
}

fn read_moment(value: Value, subject: Option<&Subject>, here: Moment) -> ReadResult<Moment> {
    let examples = subject.map(|subject| subject.setup.moments()).unwrap_or_default();
    Moment::parse(&value.number_or_text()?, here, examples).ok_or_else(|| {
        let others = String::from_iter(examples.iter().map(|example| format!("\"{example}\", ")));
        value.mistake(message!("scene-moment", others))
    })
}
