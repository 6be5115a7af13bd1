//! The keyboard. One table says what each key does, and the shortcuts sheet shows that table.

use super::{
    Phase,
    action::Action,
    board::TableAction,
    course::CourseAction,
    field::{CodeAction, FarmAction},
    record::RecordAction,
    stage::{Screen, Transport},
};
use crate::tiles::Slide;
use bevy::{input::keyboard::KeyboardInput, prelude::*};

/// Whether a text field or a dialog has the keyboard, so that keys must leave the game alone.
#[derive(Resource, Default)]
pub(super) struct Typing(pub(super) bool);

/// One line of the shortcuts sheet.
pub(super) struct Shortcut {
    /// The keys, as written on them.
    pub(super) caps: &'static str,
    /// The message that explains them.
    pub(super) meaning: &'static str,
    /// Keys by position, so that WASD is the same shape in every layout.
    bindings: Vec<(KeyCode, Action)>,
    /// Whether holding a key down does it again and again.
    repeats: bool,
}

impl Shortcut {
    fn new<A: Into<Action>>(
        caps: &'static str,
        meaning: &'static str,
        keys: impl IntoIterator<Item = (KeyCode, A)>,
    ) -> Self {
        let bindings = keys.into_iter().map(|(key, action)| (key, action.into())).collect();
        Self { caps, meaning, bindings, repeats: false }
    }

    fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }
}

pub(super) fn shortcuts(screen: Screen) -> Vec<Shortcut> {
    use KeyCode::*;
    let steps = |back, forward| [(back, Transport::StepBack), (forward, Transport::StepForward)];
    let slides = |keys: [KeyCode; 4]| keys.into_iter().zip(Slide::ALL.map(TableAction::Slide));
    let mut shortcuts = match screen {
        Screen::Classic | Screen::Puzzle => vec![
            Shortcut::new(
                "↑ ↓ ← →",
                "key-slide",
                slides([ArrowUp, ArrowDown, ArrowLeft, ArrowRight]),
            ),
            Shortcut::new("W S A D", "key-slide", slides([KeyW, KeyS, KeyA, KeyD])),
            Shortcut::new("F", "key-solve", [(KeyF, TableAction::Solve)]),
            Shortcut::new("N", "key-new-board", [(KeyN, TableAction::Reroll)]),
        ],
        Screen::Farm => vec![
            Shortcut::new("← →", "key-step", steps(ArrowLeft, ArrowRight)).repeating(),
            Shortcut::new(
                "↑ ↓",
                "key-step-line",
                [(ArrowUp, CodeAction::PreviousLine), (ArrowDown, CodeAction::NextLine)],
            )
            .repeating(),
            Shortcut::new("Z", "key-close-up", [(KeyZ, FarmAction::ToggleCloseUp)]),
            Shortcut::new("H", "key-harvest", [(KeyH, FarmAction::Harvest)]),
            Shortcut::new("C", "key-next-strategy", [(KeyC, FarmAction::NextStrategy)]),
            Shortcut::new("N", "key-new-field", [(KeyN, FarmAction::Reroll)]),
        ],
        Screen::Race => vec![
            Shortcut::new("← →", "key-step", steps(ArrowLeft, ArrowRight)).repeating(),
            Shortcut::new("Z", "key-close-up", [(KeyZ, FarmAction::ToggleCloseUp)]),
            Shortcut::new("H", "key-harvest", [(KeyH, FarmAction::Harvest)]),
            Shortcut::new("N", "key-new-field", [(KeyN, FarmAction::Reroll)]),
        ],
        Screen::Trials => Vec::new(),
        Screen::Lessons => vec![
            Shortcut::new(
                "Space → ↓ PgDn",
                "key-next-step",
                [Space, ArrowRight, ArrowDown, PageDown].map(|key| (key, CourseAction::Next)),
            ),
            Shortcut::new(
                "← ↑ PgUp",
                "key-last-step",
                [ArrowLeft, ArrowUp, PageUp].map(|key| (key, CourseAction::Back)),
            ),
            Shortcut::new("T", "key-try", [(KeyT, CourseAction::TryStep)]),
        ],
    };
    let paces = [(Minus, Transport::Slower), (Equal, Transport::Faster)];
    let keypad_paces = [(NumpadSubtract, Transport::Slower), (NumpadAdd, Transport::Faster)];
    shortcuts.extend([
        // An earlier line's key wins, so in a lesson Space goes on and only P pauses.
        Shortcut::new(
            if screen == Screen::Lessons { "P" } else { "Space P" },
            "key-play",
            [Space, KeyP].map(|key| (key, Transport::PlayOrPause)),
        ),
        Shortcut::new(
            "F5 Esc",
            "key-present",
            [(F5, Action::Present(true)), (Escape, Action::Present(false))],
        ),
        Shortcut::new(", .", "key-step", steps(Comma, Period)).repeating(),
        Shortcut::new(
            "Home End",
            "key-ends",
            [(Home, Transport::ToStart), (End, Transport::ToEnd)],
        ),
        Shortcut::new("− +", "key-pace", paces.into_iter().chain(keypad_paces)).repeating(),
        Shortcut::new("M", "key-mute", [(KeyM, Action::ToggleMute)]),
        Shortcut::new("F12", "key-screenshot", [(F12, RecordAction::Screenshot)]),
        Shortcut::new(
            "1 2 3 4 5",
            "key-screens",
            [Digit1, Digit2, Digit3, Digit4, Digit5].into_iter().zip(Screen::TABS),
        ),
    ]);
    shortcuts
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typing>().add_systems(Update, listen.in_set(Phase::Listen));
}

/// Reads each press as a message: several can come within one frame, and none may be lost.
fn listen(
    mut presses: MessageReader<KeyboardInput>,
    mut modifiers_down: Local<Vec<KeyCode>>,
    typing: Res<Typing>,
    screen: Res<Screen>,
    mut actions: MessageWriter<Action>,
) {
    use KeyCode::*;
    for press in presses.read() {
        let key = press.key_code;
        if matches!(key, ControlLeft | ControlRight | AltLeft | AltRight | SuperLeft | SuperRight) {
            modifiers_down.retain(|&held| held != key);
            modifiers_down.extend(press.state.is_pressed().then_some(key));
        }
        if !press.state.is_pressed() || typing.0 || !modifiers_down.is_empty() {
            continue;
        }
        let wanted =
            shortcuts(*screen).into_iter().filter(|shortcut| shortcut.repeats || !press.repeat);
        let mut bindings = wanted.flat_map(|shortcut| shortcut.bindings);
        actions.write_batch(bindings.find(|&(bound, _)| bound == key).map(|(_, action)| action));
    }
}
