//! The code editor, worked by its labels and keys.

use super::{panels::*, *};
use crate::{
    farm::Field,
    game::ui::egui::{Event, Key, Modifiers, accesskit::Role},
    script::{FileId, Rules},
};
use egui_kittest::{Harness, kittest::Queryable};

/// A test window whose script editor is open and has the keyboard.
struct Editor(Harness<'static, HeadlessGame>);

impl Editor {
    /// A new script with this text, and the cursor at its end.
    fn with(text: &str) -> Self {
        let mut editor = Self(window_on(farm::SCREEN));
        editor.0.state_mut().act(FieldRequest::Load(Field::of("2 1/3 4")));
        editor.0.state_mut().act(ScriptRequest::New);
        editor.0.run_steps(3);
        editor.focus();
        editor.0.event(Event::Paste(text.into()));
        editor.0.run_steps(3);
        editor
    }

    fn of_file(path: &std::path::Path) -> Self {
        let mut window = window_on(farm::SCREEN);
        window.state_mut().act(Import::File(path.into()));
        window.state_mut().act(ScriptRequest::EditRunning);
        window.state_mut().wait_for_work();
        window.state_mut().act(PlaybackRequest::ToStart);
        window.run_steps(3);
        Self(window)
    }

    fn focus(&mut self) {
        self.0.get_by_label("Code of untitled.py").focus();
        self.0.run_steps(2);
    }

    fn scripts(&mut self) -> Mut<'_, OpenScripts> {
        self.0.state_mut().0.world_mut().resource_mut()
    }

    fn text(&mut self) -> String {
        self.scripts().drafts[0].text.clone()
    }

    fn write(&mut self, text: &str) {
        self.0.event(Event::Text(text.into()));
        self.0.run_steps(3);
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.0.key_press_modifiers(modifiers, key);
        self.0.run_steps(3);
    }

    fn click(&mut self, label: &str) {
        self.0.get_by_label(label).click();
        self.0.run_steps(4);
    }

    fn says(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    fn run(&mut self) {
        self.0.press("Run");
        self.0.state_mut().wait_for_work();
        self.0.state_mut().settle();
        self.0.run_steps(4);
    }

    fn breakpoints(&mut self) -> Vec<(FileId, u32)> {
        let mut sessions = self.0.state_mut().all::<(&Debugger, &ScriptHost)>();
        sessions.next().unwrap().0.breakpoints.iter().copied().collect()
    }
}

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;

#[test]
fn enter_completes_a_begun_word_and_makes_a_new_line_after_a_finished_one() {
    let mut editor = Editor::with("");
    editor.write("mo");
    assert!(editor.says("Flies one cell") && editor.says("200 game ticks"));
    editor.key(PLAIN, Key::Enter);
    editor.write("Ea");
    editor.click("East Tab");
    editor.write(")");
    editor.key(PLAIN, Key::Enter);
    editor.write("way = East");
    editor.key(PLAIN, Key::Enter);
    editor.write("wa");
    editor.key(PLAIN, Key::Escape);
    editor.key(PLAIN, Key::Enter);
    assert_eq!(editor.text(), "move(East)\nway = East\nwa\n");
}

#[test]
fn block_keys_change_the_selection_and_each_can_be_undone() {
    let mut editor = Editor::with("가 = 1\nb = 2");
    editor.key(CTRL, Key::A);
    let mut texts = Vec::new();
    for (modifiers, key) in [(PLAIN, Key::Tab), (CTRL, Key::Slash), (Modifiers::SHIFT, Key::Tab)] {
        texts.push(editor.text());
        editor.key(modifiers, key);
    }
    assert_eq!(editor.text(), "# 가 = 1\n# b = 2");
    for text in texts.into_iter().rev() {
        editor.key(CTRL, Key::Z);
        assert_eq!(editor.text(), text);
    }
}

#[test]
fn a_mistake_is_named_once_the_cursor_has_left_its_line() {
    let mut editor = Editor::with("pass\n");
    editor.write("mvoe(East)");
    assert!(!editor.says("did you mean"));
    editor.key(PLAIN, Key::ArrowUp);
    assert!(editor.says("Line 2, column 1") && editor.says("did you mean `move`?"));
}

#[test]
fn a_breakpoint_moves_with_its_line_and_stops_the_first_run_with_the_variables() {
    let mut editor = Editor::with("x = 7\nquick_print(x * 2)\nmove(East)\nx = 8\n");
    editor.click("Stop at line 3");
    editor.scripts().drafts[0].text.insert_str(0, "# added from outside\n");
    editor.scripts().drafts[0].recompile();
    editor.0.run_steps(3);
    editor.run();
    assert_eq!(editor.breakpoints(), [(FileId::MAIN, 4)]);
    assert!(editor.says("x = 7") && editor.says("Output (1)"));
    editor.0.get_by_label("14");
    assert!(!editor.0.state().captions().concat().contains("quick_print"));
}

#[test]
fn a_long_log_shows_its_end_and_lays_out_only_that() {
    let mut editor = Editor::with("for i in range(100000):\n    quick_print('line', i)\n");
    editor.run();
    assert!(editor.says("Output (100,000)") && editor.says("line 99999"));
    assert!(editor.0.query_all_by_label_contains("line 9").count() < 20);
}

#[test]
fn find_steps_through_the_matches_and_leaves_the_last_selected() {
    let mut editor = Editor::with("ab = 1\nAB = 2\nab = 3");
    editor.key(CTRL, Key::F);
    editor.write("ab");
    assert!(editor.says("1 of 3"));
    editor.key(Modifiers::SHIFT, Key::Enter);
    editor.key(Modifiers::SHIFT, Key::Enter);
    assert!(editor.says("2 of 3"));
    editor.key(PLAIN, Key::Escape);
    editor.write("c");
    assert_eq!(editor.text(), "ab = 1\nc = 2\nab = 3");
}

#[test]
fn the_reference_is_searched_and_inserts_at_the_cursor() {
    let mut editor = Editor::with("x = ");
    editor.0.press("Reference");
    editor.0.get_by_role_and_label(Role::TextInput, "Search the built-ins").focus();
    editor.0.run_steps(2);
    editor.write("column");
    assert!(!editor.says("Insert move"));
    editor.click("Insert get_pos_x");
    assert_eq!(editor.text(), "x = get_pos_x()");
}

#[test]
fn stepping_into_an_import_shows_it_read_only_and_a_note_names_its_line() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("helper.py"), "a = b = 1").unwrap();
    std::fs::write(folder.path().join("mine.py"), "import helper\nmove(East)").unwrap();
    let mut editor = Editor::of_file(&folder.path().join("mine.py"));
    editor.0.press("↓ Run line");
    assert!(editor.says("helper.py (read-only)") && editor.says("helper.py:1:"));
    editor.0.get_by_label("Code of helper.py").focus();
    editor.0.run_steps(2);
    editor.write("typed");
    editor.0.press("↓ Run line");
    assert!(editor.says("Code of mine.py"));
    assert_eq!(editor.text(), "import helper\nmove(East)");
}

