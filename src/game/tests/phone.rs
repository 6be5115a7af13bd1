//! The screens on a phone held upright, and on a tablet.

use super::{panels::*, *};
use crate::{
    game::modes::{bots, pack_editor},
    game::ui::{
        self,
        egui::{self, accesskit::Role},
    },
    puzzles::{Kind, PuzzleId},
    scene::Scene,
    tiles::Slide,
};
use egui_kittest::kittest::{NodeT, Queryable, by};
use std::sync::Arc;

const PHONE: egui::Vec2 = egui::vec2(390.0, 750.0);
/// What a phone's keyboard leaves of its screen.
const ABOVE_THE_KEYBOARD: egui::Vec2 = egui::vec2(390.0, 380.0);
const TABLET: egui::Vec2 = egui::vec2(768.0, 1024.0);
/// The least width and height of anything that a finger must hit.
const FINGER: f32 = 44.0;

fn window_of_size(size: egui::Vec2) -> TestWindow {
    let mut window = window_on(classic::SCREEN);
    window.set_size(size);
    // The first pass installs the fonts.
    for _ in 0..2 {
        window.run_steps(2);
        ui::restyle(&window.ctx, &default(), &mut None);
    }
    window
}

fn go(window: &mut TestWindow, requests: Vec<AnyRequest>) {
    for request in requests {
        window.state_mut().act(request);
        window.state_mut().wait_for_work();
    }
    window.run_steps(4);
    window.state_mut().rest();
    window.run_steps(2);
}

/// Returns the requests that lead to each screen, and to each state that has other controls.
fn places() -> Vec<Vec<AnyRequest>> {
    let level = |kind, index| PuzzleRequest::Open(PuzzleId::Level { kind, index });
    let more = || PreferenceRequest::ToggleDetails;
    let slides = Slide::ALL.repeat(8).into_iter().map(|it| ClassicRequest::Slide(it).into());
    let mut places = vec![
        requests![HOME],
        requests![TutorialStep::Cacti],
        [requests![classic::SCREEN], slides.collect(), requests![CoachRequest::Hint]].concat(),
        requests![more()],
        requests![CoachRequest::Review],
        requests![more(), Open(Trail::Campaign)],
        requests![Open(Trail::Puzzles(Kind::Slides))],
        requests![Open(Trail::Packs)],
        requests![level(Kind::Slides, 12), PuzzleRequest::Hint],
        requests![level(Kind::Flight, 12)],
        requests![level(Kind::Flight, 0), PuzzleRequest::Push(Slide::Right), HarvestRequest],
        requests![Open(campaign_level("first-harvest")), CampaignRequest::Hint],
        requests![Open(campaign_level("any-slide")), CampaignRequest::Run],
        requests![solver::SCREEN],
        requests![farm::SCREEN],
        requests![ScriptRequest::EditRunning],
        requests![ScriptRequest::CloseEditor, race::SCREEN],
        requests![bots::SCREEN],
        requests![class::SCREEN],
        requests![pack_editor::SCREEN, pack_editor::PackRequest::CopyExample],
        requests![lessons::SCREEN],
        requests![Open(SCENES[0].clone()), more()],
        requests![more()],
    ];
    let asks = |scene: &Arc<Scene>| scene.steps.iter().position(|step| step.quiz.is_some());
    for scene in SCENES.iter() {
        places.extend(asks(scene).map(|at| requests![Open(scene.clone()), SceneRequest::GoTo(at)]));
    }
    places
}

/// Returns the name and the place of everything that can be pressed or typed in.
fn targets(window: &TestWindow) -> Vec<(String, egui::Rect)> {
    use Role::*;
    let is_target = by().predicate(|node| {
        matches!(node.role(), Button | ComboBox | CheckBox | Slider | SpinButton | TextInput)
    });
    let named =
        |node: egui_kittest::Node| (node.accesskit_node().label().unwrap_or_default(), node.rect());
    window.query_all(is_target).map(named).collect()
}

