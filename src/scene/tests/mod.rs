mod claims;
mod lessons;
mod levels;

use super::{
    phrase::{Part, parts},
    *,
};
use crate::{
    Seed,
    farm::Field,
    files::text,
    language::Language,
    progress::ProgressToken,
    script::Sorter,
    tiles::{Board, Side},
};
use std::{sync::mpsc, thread, time::Duration};

fn read(steps: &str) -> Result<Scene, String> {
    Scene::read("mine.toml", &format!("version = 1\ntitle = \"Mine\"\n[[step]]\n{steps}"), None)
        .map_err(|error| error.to_string())
}

fn prepared(step: &Step) -> PreparedStep {
    step.prepare(&ProgressToken::default())
}

fn farm(step: &Step) -> FarmSetup {
    step.subject.as_ref().unwrap().get::<FarmSetup>().unwrap().clone()
}

fn captions(scene: &Scene, language: Language) -> Vec<String> {
    let caption = |step: &Step| {
        step.caption.iter().map(|caption| prepared(step).fill_in(caption, language)).collect()
    };
    scene.steps.iter().map(caption).collect()
}

fn lesson(id: &str) -> Scene {
    id.parse::<Lesson>().unwrap().scene().unwrap()
}

/// Computes a figure of a built-in lesson's step. Steps count from 1.
fn figure(id: &str, step: usize, name: &str) -> f64 {
    let phrase = Phrase::Any(format!("{{{name}}}"));
    let step = Step { caption: Some(phrase.clone()), ..lesson(id).steps[step - 1].clone() };
    prepared(&step).fill_in(&phrase, Language::English).replace(',', "").parse().unwrap()
}

#[test]
fn a_step_goes_on_from_the_one_before_unless_it_runs_something_else() {
    let scene = read("field = '2 3 4 5 1'\nquestion = 'a'\n[[step]]\nto = 'pass 1'\n[[step]]\nshow = 'weave'\n[[step]]\nstrategies = ['Cocktail']\nto = 3").unwrap();
    let spans: Vec<_> = scene.steps.iter().map(|step| prepared(step).span).collect();
    assert_eq!(spans, [(0.0, 0.0), (0.0, 6.0), (6.0, f64::INFINITY), (0.0, 3.0)]);
    let last = farm(&scene.steps[3]);
    assert_eq!((last.series.field(0), last.view), (Field::of("2 3 4 5 1"), FarmView::Weave));
}

#[test]
fn a_heading_is_a_card_of_its_own_only_if_nothing_is_said_about_playing() {
    let scene = read(
        "size = 3\nto = 2\n[[step]]\nheading = 'a'\nhold = 1\n[[step]]\nheading = 'b'\nspeed = 9",
    )
    .unwrap();
    assert!(scene.steps[1].subject.is_none());
    assert_eq!(prepared(&scene.steps[2]).span, (2.0, f64::INFINITY));
}

