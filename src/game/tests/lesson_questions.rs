//! Answering a lesson's questions, and what is kept out of sight until then.

use super::*;
use crate::{
    game::ui::Presenting,
    scene::Scene,
    tiles::{Board, Slide},
};

impl HeadlessGame {
    fn in_lesson(id: &str, step: usize) -> Self {
        let mut game = Self::on(lessons::SCREEN);
        game.begin(id.parse().unwrap());
        game.go_to(step);
        game
    }

    fn go_to(&mut self, step: usize) {
        self.act(SceneRequest::GoTo(step));
        self.wait_for_work();
    }

    fn type_keys(&mut self, text: &str) {
        text.chars().for_each(|it| self.chord(&[(Digit0, Key::Character(it.to_string().into()))]));
        self.frames(2);
    }

    #[track_caller]
    fn assert_hides(&self, words: &str) {
        assert!(!self.captions().join(" ").contains(words), "{words:?} in {:?}", self.captions());
    }
}

#[test]
fn a_typed_number_is_judged_only_once_it_has_been_played() {
    let mut game = HeadlessGame::in_lesson("turtle", 0);
    game.type_keys("39");
    game.press(&[Backspace]);
    game.use_control("answer-enter");
    game.assert_says("Your answer: 3");
    game.assert_says("How many passes");
    game.assert_hides("Right answer");
    // The first press finishes the action, so that nobody skips the answer.
    game.press(&[Space]);
    game.assert_says("Right answer: 4");
    assert_eq!((game.screen(), game.step()), (lessons::SCREEN, 1));
}

#[test]
fn a_lesson_ends_with_the_score_of_the_first_guesses() {
    let mut game = HeadlessGame::in_lesson("bubble", 0);
    let (grid, _) = game.0.world().resource::<Pointable>().grids[0];
    game.click(grid.centre(uvec2(1, 0)), false);
    game.wait_for_work();
    game.settle();
    game.assert_says("Right!");
    game.assert_says("the one from row 1, column 2");
    for choice in ["choice-1", "choice-2"] {
        game.go_to(2);
        game.use_control(choice);
    }
    game.go_to(usize::MAX);
    game.press(&[Space]);
    game.assert_says("1 of 2 right");
    game.assert_says("Missed");
    game.assert_legible("the score");
    game.use_control("lesson-done");
    game.assert_says("Choose a lesson");
}

#[test]
fn a_wrong_slide_is_played_out_and_then_the_right_one() {
    let mut game = HeadlessGame::in_lesson("depth-first", 0);
    game.press(&[ArrowUp]);
    game.wait_for_work();
    game.settle();
    assert_eq!(game.trace().slides()[0], Slide::Up);
    game.assert_says("Right answer: Slide left");
    game.press(&[Space]);
    game.wait_for_work();
    game.assert_hides("Best tile");
    game.settle();
    game.assert_says("Best tile: 16");
}

#[test]
fn in_front_of_a_class_the_teacher_reveals_the_answer() {
    let mut game = HeadlessGame::in_lesson("merge-once", 4);
    game.act(Presenting(true));
    game.act(QuizRequest::Type('1'));
    assert_eq!(game.step(), 4);
    game.use_control("reveal");
    game.settle();
    game.assert_says("Answer: No");

    let last =
        "version = 1\ntitle = ''\n[[step]]\nfield = '2 1'\nquestion = 'a'\nanswer = '{swaps}'";
    game.act(SceneRequest::Begin(Scene::read("a", last, None).unwrap().into()));
    game.wait_for_work();
    game.use_control("reveal");
    game.settle();
    game.assert_says("Answer: 1");
}

#[test]
fn trying_a_question_copies_its_start_and_not_its_result() {
    let mut game = HeadlessGame::in_lesson("merge-once", 2);
    game.press(&[KeyT]);
    game.settle();
    assert_eq!(game.board_of_entities(), Board::of("2 2 2 ./. . . ./. . . ./. . . ."));
}

