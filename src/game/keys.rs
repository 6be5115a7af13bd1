//! The keyboard. One table says what each key does, and the shortcuts sheet shows that table.

use super::{
    Phase,
    action::Action,
    board::{ClassicAction, CoachAction, TableAction},
    course::CourseAction,
    field::{CodeAction, FarmAction},
    preferences::{Preference, Preferences},
    puzzles::PuzzleAction,
    record::RecordAction,
    stage::{Screen, Transport},
};
use crate::{store::Settings, tiles::Slide};
use bevy::{input::keyboard::KeyboardInput, prelude::*};

/// Whether a text field or a dialog has the keyboard, so that keys must leave the game alone.
#[derive(Resource, Default)]
pub(super) struct Typing(pub(super) bool);

/// The id of the binding that the next key pressed will take over.
#[derive(Resource, Default)]
pub(super) struct Rebinding(pub(super) Option<String>);

/// One line of the shortcuts sheet.
pub(super) struct Shortcut {
    /// The message that explains it.
    pub(super) meaning: &'static str,
    pub(super) bindings: Vec<Binding>,
    /// Whether holding a key down does it again and again.
    repeats: bool,
}

pub(super) struct Binding {
    /// Its meaning and its usual key. Settings name it so, and so it must not change.
    pub(super) id: String,
    /// The name of a key's position, so that WASD is the same shape in every layout.
    key: String,
    action: Action,
}

fn name_of(key: KeyCode) -> String {
    format!("{key:?}")
}