#[test]
fn renaming_moves_the_file_keeps_the_edits_and_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    std::fs::write(path("mine.py"), "pass").unwrap();
    std::fs::write(path("taken.py"), "# theirs").unwrap();
    let mut editor = Editor::of_file(&path("mine.py"));
    editor.scripts().drafts[0].text = "# edits".into();
    for (name, problem) in [("taken", "already a script"), ("../out", "without a folder")] {
        editor.0.state_mut().act(ScriptRequest::Rename(0, name.into()));
        assert!(editor.0.state_mut().problem().contains(problem));
    }
    editor.0.press("More");
    editor.0.press("Rename…");
    editor.write("정렬");
    editor.key(PLAIN, Key::Enter);
    let on_disk =
        ["mine.py", "정렬.py", "taken.py"].map(|it| std::fs::read_to_string(path(it)).ok());
    assert_eq!(on_disk, [None, Some("pass".into()), Some("# theirs".into())]);
    assert!(editor.says("정렬.py •"));
    assert_eq!(editor.text(), "# edits");
}

#[test]
fn an_idle_editor_asks_for_no_more_frames() {
    let mut editor = Editor::with("quick_print(1)\nmvoe()");
    editor.run();
    editor.0.press("Find");
    editor.0.ctx.all_styles_mut(|style| style.visuals.text_cursor.blink = false);
    assert!(editor.0.try_run().is_ok());
}

#[test]
fn the_farm_follows_the_code_that_is_pasted_or_typed_and_the_field_is_kept() {
    let mut editor = Editor::with("plant(Entities.Cactus)\n");
    editor.run();
    assert_eq!(editor.0.state_mut().setup().rules, Some(Rules::CactusSingle));
    assert!(editor.says("Our best"));
    editor.focus();
    editor.write("fly = spawn_drone ");
    editor.run();
    assert_eq!(editor.0.state_mut().setup().rules, Some(Rules::Cactus));

    editor.focus();
    editor.key(CTRL, Key::A);
    editor.write("swap(East)");
    editor.run();
    let setup = editor.0.state_mut().setup();
    assert_eq!((setup.rules, setup.series.field(0)), (None, Field::of("2 1/3 4")));
}

#[test]
fn a_farm_that_the_player_chose_outlasts_edits_and_a_restart() {
    for (choice, rules) in
        [("Sort the field", None), ("Farm 32×32, 32 drones", Some(Rules::Cactus))]
    {
        let saves = tempfile::tempdir().unwrap();
        let mut editor = Editor(window_of(HeadlessGame::saving_in(saves.path())));
        editor.0.state_mut().act(ScriptRequest::New);
        editor.0.run_steps(3);
        editor.0.press("More");
        editor.click(choice);
        editor.scripts().drafts[0].text = "pass".into();
        editor.0.run_steps(2);
        drop(editor);

        let mut editor = Editor(window_of(HeadlessGame::saving_in(saves.path())));
        editor.0.state_mut().act(ScriptRequest::Edit(0));
        editor.0.run_steps(3);
        editor.0.state_mut().act(Pasted("\nplant(Entities.Cactus)\n".into()));
        editor.0.run_steps(3);
        editor.run();
        assert!(editor.text().contains("plant"));
        assert_eq!(editor.0.state_mut().setup().rules, rules);
    }
}
