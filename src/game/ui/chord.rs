//! The names of keys and chords, as the settings hold them and as the player reads them.
//!
//! A name is any modifiers and then a key: `Ctrl+Shift+z`. The key is a symbol that the layout
//! types (`z`, `?`), or a W3C code (`ArrowUp`, `KeyW`). A code for a letter means that position.

use super::keyboard;
use bevy::{
    input::keyboard::{Key, KeyCode, KeyboardInput},
    prelude::Deref,
};
use std::fmt::Debug;

/// This prefix stands for Cmd on macOS, so that settings mean the same on every system.
const CTRL: &str = "Ctrl+";
/// This prefix stands for the Windows key, or for Control on macOS.
const META: &str = "Meta+";
/// The end of Unicode's Latin Extended-B block. Later letters count as another script.
const LAST_LATIN_LETTER: char = '\u{24f}';

/// A key and the modifiers held with it, by the name that the settings store: `Ctrl+Shift+z`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deref)]
pub struct Chord(pub String);

/// The key that a shortcut has until the player changes it.
#[derive(Clone, Copy)]
pub enum UsualKey {
    /// Whichever key types what this one types on a US keyboard.
    Plain(KeyCode),
    /// This position, whatever it types.
    Position(KeyCode),
    Ctrl(KeyCode),
    CtrlShift(KeyCode),
    Symbol(char),
}

impl From<KeyCode> for UsualKey {
    fn from(key: KeyCode) -> Self {
        Self::Plain(key)
    }
}

impl UsualKey {
    /// Writes the modifiers, and then the key as `name` spells it.
    fn named(self, name: fn(KeyCode) -> String) -> String {
        match self {
            Self::Plain(key) => name(key),
            Self::Position(key) => name_of(key),
            Self::Ctrl(key) => format!("{CTRL}{}", name(key)),
            Self::CtrlShift(key) => format!("{CTRL}Shift+{}", name(key)),
            Self::Symbol(symbol) => symbol.into(),
        }
    }

    /// Names the key by its code, for use in a binding's id.
    pub(super) fn id(self) -> String {
        self.named(name_of)
    }

    /// Returns the chord that a press must match.
    pub(super) fn chord(self) -> Chord {
        Chord(self.named(us_symbol))
    }
}

/// A key's name in Bevy, such as `KeyW`, or `Unidentified(Xkb(248))` if it has none.
///
/// Settings store these names, so a test pins them.
pub fn name_of(key: impl Debug) -> String {
    format!("{key:?}")
}

fn us_symbol(key: KeyCode) -> String {
    symbol_of_code(&name_of(key))
}

/// What the key with this code types on a US keyboard. A key that types nothing keeps its code.
fn symbol_of_code(code: &str) -> String {
    #[rustfmt::skip]
    const SYMBOLS: [(&str, &str); 7] = [
        ("Comma", ","), ("Period", "."), ("Minus", "-"), ("Equal", "+"), ("Slash", "/"),
        ("BracketLeft", "["), ("BracketRight", "]"),
    ];
    match code.strip_prefix("Key").or(code.strip_prefix("Digit")) {
        Some(letter) => letter.to_lowercase(),
        None => SYMBOLS
            .iter()
            .find(|(name, _)| *name == code)
            .map_or(code, |&(_, symbol)| symbol)
            .into(),
    }
}

impl Chord {
    pub(super) fn is_arrow(&self) -> bool {
        self.starts_with("Arrow")
    }

    /// Whether this chord types no text: it is a function key, or has Ctrl, Meta or Alt held.
    pub(super) fn types_nothing(&self) -> bool {
        let is_function_key =
            self.strip_prefix('F').is_some_and(|number| number.parse::<u8>().is_ok());
        is_function_key || [CTRL, META, "Alt+"].iter().any(|held| self.starts_with(held))
    }

    /// Whether this chord types a sign other than a space, or is one of the usual keys for changing
    /// a text.
    pub(super) fn edits_text(&self) -> bool {
        const EDITING: [&str; 6] =
            ["Backspace", "Delete", "Ctrl+a", "Ctrl+z", "Ctrl+y", "Ctrl+Shift+z"];
        let key = symbol_of_code(self);
        let is_on_numpad = key.starts_with("Numpad") && key != "NumpadEnter";
        key.chars().count() == 1 || is_on_numpad || EDITING.contains(&key.as_str())
    }

    /// Spells the chord as the player reads it on the key caps, such as `Ctrl+Z`.
    pub fn cap(&self) -> String {
        self.cap_on(keyboard::is_mac())
    }