#[test]
fn a_mistake_names_its_line_and_what_was_expected() {
    for (steps, line, expected) in [
        ("size = 8\ncaptoin = 'x'", 5, "expected one of `heading`, `caption`"),
        ("size = 8\nstrategies = ['bubble',\n 'coktail']", 6, "did you mean `cocktail`?"),
        ("size = 200", 4, "128×128"),
        ("board = '2 2 / 6 4'", 4, "`6` is not a tile"),
        ("size = 8\ncaption = '{tiks}'", 5, "did you mean `ticks`?"),
        ("size = 8\ncaption = '{cocktail.ticks}'", 5, "this step has bubble"),
        ("size = 65\ncaption = '{growth}'", 5, "at most 64"),
        ("size = 65\ncaption = '{Growth}'", 5, "at most 64"),
        ("size = 2\nstrategies = ['planner']\ncaption = '{Passes}'", 6, "`planner` is not one"),
        (
            "size = 2\nstrategies = ['a.py']\ncaption = '{passes}'\n[scripts]\n'a.py' = ''",
            6,
            "only for a built-in strategy",
        ),
        ("size = 2\nstrategies = ['planner']\ncaption = '{comparisons}'", 6, "`planner` is not"),
        ("size = 2\nreach = 'anywere'", 5, "did you mean `anywhere`?"),
        ("size = 2\nreach = 'anywhere'\nstrategies = ['planner']", 6, "only a drone's flight"),
        ("size = 2\npreset = ['sorted',\n'reverse']", 6, "did you mean `reversed`?"),
        ("size = 2\npreset = ['sorted']\nshow = 'code'", 6, "a grid cannot"),
        (
            "size = 128\npreset = ['sorted', 'random']\nstrategies = ['bubble', 'shell', 'heapsort', 'insertion']",
            6,
            "131,072 cells",
        ),
        ("size = 2\nhide = ['chart', 'drones']", 5, "did you mean `drone`?"),
        ("size = 8\neffort = 300", 5, "expected 1 to 9"),
        ("size = 8\neffort = -1", 5, "expected 1 to 9"),
        ("size = 8\nshow = 'weave'", 5, "one row"),
        ("size = 8\nslides = 'left'", 5, "for a board"),
        ("line = '2 2'\nslides = 'up'", 5, "left, right"),
        ("size = 8\nspeed = 0", 5, "expected 0.1 to"),
        ("size = 8\nspeed = nan", 5, "expected 0.1 to"),
        ("size = 8\nto = 'later'", 5, "\"start\", \"here\" or \"end\""),
        ("size = 8\nseed = -1", 5, "from 0 up"),
        ("size = 8\nboard = '2'", 4, "only one of"),
        ("size = 8\ncaption = { en = 'x' }", 5, "one for each language"),
        ("size = 8\ncaption = 'open", 5, "expected"),
        ("size = 8\n[scripts]\n'a.py' = 'if:'", 6, "a.py:1:"),
        ("", 3, "expected something to show"),
    ] {
        let error = read(steps).unwrap_err();
        assert!(
            error.starts_with(&format!("mine.toml: line {line}, ")) && error.contains(expected),
            "{steps:?} gave {error}"
        );
    }
    let newer = Scene::read("new.toml", "version = 2\nsparkles = true", None).unwrap_err();
    assert!(newer.to_string().contains("needs a newer Tilefarm"));
}

#[test]
fn a_scene_written_out_reads_back_the_same() {
    for built_in in LESSONS.iter().filter(|lesson| lesson.id != "best-possible") {
        let scene = built_in.scene().unwrap();
        let written = scene.to_toml().unwrap();
        let again = Scene::read("again", &written, None).unwrap();
        assert_eq!(
            (again.to_toml().unwrap(), captions(&again, Language::Korean)),
            (written, captions(&scene, Language::Korean))
        );
    }
}

#[test]
fn scripts_with_one_file_name_stay_apart_when_written_out() {
    let scene = read(
        "size = 3\nstrategies = ['ann/a.py', 'bo/a.py', 'ann/a.py']\n\
         [scripts]\n'ann/a.py' = 'move(East)'\n'bo/a.py' = 'move(North)'",
    );
    let again = Scene::read("again", &scene.unwrap().to_toml().unwrap(), None).unwrap();
    let race = farm(&again.steps[0]);
    let plan = |sorter: &Sorter| {
        sorter.sort(&race.series.field(0), Seed(1), &Default::default()).unwrap().plan().unwrap()
    };
    assert_eq!(race.sorters.iter().map(plan).collect::<Vec<_>>(), ["E", "N", "E"]);
    assert!(race.sorters.iter().all(|sorter| sorter.short_name() == "a.py"));
}

