//! The level editor: making a pack, proving it, sharing it, and its file.

use super::{panels::*, *};
use crate::{
    game::{
        modes::pack_editor::{PackRequest, SCREEN},
        ui::egui::{self, accesskit::Role},
    },
    link::{Link, NO_SITE, Solutions, Target},
    pack::{EXAMPLE_PACK, Pack, PackFile, tests::SAMPLE},
    phrase::Phrase,
    store::OwnPacks,
};
use egui_kittest::{
    Harness,
    kittest::{NodeT, Queryable},
};
use std::{fs, path::Path, time::Duration};

/// The whole window with its panels, driven by their labels.
type TestWindow = Harness<'static, HeadlessGame>;

const BY_HAND: &str = r#"# My notes.
version = 1
title = "Week 3"

[[level]]
id = "pair"
task = "Swap them."
goal = "reverse"
example = "1 2"
solution = "swap(East)"

[[level]]
id = "fly"
task = "Fly."
goal = "flag"
example = "0 0"
solution = "move(East)"
"#;

impl HeadlessGame {
    fn own_packs(&mut self) -> &mut OwnPacks {
        &mut self.0.world_mut().resource_mut::<Saved<OwnPacks>>().into_inner().0
    }

    fn own_pack(&mut self) -> &mut PackFile {
        &mut self.own_packs().current_mut().unwrap().file
    }

    fn edit(&mut self, request: impl Into<AnyRequest>) {
        self.act(request);
        self.wait_for_work();
        self.frames(2);
        self.wait_for_work();
    }

    fn tasks(&mut self) -> Vec<String> {
        self.own_pack().levels.iter().map(|level| level.task.to_string()).collect()
    }

    /// Changes a file as another program would, and waits until the game has looked at it.
    fn rewrite(&mut self, path: &Path, text: &str) {
        let later = fs::metadata(path).unwrap().modified().unwrap() + Duration::from_secs(2);
        fs::write(path, text).unwrap();
        fs::File::options().write(true).open(path).unwrap().set_modified(later).unwrap();
        self.frames(60);
    }
}

fn settle(window: &mut TestWindow) {
    window.run_steps(3);
    window.state_mut().wait_for_work();
    window.run_steps(3);
}

fn click(window: &mut TestWindow, label: &str) {
    window.get_by_label(label).click();
    settle(window);
}

fn choose_goal(window: &mut TestWindow, goal: &str) {
    window.get_by_role(Role::ComboBox).click();
    window.run_steps(3);
    click(window, goal);
}

/// Replaces what a field holds,  letter by letter if that is one line.
fn fill(window: &mut TestWindow, label: &str, text: &str) {
    window.get_by_label(label).focus();
    window.step();
    window.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
    if text.contains('\n') {
        window.event(egui::Event::Paste(text.into()));
    } else {
        text.chars().for_each(|letter| window.event(egui::Event::Text(letter.into())));
    }
    settle(window);
}

fn window_with(text: &str) -> TestWindow {
    let mut window = window_on(SCREEN);
    window.state_mut().edit(Import::Text(text.into()));
    settle(&mut window);
    window
}

#[test]
fn a_level_with_its_own_goal_is_made_proved_and_sent_without_its_solution() {
    let mut window = window_on(SCREEN);
    window.press("Start a new pack");
    fill(&mut window, "The pack’s title", "Week 3");
    click(&mut window, "Paint cacti of size 9");
    click(&mut window, "Square 1, 1: size 1");
    click(&mut window, "Width −");
    click(&mut window, "Only this field");
    choose_goal(&mut window, "A goal of my own, in code");
    fill(&mut window, "The check", "def check(start, end):\n    return end[0][7]\n");
    window.get_by_label_contains("Line 2: An error in check");
    let check = "def check(start, end):\n    if end[1][0] != 2:\n        return \"No.\"\n";
    fill(&mut window, "The check", check);
    window.press("Share…");
    assert!(window.state().problem().contains("Level 1, “Level 1”, is not ready to share: Solve"));

    window.press("Solve it");
    window.state_mut().write_script("swap(East)");
    window.state_mut().run_script();
    window.state_mut().edit(CampaignRequest::Back);
    settle(&mut window);
    window.press("Share…");
    assert!(window.state().problem().contains("Write its task"), "{}", window.state().problem());
    fill(&mut window, "The task, as students will read it", "Bring the 2 home.");
    window.press("Make my ticks the par for three stars");
    window.press("Share…");
    settle(&mut window);
    window.press("Make a link");
    let link = window.get_by_label("Link").value().unwrap();

    assert_eq!(window.state().screen(), SCREEN);
    assert!(window.state().0.world().resource::<Shelf>().packs()[0].has_solutions());
    assert_eq!(window.state().0.world().resource::<CampaignProgress>().levels.len(), 0);
    let Some(Ok(Link { target: Target::Pack(sent, _), .. })) = Link::read(&link) else {
        panic!("{link}")
    };
    let level = &sent.file().levels[0];
    assert_eq!(sent.title.to_string(), "Week 3");
    assert_eq!(level.test.example.as_deref(), Some("4 9 7 / 8 2 6"));
    assert_eq!(level.test.check.as_deref(), Some(check));
    assert_eq!(level.par.map(|par| [par.three, par.two]), Some([1, 2]));
    assert_eq!(level.solution, None);
}

