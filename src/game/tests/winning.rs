//! The card for a game's first 2048.

use super::*;
use crate::{
    store::SavedGame,
    tiles::{Game, Side, Slide, player::Strength},
};

/// A board so large that going round and round wins.
const SIDE: u8 = 8;

impl HeadlessGame {
    /// Opens a game that stands two slides before its win, and returns those slides.
    fn open_nearly_won_game(&mut self) -> [ClassicRequest; 2] {
        let side = Side::clamped(SIDE);
        let seed = Seed(5);
        let mut won = Game::classic(side, seed);
        for slide in [Slide::Left, Slide::Down, Slide::Right, Slide::Up].into_iter().cycle() {
            won.play_all(&[slide]);
            if won.is_won() {
                break;
            }
        }
        let (slides, last) = won.slides().split_last_chunk::<2>().unwrap();
        let saved = SavedGame { seed, slides: slides.into(), turn: slides.len(), assisted: false };
        let mut records = self.0.world_mut().resource_mut::<Records>();
        records.boards.entry(SIDE).or_default().game = Some(saved);
        self.act(ClassicRequest::SetSide(side, seed));
        self.rest();
        last.map(ClassicRequest::Slide)
    }

    /// Makes the requests, and returns whether the card is there when all is at rest.
    fn has_win_card_after<R: Request>(&mut self, requests: &[R]) -> bool {
        for request in requests {
            self.act(request.clone());
        }
        self.rest();
        self.captions().contains(&"Keep playing".into())
    }
}

#[test]
fn the_card_leaves_the_board_in_view_and_stays_until_it_is_closed() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    let slides = game.open_nearly_won_game();
    assert!(!game.has_win_card_after(&slides[..1]));
    assert!(game.has_win_card_after(&slides[1..]));
    let turn = game.playback().done();
    assert!(game.has_win_card_after(&Slide::ALL.map(ClassicRequest::Slide)));
    game.assert_says("You win!");
    game.assert_says(&format!("{} slides", grouped(turn as u64)));
    for (width, height) in [(1280.0, 670.0), (700.0, 670.0), (390.0, 700.0)] {
        game.resize(width, height);
        game.rest();
        game.assert_legible(&format!("a win at {width}"));
        let board = game.all::<(&BoardLayout, &Active)>().next().unwrap().0.frame;
        let (banner, _) = game.0.world().resource::<PictureArea>().split();
        assert!(banner.contains(game.find("Keep playing")) && banner.max.y <= board.min.y);
    }
    game.use_control("keep-playing");
    assert!(!game.has_win_card_after(&Slide::ALL.map(ClassicRequest::Slide)));
}

#[test]
fn undo_closes_the_card_and_only_another_game_gets_one_again() {
    use PlaybackRequest::{StepBack, StepForward};
    let mut game = HeadlessGame::on(classic::SCREEN);
    let slides = game.open_nearly_won_game();
    assert!(game.has_win_card_after(&slides));
    assert!(!game.has_win_card_after(&[StepBack]));
    assert!(!game.has_win_card_after(&[StepForward]));
    assert!(!game.has_win_card_after(&[ClassicRequest::NewGame(None)]));
    assert!(!game.has_win_card_after(&[ClassicRequest::ResumeEarlier(0)]));

    game.act(ClassicRequest::SetSide(Side::CLASSIC, Seed(1)));
    game.open_nearly_won_game();
    assert!(game.has_win_card_after(&slides));
    assert!(!game.has_win_card_after(&[ClassicRequest::NewGame(None)]));
}

#[test]
fn a_win_is_greeted_after_a_restart_only_if_it_is_new() {
    let saves = tempfile::tempdir().unwrap();
    let slides = HeadlessGame::saving_in(saves.path()).open_nearly_won_game();
    assert!(HeadlessGame::saving_in(saves.path()).has_win_card_after(&slides));
    let mut game = HeadlessGame::saving_in(saves.path());
    assert!(game.trace().is_won());
    assert!(!game.has_win_card_after(&[PlaybackRequest::StepBack, PlaybackRequest::StepForward]));
}

#[test]
fn the_coach_gets_the_credit_for_its_win_and_plays_on() {
    let mut game = HeadlessGame::on(classic::SCREEN);
    game.open_nearly_won_game();
    game.act(PreferenceRequest::Strength(Strength::Quick));
    game.act(CoachRequest::ToggleAutoplay);
    let is_playing = |game: &mut HeadlessGame| game.all::<&Coach>().any(|it| it.autoplay.is_some());
    game.act(PlaybackRequest::SetPace(usize::MAX));
    while game.place_of_control("keep-playing").is_none() {
        assert!(is_playing(&mut game) && game.playback().done() < 10_000);
        game.frames(1);
    }
    game.assert_says("The coach wins");
    game.act(ClassicRequest::KeepPlaying);
    game.frames(2);
    assert!(is_playing(&mut game) && !game.captions().contains(&"Keep playing".into()));
}