#[test]
fn figures_and_labels_speak_of_the_moment() {
    let toml = "version = 1\ntitle = ''\n[[step]]\nfield = '3 2 1'\nstrategies = ['bubble', 'cocktail']\n\
        names = ['Ann', 'Bo']\ncaption = '{row-now} after {swaps-so-far}'\n\
        [[step]]\nfield = '3 2 1'\nto = 'pass 1'\npoint = 'largest'\nlabel = 'Home'";
    let mut game = HeadlessGame::on(lessons::SCREEN);
    game.act(SceneRequest::Begin(Scene::read("a", toml, None).unwrap().into()));
    game.wait_for_work();
    game.act(PlaybackRequest::Seek(0.0));
    game.act(PlaybackRequest::StepForward);
    for words in ["2\u{a0}3\u{a0}1 after 1", "Ann 1 tick · 1 comparison · 1 swap"] {
        game.assert_says(words);
    }
    game.go_to(1);
    game.assert_hides("Home");
    game.settle();
    game.assert_says("Home");
    game.assert_says("Pass 1");
}

#[test]
fn players_are_compared_from_the_solver_and_going_back_returns_there() {
    use super::panels::*;
    let mut window = window_on(solver::SCREEN);
    let board = Board::of("16 4 8 2/2 2 8 2/4 8 4 8/4 4 8 8");
    window.state_mut().act(Open(PuzzleBoard(board, None)));
    window.press("Vs greedy");
    let game = window.state_mut();
    game.wait_for_work();
    game.assert_hides("wins");
    game.act(PlaybackRequest::ToEnd);
    game.assert_says("Solver wins Solver\u{a0}64 · Greedy\u{a0}32");
    game.act(SceneRequest::End);
    assert_eq!(game.screen(), solver::SCREEN);
}

#[test]
fn a_click_on_a_bar_answers_with_its_cactus() {
    let mut game = HeadlessGame::on(lessons::SCREEN);
    let step = "field = '1 3 2'\nshow = 'bars'\nquestion = 'Which?'\nclick = 'largest'";
    game.act(Import::Text(format!("version = 1\ntitle = 'x'\n[[step]]\n{step}")));
    game.rest();
    let (_, bars) = game.0.world().resource::<Pointable>().bars[0];
    game.click(bars.center(), false);
    game.rest();
    game.assert_says("Right!");
}

fn saved_guesses(game: &HeadlessGame) -> Vec<Option<String>> {
    let answers = game.0.world().resource::<Saved<crate::store::Answers>>();
    let all = answers.lessons.values().flat_map(|lesson| lesson.questions.values());
    all.map(|answer| answer.guess.clone()).collect()
}

#[test]
fn first_answers_and_skips_outlast_a_reload() {
    let ask = |id| format!("[[step]]\nid = '{id}'\nfield = '2 1'\nquestion = 'Q'\nanswer = 1\n");
    let toml = format!("version = 1\ntitle = 'x'\n{}{}{}", ask("a"), ask("b"), ask("c"));
    let saves = tempfile::tempdir().unwrap();
    let guess = |game: &mut HeadlessGame, step, number: &str| {
        game.go_to(step);
        game.act(QuizRequest::Guess(crate::scene::Guess::Number(number.into())));
        game.rest();
    };
    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(Import::Text(toml));
    guess(&mut game, 0, "1");
    game.go_to(1);
    game.act(SceneRequest::Next);
    game.rest();
    let place = game.place();
    drop(game);

    let mut game = HeadlessGame::saving_in(saves.path());
    game.follow(&place[1..]);
    guess(&mut game, 0, "7");
    guess(&mut game, 1, "1");
    guess(&mut game, 2, "1");
    game.act(SceneRequest::Next);
    game.assert_says("2 of 3 right");
    assert_eq!(saved_guesses(&game), [Some("1".into()), None, Some("1".into())]);
}

#[test]
fn no_answer_is_saved_before_a_class_or_in_ones_own_lesson() {
    let mut game = HeadlessGame::in_lesson("merge-once", 4);
    let question = lesson_files::open_scene(&game).standalone_step(4).unwrap();
    game.act(Presenting(true));
    game.use_control("reveal");
    game.act(Presenting(false));
    game.act(Open(question));
    game.wait_for_work();
    game.use_control("choice-1");
    game.assert_says("Your answer");
    assert_eq!(saved_guesses(&game), []);
}
