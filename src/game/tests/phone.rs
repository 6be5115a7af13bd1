//! The screens on a phone held upright.

use super::{panels::*, *};
use crate::game::ui::egui::{self, accesskit::Role};
use egui_kittest::kittest::{NodeT, Queryable};

const PHONE: egui::Vec2 = egui::vec2(390.0, 750.0);

#[test]
fn every_screen_is_legible_and_its_buttons_fit_the_width_and_a_finger() {
    let mut window = window_on(classic::SCREEN);
    window.set_size(PHONE);
    // The first pass installs the fonts.
    for _ in 0..2 {
        window.run_steps(2);
        crate::game::ui::restyle(&window.ctx, &default(), &mut None);
    }
    let places = requests![
        HOME,
        classic::SCREEN,
        lessons::SCREEN,
        Open(Trail::Campaign),
        solver::SCREEN,
        farm::SCREEN,
        race::SCREEN
    ];
    for language in Language::ALL {
        window.state_mut().act(PreferenceRequest::Language(language));
        for place in &places {
            window.state_mut().act(place.clone());
            window.run_steps(4);
            window.state_mut().rest();
            window.state().assert_legible(&format!("{place:?}"));
            for button in window.query_all_by_role(Role::Button) {
                let area = button.rect();
                let name = button.accesskit_node().label();
                let fits = area.left() >= 0.0 && area.right() <= PHONE.x;
                assert!(fits && area.height() >= 40.0, "{place:?}: {name:?} is at {area}");
            }
        }
    }
}