#[test]
fn a_script_with_imports_is_not_written_out_while_its_file_says_otherwise() {
    let folder = tempfile::tempdir().unwrap();
    let main = folder.path().join("main.py");
    std::fs::write(&main, "import helper").unwrap();
    std::fs::write(folder.path().join("helper.py"), "").unwrap();
    let written = |text| {
        let setup = farm(&read("size = 2").unwrap().steps[0]);
        let program =
            crate::script::Program::from_text(main.to_str().unwrap(), text, Some(folder.path()))
                .unwrap();
        Scene::of("x", FarmSetup { sorters: vec![Sorter::Script(program)], ..setup }).to_toml()
    };
    assert!(written("import helper").unwrap().contains("main.py"));
    assert!(
        written("import helper\nmove(East)")
            .unwrap_err()
            .to_string()
            .contains("save main.py first")
    );
}

#[test]
fn the_first_format_still_opens_however_it_was_saved() {
    let sample = include_str!("../../../tests/samples/scene-v1.toml");
    let notepad: Vec<u8> = format!("\u{feff}{}", sample.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for toml in [sample.to_owned(), text::decode(&notepad)] {
        let scene = Scene::read("sample", &toml, None).unwrap();
        assert_eq!(
            captions(&scene, Language::Korean),
            ["", "몇 번?", "5 대 3 {", "16", "4\u{a0}4\u{a0}.\u{a0}.", "", "1", "", ""]
        );
    }
}

#[test]
fn preparing_ends_soon_after_a_cancel() {
    let board = Board::random(Side::MAX, Seed(1));
    let slow_script = "[scripts]\n'a.py' = 'for i in range(1000000): pass'";
    for keys in [
        format!("board = '''{board}'''\nslides = 'best'\nmoves = 30"),
        "size = 32\nstrategies = ['planner']\neffort = 9\ncaption = '{ticks} {growth}'".into(),
        "size = 64\ntrials = 10000\ncaption = '{mean}'".into(),
        format!(
            "size = 2\nstrategies = ['a.py']\ntrials = 10000\ncaption = '{{mean}}'\n{slow_script}"
        ),
    ] {
        let step = read(&keys).unwrap().steps.remove(0);
        let token = ProgressToken::default();
        let (sender, finished) = mpsc::channel();
        let shared = token.clone();
        thread::spawn(move || sender.send(step.prepare(&shared)).is_ok());
        assert!(finished.recv_timeout(Duration::from_millis(300)).is_err(), "too quick: {keys}");
        token.cancel();
        assert!(finished.recv_timeout(Duration::from_secs(10)).is_ok(), "still running: {keys}");
    }
}

#[test]
fn a_prepared_step_has_its_content_and_a_subject_its_title() {
    let scene = read(
        "board = '2 2/4 4'\nslides = 'best'\n[[step]]\nslides = 'left'\ncaption = '{best}'\n\
         [[step]]\nsize = 2\nstrategies = ['a.py', 'planner']\n[scripts]\n'a.py' = ''",
    );
    let steps = scene.unwrap().steps;
    let is_solved =
        |step| prepared(step).content::<PlayedGame>().map(|game| game.solution.is_some());
    assert_eq!(Vec::from_iter(steps.iter().map(is_solved)), [Some(true), Some(false), None]);
    assert_eq!(prepared(&steps[2]).content::<FarmSetup>().unwrap().sorters.len(), 2);
    let title = |step: &Step| step.subject.as_ref().unwrap().title(Language::English);
    assert_eq!(
        Vec::from_iter(steps.iter().map(title)),
        [
            "2048: how large a tile can 5 moves make?",
            "A game of 2048",
            "a.py or Planner (sees all): which is faster?"
        ]
    );
}

#[test]
fn a_bot_has_a_lane_that_travels_with_the_scene_and_a_link_reads_no_file() {
    let folder = format!("{}/assets/scripts", env!("CARGO_MANIFEST_DIR"));
    let with_players = |players: &str| {
        format!("version = 1\ntitle = 'T'\n[[step]]\nclassic = 3\nplayers = [{players}]\n")
    };
    let from_file = with_players(&format!("'{folder}/bot.py', 'greedy'"));
    assert!(Scene::read_foreign("link", &from_file).is_err());

    let own = tempfile::tempdir().unwrap();
    let path = own.path().join("film.toml");
    std::fs::write(&path, from_file).unwrap();
    let written = Scene::open(&path).unwrap().to_toml().unwrap();
    let shared = Scene::read_foreign("link", &written).unwrap();
    let played = prepared(&shared.steps[0]);
    let contest = played.content::<std::sync::Arc<Contest>>().unwrap();
    assert_eq!(contest.setup.lane_name(0, Language::Korean), "bot.py");
    assert!(contest.games.iter().all(|game| !game.board(usize::MAX).can_slide()));

    let stuck = with_players("'stuck'") + "[scripts]\nstuck = 'def choose(board): return West'";
    let problem = prepared(&Scene::read_foreign("link", &stuck).unwrap().steps[0]).problem;
    assert!(problem.unwrap().to_string().contains("changes nothing"));
}

#[test]
fn the_example_films_open_with_no_note() {
    for name in ["explainer", "four-players", "upright-race"] {
        let path = format!("{}/assets/films/{name}.toml", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(Scene::open(path.as_ref()).unwrap().notes(), [], "{name}");
    }
}

#[test]
fn a_noun_agrees_with_its_figure_at_every_moment() {
    let caption = "**{swaps-so-far}** swaps, {sorted-rows} sorted rows, {height} is, {width} cacti";
    let step = read(&format!("field = '3 2 1'\ncaption = '{caption}'")).unwrap().steps.remove(0);
    let phrase = step.caption.as_ref().unwrap();
    let said = |ticks| prepared(&step).fill_in_at(phrase, Language::English, Some(ticks));
    assert_eq!(said(1), "**1** swap, 1 sorted row, 1 is, 3 cacti");
    assert!(said(0).starts_with("**0** swaps") && said(3).starts_with("**2** swaps"));
}

#[test]
fn figures_are_of_the_field_at_the_stop_on_either_clock() {
    let sorted_rows = |script: &str, stop: &str| {
        let step = "field = '2 1 3'\nstrategies = ['a.py']\ncaption = '{sorted-rows}'";
        let scene = read(&format!("{step}\n{stop}\n[scripts]\n'a.py' = \"{script}\"")).unwrap();
        captions(&scene, Language::English).remove(0)
    };
    // The code before the only swap takes about 300 game ticks.
    let slow = r"for i in range(298):\n  pass\nswap(East)";
    let on_game_ticks = |to| sorted_rows(slow, &format!("clock = 'game-ticks'\nto = {to}"));
    assert_eq!([250, 350].map(on_game_ticks), ["0", "1"]);
    // Tilling takes no tick, so the swap is the fourth step but the third tick.
    let tilling = r"move(West)\ntill()\nmove(East)\nswap(East)";
    assert_eq!([2, 3].map(|to| sorted_rows(tilling, &format!("to = {to}"))), ["0", "1"]);
}

#[test]
fn comparisons_after_the_last_step_count_at_the_end() {
    let keys = "field = '1 2 3'\nstrategies = ['insertion']\ncaption = '{comparisons-so-far}'";
    let step = read(keys).unwrap().steps.remove(0);
    let phrase = step.caption.as_ref().unwrap();
    let said = |ticks| prepared(&step).fill_in_at(phrase, Language::English, Some(ticks));
    assert_eq!([0, 1].map(said), ["0", "2"]);
}

#[test]
fn growth_compares_fields_of_one_kind() {
    let growth = |subject| {
        captions(&read(&format!("{subject}\ncaption = '{{growth}}'")).unwrap(), Language::English)
    };
    assert_eq!(growth("field = '1 2 3 4 5 6 7 8'"), growth("size = '8x1'"));
}
