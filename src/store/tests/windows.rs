//! Two windows on one folder.

use super::*;
use crate::{
    puzzles::{Kind, PuzzleId},
    tiles::{Board, Slide},
};

/// One running copy of the game: its store, and its own copy of a document.
struct Window<D> {
    store: Store,
    document: D,
}

impl<D: Document> Window<D> {
    fn pair(folder: &Folder) -> [Self; 2] {
        [folder.open(), folder.open()].map(|store| Self { document: store.load(), store })
    }

    fn change(&mut self, change: impl FnOnce(&mut D)) {
        change(&mut self.document);
        self.store.save(&self.document);
        self.store.flush();
    }
}

impl Window<Games> {
    fn change_board(&mut self, change: impl FnOnce(&mut BoardRecord)) {
        self.change(|games| change(games.boards.entry(4).or_default()));
    }

    fn play(&mut self, seed: u64, slides: &str) {
        self.change_board(|board| board.game = Some(game(seed, slides)));
    }
}

fn saved_board(folder: &Folder) -> BoardRecord {
    folder.saved::<Games>().boards.remove(&4).unwrap()
}

#[test]
fn each_window_writes_only_the_settings_that_it_changed() {
    let folder = Folder::holding(&samples::settings());
    let [mut one, mut other] = Window::<Settings>::pair(&folder);
    one.change(|settings| {
        settings.dark = false;
        settings.keys.clear();
    });
    other.change(|settings| settings.keys.extend([("hint".into(), "KeyH".into())]));
    one.change(|settings| settings.volume = 1.0);
    let keys = [("hint".into(), "KeyH".into())].into();
    assert_eq!(
        folder.saved::<Settings>(),
        Settings { dark: false, volume: 1.0, keys, ..samples::settings() }
    );
}

#[test]
fn counts_add_up_and_bests_stay_when_both_windows_save_at_once() {
    let folder = Folder::holding(&samples::games());
    thread::scope(|scope| {
        for (mut window, score) in Window::<Games>::pair(&folder).into_iter().zip([50_000, 40_000])
        {
            scope.spawn(move || {
                window.change_board(|board| board.best_score = score);
                (0..20).for_each(|_| window.change_board(|board| board.slides_made += 1));
            });
        }
    });
    let before = samples::games().boards.remove(&4).unwrap();
    let slides_made = before.slides_made + 40;
    assert_eq!(saved_board(&folder), BoardRecord { best_score: 50_000, slides_made, ..before });
}

#[test]
fn windows_that_take_turns_keep_the_latest_of_both_games_and_no_more() {
    let folder = Folder::new();
    let [mut one, mut other] = Window::pair(&folder);
    for slides in 1..=3 {
        one.play(1, &"L".repeat(slides));
        other.play(1, &"R".repeat(slides));
    }
    let board = saved_board(&folder);
    assert_eq!((board.game, board.set_aside), (Some(game(1, "RRR")), vec![game(1, "LLL")]));
}

#[test]
fn a_window_that_did_not_play_leaves_the_game_alone() {
    let folder = Folder::holding(&samples::games());
    let [mut one, mut other] = Window::pair(&folder);
    one.play(2, "UD");
    other.change(|games| games.current_side = 8);
    assert_eq!(saved_board(&folder), one.document.boards[&4]);
}

#[test]
fn a_new_game_in_one_window_keeps_what_the_other_played() {
    let folder = Folder::new();
    Window::pair(&folder)[0].play(1, "L");
    let [mut one, mut other] = Window::pair(&folder);
    one.play(1, "LDR");
    other.change_board(BoardRecord::set_game_aside);
    other.play(2, "U");
    let board = saved_board(&folder);
    assert_eq!(board.game, Some(game(2, "U")));
    assert!(board.set_aside.contains(&game(1, "LDR")));
}

#[test]
fn progress_is_the_best_of_both_and_keeps_the_attempt_in_hand() {
    let folder = Folder::holding(&samples::progress());
    let level = |index| PuzzleId::Level { kind: Kind::Slides, index };
    let attempt = Some(Attempt { steps: "L".into(), ..Attempt::new(level(9)) });
    let [mut one, mut other] = Window::<Progress>::pair(&folder);
    one.change(|progress| {
        [(1, 2), (2, 5)]
            .into_iter()
            .for_each(|(index, steps)| progress.record(&level(index), steps));
        progress.attempt.clone_from(&attempt);
    });
    other.change(|progress| {
        (1..=3).for_each(|index| progress.record(&level(index), 4));
        progress.attempt = None;
    });
    let saved: Progress = folder.saved();
    assert_eq!([0, 1, 2, 3].map(|index| saved.best_steps(&level(index))), [1, 2, 4, 4].map(Some));
    assert_eq!(Vec::from_iter(saved.attempts().cloned()), Vec::from_iter(attempt));
    assert_eq!(saved.dailies, samples::progress().dailies);
}

/// Lessons with these ids, and a step for each word.
fn lessons(all: &[(&str, &str)]) -> OwnLessons {
    let step = |word: &str| OwnStep { toml: word.into(), ..OwnStep::default() };
    let lesson = |&(id, steps): &(&str, &str)| OwnLesson {
        id: id.into(),
        title: String::new(),
        steps: steps.split(' ').map(step).collect(),
    };
    OwnLessons { all: all.iter().map(lesson).collect(), ..OwnLessons::default() }
}