#[test]
fn an_edit_is_proved_again_and_undo_takes_back_a_whole_word() {
    let mut window = window_with(BY_HAND);
    window.get_by_label("1. pair: Proved");
    click(&mut window, "Width +");
    choose_goal(&mut window, "Stop on the flag");
    window.get_by_label("1. pair: This level has a mistake.");
    window.get_by_label_contains("The drone missed the flag");
    fill(&mut window, "The level’s title", "Pair");
    for _ in 0..3 {
        window.press("Undo");
    }
    settle(&mut window);
    assert_eq!(*window.state_mut().own_pack(), Pack::read("", BY_HAND).unwrap().file());
    window.get_by_label("1. pair: Proved");
    window.press("Redo");
    assert_eq!(window.state_mut().own_pack().levels[0].test.example.as_ref().unwrap().len(), 5);
}

#[test]
fn levels_that_are_proved_together_each_get_their_own_proof() {
    let mut window = window_with(BY_HAND);
    // The open level goes first, so the proofs come in another order than the levels.
    click(&mut window, "2. fly: Proved");
    let levels = &mut window.state_mut().own_pack().levels;
    levels[0].solution = None;
    levels[1].solution = Some("pass".into());
    settle(&mut window);
    window.get_by_label("1. pair: Solve it once, to prove that it can be done.");
    window.get_by_label("2. fly: This level has a mistake.");
}

#[test]
fn a_drag_paints_every_cell_that_it_crosses_as_one_edit() {
    let mut window = window_with(&BY_HAND.replace("1 2", "1 2 3 4 / 0 0 0 0"));
    let [from, to] = ["Square 0, 1: size 1", "Square 3, 1: size 4"]
        .map(|cell| window.get_by_label(cell).rect().center());
    window.hover_at(from);
    window.drag_at(from);
    window.hover_at(to);
    window.drop_at(to);
    settle(&mut window);
    let example =
        |window: &mut TestWindow| window.state_mut().own_pack().levels[0].test.example.clone();
    assert_eq!(example(&mut window).unwrap(), "5 5 5 5 / 0 0 0 0");
    window.press("Undo");
    assert_eq!(example(&mut window).unwrap(), "1 2 3 4 / 0 0 0 0");
}

#[test]
fn a_check_that_lets_everything_pass_is_pointed_out_and_outlasts_another_goal() {
    let mut window = window_with(BY_HAND);
    choose_goal(&mut window, "A goal of my own, in code");
    let check = "def check(start, end):\n    pass\n";
    fill(&mut window, "The check", check);
    window.get_by_label_contains("does nothing passes");
    choose_goal(&mut window, "Sort each row");
    choose_goal(&mut window, "A goal of my own, in code");
    assert_eq!(window.state_mut().own_pack().levels[0].test.check.as_deref(), Some(check));
}

#[test]
fn every_template_works_in_both_languages() {
    for language in Language::ALL {
        let mut game = HeadlessGame::on(SCREEN);
        game.act(PreferenceRequest::Language(language));
        game.edit(PackRequest::NewPack);
        game.edit(PackRequest::AddFunctionLevel);
        let levels = &mut game.own_pack().levels;
        levels[0].test.goal = None;
        levels[0].test.fields = None;
        levels[0].test.check = Some(say!(language, "maker-template-check"));
        levels[0].test.generator = Some(say!(language, "maker-template-generator"));
        levels[0].solution = Some("move(North)\nfor _ in range(3):\n    move(West)\n    if get_pos_x() > 0 and measure() < measure(West):\n        swap(West)\n".into());
        levels[1].task = Phrase::Any("Add.".into());
        game.edit(PackRequest::Share);
        assert_eq!(game.problem(), "");
        assert_eq!(game.0.world().resource::<Shelf>().packs().len(), 1);
    }
}

#[test]
fn showing_a_pack_changes_none_of_its_keys_and_chapters_keep_their_places() {
    for text in [SAMPLE, EXAMPLE_PACK] {
        let original = Pack::read("", text).unwrap().file();
        let mut window = window_with(text);
        for number in 1..=original.levels.len() {
            let start = format!("{number}. ");
            let is_entry = |label: String| label.starts_with(&start);
            let mut buttons = window.query_all_by_role(Role::Button);
            buttons
                .find(|button| button.accesskit_node().label().is_some_and(is_entry))
                .unwrap()
                .click();
            drop(buttons);
            ["Limits", "Help", "Goal"].iter().for_each(|page| window.press(page));
        }
        assert_eq!(*window.state_mut().own_pack(), original);
    }
    let mut game = HeadlessGame::on(SCREEN);
    game.edit(PackRequest::CopyExample);
    assert_ne!(game.own_pack().id.as_deref(), Some("two-weeks"));
    let mut steps = vec![PackRequest::MoveLevel(1); 6];
    steps.extend([PackRequest::CopyLevel, PackRequest::MoveLevel(-1), PackRequest::DeleteLevel]);
    steps.into_iter().for_each(|step| game.act(step));
    let pack = Pack::read("", &game.own_pack().to_toml().unwrap()).unwrap();
    assert_eq!(pack.chapters[1].levels, 6..12);
    assert_eq!(pack.file().levels[6].id, "count");
}

