//! The keyboard. Each screen has a table of shortcuts, which the shortcuts dialog shows and changes.

use super::{PanelContext, Presenting, Screens, Ui, egui, settings};
use crate::{game::core::*, message::message, store::Settings, tiles::Slide};
use bevy::{input::keyboard::KeyboardInput, prelude::*};
use serde_json::Value;
use std::collections::{HashSet, VecDeque};

pub const ARROWS: [KeyCode; 4] =
    [KeyCode::ArrowUp, KeyCode::ArrowDown, KeyCode::ArrowLeft, KeyCode::ArrowRight];
pub const WASD: [KeyCode; 4] = [KeyCode::KeyW, KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyD];

/// The keys that cannot be changed, and the ids of their meanings.
pub const FIXED_KEYS: [(&str, &str); 6] = [
    ("Tab Enter", "key-panels"),
    ("Ctrl+↑↓←→", "key-point"),
    ("Ctrl+Enter Ctrl+Backspace", "key-click"),
    ("Ctrl+O", "key-open"),
    ("Ctrl+C Ctrl+V", "key-clipboard"),
    ("? F1", "key-shortcuts"),
];

/// Whether a text field or a dialog has the keyboard, so that keys must leave the game alone.
#[derive(Resource, Default)]
pub struct Typing(pub bool);

/// The id of the binding that the next key pressed will take over.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<String>);

/// One line of the shortcuts dialog.
#[derive(Clone)]
pub struct Shortcut {
    /// The id of the text that explains it.
    pub meaning: &'static str,
    pub bindings: Vec<Binding>,
    /// Whether holding a key down does it again and again.
    repeats: bool,
}

#[derive(Clone)]
pub struct Binding {
    /// Its meaning and its usual key. The settings refer to it by this, so it must never change.
    pub id: String,
    /// The name of a key's position, so that WASD is the same shape in every layout.
    key: String,
    pub request: AnyRequest,
}

/// The name that the settings know a key by. It is the one that Bevy serialises: the key's code in
/// the W3C's standard, such as `KeyW`, or `Unidentified(Xkb(248))` for a key that has none.
pub fn name_of(key: KeyCode) -> String {
    fn flatten(value: &Value) -> String {
        match value.as_object().and_then(|variant| variant.iter().next()) {
            Some((name, inner)) => format!("{name}({})", flatten(inner)),
            None => value.as_str().map_or_else(|| value.to_string(), str::to_owned),
        }
    }
    flatten(&serde_json::to_value(key).unwrap_or_default())
}

impl Binding {
    /// As written on a US keyboard.
    pub fn cap(&self) -> String {
        #[rustfmt::skip]
        const SIGNS: [(&str, &str); 16] = [
            ("ArrowUp", "↑"), ("ArrowDown", "↓"), ("ArrowLeft", "←"), ("ArrowRight", "→"),
            ("Comma", ","), ("Period", "."), ("Minus", "−"), ("Equal", "+"), ("Escape", "Esc"),
            ("NumpadSubtract", "Num −"), ("NumpadAdd", "Num +"), ("PageUp", "PgUp"), ("PageDown", "PgDn"), ("Slash", "/"),
            ("BracketLeft", "["), ("BracketRight", "]"),
        ];
        let sign = SIGNS.iter().find(|(name, _)| *name == self.key).map(|&(_, sign)| sign);
        sign.unwrap_or(self.key.trim_start_matches("Key").trim_start_matches("Digit")).into()
    }
}

impl Shortcut {
    pub fn new<R: Into<AnyRequest>>(
        meaning: &'static str,
        keys: impl IntoIterator<Item = (KeyCode, R)>,
    ) -> Self {
        let binding = |(key, request): (KeyCode, R)| Binding {
            id: format!("{meaning}/{}", name_of(key)),
            key: name_of(key),
            request: request.into(),
        };
        Self { meaning, bindings: keys.into_iter().map(binding).collect(), repeats: false }
    }

    pub fn one(meaning: &'static str, key: KeyCode, request: impl Into<AnyRequest>) -> Self {
        Self::new(meaning, [(key, request)])
    }

    /// `keys` are for up, down, left and right.
    pub fn directions<R: Request>(
        meaning: &'static str,
        keys: [KeyCode; 4],
        request: fn(Slide) -> R,
    ) -> Self {
        Self::new(meaning, keys.into_iter().zip(Slide::ALL.map(request)))
    }

    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub fn undo_and_redo() -> Self {
        use {KeyCode::*, PlaybackRequest::*};
        Self::new("key-undo", [(KeyU, StepBack), (KeyY, StepForward)]).repeating()
    }
}

