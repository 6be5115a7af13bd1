//! Explains a name that nothing defines, and guesses what a beginner meant by it.

use super::{error::suggestion, syntax, value::Group};
use crate::message::{Message, message};
use std::ops::RangeInclusive;

/// Python built-ins that the game lacks, which get a more helpful error than "not defined".
const PYTHON_BUILTINS: &str = "all any bool chr divmod enumerate filter float input isinstance \
    map open ord pow reversed round sorted sum tuple type zip";

/// Each name, and the words that people try for it: from everyday speech, from other languages
/// and from older versions of the game.
const SYNONYMS: &[(&str, &str)] = &[
    ("North", "up top forward 위 위쪽 북 북쪽"),
    ("South", "down bottom backward 아래 아래쪽 남 남쪽"),
    ("East", "right 오른쪽 동 동쪽"),
    ("West", "left 왼쪽 서 서쪽"),
    ("None", "null nil undefined"),
    ("True", "참"),
    ("False", "거짓"),
    ("move", "go fly walk 이동"),
    ("print", "println printf echo 출력"),
    ("len", "length"),
    ("append", "push"),
    ("get_tick_count", "get_op_count"),
    ("set_world_size", "set_farm_size"),
];

/// Words that end a block in other languages.
const BLOCK_ENDS: &[&str] = &["end", "endif", "endfor", "endwhile", "fi", "done"];

/// Korean letters that are in no syllable: as they are typed, and as the parser normalises them.
const JAMO: [RangeInclusive<char>; 2] = ['\u{3131}'..='\u{3163}', '\u{1100}'..='\u{11ff}'];

/// Says that `name` is not defined, with advice. `known` lists the names that are defined.
pub(super) fn explain<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Message {
    if let Some(feature) = syntax::lacking_feature(name) {
        return message!("lacks-feature", feature);
    }
    if name == "int" {
        return message!("lacks-feature", feature = message!("lacks-int"));
    }
    if PYTHON_BUILTINS.split(' ').any(|builtin| builtin == name) {
        return message!("unset-python-builtin", name);
    }
    let advice = if BLOCK_ENDS.contains(&name) {
        message!("advice-no-end", name)
    } else if name.contains(|letter| JAMO.iter().any(|range| range.contains(&letter))) {
        // Such letters come from typing English on a keyboard set to Korean.
        message!("advice-keyboard")
    } else {
        guess(name, known).unwrap_or_else(|| message!("advice-define"))
    };
    message!("unset-name", name).with_advice(advice)
}

/// Returns "did you mean" advice: another word for `typed`, a close one of `known`, or a constant.
pub(super) fn guess<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<Message> {
    synonym(typed).or_else(|| suggestion(typed, known)).or_else(|| constant(typed))
}

/// Returns "did you mean" advice if the language has another word for `typed`.
pub(super) fn synonym(typed: &str) -> Option<Message> {
    let is_tried = |words: &str| words.split(' ').any(|word| word.eq_ignore_ascii_case(typed));
    let &(near, _) = SYNONYMS.iter().find(|(_, words)| is_tried(words))?;
    Some(message!("name-near", near))
}

/// Suggests the full name of a constant that was written without its group, as in `Cactus`.
fn constant(typed: &str) -> Option<Message> {
    let symbol = Group::ALL.iter().find_map(|group| group.member(typed))?;
    (!symbol.is_underground()).then(|| message!("name-near", near = symbol.to_string()))
}