#[test]
fn a_faulty_level_and_an_unfinished_script_outlast_a_restart() {
    let saves = tempfile::tempdir().unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(SCREEN);
    game.edit(PackRequest::NewPack);
    game.edit(PackRequest::Solve);
    game.write_script("swap(");
    game.frames(2);
    game.edit(PackRequest::AddFunctionLevel);
    game.own_pack().levels[1].test.cases = Some("def (".into());
    game.frames(1);
    let before = game.own_packs().clone();
    drop(game);

    let mut game = HeadlessGame::saving_in(saves.path());
    assert_eq!(*game.own_packs(), before);
    game.edit(PackRequest::Solve);
    assert_eq!(game.open_level().text, "swap(");
    assert_eq!(game.place(), "#play=editor");
    game.edit(PackRequest::Save);
    assert!(game.problem().contains("level 2, “Level 2”, is not ready"), "{}", game.problem());
}

#[test]
fn a_changed_file_is_reloaded_and_no_edit_of_the_window_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week.toml");
    fs::write(&path, BY_HAND).unwrap();
    let mut game = HeadlessGame::on(SCREEN);
    game.edit(Import::File(path.clone()));
    game.own_pack().levels[1].task = Phrase::Any("Mine.".into());
    game.rewrite(&path, &BY_HAND.replace("Swap them.", "Turn."));
    assert_eq!(game.tasks(), ["Turn.", "Mine."]);

    game.rewrite(&path, &BY_HAND.replace("\"flag\"", "\"flog\""));
    assert!(game.problem().contains("line 15,"), "{}", game.problem());
    assert_eq!(game.tasks(), ["Turn.", "Mine."]);

    game.rewrite(&path, &BY_HAND.replace("Fly.", "Theirs."));
    assert_eq!(game.tasks(), ["Swap them.", "Theirs.", "Mine."]);
    assert_eq!(game.own_pack().levels[1].id, "fly");
    game.edit(Import::File(path));
    assert_eq!(game.own_packs().all.len(), 1);
    assert_eq!(game.tasks().len(), 3);
}

#[test]
fn comments_are_replaced_only_after_a_question_and_the_editors_own_file_without_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week.toml");
    fs::write(&path, BY_HAND).unwrap();
    let mut window = window_on(SCREEN);
    window.state_mut().edit(Import::File(path.clone()));
    window.state_mut().act(PackRequest::Save);
    settle(&mut window);
    assert_eq!(fs::read_to_string(&path).unwrap(), BY_HAND);
    window.press("Replace");
    window.state_mut().act(PackRequest::DeleteLevel);
    window.state_mut().edit(PackRequest::Save);
    let saved = Pack::open(&path).unwrap().file();
    assert_eq!(saved.levels.len(), 1);
    assert_eq!(saved, *window.state_mut().own_pack());
}

#[test]
fn the_students_link_opens_beside_the_teachers_pack_and_not_over_it() {
    let mut game = HeadlessGame::on(SCREEN);
    game.edit(Import::Text(BY_HAND.into()));
    let target = Target::Pack(Pack::read("", BY_HAND).unwrap().into(), Solutions::LeftOut);
    game.edit(Import::Text(Link { target, language: None }.address(NO_SITE).unwrap()));
    let has_solution = |pack: &crate::store::OwnPack| pack.file.levels[0].solution.is_some();
    assert_eq!(Vec::from_iter(game.own_packs().all.iter().map(has_solution)), [true, false]);
    game.edit(Import::Text("1 2 3".into()));
    assert_eq!(game.problem(), "This is not a pack of levels.");
}

#[test]
fn every_page_fits_a_phone_in_both_languages() {
    let mut window = window_with(EXAMPLE_PACK);
    window.set_size(egui::vec2(390.0, 750.0));
    for _ in 0..2 {
        window.run_steps(2);
        crate::game::ui::restyle(&window.ctx, &default(), &mut None);
    }
    for language in Language::ALL {
        window.state_mut().act(PreferenceRequest::Language(language));
        window.run_steps(3);
        for page in ["levels", "field", "goal", "limits", "help"] {
            window.press(&say!(language, format!("maker-page-{page}")));
            for button in window.query_all_by_role(Role::Button) {
                let area = button.rect();
                let name = button.accesskit_node().label();
                assert!(
                    area.left() >= 0.0 && area.right() <= 390.0,
                    "{page}: {name:?} is at {area}"
                );
            }
        }
    }
}