    fn cap_on(&self, is_mac: bool) -> String {
        #[rustfmt::skip]
        const CAPS: [(&str, &str); 10] = [
            ("ArrowUp", "↑"), ("ArrowDown", "↓"), ("ArrowLeft", "←"), ("ArrowRight", "→"),
            ("-", "−"), ("Escape", "Esc"), ("NumpadSubtract", "Num −"), ("NumpadAdd", "Num +"),
            ("PageUp", "PgUp"), ("PageDown", "PgDn"),
        ];
        // The key itself may be a plus sign.
        let last_plus = self.strip_suffix('+').unwrap_or(self).rfind('+');
        let (held, key) = self.split_at(last_plus.map_or(0, |at| at + 1));
        let key = symbol_of_code(key);
        let key = match CAPS.iter().find(|(name, _)| *name == key) {
            Some(&(_, cap)) => cap.into(),
            None if key.chars().count() == 1 => key.to_uppercase(),
            None => key,
        };
        if is_mac {
            held.replace(CTRL, "Cmd+").replace(META, CTRL) + &key
        } else {
            held.to_owned() + &key
        }
    }
}

/// A key going down, under both of the names that a binding may know it by.
pub(super) struct Press {
    pub(super) position: Chord,
    pub(super) symbol: Chord,
    pub(super) is_repeat: bool,
}

/// The modifiers that are held. The layout decides which keys those are: Caps Lock may be Ctrl.
#[derive(Default)]
pub(super) struct Modifiers(Vec<(KeyCode, Key)>);

pub(super) fn is_modifier(key: &Key) -> bool {
    matches!(key, Key::Control | Key::Shift | Key::Alt | Key::AltGraph | Key::Super | Key::Meta)
}

impl Modifiers {
    /// Follows every key that goes down or up. Returns a press, unless it is of a modifier.
    pub(super) fn read(&mut self, input: &KeyboardInput) -> Option<Press> {
        self.0.retain(|(held, _)| *held != input.key_code);
        if !input.state.is_pressed() {
            return None;
        }
        if is_modifier(&input.logical_key) {
            self.0.push((input.key_code, input.logical_key.clone()));
            return None;
        }
        let position = name_of(input.key_code);
        // A layout without Latin letters, such as Korean, has the US ones on its keys as well.
        let is_other_script = |letter: char| letter.is_alphabetic() && letter > LAST_LATIN_LETTER;
        let symbol = match &input.logical_key {
            Key::Character(_) if position.starts_with("Numpad") => position.clone(),
            // Most keyboards have `=` and `+` on one key, so both count as `+`.
            Key::Character(text) if text == "=" => "+".into(),
            Key::Character(text) if !text.contains(is_other_script) => text.to_lowercase(),
            Key::Character(_) | Key::Dead(_) | Key::Unidentified(_) => symbol_of_code(&position),
            named => name_of(named),
        };
        let held = self.prefix(symbol.contains(char::is_alphabetic), keyboard::is_mac());
        let position = Chord(format!("{held}{position}"));
        let symbol = Chord(format!("{held}{symbol}"));
        Some(Press { position, symbol, is_repeat: input.repeat })
    }

    /// Spells the held modifiers as the start of a chord. Shift counts only beside another
    /// modifier, and not where it may be what types a sign. On macOS, Option types signs too, so it
    /// never counts.
    fn prefix(&self, shift_counts: bool, is_mac: bool) -> String {
        let holds = |key| self.0.iter().any(|(_, held)| *held == key);
        let control = holds(Key::Control);
        let meta = holds(Key::Super) || holds(Key::Meta);
        let (ctrl, meta) = if is_mac { (meta, control) } else { (control, meta) };
        let alt = holds(Key::Alt) && !is_mac;
        let shift = holds(Key::Shift) && shift_counts && (ctrl || meta || alt);
        let all = [(ctrl, CTRL), (meta, META), (alt, "Alt+"), (shift, "Shift+")];
        all.into_iter().filter_map(|(is_held, name)| is_held.then_some(name)).collect()
    }
}

impl Press {
    /// Whether `chord` names this press, either by its position or by its symbol.
    pub(super) fn is(&self, chord: &Chord) -> bool {
        [&self.position, &self.symbol].contains(&chord)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_macos_cmd_takes_the_place_of_ctrl() {
        let held = |key| Modifiers(vec![(KeyCode::CapsLock, key)]);
        assert_eq!(
            [Key::Super, Key::Control].map(|key| held(key).prefix(true, true)),
            [CTRL, META]
        );
        let caps = |name: &str| [false, true].map(|is_mac| Chord(name.into()).cap_on(is_mac));
        assert_eq!(caps("Ctrl+Shift+z"), ["Ctrl+Shift+Z", "Cmd+Shift+Z"]);
        assert_eq!(caps("Meta++"), ["Meta++", "Ctrl++"]);
        assert_eq!([caps("+"), caps("KeyW"), caps("Comma")], [["+"; 2], ["W"; 2], [","; 2]]);
    }
}