impl Screens {
    /// The screen's own shortcuts and then the common ones, with the keys that the player has chosen.
    pub fn shortcuts(&self, screen: Screen, settings: &Settings) -> Vec<Shortcut> {
        use {KeyCode::*, PlaybackRequest::*};
        let digits = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
        let pace =
            [(Minus, Slower), (Equal, Faster), (NumpadSubtract, Slower), (NumpadAdd, Faster)];
        let common = [
            Shortcut::new("key-play", [(Space, PlayOrPause), (KeyP, PlayOrPause)]),
            Shortcut::new("key-step", [(Comma, StepBack), (Period, StepForward)]).repeating(),
            Shortcut::new("key-ends", [(Home, ToStart), (End, ToEnd)]),
            Shortcut::new("key-pace", pace).repeating(),
            Shortcut::new("key-screens", digits.into_iter().zip(self.tabs().map(|tab| tab.screen))),
            Shortcut::new("key-present", [(F5, Presenting(true)), (Escape, Presenting(false))]),
            Shortcut::one("key-full-screen", F11, PreferenceRequest::ToggleFullScreen),
            Shortcut::one("key-mute", KeyM, PreferenceRequest::ToggleMute),
        ];
        let mut all = (self.get(screen).keys)();
        all.extend(common.into_iter().chain(self.common_keys.clone()));
        // A screen's own use of a key hides the common one.
        let mut taken = HashSet::new();
        for shortcut in &mut all {
            shortcut.bindings.retain(|binding| taken.insert(binding.key.clone()));
            for binding in &mut shortcut.bindings {
                settings.keys.get(&binding.id).inspect(|key| binding.key.clone_from(key));
            }
        }
        all
    }

    /// Gives `key` to the binding `id`. Any binding that had the key gets the old key in exchange.
    fn rebind(&self, id: String, key: String, settings: &mut Settings) {
        let mut displaced = Vec::new();
        for info in &self.all {
            let shortcuts = self.shortcuts(info.screen, settings);
            let bindings = || shortcuts.iter().flat_map(|shortcut| &shortcut.bindings);
            if let Some(changed) = bindings().find(|binding| binding.id == id) {
                let others = bindings().filter(|other| other.key == key);
                displaced.extend(others.map(|other| (other.id.clone(), changed.key.clone())));
            }
        }
        settings.keys.extend(displaced.into_iter().chain([(id, key)]));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typing>()
        .init_resource::<Rebinding>()
        .add_systems(Update, read_keys.in_set(Phase::Input));
}

/// Reads each press as a message: several can come within one frame, and none may be lost.
fn read_keys(
    mut presses: MessageReader<KeyboardInput>,
    (mut modifiers_down, mut waiting): (Local<Vec<KeyCode>>, Local<VecDeque<(KeyCode, bool)>>),
    (typing, screen, screens): (Res<Typing>, Res<State<Screen>>, Res<Screens>),
    (mut rebinding, mut settings): (ResMut<Rebinding>, ResMut<Preferences>),
    mut requests: ResMut<Requests>,
) {
    use KeyCode::*;
    for press in presses.read() {
        let key = press.key_code;
        if matches!(key, ControlLeft | ControlRight | AltLeft | AltRight | SuperLeft | SuperRight) {
            modifiers_down.retain(|&held| held != key);
            modifiers_down.extend(press.state.is_pressed().then_some(key));
        }
        if press.state.is_pressed() && modifiers_down.is_empty() {
            waiting.push_back((key, press.repeat));
        }
    }
    // A key that follows a change of screen is for the new screen, so it waits for that.
    while !requests.will_change_screen()
        && let Some((key, is_repeat)) = waiting.pop_front()
    {
        match rebinding.0.take() {
            Some(_) if key == Escape => {}
            Some(_) if matches!(key, Tab | Enter | F1) => {
                requests.send(Notice::Problem(message!("refused-reserved-key", key = name_of(key))))
            }
            Some(id) => screens.rebind(id, name_of(key), &mut settings),
            None if typing.0 => {}
            None => {
                let (all, name) = (screens.shortcuts(**screen, &settings), name_of(key));
                let wanted = all.into_iter().filter(|shortcut| shortcut.repeats || !is_repeat);
                let mut bindings = wanted.flat_map(|shortcut| shortcut.bindings);
                requests.extend(bindings.find(|binding| binding.key == name).map(|it| it.request));
            }
        }
    }
}

/// Undo, redo and help. These go by the letter on the key, which only egui knows.
pub(super) fn read_fixed_keys(InMut(ui): InMut<Ui>, mut panel: PanelContext) {
    use egui::{Event, Key};
    for event in ui.input(|input| input.events.clone()) {
        match event {
            Event::Key { key: key @ (Key::Z | Key::Y), pressed: true, modifiers, .. }
                if modifiers.command =>
            {
                let redo = key == Key::Y || modifiers.shift;
                panel.send(if redo {
                    PlaybackRequest::StepForward
                } else {
                    PlaybackRequest::StepBack
                });
            }
            Event::Text(text) if text == "?" => panel.dialog.open(settings::shortcuts),
            Event::Key { key: Key::F1, pressed: true, .. } => {
                panel.dialog.open(settings::shortcuts)
            }
            _ => {}
        }
    }
}