#[test]
fn a_lesson_keeps_its_order_when_the_other_window_has_added_a_step() {
    let folder = Folder::holding(&lessons(&[("1", "a b c")]));
    let [mut one, mut other] = Window::pair(&folder);
    other.change(|ours| *ours = lessons(&[("1", "a b c d")]));
    one.change(|ours| *ours = lessons(&[("1", "edited c b")]));
    assert_eq!(folder.saved::<OwnLessons>(), lessons(&[("1", "edited c b d")]));
}

#[test]
fn a_deleted_lesson_stays_deleted_unless_the_other_window_changed_it() {
    let folder = Folder::holding(&lessons(&[("deleted", "a"), ("disputed", "a")]));
    let [mut one, mut other] = Window::pair(&folder);
    other.change(|ours| *ours = lessons(&[("deleted", "a"), ("disputed", "a b"), ("new", "c")]));
    one.change(|ours| *ours = lessons(&[("mine", "d")]));
    let kept = lessons(&[("mine", "d"), ("disputed", "a b"), ("new", "c")]);
    assert_eq!(folder.saved::<OwnLessons>(), kept);
}

#[test]
fn a_deleted_draft_stays_deleted_unless_the_other_window_changed_it() {
    let drafts = |texts: &[&str]| Drafts {
        drafts: texts
            .iter()
            .map(|&text| SavedDraft { text: text.into(), ..SavedDraft::default() })
            .collect(),
    };
    let folder = Folder::holding(&drafts(&["deleted", "disputed", "shared"]));
    let [mut one, mut other] = Window::pair(&folder);
    one.change(|ours| *ours = drafts(&["shared 1"]));
    other.change(|ours| *ours = drafts(&["deleted", "disputed 2", "shared 2", "added"]));
    one.change(|ours| *ours = drafts(&["shared 11"]));
    assert_eq!(folder.saved::<Drafts>(), drafts(&["disputed 2", "shared 2", "added", "shared 11"]));
}

#[test]
fn a_board_that_the_other_window_replaced_can_be_taken_back() {
    let folder = Folder::new();
    // A merge can make a larger tile than a file may give.
    let huge = Board::of("1073741824 1073741824/2 2").slid(Slide::Left);
    let boards = [huge, Board::of("2")].map(|board| SavedBoard { board, seed: Seed(1), moves: 5 });
    for (mut window, board) in Window::<Workshop>::pair(&folder).into_iter().zip(&boards) {
        window.change(|workshop| workshop.solver.set(board.clone()));
    }
    let mut saved = folder.saved::<Workshop>().solver;
    assert_eq!(saved.current.as_ref(), Some(&boards[1]));
    assert_eq!(saved.take_back(), Some(&boards[0]));
}

#[test]
fn the_first_answer_stays_whichever_window_gave_it() {
    let answer = |answers: &mut Answers, question: &str, guess: &str| {
        let answer = SavedAnswer { guess: Some(guess.into()), ..Default::default() };
        answers.record("week", &Default::default(), question, &answer);
    };
    let folder = Folder::new();
    let [mut one, mut other] = Window::pair(&folder);
    other.change(|ours| answer(ours, "a", "first"));
    one.change(|ours: &mut Answers| ours.student = "Ann".into());
    one.change(|ours| answer(ours, "a", "second"));
    one.change(|ours| answer(ours, "b", "only"));
    let saved: Answers = folder.saved();
    let guesses = saved.lessons["week"].questions.values().flat_map(|it| it.guess.as_deref());
    assert_eq!(Vec::from_iter(guesses), ["first", "only"]);
    assert_eq!(saved.student, "Ann");
}

#[test]
fn a_write_that_failed_is_merged_with_what_another_tab_has_saved_since() {
    fn text(document: &impl Document) -> String {
        format::encode(document).unwrap()
    }
    let quiet = Settings { volume: 0.0, ..Settings::default() };
    let merged = merge_texts(None, &text(&quiet), &text(&dark()));
    assert_eq!(merged, Some(text(&Settings { volume: 0.0, ..dark() })));

    let pasted = |links: &[&str]| {
        text(&HandIns { pasted: links.iter().map(|&it| it.into()).collect(), ..HandIns::default() })
    };
    let merged = merge_texts(Some(&pasted(&["old"])), &pasted(&[]), &pasted(&["old", "new"]));
    assert_eq!(merged, Some(pasted(&["new"])));
    assert_eq!(merge_texts(None, &text(&quiet), &pasted(&["new"])), None);
}

#[test]
fn every_kind_of_save_can_be_merged_after_a_failed_write() {
    let samples = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples")).unwrap();
    let paths = samples.map(|entry| entry.unwrap().path());
    let saves = Vec::from_iter(paths.filter(|path| path.extension() == Some("json".as_ref())));
    assert!(!saves.is_empty());
    for path in saves {
        let text = fs::read_to_string(&path).unwrap();
        assert!(merge_texts(Some(&text), &text, &text).is_some(), "{}", path.display());
    }
}
