//! Personal bests of scripts that farm from bare grass, and scripts that are pasted on the farm.

use super::{panels::*, *};
use crate::{
    farm::Field,
    script::{Example, MeanTime, Rules},
    store::{Bundle, FarmBest, FarmBests},
};
use egui_kittest::kittest::Queryable;

const RULES: Rules = Rules::CactusSingle;

/// Returns the full-field example, slowed by so many rounds of the farm.
fn slowed_by(rounds: usize) -> String {
    format!("for _ in range({}):\n    move(East)\n{}", 8 * rounds, RULES.full_field_script())
}

impl HeadlessGame {
    fn farm_best(&self) -> Option<FarmBest> {
        self.0.world().resource::<Saved<FarmBests>>().get(RULES).cloned()
    }

    fn paste_on_the_farm(&mut self, text: &str) {
        self.act(farm::SCREEN);
        self.act(ScriptRequest::CloseEditor);
        self.act(Pasted(text.into()));
        self.wait_for_work();
    }
}

#[test]
fn only_a_faster_script_of_the_players_own_becomes_the_best() {
    let mut window = window_on(farm::SCREEN);
    let example = RULES.full_field_script();
    // This harvests on the window's seed, but not on all of the others.
    let unlucky = example.replace("harvest()", "if random() < 0.9:\n    harvest()");
    for (text, best, news) in [
        (example.into(), None, "This is our example"),
        (format!("# mine\n{example}"), None, "This is our example"),
        ("plant(Entities.Cactus)".into(), None, "Reach the goal"),
        (slowed_by(2), Some(2), "A new best!"),
        (slowed_by(3), Some(2), ".py takes"),
        (unlucky, Some(2), "No time. With seed"),
        (slowed_by(1), Some(1), "A new best!"),
    ] {
        window.state_mut().paste_on_the_farm(&text);
        window.run_steps(3);
        let kept = window.state().farm_best().map(|best| best.script.text);
        assert_eq!(kept, best.map(slowed_by), "{text}");
        assert!(window.query_all_by_label_contains(news).next().is_some(), "{news}");
    }
    let time = window.state().farm_best().unwrap().time;
    let of_example = Example::FullField.mean_time(RULES);
    // Eight moves take 1,600 game ticks, which are just over a quarter of a second.
    assert!((MeanTime(250_000)..MeanTime(280_000)).contains(&MeanTime(time.0 - of_example.0)));
    window.get_by_label(&format!("Your best {time} s"));
    window.get_by_label(&format!("A full field {of_example} s"));
}

#[test]
fn the_best_reopens_with_its_imports_after_its_files_have_gone_and_on_another_computer() {
    let saves = tempfile::tempdir().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let launcher = "leaderboard_run(Leaderboards.Cactus_Single, 'main', 1)";
    std::fs::write(path("launch.py"), launcher).unwrap();
    std::fs::write(path("main.py"), "import work").unwrap();
    std::fs::write(path("work.py"), slowed_by(1)).unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(Import::File(path("launch.py")));
    game.wait_for_work();
    let best = game.farm_best().unwrap();
    drop(game);
    drop(folder);

    let restarted = HeadlessGame::saving_in(saves.path());
    let export = restarted.0.world().resource::<Saves>().export().to_text().unwrap();
    let mut other = HeadlessGame::on(farm::SCREEN);
    other
        .act(AddSaves { bundle: Bundle::from_text(&export).unwrap().into(), with_settings: false });
    other.0.insert_resource(crate::game::ui::Dialog::default());
    for mut game in [restarted, other] {
        assert_eq!(game.farm_best().as_ref(), Some(&best));
        for _ in 0..2 {
            game.act(ScriptRequest::OpenBest(RULES));
            game.wait_for_work();
        }
        assert_eq!(game.0.world().resource::<OpenScripts>().drafts.len(), 1);
        let mut window = window_of(game);
        window.run_steps(3);
        window.get_by_label_contains(&format!("main.py takes {} s", best.time));
    }
}

#[test]
fn a_script_pasted_on_the_farm_opens_as_its_file_would_and_a_bad_field_is_still_refused() {
    let mut game = HeadlessGame::on(farm::SCREEN);
    let field = Field::of("2 1/3 4");
    game.act(FieldRequest::Load(field.clone()));
    for (text, rules) in [("plant(Entities.Cactus)", Some(RULES)), ("swap(East)", None)] {
        game.paste_on_the_farm(text);
        let setup = game.setup();
        assert!(setup.sorters[0].is_script());
        assert_eq!((setup.rules, setup.series.field(0)), (rules, field.clone()));
    }
    game.paste_on_the_farm("1,2\n3,x");
    assert_ne!(game.problem(), "");
    assert_eq!(game.0.world().resource::<OpenScripts>().drafts.len(), 2);
}