impl Binding {
    /// As written on a US keyboard.
    pub(super) fn cap(&self) -> String {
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

fn once<A: Into<Action>>(
    meaning: &'static str,
    keys: impl IntoIterator<Item = (KeyCode, A)>,
) -> Shortcut {
    let binding = |(key, action): (KeyCode, A)| Binding {
        id: format!("{meaning}/{key:?}"),
        key: name_of(key),
        action: action.into(),
    };
    Shortcut { meaning, bindings: keys.into_iter().map(binding).collect(), repeats: false }
}

fn held<A: Into<Action>>(
    meaning: &'static str,
    keys: impl IntoIterator<Item = (KeyCode, A)>,
) -> Shortcut {
    Shortcut { repeats: true, ..once(meaning, keys) }
}

fn of_a_screen(screen: Screen) -> Vec<Shortcut> {
    use KeyCode::*;
    const ARROWS: [KeyCode; 4] = [ArrowUp, ArrowDown, ArrowLeft, ArrowRight];
    const WASD: [KeyCode; 4] = [KeyW, KeyS, KeyA, KeyD];
    let slides = || {
        [ARROWS, WASD]
            .map(|keys| once("key-slide", keys.into_iter().zip(Slide::ALL.map(TableAction::Slide))))
    };
    let undo = || held("key-undo", [(KeyU, Transport::StepBack), (KeyY, Transport::StepForward)]);
    let harvest = || once("key-harvest", [(KeyH, FarmAction::Harvest)]);
    let of_a_field = || {
        [
            held(
                "key-step",
                [(ArrowLeft, Transport::StepBack), (ArrowRight, Transport::StepForward)],
            ),
            harvest(),
            once("key-close-up", [(KeyZ, FarmAction::ToggleCloseUp)]),
            once("key-new-field", [(KeyN, FarmAction::Reroll)]),
            once(
                "key-effort",
                [
                    (BracketLeft, FarmAction::ChangeEffort(-1)),
                    (BracketRight, FarmAction::ChangeEffort(1)),
                ],
            ),
            once("key-stop-planning", [(KeyX, FarmAction::StopPlanning)]),
        ]
    };
    let of_a_table = || {
        slides().into_iter().chain([
            undo(),
            once("key-solve", [(KeyF, TableAction::Solve)]),
            once("key-new-board", [(KeyN, TableAction::Reroll)]),
        ])
    };
    match screen {
        Screen::Classic => of_a_table()
            .chain([
                once("key-take-back", [(KeyB, ClassicAction::TakeBack(0))]),
                once("key-hint", [(KeyI, CoachAction::Hint)]),
                once("key-autoplay", [(KeyO, CoachAction::ToggleAutoplay)]),
                once("key-review", [(KeyR, CoachAction::Review)]),
            ])
            .collect(),
        Screen::Solver => of_a_table().collect(),
        Screen::Puzzles => vec![
            once("key-steer", ARROWS.into_iter().zip(Slide::ALL.map(PuzzleAction::Steer))),
            once("key-push", WASD.into_iter().zip(Slide::ALL.map(PuzzleAction::Push))),
            harvest(),
            undo(),
            once("key-retry", [(KeyR, PuzzleAction::Retry)]),
            once("key-hint", [(KeyI, PuzzleAction::Hint)]),
            once("key-next-level", [(KeyN, PuzzleAction::Next)]),
            once("key-level-map", [(KeyL, PuzzleAction::ShowMap(None))]),
        ],
        Screen::Farm => of_a_field()
            .into_iter()
            .chain([held(
                "key-step-line",
                [(ArrowUp, CodeAction::PreviousLine), (ArrowDown, CodeAction::NextLine)],
            )])
            .chain([
                once("key-breakpoint", [(KeyB, CodeAction::ToggleBreakpointHere)]),
                once("key-next-drone", [(KeyF, CodeAction::FollowNext)]),
                once("key-next-strategy", [(KeyC, FarmAction::NextStrategy)]),
            ])
            .collect(),
        Screen::Race => of_a_field().into(),
        Screen::Trials => Vec::new(),
        Screen::Lessons => vec![
            once(
                "key-next-step",
                [Space, ArrowRight, ArrowDown, PageDown].map(|key| (key, CourseAction::Next)),
            ),
            once(
                "key-last-step",
                [ArrowLeft, ArrowUp, PageUp].map(|key| (key, CourseAction::Back)),
            ),
            once("key-try", [(KeyT, CourseAction::TryStep)]),
        ],
    }
}

pub(super) fn shortcuts(screen: Screen, settings: &Settings) -> Vec<Shortcut> {
    use {KeyCode::*, Transport::*};
    // In a lesson Space goes on to the next step.
    let play = [Space, KeyP].into_iter().skip(usize::from(screen == Screen::Lessons));
    let mut shortcuts = of_a_screen(screen);
    shortcuts.extend([
        once("key-play", play.map(|key| (key, PlayOrPause))),
        held("key-step", [(Comma, StepBack), (Period, StepForward)]),
        once("key-ends", [(Home, ToStart), (End, ToEnd)]),
        held(
            "key-pace",
            [(Minus, Slower), (Equal, Faster), (NumpadSubtract, Slower), (NumpadAdd, Faster)],
        ),
        once(
            "key-screens",
            [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6].into_iter().zip(Screen::TABS),
        ),
        once("key-present", [(F5, Action::Present(true)), (Escape, Action::Present(false))]),
        once("key-full-screen", [(F11, Preference::ToggleFullScreen)]),
        once("key-mute", [(KeyM, Preference::ToggleMute)]),
        once("key-screenshot", [(F12, RecordAction::Screenshot)]),
    ]);
    for binding in shortcuts.iter_mut().flat_map(|shortcut| &mut shortcut.bindings) {
        settings.keys.get(&binding.id).inspect(|key| binding.key.clone_from(key));
    }
    shortcuts
}

/// On any screen where the key had a job, that job gets the old key, so that none is left without.
fn rebind(id: String, key: String, settings: &mut Settings) {
    let mut displaced = Vec::new();
    for screen in Screen::TABS {
        let bindings: Vec<_> = shortcuts(screen, settings)
            .into_iter()
            .flat_map(|shortcut| shortcut.bindings)
            .collect();
        if let Some(changed) = bindings.iter().find(|binding| binding.id == id) {
            displaced.extend(
                bindings
                    .iter()
                    .filter(|other| other.key == key)
                    .map(|other| (other.id.clone(), changed.key.clone())),
            );
        }
    }
    settings.keys.extend(displaced.into_iter().chain([(id, key)]));
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typing>()
        .init_resource::<Rebinding>()
        .add_systems(Update, listen.in_set(Phase::Listen));
}

/// Reads each press as a message: several can come within one frame, and none may be lost.
fn listen(
    mut presses: MessageReader<KeyboardInput>,
    mut modifiers_down: Local<Vec<KeyCode>>,
    (typing, screen): (Res<Typing>, Res<Screen>),
    (mut rebinding, mut settings): (ResMut<Rebinding>, ResMut<Preferences>),
    mut actions: MessageWriter<Action>,
) {
    use KeyCode::*;
    for press in presses.read() {
        let key = press.key_code;
        if matches!(key, ControlLeft | ControlRight | AltLeft | AltRight | SuperLeft | SuperRight) {
            modifiers_down.retain(|&held| held != key);
            modifiers_down.extend(press.state.is_pressed().then_some(key));
        }
        if !press.state.is_pressed() || !modifiers_down.is_empty() {
            continue;
        }
        match rebinding.0.take() {
            // These work the panels, which must stay within reach.
            Some(_) if matches!(key, Escape | Tab | Enter | F1) => {}
            Some(id) => rebind(id, name_of(key), &mut settings),
            None if typing.0 => {}
            None => {
                let wanted = shortcuts(*screen, &settings)
                    .into_iter()
                    .filter(|shortcut| shortcut.repeats || !press.repeat);
                let mut bindings = wanted.flat_map(|shortcut| shortcut.bindings);
                actions.write_batch(
                    bindings
                        .find(|binding| binding.key == name_of(key))
                        .map(|binding| binding.action),
                );
            }
        }
    }
}