#[test]
fn on_every_screen_of_a_phone_each_target_suits_a_finger_and_fits_the_width() {
    let mut faults = Vec::new();
    for language in Language::ALL {
        let mut window = window_of_size(PHONE);
        window.state_mut().act(PreferenceRequest::Language(language));
        for (number, place) in places().into_iter().enumerate() {
            go(&mut window, place);
            // These two are pages that scroll.
            if ![class::SCREEN, pack_editor::SCREEN].contains(&window.state().screen()) {
                window.state().assert_legible(&format!("place {number}"));
            }
            let mut targets = targets(&window);
            // A line of code is as high as its text, as a cell is as large as its field allows.
            targets.retain(|(name, _)| {
                !name.contains("Stop at line") && !name.contains("줄에서 멈추기")
            });
            let picture = window.state().0.world().resource::<PictureArea>().rect;
            for (index, (name, area)) in targets.iter().enumerate() {
                let is_on_picture = picture.contains(vec2(area.center().x, area.center().y));
                let under =
                    targets[..index].iter().find(|(_, it)| it.shrink(4.0).intersects(*area));
                if is_on_picture && let Some((other, _)) = under {
                    faults.push(format!("{number}: {name} lies on {other}"));
                }
                let fits = area.left() >= 0.0 && area.right() <= PHONE.x;
                if !fits || area.size().min_elem().round() < FINGER {
                    faults.push(format!("{number}: {name} {:?} at {}", area.size(), area.left()));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn in_each_dialog_on_a_phone_every_target_suits_a_finger() {
    // The window is so tall that no button has to be scrolled to.
    let mut window = window_of_size(egui::vec2(PHONE.x, 3000.0));
    go(&mut window, requests![solver::SCREEN]);
    for opener in ["Settings", "Open…", "Share…"] {
        window.press(opener);
        for (name, area) in targets(&window) {
            let suits = area.size().min_elem().round() >= FINGER && area.right() <= PHONE.x;
            assert!(suits, "{opener}: {name} is at {area}");
        }
        window.key_press(egui::Key::Escape);
        window.run_steps(4);
    }
}

#[test]
fn on_a_tablet_no_two_controls_of_the_top_bar_overlap() {
    let mut window = window_of_size(TABLET);
    for (number, place) in places().into_iter().enumerate() {
        go(&mut window, place);
        let mut in_bar = targets(&window);
        in_bar.retain(|(_, area)| area.bottom() < FINGER);
        for (index, (name, area)) in in_bar.iter().enumerate() {
            let under =
                in_bar[..index].iter().find(|(_, other)| other.shrink(1.0).intersects(*area));
            assert!(under.is_none() && area.right() <= TABLET.x, "{number}: {name} on {under:?}");
        }
    }
}

#[test]
fn while_code_is_typed_on_a_phone_it_has_the_window_and_a_row_of_keys() {
    let mut window = window_of_size(PHONE);
    go(&mut window, requests![Open(campaign_level("first-harvest")), CampaignRequest::Hint]);
    let code = |window: &mut TestWindow| {
        window.state_mut().all::<&campaign::OpenLevel>().next().unwrap().text.clone()
    };
    let starter = code(&mut window);
    window.get_by_role(Role::MultilineTextInput).focus();
    window.set_size(ABOVE_THE_KEYBOARD);
    window.run_steps(4);
    assert!(window.get_by_role(Role::MultilineTextInput).rect().height() > 300.0);
    assert!(targets(&window).iter().all(|(_, area)| area.right() <= PHONE.x));
    for key in ["Indent", "Indent", "Indent less", "(", "[", "]", ")"] {
        window.press(key);
    }
    assert_eq!(code(&mut window), format!("{starter}    ([])"));
    assert!(window.query_by_label("Run").is_none());
    window.press("Done");
    window.get_by_label("Run");
}

#[test]
fn a_finger_can_leave_presenting_and_come_back_from_trying_a_step() {
    let mut window = window_of_size(PHONE);
    go(&mut window, requests![Open(SCENES[0].clone()), ui::Presenting(true)]);
    window.press("Stop presenting");
    window.press("Try it yourself (T)");
    assert_ne!(window.state().screen(), lessons::SCREEN);
    window.press("Back to the lesson");
    assert_eq!(window.state().screen(), lessons::SCREEN);
}

#[test]
fn a_screen_reader_is_given_each_row_of_a_board_and_of_a_field() {
    let mut window = window_on(farm::SCREEN);
    window.state_mut().0.insert_resource(ui::ScreenReader { is_listening: true });
    go(&mut window, requests![FieldRequest::Load(crate::farm::Field::of("2 3/5 1"))]);
    window.get_by_label("Row 1: 2, 3");
    window.get_by_label("Row 2: 5 with the drone, 1");
    go(&mut window, requests![solver::SCREEN]);
    go(&mut window, requests![Import::Text("2 0\n4 64".into())]);
    window.get_by_label("Row 1: 2, empty");
    window.get_by_label("Row 2: 4, 64");
}
